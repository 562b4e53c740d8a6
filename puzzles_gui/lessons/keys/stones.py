"""The keys of a pile and its game."""

from collections import defaultdict
from dataclasses import replace

from puzzles_gui.demos.listings import Language
from puzzles_gui.demos.own_code.solution import CASES
from puzzles_gui.demos.stones.model.case import StonesCase
from puzzles_gui.demos.stones.model.game import Move
from puzzles_gui.demos.stones.model.pile import Pile, Stone
from puzzles_gui.demos.stones.model.state import OUTCOME_MAP, PILE
from puzzles_gui.demos.stones.modes.build import Build
from puzzles_gui.demos.stones.modes.play import Play
from puzzles_gui.demos.stones.scene import MODES, SIDE_VIEWS, VIEWS, StonesScene
from puzzles_gui.formatting import say
from puzzles_gui.lessons.keys.table import Key, Keys, read_language
from puzzles_gui.lessons.values import MAX_MOVES, flag, move_list, named, one_of, whole_number
from puzzles_gui.parsing import InputError
from puzzles_gui.parsing.stones import check_stone_count, parse_repeats, parse_stone
from puzzles_gui.parsing.text import MAX_STONE_VALUE
from puzzles_gui.practice.case import PRACTICE
from puzzles_gui.solver import Player, Position

_LONGEST_ARRAY = 30
_COMPUTER_IDS = {Player.BOB: "bob", Player.ALICE: "alice", None: "nobody"}


def _read_stones(scene: StonesScene, value: object) -> StonesScene:
    if isinstance(value, str):
        return scene.with_pile(Pile.repeating(parse_repeats(value)))
    items = value if isinstance(value, list) else [value]
    check_stone_count(len(items))
    return scene.with_stones([_stone(item) for item in items])


def _write_stones(scene: StonesScene) -> object:
    pile = scene.pile
    short = len(pile) <= _LONGEST_ARRAY
    return [stone.value for stone in pile] if short else pile.shorthand or pile.text()


def _stone(item: object) -> int:
    if type(item) is int and 0 <= item <= MAX_STONE_VALUE:
        return item
    return parse_stone(str(whole_number(item)))


def _play_of(scene: StonesScene) -> Play:
    """The game's settings, which Build keeps for later."""
    modes = scene.case.mode, scene.mode_left
    return next((mode for mode in modes if isinstance(mode, Play)), Play())


def _read_computer(scene: StonesScene, value: object) -> StonesScene:
    computer = named(value, {id: player for player, id in _COMPUTER_IDS.items()})
    play = replace(_play_of(scene), computer=computer)
    return (
        scene.with_mode(play) if scene.case.mode.id == Play.id else replace(scene, mode_left=play)
    )


def _read_mode(scene: StonesScene, value: object) -> StonesScene:
    id = one_of(value, [*MODES, PRACTICE])
    if scene.case.has_moves and id != Play.id:
        raise InputError('A case with moves needs mode = "play".')
    return scene.in_mode(id)


def _read_moves(scene: StonesScene, value: object) -> StonesScene:
    values = [_stone(item) for item in move_list(value)]
    wanted = set(values)
    stones: defaultdict[int, list[Stone]] = defaultdict(list)
    for stone in scene.pile if wanted else ():
        if stone.value in wanted:
            stones[stone.value].append(stone)
    moves: list[Move] = []
    position: Position | None = Position(scene.pile.counts)
    for number, taken in enumerate(values, 1):
        if not position:
            raise InputError(say("The game is over after move {move}.", move=number - 1))
        if not stones[taken]:
            template = "Move {move} takes {stone}, which is not in the pile by then."
            raise InputError(say(template, move=number, stone=taken))
        total = taken + (moves[-1].total if moves else 0)
        moves.append(Move(number, stones[taken].pop(), total, position))
        position = moves[-1].after
    return scene.with_mode(Play(moves=tuple(moves))) if moves else scene


def _read_view(scene: StonesScene, value: object) -> StonesScene:
    view = one_of(value, VIEWS)
    # A view that names the winner needs hints in Play.
    return (scene if VIEWS[view].needs in scene.disclosed else scene.with_hints(True)).with_view(
        view
    )


STONE_KEYS = Keys[StonesScene](
    StonesScene(case=StonesCase(Pile.of([]), Build()), side_view=OUTCOME_MAP),
    [
        Key("stones", _read_stones, _write_stones, required=True),
        Key(
            "moves",
            _read_moves,
            lambda s: [move.stone.value for move in _play_of(s).moves[:MAX_MOVES]] or None,
        ),
        Key("mode", _read_mode, lambda s: s.case.mode.id != Build.id and s.case.mode.id),
        Key(
            "computer",
            _read_computer,
            lambda s: (
                _play_of(s).computer is not Player.BOB and _COMPUTER_IDS[_play_of(s).computer]
            ),
        ),
        Key("hints", lambda s, v: replace(s, hints=flag(v)), lambda s: s.shown.hints),
        Key(
            "grouped",
            lambda s, v: s.grouping(flag(v)),
            lambda s: s.case.mode.played_by_people and s.grouped,
        ),
        Key("view", _read_view, lambda s: s.view != (CASES if s.in_code_mode else PILE) and s.view),
        Key(
            "side_view",
            lambda s, v: s.with_side_view(one_of(v, SIDE_VIEWS)),
            lambda s: s.side_view != OUTCOME_MAP and s.side_view,
        ),
        Key(
            "language",
            read_language,
            lambda s: s.language is not Language.PYTHON and s.language.value,
        ),
    ],
)

"""A pile and its game, to and from the keys of a lesson's case."""

from collections import defaultdict
from dataclasses import replace
from functools import partial

from puzzles_gui.demos.stones.model.case import Computer, Mode, StonesCase
from puzzles_gui.demos.stones.model.game import Move
from puzzles_gui.demos.stones.model.pile import Pile, Stone
from puzzles_gui.demos.stones.model.state import SideView, View
from puzzles_gui.demos.stones.scene import StonesScene
from puzzles_gui.drawing.listing import Language
from puzzles_gui.lessons.lesson import check_lesson_stones
from puzzles_gui.lessons.values import MAX_MOVES, Table, move_list, whole_number
from puzzles_gui.parsing import InputError
from puzzles_gui.parsing.stones import Repeats, check_stone_count, parse_repeats, parse_stone
from puzzles_gui.parsing.text import MAX_STONE_VALUE
from puzzles_gui.solver import Position

_LONGEST_ARRAY = 30


def read_pile(table: Table, stones_before: int) -> StonesScene:
    repeats = table.require("stones", _repeats)
    check_lesson_stones(stones_before + sum(len(values) * times for values, times in repeats))
    pile, mode = Pile.repeating(repeats), table.option("mode", Mode)
    moves = table.get("moves", partial(_moves, pile)) or ()
    if moves and mode is Mode.BUILD:
        raise InputError('moves: They need mode = "play".')
    case = StonesCase(pile, mode or (Mode.PLAY if moves else Mode.BUILD), moves=moves)
    scene = StonesScene(
        case=replace(case, computer=table.option("computer", Computer) or Computer.BOB),
        side_view=table.option("side_view", SideView) or SideView.OUTCOME_MAP,
        language=table.option("language", Language) or Language.PYTHON,
        hints=table.flag("hints"),
        grouped=table.flag("grouped"),
    )
    view = table.option("view", View) or View.PILE
    # These views name the winner, which Play does only with hints.
    return (scene.with_hints(True) if scene.secret and view is not View.PILE else scene).with_view(
        view
    )


def _repeats(value: object) -> Repeats:
    if isinstance(value, str):
        return parse_repeats(value)
    items = value if isinstance(value, list) else [value]
    check_stone_count(len(items))
    return [([_stone(item) for item in items], 1)]


def _stone(item: object) -> int:
    if type(item) is int and 0 <= item <= MAX_STONE_VALUE:
        return item
    return parse_stone(str(whole_number(item)))


def _moves(pile: Pile, value: object) -> tuple[Move, ...]:
    values = [_stone(item) for item in move_list(value)]
    wanted = set(values)
    stones: defaultdict[int, list[Stone]] = defaultdict(list)
    for stone in pile if wanted else ():
        if stone.value in wanted:
            stones[stone.value].append(stone)
    moves: list[Move] = []
    position: Position | None = Position(pile.counts)
    for number, taken in enumerate(values, 1):
        if not position:
            raise InputError(f"The game is over after move {number - 1}.")
        if not stones[taken]:
            raise InputError(f"Move {number} takes {taken}, which is not in the pile by then.")
        total = taken + (moves[-1].total if moves else 0)
        moves.append(Move(number, stones[taken].pop(), total, position))
        position = moves[-1].after
    return tuple(moves)


def pile_table(scene: StonesScene) -> dict[str, object]:
    case, pile = scene.case, scene.pile
    short = len(pile) <= _LONGEST_ARRAY
    return {
        "stones": [stone.value for stone in pile] if short else pile.shorthand or pile.text(),
        "mode": scene.playing and case.mode,
        "computer": case.computer is not Computer.BOB and case.computer,
        "hints": scene.playing and scene.hints,
        "grouped": scene.playing and scene.grouped,
        "view": scene.view is not View.PILE and scene.view,
        "side_view": scene.side_view is not SideView.OUTCOME_MAP and scene.side_view,
        "language": scene.language is not Language.PYTHON and scene.language,
        "moves": [move.stone.value for move in case.moves[:MAX_MOVES]] or None,
    }

"""How each mode of the stone game starts, and how a lesson holds it."""

from collections import defaultdict
from dataclasses import replace
from functools import lru_cache

from puzzles_gui.activities.board import Board
from puzzles_gui.activities.ids import YOUR_CODE
from puzzles_gui.activities.lesson_keys.table import (
    Key,
    KeyTable,
    choice_key,
    own_key,
    read_language,
    write_language,
)
from puzzles_gui.activities.lesson_keys.values import (
    MAX_MOVES,
    parse_flag,
    parse_id,
    parse_moves,
    parse_name,
    parse_whole_number,
)
from puzzles_gui.activities.puzzle import ActivityKind, Puzzle
from puzzles_gui.formatting import format_message, tr_format
from puzzles_gui.parsing import InputError
from puzzles_gui.parsing.stones import check_stone_count, parse_repeats, parse_stone
from puzzles_gui.parsing.text import MAX_STONE_VALUE
from puzzles_gui.puzzles.stones.activity import MatchActivity, latest_match, pile_board
from puzzles_gui.puzzles.stones.model.game import Move
from puzzles_gui.puzzles.stones.model.match import OUTCOME_MAP, PILE, Match
from puzzles_gui.puzzles.stones.model.mode import GameMode
from puzzles_gui.puzzles.stones.model.pile import Pile, Stone
from puzzles_gui.puzzles.stones.modes.build import Build
from puzzles_gui.puzzles.stones.modes.own_code import OwnAnswer
from puzzles_gui.puzzles.stones.modes.play import Play
from puzzles_gui.puzzles.stones.page import SIDE_VIEWS, VIEWS
from puzzles_gui.solver import Player, Position
from puzzles_gui.translation import tr

MODES: dict[str, GameMode] = {mode.id: mode for mode in (Build(), Play())}

_LONGEST_ARRAY = 30
_COMPUTER_IDS = {Player.BOB: "bob", Player.ALICE: "alice", None: "nobody"}


def _read_stones(match: MatchActivity, value: object) -> MatchActivity:
    if isinstance(value, str):
        return match.with_pile(Pile.repeating(parse_repeats(value)))
    items = value if isinstance(value, list) else [value]
    check_stone_count(len(items))
    return match.with_stones([_stone(item) for item in items])


def _write_stones(match: MatchActivity) -> object:
    pile = match.pile
    short = len(pile) <= _LONGEST_ARRAY
    return [stone.value for stone in pile] if short else pile.shorthand or pile.text()


def _stone(item: object) -> int:
    if type(item) is int and 0 <= item <= MAX_STONE_VALUE:
        return item
    return parse_stone(str(parse_whole_number(item)))


def _play_of(match: MatchActivity) -> Play:
    """The game's settings, which Build keeps for later."""
    modes = match.case.mode, match.mode_left
    return next((mode for mode in modes if isinstance(mode, Play)), Play())


def _read_computer(match: MatchActivity, value: object) -> MatchActivity:
    computer = parse_name(value, {id: player for player, id in _COMPUTER_IDS.items()})
    play = replace(_play_of(match), computer=computer)
    return (
        match.with_mode(play) if match.case.mode.id == Play.id else replace(match, mode_left=play)
    )


def in_mode(match: Match, mode: GameMode) -> MatchActivity:
    """A mode that was left comes back with its settings."""
    if isinstance(match, MatchActivity) and match.case.mode.id == mode.id:
        return match
    left = match.mode_left
    return MatchActivity.like(match).with_mode(left if left and left.id == mode.id else mode)


def _read_mode(match: MatchActivity, value: object) -> MatchActivity:
    """Your code takes the game over once its case has been read."""
    mode = parse_name(value, MODES | {YOUR_CODE: OwnAnswer()})
    if match.case.has_moves and mode.id != Play.id:
        raise InputError(tr('A case with moves needs mode = "play".'))
    return in_mode(match, mode)


def _read_moves(match: MatchActivity, value: object) -> MatchActivity:
    values = [_stone(item) for item in parse_moves(value)]
    wanted = set(values)
    stones: defaultdict[int, list[Stone]] = defaultdict(list)
    for stone in match.pile if wanted else ():
        if stone.value in wanted:
            stones[stone.value].append(stone)
    moves: list[Move] = []
    position: Position | None = Position(match.pile.counts)
    for number, taken in enumerate(values, 1):
        if not position:
            raise InputError(tr_format("The game is over after move {move}.", move=number - 1))
        if not stones[taken]:
            template = tr("Move {move} takes {stone}, which is not in the pile by then.")
            raise InputError(format_message(template, move=number, stone=taken))
        total = taken + (moves[-1].total if moves else 0)
        moves.append(Move(number, stones[taken].pop(), total, position))
        position = moves[-1].after
    return match.with_mode(Play(moves=tuple(moves))) if moves else match


def _read_view(board: Board[MatchActivity], value: object) -> Board[MatchActivity]:
    view, match = parse_id(value, VIEWS), board.activity
    # A view that names the winner needs hints in Play.
    match = match if VIEWS[view].needs in match.known else match.with_hints(True)
    return board.with_activity(match).with_display(view=view)


def _write_computer(match: MatchActivity) -> object:
    computer = _play_of(match).computer
    return computer is not Player.BOB and _COMPUTER_IDS[computer]


@lru_cache(maxsize=1)
def _same_stones(one: Pile, other: Pile) -> bool:
    """Remembered, because this is asked at every step and a pile can hold a million stones."""
    return one is other or (one.signature == other.signature and one.text() == other.text())


MATCH_KEYS = KeyTable[MatchActivity](
    pile_board([]).with_display(side_view=OUTCOME_MAP),
    [
        own_key("stones", _read_stones, _write_stones, required=True)._replace(
            same=lambda one, other: _same_stones(one.pile, other.pile)
        ),
        own_key(
            "moves",
            _read_moves,
            lambda m: [move.stone.value for move in _play_of(m).moves[:MAX_MOVES]] or None,
        ),
        own_key("mode", _read_mode, lambda m: m.case.mode.id != Build.id and m.case.mode.id),
        own_key("computer", _read_computer, _write_computer),
        own_key(
            "hints",
            lambda m, v: replace(m, hints=parse_flag(v)),
            lambda m: m.case.mode.played_by_people and m.hints,
        ),
        own_key(
            "grouped",
            lambda m, v: m.with_grouping(parse_flag(v)),
            lambda m: m.case.mode.played_by_people and m.grouped,
        ),
        Key("view", _read_view, lambda b: b.display.view != PILE and b.display.view),
        choice_key("side_view", SIDE_VIEWS, OUTCOME_MAP),
        Key("language", read_language, write_language),
    ],
    count_items=lambda match: len(match.pile),
)


def make_kind(_puzzle: Puzzle, id: str) -> ActivityKind:
    return ActivityKind(lambda earlier: in_mode(latest_match(earlier), MODES[id]), MATCH_KEYS, PILE)

"""Stone Game IX, as the rest of the app knows it."""

from collections.abc import Mapping, Sequence

from puzzles_gui.activities.activity import Activity
from puzzles_gui.activities.board import AnyBoard
from puzzles_gui.activities.practice.activity import practice_kind
from puzzles_gui.activities.puzzle import ActivityKind, Option, Puzzle
from puzzles_gui.activities.your_code.kind import your_code_kind
from puzzles_gui.parsing import parse_stones
from puzzles_gui.puzzles.stones.activity import MatchActivity, latest_match, pile_board
from puzzles_gui.puzzles.stones.keys import MATCH_KEYS, MODES, in_mode
from puzzles_gui.puzzles.stones.model.match import PILE
from puzzles_gui.puzzles.stones.model.mode import GameMode
from puzzles_gui.puzzles.stones.practice.drills import DRILLS
from puzzles_gui.puzzles.stones.your_code.problem import STONES_PROBLEM
from puzzles_gui.puzzles.stones.your_code.replay import MatchReplay
from puzzles_gui.translation import tr


def _kind_for(mode: GameMode) -> ActivityKind:
    def start(activities: Sequence[Activity]) -> MatchActivity:
        return in_mode(latest_match(activities), mode)

    return ActivityKind(mode.id, mode.label, start, MATCH_KEYS, PILE)


def _from_options(given: Mapping[str, object]) -> AnyBoard:
    stones = given["stones"]
    assert isinstance(stones, Sequence)
    return pile_board(stones)


STONES = Puzzle(
    "stones",
    STONES_PROBLEM.title,
    tr("LeetCode 2029: Stone Game IX"),
    pile_board([1, 4, 2, 5]),
    [
        *map(_kind_for, MODES.values()),
        your_code_kind(MatchReplay, MATCH_KEYS),
        practice_kind(DRILLS),
    ],
    STONES_PROBLEM,
    [Option("stones", parse_stones, tr('a pile, such as "5, 1, 2" or "[1]*50"'))],
    _from_options,
)

"""Guess the Number, as the rest of the app knows it."""

from collections.abc import Mapping, Sequence
from functools import partial

from puzzles_gui.activities.activity import Activity
from puzzles_gui.activities.board import AnyBoard
from puzzles_gui.activities.practice.activity import practice_kind
from puzzles_gui.activities.puzzle import ActivityKind, Option, Puzzle
from puzzles_gui.activities.your_code.kind import your_code_kind
from puzzles_gui.parsing import parse_number
from puzzles_gui.puzzles.guess.activity import SearchActivity, latest_search, search_board
from puzzles_gui.puzzles.guess.in_a_list.kind import IN_A_LIST
from puzzles_gui.puzzles.guess.keys import MODES, SEARCH_KEYS
from puzzles_gui.puzzles.guess.model.case import GuessCase
from puzzles_gui.puzzles.guess.model.mode import SearchMode
from puzzles_gui.puzzles.guess.model.search import RANGE
from puzzles_gui.puzzles.guess.modes.watch import Watch
from puzzles_gui.puzzles.guess.practice.drills import DRILLS
from puzzles_gui.puzzles.guess.your_code.problem import SEARCH_PROBLEM
from puzzles_gui.puzzles.guess.your_code.replay import SearchReplay
from puzzles_gui.translation import tr

_FIRST = search_board(GuessCase(100, 73, Watch()))


def _kind_for(mode: SearchMode) -> ActivityKind:
    def start(activities: Sequence[Activity]) -> SearchActivity:
        search = latest_search(activities)
        if isinstance(search, SearchActivity) and search.case.mode.id == mode.id:
            return search
        return SearchActivity.like(search).restarted_in(mode)

    # The other views have no place for people's guesses and answers.
    return ActivityKind(
        mode.id, mode.label, start, SEARCH_KEYS, RANGE if mode.takes_answers else ""
    )


def _from_options(given: Mapping[str, object]) -> AnyBoard:
    n, pick = given.get("n", _FIRST.activity.case.n), given.get("pick")
    assert isinstance(n, int)
    assert isinstance(pick, int | None)
    return search_board(GuessCase(n, pick, Watch()))


GUESS = Puzzle(
    "guess",
    SEARCH_PROBLEM.title,
    tr("LeetCode 374: Guess Number Higher or Lower"),
    _FIRST,
    [
        *map(_kind_for, MODES.values()),
        IN_A_LIST,
        your_code_kind(SearchReplay, SEARCH_KEYS),
        practice_kind(DRILLS),
    ],
    SEARCH_PROBLEM,
    [
        Option("n", parse_number, tr("search from 1 to N, at most 10^18")),
        Option("pick", partial(parse_number, secret=True), tr("the hidden pick")),
    ],
    _from_options,
)

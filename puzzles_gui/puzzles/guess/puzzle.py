"""Guess the Number, as the rest of the app knows it."""

from functools import partial

from puzzles_gui.activities.ids import PRACTICE, YOUR_CODE
from puzzles_gui.activities.puzzle import ActivityEntry, Option, Puzzle
from puzzles_gui.parsing import parse_number
from puzzles_gui.translation import tr

_HERE = __package__

GUESS = Puzzle(
    "guess",
    tr("Guess the Number"),
    tr("LeetCode 374: Guess Number Higher or Lower"),
    f"{_HERE}.activity:make_board",
    [
        ActivityEntry("watch", tr("Watch"), f"{_HERE}.keys"),
        ActivityEntry("you guess", tr("You guess"), f"{_HERE}.keys"),
        ActivityEntry("computer guesses", tr("Computer guesses"), f"{_HERE}.keys"),
        ActivityEntry("list", tr("In a list"), f"{_HERE}.in_a_list.keys"),
        ActivityEntry(YOUR_CODE, tr("Your code"), "puzzles_gui.activities.your_code.keys"),
        ActivityEntry(PRACTICE, tr("Practice"), f"{_HERE}.practice.drills"),
    ],
    {
        "guess": f"{_HERE}.your_code.problem:SEARCH_PROBLEM",
        "list": f"{_HERE}.list_search.problem:LIST_PROBLEM",
        "first": f"{_HERE}.list_search.problem:FIRST_PROBLEM",
    },
    [
        Option("n", parse_number, tr("search from 1 to N, at most 10^18")),
        Option("pick", partial(parse_number, secret=True), tr("the hidden pick")),
    ],
)

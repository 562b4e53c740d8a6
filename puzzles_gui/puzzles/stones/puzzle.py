"""Stone Game IX, as the rest of the app knows it."""

from puzzles_gui.activities.ids import PRACTICE, YOUR_CODE
from puzzles_gui.activities.puzzle import ActivityEntry, Option, Puzzle
from puzzles_gui.parsing import parse_stones
from puzzles_gui.translation import tr

_HERE = __package__

STONES = Puzzle(
    "stones",
    tr("Stone Game IX"),
    tr("LeetCode 2029: Stone Game IX"),
    f"{_HERE}.activity:make_board",
    [
        ActivityEntry("build", tr("Build"), f"{_HERE}.keys"),
        ActivityEntry("play", tr("Play"), f"{_HERE}.keys"),
        ActivityEntry(YOUR_CODE, tr("Your code"), "puzzles_gui.activities.your_code.keys"),
        ActivityEntry(PRACTICE, tr("Practice"), f"{_HERE}.practice.drills"),
    ],
    {"stones": f"{_HERE}.your_code.problem:STONES_PROBLEM"},
    [Option("stones", parse_stones, tr('a pile, such as "5, 1, 2" or "[1]*50"'))],
    game_maker="puzzles_gui.puzzles.stones.practice.play_it:game_of",
)

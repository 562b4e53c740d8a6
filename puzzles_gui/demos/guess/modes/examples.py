"""Searches worth showing."""

from puzzles_gui.demos.guess.model.state import GuessState
from puzzles_gui.demos.prompts import Choice
from puzzles_gui.drawing.actions import action

# A title never names the pick, which stays hidden.
_CASES = [
    ("Ten numbers, all in view", 10, 6),
    ("Halving a hundred", 100, 73),
    ("A lucky pick", 100, 50),
    ("A thousand numbers, at their worst", 1000, 1000),
    ("A million numbers in 20 guesses", 10**6, 271_828),
    ("Two billion numbers", 2_126_753_390, 1_702_766_719),
    ("The largest: 10^18 numbers", 10**18, 314_159_265_358_979_323),
    ("The smallest: one number", 1, 1),
]

EXAMPLES = [
    Choice(title, action("Load an example", GuessState.with_numbers, n, pick))
    for title, n, pick in _CASES
]

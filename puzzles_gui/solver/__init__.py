"""The rules and answers of both puzzles. Needs only the standard library.

The names listed here are public. The modules behind them serve the app, and may change.
"""

from puzzles_gui.solver.lists import first_position, search_list
from puzzles_gui.solver.search import (
    Reply,
    SearchStep,
    guess_number,
    search_steps,
    worst_case_guesses,
)
from puzzles_gui.solver.stones import Outcome, Player, Position, alice_wins

__all__ = [
    "Outcome",
    "Player",
    "Position",
    "Reply",
    "SearchStep",
    "alice_wins",
    "first_position",
    "guess_number",
    "search_list",
    "search_steps",
    "worst_case_guesses",
]

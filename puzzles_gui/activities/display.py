"""How an activity is shown, and to whom. Both are arguments, and no part of any activity."""

from enum import Flag, auto
from typing import NamedTuple

from puzzles_gui.checker.languages.table import PYTHON, CodeLanguage

CASES = "cases"
"""The view that maps the cases of a check."""


class Disclosed(Flag):
    """What the class may see. The rest is left out of the model that the views get."""

    NOTHING = 0
    PICK = auto()
    VERDICT = auto()
    """How it will end: who wins, or how many guesses it can take."""
    MOVES = auto()
    """What could come next: the later guesses, or the stones that are safe."""
    RULE = auto()
    """The method: the search's code, or the stones' formula."""
    BUG = auto()
    GENERAL = auto()
    """What holds for every case, such as "at most 7" or O(log n), and whatever points to it."""
    ALL = PICK | VERDICT | MOVES | RULE | BUG | GENERAL


class Display(NamedTuple):
    view: str = ""
    side_view: str = ""
    language: CodeLanguage = PYTHON
    scroll: int = 0
    """How far back the wheel has moved through a run that does not fit."""
    side_in_sight: bool = True
    printed: bool = False
    """Bound for a picture or for paper, where there is nothing to press."""


class Audience(NamedTuple):
    ask_first: bool = False
    withheld: Disclosed = Disclosed.NOTHING
    """Kept back for a lesson's question, although the step would disclose it."""
    vote: str = ""
    """The id of what the class chose at a lesson's question."""
    waits_for_next: bool = False
    """In front of a class nothing moves by itself, so that a question stays up."""
    watches: bool = False
    """Whether it follows a show, with no editor and no buttons of its own."""

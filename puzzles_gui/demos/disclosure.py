"""What the class may see just now."""

from enum import Flag, auto


class Disclosed(Flag):
    """A state works this out once, and leaves the rest out of the model that its views get."""

    NOTHING = 0
    PICK = auto()
    VERDICT = auto()
    """How it will end: who wins, or how many guesses it can take."""
    MOVES = auto()
    """What could come next: the later guesses, or the stones that are safe."""
    RULE = auto()
    """The method: the search's code, or the stones' formula."""
    BUG = auto()
    ALL = PICK | VERDICT | MOVES | RULE | BUG

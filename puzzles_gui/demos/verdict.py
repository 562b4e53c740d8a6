"""A result or a forecast, as a card states it."""

from typing import NamedTuple

from puzzles_gui.drawing.theme import Role


class Verdict(NamedTuple):
    title: str
    detail: str
    color: Role
    one_line: str = ""
    """Stands in for the card where there is no room for it. Empty while there is no news."""
    final: bool = False
    """A result, which must look different from a forecast."""

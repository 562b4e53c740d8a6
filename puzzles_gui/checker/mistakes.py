"""The names of mistakes. One comes from how the code behaves, and so holds in any language."""

from enum import Enum
from typing import NamedTuple

from puzzles_gui.translation import tr


class Mistake(Enum):
    STOPS_EARLY = "stops too early"
    NEVER_ADVANCES = "never advances"
    SKIPS = "skips a number"
    SWAPPED = "swapped replies"
    OVERFLOW = "overflow"
    RETURNS_NOTHING = "returns nothing"
    TRIES_EVERY_NUMBER = "tries every number"
    REMEMBERS = "remembers an earlier call"
    IGNORES_PASSES = "ignores the passes"
    WRONG_GAP = "wrong gap"
    WRONG_END = "wrong end of the game"
    SEARCHES_THE_GAME = "searches the whole game"

    @property
    def label(self) -> str:
        """The value is what is stored."""
        return _LABELS[self]


_LABELS = {
    Mistake.STOPS_EARLY: tr("stops too early"),
    Mistake.NEVER_ADVANCES: tr("never advances"),
    Mistake.SKIPS: tr("skips a number"),
    Mistake.SWAPPED: tr("swapped replies"),
    Mistake.OVERFLOW: tr("overflow"),
    Mistake.RETURNS_NOTHING: tr("returns nothing"),
    Mistake.TRIES_EVERY_NUMBER: tr("tries every number"),
    Mistake.REMEMBERS: tr("remembers an earlier call"),
    Mistake.IGNORES_PASSES: tr("ignores the passes"),
    Mistake.WRONG_GAP: tr("wrong gap"),
    Mistake.WRONG_END: tr("wrong end of the game"),
    Mistake.SEARCHES_THE_GAME: tr("searches the whole game"),
}


class Diagnosis(NamedTuple):
    mistake: Mistake | None
    what_happened: str = ""
    """On the smallest failing case. It is empty where the verdict says it all."""


REMEMBERS = Diagnosis(
    Mistake.REMEMBERS,
    tr("This case is right alone, so a variable still holds a value from an earlier call."),
)

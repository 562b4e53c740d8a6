"""The names of mistakes. One comes from how the code behaves, and so holds in any language."""

from enum import Enum
from typing import NamedTuple

from puzzles_gui.checker.protocol import Cause
from puzzles_gui.checker.results import Report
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
    NEVER_CALLS_GUESS = "never calls guess"
    UNINITIALISED = "uninitialised"
    READS_PAST_THE_END = "reads past the end"
    INDEX_INTO_A_SLICE = "index into a slice"
    NOT_THE_FIRST = "not the first"
    TRIES_EVERY_ITEM = "tries every item"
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
    Mistake.NEVER_CALLS_GUESS: tr("never calls guess"),
    Mistake.UNINITIALISED: tr("uninitialised"),
    Mistake.READS_PAST_THE_END: tr("reads past the end"),
    Mistake.INDEX_INTO_A_SLICE: tr("index into a slice"),
    Mistake.NOT_THE_FIRST: tr("not the first"),
    Mistake.TRIES_EVERY_ITEM: tr("tries every item"),
    Mistake.IGNORES_PASSES: tr("ignores the passes"),
    Mistake.WRONG_GAP: tr("wrong gap"),
    Mistake.WRONG_END: tr("wrong end of the game"),
    Mistake.SEARCHES_THE_GAME: tr("searches the whole game"),
}


_NO_ANSWER = "None", "null", "void"
WRONG_METHODS = (
    Mistake.TRIES_EVERY_NUMBER,
    Mistake.TRIES_EVERY_ITEM,
    Mistake.NEVER_CALLS_GUESS,
    Mistake.SEARCHES_THE_GAME,
)


class Diagnosis(NamedTuple):
    mistake: Mistake | None
    what_happened: str = ""
    """In that very case. It is empty only for an error that its line explains."""


def diagnose_general(report: Report) -> Diagnosis | None:
    """Finds the mistakes that a solution to any problem can have."""
    if report.remembers:
        sentence = tr(
            "This case is right alone, so a variable still holds a value from an earlier call."
        )
        return Diagnosis(Mistake.REMEMBERS, sentence)
    if report.failure and report.failure.cause is Cause.UNSET:
        sentence = tr("A variable does not start at 0 by itself. It needs a first value.")
        return Diagnosis(Mistake.UNINITIALISED, sentence)
    tried = [each for each in (report.failure, *report.mapped.values()) if each]
    if report.printed and all(each.returned in _NO_ANSWER for each in tried):
        sentence = tr("It prints, and returns nothing. Printing only shows an answer to a person.")
        return Diagnosis(Mistake.RETURNS_NOTHING, sentence)
    return None

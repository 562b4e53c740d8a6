"""Groups submissions by their mistake, their failing cases or their kind of error."""

from collections.abc import Sequence
from hashlib import sha256
from typing import NamedTuple

from puzzles_gui.checker.protocol import Cause
from puzzles_gui.checker.results import TITLES, Result
from puzzles_gui.formatting import tr_format_count
from puzzles_gui.marking.assessment import Assessment
from puzzles_gui.translation import tr

_ERRORS = {
    Cause.MEMORY: tr("Runs out of memory"),
    Cause.DIVISION: tr("Divides by zero"),
    Cause.INDEX: tr("Index out of range"),
    Cause.OVERFLOW: tr("A number overflows"),
    Cause.NULL: tr("Uses a null"),
    Cause.SCRATCH: tr("Uses a file"),
    Cause.CRASH: tr("Crashes"),
    Cause.EXIT: tr("Exits the program"),
    Cause.INPUT: tr("Asks for typed input"),
    Cause.FILES: tr("Uses a file"),
    Cause.PROGRAMS: tr("Starts a program"),
    Cause.NETWORK: tr("Uses the network"),
    Cause.NAME: tr("A name is not defined"),
    Cause.TYPE: tr("A value of the wrong kind"),
    Cause.KEY: tr("A key is missing"),
}
_ON_LARGE_CASES = {
    Result.WRONG_ANSWER: tr("Wrong only on larger cases"),
    Result.NEVER_ENDS: tr("Never ends on larger cases"),
    Result.TOO_SLOW: tr("Too slow"),
}


class Heading(NamedTuple):
    key: str
    """Classes of format 1 have marks stored under it, so it never changes."""
    title: str
    result: Result | None
    """None where there is no one verdict."""


WAITING = Heading("waiting", tr("Not checked yet"), None)
DOUBLED = Heading("doubled", tr("More than one solution"), None)
TO_READ = Heading("verdict NOT_A_SOLUTION", tr("To read"), Result.NOT_A_SOLUTION)
NOTED = Heading("passed with a note", tr("Passed, with a note"), Result.PASSED)


def heading_of(assessments: Sequence[Assessment]) -> Heading:
    if any(each.is_waiting for each in assessments):
        return WAITING
    if len(assessments) > 1:
        return DOUBLED
    report, mistake = assessments[0].report, assessments[0].mistake
    result, failure = report.result, report.failure
    if result is Result.NOT_A_SOLUTION:
        return TO_READ
    if report.notes:
        return NOTED
    if mistake:
        return Heading(f"mistake {mistake.name}", mistake.label.capitalize(), Result.WRONG_ANSWER)
    if result is Result.ERROR and not failure:
        return Heading("error at the start", tr("Does not compile or start"), result)
    if not failure:
        return Heading(f"verdict {result.name}", TITLES[result], result)
    if result is Result.ERROR:
        if failure.cause and failure.cause in _ERRORS:
            return Heading(f"error {failure.cause.name}", _ERRORS[failure.cause], result)
        return Heading("error", tr("Raises an exception"), result)
    if not (failed := sorted(cell for cell, each in report.mapped.items() if not each.passed)):
        return Heading(f"larger {result.name}", _ON_LARGE_CASES[result], result)
    title = tr_format_count("Fails {count} small case", "Fails {count} small cases", len(failed))
    key = f"cases {sha256(repr(failed).encode()).hexdigest()[:16]}"
    return Heading(key, title, Result.WRONG_ANSWER)

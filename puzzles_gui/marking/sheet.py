"""The class as a sheet that opens properly in Excel."""

import csv
import io
from collections.abc import Iterable

from puzzles_gui.formatting import tr_format
from puzzles_gui.marking.assessment import Assessment
from puzzles_gui.marking.marks import Row
from puzzles_gui.translation import tr

_HEADINGS = (
    *(tr("Student"), tr("ID"), tr("File"), tr("Language"), tr("Verdict")),
    *(tr("Mistake"), tr("Failing case"), tr("Late"), tr("Mark"), tr("Comment")),
)
STARTS_A_FORMULA = "=", "+", "-", "@", "\t", "\r"


def make_sheet(rows: Iterable[Row]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows([_HEADINGS, *(map(_as_text, _cells(row)) for row in rows)])
    return text.getvalue().encode("utf-8-sig", "replace")


def _cells(row: Row) -> list[str]:
    """A student has one row. Two solutions share its cells, in the same order in each."""
    student = row.student
    columns = zip(*map(_about, row.assessments), strict=True)
    files, *others = ("; ".join(cells) if any(cells) else "" for cells in columns)
    if student.attempts > 1 and len(row.assessments) == 1:
        files = tr_format(
            "{file} (the latest of {count} attempts)", file=files, count=student.attempts
        )
    late = tr("yes") if student.late else ""
    return [student.name, student.id, files, *others, late, row.mark, row.comment]


def _about(assessment: Assessment) -> tuple[str, ...]:
    (file, solution, *_), failure = assessment.work, assessment.report.failure
    language, case = solution.language.name if solution else "", failure and failure.input
    return (
        file,
        language,
        assessment.report.result.label,
        assessment.mistake.label if assessment.mistake else "",
        case.text(False) if case else "",
    )


def _as_text(cell: str) -> str:
    return f"'{cell}" if cell.startswith(STARTS_A_FORMULA) else cell

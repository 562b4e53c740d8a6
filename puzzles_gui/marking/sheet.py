"""The class as a sheet that opens properly in Excel."""

import csv
import io
from collections.abc import Iterable

from puzzles_gui.formatting import say
from puzzles_gui.marking.judging import Judged
from puzzles_gui.marking.marks import Marked, mark_text
from puzzles_gui.translation import tr

_HEADINGS = (
    *(tr("Student"), tr("ID"), tr("File"), tr("Language"), tr("Verdict")),
    *(tr("Mistake"), tr("Failing case"), tr("Late"), tr("Mark"), tr("Comment")),
)
_STARTS_A_FORMULA = "=", "+", "-", "@", "\t", "\r"


def sheet(rows: Iterable[Marked]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows([_HEADINGS, *(map(_as_text, _cells(row)) for row in rows)])
    return text.getvalue().encode("utf-8-sig", "replace")


def _cells(row: Marked) -> list[str]:
    """A student has one row. Two solutions share its cells, in the same order in each."""
    student = row.student
    columns = zip(*map(_about, row.verdicts), strict=True)
    files, *others = ("; ".join(cells) if any(cells) else "" for cells in columns)
    if student.attempts > 1 and len(row.verdicts) == 1:
        files = say("{file} (the latest of {count} attempts)", file=files, count=student.attempts)
    late = tr("yes") if student.late else ""
    return [student.name, student.id, files, *others, late, mark_text(row.mark), row.comment]


def _about(verdict: Judged) -> tuple[str, ...]:
    (file, solution, _), failure = verdict.work, verdict.report.failure
    language, case = solution.language.name if solution else "", failure and failure.input
    return (
        file,
        language,
        verdict.report.result.label,
        verdict.mistake.label if verdict.mistake else "",
        case.text(False) if case else "",
    )


def _as_text(cell: str) -> str:
    return f"'{cell}" if cell.startswith(_STARTS_A_FORMULA) else cell

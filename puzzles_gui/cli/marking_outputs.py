"""What --grades, --gradebook and --feedback write. Either all of it is written, or none."""

from argparse import Namespace
from collections.abc import Callable, Sequence
from pathlib import Path

from puzzles_gui.cli.failures.failure import fail, missing_library
from puzzles_gui.files.saving import save_together
from puzzles_gui.formatting import filled_in
from puzzles_gui.marking.gradebook import Gradebook, read_gradebook
from puzzles_gui.marking.marks import Marked
from puzzles_gui.marking.outputs import check_output
from puzzles_gui.marking.sheet import sheet
from puzzles_gui.marking.students import Student
from puzzles_gui.parsing import InputError
from puzzles_gui.translation import tr


class MarkingOutputs:
    def __init__(self, arguments: Namespace, inputs: Sequence[Path], students: Sequence[Student]):
        """Raises InputError for whatever can be seen to be wrong before any code is run."""
        self._arguments, source = arguments, arguments.gradebook
        endings = {".csv", source.suffix.lower()} if source else {".csv"}
        for path, allowed in (arguments.grades, endings), (arguments.feedback, {".zip"}):
            if path:
                check_output(path, allowed, [*inputs, *filter(None, [source])])
        solved = {each for student in students for work in student.work for each in work.solves}
        if arguments.grades and len(solved) > 1 and not arguments.puzzle:
            raise InputError(tr("The class has solved both puzzles, so marks need --puzzle."))
        self._gradebook = _with_column(read_gradebook(source), arguments.column) if source else None
        self._feedback = _load_feedback() if arguments.feedback else None

    def write(self, marks: Sequence[Marked]) -> list[str]:
        """Says who and what did not match."""
        arguments, files, notes = self._arguments, dict[Path, bytes](), list[str]()
        if self._gradebook:
            gradebook, column = self._gradebook
            files[arguments.grades], notes = gradebook.filled(marks, column)
        elif arguments.grades:
            files[arguments.grades] = sheet(marks)
        if self._feedback:
            files[arguments.feedback] = self._feedback(marks, arguments.paper or "")
        save_together(files)
        return notes


def _with_column(gradebook: Gradebook, heading: str | None) -> tuple[Gradebook, int]:
    if (column := gradebook.column_for_marks(heading)) is None:
        template = tr("Name the gradebook's column for the marks with --column. It has: {headings}")
        headings = ", ".join(f"“{each}”" for each in gradebook.headings[:30])
        raise InputError(filled_in(template, headings=headings or tr("no headings")))
    return gradebook, column


def _load_feedback() -> Callable[[Sequence[Marked], str], bytes]:
    """Only this needs Qt."""
    try:
        from puzzles_gui.cli.startup import start_qt  # noqa: PLC0415
        from puzzles_gui.render.paper.feedback import feedback_zip  # noqa: PLC0415
    except ImportError as error:
        fail(missing_library(error))
    start_qt(needs_display=False)
    return feedback_zip

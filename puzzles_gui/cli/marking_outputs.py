"""What --grades, --gradebook and --feedback write. Either all of it is written, or none."""

from argparse import Namespace
from collections.abc import Callable, Sequence
from fractions import Fraction
from pathlib import Path

from puzzles_gui.cli.failures.failure import fail, missing_library
from puzzles_gui.files.saving import save_together
from puzzles_gui.formatting import format_message, tr_format
from puzzles_gui.marking.gradebook.columns import Gradebook, read_gradebook
from puzzles_gui.marking.gradebook.filling import SCALE_OF_WORDS, Filling
from puzzles_gui.marking.gradebook.pairing import pair_rows
from puzzles_gui.marking.marks import Row, mark_text, parse_full_marks
from puzzles_gui.marking.outputs import check_output, upload_advice
from puzzles_gui.marking.roster import Student, title_of
from puzzles_gui.marking.sheet import make_sheet
from puzzles_gui.parsing import InputError
from puzzles_gui.translation import tr


class MarkingOutputs:
    def __init__(self, arguments: Namespace, inputs: Sequence[Path], students: Sequence[Student]):
        """Raises InputError for whatever can be seen to be wrong before any code is run."""
        self._arguments, self._title, source = arguments, title_of(inputs), arguments.gradebook
        endings = {".csv", source.suffix.lower()} if source else {".csv"}
        for path, allowed in (arguments.grades, endings), (arguments.feedback, {".zip"}):
            if path:
                check_output(path, allowed, [*inputs, *filter(None, [source])])
        solved = {
            each for student in students for work in student.work for each in work.seems_to_solve
        }
        if arguments.grades and len(solved) > 1 and not arguments.puzzle:
            raise InputError(
                tr("The class has solved more than one problem, so marks need --puzzle.")
            )
        given = None if arguments.out_of is None else parse_full_marks(str(arguments.out_of))
        self._gradebook = read_gradebook(source) if source else None
        self.out_of = given or Fraction(1)
        if self._gradebook:
            self._column = _find_column(self._gradebook, arguments.column)
            self.out_of = _agree_on_scale(self._gradebook, self._column, given)
        self._feedback = _load_feedback() if arguments.feedback else None

    def write(self, rows: Sequence[Row]) -> list[str]:
        """Returns a sentence for each mark that is not simply written."""
        arguments, files, notes = self._arguments, dict[Path, bytes](), list[str]()
        if gradebook := self._gradebook:
            pairs = pair_rows(gradebook, [each.student for each in rows])
            columns = self._column, gradebook.find_comments_column()
            filling = Filling(gradebook, rows, pairs, *columns, self.out_of, arguments.overwrite)
            files[arguments.grades] = filling.write()
            notes += filter(None, [*filling.notes(), gradebook.table.style.notice])
        elif arguments.grades:
            files[arguments.grades] = make_sheet(rows)
            unmarked = (each.student.label for each in rows if each.share is None)
            notes += (tr_format("{student} has no mark yet.", student=each) for each in unmarked)
        if self._feedback:
            files[arguments.feedback] = self._feedback(self._title, rows, arguments.paper or "")
            notes += filter(None, [upload_advice(rows)])
        save_together(files)
        return notes


def _find_column(gradebook: Gradebook, heading: str | None) -> int:
    if (column := gradebook.find_marks_column(heading)) is None:
        template = tr("Name the gradebook's column for the marks with --column. It has: {headings}")
        headings = ", ".join(f"“{each}”" for each in gradebook.headings[:30])
        raise InputError(format_message(template, headings=headings))
    return column


def _agree_on_scale(gradebook: Gradebook, column: int, given: Fraction | None) -> Fraction:
    most, is_words, _ = gradebook.scale_of(column)
    if is_words:
        raise InputError(SCALE_OF_WORDS)
    if most and given and most != given:
        template = tr("The gradebook is out of {most}, but --out-of says {given}. Leave it out.")
        raise InputError(format_message(template, most=mark_text(most), given=mark_text(given)))
    if not (out_of := most or given):
        raise InputError(tr("The gradebook does not say what it is out of. Give --out-of."))
    return out_of


def _load_feedback() -> Callable[[str, Sequence[Row], str], bytes]:
    """Only this needs Qt."""
    try:
        from puzzles_gui.cli.startup import start_qt  # noqa: PLC0415
        from puzzles_gui.render.paper.feedback import make_feedback_zip  # noqa: PLC0415
    except ImportError as error:
        fail(missing_library(error))
    start_qt(needs_display=False)
    return make_feedback_zip

"""Shows what will be written into a gradebook, and lets the teacher change it first."""

from collections.abc import Callable
from fractions import Fraction

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QDialog, QWidget

from puzzles_gui.drawing.theme import Theme
from puzzles_gui.formatting import join_sentences, tr_format, tr_format_count
from puzzles_gui.marking.classwork import ClassWork
from puzzles_gui.marking.gradebook.columns import Gradebook
from puzzles_gui.marking.gradebook.filling import SCALE_OF_WORDS, Filling
from puzzles_gui.marking.gradebook.pairing import pair_rows
from puzzles_gui.marking.marks import mark_text, parse_full_marks
from puzzles_gui.parsing import InputError
from puzzles_gui.translation import plural, tr
from puzzles_gui.ui.classes.gradebook_table import GradebookTable
from puzzles_gui.ui.widgets.controls import Button, plain_label, problem_label, set_style_flag
from puzzles_gui.ui.widgets.fields.field import Field
from puzzles_gui.ui.widgets.layouts import column, row, widget_with
from puzzles_gui.ui.widgets.parts import wrapped_label
from puzzles_gui.ui.widgets.style import rescale, zoom_of

STILL_TO_MARK = plural("{count} student is still to mark.", "{count} students are still to mark.")
_LOST_COMMENTS = plural(
    "{count} comment will not be written.", "{count} comments will not be written."
)
_NO_MAXIMUM = tr("The gradebook does not say what it is out of, so check that.")


class GradebookDialog(QDialog):
    def __init__(
        self,
        parent: QWidget,
        name: str,
        gradebook: Gradebook,
        work: ClassWork,
        theme: Theme,
        write: Callable[[QWidget, Filling], bool],
    ) -> None:
        """`write` says whether it did, or raises InputError."""
        super().__init__(parent)
        self._gradebook, self._work, self._write = gradebook, work, write
        self._pairs, self._out_of = pair_rows(gradebook, work.roster.students), work.book.out_of
        self._filling: Filling | None = None
        self.setWindowTitle(tr("Gradebook"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._marks = self._choose_column(tr("Marks"), tr("Choose…"), gradebook.find_marks_column())
        self._comments = self._choose_column(
            tr("Comments"), tr("Nowhere"), gradebook.find_comments_column()
        )
        self._maximum, self._problem = (
            Field(tr("The gradebook is out of"), self._set_maximum),
            problem_label(),
        )
        self._maximum.setObjectName("mark")
        self._maximum.show_value(mark_text(self._out_of))
        self._maximum.refused.connect(self._show_problem)
        self._asks_maximum = widget_with(row(plain_label(tr("Out of")), self._maximum))
        self._scale, self._summary = wrapped_label(name="summary"), wrapped_label(name="tally")
        self._table = GradebookTable(work.rows, theme)
        self._table.paired.connect(self._pair)
        self._overwrite = QCheckBox(tr("Replace existing marks"))
        self._overwrite.setAccessibleName(self._overwrite.text())
        self._overwrite.toggled.connect(self._refresh)
        self._save, cancel = Button("", self._finish), Button(tr("Cancel"), self.reject)
        for button in self._save, cancel:
            button.setAutoDefault(False)  # Enter ends the typing of a maximum, and writes nothing.
        title = wrapped_label(tr_format("Fill in {file}", file=name[:80]), "page_title")
        columns = (
            plain_label(tr("Marks")),
            (self._marks, 1),
            plain_label(tr("Comments")),
            (self._comments, 1),
        )
        foot = row((self._summary, 1), cancel, self._save, gap=8)
        parts = self._scale, self._problem, (self._table, 1), self._overwrite
        self.setLayout(
            column(
                title,
                row(*columns, self._asks_maximum, gap=8),
                *parts,
                foot,
                gap=8,
                margins=(18, 14),
            )
        )
        rescale(self, zoom_of(parent))
        window = parent.window()
        self.resize(
            max(window.width() * 2 // 3, min(window.width() - 40, 860)), window.height() * 9 // 10
        )
        self._refresh()

    def _choose_column(self, name: str, none: str, found: int | None) -> QComboBox:
        box = QComboBox(minimumContentsLength=10)
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        box.setAccessibleName(name)
        box.addItems([none, *(" ".join(each[:80].split()) for each in self._gradebook.headings)])
        box.setCurrentIndex(0 if found is None else found + 1)
        box.currentIndexChanged.connect(self._refresh)
        return box

    def _set_maximum(self, text: str) -> None:
        self._out_of = parse_full_marks(text)
        self._maximum.show_value(mark_text(self._out_of))
        self._refresh()

    def _pair(self, place: int, student: int) -> None:
        self._pairs = {
            row: index for row, index in (self._pairs | {place: student}).items() if index >= 0
        }
        self._refresh()

    def _refresh(self) -> None:
        marks, comments = self._marks.currentIndex() - 1, self._comments.currentIndex() - 1
        scale = self._gradebook.scale_of(marks) if marks >= 0 else None
        self._asks_maximum.setVisible(bool(scale and not (scale.most or scale.is_words)))
        self._filling = None
        if not scale or scale.is_words:
            words = SCALE_OF_WORDS if scale else tr("Which column takes the marks?")
        else:
            out_of, overwrites = scale.most or self._out_of, self._overwrite.isChecked()
            columns = marks, comments if comments >= 0 else None
            self._filling = Filling(
                self._gradebook, self._work.rows, self._pairs, *columns, out_of, overwrites
            )
            words = join_sentences(not scale.most and _NO_MAXIMUM, self._describe_scale(out_of))
        unmarked = self._work.to_mark and tr_format_count(*STILL_TO_MARK, self._work.to_mark)
        self._scale.setText(join_sentences(unmarked, words, self._gradebook.table.style.notice))
        entries = self._filling.entries if self._filling else []
        self._table.show_entries(entries)
        written, lost = (
            sum(each.writes_mark for each in entries),
            sum(each.loses_comment for each in entries),
        )
        counts = tr_format(
            "{written} will be written, and {left} will not.",
            written=written,
            left=len(entries) - written,
        )
        self._summary.setText(
            join_sentences(counts, lost and tr_format_count(*_LOST_COMMENTS, lost))
            if entries
            else ""
        )
        self._save.rename(tr_format_count("Write {count} mark…", "Write {count} marks…", written))
        self._save.setEnabled(bool(written or any(each.comment for each in entries)))
        set_style_flag(self._save, "primary", self._save.isEnabled())

    def _describe_scale(self, most: Fraction) -> str:
        ours = self._work.book.out_of
        if most == ours:
            return tr_format(
                "Your marks out of {ours} are written as they are.", ours=mark_text(ours)
            )
        return tr_format(
            "The gradebook is out of {most}, so your {ours} is written as {most}, and every other "
            "mark in proportion.",
            most=mark_text(most),
            ours=mark_text(ours),
        )

    def _show_problem(self, message: str) -> None:
        self._problem.setText(message)
        self._problem.setVisible(bool(message))

    def _finish(self) -> None:
        is_clear = self._asks_maximum.isHidden() or not self._maximum.property("refused")
        try:
            if is_clear and self._filling and self._write(self, self._filling):
                self.accept()
        except InputError as error:
            self._show_problem(tr_format("Nothing was written. {problem}", problem=error))

"""The fields for the mark and the comment of the chosen student or group."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from puzzles_gui.app.classes.open_class import OpenClass
from puzzles_gui.marking.marks import Row, mark_text
from puzzles_gui.translation import tr, tr_as
from puzzles_gui.ui.widgets.controls import Button, plain_label, problem_label, set_style_flag
from puzzles_gui.ui.widgets.fields.field import Field
from puzzles_gui.ui.widgets.layouts import column, row
from puzzles_gui.ui.widgets.style import is_compact


class MarkBar(QWidget):
    typing_began = Signal()
    """What is on show must then stay on show."""
    edited = Signal()
    next_wanted = Signal()

    def __init__(self, open_class: OpenClass) -> None:
        super().__init__()
        self._subject: object = None
        self._keys: Sequence[str] = ()
        self._is_group = False
        self._mark = Field(tr("Mark"), partial(self._give, open_class.set_mark))
        self._comment = Field(tr("Comment"), partial(self._give, open_class.set_comment))
        self._out_of = Field(tr("Out of"), self._rescale)
        self._out_of.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # Tab goes from Mark to Comment.
        self._class, self._problem = open_class, problem_label()
        self._fields = self._mark, self._out_of, self._comment
        for field in self._fields:
            field.refused.connect(self._show_problem)
            field.textEdited.connect(self.typing_began)
            field.setObjectName("comment" if field is self._comment else "mark")
        for field in self._mark, self._comment:
            field.returnPressed.connect(partial(self._go_on, field))
        self._next = Button(tr("Next to mark"), self.next_wanted.emit)
        self._comment_label = plain_label(tr("Comment"))
        of = plain_label(tr_as("a mark, as in 7 of 10", "of"))
        marks = plain_label(tr("Mark")), self._mark, of, self._out_of
        fields = row(*marks, self._comment_label, (self._comment, 1), self._next, gap=8)
        self.setLayout(column(self._problem, fields))

    def commit(self) -> bool:
        return all(field.commit() for field in self._fields)

    def start_typing(self, full_marks: bool = False) -> None:
        field = self._out_of if full_marks else self._mark
        field.setFocus()
        field.selectAll()

    def show_rows(self, subject: object, rows: Sequence[Row], is_group: bool) -> None:
        """What is being typed stays for as long as the `subject` does."""
        is_new, self._subject = subject != self._subject, subject
        self._keys, self._is_group = [each.student.key for each in rows], is_group
        marks = {each.mark for each in rows if not (is_group and each.given.own_share)}
        comments = {each.comment for each in rows if not (is_group and each.given.own_comment)}
        texts = _shared(marks), mark_text(rows[0].out_of), _shared(comments)
        for field, text in zip(self._fields, texts, strict=True):
            is_in_use = field.isModified() or field.property("refused")
            if is_new or not (is_in_use or field.is_showing(text)):
                field.show_value(text)
        if is_new:
            self._show_problem("")
        self._comment_label.setVisible(not is_compact(self))
        plain = tr("Comment") if is_compact(self) else ""
        self._comment.setPlaceholderText(plain or (tr("For this group") if is_group else ""))

    def show_progress(self, to_mark: int, leads: bool) -> None:
        self._next.setEnabled(bool(to_mark))
        set_style_flag(self._next, "primary", leads and bool(to_mark))

    def _give(self, give: Callable[[Sequence[str], str, bool], None], text: str) -> None:
        give(self._keys, text, self._is_group)
        self.edited.emit()

    def _rescale(self, text: str) -> None:
        self._class.set_out_of(text)
        self.edited.emit()

    def _go_on(self, field: Field) -> None:
        if not (self._is_group or field.property("refused")):
            self.next_wanted.emit()

    def _show_problem(self, message: str) -> None:
        self._problem.setText(message)
        self._problem.setVisible(bool(message))


def _shared(texts: set[str]) -> str:
    return min(texts) if len(texts) == 1 else ""

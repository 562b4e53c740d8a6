"""The editor's boxes for a case's words and a lesson's details."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, QSize, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QRegularExpressionValidator, QTextCursor
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QSizePolicy, QWidget

from puzzles_gui.app.lesson.edits import LessonEdits
from puzzles_gui.lessons.lesson import Entry, Lesson
from puzzles_gui.translation import tr
from puzzles_gui.ui.widgets.controls import plain_label
from puzzles_gui.ui.widgets.fields.field import LineEdit
from puzzles_gui.ui.widgets.layouts import STRETCH, column, widget_with

_UNDO_KEYS = QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo
_MOST_LINES = 30


class _UndoKeys(QObject):
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return isinstance(event, QKeyEvent) and any(map(event.matches, _UNDO_KEYS))


def _prepare(box: QLineEdit | QPlainTextEdit, name: str, hint: str) -> None:
    box.setAccessibleName(name)
    box.setPlaceholderText(hint)
    box.setAcceptDrops(False)
    box.installEventFilter(_UndoKeys(box))


class TextBox(QPlainTextEdit):
    """It grows with its text."""

    def __init__(self, name: str, hint: str, lines: int, edited: Callable[[str], None]) -> None:
        super().__init__()
        _prepare(self, name, hint)
        self._least_lines = lines
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.document().documentLayout().documentSizeChanged.connect(self.updateGeometry)
        self.setTabChangesFocus(True)
        self.setUndoRedoEnabled(False)
        self.textChanged.connect(lambda: edited(self.text()))

    def text(self) -> str:
        # toPlainText would turn no-break spaces into ordinary ones.
        return self.document().toRawText().replace("\u2029", "\n").replace("\u2028", "\n")

    def show_text(self, text: str) -> None:
        if text != self.text():
            with QSignalBlocker(self):
                self.setPlainText(text)
            if self.hasFocus():  # After Undo, typing goes on at the end.
                self.moveCursor(QTextCursor.MoveOperation.End)

    def minimumSizeHint(self) -> QSize:
        lines = max(self._least_lines, min(int(self.document().size().height()), _MOST_LINES))
        return QSize(0, lines * (self.fontMetrics().lineSpacing() + 1) + 18)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()


class LineBox(LineEdit):
    def __init__(self, name: str, hint: str, edited: Callable[[str], None]) -> None:
        super().__init__()
        _prepare(self, name, hint)
        self.textEdited.connect(edited)

    def show_text(self, text: str) -> None:
        if text != self.text():
            self.setText(text)
            if not self.hasFocus():
                self.setCursorPosition(0)


class CountBox(LineBox):
    """Takes a whole number up to 999, or nothing."""

    def __init__(
        self, name: str, hint: str, edited: Callable[[int | None], None], takes_zero: bool = False
    ) -> None:
        def take(text: str) -> None:
            if self.hasAcceptableInput():  # Over a file's 1000, Qt lets any text in.
                edited(int(text) if text else None)

        super().__init__(name, hint, take)
        self.setValidator(
            QRegularExpressionValidator(
                f"([1-9１-９][0-9０-９]{{0,2}}{'|0|０' * takes_zero})?", self
            )
        )

    def show_count(self, count: int | None) -> None:
        self.show_text("" if count is None else str(count))


class _CaseText(NamedTuple):
    label: str
    hint: str
    lines: int
    """While it is empty."""


_CASE_TEXTS = {
    "title": _CaseText(tr("Title"), tr("Shown to the class"), 1),
    "text": _CaseText(tr("Text"), tr("A goal, a summary or a task"), 3),
    "code": _CaseText(tr("Code"), tr("A listing, which is never run"), 1),
    "question": _CaseText(tr("Question"), tr("Asked before the answer shows"), 3),
    "answer": _CaseText(tr("Answer"), tr("Shown last"), 3),
    "notes": _CaseText(tr("Notes"), tr("Only you see these"), 4),
}
_OF_A_SLIDE = "text", "code"


class CaseWords(QWidget):
    written = Signal(str)
    """Carries the key."""

    def __init__(self, edits: LessonEdits) -> None:
        super().__init__()
        self._edits = edits
        self._boxes = {
            key: TextBox(*text, partial(self._write, key)) for key, text in _CASE_TEXTS.items()
        }
        self._boxes["code"].setObjectName("listing")
        self._fields = {key: _under_label(box) for key, box in self._boxes.items()}
        self.setLayout(column(*self._fields.values(), STRETCH, gap=8))

    def focus_title(self) -> None:
        self._boxes["title"].setFocus()

    def show_entry(self, entry: Entry) -> None:
        for key, box in self._boxes.items():
            box.show_text(getattr(entry, key))
        for key in _OF_A_SLIDE:
            self._fields[key].setVisible(entry.board is None)

    def _write(self, key: str, text: str) -> None:
        self._edits.write(key, text)
        self.written.emit(key)


class LessonWords(QWidget):
    def __init__(self, edits: LessonEdits) -> None:
        super().__init__()
        self._goal = TextBox(tr("Goal"), tr("What the whole lesson teaches"), 4, edits.set_goal)
        self._minutes = CountBox(tr("Minutes"), tr("Not set"), edits.set_minutes)
        self.setLayout(
            column(_under_label(self._goal), _under_label(self._minutes), STRETCH, gap=8)
        )

    def show_lesson(self, lesson: Lesson) -> None:
        self._goal.show_text(lesson.goal)
        self._minutes.show_count(lesson.minutes)


def _under_label(box: QWidget) -> QWidget:
    label = plain_label(box.accessibleName(), box)
    label.setObjectName("shelf")
    return widget_with(column(label, box, gap=2))

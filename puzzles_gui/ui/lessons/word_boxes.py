"""The editor's boxes for a case's words, and for what the library says of the lesson."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from puzzles_gui.app.lesson.edits import LessonEdits
from puzzles_gui.lessons.lesson import Entry, Lesson
from puzzles_gui.translation import tr
from puzzles_gui.ui.lessons.text_boxes import CountBox, TextBox
from puzzles_gui.ui.widgets.controls import plain_label
from puzzles_gui.ui.widgets.layouts import STRETCH, column, widget_with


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

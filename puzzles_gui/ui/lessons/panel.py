"""The Lessons panel: the open lesson's cases, and the texts of the current one."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QShowEvent, QTextCursor
from PySide6.QtWidgets import QLineEdit, QListWidget, QMenu, QPlainTextEdit

from puzzles_gui.app.open_lesson import OpenLesson
from puzzles_gui.parsing import InputError
from puzzles_gui.ui.lessons.files import LessonFiles
from puzzles_gui.ui.lessons.undo_keys import leave_undo_to_window
from puzzles_gui.ui.widgets.banner import Banner
from puzzles_gui.ui.widgets.controls import Button, Card, MenuButton, plain_label
from puzzles_gui.ui.widgets.layouts import STRETCH, chain_focus, column, row
from puzzles_gui.ui.widgets.menus import add_action


class _CaseText(NamedTuple):
    label: str
    hint: str
    lines: int
    stretch: int = 0


_CASE_TEXTS = {
    "title": _CaseText("Title", "Shown to the class", lines=1),
    "question": _CaseText("Question", "Shown at the first step", lines=3),
    "notes": _CaseText("Notes", "Only you see these", lines=4, stretch=2),
}


class TextBox(QPlainTextEdit):
    def __init__(self, name: str, lines: int, edited: Callable[[str], None]) -> None:
        super().__init__()
        self._lines = lines
        self.setAccessibleName(name)
        self.setTabChangesFocus(True)
        self.setAcceptDrops(False)
        self.setUndoRedoEnabled(False)
        leave_undo_to_window(self)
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
        return QSize(0, round(self.fontMetrics().lineSpacing() * self._lines) + 14)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()


class LessonPanel(Card):
    def __init__(self, open_lesson: OpenLesson, files: LessonFiles, banner: Banner) -> None:
        self._open_lesson, self._files, self._banner = open_lesson, files, banner
        self._title = QLineEdit()
        self._title.setAccessibleName("Lesson title")
        self._title.setPlaceholderText("Lesson title")
        self._title.setAcceptDrops(False)
        leave_undo_to_window(self._title)
        self._title.textEdited.connect(open_lesson.retitle)
        self._cases = QListWidget()
        self._cases.setAccessibleName("Cases")
        self._cases.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._cases.currentRowChanged.connect(self._choose)
        self._cases.activated.connect(lambda index: self._choose(index.row()))
        self._listed: list[str] = []
        self._texts = {
            key: TextBox(text.label, text.lines, partial(open_lesson.write, key))
            for key, text in _CASE_TEXTS.items()
        }
        add = Button("Add", self._add)
        add.setToolTip("Add what is on screen to the lesson")
        self._update = Button("Update", partial(self._attempt, open_lesson.update))
        self._update.setToolTip("Make this case what is on screen, and keep its texts")
        self._up = Button("Up", partial(open_lesson.move, -1))
        self._down = Button("Down", partial(open_lesson.move, +1))
        self._up.setText(" ↑ ")
        self._down.setText(" ↓ ")
        self._delete = Button("Delete", open_lesson.delete)
        self._invitation = plain_label("Open a ready-made lesson, or set up a case and press Add.")
        self._invitation.setWordWrap(True)
        layout = column(
            row((self._title, 1), MenuButton("Open", self._fill_open), gap=4),
            self._invitation,
            (row((self._cases, 1), column(self._up, self._down, STRETCH, gap=2), gap=3), 3),
            row(add, self._update, self._delete, STRETCH, gap=4),
            gap=4,
            margins=(8, 8),
        )
        for key, box in self._texts.items():
            text = _CASE_TEXTS[key]
            box.setPlaceholderText(text.hint)
            layout.addWidget(plain_label(text.label, box))
            layout.addWidget(box, text.stretch)
        super().__init__(layout)
        chain_focus(self)
        open_lesson.changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        open_lesson, entries = self._open_lesson, self._open_lesson.lesson.entries
        if self._title.text() != open_lesson.lesson.title:
            self._title.setText(open_lesson.lesson.title)
            self._title.setCursorPosition(0)
        headings = open_lesson.headings()
        with QSignalBlocker(self._cases):
            if headings != self._listed:
                self._listed = headings
                self._cases.clear()
                self._cases.addItems(headings)
            self._cases.setCurrentRow(-1 if open_lesson.current is None else open_lesson.current)
        self._invitation.setVisible(not entries)
        for key, box in self._texts.items():
            box.show_text(getattr(open_lesson.entry, key, ""))
            box.setEnabled(open_lesson.entry is not None)
        self._up.setEnabled(bool(open_lesson.current))
        self._down.setEnabled(open_lesson.current not in (None, len(entries) - 1))
        self._update.setEnabled(open_lesson.entry is not None)
        self._delete.setEnabled(open_lesson.entry is not None)

    def _choose(self, index: int) -> None:
        if index >= 0:
            self._open_lesson.choose(index)

    def _add(self) -> None:
        if self._attempt(self._open_lesson.add):
            self._texts["title"].setFocus()

    def _attempt(self, change: Callable[[], None]) -> bool:
        try:
            change()
        except InputError as error:
            self._banner.warn(str(error))
            return False
        return True

    def _fill_open(self, menu: QMenu) -> None:
        self._files.fill_built_in(menu)
        menu.addSeparator()
        add_action(menu, "Open a file…", self._files.choose_and_open)

"""The library: the lessons that can be started or edited."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from puzzles_gui.app.presenting.presentation import Presentation
from puzzles_gui.catalogues import built_in_lessons
from puzzles_gui.lessons.lesson import Lesson
from puzzles_gui.translation import tr
from puzzles_gui.ui.lessons.files import LessonFiles
from puzzles_gui.ui.lessons.lesson_card import LessonCard, shorten
from puzzles_gui.ui.lessons.summaries import Summary, summaries_in_time, summary_from, summary_of
from puzzles_gui.ui.widgets import style
from puzzles_gui.ui.widgets.controls import Button, set_style_flag
from puzzles_gui.ui.widgets.groups import Group
from puzzles_gui.ui.widgets.layouts import STRETCH, column, row, widget_with
from puzzles_gui.ui.widgets.parts import Scroller, wrapped_label

_LONGEST_FOLDER = 40


class Library(QWidget):
    filled = Signal()
    """Its buttons are new, and need their place in the tab order."""

    def __init__(
        self,
        presentation: Presentation,
        files: LessonFiles,
        start: Callable[[int], None],
        edit: Callable[[], None],
    ) -> None:
        """`start`, which takes a case, and `edit` act on the open lesson."""
        super().__init__()
        self._open_lesson = presentation.workspace.open_lesson
        self._file = presentation.workspace.lesson_file
        self._preferences, self._files = presentation.preferences, files
        self._start_open, self._edit_open = start, edit
        self._built_in = {path: summary_of(path) for path in built_in_lessons()}
        self._holder, self._shelves = widget_with(column()), QWidget(self)
        buttons = [
            Button(tr("New lesson"), files.new),
            Button(tr("Open a file…"), files.choose_and_open),
        ]
        top = row((wrapped_label(tr("Lessons"), "page_title"), 1), Group(buttons, row(*buttons)))
        scroller = Scroller(column(self._holder, STRETCH))
        self.setLayout(column(top, (scroller, 1), gap=4, margins=(12, 2)))
        self._file.changed.connect(self._follow_lesson)

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self._fill()

    def _follow_lesson(self) -> None:
        if self.isVisible():
            self._fill()

    def _fill(self) -> None:
        file, recent = self._file.file, self._preferences.recent_files()
        open_path = file.path if file else None
        open_cards = [self._open_card()] if self._needs_own_card(recent) else []
        if open_cards:
            recent = [path for path in recent if path != open_path]
        shelves = {
            tr("Open now"): open_cards,
            tr("Left unsaved in another window"): [
                self._left_card(*each) for each in self._files.left_by_other_windows().items()
            ],
            tr("Built-in lessons"): [self._card(*each, "") for each in self._built_in.items()],
            tr("Recent files"): [
                self._card(path, summary, _place_of(path))
                for path, summary in zip(recent, summaries_in_time(recent), strict=True)
            ],
        }
        self._shelves.hide()
        self._shelves.deleteLater()
        filled = (_shelf(heading, cards) for heading, cards in shelves.items() if cards)
        self._shelves = widget_with(column(*filled, gap=14))
        first = next(c for cards in shelves.values() for c in cards if c.start.isEnabled())
        set_style_flag(first.start, "primary", True)
        style.add_and_style(self._holder, self._shelves)
        self.filled.emit()
        first.start.setFocus()

    def _needs_own_card(self, recent: Sequence[Path]) -> bool:
        lesson, file = self._open_lesson.lesson, self._file.file
        titles = [summary.title for summary in self._built_in.values()]
        listed = file.path in recent if file else lesson.title in titles
        return self._file.unsaved or (bool(lesson.entries) and not listed)

    def _open_card(self) -> LessonCard:
        lesson = self._open_lesson.lesson
        summary = summary_from(lesson, self._file.name)
        remark = tr("Not saved") if self._file.unsaved else ""
        card = LessonCard(summary, remark, self._preferences, self._start_open, self._edit_open)
        card.start.setEnabled(bool(lesson.entries))
        return card

    def _left_card(self, path: Path, lesson: Lesson) -> LessonCard:
        def take_up(use: Callable[..., None], *case: int) -> None:
            if self._files.adopt(path):
                use(*case)

        summary = summary_from(lesson, tr("Untitled lesson"))
        start, edit = (partial(take_up, use) for use in (self._start_open, self._edit_open))
        return LessonCard(summary, tr("Not saved"), self._preferences, start, edit)

    def _card(self, path: Path, summary: Summary, remark: str) -> LessonCard:
        start, edit = (partial(self._use, path, use) for use in (self._start_open, self._edit_open))
        return LessonCard(summary, remark, self._preferences, start, edit)

    def _use(self, path: Path, use: Callable[..., None], *case: int) -> None:
        file = self._file.file
        if (file and file.path == path) or self._files.load(path):
            use(*case)


def _shelf(heading: str, cards: Sequence[LessonCard]) -> QWidget:
    cells = [(cell, 1) for cell in (*cards, QWidget())[: len(cards) + len(cards) % 2]]
    rows = (row(*cells[index : index + 2], gap=10) for index in range(0, len(cells), 2))
    return widget_with(column(wrapped_label(heading, "shelf"), *rows, gap=8))


def _place_of(path: Path) -> str:
    return shorten(str(Path(path.parent.name, path.name)), _LONGEST_FOLDER)

"""The library: the lessons that can be started or edited."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from puzzles_gui.app.presenting.presentation import Presentation
from puzzles_gui.formatting import say_count
from puzzles_gui.lessons.lesson import Lesson
from puzzles_gui.ui.lessons.files import LessonFiles, built_in_lessons
from puzzles_gui.ui.lessons.summaries import Summary, summaries_in_time, summary_of
from puzzles_gui.ui.widgets import style
from puzzles_gui.ui.widgets.controls import Button, Card, set_style_flag
from puzzles_gui.ui.widgets.groups import Group
from puzzles_gui.ui.widgets.layouts import STRETCH, column, holding, row
from puzzles_gui.ui.widgets.parts import Scroller, wrapped_label

_LONGEST_TITLE, _LONGEST_GOAL, _LONGEST_FOLDER = 100, 300, 40


class _LessonCard(Card):
    def __init__(
        self, summary: Summary, remark: str, start: Callable[[], None], edit: Callable[[], None]
    ) -> None:
        title = _shortened(summary.title, _LONGEST_TITLE)
        self.start = Button("Start", start)
        self.start.keep_room_for("Start" * 2)
        buttons = [self.start, Button("Edit", edit)]
        for button in buttons:
            button.setAccessibleDescription(title)
            button.setEnabled(not summary.missing)
        facts = [remark]
        if summary.minutes:
            facts.insert(0, say_count("{count} minute", "{count} minutes", summary.minutes))
        words = [wrapped_label(title, "lesson_title")]
        if goal := "This file cannot be found." if summary.missing else summary.goal:
            words.append(wrapped_label(_shortened(goal, _LONGEST_GOAL), "lesson_goal"))
        foot = row(
            Group(buttons, row(*buttons)),
            (wrapped_label("  ·  ".join(filter(None, facts))), 1),
            gap=14,
        )
        super().__init__(column(*words, STRETCH, foot, gap=6, margins=(16, 12)))


class Library(QWidget):
    filled = Signal()
    """Its buttons are new, and need their place in the tab order."""

    def __init__(
        self,
        presentation: Presentation,
        files: LessonFiles,
        start: Callable[[], None],
        edit: Callable[[], None],
    ) -> None:
        """`start` and `edit` act on the open lesson."""
        super().__init__()
        self._open_lesson = presentation.workspace.open_lesson
        self._file = presentation.workspace.lesson_file
        self._preferences, self._files = presentation.preferences, files
        self._start_open, self._edit_open = start, edit
        self._built_in = {path: summary_of(path) for path in built_in_lessons()}
        self._holder, self._shelves = holding(column()), QWidget(self)
        buttons = [Button("New lesson", files.new), Button("Open a file…", files.choose_and_open)]
        top = row((wrapped_label("Lessons", "page_title"), 1), Group(buttons, row(*buttons)))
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
            "Open now": open_cards,
            "Left unsaved in another window": [
                self._left_card(*each) for each in self._files.left_by_other_windows().items()
            ],
            "Built-in lessons": [self._card(*each, "") for each in self._built_in.items()],
            "Recent files": [
                self._card(path, summary, _place_of(path))
                for path, summary in zip(recent, summaries_in_time(recent), strict=True)
            ],
        }
        self._shelves.hide()
        self._shelves.deleteLater()
        filled = (_shelf(heading, cards) for heading, cards in shelves.items() if cards)
        self._shelves = holding(column(*filled, gap=14))
        first = next(c for cards in shelves.values() for c in cards if c.start.isEnabled())
        set_style_flag(first.start, "primary", True)
        style.add_late(self._holder, self._shelves)
        self.filled.emit()
        first.start.setFocus()

    def _needs_own_card(self, recent: Sequence[Path]) -> bool:
        lesson, file = self._open_lesson.lesson, self._file.file
        titles = [summary.title for summary in self._built_in.values()]
        listed = file.path in recent if file else lesson.title in titles
        return self._file.unsaved or (bool(lesson.entries) and not listed)

    def _open_card(self) -> _LessonCard:
        lesson = self._open_lesson.lesson
        summary = Summary(self._file.name, lesson.goal, lesson.minutes)
        remark = "Not saved" if self._file.unsaved else ""
        card = _LessonCard(summary, remark, self._start_open, self._edit_open)
        card.start.setEnabled(bool(lesson.entries))
        return card

    def _left_card(self, path: Path, lesson: Lesson) -> _LessonCard:
        def take_up(use: Callable[[], None]) -> None:
            if self._files.take_up(path):
                use()

        summary = Summary(lesson.title or "Untitled lesson", lesson.goal, lesson.minutes)
        start, edit = (partial(take_up, use) for use in (self._start_open, self._edit_open))
        return _LessonCard(summary, "Not saved", start, edit)

    def _card(self, path: Path, summary: Summary, remark: str) -> _LessonCard:
        start, edit = (partial(self._use, path, use) for use in (self._start_open, self._edit_open))
        return _LessonCard(summary, remark, start, edit)

    def _use(self, path: Path, use: Callable[[], None]) -> None:
        file = self._file.file
        if (file and file.path == path) or self._files.load(path):
            use()


def _shelf(heading: str, cards: Sequence[_LessonCard]) -> QWidget:
    cells = [(cell, 1) for cell in (*cards, QWidget())[: len(cards) + len(cards) % 2]]
    rows = (row(*cells[index : index + 2], gap=10) for index in range(0, len(cells), 2))
    return holding(column(wrapped_label(heading, "shelf"), *rows, gap=8))


def _place_of(path: Path) -> str:
    return _shortened(str(Path(path.parent.name, path.name)), _LONGEST_FOLDER)


def _shortened(text: str, longest: int) -> str:
    text = " ".join(text.split())
    return text if len(text) <= longest else text[:longest] + "…"

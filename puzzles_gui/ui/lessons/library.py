"""The library: the lessons that can be started or edited."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from puzzles_gui.app.preferences import Preferences
from puzzles_gui.app.presenting.presentation import Presentation
from puzzles_gui.catalogues import built_in_lessons
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import tr_format, tr_format_count
from puzzles_gui.lessons.lesson import Entry, Lesson
from puzzles_gui.render.paint import paint
from puzzles_gui.render.screens.rehearsal import first_screen
from puzzles_gui.translation import tr
from puzzles_gui.ui.lessons.files import LessonFiles
from puzzles_gui.ui.lessons.summaries import Summary, summaries_in_time, summary_from, summary_of
from puzzles_gui.ui.lessons.thumbnails import thumbnail
from puzzles_gui.ui.widgets import style
from puzzles_gui.ui.widgets.controls import Button, Card, set_style_flag
from puzzles_gui.ui.widgets.groups import Group
from puzzles_gui.ui.widgets.layouts import STRETCH, column, row, widget_with
from puzzles_gui.ui.widgets.parts import Scroller, wrapped_label

_LONGEST_TITLE, _LONGEST_GOAL = 100, 300
_LONGEST_FOLDER = 40


class _Picture(QWidget):
    def __init__(self, entry: Entry | None, preferences: Preferences) -> None:
        super().__init__()
        self._screen, self._preferences = entry and first_screen(entry), preferences
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._screen:
            theme, width = self._preferences.theme, min(self.width(), self.height() * 16 / 9)
            room = Rect(0, 0, width, width * 9 / 16)
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                painter.drawImage(QRectF(*room), thumbnail(self._screen, theme, width))
                paint(painter, [Box("", room, None, Role.LINE, radius=4)], theme)


class LessonCard(Card):
    def __init__(
        self,
        summary: Summary,
        remark: str,
        preferences: Preferences,
        start: Callable[[int], None],
        edit: Callable[[], None],
    ) -> None:
        title, left_at = (
            shorten(summary.title, _LONGEST_TITLE),
            preferences.place_in(summary.title),
        )
        buttons = [Button(tr("Start"), partial(start, 0)), Button(tr("Edit"), edit)]
        buttons[0].keep_room_for(tr("Start") * 2)
        if left_at:
            buttons.insert(0, Button(tr("Continue"), partial(start, left_at)))
            remark = tr_format("Left at case {number}", number=left_at + 1)
        self.start = buttons[0]
        for button in buttons:
            button.setAccessibleDescription(title)
            button.setEnabled(not summary.missing)
        facts = [remark]
        if summary.minutes:
            facts.insert(0, tr_format_count("{count} minute", "{count} minutes", summary.minutes))
        words = [wrapped_label(title, "lesson_title")]
        if goal := tr("This file cannot be found.") if summary.missing else summary.goal:
            words.append(wrapped_label(shorten(goal, _LONGEST_GOAL), "lesson_goal"))
        foot = row(
            Group(buttons, row(*buttons)),
            (wrapped_label("  ·  ".join(filter(None, facts))), 1),
            gap=14,
        )
        top = row((_Picture(summary.first, preferences), 38), (column(*words, STRETCH), 62), gap=12)
        super().__init__(column((top, 1), foot, gap=8, margins=(14, 12)))


def shorten(text: str, longest: int) -> str:
    text = " ".join(text.split())
    return text if len(text) <= longest else text[:longest] + "…"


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

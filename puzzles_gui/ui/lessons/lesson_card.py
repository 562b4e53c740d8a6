"""A lesson in the library: its first picture, its goal, and the ways into it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from puzzles_gui.app.preferences import Preferences
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import tr_format, tr_format_count
from puzzles_gui.lessons.lesson import Entry
from puzzles_gui.render.paint import paint
from puzzles_gui.render.screens.rehearsal import first_screen
from puzzles_gui.translation import tr
from puzzles_gui.ui.lessons.summaries import Summary
from puzzles_gui.ui.lessons.thumbnails import thumbnail
from puzzles_gui.ui.widgets.controls import Button, Card
from puzzles_gui.ui.widgets.groups import Group
from puzzles_gui.ui.widgets.layouts import STRETCH, column, row
from puzzles_gui.ui.widgets.parts import wrapped_label

_LONGEST_TITLE, _LONGEST_GOAL = 100, 300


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

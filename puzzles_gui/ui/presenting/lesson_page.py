"""A lesson running in the main window, with no notes, for someone who follows it alone."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from puzzles_gui.app.presenting.playback import Playback
from puzzles_gui.app.presenting.presentation import Presentation
from puzzles_gui.translation import tr
from puzzles_gui.ui.presenting.options import fill_options
from puzzles_gui.ui.presenting.screen_view import ScreenView
from puzzles_gui.ui.presenting.tools import Tools
from puzzles_gui.ui.widgets.controls import Button, Card, MenuButton, set_style_flag
from puzzles_gui.ui.widgets.layouts import column


class LessonPage(QWidget):
    def __init__(
        self, presentation: Presentation, playback: Playback, present: Callable[[], None]
    ) -> None:
        super().__init__()
        self._run, self._canvas = presentation.lesson_run, ScreenView(presentation, playback)
        self._leave = Button(tr("Leave"), partial(presentation.set_in_window, False))
        extras = [
            MenuButton(tr("Options"), partial(fill_options, presentation, playback)),
            Button(tr("Present"), present),
            self._leave,
        ]
        self.tools = Tools(presentation, playback, False, extras)
        card = Card(column(self._canvas, margins=(6, 6)))
        self.setLayout(column((card, 1), self.tools, margins=(8, 6)))

    def refresh(self) -> None:
        self.tools.refresh()
        set_style_flag(self._leave, "primary", self._run.ended)
        self._canvas.refresh(speaks=True)

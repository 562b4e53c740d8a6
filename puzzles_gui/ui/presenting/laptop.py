"""What the main window shows in place of the tabs, or above them, during a lesson or a show."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TypeVar

from PySide6.QtWidgets import QWidget

from puzzles_gui.app.presenting.playback import Playback
from puzzles_gui.app.presenting.presentation import Presentation
from puzzles_gui.translation import tr
from puzzles_gui.ui.presenting.console import Console
from puzzles_gui.ui.presenting.options import ShowCommands, fill_options
from puzzles_gui.ui.presenting.peek_strip import PeekStrip
from puzzles_gui.ui.presenting.screen_view import ScreenView
from puzzles_gui.ui.presenting.tools import Tools
from puzzles_gui.ui.widgets.controls import Button, Card, MenuButton, set_style_flag
from puzzles_gui.ui.widgets.layouts import chain_focus, column
from puzzles_gui.ui.widgets.style import add_and_style

_Part = TypeVar("_Part", bound=QWidget)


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


def _added(holder: QWidget, part: _Part) -> _Part:
    add_and_style(holder, part)
    chain_focus(part)
    return part


class Laptop:
    def __init__(
        self,
        presentation: Presentation,
        playback: Playback,
        show: ShowCommands,
        pages: QWidget,
        above: QWidget,
    ) -> None:
        self._presentation, self._playback, self._show = presentation, playback, show
        self._pages, self._above = pages, above
        self._shown: Console | LessonPage | PeekStrip | None = None

    @cached_property
    def _console(self) -> Console:
        return _added(self._pages, Console(self._presentation, self._playback, self._show))

    @cached_property
    def _lesson_page(self) -> LessonPage:
        return _added(self._pages, LessonPage(self._presentation, self._playback, self._show.start))

    @cached_property
    def _strip(self) -> PeekStrip:
        return _added(self._above, PeekStrip(self._presentation, self._playback, self._show))

    @property
    def page(self) -> Console | LessonPage | None:
        """The one that has taken the tabs' place, if any."""
        return None if isinstance(self._shown, PeekStrip) else self._shown

    def refresh(self) -> None:
        presentation = self._presentation
        has_case = presentation.workspace.open_lesson.entry is not None
        wanted: Console | LessonPage | PeekStrip | None = None
        if presentation.two_screens:
            wanted = self._console if has_case else self._strip
        elif presentation.in_window and has_case:
            wanted = self._lesson_page
        if self._shown is not wanted:
            # Or Qt would hand the keyboard to the next button, and Space would press that.
            self._pages.window().setFocus()
            if self._shown:
                self._shown.hide()
        self._shown = wanted
        if wanted:
            wanted.show()
            wanted.refresh()

"""What the main window shows in place of the tabs, or above them, during a lesson or a show."""

from collections.abc import Callable
from functools import cached_property

from PySide6.QtWidgets import QWidget

from puzzles_gui.app.playback import Playback
from puzzles_gui.ui.presenting.console import Console
from puzzles_gui.ui.presenting.lesson_page import LessonPage
from puzzles_gui.ui.presenting.peek_strip import PeekStrip
from puzzles_gui.ui.presenting.presenter import Presenter


class TeachingPages:
    """Each is made when it is first wanted, and handed to `place_above` or `place_instead`."""

    def __init__(
        self,
        presenter: Presenter,
        playback: Playback,
        place_above: Callable[[QWidget], None],
        place_instead: Callable[[QWidget], None],
    ) -> None:
        self._presenter, self._playback = presenter, playback
        self._place_above, self._place_instead = place_above, place_instead
        self._shown: Console | LessonPage | PeekStrip | None = None

    @cached_property
    def _console(self) -> Console:
        self._place_instead(console := Console(self._presenter, self._playback))
        return console

    @cached_property
    def _lesson_page(self) -> LessonPage:
        page = LessonPage(self._presenter.presentation, self._playback, self._presenter.start)
        self._place_instead(page)
        return page

    @cached_property
    def _strip(self) -> PeekStrip:
        self._place_above(strip := PeekStrip(self._presenter, self._playback))
        return strip

    @property
    def page(self) -> Console | LessonPage | None:
        """The one that has taken the tabs' place, if any."""
        return None if isinstance(self._shown, PeekStrip) else self._shown

    def refresh(self) -> None:
        presentation = self._presenter.presentation
        has_case = presentation.workspace.open_lesson.entry is not None
        wanted: Console | LessonPage | PeekStrip | None = None
        if presentation.two_screens:
            wanted = self._console if has_case else self._strip
        elif presentation.in_window and has_case:
            wanted = self._lesson_page
        if self._shown and self._shown is not wanted:
            self._shown.window().setFocus()
            self._shown.hide()
        self._shown = wanted
        if wanted:
            wanted.show()
            wanted.refresh()

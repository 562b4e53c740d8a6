"""The middle of the editor: one screen of the chosen case, over the row of all of them."""

from PySide6.QtWidgets import QWidget

from puzzles_gui.activities.board import AnyBoard
from puzzles_gui.app.presenting.presentation import Presentation
from puzzles_gui.drawing.text import notice
from puzzles_gui.drawing.tween import visible
from puzzles_gui.lessons.lesson import Entry
from puzzles_gui.render.screens.phases import Phase
from puzzles_gui.render.screens.rehearsal import NamedScreen, screens_of
from puzzles_gui.translation import tr
from puzzles_gui.ui.lessons.thumbnails import ScreenList, Thumb
from puzzles_gui.ui.widgets.controls import Card
from puzzles_gui.ui.widgets.drawn.canvas import Canvas
from puzzles_gui.ui.widgets.layouts import column
from puzzles_gui.ui.widgets.style import is_compact, zoom_of

_STRIP, _COMPACT_STRIP = 104, 76


class CaseScreens(QWidget):
    def __init__(self, presentation: Presentation) -> None:
        super().__init__()
        self._presentation = presentation
        self._entry: Entry | None = None
        self._opened: AnyBoard | None = None
        """Kept, so that a pick that is left to chance holds still."""
        self._screens: list[NamedScreen] = []
        self._chosen: tuple[object, object] = None, None
        self._canvas = Canvas(tr("The class's screen"), presentation.preferences)
        self._strip = ScreenList(tr("Screens"), across=True)
        self._strip.currentRowChanged.connect(self._choose)
        self.setLayout(column((Card(column(self._canvas, margins=(6, 6))), 1), self._strip, gap=6))

    def show_entry(self, entry: Entry | None) -> None:
        if not (entry and self._entry and entry.board is self._entry.board):
            self._opened = entry.board.with_chance_drawn() if entry and entry.board else None
        self._entry, theme = entry, self._presentation.preferences.theme
        place = self._presentation.lesson_run.place
        self._screens = screens_of(entry, self._opened, place) if entry else []
        places = [(self._visit, each.place) for each in self._screens]
        current = next((i for i, each in enumerate(places) if each == self._chosen), 0)
        self._strip.show_thumbs([Thumb(each, entry) for each in self._screens], current, theme)
        self._strip.setFixedHeight(
            _COMPACT_STRIP if is_compact(self) else round(_STRIP * zoom_of(self))
        )
        if not entry:
            words = tr("This lesson is empty. Press Add for its first case or slide.")
            self._canvas.show_view(lambda area, _: notice(words, area), (480, 270), theme)
            return
        screen = self._screens[current].make()
        self._canvas.setAccessibleDescription(screen.spoken)
        self._canvas.show_view(
            lambda area, _: [*visible(screen.frame(area))], screen.least_size, theme
        )

    def show_phase(self, *wanted: Phase) -> None:
        """The first screen in any of these, so that words are seen as they are typed."""
        found = (
            i for i, each in enumerate(self._screens) if each.place and each.place[0] in wanted
        )
        self._choose(next(found, -1))

    @property
    def _visit(self) -> object:
        return self._presentation.workspace.open_lesson.current

    def _choose(self, place: int) -> None:
        if place >= 0:
            self._chosen = self._visit, self._screens[place].place
            self.show_entry(self._entry)

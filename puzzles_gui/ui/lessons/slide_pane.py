"""Shows the slide that is being written, where its puzzle would be if it had one."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from puzzles_gui.app.presenting.presentation import Presentation
from puzzles_gui.lessons.lesson import Entry
from puzzles_gui.render.screens.of_case import screen_of
from puzzles_gui.render.screens.phases import Phase
from puzzles_gui.ui.lessons.parts import wrapped_label
from puzzles_gui.ui.widgets.controls import Button, Card
from puzzles_gui.ui.widgets.drawn.canvas import Canvas
from puzzles_gui.ui.widgets.layouts import column, row


class SlidePane(QWidget):
    def __init__(self, presentation: Presentation, show_puzzle: Callable[[], None]) -> None:
        super().__init__()
        self._presentation = presentation
        self._canvas = Canvas("This slide", presentation.preferences)
        foot = row(
            (wrapped_label("This is a slide. To add a case after it, set one up first."), 1),
            Button("Set up a case", show_puzzle),
        )
        self.setLayout(column((Card(column(self._canvas, margins=(6, 6))), 1), foot, gap=6))

    def show_slide(self, entry: Entry) -> None:
        presentation = self._presentation
        place, size = presentation.lesson_run.place, presentation.preferences.settings.text_size
        screen = screen_of(entry, None, Phase.ANSWER, False, place, size)
        self._canvas.setAccessibleDescription(screen.spoken)
        self._canvas.show_view(screen.frame, screen.least_size, presentation.preferences.theme)

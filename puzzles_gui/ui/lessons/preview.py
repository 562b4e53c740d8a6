"""Shows each screen of the chosen case as the class will see it, in the puzzle's place."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from puzzles_gui.activities.board import AnyBoard
from puzzles_gui.activities.practice.activity import is_practice
from puzzles_gui.app.presenting.presentation import Presentation
from puzzles_gui.drawing.shapes import Spot
from puzzles_gui.lessons.lesson import Entry
from puzzles_gui.render.printable import played_out
from puzzles_gui.render.screens.of_case import screen_of
from puzzles_gui.render.screens.phases import Phase, phases_of, side_for
from puzzles_gui.ui.widgets.controls import Button, Card
from puzzles_gui.ui.widgets.drawn.canvas import Canvas
from puzzles_gui.ui.widgets.layouts import STRETCH, column, holding, row
from puzzles_gui.ui.widgets.parts import Picker, wrapped_label

_PHASE_LABELS = {
    Phase.QUESTION: "Question",
    Phase.DEMONSTRATION: "Main",
    Phase.CLOSING_QUESTION: "Question",
    Phase.ANSWER: "Answer",
}


class Preview(QWidget):
    def __init__(self, presentation: Presentation, show_puzzle: Callable[[], None]) -> None:
        super().__init__()
        self._presentation = presentation
        self._phase = Phase.QUESTION
        self._stored: AnyBoard | None = None
        self._opened: AnyBoard | None = None
        """Kept, so that a pick that is left to chance holds still."""
        self._canvas = Canvas("The class's screen", presentation.preferences)
        self._phases = Picker(_PHASE_LABELS, self._choose)
        hint = wrapped_label("The screen on the left is what the class will see.")
        self.page = holding(column(self._phases, hint, STRETCH, gap=8))
        """Its controls, which go in the editor."""
        foot = row(STRETCH, Button("Set up a case", show_puzzle))
        self.setLayout(column((Card(column(self._canvas, margins=(6, 6))), 1), foot, gap=6))

    def show_entry(self, entry: Entry, phase: Phase | None = None) -> None:
        """Unless there is a `phase`, it shows the one that was last chosen."""
        if entry.board is not self._stored:
            self._stored, self._opened = entry.board, entry.board and entry.board.opened()
        settings = self._presentation.preferences.settings
        place = self._presentation.lesson_run.place
        phases = phases_of(entry, self._opened)
        phase = phase or (self._phase if self._phase in phases else phases[0])
        board = self._board_at(phase)
        side = bool(board and side_for(entry, board))
        screen = screen_of(entry, board, phase, side, place, settings.text_size)
        self._phases.show_choice(phase, phases if len(phases) > 1 else ())
        self._canvas.setAccessibleDescription(screen.spoken)
        self._canvas.show_view(
            lambda area, _: [shape for shape in screen.frame(area) if not isinstance(shape, Spot)],
            screen.least_size,
            self._presentation.theme,
        )

    def _board_at(self, phase: Phase) -> AnyBoard | None:
        if not self._opened:
            return None
        workspace = self._presentation.workspace
        board = self._opened if workspace.open_lesson.screen_differs else workspace.board
        if phase is Phase.DEMONSTRATION:
            return board.rewound() if is_practice(board) else board
        if phase is Phase.QUESTION:
            return board.rewound()
        ended = played_out(board)
        return ended.at(ended.last_step)

    def _choose(self, phase: Phase) -> None:
        self._phase = phase
        if entry := self._presentation.workspace.open_lesson.entry:
            self.show_entry(entry)

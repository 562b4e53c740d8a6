"""Shows each screen of the chosen case as the class will see it."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from puzzles_gui.app.presenting.presentation import Presentation
from puzzles_gui.demos.scene import Scene
from puzzles_gui.drawing.shapes import Spot
from puzzles_gui.lessons.lesson import Entry
from puzzles_gui.practice import is_practice
from puzzles_gui.render.screens.of_case import screen_of
from puzzles_gui.render.screens.phases import Phase, phases_of, side_for
from puzzles_gui.render.screens.screen import PAGE_SIZE
from puzzles_gui.ui.lessons.parts import Picker
from puzzles_gui.ui.widgets.controls import Card
from puzzles_gui.ui.widgets.drawn.canvas import Canvas
from puzzles_gui.ui.widgets.layouts import STRETCH, column

_PHASE_LABELS = {
    Phase.QUESTION: "Question",
    Phase.DEMONSTRATION: "Main",
    Phase.CLOSING_QUESTION: "Question",
    Phase.ANSWER: "Answer",
}


class PreviewPage(QWidget):
    def __init__(self, presentation: Presentation) -> None:
        super().__init__()
        self._presentation = presentation
        self._phase = Phase.QUESTION
        self._stored: Scene | None = None
        self._opened: Scene | None = None
        """Kept, so that a pick that is left to chance holds still."""
        self._canvas = Canvas("The class's screen", presentation.preferences)
        self._canvas.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._phases = Picker(_PHASE_LABELS, self._choose)
        self._frame = Card(column(self._canvas, margins=(3, 3)))
        self.setLayout(column((self._frame, 100), self._phases, STRETCH, gap=4))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._frame.setMaximumHeight(self.width() * PAGE_SIZE[1] // PAGE_SIZE[0] + 4)

    def show_entry(self, entry: Entry) -> None:
        if entry.scene is not self._stored:
            self._stored, self._opened = entry.scene, entry.scene and entry.scene.opened()
        settings = self._presentation.preferences.settings
        place = self._presentation.lesson_run.place
        phases = phases_of(entry, self._opened)
        phase = self._phase if self._phase in phases else phases[0]
        scene = self._scene_at(phase)
        side = bool(scene and side_for(entry, scene))
        screen = screen_of(entry, scene, phase, side, place, settings.text_size)
        self._phases.show_choice(phase, phases if len(phases) > 1 else ())
        self._canvas.setAccessibleDescription(screen.spoken)
        self._canvas.show_view(
            lambda area, _: [shape for shape in screen.frame(area) if not isinstance(shape, Spot)],
            screen.least_size,
            self._presentation.theme,
        )

    def _scene_at(self, phase: Phase) -> Scene | None:
        if not self._opened:
            return None
        workspace = self._presentation.workspace
        scene = self._opened if workspace.open_lesson.screen_differs else workspace.scene
        if phase is Phase.DEMONSTRATION:
            return scene.rewound() if is_practice(scene) else scene
        if phase is Phase.QUESTION:
            return scene.rewound()
        ended = scene.played_out()
        return ended.at(ended.last_step)

    def _choose(self, phase: Phase) -> None:
        self._phase = phase
        if entry := self._presentation.workspace.open_lesson.entry:
            self.show_entry(entry)

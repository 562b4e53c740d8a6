"""The laptop's strip while the class has a screen of its own."""

from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame

from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.theme import Role
from puzzles_gui.ui.presenting.options import fill_options
from puzzles_gui.ui.presenting.presenter import Presenter
from puzzles_gui.ui.widgets.controls import Button, FitLabel, MenuButton, Toggle
from puzzles_gui.ui.widgets.layouts import row


class Console(QFrame):
    def __init__(self, presenter: Presenter) -> None:
        super().__init__()
        self._presentation = presentation = presenter.presentation
        self._peek = Toggle("Peek", lambda _: self._refresh())
        self._answer = FitLabel(Font(16), lines=2, name="peek")
        self.setLayout(
            row(
                self._peek,
                (self._answer, 1),
                MenuButton("Options", partial(fill_options, presentation)),
                Button("Swap screens", presenter.swap_screens),
                Button("Leave", presenter.stop),
                margins=(12, 4),
            )
        )
        presentation.changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        presentation, scene = self._presentation, self._presentation.workspace.scene
        self.setVisible(presentation.two_screens)
        self._peek.show_state(presentation.two_screens and self._peek.isChecked())
        if self._peek.isChecked():
            coming = scene.next_question()
            text = f"{scene.solution()} {coming.answer if coming else ''}"
        elif presentation.blank:
            text = "The class's screen is blank. Press B to bring it back."
        else:
            text = "Presenting. Peek shows the answer on this screen only."
        self._answer.show_text(text, presentation.preferences.theme.color(Role.INK))

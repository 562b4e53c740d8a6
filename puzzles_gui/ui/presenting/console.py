"""The laptop's strip while the class has a screen of its own."""

from PySide6.QtWidgets import QFrame

from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.theme import Role
from puzzles_gui.ui.presenting.presenter import Presenter
from puzzles_gui.ui.widgets.controls import Button, FitLabel, MenuButton, Toggle
from puzzles_gui.ui.widgets.layouts import row


class Console(QFrame):
    def __init__(self, presenter: Presenter) -> None:
        super().__init__()
        self._presenter = presenter
        self._peek = Toggle("Peek", lambda _: self._refresh())
        self._answer = FitLabel(Font(16), lines=2, name="peek")
        self.setLayout(
            row(
                self._peek,
                (self._answer, 1),
                MenuButton("Options", presenter.fill_options),
                Button("Swap screens", presenter.swap_screens),
                Button("Leave", presenter.stop),
                margins=(12, 4),
            )
        )
        presenter.changed.connect(self._refresh)

    def _refresh(self) -> None:
        presenter, scene = self._presenter, self._presenter.workspace.scene
        self.setVisible(presenter.two_screens)
        self._peek.show_state(presenter.two_screens and self._peek.isChecked())
        if self._peek.isChecked():
            coming = scene.next_question()
            text = f"{scene.solution()} {coming.answer if coming else ''}"
        elif presenter.blank:
            text = "The class's screen is blank. Press B to bring it back."
        else:
            text = "Presenting. Peek shows the answer on this screen only."
        self._answer.show_text(text, presenter.preferences.theme.color(Role.INK))

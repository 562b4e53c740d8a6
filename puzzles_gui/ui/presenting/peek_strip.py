"""The laptop's strip while the class has a screen of its own, and no lesson is open."""

from functools import partial

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QFrame

from puzzles_gui.activities.activity import HasAnswer
from puzzles_gui.activities.board import AnyBoard
from puzzles_gui.app.presenting.playback import Playback
from puzzles_gui.app.presenting.presentation import Presentation
from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.theme import Role
from puzzles_gui.translation import tr
from puzzles_gui.ui.presenting.options import ShowCommands, fill_options
from puzzles_gui.ui.widgets.controls import Button, FitLabel, MenuButton, Toggle
from puzzles_gui.ui.widgets.layouts import row

BLANK_NOTE = tr("The class's screen is blank. Press B to bring it back.")


def peek_text(board: AnyBoard) -> str:
    activity = board.activity
    return (
        activity.teachers_answer(board.display, board.audience)
        if isinstance(activity, HasAnswer)
        else ""
    )


class PeekStrip(QFrame):
    def __init__(self, presentation: Presentation, playback: Playback, show: ShowCommands) -> None:
        super().__init__()
        self._presentation = presentation
        self._peek = Toggle(tr("Peek"), lambda _: self.refresh())
        self._pen = Toggle(tr("Pen"), lambda _: presentation.toggle_pen())
        self._answer = FitLabel(Font(16), lines=2, name="peek")
        self.setLayout(
            row(
                self._peek,
                (self._answer, 1),
                self._pen,
                Button(tr("Blank"), presentation.toggle_blank),
                MenuButton(tr("Options"), partial(fill_options, presentation, playback)),
                Button(tr("Swap screens"), show.swap_screens),
                Button(tr("Leave"), show.stop),
                margins=(12, 4),
            )
        )

    def refresh(self) -> None:
        presentation = self._presentation
        self._peek.show_state(self._peek.isChecked())
        self._pen.show_state(presentation.pen)
        if self._peek.isChecked():
            text = peek_text(presentation.workspace.board)
        elif presentation.blank:
            text = BLANK_NOTE
        else:
            text = tr("Presenting. Peek shows the answer on this screen only.")
        self._answer.show_text(text, presentation.preferences.theme.color(Role.INK))

    def hideEvent(self, event: QHideEvent) -> None:
        self._peek.setChecked(False)

"""Flicks through the steps that a case leaves out. The board is at its end all the while."""

from PySide6.QtCore import QObject, QTimer, Signal

from puzzles_gui.activities.board import AnyBoard
from puzzles_gui.render.steps import QUICK_MS, sample_steps


class FastForward(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._steps: list[int] = []
        self._timer = QTimer(self, interval=QUICK_MS)
        self._timer.timeout.connect(self._go_on)

    @property
    def running(self) -> bool:
        return bool(self._steps)

    def start(self, steps: range) -> None:
        self._steps = sample_steps(steps)
        self._timer.start()
        self.changed.emit()

    def stop(self) -> None:
        self._steps = []
        self._timer.stop()

    def passing(self, board: AnyBoard) -> AnyBoard:
        return board.at(self._steps[0]).with_display(printed=True) if self._steps else board

    def _go_on(self) -> None:
        del self._steps[:1]
        if not self._steps:
            self.stop()
        self.changed.emit()

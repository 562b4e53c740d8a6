"""A progress bar with Cancel, for work that takes a while."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QElapsedTimer, Qt
from PySide6.QtWidgets import QApplication, QProgressDialog, QWidget

from puzzles_gui.render.steps import Progress
from puzzles_gui.translation import tr

_TICKS = 1000
_PATIENCE_MS = 200


class CancelledError(Exception):
    pass


@contextmanager
def progress_dialog(parent: QWidget, title: str, label: str) -> Iterator[Progress]:
    dialog = QProgressDialog(label, tr("Cancel"), 0, _TICKS + 1, parent)
    dialog.setWindowTitle(title)
    dialog.setWindowModality(Qt.WindowModality.ApplicationModal)
    dialog.setMinimumDuration(_PATIENCE_MS)
    (started := QElapsedTimer()).start()

    def progress(done: float) -> None:
        dialog.setValue(round(done * _TICKS))
        if started.hasExpired(_PATIENCE_MS):
            dialog.show()
            QApplication.processEvents()  # For a click on Cancel, even if the value is the same.
        if dialog.wasCanceled():
            raise CancelledError

    try:
        progress(0)
        yield progress
    finally:
        dialog.reset()
        dialog.deleteLater()

"""A progress bar with Cancel, for work that takes a while."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event

from PySide6.QtCore import QElapsedTimer, QEventLoop, Qt
from PySide6.QtWidgets import QApplication, QProgressDialog, QWidget

from puzzles_gui.app.worker import Steps, Worker
from puzzles_gui.render.steps import Progress
from puzzles_gui.translation import tr

_TICKS = 1000
_PATIENCE_MS = 200


class CancelledError(Exception):
    pass


@contextmanager
def progress_dialog(parent: QWidget, title: str, label: str) -> Iterator[Progress]:
    dialog = _make_dialog(parent, title, label)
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


def wait_for(
    worker: Worker, job: Callable[[Event], Steps], parent: QWidget, title: str, label: str
) -> None:
    """Runs a job behind a progress bar. Raises CancelledError if that is cancelled, or it fails."""
    dialog, loop = _make_dialog(parent, title, label), QEventLoop()
    worker.setParent(dialog)
    worker.progressed.connect(lambda done: dialog.setValue(round(done * _TICKS)))
    for failed in worker.crashed, worker.refused, dialog.canceled:
        failed.connect(lambda *_: loop.exit(1))
    worker.finished.connect(loop.quit)
    dialog.show()
    worker.start(job)
    has_failed = loop.exec()
    worker.stop()
    dialog.hide()
    dialog.deleteLater()
    if has_failed:
        raise CancelledError


def _make_dialog(parent: QWidget, title: str, label: str) -> QProgressDialog:
    dialog = QProgressDialog(label, tr("Cancel"), 0, _TICKS + 1, parent)
    dialog.setWindowTitle(title)
    dialog.setWindowModality(Qt.WindowModality.ApplicationModal)
    dialog.setMinimumDuration(_PATIENCE_MS)
    return dialog

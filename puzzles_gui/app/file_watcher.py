"""Says when a file may have changed, once the writing has settled."""

from os.path import exists
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer, Signal
from PySide6.QtGui import QGuiApplication

from puzzles_gui.files.saving import real_path

_SETTLING_MS = 200


class FileWatcher(QObject):
    stirred = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._path: Path | None = None
        self._watcher: QFileSystemWatcher | None = None
        self._settling = QTimer(self, singleShot=True, interval=_SETTLING_MS)
        self._settling.timeout.connect(self._settled)
        # The system says nothing of an edit that was made from another computer.
        if isinstance(app := QGuiApplication.instance(), QGuiApplication):
            app.focusWindowChanged.connect(self._follow_focus)

    def watch(self, path: Path | None) -> None:
        if path != self._path:
            self._path = path
            self._renew()

    def notify_soon(self) -> None:
        if not self._settling.isActive():  # A busy folder must not put it off for ever.
            self._settling.start()

    def _follow_focus(self) -> None:
        if self._path and QGuiApplication.focusWindow():
            self.notify_soon()

    def _settled(self) -> None:
        self._renew()
        self.stirred.emit()

    def _renew(self) -> None:
        """An editor saves by renaming a new file over the old, which ends the watch on it."""
        if self._watcher and (watched := self._watcher.files() + self._watcher.directories()):
            self._watcher.removePaths(watched)
        if not self._path:
            return
        if not self._watcher:
            self._watcher = QFileSystemWatcher(self)
            self._watcher.fileChanged.connect(lambda: self._settling.start())
            self._watcher.directoryChanged.connect(self.notify_soon)
        file = real_path(self._path)
        # The nearest folder that exists sees a missing file come back.
        folder = next(filter(exists, file.parents), file.parent)
        self._watcher.addPaths([str(file), str(folder)])

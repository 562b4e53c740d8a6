"""Keeps a document in step with its file, when another program changes that."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Protocol

from PySide6.QtCore import QObject, SignalInstance
from PySide6.QtWidgets import QApplication, QWidget

from puzzles_gui.app.file_watcher import FileWatcher
from puzzles_gui.app.presenting.presentation import Presentation
from puzzles_gui.files.stored import StoredFile
from puzzles_gui.formatting import format_message, join_sentences, tr_format
from puzzles_gui.parsing import InputError
from puzzles_gui.translation import tr
from puzzles_gui.ui.widgets.banner import Banner
from puzzles_gui.ui.widgets.dialogs import ask


class _Conflict(Enum):
    RELOAD = auto()
    KEEP = auto()


class Reloadable(Protocol):
    @property
    def changed(self) -> SignalInstance: ...
    @property
    def file(self) -> StoredFile | None: ...
    @property
    def edited(self) -> bool: ...
    @property
    def unsaved(self) -> bool: ...

    def mark_only_copy(self, only_copy: bool) -> None:
        """Say whether the file has stopped holding what was read from it or saved to it."""

    def read_again(self) -> Callable[[], list[str]]:
        """Raises InputError. Otherwise gives what puts it on screen, and returns any warnings."""


class Reloader(QObject):
    def __init__(
        self, window: QWidget, document: Reloadable, presentation: Presentation, banner: Banner
    ) -> None:
        super().__init__(window)
        self._window, self._document = window, document
        self._presentation, self._banner = presentation, banner
        self._reported: tuple[StoredFile, int | None] | None = None
        """The state of the disk that the user already knows about."""
        self._followed = document.file
        self._question_waits = False
        self._watcher = FileWatcher(self)
        self._watcher.stirred.connect(self.check)
        document.changed.connect(self._follow_file)
        presentation.changed.connect(self._follow_presentation)
        self._follow_file()
        if document.edited and document.file:
            self._watcher.notify_soon()  # There is no window yet to ask in.
        else:
            self.check()

    def check(self) -> None:
        if not (file := self._document.file):
            return
        checksum = file.checksum_on_disk()
        if checksum == file.checksum:
            if self._reported:
                self._banner.tell(tr_format("{file} can be read again.", file=file.path.name))
            self._reported = None
            self._document.mark_only_copy(False)
        elif QApplication.activeModalWidget():
            self._watcher.notify_soon()  # The document must not change under an open question.
        elif (file, checksum) != self._reported:
            self._reported = file, checksum
            try:
                self._reload(file)
            except InputError as error:
                self._document.mark_only_copy(True)
                template = tr("{problem} Its last version is still on screen, and is not saved.")
                self._banner.warn(format_message(template, problem=error))

    def _follow_file(self) -> None:
        file, before = self._document.file, self._followed
        self._followed = file
        self._watcher.watch(file.path if file else None)
        if file and file != before and file.checksum_on_disk() != file.checksum:
            self._watcher.notify_soon()  # It has come back from Undo, or from the drafts.
        if not self._document.unsaved:
            self._reported = None

    def _follow_presentation(self) -> None:
        if self._question_waits and not self._presentation.running:
            self._question_waits = False
            self._watcher.notify_soon()

    def _reload(self, file: StoredFile) -> None:
        take = self._document.read_again()  # First, so that a bad file asks nothing.
        if self._document.edited:
            self._document.mark_only_copy(True)
            if self._presentation.running or not self._window.isVisible():
                self._reported, self._question_waits = None, True
                return
            if not self._agrees_to_reload(file):
                return
            take = self._document.read_again()  # It may have changed again during the question.
        self._reported, warnings = None, take()
        news = tr_format("{file} changed on disk, and was reloaded.", file=file.path.name)
        self._banner.tell(join_sentences(news, *warnings), bad=bool(warnings))

    def _agrees_to_reload(self, file: StoredFile) -> bool:
        question = tr_format(
            "{file} has changed on disk, and you have unsaved changes here.", file=file.path.name
        )
        labels = {_Conflict.RELOAD: tr("Reload the file"), _Conflict.KEEP: tr("Keep my changes")}
        return ask(self._window, tr("Changed on disk"), question, labels) is _Conflict.RELOAD

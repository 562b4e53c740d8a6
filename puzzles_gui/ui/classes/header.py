"""Class's part of the window's top row: what is open, how the check is going, and its buttons."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu, QProgressBar, QSizePolicy, QWidget

from puzzles_gui.app.classes.class_jobs import JobStatus
from puzzles_gui.marking.classwork import ClassWork
from puzzles_gui.marking.groups import WAITING
from puzzles_gui.translation import tr
from puzzles_gui.ui.classes.drop_place import about_class
from puzzles_gui.ui.widgets.controls import Button, MenuButton, plain_label, set_style_flag
from puzzles_gui.ui.widgets.groups import Group
from puzzles_gui.ui.widgets.layouts import STRETCH, column, row


class ClassHeader(QWidget):
    def __init__(
        self,
        check_or_stop: Callable[[], None],
        make_lesson: Callable[[], None],
        fill_exports: Callable[[QMenu], None],
        fill_more: Callable[[QMenu], None],
    ) -> None:
        super().__init__()
        self._words, self._label = "", plain_label()
        self._label.setObjectName("progress")
        self._label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._bar = QProgressBar(textVisible=False)
        self._bar.setAccessibleName(tr("Progress"))
        self._check = Button(tr("Check"), check_or_stop)
        self._check.keep_room_for(tr("Check again"))
        self._lesson = Button(tr("Make a lesson"), make_lesson)
        self._export = MenuButton(tr("Export"), fill_exports, arrow=True)
        buttons = [self._check, self._lesson, self._export, MenuButton(tr("More"), fill_more, True)]
        self._buttons = Group(buttons, row(*buttons))
        words = column(STRETCH, self._label, self._bar, STRETCH, gap=2)
        self.setLayout(row((words, 1), self._buttons, gap=10))

    def show_state(self, work: ClassWork | None, status: JobStatus | None) -> None:
        self._words = status.words if status else about_class(work) if work else ""
        self._bar.setVisible(bool(status and status.total))
        if status and status.total:
            self._bar.setRange(0, status.total)
            self._bar.setValue(status.done)
        self._buttons.setVisible(work is not None)
        if work:
            is_running = bool(status and status.can_stop)
            again = tr("Check again") if work.has_verdicts else tr("Check")
            self._check.rename(tr("Stop") if is_running else again)
            self._check.setEnabled(is_running or not status)
            is_waiting = work.groups[-1].heading == WAITING
            set_style_flag(self._check, "primary", is_waiting and not status)
            self._lesson.setEnabled(any(group.can_be_shown for group in work.groups))
            self._export.setEnabled(not is_waiting or (work.has_verdicts and not status))
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        room = self.width() - self._buttons.sizeHint().width() * self._buttons.isVisible() - 16
        elided = self._label.fontMetrics().elidedText(
            self._words, Qt.TextElideMode.ElideRight, room
        )
        self._label.setText(elided)

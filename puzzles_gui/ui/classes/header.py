"""Class's part of the window's top row: what is open, how the check is going, and its buttons."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu, QProgressBar, QSizePolicy, QWidget

from puzzles_gui.app.classes.class_jobs import JobStatus
from puzzles_gui.app.classes.teaching import groups_to_teach
from puzzles_gui.formatting import tr_format
from puzzles_gui.marking.classwork import ClassWork
from puzzles_gui.marking.groups import WAITING
from puzzles_gui.marking.layout import Layout
from puzzles_gui.translation import tr
from puzzles_gui.ui.classes.opening import about_class
from puzzles_gui.ui.widgets.controls import Button, MenuButton, plain_label, set_style_flag
from puzzles_gui.ui.widgets.groups import Group
from puzzles_gui.ui.widgets.layouts import STRETCH, column, row
from puzzles_gui.ui.widgets.menus import add_action

_LEAST_WORDS = 14
"""Buttons move to More before the words get less room than this many letters take."""


class ClassCommands(NamedTuple):
    read_as: Callable[[Layout], None]
    read_for: Callable[[str], None]
    check_or_stop: Callable[[], None]
    update: Callable[[], None]
    make_lesson: Callable[[], None]
    fill_exports: Callable[[QMenu], None]
    fill_more: Callable[[QMenu], None]


class ClassHeader(QWidget):
    def __init__(self, commands: ClassCommands) -> None:
        super().__init__()
        self._commands = commands
        self._work: ClassWork | None = None
        self._words, self._label = "", plain_label()
        self._label.setObjectName("progress")
        self._label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._bar = QProgressBar(textVisible=False)
        self._bar.setAccessibleName(tr("Progress"))
        self._bar.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._layout = MenuButton(tr("Read as"), self._fill_layouts)
        self._check = Button(tr("Check"), commands.check_or_stop)
        self._check.keep_room_for(tr("Check again"))
        self._update = Button(tr("Update…"), commands.update)
        self._lesson = Button(tr("Make a lesson"), commands.make_lesson)
        self._export = MenuButton(tr("Export"), commands.fill_exports, arrow=True)
        more = MenuButton(tr("More"), self._fill_more, arrow=True)
        buttons = [self._layout, self._check, self._update, self._lesson, self._export, more]
        self._buttons = Group(buttons, row(*buttons))
        words = column(STRETCH, self._label, self._bar, STRETCH, gap=2)
        self.setLayout(row((words, 1), self._buttons, gap=10))

    def show_state(self, work: ClassWork | None, status: JobStatus | None) -> None:
        self._work = work
        self._words = status.words if status else about_class(work) if work else ""
        self._bar.setVisible(bool(status and status.total))
        if status and status.total:
            self._bar.setRange(0, status.total)
            self._bar.setValue(status.done)
        self._buttons.setVisible(work is not None)
        if work:
            self._show_buttons(work, status)
        self._fit()

    def minimumSizeHint(self) -> QSize:
        return QSize(1, super().minimumSizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _show_buttons(self, work: ClassWork, status: JobStatus | None) -> None:
        is_running, is_waiting = (
            bool(status and status.can_stop),
            work.groups[-1].heading == WAITING,
        )
        is_finished = work.has_verdicts and not (is_waiting or work.lacks_details)
        again = tr("Check again") if is_finished else tr("Check")
        self._check.rename(tr("Stop") if is_running else again)
        self._check.setEnabled(is_running or bool(work.distinct and not status))
        set_style_flag(self._check, "primary", is_waiting and not status)
        self._layout.setText(tr_format("Read as {layout}", layout=work.roster.layout.label) + " ▾")
        self._layout.setAccessibleDescription(work.roster.layout.label)
        self._layout.setVisible(bool(work.sources))
        self._lesson.setEnabled(bool(groups_to_teach(work)))
        self._lesson.setToolTip(tr("A case for each mistake that two or more students made"))
        self._export.setEnabled(not is_waiting or (work.to_mark < len(work.rows) and not status))
        set_style_flag(self._export, "primary", not (is_waiting or work.to_mark))

    def _fit(self) -> None:
        metrics, gap = self._label.fontMetrics(), self.fontMetrics().height() // 2
        room = self.width() - 16
        if self._work:
            spare = self._lesson, self._update
            fixed = (b for b in self._buttons.buttons if b not in spare and not b.isHidden())
            room -= sum(each.sizeHint().width() + gap for each in fixed)
            for button in spare:
                left = room - button.sizeHint().width() - gap
                button.setVisible(fits := left >= _LEAST_WORDS * metrics.averageCharWidth())
                room = left if fits else room
        self._label.setText(metrics.elidedText(self._words, Qt.TextElideMode.ElideRight, room))

    def _fill_layouts(self, menu: QMenu) -> None:
        for layout in Layout:
            is_on = bool(self._work and self._work.roster.layout is layout)
            add_action(menu, layout.label, partial(self._commands.read_as, layout), is_on)
        if (work := self._work) and len(ids := work.puzzle.problems) > 1:
            menu.addSeparator()
            for id in ids:
                read = partial(self._commands.read_for, id)
                add_action(menu, work.puzzle.problem(id).title, read, id == work.problem_id)

    def _fill_more(self, menu: QMenu) -> None:
        for button in self._update, self._lesson:
            if button.isHidden():
                add_action(menu, button.text(), button.click).setEnabled(button.isEnabled())
        menu.addSeparator()
        self._commands.fill_more(menu)

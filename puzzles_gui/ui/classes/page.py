"""Class as a whole: it joins the open class and its jobs to the widgets and to the puzzles."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QCursor, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QMenu, QWidget

from puzzles_gui.app.classes.class_jobs import ClassJobs
from puzzles_gui.app.classes.open_class import OpenClass
from puzzles_gui.app.classes.teaching import board_of, lesson_of, mystery_of_group
from puzzles_gui.app.classes.visit import Visit
from puzzles_gui.app.presenting.presentation import Presentation
from puzzles_gui.checker.probe import UNCONFINED
from puzzles_gui.checker.results import Result
from puzzles_gui.formatting import filled_in, say
from puzzles_gui.marking.class_folder import ClassFolder
from puzzles_gui.marking.judging import Judged
from puzzles_gui.marking.students import Student
from puzzles_gui.parsing import InputError
from puzzles_gui.translation import tr, tr_as
from puzzles_gui.ui.classes.drop_place import ClassOpeners, DropPlace
from puzzles_gui.ui.classes.exports import ClassExports
from puzzles_gui.ui.classes.header import ClassHeader
from puzzles_gui.ui.classes.overview import Overview
from puzzles_gui.ui.classes.visit_bar import VisitBar
from puzzles_gui.ui.widgets.banner import Banner
from puzzles_gui.ui.widgets.dialogs import ask
from puzzles_gui.ui.widgets.layouts import row
from puzzles_gui.ui.widgets.menus import add_action, add_menu, menu_text

_ARRIVALS_MS = 150
_MARKS_NOT_KEPT = tr(
    "Some marks could not be kept. Unless you have exported them, they will be lost."
)


class _Decision(Enum):
    GO_ON = auto()
    CANCEL = auto()


class ClassPage(QWidget):
    wanted = Signal()
    puzzle_wanted = Signal()
    presenting_wanted = Signal()
    lesson_made = Signal(object)

    def __init__(self, presentation: Presentation, banner: Banner) -> None:
        super().__init__()
        self._workspace = presentation.workspace
        self._banner, preferences = banner, presentation.preferences
        self.open_class = OpenClass(self._workspace.history, self)
        self.jobs, self._visit = ClassJobs(self.open_class), Visit(self._workspace, self)
        self._shown: object = None
        self._returns_after_presenting = False
        self._openers = ClassOpeners(self, self.open, self._open_kept, self._open_example)
        self._drop_place = DropPlace(self._openers)
        self._overview = Overview(self.open_class, preferences, self.presenting_wanted.emit)
        self._exports = ClassExports(self, self.open_class, self.jobs, preferences, banner)
        self.header = ClassHeader(
            self._check_or_stop, self._make_lesson, self._exports.fill, self._fill_more
        )
        self.visit_bar = VisitBar(self._visit, self.wanted.emit)
        self.setLayout(row(self._drop_place, self._overview))
        # Verdicts can arrive faster than a large class is drawn.
        self._arrivals = QTimer(self, singleShot=True, interval=_ARRIVALS_MS)
        self._arrivals.timeout.connect(self._refresh)
        for changed in self.open_class.changed, self.jobs.changed, preferences.changed:
            changed.connect(self._notice_change)
        for problem in self.open_class.not_kept, self.jobs.failed, self._overview.refused:
            problem.connect(banner.warn)
        self.jobs.trust_wanted.connect(self._ask_for_trust)
        self._overview.opened.connect(self._open_student)

    def arrive(self) -> None:
        """With the latest class for the puzzle on show."""
        self._visit.end()
        work, puzzle_id = self.open_class.work, self._workspace.board.puzzle_id
        if not (work and work.puzzle_id == puzzle_id) and self.may_leave():
            self.open_class.close()
            self.jobs.open_latest(puzzle_id)
        self._refresh()

    def open(self, paths: Sequence[Path]) -> None:
        if self.may_leave():
            self.jobs.open_download([p.absolute() for p in paths], self._workspace.board.puzzle_id)

    def may_leave(self) -> bool:
        """False if marks would be lost, and the teacher would rather stay."""
        self._overview.commit()
        return not self.open_class.has_unwritten_marks or self._agrees(_MARKS_NOT_KEPT, tr("Go on"))

    def stage_group(self) -> None:
        """Puts the chosen group's code on its tab, to be presented."""
        work, group = self.open_class.work, self._overview.group_on_show
        if work and group and group.can_be_shown:
            label = say("The shortest code of the group: {title}", title=group.heading.title)
            self._visit.begin(mystery_of_group(work, group), label, runs=True)
            self._returns_after_presenting = True

    def after_presenting(self) -> None:
        if self._returns_after_presenting and self._visit.label:
            self.wanted.emit()
        self._returns_after_presenting = False

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refresh()

    def _notice_change(self) -> None:
        status = self.jobs.status
        if not (status and 0 < status.done < status.total):
            self._refresh()
        elif not self._arrivals.isActive():
            self._arrivals.start()

    def _refresh(self) -> None:
        work = self.open_class.work
        if not self.isVisible():
            return
        if self._shown != self.open_class.folder:
            self._shown = self.open_class.folder
            self._overview.start_afresh()
        self._overview.setVisible(work is not None)
        self._drop_place.setVisible(not (work or self.jobs.status))
        self.header.show_state(work, self.jobs.status)
        if work:
            self._workspace.select(work.puzzle_id)
            self._overview.show_class(work)
        else:
            self._drop_place.refresh()

    def _check_or_stop(self) -> None:
        self._banner.hide()
        (self.jobs.stop if self.jobs.status else self.jobs.check)()

    def _ask_for_trust(self) -> None:
        if self._agrees(UNCONFINED, tr("Run them anyway")):
            self.jobs.check(trusted=True)

    def _agrees(self, question: str, go_on: str) -> bool:
        labels = {_Decision.GO_ON: go_on, _Decision.CANCEL: tr("Cancel")}
        return ask(self, tr("Class"), question, labels) is _Decision.GO_ON

    def _open_example(self) -> None:
        if self.may_leave():
            self.jobs.open_example(self._workspace.board.puzzle_id)

    def _open_kept(self, folder: ClassFolder) -> None:
        if self.may_leave():
            self.jobs.open_kept(folder)

    def _fill_more(self, menu: QMenu) -> None:
        for text, command in self._openers.commands.items():
            add_action(menu, text, command)
        self._openers.fill_kept(add_menu(menu, tr("Earlier classes")))
        menu.addSeparator()
        add_action(menu, tr("Remove this class…"), self._remove)

    def _remove(self) -> None:
        question = tr(
            "Remove this class's marks, comments and copy of the code? Its download stays."
        )
        if (folder := self.open_class.folder) and self._agrees(
            question, tr_as("a class", "Remove it")
        ):
            self.jobs.stop()
            self.open_class.close()
            try:
                folder.remove()
            except InputError as error:
                self._banner.warn(str(error))
            self._refresh()

    def _make_lesson(self) -> None:
        if work := self.open_class.work:
            self.lesson_made.emit(lesson_of(work))

    def _open_student(self, place: int) -> None:
        assert self.open_class.work
        row = self.open_class.work.rows[place]
        verdicts = [each for each in row.verdicts if each.work.solution]
        if len(verdicts) == 1:
            self._open_work(row.student, verdicts[0])
        elif verdicts:
            menu = QMenu(self)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            for each in verdicts:
                add_action(
                    menu, menu_text(each.work.file), partial(self._open_work, row.student, each)
                )
            menu.popup(QCursor.pos())

    def _open_work(self, student: Student, verdict: Judged) -> None:
        assert self.open_class.work
        label = filled_in("{name}: {file}", name=student.label, file=verdict.work.file)
        was_run = verdict.report.result is not Result.NOT_CHECKED
        self.puzzle_wanted.emit()
        self._visit.begin(board_of(self.open_class.work, student, verdict), label, was_run)

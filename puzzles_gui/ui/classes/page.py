"""Class as a whole: it joins the open class and its jobs to the widgets and to the puzzles."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QMenu, QWidget

from puzzles_gui.app.classes.class_jobs import ClassJobs
from puzzles_gui.app.classes.open_class import OpenClass, classes_folder
from puzzles_gui.app.classes.teaching import board_to_show, board_to_step_through, make_lesson
from puzzles_gui.app.classes.visit import Visit
from puzzles_gui.app.presenting.presentation import Presentation
from puzzles_gui.checker.probe import UNCONFINED
from puzzles_gui.formatting import format_message
from puzzles_gui.marking.assessment import Assessment
from puzzles_gui.marking.storage.class_folder import saved_classes
from puzzles_gui.parsing import InputError
from puzzles_gui.translation import tr, tr_as
from puzzles_gui.ui.classes.exports import ClassExports
from puzzles_gui.ui.classes.header import ClassCommands, ClassHeader
from puzzles_gui.ui.classes.homework import set_homework
from puzzles_gui.ui.classes.opening import ClassOpener
from puzzles_gui.ui.classes.overview import Overview
from puzzles_gui.ui.widgets.banner import Banner
from puzzles_gui.ui.widgets.controls import Button, Card, MenuButton, set_style_flag
from puzzles_gui.ui.widgets.dialogs import confirm
from puzzles_gui.ui.widgets.groups import Group
from puzzles_gui.ui.widgets.layouts import STRETCH, column, row
from puzzles_gui.ui.widgets.menus import add_action, add_menu
from puzzles_gui.ui.widgets.parts import wrapped_label

_ABOUT = tr(
    "A folder or a zip from Moodle, Canvas, Blackboard, Brightspace, Teams or GitHub Classroom, "
    "with solutions in Python, Java, C++ or C.\nNothing runs until you press Check."
)
_ARRIVALS_MS = 150
_MARKS_NOT_KEPT = tr(
    "Some marks could not be saved. Unless you have exported them, they will be lost."
)
_NOT_SHOWN = {
    None: tr("This code can be shown once its check has finished."),
    False: tr("This code cannot be shown, because making it anonymous changes what it does."),
}


class DropPlace(Card):
    def __init__(self, opener: ClassOpener, set_homework: Callable[[], None]) -> None:
        buttons = [Button(text, command) for text, command in opener.commands.items()]
        set_style_flag(buttons[0], "primary", True)
        self._saved = MenuButton(tr("Earlier classes"), opener.fill_saved, arrow=True)
        buttons.append(self._saved)
        words = (
            wrapped_label(tr("Drop your class's submissions here"), "page_title"),
            wrapped_label(_ABOUT),
        )
        for label in words:
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        ways = row(STRETCH, Group(buttons, row(*buttons, gap=8)), STRETCH)
        homework = row(STRETCH, Button(tr("Set homework…"), set_homework), STRETCH)
        super().__init__(column(STRETCH, *words, ways, homework, STRETCH, gap=18, margins=(40, 12)))

    def refresh(self) -> None:
        self._saved.setVisible(any(saved_classes(classes_folder())))


class VisitBar(QFrame):
    def __init__(self, visit: Visit, back: Callable[[], None]) -> None:
        super().__init__()
        self._visit, self._label = visit, wrapped_label(name="visit")
        self.setLayout(
            row(Button(tr("Back to the class"), back), (self._label, 1), gap=12, margins=(8, 3))
        )
        visit.changed.connect(self.refresh)

    def refresh(self) -> None:
        self._label.setText(self._visit.label[:120])
        self.setVisible(bool(self._visit.label))


class ClassPage(QWidget):
    wanted = Signal()
    puzzle_wanted = Signal()
    presenting_wanted = Signal()
    lesson_made = Signal(object)

    def __init__(self, presentation: Presentation, banner: Banner) -> None:
        super().__init__()
        self._presentation, self._workspace = presentation, presentation.workspace
        self._banner, preferences = banner, presentation.preferences
        self.open_class = OpenClass(self._workspace.history, self)
        self.jobs, self._visit = ClassJobs(self.open_class), Visit(self._workspace, self)
        self._shown: object = None
        self._visited: Assessment | None = None
        self._was_presenting = self._shared_the_screen = self._returns = False
        self.opener = opener = ClassOpener(
            self,
            self.open_class,
            self.jobs,
            lambda: self._workspace.session.code.problem_id,
            self.may_leave,
        )
        self._set_homework = partial(set_homework, self, preferences, banner)
        self._drop_place = DropPlace(opener, self._set_homework)
        self._overview = Overview(self.open_class, preferences)
        exports = ClassExports(self, self.open_class, self.jobs, preferences, banner)
        self.header = ClassHeader(
            ClassCommands(
                opener.read_as,
                opener.read_for,
                self._check_or_stop,
                opener.choose_update,
                self._make_lesson,
                exports.fill,
                self._fill_more,
            )
        )
        self.visit_bar = VisitBar(self._visit, self.wanted.emit)
        self.setLayout(row(self._drop_place, self._overview))
        # Verdicts can arrive faster than a large class is drawn.
        self._arrivals = QTimer(self, singleShot=True, interval=_ARRIVALS_MS)
        self._arrivals.timeout.connect(self._refresh)
        for changed in self.open_class.changed, self.jobs.changed, preferences.changed:
            changed.connect(self._notice_change)
        for problem in self.open_class.warned, self.jobs.failed, self._overview.refused:
            problem.connect(banner.warn)
        presentation.changed.connect(self._follow_presentation)
        opener.updated.connect(self._overview.show_first_change)
        self.jobs.trust_wanted.connect(self._ask_for_trust)
        self._overview.card.stepping_wanted.connect(self._step_through)
        self._overview.card.showing_wanted.connect(self.presenting_wanted)

    def arrive(self) -> None:
        """With the latest class for the puzzle on show."""
        self._visit.end()
        work, puzzle_id = self.open_class.work, self._workspace.board.puzzle_id
        if not (work and work.puzzle.id == puzzle_id) and self.may_leave():
            self.close_class()
            self.opener.open_latest()
        self._refresh()

    def hide_names(self) -> None:
        self._overview.hide_names()

    def may_leave(self) -> bool:
        """False if marks would be lost, and the teacher would rather stay."""
        self._overview.commit()
        return not self.open_class.is_unsaved or self._agrees(_MARKS_NOT_KEPT, tr("Go on"))

    def close_class(self) -> None:
        """Another window can then open it."""
        self.jobs.stop()
        self.open_class.close()

    def prepare_to_present(self, is_on_show: bool) -> bool:
        """Puts the chosen code on its tab, if Class is on show. False if it must not be shown."""
        work, chosen = self.open_class.work, self._overview.card.assessment
        if not is_on_show:
            chosen = self._visited if self._visit.label else None
        if not (work and chosen and chosen.was_run and chosen.work.solution):
            return True
        if not (is_safe := work.assessments.get(chosen.work.solution, chosen).can_be_shown):
            self._banner.warn(_NOT_SHOWN[is_safe])
        elif is_on_show:
            self._overview.commit()
            self._visit.begin(
                board_to_show(work, chosen), tr("A student's code, with no name"), runs=True
            )
            self._visited, self._returns = None, True
        return bool(is_safe)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refresh()

    def _follow_presentation(self) -> None:
        """With one screen, the class still sees the window when the show ends."""
        was_presenting, self._was_presenting = self._was_presenting, self._presentation.running
        if self._presentation.running:
            self._shared_the_screen = not self._presentation.two_screens
        elif was_presenting:
            returns, self._returns = self._returns, False
            if self._visit.label and self._shared_the_screen:
                self._overview.hide_names()
                self._banner.hide()
            if self._visit.label and (returns or self._shared_the_screen):
                self.wanted.emit()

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
            self._workspace.select(work.puzzle.id)
            self._overview.show_class(work)
        elif not self.jobs.status:
            self._overview.hide_names(False)  # There are none, and the next class is a new one.
            self._drop_place.refresh()

    def _check_or_stop(self) -> None:
        self._banner.hide()
        (self.jobs.stop if self.jobs.status else self.jobs.check)()

    def _ask_for_trust(self) -> None:
        if self._agrees(UNCONFINED, tr("Run them anyway")):
            self.jobs.check(trusted=True)

    def _agrees(self, question: str, go_on: str) -> bool:
        return confirm(self, tr("Class"), question, go_on)

    def _fill_more(self, menu: QMenu) -> None:
        add_action(
            menu,
            tr("Change full marks"),
            lambda: self._overview.card.marks.start_typing(full_marks=True),
        )
        menu.addSeparator()
        for text, command in self.opener.commands.items():
            add_action(menu, text, command)
        self.opener.fill_saved(add_menu(menu, tr("Earlier classes")))
        add_action(menu, tr("Set homework…"), self._set_homework)
        menu.addSeparator()
        add_action(menu, tr("Close this class"), self._close_if_saved)
        add_action(menu, tr("Remove this class…"), self._remove)

    def _close_if_saved(self) -> None:
        if self.may_leave():
            self.close_class()

    def _remove(self) -> None:
        question = tr(
            "Remove this class's marks, comments and copy of the code? Its download stays."
        )
        if (folder := self.open_class.folder) and self._agrees(
            question, tr_as("a class", "Remove it")
        ):
            self.close_class()
            try:
                folder.remove()
            except InputError as error:
                self._banner.warn(str(error))
            self._refresh()

    def _make_lesson(self) -> None:
        if work := self.open_class.work:
            self.lesson_made.emit(make_lesson(work))

    def _step_through(self) -> None:
        work, row, chosen = (
            self.open_class.work,
            self._overview.card.row,
            self._overview.card.assessment,
        )
        if work and row and chosen:
            label = format_message("{name}: {file}", name=row.student.label, file=chosen.work.file)
            self.puzzle_wanted.emit()
            self._visit.begin(board_to_step_through(work, chosen), label, chosen.was_run)
            self._visited = chosen

"""An open class: its groups beside the chosen one, or else all its students."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from puzzles_gui.app.classes.open_class import OpenClass
from puzzles_gui.app.preferences import Preferences
from puzzles_gui.checker.results import Result
from puzzles_gui.formatting import say, say_count
from puzzles_gui.marking.classwork import ClassWork, MistakeGroup
from puzzles_gui.translation import plural, tr
from puzzles_gui.ui.classes.group_card import GroupCard
from puzzles_gui.ui.classes.group_list import GroupList
from puzzles_gui.ui.classes.student_model import Column, StudentModel
from puzzles_gui.ui.classes.student_table import StudentTable
from puzzles_gui.ui.widgets.controls import Button, Card, plain_label
from puzzles_gui.ui.widgets.dialogs import show_lines
from puzzles_gui.ui.widgets.fields.line_edit import LineEdit
from puzzles_gui.ui.widgets.layouts import STRETCH, column, row
from puzzles_gui.ui.widgets.parts import Picker

_SHARES = dict(zip(Column, (19, 14, 14, 17, 12, 7, 17, 7), strict=True))
_OTHER_FILES = plural("{count} other file was not checked", "{count} other files were not checked")


class Overview(QWidget):
    opened = Signal(int)
    """Carries a student's place in the class."""
    refused = Signal(str)

    def __init__(
        self, open_class: OpenClass, preferences: Preferences, show: Callable[[], object]
    ) -> None:
        super().__init__()
        self._class, self._preferences = open_class, preferences
        self._chosen, self._wants_students = "", False
        self._students = StudentModel(open_class)
        self._students.refused.connect(self.refused)
        self._views = Picker({False: tr("Mistakes"), True: tr("Students")}, self._pick_view)
        self._views.setObjectName("views")
        self._tally = plain_label()
        self._tally.setObjectName("tally")
        self._tally.setWordWrap(True)
        self._filter = LineEdit(placeholderText=tr("Filter"), clearButtonEnabled=True)
        self._filter.setAccessibleName(tr("Filter"))
        self._groups, self._table = (
            GroupList(),
            StudentTable(tr("All students"), self._students, _SHARES),
        )
        self._others = Button("", self._list_other_files)
        self._others.setObjectName("link")
        self._card = GroupCard(open_class, self._students, preferences, show)
        head = row(self._views, (self._filter, 1), STRETCH, self._tally, gap=8)
        lists = (self._groups, 1), (self._table, 1)
        left = Card(column(head, *lists, self._others, gap=8, margins=(10, 10)))
        for card in left, self._card:
            card.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setLayout(row((left, 36), (self._card, 64), gap=8))
        self._filter.textChanged.connect(self._table.filter)
        self._groups.chosen.connect(self._choose)
        self._card.typing_began.connect(self._hold)
        for table in self._table, self._card.table:
            table.opened.connect(self.opened)

    @property
    def group_on_show(self) -> MistakeGroup | None:
        work = self._class.work
        if not work or self._wants_students or not work.has_verdicts:
            return None
        return next((g for g in work.groups if g.heading.key == self._chosen), work.groups[0])

    def commit(self) -> bool:
        """Takes in whatever is half typed. A table's cell does so when it loses the keyboard."""
        if self.isAncestorOf(self.window().focusWidget()):
            self.window().setFocus()
        return self._card.commit()

    def start_afresh(self) -> None:
        self._chosen, self._wants_students = "", False
        self._filter.clear()

    def show_class(self, work: ClassWork) -> None:
        group, theme = self.group_on_show, self._preferences.theme
        self._students.show_rows(work.rows, theme)
        self._views.setVisible(work.has_verdicts)
        self._views.show_choice(not group, (False, True))
        for part in self._filter, self._table:
            part.setVisible(not group)
        for other in self._groups, self._card:
            other.setVisible(bool(group))
        passed = sum(row.heading.result is Result.PASSED for row in work.rows)
        tally = say("{passed} of {total} passed", passed=passed, total=len(work.rows))
        self._tally.setText(tally if work.has_verdicts else "")
        self._others.rename(say_count(*_OTHER_FILES, len(work.hand_ins.unchecked)))
        self._others.setVisible(bool(work.hand_ins.unchecked))
        if group:
            self._groups.show_groups(work.groups, group, work.book, theme)
            self._card.show_group(work, group)

    def _pick_view(self, students: bool) -> None:
        self._wants_students = students
        self._show_again()

    def _hold(self, key: str) -> None:
        self._chosen = key

    def _choose(self, key: str) -> None:
        self._card.commit()
        self._hold(key)
        self._show_again()

    def _show_again(self) -> None:
        if self._class.work:
            self.show_class(self._class.work)

    def _list_other_files(self) -> None:
        if work := self._class.work:
            about = tr("None of these holds the solution that counts.")
            show_lines(self, tr("Other files"), about, work.hand_ins.unchecked)

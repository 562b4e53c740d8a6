"""A table of all the students, which sorts and filters."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSortFilterProxyModel, Qt, Signal
from PySide6.QtGui import QKeyEvent

from puzzles_gui.translation import tr
from puzzles_gui.ui.classes.student_model import Column, StudentModel
from puzzles_gui.ui.widgets.controls import PRESSING_KEYS
from puzzles_gui.ui.widgets.style import is_compact
from puzzles_gui.ui.widgets.tables import Table

_Index = QModelIndex | QPersistentModelIndex


class StudentTable(Table):
    chosen = Signal(str)
    """Carries the student's key."""
    marking_wanted = Signal()

    def __init__(self, students: StudentModel) -> None:
        super().__init__(tr("All students"))
        self._students, self._is_following = students, False
        self._sorted = QSortFilterProxyModel(
            self, filterKeyColumn=-1, sortRole=Qt.ItemDataRole.UserRole
        )
        self._sorted.setSourceModel(students)
        self._sorted.setFilterCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.setModel(self._sorted)
        self.setSortingEnabled(True)
        self.sortByColumn(Column.STUDENT, Qt.SortOrder.AscendingOrder)
        self.clicked.connect(self._click)

    def student_keys(self) -> list[str]:
        """In the order on screen."""
        return [self._key(self._sorted.index(row, 0)) for row in range(self._sorted.rowCount())]

    def show_choice(self, key: str, has_verdicts: bool) -> None:
        second = Column.VERDICT if has_verdicts else Column.FILE
        shares = {Column.STUDENT: 33, second: 30, Column.MARK: 14}
        self.share_width(shares if is_compact(self) else shares | {Column.NOTE: 23})
        keys, now = self.student_keys(), self.currentIndex()
        if key in keys and now.row() != keys.index(key):
            self._is_following = True
            self.setCurrentIndex(self._sorted.index(keys.index(key), max(now.column(), 0)))
            self._is_following = False

    def filter(self, text: str) -> None:
        self._sorted.setFilterFixedString(text.strip())

    def currentChanged(self, current: _Index, previous: _Index) -> None:
        super().currentChanged(current, previous)
        if current.isValid() and not self._is_following and self.hasFocus():
            self.chosen.emit(self._key(current))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index = self.currentIndex()
        if event.key() in PRESSING_KEYS and index.isValid() and not self.is_typing:
            self.marking_wanted.emit()
        elif event.key() == Qt.Key.Key_Delete and index.column() == Column.MARK:
            self._sorted.setData(index, "")
        else:
            super().keyPressEvent(event)

    def _key(self, index: _Index) -> str:
        return self._students.rows[self._sorted.mapToSource(index).row()].student.key

    def _click(self, index: QModelIndex) -> None:
        self.chosen.emit(self._key(index))
        if index.column() == Column.MARK and not self.is_typing:
            self.edit(self.currentIndex())

"""A table of all the students, or of one group's, that sorts and filters."""

from collections.abc import Mapping

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSortFilterProxyModel, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QSizePolicy, QTableView

from puzzles_gui.ui.classes.student_model import Column, StudentModel
from puzzles_gui.ui.widgets.controls import PRESSING_KEYS

_Index = QModelIndex | QPersistentModelIndex
_TYPED = Column.MARK, Column.COMMENT


class _Members(QSortFilterProxyModel):
    def __init__(self, students: StudentModel, parent: QTableView) -> None:
        super().__init__(parent, filterKeyColumn=-1, sortRole=Qt.ItemDataRole.UserRole)
        self.students, self.group = students, ""
        self.setSourceModel(students)
        self.setFilterCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)

    def filterAcceptsRow(self, row: int, parent: _Index) -> bool:
        is_member = self.group in ("", self.students.rows[row].heading.key)
        return is_member and super().filterAcceptsRow(row, parent)


class StudentTable(QTableView):
    opened = Signal(int)
    """Carries the student's place in the class."""

    def __init__(self, name: str, students: StudentModel, shares: Mapping[Column, int]) -> None:
        """`shares` are the columns to show, with their parts of the width."""
        super().__init__(showGrid=False, wordWrap=False)
        self.setTabKeyNavigation(False)
        self._members, self._shares = _Members(students, self), shares
        self.setAccessibleName(name)
        self.setModel(self._members)
        self.setSortingEnabled(True)
        self.sortByColumn(Column.STUDENT, Qt.SortOrder.AscendingOrder)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.verticalHeader().hide()
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.horizontalHeader().setDefaultAlignment(
            Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
        )
        self.horizontalHeader().setHighlightSections(False)
        students.modelReset.connect(self._fit)
        self.clicked.connect(self._click)

    def keep_to(self, group: str) -> None:
        if group != self._members.group:
            self._members.group = group
            self._members.invalidate()

    def filter(self, text: str) -> None:
        self._members.setFilterFixedString(text.strip())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index = self.currentIndex()
        if event.key() in PRESSING_KEYS and index.isValid() and not self._is_typing:
            (self.edit if index.column() in _TYPED else self._open)(index)
        elif event.key() == Qt.Key.Key_Delete and index.column() in _TYPED:
            self._members.setData(index, "")
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    @property
    def _is_typing(self) -> bool:
        return self.state() is QTableView.State.EditingState

    def _fit(self) -> None:
        self.verticalHeader().setDefaultSectionSize(round(1.8 * self.fontMetrics().height()))
        width = self.viewport().width() / sum(self._shares.values())
        for column in Column:
            self.setColumnHidden(column, column not in self._shares)
            self.setColumnWidth(column, int(width * self._shares.get(column, 0)))

    def _click(self, index: QModelIndex) -> None:
        if index.column() == Column.OPEN:
            self._open(index)
        elif index.column() in _TYPED and not self._is_typing:
            self.edit(index)

    def _open(self, index: QModelIndex) -> None:
        self.opened.emit(self._members.mapToSource(index).row())

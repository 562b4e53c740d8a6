"""A table of all the students, which sorts and filters."""

from collections.abc import Mapping, Sequence
from enum import IntEnum, auto

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QPersistentModelIndex,
    QSortFilterProxyModel,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QKeyEvent

from puzzles_gui.app.classes.open_class import OpenClass
from puzzles_gui.drawing.theme import Role, Theme
from puzzles_gui.marking.marks import Row
from puzzles_gui.marking.names import sort_key
from puzzles_gui.parsing import InputError
from puzzles_gui.translation import tr
from puzzles_gui.ui.classes.row_notes import sign_of
from puzzles_gui.ui.widgets.controls import PRESSING_KEYS
from puzzles_gui.ui.widgets.parts import Table
from puzzles_gui.ui.widgets.style import is_compact

_Data = Qt.ItemDataRole
_TOP = QModelIndex()
_Index = QModelIndex | QPersistentModelIndex


class Column(IntEnum):
    STUDENT = 0
    FILE = auto()
    VERDICT = auto()
    NOTE = auto()
    MARK = auto()
    COMMENT = auto()


_HEADINGS = tr("Student"), tr("File"), tr("Verdict"), tr("Note"), tr("Mark"), tr("Comment")


def _texts(row: Row, notes: Sequence[str]) -> tuple[str, ...]:
    files = "; ".join(work.file for work in row.student.work)
    return row.student.label, files, row.heading.title, ", ".join(notes), row.mark, row.comment


class StudentModel(QAbstractTableModel):
    refused = Signal(str)

    def __init__(self, open_class: OpenClass) -> None:
        super().__init__(open_class)
        self._class, self._theme = open_class, Theme.LIGHT
        self.rows: Sequence[Row] = ()
        self._texts: list[tuple[str, ...]] = []

    def show_rows(
        self, rows: Sequence[Row], notes: Mapping[str, Sequence[str]], theme: Theme
    ) -> None:
        """Only rows that differ are told of, so a cell that is being typed in is left alone."""
        texts, self._theme = [_texts(row, notes[row.student.key]) for row in rows], theme
        if [row.student for row in rows] != [row.student for row in self.rows]:
            self.beginResetModel()
            self.rows, self._texts = rows, texts
            self.endResetModel()
            return
        was, self.rows, self._texts = self._texts, rows, texts
        for place, (before, now) in enumerate(zip(was, texts, strict=True)):
            if before != now:
                self.dataChanged.emit(self.index(place, 0), self.index(place, max(Column)))

    def rowCount(self, parent: _Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: _Index = _TOP) -> int:
        return 0 if parent.isValid() else len(Column)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> str | None:
        is_heading = orientation is Qt.Orientation.Horizontal and role == _Data.DisplayRole
        return _HEADINGS[section] if is_heading else None

    def flags(self, index: _Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        return flags | Qt.ItemFlag.ItemIsEditable if index.column() == Column.MARK else flags

    def data(self, index: _Index, role: int = _Data.DisplayRole) -> object:
        row, column = self.rows[index.row()], Column(index.column())
        text = self._texts[index.row()][column]
        match role:
            case _Data.DisplayRole | _Data.EditRole:
                return text
            case _Data.UserRole if column is Column.MARK:
                return -1.0 if row.share is None else float(row.share)
            case _Data.UserRole:
                return sort_key(text)
            case _Data.ForegroundRole:
                inks = {
                    Column.FILE: Role.MUTED,
                    Column.VERDICT: sign_of(row.heading)[1],
                    Column.NOTE: Role.GUESS,
                }
                return QColor(self._theme.color(inks.get(column, Role.INK)))
        return None

    def setData(self, index: _Index, value: object, role: int = _Data.EditRole) -> bool:
        try:
            if value != self.data(index):
                self._class.set_mark([self.rows[index.row()].student.key], str(value))
        except InputError as error:
            self.refused.emit(str(error))
            return False
        return True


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

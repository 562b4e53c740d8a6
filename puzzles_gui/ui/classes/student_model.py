"""The students as a table's rows. A mark or a comment that is typed in goes to the open class."""

from collections.abc import Sequence
from enum import IntEnum, auto

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QColor, QFont

from puzzles_gui.activities.your_code.verdicts import TITLES
from puzzles_gui.app.classes.open_class import OpenClass
from puzzles_gui.checker.results import Result
from puzzles_gui.drawing.theme import Role, Theme
from puzzles_gui.formatting import say
from puzzles_gui.marking.marks import Marked, fingerprint, mark_text
from puzzles_gui.marking.students import sort_key
from puzzles_gui.parsing import InputError
from puzzles_gui.translation import tr

_Index = QModelIndex | QPersistentModelIndex
_Data = Qt.ItemDataRole
_TOP = QModelIndex()


class Column(IntEnum):
    STUDENT = 0
    FILE = auto()
    VERDICT = auto()
    MISTAKE = auto()
    NOTE = auto()
    MARK = auto()
    COMMENT = auto()
    OPEN = auto()


_HEADINGS = (
    tr("Student"),
    tr("File"),
    tr("Verdict"),
    tr("Mistake"),
    tr("Note"),
    tr("Mark"),
    tr("Comment"),
    "",
)


def _texts(row: Marked) -> tuple[str, ...]:
    student, verdicts = row.student, row.verdicts
    results = ("" if each.is_waiting else TITLES[each.report.result] for each in verdicts)
    has_failed = row.heading.result in (Result.WRONG_ANSWER, Result.ERROR)
    notes = (
        tr("Late") if student.late else "",
        say("Latest of {count}", count=student.attempts) if student.attempts > 1 else "",
        tr("Changed since marked") if row.changed_since else "",
    )
    return (
        student.label,
        "; ".join(work.file for work in student.work),
        "; ".join(filter(None, results)),
        row.heading.title if has_failed else "",
        ", ".join(filter(None, notes)),
        mark_text(row.mark),
        row.comment,
        tr("Open") if any(work.solution for work in student.work) else "",
    )


class StudentModel(QAbstractTableModel):
    refused = Signal(str)

    def __init__(self, open_class: OpenClass) -> None:
        super().__init__(open_class)
        self._class, self._theme = open_class, Theme.LIGHT
        self.rows: Sequence[Marked] = ()
        self._texts: list[tuple[str, ...]] = []

    def show_rows(self, rows: Sequence[Marked], theme: Theme) -> None:
        """Only rows that differ are told of, so a cell that is being typed in is left alone."""
        old, texts, self._theme = self.rows, [*map(_texts, rows)], theme
        if [row.student.key for row in rows] != [row.student.key for row in old]:
            self.beginResetModel()
            self.rows, self._texts = rows, texts
            self.endResetModel()
            return
        was, self.rows, self._texts = self._texts, rows, texts
        for place, (before, now) in enumerate(zip(old, rows, strict=True)):
            if (was[place], before.heading, before.own) != (texts[place], now.heading, now.own):
                self.dataChanged.emit(self.index(place, 0), self.index(place, Column.OPEN))

    def rowCount(self, parent: _Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: _Index = _TOP) -> int:
        return 0 if parent.isValid() else len(Column)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> str | None:
        is_heading = orientation is Qt.Orientation.Horizontal and role == _Data.DisplayRole
        return _HEADINGS[section] if is_heading else None

    def flags(self, index: _Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        is_typed = index.column() in (Column.MARK, Column.COMMENT)
        return flags | Qt.ItemFlag.ItemIsEditable if is_typed else flags

    def data(self, index: _Index, role: int = _Data.DisplayRole) -> object:
        row, column = self.rows[index.row()], Column(index.column())
        text = self._texts[index.row()][column]
        match role:
            case _Data.DisplayRole | _Data.EditRole:
                return text
            case _Data.UserRole if column is Column.MARK:
                return -1.0 if row.mark is None else float(row.mark)
            case _Data.UserRole:
                return sort_key(text)
            case _Data.ForegroundRole:
                return QColor(self._theme.color(_ink(row, column)))
            case _Data.FontRole if _stands_out(row, column):
                (font := QFont()).setBold(True)
                return font
        return None

    def setData(self, index: _Index, value: object, role: int = _Data.EditRole) -> bool:
        student = self.rows[index.row()].student
        give = self._class.set_mark if index.column() == Column.MARK else self._class.set_comment
        try:
            if value != self.data(index):
                give(student.key, str(value), fingerprint(student))
        except InputError as error:
            self.refused.emit(str(error))
            return False
        return True


def _ink(row: Marked, column: Column) -> Role:
    if column is Column.VERDICT and row.heading.result not in (None, Result.NOT_CHECKED):
        return Role.GOOD if row.heading.result is Result.PASSED else Role.BAD
    if column is Column.COMMENT and not row.own.comment:
        return Role.MUTED
    inks = {Column.FILE: Role.MUTED, Column.NOTE: Role.GUESS, Column.OPEN: Role.ACCENT}
    return inks.get(column, Role.INK)


def _stands_out(row: Marked, column: Column) -> bool:
    return column is Column.OPEN or (column is Column.MARK and row.own.mark is not None)

"""Each row of a gradebook with its student, its mark now and its mark afterwards."""

from collections import Counter
from collections.abc import Sequence
from enum import IntEnum, auto
from functools import partial

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QMenu, QStyledItemDelegate, QStyleOptionViewItem

from puzzles_gui.drawing.theme import Role, Theme
from puzzles_gui.formatting import format_message
from puzzles_gui.marking.gradebook.filling import Outcome, RowPlan
from puzzles_gui.marking.marks import Row
from puzzles_gui.translation import tr, tr_as
from puzzles_gui.ui.widgets.controls import PRESSING_KEYS
from puzzles_gui.ui.widgets.menus import add_action, menu_text
from puzzles_gui.ui.widgets.parts import Table

_NOTES = {
    Outcome.NO_STUDENT: tr("No match"),
    Outcome.NO_ROW: tr("Has no row"),
    Outcome.TO_MARK: tr("Still to mark"),
    Outcome.LEFT: tr("Left as it is"),
    Outcome.DIFFERS: tr("Yours is {mark}"),
    Outcome.REPLACED: tr("Replaced"),
}
_HEADINGS = (
    tr("Row"),
    tr("Student"),
    tr("Now"),
    tr_as("a value after a change", "After"),
    tr("Note"),
)


class _Column(IntEnum):
    ROW = 0
    STUDENT = auto()
    NOW = auto()
    AFTER = auto()
    NOTE = auto()


class _Filled(QStyledItemDelegate):
    """A style sheet for items makes Qt ignore their own backgrounds."""

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        painter.fillRect(option.rect, index.data(Qt.ItemDataRole.BackgroundRole))
        super().paint(painter, option, index)


class GradebookTable(Table):
    paired = Signal(int, int)
    """Carries a row's index in the gradebook, and its student's in the class, or -1 for nobody."""

    def __init__(self, rows: Sequence[Row], theme: Theme) -> None:
        super().__init__(tr("Rows of the gradebook"))
        self._rows, self._theme = rows, theme
        self._entries: Sequence[RowPlan] = ()
        self._ranks: dict[object, int] = {}
        self._model = QStandardItemModel(0, len(_Column), self)
        self._model.setHorizontalHeaderLabels(_HEADINGS)
        self.setModel(self._model)
        self.setItemDelegate(_Filled(self))
        self.setEditTriggers(Table.EditTrigger.NoEditTriggers)
        self.share_width(dict(zip(_Column, (27, 30, 10, 10, 23), strict=True)))
        self.clicked.connect(self._ask)

    def show_entries(self, entries: Sequence[RowPlan]) -> None:
        """Those that need a look come first. A row then stays where it is, whatever is changed."""
        for each in entries:
            self._ranks.setdefault(
                each.person, each.outcome.value if each.person else Outcome.NO_ROW.value
            )
        self._entries = sorted(entries, key=lambda each: self._ranks[each.person])
        uses = Counter(each.row.student.key for each in entries if each.row)
        self._model.setRowCount(len(entries))
        for place, entry in enumerate(self._entries):
            is_shared = bool(entry.row and uses[entry.row.student.key] > 1)
            for column, item in enumerate(self._items(entry, is_shared)):
                self._model.setItem(place, column, item)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in PRESSING_KEYS and self.currentIndex().isValid():
            self._ask(self.currentIndex().siblingAtColumn(_Column.STUDENT))
        else:
            super().keyPressEvent(event)

    def _items(self, entry: RowPlan, is_shared: bool) -> list[QStandardItem]:
        person, row, outcome, now, mark, _, loses_comment = entry
        problem = format_message(_NOTES.get(outcome, ""), mark=mark) or (
            tr("Comment not written") * loses_comment
        )
        student = row.student.label if row else tr("Choose…")
        cells = {
            _Column.ROW: (person.label if person else "–", Role.INK),
            _Column.STUDENT: (
                f"{student}  ▾" if person else student,
                Role.INK if row else Role.ACCENT,
            ),
            _Column.NOW: (now or "–", Role.MUTED),
            _Column.AFTER: ((mark if entry.writes_mark else now) or "–", Role.INK),
            _Column.NOTE: (problem or tr("Shared mark") * is_shared, Role.GUESS),
        }
        items = []
        for column, (text, ink) in cells.items():
            items.append(item := QStandardItem(" ".join(text[:200].split())))
            item.setForeground(QColor(self._theme.color(ink)))
            item.setBackground(QColor(self._theme.color(Role.GUESS_SOFT if problem else Role.CARD)))
            font = item.font()
            font.setBold(column is _Column.AFTER and entry.writes_mark)
            item.setFont(font)
        return items

    def _ask(self, index: QModelIndex) -> None:
        """Who the row is for. Students who have no row yet come first."""
        if not (person := self._entries[index.row()].person) or index.column() != _Column.STUDENT:
            return
        rowless = {each.row.student.key for each in self._entries if each.row and not each.person}
        students = sorted(
            enumerate(self._rows), key=lambda each: each[1].student.key not in rowless
        )
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.setStyleSheet("QMenu { menu-scrollable: 1; }")
        add_action(menu, tr_as("no student", "Nobody"), lambda: self.paired.emit(person.row, -1))
        for count, (place, row) in enumerate(students):
            if count in (0, len(rowless)):
                menu.addSeparator()
            add_action(
                menu,
                menu_text(row.student.label[:80]),
                partial(self.paired.emit, person.row, place),
            )
        menu.popup(self.viewport().mapToGlobal(self.visualRect(index).bottomLeft()))

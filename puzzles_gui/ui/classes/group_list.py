"""The groups in a list, with the students of the chosen one under it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import (
    QModelIndex,
    QPersistentModelIndex,
    QRect,
    QSignalBlocker,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QFont, QPainter, QPen
from PySide6.QtWidgets import (
    QListWidget,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from puzzles_gui.drawing.theme import Role, Theme
from puzzles_gui.formatting import format_message, join_sentences, tr_format, tr_format_count
from puzzles_gui.marking.classwork import MistakeGroup
from puzzles_gui.marking.marks import Row
from puzzles_gui.translation import plural, tr
from puzzles_gui.ui.classes.row_notes import SEPARATOR, count_to_mark, sign_of

_Index = QModelIndex | QPersistentModelIndex
_GROUP_HEIGHT, _STUDENT_HEIGHT = 3.0, 2.1
"""In lines of text."""
_SPOKEN = plural("{title}: {count} student. {status}", "{title}: {count} students. {status}")


class Selection(NamedTuple):
    """By their keys. With no student, it is the group itself."""

    group: str = ""
    student: str = ""


class _Line(NamedTuple):
    selection: Selection
    title: str
    note: str
    status: str
    spoken: str
    sign: tuple[str, Role] = ("", Role.INK)
    needs_marking: bool = False


def _group_line(group: MistakeGroup) -> _Line:
    marks, title, count = (
        {row.mark for row in group.members},
        group.heading.title,
        len(group.members),
    )
    status = tr_format("Mark {mark}", mark=min(marks)) if len(marks) == 1 else tr("Marked")
    status = count_to_mark(group.to_mark) if group.to_mark else status
    spoken = tr_format_count(*_SPOKEN, count, title=title, status=status)
    selection, sign = Selection(group.heading.key), sign_of(group.heading)
    return _Line(selection, title, f"({count})", status, spoken, sign, bool(group.to_mark))


def _student_line(row: Row, notes: Sequence[str]) -> _Line:
    name, note = " ".join(row.student.label.split()), SEPARATOR.join(notes)
    mark = tr_format("Mark {mark}", mark=row.mark) if row.mark else tr("To mark")
    spoken = join_sentences(
        format_message("{name}: {mark}", name=name, mark=mark), note and f"({note})"
    )
    return _Line(Selection(row.heading.key, row.student.key), name, note, row.mark or "–", spoken)


class GroupList(QListWidget):
    chosen = Signal(object)
    """Carries a Selection."""

    def __init__(self) -> None:
        super().__init__()
        self.lines: Sequence[_Line] = ()
        self.theme, self._shown = Theme.LIGHT, Selection()
        self.setObjectName("groups")
        self.setAccessibleName(tr("Groups"))
        self.setItemDelegate(_LinePainter(self))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        # Queued, since a choice moves the lines, and Qt is still in the middle of the click.
        self.currentRowChanged.connect(self._choose, Qt.ConnectionType.QueuedConnection)

    def show_groups(
        self,
        groups: Sequence[MistakeGroup],
        chosen: Selection,
        notes: Mapping[str, Sequence[str]] | None,
        theme: Theme,
    ) -> None:
        """`notes` are by each student's key. With None, no student is listed."""
        lines = []
        for group in groups:
            lines.append(_group_line(group))
            if notes is not None and group.heading.key == chosen.group:
                lines += (_student_line(row, notes[row.student.key]) for row in group.members)
        if (lines, theme, chosen) == (self.lines, self.theme, self._shown):
            return
        self.lines, self.theme, self._shown = lines, theme, chosen
        with QSignalBlocker(self):
            while self.count() > len(lines):
                self.takeItem(self.count() - 1)
            self.addItems([""] * (len(lines) - self.count()))
            for place, line in enumerate(lines):
                self.item(place).setText(line.spoken)
            self.doItemsLayout()
            self.setCurrentRow([line.selection for line in lines].index(chosen))

    def mouseMoveEvent(self, event: object) -> None:
        """A finger slips in a tap, and by then another line may be under it."""

    def _choose(self) -> None:
        if 0 <= self.currentRow() < len(self.lines):
            self.chosen.emit(self.lines[self.currentRow()].selection)


class _LinePainter(QStyledItemDelegate):
    def __init__(self, owner: GroupList) -> None:
        super().__init__(owner)
        self._list = owner

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        is_student = any(line.selection.student for line in self._list.lines[index.row() :][:1])
        lines = _STUDENT_HEIGHT if is_student else _GROUP_HEIGHT
        return QSize(1, round(lines * self._list.fontMetrics().height()))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        line, unit = self._list.lines[index.row()], self._list.fontMetrics().height()
        is_group, is_on = not line.selection.student, option.state & QStyle.StateFlag.State_Selected
        box = (
            option.rect.adjusted(1, unit // 6, -1, -unit // 6)
            if is_group
            else option.rect.adjusted(unit, 1, -1, -1)
        )
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if is_on or is_group:
            ring = Role.INK if self._list.hasFocus() else Role.ACCENT
            painter.setPen(QPen(self._color(ring), 1.6) if is_on else Qt.PenStyle.NoPen)
            painter.setBrush(self._color(Role.ACCENT_SOFT if is_on else Role.WINDOW))
            painter.drawRoundedRect(box, unit / 2.5, unit / 2.5)
        room = box.adjusted(unit * 2 // 3, 0, -unit * 2 // 3, 0)
        status = Role.GUESS if line.needs_marking else Role.MUTED if is_group else Role.INK
        is_bold = line.needs_marking or not is_group
        self._write(painter, room, line.status, status, is_bold, 0.9 if is_group else 1, right=True)
        if is_group:
            self._write(painter, QRect(room), *line.sign, bold=True)
            room.setLeft(room.left() + round(1.3 * unit))
            count = painter.fontMetrics().horizontalAdvance(line.note) + unit
            self._write(painter, room, line.title, Role.INK, bold=True, spare=count)
            self._write(painter, room, line.note, Role.INK, bold=True)
        else:
            room.setLeft(room.left() + unit // 3)
            start, spare = room.left() + room.width() * 2 // 5, bool(line.note) * room.width() // 4
            self._write(painter, room, line.title, Role.INK, spare=spare)
            room.setLeft(max(room.left(), start))
            self._write(painter, room, line.note, Role.GUESS, size=0.87)
        painter.restore()

    def _write(
        self,
        painter: QPainter,
        room: QRect,
        text: str,
        role: Role,
        bold: bool = False,
        size: float = 1,
        right: bool = False,
        spare: int = 0,
    ) -> None:
        """At one end of the room, which it then takes out. It is cut to leave `spare` pixels."""
        font = self._list.font()
        font.setPixelSize(max(12, round(self._list.fontInfo().pixelSize() * size)))
        font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
        painter.setFont(font)
        painter.setPen(self._color(role))
        metrics, align = painter.fontMetrics(), Qt.AlignmentFlag
        text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, room.width() - spare)
        painter.drawText(
            room, align.AlignVCenter | (align.AlignRight if right else align.AlignLeft), text
        )
        used = metrics.horizontalAdvance(text) + metrics.height() // 2
        room.adjust(0 if right else used, 0, -used if right else 0, 0)

    def _color(self, role: Role) -> QColor:
        return QColor(self._list.theme.color(role))

"""The groups, as cards in a list."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QListWidget,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from puzzles_gui.checker.results import Result
from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Shape
from puzzles_gui.drawing.text import Align, label
from puzzles_gui.drawing.theme import Role, Theme
from puzzles_gui.formatting import filled_in, say, say_count
from puzzles_gui.marking.classwork import MistakeGroup
from puzzles_gui.marking.marks import MarkBook, mark_text
from puzzles_gui.render.paint import paint
from puzzles_gui.translation import plural, tr
from puzzles_gui.ui.widgets.style import zoom_of

_HEIGHT, _BLOCK = 78, 19
_SIGNS = {
    Result.PASSED: ("✓", Role.GOOD),
    Result.NOT_CHECKED: ("–", Role.MUTED),
    None: ("?", Role.MUTED),
}
_Index = QModelIndex | QPersistentModelIndex


def _languages(group: MistakeGroup) -> str:
    works = [work for row in group.members for work in row.student.work]
    if not (counts := Counter(work.solution.language.name for work in works if work.solution)):
        return tr("No code")
    return ", ".join(filled_in("{name} {count}", name=n, count=c) for n, c in counts.most_common())


def _mark(group: MistakeGroup, book: MarkBook) -> str:
    mark = book.of_group(group.heading).mark
    return tr("No mark") if mark is None else say("Mark {mark}", mark=mark_text(mark))


def _card(group: MistakeGroup, book: MarkBook, largest: int, area: Rect) -> list[Shape]:
    (sign, color), count = _SIGNS.get(group.heading.result, ("✗", Role.BAD)), len(group.members)
    head, rest = area.inset(12, 7).cut_top(24, gap=4)
    bar, foot = rest.cut_top(10, gap=3)
    (number, head), (mark, foot) = head.cut_right(48), foot.cut_right(76)
    tick, title = head.cut_left(24)
    shapes: list[Shape] = [
        label("", sign, tick, Font(18, bold=True), color, Align.LEFT),
        label("", group.heading.title, title, Font(18, bold=True), Role.INK, Align.LEFT),
        label("", str(count), number, Font(21, bold=True), Role.INK, Align.RIGHT),
        label("", _languages(group), foot, Font(14), Role.MUTED, Align.LEFT),
        label("", _mark(group, book), mark, Font(14), Role.MUTED, Align.RIGHT),
    ]
    pitch = min(_BLOCK, bar.w / largest)
    blocks = bar._replace(w=pitch * count).columns(count if pitch > 6 else 1, gap=pitch / 5)
    return shapes + [Box("", block, color, radius=2.5) for block in blocks]


class GroupList(QListWidget):
    chosen = Signal(str)
    """Carries a group's key."""

    def __init__(self) -> None:
        super().__init__()
        self.groups: Sequence[MistakeGroup] = ()
        self.book, self.theme = MarkBook(), Theme.LIGHT
        self.setObjectName("groups")
        self.setAccessibleName(tr("Groups"))
        self.setItemDelegate(_Cards(self))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.currentRowChanged.connect(self._choose)

    def show_groups(
        self, groups: Sequence[MistakeGroup], chosen: MistakeGroup, book: MarkBook, theme: Theme
    ) -> None:
        self.groups, self.book, self.theme = groups, book, theme
        forms = plural("{title}: {count} student. {rest}", "{title}: {count} students. {rest}")
        with QSignalBlocker(self):
            while self.count() > len(groups):
                self.takeItem(len(groups))
            self.addItems([""] * (len(groups) - self.count()))
            for place, group in enumerate(groups):
                rest, title = f"{_languages(group)}. {_mark(group, book)}", group.heading.title
                self.item(place).setText(
                    say_count(*forms, len(group.members), title=title, rest=rest)
                )
            self.setCurrentRow([group.heading for group in groups].index(chosen.heading))
        self.viewport().update()

    def _choose(self, place: int) -> None:
        self.chosen.emit(self.groups[place].heading.key)


class _Cards(QStyledItemDelegate):
    def __init__(self, owner: GroupList) -> None:
        super().__init__(owner)
        self._list = owner

    @property
    def _zoom(self) -> float:
        return max(0.9, zoom_of(self._list) * 0.95)

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return QSize(1, round(_HEIGHT * self._zoom))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        groups, on = self._list.groups, bool(option.state & QStyle.StateFlag.State_Selected)
        area = Rect(0, 0, option.rect.width() / self._zoom, _HEIGHT - 6)
        ring = Role.INK if on and self._list.hasFocus() else Role.ACCENT if on else None
        back = Box("", area, Role.ACCENT_SOFT if on else Role.WINDOW, ring, radius=9, line=1.6)
        largest = max(len(group.members) for group in groups)
        painter.save()
        painter.translate(option.rect.topLeft())
        painter.scale(self._zoom, self._zoom)
        shapes = _card(groups[index.row()], self._list.book, largest, area)
        paint(painter, [back, *shapes], self._list.theme)
        painter.restore()

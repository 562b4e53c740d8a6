"""Lists of small pictures of the class's screens."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QListWidget,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect, fitting_area
from puzzles_gui.drawing.shapes import Box
from puzzles_gui.drawing.text import label
from puzzles_gui.drawing.theme import Role, Theme
from puzzles_gui.drawing.tween import visible
from puzzles_gui.render.paint import paint, qt_color
from puzzles_gui.render.screens.rehearsal import NamedScreen
from puzzles_gui.render.screens.screen import Screen

_Index = QModelIndex | QPersistentModelIndex
_SHAPE = 16 / 9
_PADDING, _GUTTER = 5, 26


def thumbnail(screen: Screen, theme: Theme, width: float) -> QImage:
    """At twice the size, since small type is more even when it is scaled down."""
    size = max(1, round(2 * width)), max(1, round(2 * width / _SHAPE))
    image, area = QImage(*size, QImage.Format.Format_RGB32), fitting_area(screen.least_size, size)
    image.fill(qt_color(theme, Role.CARD))
    with QPainter(image) as painter:
        painter.scale(size[0] / area.w, size[0] / area.w)
        paint(painter, visible(screen.frame(area)), theme)
    return image


class Thumb(NamedTuple):
    screen: NamedScreen
    of: object
    """Its picture is kept for as long as this is the same object."""


class ScreenList(QListWidget):
    """Down the page with numbers, or across it with names."""

    def __init__(self, name: str, across: bool) -> None:
        super().__init__()
        self.across, self.theme = across, Theme.LIGHT
        self._thumbs: Sequence[Thumb] = ()
        self._images: dict[int, tuple[object, tuple[Theme, float], QImage]] = {}
        self.setAccessibleName(name)
        self.setItemDelegate(_Pictures(self))
        self.setUniformItemSizes(True)
        ignored = QSizePolicy.Policy.Ignored
        self.setSizePolicy(ignored, QSizePolicy.Policy.Fixed if across else ignored)
        self.setFlow(QListWidget.Flow.LeftToRight if across else QListWidget.Flow.TopToBottom)
        off = Qt.ScrollBarPolicy.ScrollBarAlwaysOff
        (self.setVerticalScrollBarPolicy if across else self.setHorizontalScrollBarPolicy)(off)

    def show_thumbs(self, thumbs: Sequence[Thumb], current: int | None, theme: Theme) -> None:
        self._thumbs, self.theme = thumbs, theme
        with QSignalBlocker(self):
            while self.count() > len(thumbs):
                self.takeItem(len(thumbs))
            self.addItems([""] * (len(thumbs) - self.count()))
            for place, thumb in enumerate(thumbs):
                self.item(place).setText(thumb.screen.name)
            self.setCurrentRow(-1 if current is None else current)
        self.viewport().update()

    def image(self, place: int, width: float) -> QImage:
        thumb, look = self._thumbs[place], (self.theme, width)
        of, was, image = self._images.get(place, (None, None, QImage()))
        if of is not thumb.of or was != look:
            image = thumbnail(thumb.screen.make(), self.theme, width * self.devicePixelRatioF())
            in_sight = {key: kept for key, kept in self._images.items() if abs(key - place) < 20}
            self._images = in_sight | {place: (thumb.of, look, image)}
        return image

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.scheduleDelayedItemsLayout()


class _Pictures(QStyledItemDelegate):
    def __init__(self, owner: ScreenList) -> None:
        super().__init__(owner)
        self._list = owner

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        """A scroll bar's room is always left, so that its coming changes no size."""
        owner = self._list
        bar, line = owner.verticalScrollBar().sizeHint().width(), owner.fontMetrics().height()
        if owner.across:
            height = owner.height() - bar
            return QSize(round((height - line - 2 * _PADDING) * _SHAPE) + 2 * _PADDING, height)
        width = owner.width() - bar
        return QSize(width, round((width - _GUTTER - 2 * _PADDING) / _SHAPE) + 2 * _PADDING)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        owner, on = self._list, bool(option.state & QStyle.StateFlag.State_Selected)
        size = self.sizeHint(option, index)
        cell = Rect(option.rect.x(), option.rect.y(), size.width(), size.height())
        inside, font = cell.inset(_PADDING, _PADDING), Font(owner.fontInfo().pixelSize(), on)
        if owner.across:
            (words, picture), text = inside.cut_bottom(owner.fontMetrics().height()), index.data()
        else:
            (words, picture), text = inside.cut_left(_GUTTER), str(index.row() + 1)
            words = words.cut_top(30)[0]
        ring = Role.INK if owner.hasFocus() else Role.ACCENT
        painter.save()
        paint(painter, [Box("", cell, Role.ACCENT_SOFT, ring, radius=9, line=2)] * on, owner.theme)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(QRectF(*picture), owner.image(index.row(), picture.w))
        name = label("", text, words, font, Role.ACCENT if on else Role.MUTED)
        paint(
            painter, [Box("", picture.inset(-1, -1), None, Role.LINE, radius=4), name], owner.theme
        )
        painter.restore()

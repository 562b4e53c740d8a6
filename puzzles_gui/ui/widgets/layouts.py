"""Rows and columns whose spacing grows with the window, and the tab order that follows them."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QBoxLayout,
    QLayout,
    QMainWindow,
    QScrollArea,
    QWidget,
)

STRETCH = None

Item = QWidget | QLayout | None | tuple[QWidget | QLayout, int]
"""A widget or a layout, alone or with a stretch factor, or `STRETCH` for empty space."""


def row(*items: Item, gap: int = 6, margins: tuple[int, int] = (0, 0)) -> QBoxLayout:
    layout = QBoxLayout(QBoxLayout.Direction.LeftToRight)
    layout.setProperty("spacing_at_zoom_1", [*margins, gap])
    layout.setContentsMargins(*margins, *margins)
    layout.setSpacing(gap)
    for item in items:
        part, stretch = item if isinstance(item, tuple) else (item, 0)
        if isinstance(part, QWidget):
            layout.addWidget(part, stretch)
        elif isinstance(part, QLayout):
            layout.addLayout(part, stretch)
        else:
            layout.addStretch(1)
    return layout


def column(*items: Item, gap: int = 6, margins: tuple[int, int] = (0, 0)) -> QBoxLayout:
    layout = row(*items, gap=gap, margins=margins)
    layout.setDirection(QBoxLayout.Direction.TopToBottom)
    return layout


def widget_with(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def move_into(layout: QBoxLayout, index: int, widget: QWidget, stretch: int = 0) -> None:
    """Unless it is there already. The keyboard stays where it is."""
    if layout.indexOf(widget) < 0:
        focused, was_visible = widget.window().focusWidget(), widget.isVisible()
        layout.insertWidget(index, widget, stretch)
        if was_visible:
            widget.show()  # Qt would do so later, and hiding it before then strands the keyboard.
        if focused:
            focused.setFocus()


def chain_focus(widget: QWidget) -> None:
    """Make Tab follow the order of the layouts, which is the reading order."""
    if isinstance(widget, QMainWindow):
        widget = widget.centralWidget() or widget
    for earlier, later in pairwise(_focusable(widget, widget.layout())):
        QWidget.setTabOrder(earlier, later)


def _focusable(owner: QWidget, layout: QLayout | None) -> Iterator[QWidget]:
    if layout is None:
        return
    # Not itemAt: PySide keeps its wrappers after Qt deletes the items, and can then crash.
    children = (*owner.children(), *layout.children())
    parts = {layout.indexOf(part): part for part in children if isinstance(part, QWidget | QLayout)}
    for part in (parts[index] for index in sorted(parts) if index >= 0):
        if isinstance(part, QLayout):
            yield from _focusable(owner, part)
        elif isinstance(part, QScrollArea) and (content := part.widget()):
            yield from _focusable(content, content.layout())
        elif part.focusPolicy() & Qt.FocusPolicy.TabFocus:
            yield part
        else:
            yield from _focusable(part, part.layout())
            if part.focusPolicy() & Qt.FocusPolicy.ClickFocus:  # A canvas lays out its own spots.
                yield from part.findChildren(QAbstractButton)

"""The small widgets that pages of words and choices are made of."""

from collections.abc import Callable, Collection, Mapping
from functools import partial
from typing import Any, Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QFrame,
    QHeaderView,
    QLabel,
    QLayout,
    QMenu,
    QScrollArea,
    QSizePolicy,
    QTableView,
)

from puzzles_gui.ui.widgets.controls import Button, MenuButton, plain_label
from puzzles_gui.ui.widgets.groups import Group
from puzzles_gui.ui.widgets.layouts import row, widget_with
from puzzles_gui.ui.widgets.menus import add_action

_Value = TypeVar("_Value")


def wrapped_label(text: str = "", name: str = "") -> QLabel:
    label = plain_label(text)
    label.setObjectName(name)
    label.setWordWrap(True)
    label.setMinimumWidth(1)  # One long word must not widen the window.
    return label


class Scroller(QScrollArea):
    def __init__(self, layout: QLayout) -> None:
        super().__init__()
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setWidgetResizable(True)
        self.setWidget(content := widget_with(layout))
        for part in (content, self.viewport()):
            part.setAutoFillBackground(False)


class Picker(Group, Generic[_Value]):
    """One choice among a few, side by side."""

    def __init__(self, labels: Mapping[_Value, str], pick: Callable[[_Value], None]) -> None:
        self._by_value = {
            value: Button(text, partial(pick, value)) for value, text in labels.items()
        }
        buttons = list(self._by_value.values())
        for button in buttons:
            button.setCheckable(True)
            button.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)
        super().__init__(buttons, row(*buttons, gap=0))

    def show_choice(self, chosen: _Value, offered: Collection[_Value]) -> None:
        for value, button in self._by_value.items():
            button.setVisible(value in offered)
            button.setChecked(value == chosen)


class Dropdown(MenuButton, Generic[_Value]):
    """One choice among a few, in a menu. The button says which it is."""

    def __init__(
        self, name: str, labels: Mapping[_Value, str], pick: Callable[[_Value], None]
    ) -> None:
        super().__init__(name, self._fill)
        self._labels, self._pick = labels, pick
        self._chosen = next(iter(labels))
        self.keep_room_for(f"{max(labels.values(), key=len)} ▾")

    def show_choice(self, chosen: _Value) -> None:
        self._chosen = chosen
        self.setText(f"{self._labels[chosen]} ▾")
        self.setAccessibleDescription(self._labels[chosen])

    def _fill(self, menu: QMenu) -> None:
        for value, text in self._labels.items():
            add_action(menu, text, partial(self._pick, value), value == self._chosen)


class Table(QTableView):
    def __init__(self, name: str) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self._shares: Mapping[Any, int] = {}
        self.setAccessibleName(name)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.verticalHeader().hide()
        header, align = self.horizontalHeader(), Qt.AlignmentFlag
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setDefaultAlignment(align.AlignLeft | align.AlignVCenter)
        header.setHighlightSections(False)

    @property
    def is_typing(self) -> bool:
        return self.state() is QTableView.State.EditingState

    def share_width(self, shares: Mapping[Any, int]) -> None:
        """By column. Any other column is hidden."""
        self._shares = shares
        self.verticalHeader().setDefaultSectionSize(2 * self.fontMetrics().height())
        width = self.viewport().width() / (sum(shares.values()) or 1)
        for column in range(self.horizontalHeader().count()):
            self.setColumnHidden(column, column not in shares)
            self.setColumnWidth(column, int(width * shares.get(column, 0)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.share_width(self._shares)

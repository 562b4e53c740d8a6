"""A plain table, whose columns share its width."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHeaderView, QSizePolicy, QTableView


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

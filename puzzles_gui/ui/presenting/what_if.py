"""The setup's fields, for a detour in front of the class."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from puzzles_gui.activities.prompts import SetupField
from puzzles_gui.app.workspace import Workspace
from puzzles_gui.ui.widgets.controls import plain_label
from puzzles_gui.ui.widgets.fields.field import Field
from puzzles_gui.ui.widgets.fields.number_field import NumberField
from puzzles_gui.ui.widgets.layouts import chain_focus, row, widget_with
from puzzles_gui.ui.widgets.style import rescale, zoom_of


class WhatIfFields(QWidget):
    """They show what the tab's own would, so a pick that is hidden stays masked."""

    def __init__(self, workspace: Workspace, refused: Callable[[str], None]) -> None:
        super().__init__()
        self._workspace = workspace
        self._parts: dict[str, tuple[QWidget, Field]] = {}
        self._refused, self._row = refused, row(gap=14)
        self.setLayout(self._row)

    def _add(self, setup: SetupField) -> None:
        field = NumberField(setup.label, partial(self._read, setup.label), setup.secret)
        field.refused.connect(self._refused)
        part = widget_with(row(plain_label(setup.label, field), (field, 1)))
        self._parts[setup.label] = part, field
        self._row.addWidget(part, 1)
        rescale(self, zoom_of(self))
        chain_focus(self.window())

    def refresh(self, is_open: bool) -> None:
        opening, wanted = is_open and self.isHidden(), self._wanted()
        for setup in wanted.values():
            if is_open and setup.label not in self._parts:
                self._add(setup)
        self.setVisible(is_open)
        for label, (part, field) in self._parts.items():
            part.setVisible(label in wanted)
            is_busy = field.isModified() or field.property("refused")
            if label in wanted and (opening or not is_busy):
                field.show_value(wanted[label].text, wanted[label].stands_for)
        if opening and wanted:
            first = self._parts[next(iter(wanted))][1]
            first.setFocus()
            first.selectAll()

    def commit(self) -> bool:
        return all(field.commit() for _, field in self._parts.values() if field.isVisible())

    def _wanted(self) -> dict[str, SetupField]:
        fields = self._workspace.board.page.setup.fields
        return {setup.label: setup for setup in fields if not setup.hidden}

    def _read(self, label: str, text: str) -> None:
        if text.strip() and (setup := self._wanted().get(label)):
            self._workspace.session.apply(setup.read(text))

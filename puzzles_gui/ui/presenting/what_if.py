"""The setup's fields, for a detour in front of the class."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from puzzles_gui.app.workspace import Workspace
from puzzles_gui.demos.prompts import SetupField
from puzzles_gui.ui.widgets.controls import plain_label
from puzzles_gui.ui.widgets.field import Field
from puzzles_gui.ui.widgets.layouts import holding, row
from puzzles_gui.ui.widgets.number_field import NumberField


class WhatIfFields(QWidget):
    """They start empty and empty again, so that no typed pick stays in sight."""

    def __init__(self, workspace: Workspace, refused: Callable[[str], None]) -> None:
        super().__init__()
        self._workspace = workspace
        self._parts: dict[SetupField, tuple[QWidget, Field]] = {}
        for setup in (each for session in workspace.sessions for each in session.scene.fields):
            field = NumberField(setup.label, partial(self._read, setup), setup.secret)
            field.refused.connect(refused)
            self._parts[setup] = holding(row(plain_label(setup.label, field), (field, 1))), field
        self.setLayout(row(*((part, 1) for part, _ in self._parts.values()), gap=14))

    def refresh(self, is_open: bool) -> None:
        opening, wanted = is_open and self.isHidden(), self._workspace.scene.open_fields()
        self.setVisible(is_open)
        for setup, (part, _) in self._parts.items():
            part.setVisible(setup in wanted)
        if opening:
            for _, field in self._parts.values():
                field.revert()
            self._parts[wanted[0]][1].setFocus()

    def commit(self) -> bool:
        return all(field.commit() for _, field in self._parts.values() if field.isVisible())

    def _read(self, setup: SetupField, text: str) -> None:
        if text.strip():
            self._workspace.session.apply(setup.read(text))

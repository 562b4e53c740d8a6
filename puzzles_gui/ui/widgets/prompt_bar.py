"""Whatever the scene invites just now: a number to type, or a few buttons."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from puzzles_gui.demos.prompts import Prompt
from puzzles_gui.drawing.actions import Action
from puzzles_gui.ui.widgets.controls import ARROWS, Button, plain_label
from puzzles_gui.ui.widgets.field import Field
from puzzles_gui.ui.widgets.layouts import row

_MOST_CHOICES = 3

_PASSED_ON = {*ARROWS, Qt.Key.Key_Space}


class _AnswerField(Field):
    """It takes the focus by itself, so it must not swallow a remote's keys, or answer unasked."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.text() and event.key() in _PASSED_ON:
            event.ignore()
        else:
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        QLineEdit.focusOutEvent(self, event)


class PromptBar(QWidget):
    def __init__(self, apply: Callable[[Action], None], leave: Callable[[], None]) -> None:
        """`leave` takes the focus when the control that has it goes away."""
        super().__init__()
        self._apply, self._leave = apply, leave
        self._prompt = Prompt()
        self.field = _AnswerField("", self._read)
        self._label = plain_label(buddy=self.field)
        self._buttons = [Button("", partial(self._choose, i)) for i in range(_MOST_CHOICES)]
        self.setLayout(row(self._label, self.field, *self._buttons))

    def show_prompt(self, prompt: Prompt) -> None:
        newly_asked = prompt.field not in ("", self._prompt.field)
        self._prompt = prompt
        wanted = [self.field] * bool(prompt.field) + [*self._buttons[: len(prompt.choices)]]
        focused = self.window().focusWidget()
        if focused and self.isAncestorOf(focused) and focused not in wanted:
            self._leave()
        for control in (self.field, *self._buttons):
            control.setVisible(control in wanted)
        for button, choice in zip(self._buttons, prompt.choices, strict=False):
            button.rename(choice.text)
        self._label.setText(prompt.field)
        self._label.setVisible(bool(prompt.field))
        self.field.setAccessibleName(prompt.field)
        self.setVisible(bool(wanted))
        if newly_asked:
            self.field.revert()
            self.field.setFocus()

    def submit_typed(self) -> bool:
        """Act on a half-typed answer. False if there is none."""
        typed = self.field.isVisible() and self.field.isModified() and bool(self.field.text())
        if typed:
            self.field.commit()
        return typed

    def _read(self, text: str) -> None:
        if self._prompt.read and text.strip():
            self._apply(self._prompt.read(text))

    def _choose(self, index: int) -> None:
        self._apply(self._prompt.choices[index].action)

"""The one undo command."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtGui import QUndoCommand

UNDO_LIMIT = 200

_Value = TypeVar("_Value")


class Swap(QUndoCommand, Generic[_Value]):
    """Swaps two values. It is pushed after the change is made, so pushing cannot fail."""

    def __init__(
        self, label: str, before: _Value, after: _Value, restore: Callable[[_Value], None]
    ) -> None:
        super().__init__(label)
        self._before, self.after, self._restore = before, after, restore
        self._undone = False

    def undo(self) -> None:
        self._undone = True
        self._restore(self._before)

    def redo(self) -> None:
        if self._undone:
            self._restore(self.after)

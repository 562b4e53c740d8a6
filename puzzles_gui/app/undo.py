"""The edits that can be undone, in the order in which they were made."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QObject, Signal

UNDO_LIMIT = 200

_Value = TypeVar("_Value")


@dataclass(eq=False)
class Edit(Generic[_Value]):
    """A swap of two values. It is recorded apart from the change, so recording cannot fail."""

    puzzle: str | None
    """The tab that it belongs to, or None for an edit of the lesson."""
    label: str
    before: _Value
    after: _Value
    restore: Callable[[_Value], None]


class History(QObject):
    """Undo reaches the lesson's edits and those of the tab on show, and not the other tab's."""

    changed = Signal()

    def __init__(self, puzzle_on_show: Callable[[], str]) -> None:
        super().__init__()
        self._puzzle_on_show = puzzle_on_show
        self._done: list[Edit[Any]] = []
        self._undone: list[Edit[Any]] = []

    @property
    def to_undo(self) -> Edit[Any] | None:
        return next(filter(self._in_reach, reversed(self._done)), None)

    @property
    def to_redo(self) -> Edit[Any] | None:
        return next(filter(self._in_reach, reversed(self._undone)), None)

    def latest_of(self, puzzle: str) -> Edit[Any] | None:
        return next((edit for edit in reversed(self._done) if edit.puzzle == puzzle), None)

    def record(self, edit: Edit[Any]) -> None:
        outdated = (None, edit.puzzle or self._puzzle_on_show())
        self._undone = [each for each in self._undone if each.puzzle not in outdated]
        self._done.append(edit)
        siblings = [each for each in self._done if each.puzzle == edit.puzzle]
        if len(siblings) > UNDO_LIMIT:
            self._done.remove(siblings[0])
        self.changed.emit()

    def undo(self) -> None:
        if edit := self.to_undo:
            self._done.remove(edit)
            self._undone.append(edit)
            edit.restore(edit.before)
            self.changed.emit()

    def redo(self) -> None:
        if edit := self.to_redo:
            self._undone.remove(edit)
            self._done.append(edit)
            edit.restore(edit.after)
            self.changed.emit()

    def forget_lesson(self) -> None:
        self._done = [edit for edit in self._done if edit.puzzle]
        self._undone = [edit for edit in self._undone if edit.puzzle]
        self.changed.emit()

    def _in_reach(self, edit: Edit[Any]) -> bool:
        return edit.puzzle in (None, self._puzzle_on_show())

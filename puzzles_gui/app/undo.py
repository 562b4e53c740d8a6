"""The edits that can be undone, in the order in which they were made."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QObject, Signal

UNDO_LIMIT = 200
CLASS = "class"

_Value = TypeVar("_Value")


@dataclass(eq=False)
class Edit(Generic[_Value]):
    """A swap of two values. It is recorded apart from the change, so recording cannot fail."""

    place: str | None
    """The id of its puzzle's tab, CLASS for a mark, or None for an edit of the lesson."""
    label: str
    before: _Value
    after: _Value
    restore: Callable[[_Value], None]


class History(QObject):
    """Undo reaches the lesson's edits and those of the tab on show, or else the class's marks."""

    changed = Signal()

    def __init__(self, place_on_show: Callable[[], str]) -> None:
        super().__init__()
        self._place_on_show = place_on_show
        self._done: list[Edit[Any]] = []
        self._undone: list[Edit[Any]] = []

    @property
    def to_undo(self) -> Edit[Any] | None:
        return next(filter(self._in_reach, reversed(self._done)), None)

    @property
    def to_redo(self) -> Edit[Any] | None:
        return next(filter(self._in_reach, reversed(self._undone)), None)

    def latest_of(self, puzzle: str) -> Edit[Any] | None:
        return next((edit for edit in reversed(self._done) if edit.place == puzzle), None)

    def record(self, edit: Edit[Any]) -> None:
        outdated = (None, edit.place or self._place_on_show())
        self._undone = [each for each in self._undone if each.place not in outdated]
        self._done.append(edit)
        siblings = [each for each in self._done if each.place == edit.place]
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

    def forget(self, place: str | None) -> None:
        self._done = [edit for edit in self._done if edit.place != place]
        self._undone = [edit for edit in self._undone if edit.place != place]
        self.changed.emit()

    def _in_reach(self, edit: Edit[Any]) -> bool:
        on_show = self._place_on_show()
        return edit.place == on_show or (edit.place is None and on_show != CLASS)

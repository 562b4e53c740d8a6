"""The keys of a lesson's case: their names, how they are read, and how they are written."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Generic, NamedTuple, Protocol, TypeVar, cast

from puzzles_gui.activities.activity import Activity
from puzzles_gui.activities.board import AnyBoard, Board
from puzzles_gui.activities.lesson_keys.values import Table, parse_id, parse_name
from puzzles_gui.activities.listings import LISTED_LANGUAGES
from puzzles_gui.checker.languages.table import PYTHON

_Activity = TypeVar("_Activity", bound=Activity)


class Keys(Protocol):
    @property
    def names(self) -> list[str]: ...

    def read(self, table: Table) -> AnyBoard: ...

    def write(self, board: AnyBoard) -> dict[str, object]:
        """The keys that bring it back. Those that hold their default are left out."""

    def same(self, one: AnyBoard, other: AnyBoard) -> bool:
        """Whether both would be written alike. It is asked at every step, so it must be quick."""

    def size_of(self, board: AnyBoard) -> int:
        """How many items it counts as, toward the limit for a whole lesson."""


class Key(NamedTuple, Generic[_Activity]):
    name: str
    read: Callable[[Board[_Activity], object], Board[_Activity]]
    """Applies a value from a file to the board that the keys above it made."""
    write: Callable[[Board[_Activity]], object]
    """None and False leave the key out."""
    required: bool = False
    same: Callable[[_Activity, _Activity], bool] | None = None
    """For a value that is too long to write out just to compare it."""


class KeyTable(NamedTuple, Generic[_Activity]):
    """An activity's keys, in the order in which they are read and written."""

    blank: Board[_Activity]
    keys: Sequence[Key[_Activity]]
    count_items: Callable[[_Activity], int] = lambda _: 0

    @property
    def names(self) -> list[str]:
        return [key.name for key in self.keys]

    def read(self, table: Table) -> AnyBoard:
        board = self.blank
        for key in self.keys:
            fetch = table.require if key.required else table.get
            board = fetch(key.name, partial(key.read, board)) or board
        return board

    def write(self, board: AnyBoard) -> dict[str, object]:
        values = {key.name: key.write(self._own(board)) for key in self.keys}
        return {name: v for name, v in values.items() if v is not None and v is not False}

    def same(self, one: AnyBoard, other: AnyBoard) -> bool:
        a, b = self._own(one), self._own(other)
        return all(
            key.same(a.activity, b.activity) if key.same else key.write(a) == key.write(b)
            for key in self.keys
        )

    def size_of(self, board: AnyBoard) -> int:
        return self.count_items(self._own(board).activity)

    def _own(self, board: AnyBoard) -> Board[_Activity]:
        return cast(Board[_Activity], board)


def own_key(
    name: str,
    read: Callable[[_Activity, object], _Activity],
    write: Callable[[_Activity], object],
    required: bool = False,
) -> Key[_Activity]:
    """One that concerns the activity alone, and not its display."""
    return Key(
        name,
        lambda board, value: board.with_activity(read(board.activity, value)),
        lambda board: write(board.activity),
        required,
    )


def choice_key(name: str, ids: Iterable[str], usual: str) -> Key[_Activity]:
    """For the field of the display that has this name."""
    return Key(
        name,
        lambda board, value: board.with_display(**{name: parse_id(value, ids)}),
        lambda board: getattr(board.display, name) != usual and getattr(board.display, name),
    )


def read_language(board: Board[_Activity], value: object) -> Board[_Activity]:
    names = {name: each for each in LISTED_LANGUAGES for name in (each.name.lower(), each.id)}
    return board.with_display(language=parse_name(value, names))


def write_language(board: Board[_Activity]) -> object:
    return board.display.language is not PYTHON and board.display.language.name.lower()

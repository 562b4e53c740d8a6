"""Reads typed values from a table that a person wrote, forgiving case, spacing and quotes."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from enum import Enum
from typing import TypeVar

from puzzles_gui.formatting import listed
from puzzles_gui.parsing import InputError, parse_number
from puzzles_gui.parsing.text import quoted

MAX_MOVES = 10_000

_Value = TypeVar("_Value")
_Option = TypeVar("_Option", bound=Enum)


def plain(name: object) -> str:
    """The form in which keys and names are compared."""
    return re.sub(r"[\s_]|-(?!\d)", "", unicodedata.normalize("NFKC", str(name)[:200])).casefold()


def named(value: object, names: Mapping[str, _Value]) -> _Value:
    matches = [meaning for name, meaning in names.items() if plain(name) == plain(value)]
    if not matches:
        usual = {meaning: name for name, meaning in reversed(list(names.items()))}
        raise InputError(
            f"{quoted(str(value))} is not known. Write {listed(reversed(usual.values()))}."
        )
    return matches[0]


def move_list(value: object) -> list[object]:
    if isinstance(value, str) and not re.search(r"\d,\d{3}\b", value):
        value = [item for item in value.strip("[] ").split(",") if item.strip()]
    if not isinstance(value, list):
        raise InputError("They must be a list, like [50, 75].")
    if len(value) > MAX_MOVES:
        raise InputError(f"There are too many. The limit is {MAX_MOVES:,} in a case.")
    return list(value)


def whole_number(value: object, secret: bool = False) -> int:
    if not isinstance(value, int | str):
        raise InputError("It must be a whole number.")
    return parse_number(str(value), secret=secret)


class Table:
    def __init__(self, values: Mapping[str, object]) -> None:
        self._values = values
        self._keys: dict[str, str] = {}
        self._asked: list[str] = []
        for key in values:
            if self._keys.setdefault(plain(key), key) != key:
                raise InputError(f"{quoted(key)} is given twice.")

    def get(self, key: str, read: Callable[[object], _Value]) -> _Value | None:
        self._asked.append(key)
        if plain(key) not in self._keys:
            return None
        try:
            return read(self._values[self._keys[plain(key)]])
        except InputError as error:
            raise InputError(f"{key}: {error}") from None
        except ValueError:  # In hexadecimal, a file can hold an int that str() refuses.
            raise InputError(f"{key}: That number is too large. The limit is 10^18.") from None

    def require(self, key: str, read: Callable[[object], _Value]) -> _Value:
        value = self.get(key, read)
        if value is None:
            near = self._nearest(key, list(self._values))
            raise InputError(f"{key} is missing." + (f" Is {quoted(near)} meant?" if near else ""))
        return value

    def text(self, key: str) -> str:
        return self.get(key, _text) or ""

    def flag(self, key: str) -> bool:
        meanings = {"true": True, "false": False, "yes": True, "no": False}
        return bool(self.get(key, lambda value: named(value, meanings)))

    def option(self, key: str, kind: type[_Option]) -> _Option | None:
        names = {name.lower(): each for each in kind for name in (each.value, each.name)}
        return self.get(key, lambda value: named(value, names))

    def warnings(self, most: int = 5) -> list[str]:
        """A line for each key that nothing has asked for."""
        known = set(map(plain, self._asked))
        return [
            f"{quoted(key)} is not a known key. "
            f"The nearest is “{self._nearest(key, self._asked, 0)}”."
            for key in [key for key in self._values if plain(key) not in known][:most]
        ]

    @staticmethod
    def _nearest(key: str, others: list[str], likeness: float = 0.7) -> str:
        from difflib import get_close_matches  # Only a file with a mistake needs it.

        return "".join(get_close_matches(key.lower()[:50], others[:100], 1, likeness))


def _text(value: object) -> str:
    if isinstance(value, list | dict):
        raise InputError('It must be text in quotes, like "Halving".')
    return str(value)

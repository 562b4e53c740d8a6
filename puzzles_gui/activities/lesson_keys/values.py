"""Reads typed values from a table that a person wrote, forgiving case, spacing and quotes."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from copy import copy
from difflib import get_close_matches
from enum import Enum
from typing import TypeVar

from puzzles_gui.formatting import filled_in, listed, say
from puzzles_gui.parsing import InputError, parse_number
from puzzles_gui.parsing.text import quoted
from puzzles_gui.translation import tr

MAX_MOVES = 10_000

_NEEDS_FORMAT_2 = tr(
    "{key} is ignored in format 1, and Save makes it a comment. "
    "To use it, write format = 2 at the top of the file."
)

_Value = TypeVar("_Value")
_Option = TypeVar("_Option", bound=Enum)


def plain(name: object) -> str:
    """The form in which keys and names are compared."""
    return re.sub(r"[\s_]|-(?!\d)", "", unicodedata.normalize("NFKC", str(name)[:200])).casefold()


def named(value: object, names: Mapping[str, _Value]) -> _Value:
    matches = [meaning for name, meaning in names.items() if plain(name) == plain(value)]
    if not matches:
        usual = {meaning: name for name, meaning in reversed(list(names.items()))}
        template, known = (
            tr("{name} is not known. Write {known}."),
            listed(reversed(usual.values())),
        )
        raise InputError(filled_in(template, name=quoted(str(value)), known=known))
    return matches[0]


def one_of(value: object, ids: Iterable[str]) -> str:
    return named(value, {id: id for id in ids})


def option(value: object, kind: type[_Option]) -> _Option:
    return named(value, {name.lower(): each for each in kind for name in (each.value, each.name)})


def flag(value: object) -> bool:
    return named(value, {"true": True, "false": False, "yes": True, "no": False})


def move_list(value: object) -> list[object]:
    if isinstance(value, str) and not re.search(r"\d,\d{3}\b", value):
        value = [item for item in value.strip("[] ").split(",") if item.strip()]
    if not isinstance(value, list):
        raise InputError(tr("They must be a list, like [50, 75]."))
    if len(value) > MAX_MOVES:
        raise InputError(
            say("There are too many. The limit is {limit} in a case.", limit=MAX_MOVES)
        )
    return list(value)


def whole_number(value: object, secret: bool = False) -> int:
    if not isinstance(value, int | str):
        raise InputError(tr("It must be a whole number."))
    return parse_number(str(value), secret=secret)


def number_within(value: object, least: int, most: int) -> int:
    number = whole_number(value)
    if not least <= number <= most:
        template = tr("It must be a whole number from {least} to {most}.")
        raise InputError(filled_in(template, least=least, most=most))
    return number


class Table:
    def __init__(self, values: Mapping[str, object], read_elsewhere: Iterable[str] = ()) -> None:
        self._values = values
        self._spellings: dict[str, list[str]] = {}
        self._asked = list(read_elsewhere)
        for key in values:
            self._spellings.setdefault(plain(key), []).append(key)

    def get(self, key: str, read: Callable[[object], _Value]) -> _Value | None:
        self._asked.append(key)
        spellings = self._spellings.get(plain(key))
        if not spellings:
            return None
        if len(spellings) > 1:
            raise InputError(say("{key} is given twice.", key=quoted(spellings[1])))
        try:
            return read(self._values[spellings[0]])
        except InputError as error:
            raise InputError(filled_in("{key}: {problem}", key=key, problem=error)) from None
        except ValueError:  # In hexadecimal, a file can hold an int that str() refuses.
            raise InputError(
                say("{key}: That number is too large. The limit is 10^18.", key=key)
            ) from None

    def require(self, key: str, read: Callable[[object], _Value]) -> _Value:
        value = self.get(key, read)
        if value is None:
            near = self._nearest(key, list(self._values))
            template = tr("{key} is missing. Is {near} meant?") if near else tr("{key} is missing.")
            raise InputError(filled_in(template, key=key, near=quoted(near)))
        return value

    def without(self, *keys: str) -> "Table":
        """It still notes here which keys have been asked for."""
        table = copy(self)
        gone = set(map(plain, keys))
        table._spellings = {name: v for name, v in self._spellings.items() if name not in gone}
        return table

    def warnings(self, of_later_format: Iterable[str] = (), most: int = 5) -> list[str]:
        """A line for each key that nothing has asked for."""
        later = set(map(plain, of_later_format))
        known = set(map(plain, self._asked)) - later
        unknown = [key for key in self._values if plain(key) not in known]
        return [
            filled_in(_NEEDS_FORMAT_2, key=quoted(key))
            if plain(key) in later
            else say(
                "{key} is not a known key. The nearest is {nearest}.",
                key=quoted(key),
                nearest=quoted(self._nearest(key, self._asked, 0)),
            )
            for key in unknown[:most]
        ]

    @staticmethod
    def _nearest(key: str, others: list[str], likeness: float = 0.7) -> str:
        return "".join(get_close_matches(key.lower()[:50], others[:100], 1, likeness))


def text(value: object) -> str:
    if isinstance(value, list | dict):
        raise InputError(tr('It must be text in quotes, like "Halving".'))
    return str(value)

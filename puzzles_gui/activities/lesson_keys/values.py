"""Reads typed values from a table that a person wrote, forgiving case, spacing and quotes."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from copy import copy
from difflib import get_close_matches
from enum import Enum
from typing import TypeVar

from puzzles_gui.formatting import format_message, join_alternatives, tr_format
from puzzles_gui.parsing import InputError, parse_number
from puzzles_gui.parsing.text import quote
from puzzles_gui.translation import tr

MAX_MOVES = 10_000

_NEEDS_FORMAT_2 = tr(
    "{key} is ignored in format 1, and Save makes it a comment. "
    "To use it, write format = 2 at the top of the file."
)

_Value = TypeVar("_Value")
_Option = TypeVar("_Option", bound=Enum)


def normalise_name(name: object) -> str:
    """The form in which keys and names are compared."""
    return re.sub(r"[\s_]|-(?!\d)", "", unicodedata.normalize("NFKC", str(name)[:200])).casefold()


def parse_name(value: object, names: Mapping[str, _Value]) -> _Value:
    matches = [
        meaning for name, meaning in names.items() if normalise_name(name) == normalise_name(value)
    ]
    if not matches:
        usual = {meaning: name for name, meaning in reversed(list(names.items()))}
        template, known = (
            tr("{name} is not known. Write {known}."),
            join_alternatives(reversed(usual.values())),
        )
        raise InputError(format_message(template, name=quote(str(value)), known=known))
    return matches[0]


def parse_id(value: object, ids: Iterable[str]) -> str:
    return parse_name(value, {id: id for id in ids})


def parse_enum(value: object, kind: type[_Option]) -> _Option:
    return parse_name(
        value, {name.lower(): each for each in kind for name in (each.value, each.name)}
    )


def parse_flag(value: object) -> bool:
    return parse_name(value, {"true": True, "false": False, "yes": True, "no": False})


def parse_moves(value: object) -> list[object]:
    if isinstance(value, str) and not re.search(r"\d,\d{3}\b", value):
        value = [item for item in value.strip("[] ").split(",") if item.strip()]
    if not isinstance(value, list):
        raise InputError(tr("They must be a list, like [50, 75]."))
    if len(value) > MAX_MOVES:
        raise InputError(
            tr_format("There are too many. The limit is {limit} in a case.", limit=MAX_MOVES)
        )
    return list(value)


def parse_whole_number(value: object, secret: bool = False) -> int:
    if not isinstance(value, int | str):
        raise InputError(tr("It must be a whole number."))
    return parse_number(str(value), secret=secret)


def parse_number_within(value: object, least: int, most: int) -> int:
    number = parse_whole_number(value)
    if not least <= number <= most:
        template = tr("It must be a whole number from {least} to {most}.")
        raise InputError(format_message(template, least=least, most=most))
    return number


class Table:
    def __init__(self, values: Mapping[str, object], read_elsewhere: Iterable[str] = ()) -> None:
        self._values = values
        self._spellings: dict[str, list[str]] = {}
        self._asked = list(read_elsewhere)
        for key in values:
            self._spellings.setdefault(normalise_name(key), []).append(key)

    def get(self, key: str, read: Callable[[object], _Value]) -> _Value | None:
        self._asked.append(key)
        spellings = self._spellings.get(normalise_name(key))
        if not spellings:
            return None
        if len(spellings) > 1:
            raise InputError(tr_format("{key} is given twice.", key=quote(spellings[1])))
        try:
            return read(self._values[spellings[0]])
        except InputError as error:
            raise InputError(format_message("{key}: {problem}", key=key, problem=error)) from None
        except ValueError:  # In hexadecimal, a file can hold an int that str() refuses.
            raise InputError(
                tr_format("{key}: That number is too large. The limit is 10^18.", key=key)
            ) from None

    def require(self, key: str, read: Callable[[object], _Value]) -> _Value:
        value = self.get(key, read)
        if value is None:
            near = self._nearest(key, list(self._values))
            template = tr("{key} is missing. Is {near} meant?") if near else tr("{key} is missing.")
            raise InputError(format_message(template, key=key, near=quote(near)))
        return value

    def without(self, *keys: str) -> "Table":
        """It still notes here which keys have been asked for."""
        table = copy(self)
        gone = set(map(normalise_name, keys))
        table._spellings = {name: v for name, v in self._spellings.items() if name not in gone}
        return table

    def warnings(self, of_later_format: Iterable[str] = (), most: int = 5) -> list[str]:
        """A line for each key that nothing has asked for."""
        later = set(map(normalise_name, of_later_format))
        known = set(map(normalise_name, self._asked)) - later
        unknown = [key for key in self._values if normalise_name(key) not in known]
        return [
            format_message(_NEEDS_FORMAT_2, key=quote(key))
            if normalise_name(key) in later
            else tr_format(
                "{key} is not a known key. The nearest is {nearest}.",
                key=quote(key),
                nearest=quote(self._nearest(key, self._asked, 0)),
            )
            for key in unknown[:most]
        ]

    @staticmethod
    def _nearest(key: str, others: list[str], likeness: float = 0.7) -> str:
        return "".join(get_close_matches(key.lower()[:50], others[:100], 1, likeness))


def parse_text(value: object) -> str:
    if isinstance(value, list | dict):
        raise InputError(tr('It must be text in quotes, like "Halving".'))
    return str(value)

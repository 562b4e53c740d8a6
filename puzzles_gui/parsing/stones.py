"""Reads a pile of stones, however it was written."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress

from puzzles_gui.formatting import tr_format
from puzzles_gui.parsing.bare_list import find_bare_list
from puzzles_gui.parsing.expression import TYPE_SUFFIX
from puzzles_gui.parsing.finding import TIMES, find_list
from puzzles_gui.parsing.numbers import parse_number
from puzzles_gui.parsing.surroundings import check_surroundings
from puzzles_gui.parsing.text import (
    GROUP_SPACE,
    MAX_STONE_VALUE,
    MAX_STONES,
    InputError,
    clean,
    input_error,
)
from puzzles_gui.translation import tr

Repeats = list[tuple[list[int], int]]
"""Lists of stones, each with how many times it occurs."""

_ACCEPTED = tr("Write whole numbers like 5, 1, 2 or repeats like [1]*50 + [2]*3.")


def parse_stones(text: str) -> Sequence[int]:
    """The stones that `text` lists, in order."""
    return expand(parse_repeats(text))


def parse_repeats(text: str) -> Repeats:
    """The stones of `text` before repeats are expanded, so that their number can be checked."""
    text = clean(text)
    found = find_list(text)
    if not found:
        text = find_bare_list(text)
        _refuse_grouping(text, GROUP_SPACE)
        _refuse_grouping(text, ",")
        return [(_values(text), 1)]
    _refuse_grouping(found.lists, GROUP_SPACE)
    repeats = _joined_lists(found.lists)
    check_surroundings(found, sum(len(values) * times for values, times in repeats))
    return repeats


def expand(repeats: Repeats) -> list[int]:
    stones: list[int] = []
    for values, times in repeats:
        if values:
            stones += values * times
    return stones


def check_stone_count(count: int) -> None:
    if count > MAX_STONES:
        raise InputError(
            tr_format("That is too many stones. The limit is {limit} in a pile.", limit=MAX_STONES)
        )


def parse_stone(text: str) -> int:
    """The value of a single stone."""
    value = parse_number(text)
    if value > MAX_STONE_VALUE:
        raise input_error(tr("{text} is too large. The limit for a stone is 10^9."), text)
    return value


def _joined_lists(text: str) -> Repeats:
    """`text` is lists that `find_list` has found, with their repeats and the + between them."""
    part = rf"(?:({TIMES})\s*+[*x]\s*+)?[\[({{]([^\])}}]*+)(.)(?:\s*+[*x]\s*+(\(?{TIMES}\)?))?"
    repeats: Repeats = []
    count = 0
    for match in re.finditer(part, text):
        times_before, body, closer, times_after = match.groups()
        if closer == "]" and re.fullmatch(r"\s*+[^\s,;]++\s*+;\s*+[^\s,;]++\s*+", body):
            raise input_error(
                tr(
                    "{text} has two readings. "
                    "Write [1]*50 for a repeated stone, or [1, 50] for two stones."
                ),
                f"[{body}]",
            )
        values = _values(body)
        repeat = parse_number(times_before or "1") * parse_number(times_after or "1")
        count += len(values) * repeat
        check_stone_count(count)
        repeats.append((values, repeat))
    return repeats


def grouped_digits(text: str, mark: str) -> str:
    """The first stretch in which `mark` may be grouping the digits of one number, if any."""
    threes = (
        rf"(?<![0-9])(?<![0-9]{mark})[1-9][0-9]{{0,2}}"
        rf"(?:{mark}[0-9]{{3}}){{1,3}}(?!{mark}?[0-9])"
    )
    tight = mark in text and text.count(mark) != text.count(mark + " ")
    return grouped[0] if tight and (grouped := re.search(threes, text)) else ""


def _refuse_grouping(text: str, mark: str) -> None:
    if grouped := grouped_digits(text, mark):
        raise input_error(
            tr(
                "{text} has two readings. "
                "Write 1234 for one stone, or 1, 234 with a comma and a space for two."
            ),
            grouped,
        )


def _values(body: str) -> list[int]:
    values = _plain_values(body)
    if values is None:
        body = re.sub(r"""(["'])([0-9]++)\1""", r"\2", body).replace(" and ", " ")
        body = re.sub(rf"(?<=[0-9])(?:\.00?|{TYPE_SUFFIX})(?![^\s,;|])", "", body)
        for separator in ",;|":
            body = body.replace(separator, " ")
        words = body.split(maxsplit=MAX_STONES)
        check_stone_count(len(words))
        known = {word: _value(word) for word in dict.fromkeys(words)}
        values = [known[word] for word in words]
    return values


def _plain_values(body: str) -> list[int] | None:
    """The common case, digits and one kind of separator, read in bulk at the speed of C."""
    if not body.isascii() or body.encode().translate(None, b"0123456789, \t\n"):
        return None
    if "," not in body:
        body = ",".join(body.split(maxsplit=MAX_STONES))
    if body.count(",") < MAX_STONES:
        with suppress(ValueError):  # The slower reader says what is wrong.
            values: list[int] = json.loads(f"[{body}]")
            if max(values, default=0) <= MAX_STONE_VALUE:
                return values
    return None


def _value(word: str) -> int:
    if word.isdecimal() and len(word) < 10 and word[0] != "0":
        return int(word)
    if re.match(r"0[0-9]", word):
        raise input_error(
            tr(
                "{text} starts with a zero, so it may be part of a larger number. "
                "Write 1000 for one stone, or 1, 0 for two."
            ),
            word,
        )
    if re.fullmatch(r"[0-9]++(?:-|\.\.+=?|…|:)[0-9]++|\.\.\.|…", word):
        raise input_error(tr("{text} has two readings. List each stone, like 1, 2, 3."), word)
    if not re.match(r"[+-]?[0-9]", word):
        raise input_error(tr("{text} is not a stone. {advice}"), word, advice=_ACCEPTED)
    return parse_stone(word)

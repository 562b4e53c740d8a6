"""Reads a pile of stones, however it was written."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress

from puzzles_gui.formatting import say
from puzzles_gui.parsing.numbers import TYPE_SUFFIX, parse_number
from puzzles_gui.parsing.text import (
    GROUP_SPACE,
    MAX_STONE_VALUE,
    MAX_STONES,
    InputError,
    cleaned,
    refusal,
)
from puzzles_gui.parsing.wrapping import unwrapped

Repeats = list[tuple[list[int], int]]
"""Lists of stones, each with how many times it occurs."""

MAX_LISTS = 10_000

_ACCEPTED = "Write whole numbers like 5, 1, 2 or repeats like [1]*50 + [2]*3."
_CLOSERS = {"[": "]", "(": ")", "{": "}"}


def parse_stones(text: str) -> Sequence[int]:
    """The stones that `text` lists, in order."""
    return expand(parse_repeats(text))


def parse_repeats(text: str) -> Repeats:
    """The stones of `text` before repeats are expanded, so that their number can be checked."""
    text = unwrapped(cleaned(text))
    _refuse_grouping(text, GROUP_SPACE)
    if any(bracket in text for bracket in "[](){}"):
        return _joined_lists(text)
    _refuse_grouping(text, ",")
    _refuse_cells(text)
    return [(_values(text), 1)]


def expand(repeats: Repeats) -> list[int]:
    stones: list[int] = []
    for values, times in repeats:
        if values:
            stones += values * times
    return stones


def check_stone_count(count: int) -> None:
    if count > MAX_STONES:
        raise InputError(
            say("That is too many stones. The limit is {limit} in a pile.", limit=MAX_STONES)
        )


def parse_stone(text: str) -> int:
    """The value of a single stone."""
    value = parse_number(text)
    if value > MAX_STONE_VALUE:
        raise refusal("{text} is too large. The limit for a stone is 10^9.", text)
    return value


def _joined_lists(text: str) -> Repeats:
    times = r"[0-9][0-9_,.^e]{0,30}+(?:\*\*[0-9]{1,9})?"
    opening = re.compile(rf"\s*+(?:({times})\s*+[*x]\s*+)?([\[({{])")
    ending = re.compile(rf"\s*+(?:[*x]\s*+({times}|\({times}\)))?\s*+(\+|\.?\Z)")
    repeats: Repeats = []
    count = position = 0
    while len(repeats) < MAX_LISTS:
        start = opening.match(text, position)
        if not start:
            raise refusal(
                "{text} is not a list. {advice}", text[position:] or "+", advice=_ACCEPTED
            )
        closer = _CLOSERS[start[2]]
        close = text.find(closer, start.end())
        if close < 0:
            raise refusal("{text} has no closing {bracket}.", text[position:], bracket=closer)
        end = ending.match(text, close + 1)
        if not end:
            raise refusal(
                "{text} follows the list. Give one list, or join lists with +.", text[close + 1 :]
            )
        body = text[start.end() : close]
        if closer == "]" and re.fullmatch(r"\s*+[^\s,;]++\s*+;\s*+[^\s,;]++\s*+", body):
            raise refusal(
                "{text} has two readings. "
                "Write [1]*50 for a repeated stone, or [1, 50] for two stones.",
                f"[{body}]",
            )
        values = _values(body)
        repeat = parse_number(start[1] or "1") * parse_number(end[1] or "1")
        count += len(values) * repeat
        check_stone_count(count)
        repeats.append((values, repeat))
        if end[2] != "+":
            return repeats
        position = end.end()
    raise InputError(say("That joins too many lists. The limit is {limit}.", limit=MAX_LISTS))


def _refuse_grouping(text: str, mark: str) -> None:
    """`mark` may be grouping the digits of one stone."""
    threes = (
        rf"(?<![0-9])(?<![0-9]{mark})[1-9][0-9]{{0,2}}"
        rf"(?:{mark}[0-9]{{3}}){{1,3}}(?!{mark}?[0-9])"
    )
    tight = mark in text and text.count(mark) != text.count(mark + " ")
    if tight and (grouped := re.search(threes, text)):
        raise refusal(
            "{text} has two readings. "
            "Write 1234 for one stone, or 1, 234 with a comma and a space for two.",
            grouped[0],
        )


def _refuse_cells(text: str) -> None:
    """Cells from a spreadsheet may hold decimal commas, or be more than one column."""
    has_cells = "," in text and any(separator in text for separator in ";\t\n")
    if has_cells and (cell := re.search(r"(?<![^;\t\n]) ?([0-9]+,[0-9]+) ?(?![^;\t\n])", text)):
        raise refusal(
            "{text} may be a decimal. Separate whole numbers in one way, like 5, 1, 2.", cell[1]
        )
    row = r"[0-9]+(?:[; ][0-9]+|\t[0-9][^\n]*)"
    if "\n" in text and (rows := re.match(rf"({row})\n{row}(?:\n|$)", text)):
        raise refusal(
            "{text} looks like a row of a table. "
            "Paste one row or column, or put the whole list in [ ].",
            rows[1],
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
        with suppress(ValueError):
            values: list[int] = json.loads(f"[{body}]")
            if max(values, default=0) <= MAX_STONE_VALUE:
                return values
    return None


def _value(word: str) -> int:
    if word.isdecimal() and len(word) < 10 and word[0] != "0":
        return int(word)
    if re.match(r"0[0-9]", word):
        raise refusal(
            "{text} starts with a zero, so it may be part of a larger number. "
            "Write 1000 for one stone, or 1, 0 for two.",
            word,
        )
    if re.fullmatch(r"[0-9]++(?:-|\.\.+=?|…|:)[0-9]++|\.\.\.|…", word):
        raise refusal("{text} has two readings. List each stone, like 1, 2, 3.", word)
    if not re.match(r"[+-]?[0-9]", word):
        raise refusal("{text} is not a stone. {advice}", word, advice=_ACCEPTED)
    return parse_stone(word)

"""Finds the one bracketed list in a text, with the lists that are joined to it."""

import re
from typing import NamedTuple

from puzzles_gui.formatting import tr_format
from puzzles_gui.parsing.prose import LONGEST_PROSE
from puzzles_gui.parsing.text import InputError, input_error
from puzzles_gui.translation import tr

MAX_LISTS = 10_000
TIMES = r"[0-9](?:[0-9_^e]|[,.](?=[0-9])){0,30}+(?:\*\*[0-9]{1,9})?"
STONES_LABEL = r"""(?i:stones)\w*+["']? *+(?:\[\d*+\] *+)?(?::=|=|:|<-)"""
DECLARED_SIZE = (
    r"(?:\[(?:\w++; *+)?|<[\w: ]++, *+)([0-9]++)[\]>](?=(?: *+\w++)? *+(?:=\s*+[\[{]|\{))"
)

_CLOSERS = {"[": "]", "(": ")", "{": "}"}
_OPENING = r"[\[({]"
_REPEAT_BEFORE = rf"(?<![\w.^]){TIMES}\s*+[*x]\s*+\Z"
_REPEAT_AFTER = rf"\s*+[*x]\s*+(?:{TIMES}|\({TIMES}\))"
_NEXT_LIST = rf"\s*+\+\s*+(?:{TIMES}\s*+[*x]\s*+)?(?={_OPENING})"


class Found(NamedTuple):
    before: str
    lists: str
    after: str


def find_list(text: str) -> Found | None:
    """The list labelled stones, or else the only list. None if no list has brackets."""
    if not any(bracket in text for bracket in _CLOSERS):
        return None
    found: list[tuple[int, int]] = []
    empty: tuple[int, int] | None = None
    position = prose = 0
    while opening := re.compile(_OPENING).search(text, position):
        start = opening.start()
        prose += start - position + 1
        if prose > LONGEST_PROSE:
            raise _too_much_prose()
        position = start + 1
        if _opens_numbers(text, start):
            position = _end_of_lists(text, start)
            found.append((start, position))
        elif re.compile(r"\[\s*+\]|\(\s*+\)|\{\s*+\}").match(text, start):
            position = _end_of_lists(text, start)
            if re.compile("[0-9]").search(text, start, position):
                found.append((start, position))
            else:
                empty = start, position
    if found:
        return _cut(text, *_chosen(text, found))
    # After the [] of a type or the () of a call, the stones are still to come.
    if empty and not re.compile(r"[^\s;,.)}\"']").search(text, empty[1]):
        return _cut(text, *empty)
    return None


def _opens_numbers(text: str, start: int) -> bool:
    before = text[max(0, start - 1) : start]
    size = re.compile(DECLARED_SIZE).match(text, start)
    remark = re.compile(r"\([0-9]++ [^\W\d]{4}[^0-9()]*+\)").match(text, start)
    if size or (remark and before.isspace()):
        return False
    return re.compile(r"""[\s,]*+["']?[-+.]?[0-9]""").match(text, start + 1) is not None and (
        not re.compile(rf"{TIMES}\s*+[*x]\s*+{_OPENING}").match(text, start + 1)
    )


def _end_of_lists(text: str, start: int) -> int:
    repeat, joined = re.compile(_REPEAT_AFTER), re.compile(_NEXT_LIST)
    for _ in range(MAX_LISTS):
        closer = _CLOSERS[text[start]]
        end = text.find(closer, start) + 1
        if not end:
            raise input_error(tr("{text} has no closing {bracket}."), text[start:], bracket=closer)
        if any(text.find(bracket, start + 1, end - 1) >= 0 for bracket in "[](){}"):
            raise input_error(
                tr("{text} has brackets inside a list. Give one flat list."), text[start:end]
            )
        if times := repeat.match(text, end):
            end = times.end()
        following = joined.match(text, end)
        if not following:
            return end
        start = following.end()
    raise InputError(tr_format("That joins too many lists. The limit is {limit}.", limit=MAX_LISTS))


def _chosen(text: str, found: list[tuple[int, int]]) -> tuple[int, int]:
    """Among several lists, each needs a label, and just one of the labels must be stones."""
    if len(found) == 1:
        return found[0]
    leads = [text[max(0, start - 60) : start] for start, _ in found]
    kind = r"\s*+(?:\[\])?[\w!. <>]*+(?:\[\])? *+\Z"
    labelled = [
        span
        for span, lead in zip(found, leads, strict=True)
        if re.search(STONES_LABEL + kind, lead)
    ]
    if len(labelled) != 1 or not all(re.search("[=:]" + kind, lead) for lead in leads):
        raise input_error(
            tr("{text} is a second list or an index. Give one list, or join lists with +."),
            text[slice(*found[1])],
        )
    return labelled[0]


def _cut(text: str, start: int, end: int) -> Found:
    if start + len(text) - end > LONGEST_PROSE:
        raise _too_much_prose()
    if times := re.search(_REPEAT_BEFORE, text[:start]):
        start = times.start()
    return Found(text[:start], text[start:end], text[end:])


def _too_much_prose() -> InputError:
    return InputError(
        tr_format(
            "That has too much text around the list. The limit is {limit} characters.",
            limit=LONGEST_PROSE,
        )
    )

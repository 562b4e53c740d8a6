"""Reads one whole number, or the two numbers of a search."""

import re

from puzzles_gui.parsing.expression import evaluate
from puzzles_gui.parsing.labels import labelled_texts, may_hold_pick, names_pick
from puzzles_gui.parsing.text import InputError, clean
from puzzles_gui.translation import tr


def parse_number(text: str, *, secret: bool = False) -> int:
    """The number from 0 to 10^18 that `text` stands for. A `secret` is never quoted back."""
    text = clean(text)
    secret = secret or names_pick(text)
    try:
        return evaluate(text, secret)
    except InputError:
        values = list(labelled_texts(text).values())
        if not values:
            raise
    if len(values) > 1:
        raise InputError(tr("That gives both n and the pick. Write only one number here."))
    return evaluate(values[0], secret)


def parse_field(name: str, text: str) -> dict[str, int]:
    """The values of n and pick, by name, in text put into the field for `name`."""
    text = clean(text)
    values = labelled_texts(text) or _judge_lines(text)
    if not values and name == "n" and names_pick(text):
        raise InputError(tr("That seems to give the pick. Write it like n = 10, pick = 6."))
    return {
        label: evaluate(value, secret="pick" in (name, label) or may_hold_pick(value))
        for label, value in (values or {name: text}).items()
    }


def _judge_lines(text: str) -> dict[str, str]:
    """A judge's test case has n on one line and the pick on the next."""
    lines = re.fullmatch(r"(?P<n>[0-9]++) *+(?:\n|\\n)\s*+(?P<pick>[0-9]++)", text)
    return lines.groupdict() if lines else {}

"""Finds the values that are labelled n or pick. No message here quotes the text."""

import re

from puzzles_gui.parsing.prose import LONGEST_PROSE, find_changing_word, find_loose_number
from puzzles_gui.parsing.text import InputError
from puzzles_gui.translation import tr

_PICK = "pick|secreto|secret|target|hidden|目标数"
"""With the names that a translated verdict gives it, so that one can be pasted back."""
_NAME = rf"(?<![A-Za-z0-9_])(?:(_?n)|[a-z_]{{0,20}}(?:{_PICK})[a-z_]{{0,20}}+(?: number)?)"
_LABEL = (
    rf"""(?i){_NAME}["'$]? *+(?:(?:: *+[a-z]\w*+ *+)?(?::=|=>?|:|<-)"""
    r"|(?<= )(?:is |be |equals |of )?(?=[0-9]))\s*+"
)
_JOINING_WORD = (
    "and|with|where|when|while|then|so|but|gives|returns|i|we|you|the|my|int|long|y|e|et|und|и"
)
_VALUE_END = (
    r"(?i)[;\n]|,(?![0-9])|[.?](?![\w.])|[-=]>|(?<=\s)\|\s*+$|[和且时]"
    rf"|\s(?:{_JOINING_WORD})(?!\S)|\s\((?=[a-z]{{2}})"
)
_OPERATOR_BEFORE = r"(?:[\w)] *+[-+*/%^]|\b(?:log2?|sqrt|not)) *+$"
_OPERATOR_AFTER = r"[,\s]*+(?:[-+*/%^]|<<) *+[\w(]|\s*+\.[A-Za-z]"
_REASSIGNED = rf"(?i){_NAME} *+(?:[-+*/]=|\+\+|--)|(?:\+\+|--){_NAME}\b"
_INSIDE_A_NUMBER = {"", ".", "_", "^", "**", "*", "x", "+", "-", "/", "e", "e+", "e-", "<<"}


def labelled_texts(text: str) -> dict[str, str]:
    """The text of each value in cleaned text like `n = 10, pick = 6`, by name."""
    if len(text) > LONGEST_PROSE:
        return {}
    opening, *parts = re.split(_LABEL, text)
    values: dict[str, str] = {}
    prose = [opening]
    for is_n, rest in zip(parts[::2], parts[1::2], strict=True):
        name = "n" if is_n else "pick"
        if name in values:
            raise InputError(tr("That gives n or the pick twice. Write it like n = 10, pick = 6."))
        values[name], after = _split_value(rest)
        prose.append(after)
    if values:
        _check_prose(prose)
    return values


def names_pick(text: str) -> bool:
    return re.search(f"(?i){_PICK}", text[:LONGEST_PROSE]) is not None


def may_hold_pick(text: str) -> bool:
    """Whether `text` names a pick or has a second number, so that the class must not see it."""
    if len(text) > LONGEST_PROSE or names_pick(text) or "output" in text.lower():
        return True
    gaps = re.findall(r"(?<=\d)\D++(?=\d)", text.lower().replace("−", "-"))
    return any(gap.isspace() or gap.strip(" ()") not in _INSIDE_A_NUMBER for gap in gaps)


def _split_value(text: str) -> tuple[str, str]:
    """A value, and the prose after it."""
    end = re.search(_VALUE_END, text)
    value = text[: end.start() if end else None].rstrip()
    # Brackets and quotes that opened before the label are not part of the value.
    for _ in value:
        last = value[-1:]
        opener = {")": "(", "]": "[", "}": "{"}.get(last)
        unopened = opener and value.count(opener) < value.count(last)
        if not (unopened or (last in "\"'$" and value.count(last) % 2)):
            break
        value = value[:-1].rstrip()
    return value, text[len(value) :]


def _check_prose(prose: list[str]) -> None:
    """`prose` is what stands before, between and after the labelled values."""
    if any(map(find_loose_number, prose)):
        raise InputError(tr("Give each number its name, like n = 10, pick = 6."))
    if (
        any(re.search(_OPERATOR_BEFORE, part) for part in prose[:-1])
        or any(re.match(_OPERATOR_AFTER, part) or find_changing_word(part) for part in prose[1:])
        or any(re.search(_REASSIGNED, part) for part in prose)
    ):
        raise InputError(
            tr("The text around a number may change its value. Write it like n = 10, pick = 6.")
        )

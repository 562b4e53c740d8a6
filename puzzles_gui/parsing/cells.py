"""Cuts a list of words or numbers into its cells, whatever stands between them."""

import re
from itertools import islice
from typing import NamedTuple

from puzzles_gui.formatting import tr_format
from puzzles_gui.parsing.text import GROUP_SPACE, InputError, input_error
from puzzles_gui.translation import tr

MAX_ITEMS = 10_000
_QUOTED = r"""(?<!\\)(?:"(?:[^"\n\\]|\\.|"")*+"|'(?:[^'\n\\]|\\.)*+')"""
_OPENERS = {"]": "[", "}": "{", ")": "("}
_BEFORE_A_LIST = r"(?:^|[=:(\]]\s*|\w(?=\()|\w\s*(?=\{))[\[({]\Z"


class Cell(NamedTuple):
    text: str
    is_quoted: bool = False


def cells_of(text: str) -> list[Cell]:
    body = _between_brackets(text)
    is_bracketed = body is not None
    body = (re.sub(r"^[^\W\d][\w ]*+[=:]", "", text) if body is None else body).strip()
    bare = re.sub(_QUOTED, "_", body)
    if "\n" in bare and not is_bracketed:
        _refuse_table(bare)
    marks = "".join(mark for mark in ",;|\t\n" if mark in bare) or " "
    pattern = rf"(?:({_QUOTED})(?= *+(?:[{marks}]|\Z)|(?<=.) )|([^{marks} ][^{marks}]*+))"
    matches = list(islice(re.finditer(pattern, body), MAX_ITEMS + 2))
    return [cell for match in matches if (cell := _cell(*match.groups())).text]


def check_item_count(count: int) -> None:
    if count > MAX_ITEMS:
        raise InputError(
            tr_format("That is too many items. The limit is {limit}.", limit=MAX_ITEMS)
        )


def unquote(text: str) -> Cell:
    text = text.strip()
    return _cell(text, None) if re.fullmatch(_QUOTED, text) else _cell(None, text)


def _cell(quoted: str | None, bare: str | None) -> Cell:
    text = re.sub(r'\\(.)|"(")', r"\1\2", quoted[1:-1]) if quoted else bare or ""
    return Cell(" ".join(text.replace(GROUP_SPACE, " ").split()), bool(quoted))


def _between_brackets(text: str) -> str | None:
    """None unless the text ends in a list, as `words = ["a", "b"];` does."""
    masked = re.sub(_QUOTED, lambda match: "_" * len(match[0]), text).rstrip("; \n")
    masked = re.sub(r"(?<=[\]}])\)+\Z", "", masked)
    if (opener := _OPENERS.get(masked[-1:])) is None:
        return None
    start = masked.rfind(opener)
    lead = masked[: start + 1]
    if start < 0 or not re.search(_BEFORE_A_LIST, lead[-80:]):
        return None
    if re.search(r"[\[{][^\]}]*,|,.*\n", lead):
        raise input_error(tr("{text} is a second list. Give one list."), text[start:])
    return None if "," in lead else text[start + 1 : len(masked) - 1]


def _refuse_table(text: str) -> None:
    """A list may run on over lines that end in its separator."""
    *lines, last = filter(None, map(str.strip, text.split("\n")))
    if all(line[-1] in ",;" for line in lines):
        return
    if row := next((line for line in (*lines, last) if re.search(r"[,;|\t].", line)), None):
        raise input_error(
            tr(
                "{text} has two readings: one item, or a row of a table. "
                "Paste one row or column, or put each item in quotes."
            ),
            row,
        )

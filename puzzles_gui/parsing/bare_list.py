"""Finds stones that have no brackets: after a label or a heading, in one row or column."""

import re
from itertools import pairwise

from puzzles_gui.parsing.finding import STONES_LABEL
from puzzles_gui.parsing.prose import NUMBER_RUN, NUMBER_WORDS, find_loose_number
from puzzles_gui.parsing.text import MAX_STONES, input_error
from puzzles_gui.translation import tr

_LONGEST_PREFIX = 200
_NOT_A_HEADING = rf'(?i)"?(?:{NUMBER_WORDS}|null|none|nan|true|false|minus)\b'


def find_bare_list(text: str) -> str:
    """`text` from its first stone to its last."""
    text = _unquote(_without_heading(_without_label(_unquote(text.rstrip("; \n")))))
    if text.endswith(".") and re.search(r", ?[0-9]+\.$| and [0-9]+\.$", text[-20:]):
        text = text[:-1]
    if "\n" in text:
        _refuse_count_line(text)
        _refuse_table(text)
    _refuse_decimal_comma(text)
    return text


def _unquote(text: str) -> str:
    if text[:1] in ("'", '"') and text.count(text[0]) == 2 and text.endswith(text[0]):
        return text[1:-1].strip()
    return text


def _without_label(text: str) -> str:
    start = text[:_LONGEST_PREFIX]
    if re.match(r"(?i)(?:n|size|count|len\w*) ?[=:] ?\d+\s+\d", start):
        raise input_error(
            tr("{text} may be the number of stones. Paste only the stones themselves."),
            start.splitlines()[0],
        )
    label = re.search(rf"{STONES_LABEL}|(?i:\bstones (?:are|of values?)\b:?)", start)
    if label:
        prose = start[: label.start()]
        if not (find_loose_number(prose) or re.search(NUMBER_RUN, prose)):
            return text[label.end() :].strip()
    declared = r"\$?[^\W\d](?:[\w :.&*<>\[\];]|,(?= ?\d+>))*(?:(?<!\*)=|<-)"
    named = r"""["']?[^\W\d][\w ]*+["']? ?:(?!:)"""
    label = re.match(declared, start) or re.match(named, start)
    return text[label.end() :].strip() if label else text


def _without_heading(text: str) -> str:
    if not re.match(r'"?[^\W\d]', text):
        return text
    start = text[:_LONGEST_PREFIX]
    first_line, more_lines, _ = start.partition("\n")
    cells = [cell.strip(' "') for cell in re.split(r"[\t,;]", first_line) if cell.strip()]
    if more_lines and len(cells) > 1 and not any(cell[:1].isdecimal() for cell in cells):
        raise input_error(tr("{text} heads several columns. Paste only the stones."), first_line)
    # In "Stones 5 1 2" the digits are stones, and in "Pile 2" above a column it is a name.
    heading = re.match(r"(?i)stones? (?=\d+(?:[ \t,;]|$))", start) or re.match(
        r'"?[^\W\d]{2}(?:[^\W\d]|[ -])*(?:\([\w ]*\))?(?:\d*"? *[\t\n]|"? *[,;](?! ))', start
    )
    if not heading or re.match(_NOT_A_HEADING, start):
        return text
    return text[heading.end() :].strip()


def _refuse_count_line(text: str) -> None:
    """A judge's input gives the number of stones, perhaps after the number of tests."""
    if not any(separator in text for separator in " ,;\t"):
        return  # A plain column has no line that stands apart.
    *counts, rest = re.split(r"\n\s*+", text, maxsplit=2)
    for line, following in pairwise([*counts, rest]):
        count = re.fullmatch(r"([0-9]{1,7})(?: [0-9]++)?[ \t]*+", line)
        if not count:
            return
        row, _, more = following.partition("\n")
        width = _width(row)
        total = _width(text) - _width(line) if line is counts[0] else width + _width(more)
        if width > _width(line) and int(count[1]) in (width, total):
            raise input_error(
                tr("{text} may be the number of stones. Paste only the stones themselves."), line
            )


def _width(text: str) -> int:
    return len(text.replace(",", " ").replace(";", " ").split(maxsplit=MAX_STONES))


def _refuse_table(text: str) -> None:
    row = r"(?:[0-9]++(?:(?:[,;|] | \| |[;|]| ++)[0-9]++ *+|\t[0-9][^\n]*+)|\|[^\n|]++\|[^\n]++)"
    if rows := re.match(rf"({row})\n\s*+{row}(?:\n|$)", text):
        raise input_error(
            tr(
                "{text} looks like a row of a table. "
                "Paste one row or column, or put the whole list in [ ]."
            ),
            rows[1],
        )


def _refuse_decimal_comma(text: str) -> None:
    has_cells = "," in text and any(separator in text for separator in ";\t\n")
    if has_cells and (cell := re.search(r"(?<![^;\t\n]) ?([0-9]+,[0-9]+) ?(?![^;\t\n])", text)):
        raise input_error(
            tr("{text} may be a decimal. Separate whole numbers in one way, like 5, 1, 2."), cell[1]
        )

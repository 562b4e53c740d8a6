"""Reads the items of a list, which are all numbers or all words, and a target among them."""

import re
from collections.abc import Sequence
from contextlib import suppress
from decimal import Decimal

from puzzles_gui.formatting import format_message
from puzzles_gui.parsing.cells import MAX_ITEMS, Cell, cells_of, check_item_count, unquote
from puzzles_gui.parsing.numbers import parse_number
from puzzles_gui.parsing.stones import expand, grouped_digits, parse_repeats
from puzzles_gui.parsing.text import (
    GROUP_SPACE,
    InputError,
    input_error,
    problem_input,
    quote,
    with_plain_signs,
)
from puzzles_gui.translation import tr

Item = Decimal | str
LONGEST_ITEM = 60
_NUMBER = r"[+-]?(?:[0-9]++\.?[0-9]*+|\.[0-9]++)(?:[eE][+-]?[0-9]{1,2})?"
_TARGET = r"""(?i)[,;\s]*\btarget *+= *+("[^"\n]*+"|'[^'\n]*+'|[^,;\n]++)[;\s]*+\Z"""
_TWO_WORDS = r"(?m)(?:^|[,;\t]) *+[^\W\d][^,;\t\n]*+(?s:.*?)[,;\t\n] *+[^\W\d]"


def parse_items(text: str) -> tuple[list[Item], str | None]:
    """The items in the order given, and the text of a target if that comes with them."""
    if len(text) > MAX_ITEMS * 2 * LONGEST_ITEM:
        check_item_count(len(text))
    text = problem_input(with_plain_signs(text)).strip()
    target = re.search(_TARGET, text[-200:])
    text = text.removesuffix(target[0]) if target else text
    return _items(text), target and target[1]


def items_of(cells: Sequence[Cell]) -> list[Item]:
    check_item_count(len(cells))
    for cell in cells:
        _check(cell)
    words = [cell.text for cell in cells if not _is_number(cell)]
    if not words:
        return [_number(cell.text) for cell in cells]
    if bare := next((cell for cell in cells if _is_number(cell) and not cell.is_quoted), None):
        raise input_error(
            tr(
                "{text} is a number, and {word} is a word. "
                "Give only numbers or only words. A number in quotes counts as a word."
            ),
            bare.text,
            word=quote(words[0]),
        )
    return [cell.text for cell in cells]


def parse_target(text: str, among_words: bool) -> Item:
    cell = unquote(re.sub(r"(?i)^\s*target *=|;\s*$", "", with_plain_signs(text[:500])))
    if not cell.text:
        raise InputError(tr("Type the number or the word to look for."))
    if among_words or _is_number(cell):
        _check_length(cell)
        return cell.text if among_words else _number(cell.text)
    with suppress(InputError):  # Then it is no whole number.
        return Decimal(parse_number(text))
    raise input_error(tr("{text} is not a number, and the items are numbers."), cell.text)


def format_item(item: Item) -> str:
    """As `parse_items` would take it back, among others of its kind."""
    if isinstance(item, Decimal):
        return f"{item:f}"
    if re.fullmatch(r"[^\W\d]\w*+", item):
        return item
    return '"{}"'.format(re.sub(r'["\\]', r"\\\g<0>", item))


def _items(text: str) -> list[Item]:
    # The stones' reader takes words for prose around a list.
    may_be_stones = re.search(r"[\[{=:]", text) or not re.search(_TWO_WORDS, text[:2000])
    if may_be_stones and (stones := _as_stones(text)):
        return stones
    cells = cells_of(text)
    if all(re.fullmatch(rf"{_NUMBER}(?: {_NUMBER})*+", cell.text) for cell in cells[1:]):
        cells = _number_cells(cells, text)
    return items_of(cells)


def _as_stones(text: str) -> list[Item]:
    try:
        repeats = parse_repeats(text)
    except InputError:
        return []
    check_item_count(sum(len(values) * times for values, times in repeats))
    return [*map(Decimal, expand(repeats))]


def _number_cells(cells: list[Cell], text: str) -> list[Cell]:
    """Without the heading of a spreadsheet's column."""
    is_headed = len(cells) > 2 and "\n" in text and not _is_number(cells[0])
    spread = [Cell(part) for cell in cells[is_headed:] for part in cell.text.split()]
    if not all(map(_is_number, spread)):
        return cells
    decimal_comma = re.search(r"[;\t]", text) and re.search(r"[0-9]++,[0-9]++", text)
    unclear = grouped_digits(text, ",") or grouped_digits(text, GROUP_SPACE)
    if unclear := unclear or (decimal_comma[0] if decimal_comma else ""):
        raise input_error(
            tr(
                "{text} has two readings. "
                "Write one number like 1234 or 1.5, and two with a comma and a space between them."
            ),
            unclear,
        )
    return spread


def _is_number(cell: Cell) -> bool:
    return re.fullmatch(_NUMBER, cell.text) is not None


def _number(text: str) -> Decimal:
    return Decimal(f"{Decimal(text):f}")


def _check(cell: Cell) -> None:
    _check_length(cell)
    if not cell.is_quoted and re.fullmatch(r"-?[0-9]++(?:-|\.\.+|…)[0-9]++|\.\.\.|…", cell.text):
        raise input_error(tr("{text} has two readings. List each item, like 1, 2, 3."), cell.text)


def _check_length(cell: Cell) -> None:
    if len(f"{_number(cell.text):f}" if _is_number(cell) else cell.text) > LONGEST_ITEM:
        template = tr("{text} is too long. The limit for an item is {limit} characters.")
        raise InputError(format_message(template, text=quote(cell.text), limit=LONGEST_ITEM))

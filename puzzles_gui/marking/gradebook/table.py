"""A CSV file as its cells, which can be written back with the same separator and encoding."""

import csv
import io
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from puzzles_gui.files.stored import LARGEST_FILE
from puzzles_gui.files.text import TextStyle, decode
from puzzles_gui.formatting import format_message, tr_format
from puzzles_gui.parsing import InputError
from puzzles_gui.translation import tr

_SEPARATORS = ",;\t"
_MOST_TITLE_ROWS = 12
_WORKBOOKS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


class Table(NamedTuple):
    rows: Sequence[Sequence[str]]
    heading_row: int
    separator: str
    style: TextStyle

    def write(self, changes: dict[tuple[int, int], str]) -> bytes:
        """`changes` are by row and column. Raises InputError."""
        rows = [[*row] for row in self.rows]
        for (row, column), value in changes.items():
            rows[row] += [""] * (column + 1 - len(rows[row]))
            rows[row][column] = value
        text = "".join(self._write_row(row) + self.style.line_end for row in rows)
        try:
            return text.encode(self.style.encoding)
        except UnicodeEncodeError as error:
            template = tr(
                "The gradebook's encoding, {encoding}, has no “{letter}”. Save it as CSV in UTF-8."
            )
            letter = text[error.start]
            raise InputError(
                format_message(template, encoding=error.encoding, letter=letter)
            ) from None

    def _write_row(self, row: Sequence[str]) -> str:
        """Only with its usual line end does the csv module quote every kind of line break."""
        csv.writer(line := io.StringIO(), delimiter=self.separator).writerow(row)
        return line.getvalue().removesuffix("\r\n")


def read_table(data: bytes, is_known_heading: Callable[[str], bool]) -> Table:
    """Raises InputError."""
    if len(data) > LARGEST_FILE:
        raise InputError(tr("This is too large to be a gradebook."))
    if data.startswith(_WORKBOOKS):
        raise InputError(tr("This is a workbook. Download the gradebook as CSV or as text."))
    style = decode(data)[1]
    # Line breaks inside a cell must stay as they are.
    text = data.removesuffix(b"\x1a").decode(style.encoding, "replace").lstrip("\ufeff")
    csv.field_size_limit(LARGEST_FILE)
    if not (candidates := [*_find_heading_rows(text, is_known_heading)]):
        raise InputError(tr("The gradebook has no headings."))
    _, heading_row, separator = max(candidates, key=lambda each: (each[0], -each[1]))
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, strict=True)
    try:
        rows = [*reader]
    except csv.Error:
        problem = tr_format(
            "A quotation mark is out of place, near line {line}.", line=reader.line_num
        )
        raise InputError(problem) from None
    line_end = re.search(r"\r\n|\r|\n|\Z", text)
    style = style._replace(line_end=(line_end and line_end[0]) or "\n")
    return Table(rows, heading_row, separator, style)


def _find_heading_rows(
    text: str, is_known: Callable[[str], bool]
) -> Iterator[tuple[tuple[int, bool, int], int, str]]:
    """Each row that could have the headings, as how well it fits, its index and its separator."""
    for separator in _SEPARATORS:
        reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator)
        rows = [*islice(reader, _MOST_TITLE_ROWS + 1)]
        for index, row in enumerate(rows[:_MOST_TITLE_ROWS]):
            filled = [cell.strip() for cell in row if cell.strip()]
            is_regular = all(len(each) == len(row) for each in rows[index:] if each)
            if len(filled) > 1:
                yield (sum(map(is_known, filled)), is_regular, len(filled)), index, separator

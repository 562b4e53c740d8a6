"""What a gradebook's columns mean: who each row is, where marks go, and what they are out of."""

import re
from collections.abc import Callable
from fractions import Fraction
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from puzzles_gui.files.stored import read_bytes
from puzzles_gui.formatting import format_message
from puzzles_gui.marking.gradebook.table import Table, read_table
from puzzles_gui.marking.layout import Layout
from puzzles_gui.parsing import InputError

_CANVAS_TASK = r".* \(\d+\)"
_BLACKBOARD_TASK = r".*\[Total Pts: *(?:up to )?(?P<most>[\d.,]+) *(?P<shown_as>[^\]]*)\] *\|\d+"
_BRIGHTSPACE_TASK = r".* Points Grade\b(?:.*MaxPoints: *(?P<most>[\d.,]+))?.*"
_FOR_MARKS = f"grade|mark|{_CANVAS_TASK}", _BLACKBOARD_TASK, _BRIGHTSPACE_TASK
_IN_WORDS = r".*(<SelectBox|<Text|Grade Symbol|\[Total Pts[^\]]*(Letter|Complete|Text)).*"
_NAME_HEADINGS = ("full name",), ("student",), ("name",), ("first name", "last name")
_OTHER_HEADINGS = "id|identifier|username|orgdefinedid|section|status|group|maximum grade"
_PARTICIPANT = r"(?P<word>\D{3,}?)\s*(?P<id>\d+)"


class Scale(NamedTuple):
    most: Fraction | None = None
    """None if the gradebook does not say."""
    is_words: bool = False
    decimal_sign: str = "."


class Person(NamedTuple):
    """Who a row is for."""

    row: int
    name: str = ""
    id: str = ""
    """Of the kind that the gradebook's own system puts in a download."""
    username: str = ""

    @property
    def label(self) -> str:
        return self.name or self.username or self.id


def read_gradebook(path: Path) -> "Gradebook":
    """Raises InputError."""
    try:
        return Gradebook(read_table(read_bytes(path), _is_known_heading))
    except InputError as error:
        raise InputError(format_message("{path}: {problem}", path=path, problem=error)) from None


def read_number(cell: str) -> Fraction | None:
    """None if it is no number, or could be two, as 1,000 can."""
    plain = re.sub(r"\s", "", cell)
    if grouped := re.fullmatch(r"\d{1,3}([.,])\d{3}(?!\1)[.,]\d+", plain):
        plain = plain.replace(grouped[1], "")
    elif re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", plain):
        return None
    is_number = re.fullmatch(r"[0-9]{1,9}|[0-9]{0,9}[.,][0-9]{1,9}", plain)
    return Fraction(plain.replace(",", ".")) if is_number else None


class Gradebook:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.headings = [cell.strip() for cell in table.rows[table.heading_row]]
        below = range(table.heading_row + 1, len(table.rows))
        self._body = [row for row in below if any(map(str.strip, table.rows[row]))]

    def cell(self, row: int, column: int | None) -> str:
        cells = self.table.rows[row]
        return cells[column].strip() if column is not None and column < len(cells) else ""

    def column_named(self, heading: str) -> int | None:
        return next(iter(self._columns(lambda each: each.casefold() == heading)), None)

    @cached_property
    def system(self) -> Layout | None:
        """Whose IDs it has. A teacher's own sheet has nobody's."""
        if self._moodle_ids is not None:
            return Layout.MOODLE
        has_canvas_ids = None not in (self.column_named("student"), self.column_named("id"))
        if has_canvas_ids and self._columns(re.compile(f"{_CANVAS_TASK}|SIS User ID").fullmatch):
            return Layout.CANVAS
        return None

    @cached_property
    def people(self) -> list[Person]:
        people = map(self._person, self._body)
        return [each for each in people if (each.id if self.system else each.label)]

    def find_marks_column(self, wanted: str | None = None) -> int | None:
        """None unless exactly one heading fits."""
        if wanted:
            found = self._columns(wanted.__eq__) or self._columns(lambda h: h.startswith(wanted))
        else:
            found = self._columns(_is_for_marks)
        if not (wanted or found) and self.system is Layout.MOODLE:
            found = [column - 1 for column in range(2, len(self.headings)) if self._maximum(column)]
        return found[0] if len(found) == 1 else None

    def find_comments_column(self) -> int | None:
        """In any language Moodle has it last. With comments off, that column is never empty."""
        last = len(self.headings) - 1
        if self.system is not Layout.MOODLE or self.column_named("identifier") is not None:
            return self.column_named("feedback comments")
        follows_maximum = any(map(self._maximum, range(2, last)))
        has_room = any(not self.cell(each.row, last) for each in self.people)
        return last if follows_maximum and has_room else None

    def scale_of(self, column: int) -> Scale:
        heading, written = self.headings[column], ""
        if re.fullmatch(_IN_WORDS, heading):
            return Scale(is_words=True)
        if self.system is Layout.MOODLE:
            named = self.column_named("maximum grade")
            beside = column + 1 if named is None else named
            has_lines = any("\n" in self.cell(each.row, beside) for each in self.people)
            is_scale = has_lines and len(self._values(beside)) == 1
            if is_scale or self.column_named("scale") is not None:
                return Scale(is_words=True)
            is_english = self.column_named("identifier") is not None
            written = "" if is_english and named is None else self._maximum(beside)
        elif found := re.fullmatch(_BLACKBOARD_TASK, heading):
            written = "" if "percent" in found["shown_as"].lower() else found["most"]
        elif found := re.fullmatch(_BRIGHTSPACE_TASK, heading):
            written = found["most"] or ""
        elif self.system is Layout.CANVAS:  # Its Points Possible row is above the students.
            above = (row for row in self._body if not self.people or row < self.people[0].row)
            written = next(filter(read_number, (self.cell(row, column) for row in above)), "")
        return Scale(read_number(written) or None, decimal_sign=self._decimal_sign(written))

    def _decimal_sign(self, maximum: str) -> str:
        """A spreadsheet drops the maximum's decimals, and then the other numbers must tell."""
        cells = (cell.strip() for row in self._body for cell in self.table.rows[row])
        found = (re.fullmatch(r"[\d.,]*\d([.,])\d\d?", each) for each in (maximum, *cells))
        usual = "," if self.table.separator == ";" else "."
        return next((each[1] for each in found if each and read_number(each[0]) is not None), usual)

    def _maximum(self, column: int) -> str:
        """The number that every row has in this column, if there is one."""
        values = self._values(column)
        return values.pop() if len(values) == 1 and read_number(min(values)) else ""

    def _values(self, column: int) -> set[str]:
        return {self.cell(each.row, column) for each in self.people}

    @cached_property
    def _moodle_ids(self) -> int | None:
        """The column of "Participant 101". It is first, and its word is in the site's language."""
        if (column := self.column_named("identifier")) is not None:
            cells = (self.cell(row, column) for row in self._body)
            return column if any(re.fullmatch(_PARTICIPANT, cell) for cell in cells) else None
        first = self.headings[0].casefold()
        if first in ("username", "orgdefinedid", *(h for each in _NAME_HEADINGS for h in each)):
            return None
        found = [re.fullmatch(_PARTICIPANT, self.cell(row, 0)) for row in self._body]
        words = {each["word"] if each else "" for each in found}
        word = words.pop() if len(words) == 1 else ""
        return 0 if word and not (word.isupper() or word.islower() or word == "Student") else None

    def _person(self, row: int) -> Person:
        parts = ([self.cell(row, self.column_named(h)) for h in each] for each in _NAME_HEADINGS)
        name = next(filter(None, (" ".join(each).strip() for each in parts)), "")
        if self.system is Layout.MOODLE:
            found = re.fullmatch(_PARTICIPANT, self.cell(row, self._moodle_ids))
            if self.column_named("identifier") is None and self._has_names_second:
                name = self.cell(row, 1)
            return Person(row, name, found["id"] if found else "")
        if self.system is Layout.CANVAS:
            return Person(row, name, self.cell(row, self.column_named("id")))
        username = self.cell(row, self.column_named("username")).removeprefix("#")
        return Person(row, name or ("" if username else self.cell(row, 0)), username=username)

    @cached_property
    def _has_names_second(self) -> bool:
        """In anonymous marking it has the status there, or the grade."""
        cells = [self.cell(row, 1) for row in self._body]
        is_words = all(cell and read_number(cell) is None for cell in cells)
        return is_words and 2 * len(set(cells)) > len(cells)

    def _columns(self, fits: Callable[[str], object]) -> list[int]:
        return [index for index, heading in enumerate(self.headings) if fits(heading)]


def _is_for_marks(heading: str) -> bool:
    return any(re.fullmatch(each, heading, re.IGNORECASE) for each in _FOR_MARKS)


def _is_known_heading(cell: str) -> bool:
    names = "|".join(heading for each in _NAME_HEADINGS for heading in each)
    is_short = len(cell) < 300
    return is_short and bool(
        _is_for_marks(cell) or re.fullmatch(f"(?i){names}|{_OTHER_HEADINGS}", cell)
    )

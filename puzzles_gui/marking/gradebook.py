"""The sheet from a school's system, given back with one column filled and all else as it was."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import dropwhile
from pathlib import Path
from typing import NamedTuple

from puzzles_gui.files.stored import LARGEST_FILE, read_bytes
from puzzles_gui.files.text import decoded
from puzzles_gui.formatting import filled_in
from puzzles_gui.marking.marks import Marked, mark_text
from puzzles_gui.parsing import InputError
from puzzles_gui.translation import tr

_FOR_MARKS = r"Grade|.* \(\d+\)|.*\[Total Pts.*\|\d+|.* Points Grade.*"
_MOODLES_ID = r"\D+?(\d+)"
_ID_HEADINGS = "id", "username"
_NAME_HEADINGS = ("full name",), ("student",), ("name",), ("first name", "last name")
_NOT_IDS = "orgdefinedid", "student", "name", "full name", "first name", "last name"
_NOT_STUDENTS = "", "Points Possible"
_FOR_COMMENTS = "feedback comments"
_WORKBOOKS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_NO_ROW = tr("No one row of the gradebook is for {name}.")
_NO_HAND_IN = tr("No one hand-in is for the gradebook's {name}.")
_NO_MARK = tr("{name} has no mark yet, so that cell is as it was.")


class Filled(NamedTuple):
    data: bytes
    unmatched: list[str]
    """A sentence for each student and each row that was not matched."""


def read_gradebook(path: Path) -> "Gradebook":
    try:
        if len(data := read_bytes(path)) > LARGEST_FILE:
            raise InputError(tr("This is too large to be a gradebook."))
        if data.startswith(_WORKBOOKS):
            raise InputError(tr("This is a workbook. Download the gradebook as CSV or as text."))
        return Gradebook(data)
    except InputError as error:
        raise InputError(filled_in("{path}: {problem}", path=path, problem=error)) from None


class Gradebook:
    """Its cells are kept as they were written, since the csv module would quote them anew."""

    def __init__(self, data: bytes) -> None:
        text, self._style = decoded(data)
        self._separator = max("\t;,", key="".join(text.lstrip("\n").split("\n")[:3]).count)
        cell = rf'(?:"(?:[^"]|"")*")?[^{self._separator}\n]*'
        self._rows: list[list[str]] = [[]]
        for found in re.finditer(rf"({cell})({self._separator}|\n|\Z)", text):
            self._rows[-1].append(found[1])
            if not found[2]:
                break
            self._rows += [[]] if found[2] == "\n" else []
        rows = [row for row in self._rows if any(map(_value, row))]
        under_titles = dropwhile(lambda row: sum(map(bool, map(_value, row))) < 2, rows)
        first, *self._body = [*under_titles] or [[]]
        self.headings = [_value(cell) for cell in first]

    def filled(self, marks: Sequence[Marked], column: int) -> Filled:
        """By ID, or else by a name that only one student and one row have."""
        students, rows = [each.student for each in marks], self._body
        by_id = _pairs([each.id.casefold() for each in students], map(self._id, rows))
        names = ("" if by_id and each.id else _plain(each.name) for each in students)
        by_name = _pairs(names, (_plain(self._name(row)) for row in rows))
        pairs = {
            student: row for student, row in by_name.items() if row not in by_id.values()
        } | by_id
        comments = self._columns(lambda heading: heading.casefold() == _FOR_COMMENTS)
        has_commas = any(re.fullmatch(r"\d+,\d\d?", _value(c)) for row in rows for c in row)
        for student, index in pairs.items():
            mark, comment = mark_text(marks[student].mark), marks[student].comment
            self._put(rows[index], column, mark.replace(".", ",") if has_commas else mark)
            for place in comments:
                self._put(rows[index], place, comment)
        text = "\n".join(map(self._separator.join, self._rows))
        if self._style.holding(text) != self._style:
            template = tr(
                "A comment has a letter that the gradebook's encoding, {encoding}, lacks."
            )
            raise InputError(filled_in(template, encoding=self._style.encoding))
        notes = [
            filled_in(_NO_MARK if index in pairs else _NO_ROW, name=each.student.label)
            for index, each in enumerate(marks)
            if index not in pairs or each.mark is None
        ]
        taken = set(pairs.values())
        left = (self._name(row) or self._id(row) for i, row in enumerate(rows) if i not in taken)
        notes += (filled_in(_NO_HAND_IN, name=name) for name in left if name not in _NOT_STUDENTS)
        return Filled(self._style.encoded(text), notes)

    def column_for_marks(self, wanted: str | None = None) -> int | None:
        """None unless exactly one heading fits."""
        found = self._columns(lambda heading: re.fullmatch(_FOR_MARKS, heading, re.IGNORECASE))
        if wanted:
            found = self._columns(wanted.__eq__) or self._columns(lambda h: h.startswith(wanted))
        return found[0] if len(found) == 1 else None

    def _columns(self, fits: Callable[[str], object]) -> list[int]:
        return [index for index, heading in enumerate(self.headings) if fits(heading)]

    def _put(self, row: list[str], column: int, value: str) -> None:
        if value:
            row += [""] * (column + 1 - len(row))
            quoted = row[column].startswith('"') or re.search(f'["\n{self._separator}]', value)
            row[column] = '"{}"'.format(value.replace('"', '""')) if quoted else value

    def _cell(self, row: list[str], heading: str) -> str:
        cells = zip(self.headings, row, strict=False)
        return next((_value(cell) for each, cell in cells if each.casefold() == heading), "")

    def _id(self, row: list[str]) -> str:
        """Moodle's headings are in the site's language, and its first cell is "Participant 101"."""
        if id := next(filter(None, (self._cell(row, each) for each in _ID_HEADINGS)), ""):
            return id.casefold()
        found = re.fullmatch(_MOODLES_ID, self._cell(row, "identifier") or _value(row[0]))
        is_moodles = self._cell(row, "identifier") or self.headings[0].casefold() not in _NOT_IDS
        return found[1] if found and is_moodles else ""

    def _name(self, row: list[str]) -> str:
        names = (" ".join(self._cell(row, each) for each in parts) for parts in _NAME_HEADINGS)
        return next(filter(None, map(str.strip, names)), "")


def _value(cell: str) -> str:
    cell = cell.strip()
    return cell[1:-1].replace('""', '"').strip() if cell[:1] == cell[-1:] == '"' else cell


def _plain(name: str) -> str:
    """So that "One, Student" is "Student One"."""
    return " ".join(sorted(unicodedata.normalize("NFC", name).casefold().replace(",", " ").split()))


def _pairs(ours: Iterable[str], theirs: Iterable[str]) -> dict[int, int]:
    """The indexes of each key that is once on both sides."""
    places: defaultdict[str, tuple[list[int], list[int]]] = defaultdict(lambda: ([], []))
    for side, keys in enumerate((ours, theirs)):
        for index, key in enumerate(keys):
            places[key][side].append(index)
    return {a[0]: b[0] for key, (a, b) in places.items() if key and len(a) == len(b) == 1}

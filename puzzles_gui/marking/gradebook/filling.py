"""What will be written into a gradebook, row by row, so that it can be seen first."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from puzzles_gui.formatting import format_message, tr_format
from puzzles_gui.marking.gradebook.columns import Gradebook, Person, read_number
from puzzles_gui.marking.gradebook.pairing import Pairs
from puzzles_gui.marking.marks import Row, mark_text
from puzzles_gui.marking.sheet import STARTS_A_FORMULA
from puzzles_gui.translation import tr

SCALE_OF_WORDS = tr("This column has a scale of words, so it cannot take marks that are numbers.")
_STANDS_FOR_EMPTY = "", "needs grading", "needs marking"
"""Blackboard writes these where work is waiting for a mark."""


class Outcome(Enum):
    """In the order in which they need a teacher's attention."""

    NO_STUDENT = auto()
    NO_ROW = auto()
    TO_MARK = auto()
    LEFT = auto()
    """The cell holds something other than a number, such as EX."""
    DIFFERS = auto()
    REPLACED = auto()
    WRITTEN = auto()
    SAME = auto()


_NOTES = {
    Outcome.NO_STUDENT: tr("No submission matches the gradebook's row for {person}."),
    Outcome.NO_ROW: tr("No row of the gradebook matches {student}."),
    Outcome.TO_MARK: tr("{student} has no mark yet, so that cell is unchanged."),
    Outcome.LEFT: tr("{person} has “{now}” in the gradebook, which stays."),
    Outcome.DIFFERS: tr("{person} has {now} in the gradebook, which stays. Yours is {mark}."),
    Outcome.REPLACED: tr("{person} had {now} in the gradebook, and now has {mark}."),
}


class RowPlan(NamedTuple):
    """A row of the gradebook with its student, or either one alone."""

    person: Person | None
    row: Row | None
    outcome: Outcome
    now: str = ""
    mark: str = ""
    """The student's, on the gradebook's scale."""
    comment: str = ""
    """What will be written as their comment, if anything."""
    loses_comment: bool = False

    @property
    def writes_mark(self) -> bool:
        return self.outcome in (Outcome.WRITTEN, Outcome.REPLACED)


@dataclass(frozen=True)
class Filling:
    gradebook: Gradebook
    rows: Sequence[Row]
    pairs: Pairs
    marks_column: int
    comments_column: int | None
    out_of: Fraction
    overwrites: bool = False

    @cached_property
    def entries(self) -> list[RowPlan]:
        sign, taken = (
            self.gradebook.scale_of(self.marks_column).decimal_sign,
            {*self.pairs.values()},
        )
        left = (row for index, row in enumerate(self.rows) if index not in taken)
        return [
            *(self._entry(person, sign) for person in self.gradebook.people),
            *(RowPlan(None, row, Outcome.NO_ROW) for row in left),
        ]

    def write(self) -> bytes:
        """Raises InputError."""
        changes = {}
        for entry in self.entries:
            if entry.person and entry.writes_mark:
                changes[entry.person.row, self.marks_column] = entry.mark
            if entry.person and entry.comment and self.comments_column is not None:
                # A school's system would show an apostrophe, and a space also stops a formula.
                space = " " * entry.comment.startswith(STARTS_A_FORMULA)
                changes[entry.person.row, self.comments_column] = space + entry.comment
        return self.gradebook.table.write(changes)

    def notes(self) -> Iterator[str]:
        """A sentence for each row and each student that is not simply filled in."""
        for person, row, outcome, now, mark, _, loses_comment in self.entries:
            names = {"person": person and person.label, "student": row and row.student.label}
            if outcome in _NOTES:
                yield format_message(_NOTES[outcome], now=now, mark=mark, **names)
            if loses_comment:
                yield tr_format("The comment for {student} is not written.", **names)

    def _entry(self, person: Person, decimal_sign: str) -> RowPlan:
        now = self.gradebook.cell(person.row, self.marks_column)
        if person.row not in self.pairs:
            return RowPlan(person, None, Outcome.NO_STUDENT, now)
        row = self.rows[self.pairs[person.row]]
        mark = mark_text(row.share, self.out_of)
        outcome = self._outcome(now, mark)
        there = self.gradebook.cell(person.row, self.comments_column)
        has_room = self.comments_column not in (None, self.marks_column) and not there
        # A comment explains the teacher's own mark, so it does not go beside another.
        comment = row.comment if has_room and outcome not in (Outcome.LEFT, Outcome.DIFFERS) else ""
        is_lost = row.comment not in ("", comment, there)
        return RowPlan(person, row, outcome, now, mark.replace(".", decimal_sign), comment, is_lost)

    def _outcome(self, now: str, mark: str) -> Outcome:
        if not mark:
            return Outcome.TO_MARK
        if now.casefold() in _STANDS_FOR_EMPTY:
            return Outcome.WRITTEN
        if (number := read_number(now)) is None:
            return Outcome.LEFT
        if number == Fraction(mark):
            return Outcome.SAME
        return Outcome.REPLACED if self.overwrites else Outcome.DIFFERS

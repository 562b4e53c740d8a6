"""Marks and comments. Each belongs to one student's particular work."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from puzzles_gui.checker.results import Result
from puzzles_gui.formatting import format_message, join_sentences
from puzzles_gui.marking.assessment import Assessment
from puzzles_gui.marking.groups import NOTED, Heading, heading_of
from puzzles_gui.marking.roster import Student
from puzzles_gui.parsing import InputError
from puzzles_gui.translation import tr

LONGEST_COMMENT = 2000
FULL = Fraction(1)


class Mark(NamedTuple):
    share: Fraction | None = None
    """Of full marks. It is exact, so that rescaling never rounds it."""
    comment: str = ""
    own_share: bool = False
    own_comment: bool = False
    """Whether each was given to this student alone, so that marking their group leaves it."""

    @property
    def is_empty(self) -> bool:
        return self.share is None and not self.comment


WorkKey = tuple[str, str]
"""A student's key, and the fingerprint of their work."""


class MarkBook(NamedTuple):
    out_of: Fraction = Fraction(10)
    marks: Mapping[WorkKey, Mark] = {}
    awaiting_groups: Mapping[WorkKey, Mapping[str, Mark]] = {}
    """From format 1, for work that had no verdict: the mark to take, by the group it lands in."""

    def mark_of(self, student: Student) -> Mark:
        return self.marks.get((student.key, student.fingerprint), Mark())

    def earlier_mark_of(self, student: Student) -> Mark | None:
        """The latest that they had for other work."""
        marks = (self.marks.get((student.key, work)) for work in reversed(student.earlier_work))
        return next(filter(None, marks), None)

    def with_marks(self, given: Iterable[tuple[Student, Mark]]) -> "MarkBook":
        marks = {**self.marks, **{(each.key, each.fingerprint): mark for each, mark in given}}
        return self._replace(marks={key: mark for key, mark in marks.items() if not mark.is_empty})


class Row(NamedTuple):
    """A student, with their verdict and their mark."""

    student: Student
    assessments: Sequence[Assessment]
    heading: Heading
    given: Mark
    earlier: Mark | None
    out_of: Fraction

    @property
    def share(self) -> Fraction | None:
        """None while they are to mark. A plain pass is full, unless it reopens a lower mark."""
        is_plain_pass = self.heading.result is Result.PASSED and self.heading != NOTED
        if self.given.share is not None or not is_plain_pass:
            return self.given.share
        return None if self.earlier and self.earlier.share not in (None, FULL) else FULL

    @property
    def mark(self) -> str:
        return mark_text(self.share, self.out_of)

    @property
    def comment(self) -> str:
        return self.given.comment


def make_row(student: Student, assessments: Sequence[Assessment], book: MarkBook) -> Row:
    given, earlier = book.mark_of(student), book.earlier_mark_of(student)
    return Row(student, assessments, heading_of(assessments), given, earlier, book.out_of)


def with_mark_from_verdict(row: Row) -> Row:
    """For the command line, which has no teacher to ask."""
    if row.heading == NOTED:
        return row._replace(given=Mark(FULL, join_sentences(*row.assessments[0].report.notes)))
    no_failure = None, Result.PASSED, Result.NOT_A_SOLUTION, Result.NOT_CHECKED
    is_open = row.heading.result in no_failure or row.student.other_code
    return row if is_open else row._replace(given=Mark(Fraction(0)))


def parse_mark(text: str, most: Fraction) -> Fraction | None:
    """None for an empty text. A half can be written 7.5 or 7,5."""
    if not (plain := unicodedata.normalize("NFKC", text).strip()):
        return None
    is_number = re.fullmatch(r"[0-9]{1,9}|[0-9]{0,9}[.,][0-9]{1,2}", plain)
    if not is_number or (mark := Fraction(plain.replace(",", "."))) > most:
        template = tr("“{text}” is not a mark. Write a number from 0 to {most}, such as 0.5 or 1.")
        raise InputError(format_message(template, text=plain[:30], most=mark_text(most)))
    return mark


def parse_full_marks(text: str) -> Fraction:
    if not (out_of := parse_mark(text, Fraction(10**6))):
        raise InputError(tr("Full marks must be more than 0."))
    return out_of


def mark_text(share: Fraction | None, out_of: Fraction = FULL) -> str:
    """To two decimals, with a half rounded up."""
    if share is None:
        return ""
    whole, hundredths = divmod(int(100 * share * out_of + Fraction(1, 2)), 100)
    return f"{whole}.{hundredths:02}".rstrip("0").rstrip(".")

"""The marks that follow from the verdicts, and those that the teacher gives in their place."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from hashlib import sha256
from typing import NamedTuple

from puzzles_gui.checker.results import Result
from puzzles_gui.formatting import filled_in
from puzzles_gui.marking.groups import Heading, heading_of
from puzzles_gui.marking.judging import Judged
from puzzles_gui.marking.students import Student
from puzzles_gui.parsing import InputError
from puzzles_gui.translation import tr

LONGEST_COMMENT = 2000


class Award(NamedTuple):
    """To a group or to one student. A part that is empty is left to the group, or the verdict."""

    mark: float | None = None
    comment: str = ""
    for_work: str = ""
    """The fingerprint of what a student had handed in by then."""


class MarkBook(NamedTuple):
    out_of: float = 10
    awards: Mapping[str, Award] = {}
    """By the key of a group or a student."""

    def award(self, key: str) -> Award:
        return self.awards.get(key, Award())

    def of_group(self, heading: Heading) -> Award:
        award = self.award(heading.key)
        if award.mark is not None or heading.result in (None, Result.NOT_CHECKED):
            return award
        return award._replace(mark=self.out_of if heading.result is Result.PASSED else 0)


class Marked(NamedTuple):
    student: Student
    verdicts: Sequence[Judged]
    heading: Heading
    mark: float | None
    comment: str
    own: Award

    @property
    def changed_since(self) -> bool:
        """Whether their own mark or comment was given for other work."""
        return bool(self.own.for_work) and self.own.for_work != fingerprint(self.student)


def marked(student: Student, verdicts: Sequence[Judged], book: MarkBook) -> Marked:
    heading, own = heading_of(verdicts), book.award(student.key)
    shared = book.of_group(heading)
    mark = shared.mark if own.mark is None else own.mark
    return Marked(student, verdicts, heading, mark, own.comment or shared.comment, own)


def fingerprint(student: Student) -> str:
    texts = (work.solution.code if work.solution else work.file for work in student.work)
    return sha256("\0".join(texts).encode(errors="replace")).hexdigest()[:16]


def read_mark(text: str, most: float) -> float | None:
    """None for an empty text. A half can be written 7.5 or 7,5."""
    if not (plain := unicodedata.normalize("NFKC", text).strip()):
        return None
    is_number = re.fullmatch(r"[0-9]+|[0-9]*[.,][0-9]{1,2}", plain)
    if not is_number or (mark := float(plain.replace(",", "."))) > most:
        template = tr("“{text}” is not a mark. Write a number from 0 to {most}, such as 0.5 or 1.")
        raise InputError(filled_in(template, text=plain[:30], most=mark_text(most)))
    return mark


def mark_text(mark: float | None) -> str:
    return "" if mark is None else f"{mark:.2f}".rstrip("0").rstrip(".")

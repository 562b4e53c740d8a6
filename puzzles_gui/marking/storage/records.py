"""A class's two files as JSON: its students and their work, and its marks.

Each names the class and its students, so that either can be opened without the other.
"""

import json
import re
from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import Any, NamedTuple, TypeVar

from puzzles_gui.checker.languages.table import Solution, language_with_id
from puzzles_gui.marking.classwork import ClassWork
from puzzles_gui.marking.layout import Layout
from puzzles_gui.marking.marks import Mark, WorkKey
from puzzles_gui.marking.roster import Change, Fate, ListedFile, Student
from puzzles_gui.marking.submissions import Submission, submission_of
from puzzles_gui.translation import language_in_use, tr

FORMAT = 2
DAMAGE = ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError

_DECODER = json.JSONDecoder()
_T = TypeVar("_T")


class StoredMark(NamedTuple):
    student: Student
    """With no code, but with the fingerprint of the work that was marked."""
    mark: Mark


class Record:
    """One file, of which as much is read as can be."""

    def __init__(self, data: bytes, items: str) -> None:
        """`items` names its main list."""
        self.is_damaged = False
        try:
            self._fields: dict[str, Any] = {**json.loads(data)}
        except DAMAGE:
            self.is_damaged = True
            self._fields = _salvage(data.decode(errors="replace"), items)

    def get(self, name: str, read: Callable[[Any], _T], default: _T) -> _T:
        try:
            return read(self._fields[name])
        except DAMAGE:
            self.is_damaged = True
            return default

    def each(self, name: str, read: Callable[[Any], _T]) -> Iterator[_T]:
        return self._read_each(self.get(name, list, []), read)

    def each_named(self, name: str, read: Callable[[Any], _T]) -> dict[str, _T]:
        pairs: list[Any] = self.get(name, lambda table: [*table.items()], [])
        return dict(self._read_each(pairs, lambda pair: (pair[0], read(pair[1]))))

    def _read_each(self, items: list[Any], read: Callable[[Any], _T]) -> Iterator[_T]:
        for item in items:
            try:
                yield read(item)
            except DAMAGE:
                self.is_damaged = True


def _salvage(text: str, items: str) -> dict[str, Any]:
    """The whole values in JSON that is cut short or garbled. Indents show where they start."""

    def values_after(pattern: str) -> Iterator[tuple[str, Any]]:
        for found in re.finditer(pattern, text):
            try:
                yield json.loads(found[1] or '""'), _DECODER.raw_decode(text, found.end())[0]
            except DAMAGE:
                continue

    fields = dict(values_after(r'\n ("\w+"): '))
    fields[items] = [item for _, item in values_after(r"\n  ()(?=\{)")]
    return fields | {"awards": dict(values_after(r'\n  (".*"): (?=\{)'))}  # As format 1 has them.


def text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError(value)
    return value


def write_roster(work: ClassWork) -> bytes:
    return _write(
        work,
        sources=[*map(str, work.sources)],
        layout=work.roster.layout,
        students=[
            each._asdict() | {"work": [*map(_write_submission, each.work)]}
            for each in work.roster.students
        ],
        other_files=work.roster.other_files,
    )


def write_marks(work: ClassWork) -> bytes:
    students = {each.key: each for each in work.roster.students}
    # The present work comes last, since that is the mark to show if the other file is lost.
    in_order = sorted(
        work.book.marks.items(), key=lambda item: item[0][1] == students[item[0][0]].fingerprint
    )
    marks = [
        {"name": students[key].name, "id": students[key].id, "layout": students[key].layout}
        | {"key": key, "work": fingerprint, "mark": _write_mark(mark)}
        for (key, fingerprint), mark in in_order
    ]
    awaiting = [
        [key, {group: _write_mark(mark) for group, mark in groups.items()}]
        for key, groups in work.book.awaiting_groups.items()
    ]
    return _write(work, out_of=str(work.book.out_of), marks=marks, awaiting_groups=awaiting)


def _write(work: ClassWork, **fields: object) -> bytes:
    record = {"format": FORMAT, "puzzle": work.problem_id, "title": work.title, **fields}
    return json.dumps(record, indent=1).encode()


def _write_submission(work: Submission) -> dict[str, object]:
    if not work.solution:
        problem = {language_in_use(): work.problem}
        return {"file": work.file, "checksum": work.checksum, "problem": problem}
    return {"file": work.file, "language": work.solution.language.id, "code": work.solution.code}


def _write_mark(mark: Mark) -> dict[str, object]:
    return mark._asdict() | {"share": None if mark.share is None else str(mark.share)}


def read_student(fields: Any) -> Student:
    if not (work := [*map(read_submission, fields["work"])]):
        raise ValueError(fields)
    return Student(
        text(fields["key"]),
        text(fields["name"]),
        work,
        text(fields["id"]),
        Layout(fields["layout"]),
        [*map(read_listed_file, fields["files"])],
        bool(fields["late"]),
        int(fields["attempts"]),
        bool(fields["has_later_file"]),
        text(fields["feedback_prefix"]),
        Change(fields["change"]),
        tuple(map(text, fields["earlier_work"])),
        tuple(map(int, fields["attempt"])),
        text(fields["other_code"]),
    )


def read_submission(fields: Any) -> Submission:
    file = text(fields["file"])
    if "language" in fields:
        return submission_of(
            file, Solution(text(fields["code"]), language_with_id(fields["language"]))
        )
    problem = fields["problem"].get(language_in_use(), "")
    return Submission(file, None, text(fields["checksum"]), text(problem))


def lost_work(fingerprint: str) -> list[Submission]:
    problem = tr("The saved copy of this work is damaged. Update the class from its download.")
    return [Submission("", None, fingerprint, problem)]


def read_listed_file(fields: Any) -> ListedFile:
    path, fate, replaced_by = fields
    return ListedFile(text(path), Fate(fate), text(replaced_by))


def read_stored_mark(fields: Any) -> StoredMark:
    work = lost_work(text(fields["work"]))
    key, name, id = (text(fields[each]) for each in ("key", "name", "id"))
    student = Student(key, name, work, id, Layout(fields["layout"]))
    return StoredMark(student, _read_mark(fields["mark"]))


def read_awaiting_groups(fields: Any) -> tuple[WorkKey, dict[str, Mark]]:
    (key, work), groups = fields
    return (text(key), text(work)), {group: _read_mark(each) for group, each in groups.items()}


def read_full_marks(value: Any) -> Fraction:
    if (out_of := Fraction(str(value))) <= 0:
        raise ValueError(value)
    return out_of


def _read_mark(fields: Any) -> Mark:
    share = None if fields["share"] is None else Fraction(text(fields["share"]))
    own = bool(fields["own_share"]), bool(fields["own_comment"])
    return Mark(share, text(fields["comment"]), *own)

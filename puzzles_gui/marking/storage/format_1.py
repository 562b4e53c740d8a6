"""Reads a class of format 1, which kept marks by group, and gave every failure 0 unasked."""

import json
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import Any

from puzzles_gui.checker.problem import Problem, plan_cases
from puzzles_gui.checker.results import Input, Result
from puzzles_gui.marking.assessment import Assessment, initial_assessment, with_report
from puzzles_gui.marking.classwork import ClassWork
from puzzles_gui.marking.groups import WAITING, Heading, heading_of
from puzzles_gui.marking.layout import Layout
from puzzles_gui.marking.marks import FULL, Mark, MarkBook
from puzzles_gui.marking.roster import Fate, ListedFile, Roster, Student, sort_students, student_key
from puzzles_gui.marking.storage.records import (
    DAMAGE,
    Record,
    lost_work,
    read_full_marks,
    read_submission,
    text,
)
from puzzles_gui.marking.storage.verdict_cache import read_report
from puzzles_gui.marking.submissions import Submission


def read_layout(system: Any) -> Layout:
    return Layout(system.lower()) if system else Layout.FOLDERS


def read_student(layout: Layout, fields: Any) -> Student:
    name, id, folder = (text(fields[each]) for each in ("name", "id", "folder"))
    work = [
        read_submission(each | {"checksum": each["file"], "problem": {}}) for each in fields["work"]
    ]
    fate = Fate.CHECKED if work[0].solution else Fate.TO_READ
    return Student(
        student_key(name, id),
        name,
        work,
        id,
        layout,
        [ListedFile(f"{folder or name}/{each.file}", fate) for each in work if each.file],
        bool(fields["late"]),
        int(fields["attempts"]),
        feedback_prefix=folder and f"{folder}/",
    )


def with_lost_students(roster: Roster, marks: Record) -> Roster:
    """For a damaged class: adds those of whom only a mark is left."""
    known, lost = {*map(_old_key, roster.students)}, []
    for key in marks.each_named("awards", dict).keys() - known:
        kind, _, value = key.partition(" ")
        if kind in ("id", "name"):
            name, id = (value, "") if kind == "name" else ("", value)
            lost.append(Student(student_key(name, id), name, lost_work(""), id, roster.layout))
    return roster._replace(students=sort_students([*roster.students, *lost]))


def _old_key(student: Student) -> str:
    return f"id {student.id}" if student.id else f"name {student.name}"


def read_marks(
    record: Record | None,
    students: Sequence[Student],
    problem: Problem,
    verdict_file: Callable[[Submission], bytes | None],
) -> MarkBook:
    """Each mark that the class showed becomes that student's, except the 0 for no solution."""
    out_of = record.get("out_of", read_full_marks, Fraction(10)) if record else Fraction(10)

    def read_mark(fields: Any) -> Mark:
        share = None if fields["mark"] is None else Fraction(str(fields["mark"])) / out_of
        return Mark(share, text(fields["comment"]))

    awards = record.each_named("awards", read_mark) if record else {}
    of_groups = {key: each for key, each in awards.items() if not key.startswith(("id ", "name "))}
    marks, awaiting = [], {}
    for student in students:
        own = awards.get(_old_key(student), Mark())
        own = own._replace(own_share=own.share is not None, own_comment=bool(own.comment))
        heading = heading_of([_read_verdict(verdict_file(w), w, problem) for w in student.work])
        if heading == WAITING and of_groups:
            awaiting[student.key, student.fingerprint] = of_groups
        shown = _fill_in(_fill_in(own, of_groups.get(heading.key)), _automatic_mark(heading))
        marks.append((student, shown))
    return MarkBook(out_of, awaiting_groups=awaiting).with_marks(marks)


def settle_groups(work: ClassWork) -> MarkBook:
    """Gives its group's old mark to work that has only now had a verdict."""
    awaiting, marks = dict(work.book.awaiting_groups), []
    for row in work.rows if awaiting else ():
        key = row.student.key, row.student.fingerprint
        if (
            key in awaiting
            and row.heading != WAITING
            and row.heading.result is not Result.NOT_CHECKED
        ):
            marks.append((row.student, _fill_in(row.given, awaiting.pop(key).get(row.heading.key))))
    return work.book.with_marks(marks)._replace(awaiting_groups=awaiting) if marks else work.book


def _fill_in(mark: Mark, other: Mark | None) -> Mark:
    other = other or Mark()
    share = other.share if mark.share is None else mark.share
    return mark._replace(share=share, comment=mark.comment or other.comment)


def _automatic_mark(heading: Heading) -> Mark | None:
    if heading.result in (None, Result.NOT_CHECKED, Result.NOT_A_SOLUTION):
        return None
    return Mark(FULL if heading.result is Result.PASSED else Fraction(0))


def _read_verdict(data: bytes | None, work: Submission, problem: Problem) -> Assessment:
    """Only as far as it takes to tell its group. Its cases are numbered as they were then."""
    inputs, _, cells = plan_cases(problem)
    by_cell: Mapping[object, Input] = {cell: inputs[index] for index, cell in cells.items()}

    def find_input(attempt: Any, cell: tuple[int, ...] | None) -> Input:
        cell = cell or next((tuple(c) for c, each in fields["mapped"] if each == attempt), None)
        # A failure that is off the map ended the check, and so has the largest size.
        alike = (e for e in inputs if e.size == fields["largest"] and _expects(e, attempt))
        return by_cell.get(cell) or next(alike, inputs[-1])

    try:
        fields, _ = json.loads(data or b"")
        return with_report(work, read_report(fields, find_input), problem)
    except DAMAGE:
        return initial_assessment(work, problem)


def _expects(input: Input, attempt: Any) -> bool:
    return bool(str(input.expected).lower() == attempt["expected"].lower())

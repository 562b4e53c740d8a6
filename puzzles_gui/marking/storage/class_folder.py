"""A class's folder. It has the code too, so that the class opens when its download has gone."""

import os
import shutil
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path
from typing import NamedTuple

from puzzles_gui.checker.problem import Problem
from puzzles_gui.checker.results import Result
from puzzles_gui.files.saving import save_bytes, save_together
from puzzles_gui.formatting import format_message
from puzzles_gui.marking.assessment import Assessment
from puzzles_gui.marking.classwork import ClassWork
from puzzles_gui.marking.layout import Layout
from puzzles_gui.marking.marks import MarkBook
from puzzles_gui.marking.roster import ListedFile, Roster, sort_students
from puzzles_gui.marking.storage import format_1, records
from puzzles_gui.marking.storage.records import DAMAGE, FORMAT, Record, text
from puzzles_gui.marking.storage.verdict_cache import read_verdict, verdict_name, write_verdict
from puzzles_gui.marking.submissions import Submission
from puzzles_gui.parsing import InputError
from puzzles_gui.puzzles.registry import problem_ids, problem_with_id
from puzzles_gui.translation import tr

_ROSTER, _MARKS, _VERDICTS = "hand-ins.json", "marks.json", "verdicts"


class SavedClass(NamedTuple):
    folder: "ClassFolder"
    work: ClassWork
    """With no verdicts. If it is damaged, it has what could be read."""
    is_damaged: bool = False
    format: int = FORMAT


class ClassFolder(NamedTuple):
    path: Path

    def load(self) -> SavedClass:
        roster = Record(self._read(_ROSTER) or b"", "students")
        has_marks = os.path.lexists(self.path / _MARKS)
        marks = Record(self._read(_MARKS) or b"", "marks") if has_marks else None
        formats = [each.get("format", int, FORMAT) for each in (roster, marks or roster)]
        work = _read_roster(roster, formats[0], marks)
        if formats[1] == 1:
            if marks and roster.is_damaged:
                work = replace(work, roster=format_1.with_lost_students(work.roster, marks))
            verdict_file = partial(self._read_verdict, work.problem)
            book = format_1.read_marks(marks, work.roster.students, work.problem, verdict_file)
            work = replace(work, book=book)
        elif marks:
            work = _with_marks(work, marks)
        is_damaged = roster.is_damaged or bool(marks and marks.is_damaged)
        oddest = max(formats) if max(formats) > FORMAT else min(formats)
        return SavedClass(self, work, is_damaged, oddest)

    def with_verdicts(self, work: ClassWork) -> ClassWork:
        assessments = {}
        for each in (each for student in work.roster.students for each in student.work):
            if each.solution and (data := self._read_verdict(work.problem, each)):
                with suppress(*DAMAGE):  # It is then checked again.
                    if assessment := read_verdict(data, each, work.problem):
                        assessments[each.solution] = assessment
        return replace(work, assessments=assessments)

    def has_checked(self, work: Submission, problem: Problem) -> bool:
        return self._read_verdict(problem, work) is not None

    def create(self) -> None:
        with suppress(OSError):  # Saving says what is wrong.
            self.path.mkdir(0o700, parents=True, exist_ok=True)
            (self.path / _VERDICTS).mkdir(exist_ok=True)

    def save(self, work: ClassWork) -> None:
        """Like the methods below, it raises InputError."""
        marks, roster = records.write_marks(work), records.write_roster(work)
        save_together({self.path / _MARKS: marks, self.path / _ROSTER: roster})

    def save_marks(self, work: ClassWork) -> None:
        save_bytes(self.path / _MARKS, records.write_marks(work))

    def save_verdict(self, assessment: Assessment) -> None:
        solution, problem = assessment.work.solution, assessment.problem
        if solution and problem and assessment.report.result is not Result.NOT_CHECKED:
            path = self.path / _VERDICTS / verdict_name(solution, problem)
            save_bytes(path, write_verdict(assessment, problem))

    def back_up(self) -> None:
        """Copies both files, before damaged ones or those of an older format are written over."""
        folders = (self.path / f"backup-{number}" for number in count(1))
        backup = next(each for each in folders if not each.exists())
        try:
            backup.mkdir()
            for name in filter(lambda name: (self.path / name).exists(), (_ROSTER, _MARKS)):
                shutil.copy2(self.path / name, backup)
        except OSError as error:
            template = tr("Could not write {path}: {reason}.")
            raise InputError(format_message(template, path=backup, reason=error.strerror)) from None

    def remove(self) -> None:
        try:
            shutil.rmtree(self.path)
        except OSError as error:
            template = tr("Could not remove {path}: {reason}.")
            raise InputError(
                format_message(template, path=self.path, reason=error.strerror)
            ) from None

    def _read_verdict(self, problem: Problem, work: Submission) -> bytes | None:
        return work.solution and self._read(f"{_VERDICTS}/{verdict_name(work.solution, problem)}")

    def _read(self, name: str) -> bytes | None:
        try:
            return (self.path / name).read_bytes()
        except OSError:
            return None


def new_folder(place: Path) -> ClassFolder:
    return ClassFolder(place / os.urandom(6).hex())


def saved_classes(place: Path) -> Iterator[SavedClass]:
    """With the one that was changed last first."""
    changed: dict[Path, float] = {}
    for path in (*place.glob(f"*/{_ROSTER}"), *place.glob(f"*/{_MARKS}")):
        with suppress(OSError):  # Another window may have just removed it.
            changed[path.parent] = max(path.stat().st_mtime, changed.get(path.parent, 0))
    for path in sorted(changed, key=changed.__getitem__, reverse=True):
        yield ClassFolder(path).load()


def _read_roster(record: Record, format: int, marks: Record | None) -> ClassWork:
    """What is damaged in its head is taken from the marks."""
    if format == 1:
        layout = record.get("system", format_1.read_layout, Layout.FOLDERS)
        students = [*record.each("students", partial(format_1.read_student, layout))]
        others = [*record.each("unchecked", lambda path: ListedFile(text(path)))]
    else:
        layout = record.get("layout", Layout, Layout.FOLDERS)
        students = [*record.each("students", records.read_student)]
        others = [*record.each("other_files", records.read_listed_file)]
    problem_id = record.get("puzzle", _read_problem_id, "") or (marks or record).get(
        "puzzle", _read_problem_id, problem_ids()[0]
    )
    title = record.get("title", text, None)
    title = (marks or record).get("title", text, "") if title is None else title
    sources = [*record.each("sources", Path)]
    title = title.removesuffix(".zip") if format == 1 else title
    return ClassWork(problem_id, title, sources, Roster(students, layout, others))


def _read_problem_id(id: str) -> str:
    return problem_with_id(id).id


def _with_marks(work: ClassWork, record: Record) -> ClassWork:
    """A student who has a mark is in the class, even if their work can no longer be read."""
    stored = [*record.each("marks", records.read_stored_mark)]
    out_of = record.get("out_of", records.read_full_marks, MarkBook().out_of)
    awaiting = dict(record.each("awaiting_groups", records.read_awaiting_groups))
    students = {each.student.key: each.student for each in stored}
    students |= {each.key: each for each in work.roster.students}
    roster = work.roster._replace(students=sort_students([*students.values()]))
    return replace(work, roster=roster, book=MarkBook(out_of, {}, awaiting).with_marks(stored))

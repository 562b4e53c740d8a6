"""A class on disk, with its code, so that it opens even when the download has gone."""

import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from puzzles_gui.checker.languages.table import LANGUAGES, Solution
from puzzles_gui.checker.results import Result
from puzzles_gui.files.saving import save_bytes
from puzzles_gui.formatting import filled_in
from puzzles_gui.marking.classwork import ClassWork
from puzzles_gui.marking.contents import HandIn
from puzzles_gui.marking.judging import Judged
from puzzles_gui.marking.marks import Award, MarkBook
from puzzles_gui.marking.stored_verdicts import read_verdict, verdict_bytes, verdict_name
from puzzles_gui.marking.students import HandIns, Student
from puzzles_gui.parsing import InputError
from puzzles_gui.puzzles.registry import PUZZLES
from puzzles_gui.translation import tr

_FORMAT = 1
_HAND_INS, _MARKS, _VERDICTS = "hand-ins.json", "marks.json", "verdicts"
_DAMAGE = OSError, ValueError, TypeError, LookupError, AttributeError, RecursionError
_LANGUAGES = {each.id: each for each in LANGUAGES}


class ClassFolder(NamedTuple):
    """Its methods raise InputError."""

    path: Path

    def hand_ins(self) -> ClassWork:
        with self._reading(_HAND_INS) as record:
            students = [_student(**each) for each in record["students"]]
            hand_ins = HandIns(students, record["unchecked"], record["system"])
            sources = [*map(Path, record["sources"])]
            return ClassWork(PUZZLES[record["puzzle"]].id, record["title"], sources, hand_ins)

    def book(self) -> MarkBook:
        if not os.path.lexists(self.path / _MARKS):
            return MarkBook()
        with self._reading(_MARKS) as record:
            awards = {key: _award(**each) for key, each in record["awards"].items()}
            return MarkBook(float(record["out_of"]), awards)

    def with_all_kept(self, work: ClassWork) -> ClassWork:
        verdicts = {}
        for each in (each for student in work.hand_ins.students for each in student.work):
            with suppress(*_DAMAGE):
                if each.solution:
                    path = self.path / _VERDICTS / verdict_name(each.solution, work.problem)
                    verdicts[each.solution] = read_verdict(path.read_bytes(), each, work.problem)
        return replace(work, verdicts=verdicts, book=self.book())

    def keep_hand_ins(self, work: ClassWork) -> None:
        students, unchecked, system = work.hand_ins
        self._write(
            _HAND_INS,
            puzzle=work.puzzle_id,
            title=work.title,
            sources=[*map(str, work.sources)],
            system=system,
            students=[each._asdict() | {"work": [*map(_record, each.work)]} for each in students],
            unchecked=unchecked,
        )

    def keep_book(self, book: MarkBook) -> None:
        awards = {key: each._asdict() for key, each in book.awards.items() if each != Award()}
        self._write(_MARKS, out_of=book.out_of, awards=awards)

    def keep_verdict(self, verdict: Judged) -> None:
        solution, problem = verdict.work.solution, verdict.problem
        if solution and problem and verdict.report.result is not Result.NOT_CHECKED:
            path = self.path / _VERDICTS / verdict_name(solution, problem)
            save_bytes(path, verdict_bytes(verdict, problem))

    def remove(self) -> None:
        try:
            shutil.rmtree(self.path)
        except OSError as error:
            template = tr("Could not remove {path}: {reason}.")
            raise InputError(filled_in(template, path=self.path, reason=error.strerror)) from None

    @contextmanager
    def _reading(self, name: str) -> Iterator[Any]:
        try:
            if (record := json.loads((self.path / name).read_bytes()))["format"] != _FORMAT:
                raise ValueError
            yield record
        except _DAMAGE:
            template = tr("{path} is damaged or from a later version. It has been left as it is.")
            raise InputError(filled_in(template, path=self.path / name)) from None

    def _write(self, name: str, **record: object) -> None:
        with suppress(OSError):  # Saving says what is wrong.
            self.path.mkdir(0o700, parents=True, exist_ok=True)
            (self.path / _VERDICTS).mkdir(exist_ok=True)
        save_bytes(self.path / name, json.dumps({"format": _FORMAT, **record}, indent=1).encode())


def kept_classes(place: Path) -> Iterator[tuple[ClassFolder, ClassWork]]:
    """The latest first, with their hand-ins alone."""
    changed = {}
    for path in place.glob(f"*/{_HAND_INS}"):
        with suppress(OSError):  # Another window may have just removed it.
            changed[ClassFolder(path.parent)] = path.stat().st_mtime
    for folder in sorted(changed, key=changed.__getitem__, reverse=True):
        with suppress(InputError):
            yield folder, folder.hand_ins()


def folder_for(place: Path, work: ClassWork) -> ClassFolder:
    earlier = (folder for folder, kept in kept_classes(place) if kept.is_continued_by(work))
    return next(earlier, ClassFolder(place / os.urandom(6).hex()))


def _record(work: HandIn) -> dict[str, str]:
    if not work.solution:
        return {"file": work.file, "problem": work.problem}
    return {"file": work.file, "language": work.solution.language.id, "code": work.solution.code}


def _hand_in(file: str, problem: str = "", language: str = "", code: str = "") -> HandIn:
    return HandIn(file, Solution(code, _LANGUAGES[language]) if language else None, problem)


def _award(mark: float | None, comment: str, for_work: str) -> Award:
    return Award(None if mark is None else float(mark), str(comment), for_work)


def _student(work: list[dict[str, str]], **fields: Any) -> Student:
    return Student(work=[_hand_in(**each) for each in work], **fields)

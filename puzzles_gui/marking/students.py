"""A download as its students, each with the work that counts. Nobody is left out in silence."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from puzzles_gui.checker.problem import Problem
from puzzles_gui.files.stored import is_download, read_bytes
from puzzles_gui.files.text import decoded
from puzzles_gui.formatting import filled_in, say
from puzzles_gui.marking.contents import HandIn, as_source, work_in
from puzzles_gui.marking.download import File, files_in
from puzzles_gui.marking.layouts import OwnedFile, placed_by_a_system, placed_by_hand
from puzzles_gui.parsing import InputError
from puzzles_gui.translation import tr

MOST_STUDENTS = 2000
_MOST_NAMED = 3


class Student(NamedTuple):
    name: str
    work: Sequence[HandIn]
    """With more than one, it is for the teacher to choose."""
    id: str = ""
    late: bool = False
    attempts: int = 1
    folder: str = ""
    """For their feedback, if the school's system needs one."""

    @property
    def key(self) -> str:
        """Marks are stored under it, so it never changes."""
        return f"id {self.id}" if self.id else f"name {self.name}"

    @property
    def label(self) -> str:
        has_id = self.id not in ("", self.name)
        return filled_in("{name} ({id})", name=self.name, id=self.id) if has_id else self.name


class HandIns(NamedTuple):
    students: list[Student]
    unchecked: list[str]
    """The paths of all other files."""
    system: str = ""


def read_hand_ins(paths: Sequence[Path], wanted: Problem | None) -> HandIns:
    """Raises InputError. Work for the `wanted` problem comes before a student's other work."""
    owned: defaultdict[tuple[str, str], list[OwnedFile]] = defaultdict(list)
    loose: dict[Path, HandIn] = {}
    unchecked: list[str] = []
    for path in dict.fromkeys(paths):
        is_whole = is_download(path)
        files = files_in(path) if is_whole else [File((path.name,), partial(read_bytes, path))]
        for file, placed in _placed(files):
            place = path.joinpath(*file.parts) if is_whole else path
            if placed:
                owned[placed.id, "" if placed.id else placed.name].append(placed)
            elif not is_whole:
                loose[place] = work_in(file, file.name) or as_source(file, file.name, path)
            elif work := work_in(file, file.name):
                loose[place] = work
            elif file.name and file.parts != ("index.html",):  # That is Brightspace's own.
                unchecked.append("/".join(file.parts))
    if len(owned) + len(loose) > MOST_STUDENTS:
        raise InputError(say("A class can have at most {most} students.", most=MOST_STUDENTS))
    if not (owned or loose):
        raise InputError(tr("There is no file of Python, Java, C++ or C to check."))
    names = Counter(place.name for place in loose)
    students = [Student(p.name if names[p.name] == 1 else str(p), [loose[p]]) for p in loose]
    for files_of_one in owned.values():
        student, others = _student(files_of_one, wanted)
        students.append(student)
        unchecked += others
    students.sort(key=lambda each: (sort_key(Path(each.name).name), each.name, each.id))
    return HandIns(students, unchecked, next((own[0].system for own in owned.values()), ""))


def sort_key(name: str) -> str:
    """Student 2 comes before Student 10, and É goes with E."""
    plain = unicodedata.normalize("NFKD", name.casefold())
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), plain)


def _placed(files: Sequence[File]) -> Iterator[tuple[File, OwnedFile | None]]:
    by_system = [*map(placed_by_a_system, files)]
    return zip(files, by_system if any(by_system) else placed_by_hand(files), strict=True)


def _student(files: Sequence[OwnedFile], wanted: Problem | None) -> tuple[Student, list[str]]:
    own = [each for each in files if each.own_path and each.file.name]
    in_order = sorted(files, key=lambda each: each.attempt or 0)
    newest = {each.series: each.attempt for each in in_order}
    latest = [each for each in own if each.attempt in (None, newest[each.series])]
    found = {each: work for each in latest if (work := work_in(each.file, each.own_path))}
    counted = (
        [each for each in found if wanted in found[each].solves]
        or [each for each in found if found[each].solves]
        or [each for each in found if found[each].seems_to_solve]
        or [*found][:1]
    )
    different = {found[each].solution: found[each] for each in reversed(counted)}
    attempts = Counter(series for series, _ in {(each.series, each.attempt) for each in files})
    student = Student(
        next(filter(None, map(_name_on_receipt, files)), files[0].name),
        [*reversed(different.values())] or [_nothing_in(latest)],
        files[0].id,
        any(each.late for each in counted or latest),
        max(attempts.values()),
        files[0].folder,
    )
    others = (each for each in latest if each not in counted) if counted else latest[_MOST_NAMED:]
    return student, ["/".join(each.file.parts) for each in others]


def _name_on_receipt(placed: OwnedFile) -> str:
    with suppress(InputError):
        text = decoded(placed.file.read())[0] if placed.is_receipt else ""
        if found := re.search(rf"(?m)^[^:\n]+: *(.+) \({re.escape(placed.id)}\)", text):
            return found[1]
    return ""


def _nothing_in(files: Sequence[OwnedFile]) -> HandIn:
    names = ", ".join(each.own_path for each in files[:_MOST_NAMED])
    template = (
        tr("There is no code that can be read in {files}.")
        if names
        else tr("No file was handed in.")
    )
    return HandIn(names, None, filled_in(template, files=names))

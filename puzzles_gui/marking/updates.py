"""A later download of a saved class. An update removes no student and no mark."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from puzzles_gui.marking.classwork import ClassWork
from puzzles_gui.marking.names import names_agree
from puzzles_gui.marking.roster import Change, Fate, Student, sort_students


class Update(NamedTuple):
    saved: ClassWork
    download: ClassWork
    students: Sequence[Student]
    """As they would be afterwards, each with its `change`."""

    def those(self, change: Change) -> list[Student]:
        return [each for each in self.students if each.change is change]

    @property
    def shared(self) -> int:
        return len(self.those(Change.NONE)) + len(self.those(Change.CHANGED))

    @property
    def brings_nothing(self) -> bool:
        """Whether it is the download that the class was last read from, or one just like it."""
        was_absent = {s.key for s in self.saved.roster.students if s.change is Change.ABSENT}
        return (
            not (self.those(Change.NEW) or self.those(Change.CHANGED))
            and {each.key for each in self.those(Change.ABSENT)} <= was_absent
            and len(self.download.roster.files) <= len(self.saved.roster.files)
        )

    def apply(self, work: ClassWork) -> ClassWork:
        """`work` is the saved class, with its marks and verdicts."""
        changed = {each.key for each in self.those(Change.CHANGED)}
        # Full marks for a pass are not written down until the code that earned them goes.
        book = work.book.with_marks(
            (row.student, row.given._replace(share=row.share))
            for row in work.rows
            if row.student.key in changed
        )
        roster = self.download.roster._replace(students=self.students)
        return replace(work, sources=self.download.sources, roster=roster, book=book)


def compare(saved: ClassWork, download: ClassWork) -> Update:
    left = {each.key: each for each in saved.roster.students}
    pairs = [(left.pop(each.key, None), each) for each in download.roster.students]
    by_id = {each.id: each for each in left.values() if each.id}
    students = []
    for old, new in pairs:
        renamed = None if old else by_id.get(new.id)
        if renamed and names_agree(renamed.name, new.name):
            old = left.pop(renamed.key, None)
        students.append(_merge(old, new) if old else new._replace(change=Change.NEW))
    students += (each._replace(change=Change.ABSENT) for each in left.values())
    return Update(saved, download, sort_students(students))


def _merge(old: Student, new: Student) -> Student:
    new = new._replace(key=old.key, earlier_work=old.earlier_work)
    if new.fingerprint == old.fingerprint:
        has_more = new.other_code not in ("", old.other_code)
        return new._replace(change=Change.CHANGED) if has_more else new
    has_code = new.other_code or any(
        each.problem or (each.solution and not each.only_calls_a_solution) for each in new.work
    )
    had_a_solution = any(each.seems_to_solve for each in old.work)
    if new.attempt and new.attempt < old.attempt and (had_a_solution or not has_code):
        return old._replace(change=Change.NONE)  # The download is an older one.
    if had_a_solution and not has_code:  # A report, or a file of tests, replaces nothing.
        known = {each.path for each in old.files}
        more = [each._replace(fate=Fate.OTHER) for each in new.files if each.path not in known]
        change = Change.CHANGED if more else Change.NONE
        later = old.has_later_file or bool(more)
        return old._replace(files=[*old.files, *more], has_later_file=later, change=change)
    earlier = [each for each in old.earlier_work if each != new.fingerprint]
    return new._replace(change=Change.CHANGED, earlier_work=(*earlier, old.fingerprint))

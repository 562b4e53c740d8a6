"""The class that is open. Each change is saved at once, and can be undone."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from puzzles_gui.app.home import FileLock, home
from puzzles_gui.app.undo import CLASS, Edit, History
from puzzles_gui.formatting import format_message, tr_format
from puzzles_gui.marking.assessment import Assessment
from puzzles_gui.marking.classwork import ClassWork
from puzzles_gui.marking.marks import LONGEST_COMMENT, Mark, Row, parse_full_marks, parse_mark
from puzzles_gui.marking.roster import Student
from puzzles_gui.marking.storage.class_folder import ClassFolder, SavedClass
from puzzles_gui.marking.storage.format_1 import settle_groups
from puzzles_gui.marking.storage.records import FORMAT
from puzzles_gui.parsing import InputError
from puzzles_gui.translation import tr

_TOO_NEW = tr("The class in {path} is from a later version of Puzzles.")
_UNREADABLE = tr("The class in {path} is too damaged to open. It has been left as it is.")
_DAMAGED = tr(
    "{title} was damaged, so check its students and marks. All that could be read is here, and "
    "its files as they were are in {path}."
)


def classes_folder() -> Path:
    return home() / "classes"


class OpenClass(QObject):
    changed = Signal()
    warned = Signal(str)

    def __init__(self, history: History, parent: QObject) -> None:
        super().__init__(parent)
        self._history = history
        self.folder: ClassFolder | None = None
        self.work: ClassWork | None = None
        self.is_unsaved = False
        self._lock: FileLock | None = None
        self._needs_backup = False

    def open(self, folder: ClassFolder, new: ClassWork | None = None) -> None:
        """A saved class, or a `new` one. Raises InputError, and changes nothing, if it cannot."""
        if folder == self.folder:
            return
        if new:
            folder.create()
        if not (lock := FileLock(folder.path / "open.lock")).claim():
            raise InputError(tr("That class is open in another window. Close it there first."))
        # It is read only now, since the other window may have changed it until a moment ago.
        saved = SavedClass(folder, new) if new else folder.load()
        if saved.format > FORMAT or not saved.work.roster.students:
            lock.release()
            template = _TOO_NEW if saved.format > FORMAT else _UNREADABLE
            raise InputError(format_message(template, path=folder.path))
        self._leave()
        self.folder, self._lock, self.work = folder, lock, folder.with_verdicts(saved.work)
        self._needs_backup = saved.is_damaged or saved.format < FORMAT
        if saved.is_damaged:
            self.warned.emit(
                format_message(
                    _DAMAGED, title=saved.work.title or tr("This class"), path=folder.path
                )
            )
        if new or saved.format < FORMAT:
            self._save(whole=True)
        self.changed.emit()

    def close(self) -> None:
        self._leave()
        self.changed.emit()

    def record(self, assessment: Assessment) -> None:
        """Takes what the checker has found."""
        if not (self.folder and self.work and (solution := assessment.work.solution)):
            return
        assessments = {**self.work.assessments, solution: assessment._replace(trace=None)}
        self.work = replace(self.work, assessments=assessments)
        if (book := settle_groups(self.work)) is not self.work.book:
            self.work = replace(self.work, book=book)
            self._save(whole=False)
        if not self.is_unsaved:  # The marks of format 1 depend on the verdicts that it stored.
            with suppress(
                InputError
            ):  # It is only a cache, and saving the marks says what is wrong.
                self.folder.save_verdict(assessment)
        self.changed.emit()

    def edit(self, label: str, change: Callable[[ClassWork], ClassWork]) -> None:
        assert self.work
        before, after = (replace(each, assessments={}) for each in (self.work, change(self.work)))
        if before != after:
            self._history.record(Edit(CLASS, label, before, after, self._restore))
            self._restore(after)

    def set_mark(self, keys: Sequence[str], text: str, as_group: bool = False) -> None:
        """Of the students with these keys. Like the next two, it raises InputError."""
        assert self.work
        out_of = self.work.book.out_of
        share = None if (mark := parse_mark(text, out_of)) is None else mark / out_of
        rows = (row for row in self._rows(keys) if not (as_group and row.given.own_share))
        is_own = share is not None and not as_group
        given = ((row.student, row.given._replace(share=share, own_share=is_own)) for row in rows)
        self._give(tr("Change a mark"), given)

    def set_comment(self, keys: Sequence[str], text: str, as_group: bool = False) -> None:
        if len(text := text.strip()) > LONGEST_COMMENT:
            raise InputError(
                tr_format("A comment can have at most {most} characters.", most=LONGEST_COMMENT)
            )
        rows = (row for row in self._rows(keys) if not (as_group and row.given.own_comment))
        is_own = bool(text) and not as_group
        given = ((r.student, r.given._replace(comment=text, own_comment=is_own)) for r in rows)
        self._give(tr("Change a comment"), given)

    def set_out_of(self, text: str) -> None:
        out_of = parse_full_marks(text)
        self.edit(
            tr("Change full marks"),
            lambda work: replace(work, book=work.book._replace(out_of=out_of)),
        )

    def keep_earlier_mark(self, key: str) -> None:
        """Gives changed work the mark and the comment that the earlier work had."""
        for row in self._rows([key]):
            if earlier := row.earlier:
                share = row.given.share if earlier.share is None else earlier.share
                comment = earlier.comment or row.comment
                mark = Mark(share, comment, share is not None, bool(comment))
                self._give(tr("Keep a mark"), [(row.student, mark)])

    def _rows(self, keys: Sequence[str]) -> list[Row]:
        assert self.work
        wanted = set(keys)
        return [row for row in self.work.rows if row.student.key in wanted]

    def _give(self, label: str, marks: Iterable[tuple[Student, Mark]]) -> None:
        self.edit(label, lambda work: replace(work, book=work.book.with_marks(marks)))

    def _restore(self, work: ClassWork) -> None:
        assert self.work
        whole = work.roster is not self.work.roster
        self.work = replace(work, assessments=self.work.assessments)
        self.work = replace(self.work, book=settle_groups(self.work))
        self._save(whole)
        self.changed.emit()

    def _save(self, whole: bool) -> None:
        assert self.folder
        assert self.work
        try:
            if self._needs_backup:
                self.folder.back_up()
            whole = whole or self._needs_backup or self.is_unsaved
            (self.folder.save if whole else self.folder.save_marks)(self.work)
            self.is_unsaved = self._needs_backup = False
        except InputError as error:
            self.is_unsaved = True
            template = tr("The class cannot be saved, so export its marks now. {problem}")
            self.warned.emit(format_message(template, problem=error))

    def _leave(self) -> None:
        self._history.forget(CLASS)
        if self._lock:
            self._lock.release()
        self.folder, self.work, self._lock, self.is_unsaved = None, None, None, False

"""The class that is open. Each change is written at once, and each mark can be undone."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from puzzles_gui.app.home import home
from puzzles_gui.app.undo import CLASS, Edit, History
from puzzles_gui.formatting import filled_in, say
from puzzles_gui.marking.class_folder import ClassFolder
from puzzles_gui.marking.classwork import ClassWork
from puzzles_gui.marking.judging import Judged
from puzzles_gui.marking.marks import LONGEST_COMMENT, Award, MarkBook, mark_text, read_mark
from puzzles_gui.parsing import InputError
from puzzles_gui.translation import tr

_MOST_OUT_OF = 1_000_000
_Change = Callable[[MarkBook], MarkBook]


def classes_folder() -> Path:
    return home() / "classes"


class OpenClass(QObject):
    changed = Signal()
    not_kept = Signal(str)

    def __init__(self, history: History, parent: QObject) -> None:
        super().__init__(parent)
        self._history = history
        self.folder: ClassFolder | None = None
        self.work: ClassWork | None = None
        self._unwritten: list[_Change] = []

    @property
    def has_unwritten_marks(self) -> bool:
        return bool(self._unwritten)

    def open(self, folder: ClassFolder, work: ClassWork) -> None:
        if folder == self.folder and self.work:
            work = replace(work, book=self.work.book)
        else:
            self._leave()
        self.folder, self.work = folder, work
        with self._keeping():
            folder.keep_hand_ins(work)
        self.changed.emit()

    def close(self) -> None:
        self._leave()
        self.changed.emit()

    def take(self, verdict: Judged) -> None:
        if self.folder and self.work and (solution := verdict.work.solution):
            verdicts = {**self.work.verdicts, solution: verdict._replace(trace=None)}
            self.work = replace(self.work, verdicts=verdicts)
            with suppress(InputError):  # It can be checked again.
                self.folder.keep_verdict(verdict)
            self.changed.emit()

    def set_mark(self, key: str, text: str, for_work: str = "") -> None:
        """Of a group or a student. Like the next two, it raises InputError."""
        self._give(tr("Change a mark"), key, for_work, mark=read_mark(text, self._book.out_of))

    def set_comment(self, key: str, text: str, for_work: str = "") -> None:
        if len(text) > LONGEST_COMMENT:
            raise InputError(say("A comment can have {most} letters.", most=LONGEST_COMMENT))
        self._give(tr("Change a comment"), key, for_work, comment=text.strip())

    def set_out_of(self, text: str) -> None:
        if not (out_of := read_mark(text, _MOST_OUT_OF)):
            raise InputError(tr("Full marks must be more than 0."))
        assert self.work
        given = [row.own.mark or 0 for row in self.work.rows]
        given += (self._book.award(group.heading.key).mark or 0 for group in self.work.groups)
        if max(given) > out_of:
            template = tr("You have given a mark of {mark}. Lower that first.")
            raise InputError(filled_in(template, mark=mark_text(max(given))))
        if out_of != self._book.out_of:
            before, after = (partial(_with_out_of, each) for each in (self._book.out_of, out_of))
            self._edit(tr("Change full marks"), before, after)

    @property
    def _book(self) -> MarkBook:
        assert self.work
        return self.work.book

    def _give(self, label: str, key: str, for_work: str, **part: object) -> None:
        old = self._book.award(key)
        if (was := {name: getattr(old, name) for name in part}) != part:
            back = partial(_with_award, key, was | {"for_work": old.for_work})
            self._edit(label, back, partial(_with_award, key, part | {"for_work": for_work}))

    def _edit(self, label: str, back: _Change, change: _Change) -> None:
        self._history.record(Edit(CLASS, label, back, change, self._apply))
        self._apply(change)

    def _apply(self, change: _Change) -> None:
        """On top of what is on disk, since another window may be marking the same class."""
        assert self.folder
        assert self.work
        self.work = replace(self.work, book=change(self.work.book))
        self._unwritten.append(change)
        with self._keeping():
            book = self.folder.book()
            for each in self._unwritten:
                book = each(book)
            self.folder.keep_book(book)
            self.work, self._unwritten = replace(self.work, book=book), []
        self.changed.emit()

    def _leave(self) -> None:
        self._history.forget(CLASS)
        self.folder, self.work, self._unwritten = None, None, []

    @contextmanager
    def _keeping(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            template = tr(
                "The class cannot be kept for the next start, so export its marks. {problem}"
            )
            self.not_kept.emit(filled_in(template, problem=error))


def _with_award(key: str, parts: dict[str, Any], book: MarkBook) -> MarkBook:
    award = book.award(key)._replace(**parts)
    is_empty = award.mark is None and not award.comment
    return book._replace(awards={**book.awards, key: Award() if is_empty else award})


def _with_out_of(out_of: float, book: MarkBook) -> MarkBook:
    return book._replace(out_of=out_of)

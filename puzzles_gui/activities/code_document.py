"""A learner's code as a document: its text, where it came from, and its last check."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from puzzles_gui.checker.hints.fix import Fix
from puzzles_gui.checker.languages.table import CodeLanguage, language_of
from puzzles_gui.checker.problem import Problem
from puzzles_gui.checker.results import Report, Trace
from puzzles_gui.files.stored import StoredFile
from puzzles_gui.files.text import TextStyle
from puzzles_gui.loading import load

_SMALL_EDIT = 4
"""Taking out this many characters is never a loss."""


class CodeFile(NamedTuple):
    stored: StoredFile
    style: TextStyle


@dataclass(frozen=True)
class CodeDocument:
    code: str
    original: str | None
    """The text that its file, its lesson or Start from would give again."""
    from_file: bool = False
    of_lesson: bool = False
    """Whether it began as a case's code, and so leaves with that case."""
    file: CodeFile | None = None
    written_in: CodeLanguage | None = None
    """For a submission, whose file is not kept."""
    is_students: bool = False
    """If so, it is made anonymous before a class sees it."""
    file_is_lost: bool = field(default=False, compare=False)
    identity: object = field(default_factory=object, compare=False)
    """Stays through typing, saving and reloading."""
    checked: str | None = field(default=None, compare=False)
    """The text that Run was pressed on. No other text is ever run, and this is never stored."""
    report: Report | None = field(default=None, compare=False)
    fix: Fix | None = field(default=None, compare=False)
    """For the report's failure, once one has been looked for."""
    trusted: bool = field(default=False, compare=False)
    """Whether someone has agreed to run it with no confinement."""

    @cached_property
    def language(self) -> CodeLanguage:
        if self.written_in and not self.file:
            return self.written_in
        return language_of(self.code, self.file.stored.path if self.file else None)

    @property
    def edited(self) -> bool:
        return self.code != self.original

    @property
    def has_changes(self) -> bool:
        return self.edited or self.file_is_lost

    @property
    def unsaved(self) -> bool:
        """Whether it holds work that nothing else would bring back."""
        return self.has_changes and bool(self.code.strip())

    @property
    def running(self) -> bool:
        return self.checked is not None and self.report is None

    @property
    def awaits_run(self) -> bool:
        return self.checked != self.code

    @property
    def out_of_date(self) -> bool:
        return self.report is not None and self.awaits_run

    def unchecked(self) -> "CodeDocument":
        return replace(self, checked=None, report=None, fix=None)

    def without_names(self, problem: Problem) -> "CodeDocument":
        """A student's code is made anonymous, and any other stays as it is."""
        if not self.is_students:
            return self
        anonymise = load("puzzles_gui.checker.anonymous:Anonymiser")(self.language, problem)
        code = anonymise(self.code)
        checked = None if self.awaits_run else code
        return replace(
            lesson_document(code), written_in=self.language, checked=checked, trusted=self.trusted
        )

    def continues(self, earlier: "CodeDocument") -> bool:
        """Whether it is the same work a moment later, and not something in its place."""
        old, new = earlier.code, self.code
        if self.identity is not earlier.identity or old == new:
            return self.identity is earlier.identity
        if self.original != earlier.original:  # It has been reloaded.
            return False
        taken_out = len(old) - _alike(old, new) - _alike(old[::-1], new[::-1])
        lines = set(map(str.strip, old.split("\n"))) - {""}
        gone = lines - set(map(str.strip, new.split("\n")))
        return taken_out <= _SMALL_EDIT or 2 * len(gone) < len(lines)


class CodeRun(NamedTuple):
    """What is known of the code on the case that is on show."""

    document: CodeDocument
    trace: Trace | None = None


def _alike(one: str, other: str) -> int:
    """How many characters both start with."""
    pairs = zip(one, other, strict=False)
    return next((i for i, (a, b) in enumerate(pairs) if a != b), min(len(one), len(other)))


def starter_document(code: str) -> CodeDocument:
    return CodeDocument(code, code)


def lesson_document(code: str) -> CodeDocument:
    return CodeDocument(code, code, from_file=True, of_lesson=True)

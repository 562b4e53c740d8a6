"""A lesson, as a value."""

from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Self

from puzzles_gui.activities.board import AnyBoard
from puzzles_gui.formatting import format_message, group_digits, tr_format
from puzzles_gui.parsing import InputError
from puzzles_gui.translation import tr

FIRST_FORMAT = 1
LATEST_FORMAT = 2
MAX_BYTES = 4 * 2**20
MAX_CASES = 1_000
MAX_LESSON_ITEMS = 2_000_000
MAX_STEPS = 1_000_000
MAX_MINUTES = 1_000


class Staging(NamedTuple):
    """How a case is put to the class. None leaves a choice to the app or to the teacher."""

    ask_at_end: bool = False
    ask_first: bool | None = None
    steps: int | None = None
    """After this many steps, Next goes to the last one."""
    side: bool | None = None
    explain: bool | None = None
    """Whether general results show. By default they wait for the answer."""

    def skips_to_end(self, board: AnyBoard) -> bool:
        return self.steps is not None and self.steps <= board.step < board.last_step


@dataclass(frozen=True)
class Entry:
    """One case of a lesson."""

    board: AnyBoard | None
    """None for a slide, which has `text` instead."""
    source: str
    """Its part of the file, comments included. Saving changes only the keys that were edited."""
    title: str = ""
    question: str = ""
    notes: str = ""
    answer: str = ""
    text: str = ""
    code: str = ""
    """A slide's listing."""
    staging: Staging = field(default_factory=Staging)

    @property
    def heading(self) -> str:
        return self.title or (self.board.description if self.board else tr("Slide"))

    def with_text(self, key: str, text: str) -> Self:
        change: dict[str, Any] = {key: text}
        return replace(self, **change)


@dataclass(frozen=True)
class Lesson:
    """Its cases in order, and what the library says of it."""

    title: str = ""
    entries: tuple[Entry, ...] = ()
    source: str = ""
    """The part of the file that belongs to no case."""
    goal: str = ""
    minutes: int | None = None

    def headings(self) -> list[str]:
        return [
            format_message(
                "{number}. {heading}", number=number, heading=" ".join(entry.heading[:200].split())
            )
            for number, entry in enumerate(self.entries, 1)
        ]

    def spliced(self, start: int, stop: int, *entries: Entry) -> Self:
        return replace(self, entries=(*self.entries[:start], *entries, *self.entries[stop:]))


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise InputError(tr("The lesson is too large. The limit is 4 MB."))


def check_case_count(count: int) -> None:
    if count > MAX_CASES:
        raise InputError(
            tr_format(
                "That is too many cases. The limit is {limit} in a lesson.",
                limit=group_digits(MAX_CASES),
            )
        )


def check_total_size(count: int) -> None:
    if count > MAX_LESSON_ITEMS:
        raise InputError(
            tr_format(
                "That is too many stones. The limit is {limit} in a lesson.",
                limit=MAX_LESSON_ITEMS,
            )
        )

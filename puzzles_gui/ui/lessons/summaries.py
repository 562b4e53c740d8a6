"""What the library says about a lesson file, found from its beginning alone."""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from threading import Thread
from time import monotonic
from typing import NamedTuple

from puzzles_gui.lessons.lesson import Entry, Lesson
from puzzles_gui.lessons.reader import read_lesson
from puzzles_gui.parsing import InputError

PATIENCE_SECONDS = 0.1
_LONGEST_HEAD, _MOST_CASES = 2**14, 3
_FIRST_CASE = re.compile(rb"^[ \t]*\[\[", re.MULTILINE)


class Summary(NamedTuple):
    title: str
    goal: str = ""
    minutes: int | None = None
    missing: bool = False
    first: Entry | None = None
    """Its first puzzle, or else its first slide."""


def summary_from(lesson: Lesson, name: str) -> Summary:
    first = min(lesson.entries, key=lambda entry: not entry.board, default=None)
    return Summary(lesson.title or name, lesson.goal, lesson.minutes, first=first)


def summary_of(path: Path) -> Summary:
    """A file that makes no sense goes by its name. Opening it will say what is wrong."""
    try:
        with path.open("rb") as file:
            data = file.read(_LONGEST_HEAD)
    except OSError:
        return Summary(path.stem, missing=True)
    ends = [case.start() for case in _FIRST_CASE.finditer(data)] + [len(data)] * (
        len(data) < _LONGEST_HEAD
    )
    for end in (*ends[: _MOST_CASES + 1][-1:], *ends[:1]):  # Its first cases, or else its head.
        with suppress(InputError):  # Opening it will say what is wrong.
            return summary_from(read_lesson(data[:end]).lesson, path.stem)
    return Summary(path.stem)


def summaries_in_time(paths: Sequence[Path]) -> list[Summary]:
    """A network drive can take a minute to answer, so a late file goes by its name too."""
    found = {path: Summary(path.stem) for path in paths}

    def read(path: Path) -> None:
        found[path] = summary_of(path)

    # Not on the pool of workers, which the app waits for as it quits.
    readers = [Thread(target=read, args=(path,), daemon=True) for path in paths]
    for reader in readers:
        reader.start()
    deadline = monotonic() + PATIENCE_SECONDS
    for reader in readers:
        reader.join(max(0, deadline - monotonic()))
    return [found[path] for path in paths]

"""What the library says about a lesson file, found without reading its cases."""

import re
from collections.abc import Sequence
from pathlib import Path
from threading import Thread
from time import monotonic
from typing import NamedTuple

from puzzles_gui.lessons.lesson import Lesson
from puzzles_gui.lessons.reader import read_lesson
from puzzles_gui.parsing import InputError

PATIENCE_SECONDS = 0.1
_LONGEST_HEAD = 2**14
_FIRST_CASE = re.compile(rb"^[ \t]*\[\[", re.MULTILINE)


class Summary(NamedTuple):
    title: str
    goal: str = ""
    minutes: int | None = None
    missing: bool = False


def summary_of(path: Path) -> Summary:
    """A file that makes no sense goes by its name. Opening it will say what is wrong."""
    try:
        with path.open("rb") as file:
            data = file.read(_LONGEST_HEAD)
    except OSError:
        return Summary(path.stem, missing=True)
    try:
        head = read_lesson(_FIRST_CASE.split(data, maxsplit=1)[0]).lesson
    except InputError:
        head = Lesson()
    return Summary(head.title or path.stem, head.goal, head.minutes)


def summaries_in_time(paths: Sequence[Path]) -> list[Summary]:
    """A network drive can take a minute to answer, so a late file goes by its name too."""
    found = {path: Summary(path.stem) for path in paths}

    def read(path: Path) -> None:
        found[path] = summary_of(path)

    readers = [Thread(target=read, args=(path,), daemon=True) for path in paths]
    for reader in readers:
        reader.start()
    deadline = monotonic() + PATIENCE_SECONDS
    for reader in readers:
        reader.join(max(0, deadline - monotonic()))
    return [found[path] for path in paths]

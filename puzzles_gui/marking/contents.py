"""The code in a file that was handed in, in whichever form it came."""

import re
from html.parser import HTMLParser
from pathlib import Path
from typing import NamedTuple

from puzzles_gui.checker.languages.table import Solution, language_of
from puzzles_gui.checker.problem import Problem
from puzzles_gui.checker.source import (
    is_solution,
    problems_defined_in,
    problems_in,
    solution_in,
)
from puzzles_gui.marking.download import File
from puzzles_gui.parsing import InputError
from puzzles_gui.puzzles.registry import problems

_MAY_BE_CODE = "", ".txt", ".html", ".htm"
_LINE_TAGS = {"p", "div", "li", "pre"}


class HandIn(NamedTuple):
    file: str
    solution: Solution | None
    problem: str = ""
    """Why there is none."""

    @property
    def solves(self) -> list[Problem]:
        return problems_defined_in(self.solution.code, problems()) if self.solution else []

    @property
    def seems_to_solve(self) -> bool:
        return bool(self.solution and problems_in(self.solution.code, problems()))


def work_in(file: File, shown_as: str) -> HandIn | None:
    """None if it is no code at all. Text counts as code if it defines a solution."""
    path = Path(re.sub(r"(?i)(\.\w+)\.txt$", r"\1", file.name))
    if is_solution(path):
        return as_source(file, shown_as, path)
    if Path(file.name).suffix.lower() not in _MAY_BE_CODE:
        return None
    work = as_source(file, shown_as, path)
    if work.solution and path.suffix.lower().startswith(".htm"):
        code = _typed_in(work.solution.code)
        work = HandIn(shown_as, Solution(code, language_of(code)))
    return work if work.solves else None


def as_source(file: File, shown_as: str, path: Path) -> HandIn:
    try:
        code = solution_in(file.read(), path, problems()).code
    except InputError as error:
        return HandIn(shown_as, None, str(error))
    return HandIn(shown_as, Solution(code, language_of(code, path)))


class _Lines(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.text, self._keeps_spaces = "", False

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._keeps_spaces |= tag == "pre"
        if tag == "br" or (tag in _LINE_TAGS and self.text[-1:] not in ("", "\n")):
            self.text += "\n"

    def handle_endtag(self, tag: str) -> None:
        self._keeps_spaces &= tag != "pre"
        if tag in _LINE_TAGS and not self.text.endswith("\n"):
            self.text += "\n"

    def handle_data(self, data: str) -> None:
        if self._keeps_spaces or data.strip(" \t\n") or "\n" not in data:
            self.text += data if self._keeps_spaces else data.strip("\n")


def _typed_in(page: str) -> str:
    """A system's page has its own title and heading above what the student typed."""
    lines = _Lines()
    lines.feed(re.sub(r"(?is)<(head|h1)\b.*?</\1>", "", page))
    return lines.text.replace("\xa0", " ")

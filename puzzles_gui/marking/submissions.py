"""The code in a file that a student uploaded, in whichever form it came."""

import re
from collections.abc import Sequence
from hashlib import sha256
from html.parser import HTMLParser
from pathlib import Path
from typing import NamedTuple

from puzzles_gui.checker.languages.table import Solution, language_of
from puzzles_gui.checker.problem import Problem
from puzzles_gui.checker.source import (
    is_solution,
    parse_solution,
    problems_defined_in,
    problems_in,
    problems_mentioned_in,
)
from puzzles_gui.formatting import tr_format
from puzzles_gui.marking.download import File
from puzzles_gui.parsing import InputError
from puzzles_gui.puzzles.registry import problems
from puzzles_gui.translation import tr

_MAY_BE_CODE = "", ".txt", ".html", ".htm"
_LINE_TAGS = {"p", "div", "li", "pre"}
_TYPED_INTO_RECEIPT = re.compile(r"(?s)\nSubmission Field:\n(.*)\nComments:")
_MOST_NAMED = 3


class Submission(NamedTuple):
    file: str
    """With no solution, the names of all the files that there are to read."""
    solution: Solution | None
    checksum: str
    """Of the code, or else of those files."""
    problem: str = ""
    """Why a file that should hold code could not be read."""

    @property
    def solves(self) -> list[Problem]:
        return problems_defined_in(self.solution.code, problems()) if self.solution else []

    @property
    def seems_to_solve(self) -> list[Problem]:
        return problems_in(self.solution.code, problems()) if self.solution else []

    @property
    def only_calls_a_solution(self) -> bool:
        """As a file of tests does."""
        code = self.solution.code if self.solution else ""
        return bool(problems_mentioned_in(code, problems()) and not self.solves)

    @property
    def why_unread(self) -> str:
        if self.problem or not self.file:
            return self.problem or tr("No file was submitted.")
        return tr_format("There is no code that can be read in {files}.", files=self.file)


def submission_of(file: str, solution: Solution) -> Submission:
    return Submission(file, solution, _digest(solution.code))


def unread_submission(files: Sequence[tuple[str, File]], problem: str = "") -> Submission:
    """For files that a teacher must read, each with the name to show."""
    names = ", ".join(name for name, _ in files[:_MOST_NAMED]) + ", …" * (len(files) > _MOST_NAMED)
    checksums = sorted(file.checksum() for _, file in files)
    return Submission(names, None, _digest("\n".join(checksums)), problem)


def may_hold_code(file: File) -> bool:
    is_named_so = is_solution(Path(file.name)) or Path(file.name).suffix.lower() in _MAY_BE_CODE
    return bool(file.name) and is_named_so and not file.is_ignored


def find_code(file: File, shown_as: str) -> Submission | None:
    """None if it is no code at all. Text counts as code if it defines a solution."""
    if not may_hold_code(file):
        return None
    path = Path(re.sub(r"(?i)(\.\w+)\.txt$", r"\1", file.name))
    found = read_source(file, shown_as, path)
    if is_solution(path):
        return found
    if found.solution and path.suffix.lower().startswith(".htm"):
        found = _typed_in(shown_as, _text_of_page(found.solution.code))
    return found if found.solves else None


def find_code_in_receipt(file: File, shown_as: str) -> Submission | None:
    """Blackboard keeps what was typed into its form there. Code elsewhere in it is to be read."""
    if not (receipt := read_source(file, shown_as, Path(file.name))).solution:
        return None
    field = _TYPED_INTO_RECEIPT.search(receipt.solution.code)
    text = field[1] if field else ""
    typed = _typed_in(shown_as, _text_of_page(text) if re.match(r"\s*<\w", text) else text)
    if typed.solves:
        return typed
    return unread_submission([(shown_as, file)]) if receipt.solves else None


def read_source(file: File, shown_as: str, path: Path) -> Submission:
    try:
        code = parse_solution(file.read(), path, problems()).code
    except InputError as error:
        return unread_submission([(shown_as, file)], str(error))
    return submission_of(shown_as, Solution(code, language_of(code, path)))


def _typed_in(shown_as: str, code: str) -> Submission:
    return submission_of(shown_as, Solution(code, language_of(code)))


def _digest(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:16]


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


def _text_of_page(page: str) -> str:
    """A system's page has its own title and heading above what the student typed."""
    lines = _Lines()
    lines.feed(re.sub(r"(?is)<(head|h1)\b.*?</\1>", "", page))
    return lines.text.replace("\xa0", " ")

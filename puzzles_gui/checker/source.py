"""A solution's text: reading it from a file, and telling its puzzles without running it."""

import re
from collections.abc import Sequence
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

from puzzles_gui.checker.languages.table import LANGUAGES, strip_comments
from puzzles_gui.checker.problem import Problem
from puzzles_gui.checker.results import MAX_SOLUTION_BYTES
from puzzles_gui.files.stored import LARGEST_FILE, StoredFile, read_bytes
from puzzles_gui.files.text import TextStyle, decode
from puzzles_gui.formatting import tr_format
from puzzles_gui.loading import load
from puzzles_gui.parsing import InputError

NOTEBOOK_ENDING = ".ipynb"
ENDINGS = [ending for language in LANGUAGES for ending in language.endings]

_WIDEST_CHARACTER = 4
# Patterns, not a syntax tree, so that code with a syntax error still finds its tab.
_DEFINED = r"\b(?:def\s+(\w+)|(\w+)\s*=\s*lambda\b|(\w+)\s*\([^()]*\)\s*\{)"
_USED = r"\b(\w+)\s*[(=]"


class SourceFile(NamedTuple):
    code: str
    style: TextStyle
    stored: StoredFile


def is_solution(path: Path) -> bool:
    return path.suffix.lower() in ENDINGS


def is_notebook(path: Path) -> bool:
    return path.suffix.lower() == NOTEBOOK_ENDING


def problems_defined_in(code: str, known: Sequence[Problem]) -> list[Problem]:
    return _find_by_name(_DEFINED, strip_comments(code), known)


def problems_mentioned_in(code: str, known: Sequence[Problem]) -> list[Problem]:
    return _find_by_name(_USED, strip_comments(code), known)


def _find_by_name(pattern: str, code: str, known: Sequence[Problem]) -> list[Problem]:
    names = [found[found.lastindex or 0] for found in re.finditer(pattern, code)]
    return [
        *dict.fromkeys(
            each for name in names for each in known if each.signature.matches_name(name)
        )
    ]


def problems_in(code: str, known: Sequence[Problem]) -> list[Problem]:
    """Those that the code is for, as far as anything in it tells."""
    code = strip_comments(code)
    if named := _find_by_name(_DEFINED, code, known) or _find_by_name(_USED, code, known):
        return named
    hinted = [
        (rank, problem)
        for problem in known
        for rank, hint in enumerate(problem.patterns)
        if re.search(hint, code)
    ]
    return [min(hinted, key=itemgetter(0))[1]] if hinted else []


def read_solution(path: Path, known: Sequence[Problem]) -> SourceFile:
    """An InputError's message does not name the file."""
    return parse_solution(read_bytes(path), path, known)


def parse_solution(data: bytes, path: Path, known: Sequence[Problem]) -> SourceFile:
    if not is_notebook(path):
        check_size(len(data) // _WIDEST_CHARACTER)
    elif len(data) > LARGEST_FILE:
        limit = LARGEST_FILE // 2**20
        raise InputError(tr_format("A notebook can be at most {limit} MB long.", limit=limit))
    text, style = decode(data)
    code = load(f"{__package__}.notebook:read_notebook")(text, known) if is_notebook(path) else text
    check_code_size(code)
    return SourceFile(code, style, StoredFile.holding(path, data))


def check_code_size(code: str) -> None:
    check_size(len(code.encode(errors="replace")))


def check_size(size: int) -> None:
    if size > MAX_SOLUTION_BYTES:
        limit = MAX_SOLUTION_BYTES // 1000
        raise InputError(tr_format("A solution can be at most {limit} KB long.", limit=limit))

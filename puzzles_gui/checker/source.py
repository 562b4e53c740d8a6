"""A solution's text: reading it from a file, and telling its puzzles without running it."""

import re
from collections.abc import Sequence
from operator import attrgetter, itemgetter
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
_DEFINED = r"\b(?:def\s+(\w+)|(\w+)\s*=\s*lambda\b|(\w+)\s*\([^()]*\)\s*(?:const\s*)?\{)"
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
    """A general problem's function is only a helper, in code that is for a particular one."""
    code, particular = strip_comments(code), _particular(known)
    if found := _find_by_name(_DEFINED, code, particular):
        return found
    is_helper = any(
        re.search(pattern, code) for each in particular for pattern in each.patterns[:1]
    )
    return [] if is_helper else _find_by_name(_DEFINED, code, known)


def problems_mentioned_in(code: str, known: Sequence[Problem]) -> list[Problem]:
    return _find_by_name(_USED, strip_comments(code), _particular(known))


def problems_in(code: str, known: Sequence[Problem]) -> list[Problem]:
    """Those that the code is for, as far as anything in it tells."""
    if named := problems_defined_in(code, known) or problems_mentioned_in(code, known):
        return named
    code = strip_comments(code)
    hinted = [
        ((doubt, problem.generality), problem)
        for problem in known
        for doubt, pattern in enumerate(problem.patterns)
        if re.search(pattern, code)
    ]
    return [min(hinted, key=itemgetter(0))[1]] if hinted else []


def find_other_problem(code: str, wanted: Problem, known: Sequence[Problem]) -> Problem | None:
    """The one that the code is for, unless it could be for the one that is wanted."""
    solved = problems_in(code, known)
    could_be = any(each == wanted or 0 < wanted.generality < each.generality for each in solved)
    return solved[0] if solved and not could_be else None


def _particular(known: Sequence[Problem]) -> list[Problem]:
    return [each for each in known if not each.generality]


def _find_by_name(pattern: str, code: str, known: Sequence[Problem]) -> list[Problem]:
    """For each name, the least general problem that it fits."""
    names = dict.fromkeys(found[found.lastindex or 0] for found in re.finditer(pattern, code))
    in_order = sorted(known, key=attrgetter("generality"))
    fitting = (next((e for e in in_order if e.signature.matches_name(n)), None) for n in names)
    return [*dict.fromkeys(filter(None, fitting))]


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

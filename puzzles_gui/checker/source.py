"""A solution's text: reading it from a file, and telling its puzzle without running it."""

import re
from importlib.util import decode_source
from pathlib import Path

from puzzles_gui.checker.names import puzzle_named
from puzzles_gui.checker.results import MAX_SOLUTION_BYTES
from puzzles_gui.formatting import say
from puzzles_gui.parsing import InputError

_NOT_TEXT = "The file is not text that Python can read. Save it as UTF-8."
# Patterns, not a syntax tree, so that code with a syntax error still finds its tab.
_REMARKS = r"(?s)#[^\n]*|\"\"\".*?\"\"\"|'''.*?'''"
_NAMES = r"\bdef\s+(\w+)", r"\b(\w+)\s*[(=]"
_HINTS = {
    r"\bguess\s*\(": "guess",
    r"\bstones\b|%\s*3\b": "stones",
    r"\bdef\s+\w+\(\s*(self\s*,\s*)?n\b": "guess",
}


def puzzle_of(code: str) -> str | None:
    """The id of the puzzle that the code is for, if anything in it tells."""
    code = re.sub(_REMARKS, "", code)
    for pattern in _NAMES:
        for name in re.findall(pattern, code):
            if puzzle := puzzle_named(name):
                return puzzle
    return next((puzzle for hint, puzzle in _HINTS.items() if re.search(hint, code)), None)


def read_solution(path: Path) -> str:
    """The file's text, decoded as Python would. An InputError's message does not name the file."""
    try:
        if path.exists() and not path.is_file():  # Opening a pipe would wait for ever.
            raise InputError("This is not an ordinary file.")
        with path.open("rb") as file:
            data = file.read(MAX_SOLUTION_BYTES + 1)
    except OSError as error:
        problem = say("The file could not be read: {reason}.", reason=error.strerror)
        raise InputError(problem) from None
    _check_size(len(data))
    try:
        text = decode_source(data)
    except (SyntaxError, ValueError, LookupError):
        raise InputError(_NOT_TEXT) from None
    if "\0" in text:
        raise InputError(_NOT_TEXT)
    return text


def check_code_size(code: str) -> None:
    _check_size(len(code.encode(errors="replace")))


def _check_size(size: int) -> None:
    if size > MAX_SOLUTION_BYTES:
        limit = MAX_SOLUTION_BYTES // 1000
        raise InputError(say("A solution can be at most {limit} KB long.", limit=limit))

"""Pasted text as a syntax tree, with the line numbers that the editor shows."""

import ast
import re
from contextlib import suppress

from puzzles_gui.checker.protocol import Fault
from puzzles_gui.checker.results import Result
from puzzles_gui.formatting import say

FILENAME = "<solution>"
_FROM_WEB_PAGES = {0xA0: " ", 0x200B: None, 0xFEFF: None}
_OPENS_BLOCK = r"\s*(def|class|if|elif|else|while|for|try|except|finally|with)\b"
_LINE_MISTAKES = {
    r"(.*:)?\s*print\s+[^\s(=].*": (
        "This print is from Python 2. In Python 3 it needs brackets, as in print(x)."
    ),
    r"\s*else\s+if\b.*": "In Python, else if is written elif.",
    r".*(&&|\|\|).*": "In Python, && is written and, and || is written or.",
    r"\s*(if|elif|while)\b[^=]*[^=<>!:]=[^=]*": "A comparison is written ==, since one = assigns.",
    _OPENS_BLOCK + r"[^:(]*(\(.*\)[^:]*)?": "This line needs a colon at its end.",
}


class Refusal(Exception):
    """The code cannot be started."""

    def __init__(self, result: Result, problem: str, line: int | None = None) -> None:
        self.fault = Fault(result, problem, line)


def parse(code: str) -> ast.Module:
    code = re.sub(r"\r\n?", "\n", code.translate(_FROM_WEB_PAGES))
    code = re.sub(r"(?m)^```\w*$", "", code)
    try:
        tree = _parse_at_any_indent(code)
        compile(tree, FILENAME, "exec")  # This finds a stray return or break.
    except SyntaxError as error:
        raise _refusal(error, code) from None
    except (ValueError, RecursionError, MemoryError):
        raise Refusal(Result.NOT_A_SOLUTION, "This text cannot be read as Python.") from None
    return tree


def _parse_at_any_indent(code: str) -> ast.Module:
    if re.match(r"(?:[ \t]*(?:#.*)?\n)*+[ \t]", code):
        return _parse_indented(code)
    try:
        return ast.parse(code)
    except IndentationError:
        # A selection often starts at the first word, which loses the first line's indent alone.
        if later := re.search(r"(?m)^([ \t]+)def ", code):
            with suppress(SyntaxError):
                return _parse_indented(later[1] + code)
        raise


def _parse_indented(code: str) -> ast.Module:
    try:
        tree = ast.increment_lineno(ast.parse(f"if True:\n{code}"), -1)
    except SyntaxError as error:
        error.lineno = max((error.lineno or 0) - 1, 1)
        raise
    block, *rest = tree.body
    assert isinstance(block, ast.If)
    return ast.Module(block.body + rest, [])


def _refusal(error: SyntaxError, code: str) -> Refusal:
    if not re.search(r"(?m)^[ \t]*(def\s+\w+\s*[(:]|class\s+\w+\s*(\(.*\))?:)", code):
        return Refusal(Result.NOT_A_SOLUTION, "This is not Python, and only Python runs here.")
    return Refusal(Result.ERROR, _explained(error, code.split("\n")), error.lineno)


def _explained(error: SyntaxError, lines: list[str]) -> str:
    if isinstance(error, TabError):
        return "This line's indent mixes tabs and spaces. Use spaces only."
    if isinstance(error, IndentationError):
        return "This line's indent does not fit the lines above it."
    number = error.lineno or 0
    line = lines[number - 1].partition("#")[0][:200] if 0 < number <= len(lines) else ""
    for pattern, problem in _LINE_MISTAKES.items():
        if re.fullmatch(pattern, line) and line.count("(") == line.count(")"):
            return problem
    return say("This line is not valid Python: {reason}.", reason=error.msg.rstrip(".?"))

"""Says in plain words why a text is not valid Python."""

import re

from puzzles_gui.checker.protocol import Fault
from puzzles_gui.checker.verdicts import Result
from puzzles_gui.formatting import say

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


def syntax_fault(error: SyntaxError, code: str) -> Fault:
    if not re.search(r"(?m)^[ \t]*(def\s+\w*\s*[(:]|class\s+\w+\s*(\(.*\))?:)", code):
        return Fault(Result.NOT_A_SOLUTION, "This is not Python, and only Python runs here.")
    return Fault(Result.ERROR, _explained(error, code.split("\n")), error.lineno)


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

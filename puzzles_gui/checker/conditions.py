"""Works out the test on a line from a step's variables, as in "low <= high is 6 <= 10, true".

It knows only plain arithmetic, and says nothing where the language might work it out otherwise.
"""

import ast
import operator
import re
from collections.abc import Callable
from typing import Any, NamedTuple

from puzzles_gui.checker.languages.table import PYTHON, CodeLanguage
from puzzles_gui.checker.results import Call
from puzzles_gui.formatting import format_message
from puzzles_gui.solver.bugs import INT_MAX
from puzzles_gui.translation import tr

_LONGEST = 100
_AS_PYTHON = {
    r"&&": " and ",
    r"\|\|": " or ",
    r"!(?!=)": " not ",
    r"(\w+)\.(?:length\b|size\(\))": r"len(\1)",
    r"\.(?:get|at)\(([^()]*)\)": r"[\1]",
    r"Math\.|std::|this(\.|->)": "",
    r"->": ".",
}
_ARITHMETIC: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Mod: operator.mod,
    ast.FloorDiv: operator.floordiv,
}
_COMPARISONS: dict[type, tuple[str, Callable[[Any, Any], bool]]] = {
    ast.Lt: ("<", operator.lt),
    ast.LtE: ("<=", operator.le),
    ast.Gt: (">", operator.gt),
    ast.GtE: (">=", operator.ge),
    ast.Eq: ("==", operator.eq),
    ast.NotEq: ("!=", operator.ne),
}
_FUNCTIONS: dict[str, Callable[..., int]] = {"len": len, "abs": abs, "min": min, "max": max}


class ShownTest(NamedTuple):
    """A test in a learner's code, as it is written and with its values."""

    test: str
    values: str
    is_true: bool

    @property
    def outcome(self) -> str:
        template = tr("{values}, true") if self.is_true else tr("{values}, false")
        return format_message(template, values=self.values)


def work_out_test(code: str, language: CodeLanguage, call: Call, pick: int) -> ShownTest | None:
    """For the line that the call is about to run. With no pick to guess, that is 0."""
    line = "".join(code.split("\n")[call.line - 1 : call.line]).partition(language.comment)[0]
    if not 0 < len(test := _find_test(line.strip(), language)) <= _LONGEST:
        return None
    source = test
    for pattern, plain in _AS_PYTHON.items() if language is not PYTHON else ():
        source = re.sub(pattern, plain, source)
    is_odd = language is not PYTHON and re.search(r"\b(size_t|unsigned|Integer)\b|\.size\(", code)
    try:
        values, is_true = _Reader(language, call, pick, bool(is_odd)).show(
            ast.parse(source.strip(), mode="eval").body
        )
    except (SyntaxError, ValueError, TypeError, LookupError, ArithmeticError):
        return None
    return ShownTest(test, values, is_true)


def _find_test(line: str, language: CodeLanguage) -> str:
    if language is PYTHON:
        found = re.match(r"(?:while|if|elif)\b(.+?):", line)
        return found[1].strip() if found else ""
    if found := re.match(r"for *\([^;]*;([^;]+);", line):
        return found[1].strip()
    if not (found := re.match(r"\}? *(?:while|(?:else +)?if) *\(", line)):
        return ""
    inside = line[found.end() :]
    ends = (
        i
        for i, sign in enumerate(inside)
        if sign == ")" and inside[:i].count("(") == inside[:i].count(")")
    )
    return inside[: next(ends, 0)].strip()


class _Reader:
    """Raises ValueError for whatever it does not know."""

    def __init__(self, language: CodeLanguage, call: Call, pick: int, has_odd_types: bool) -> None:
        self._is_python, self._pick, self._has_odd_types = language is PYTHON, pick, has_odd_types
        self._variables = {name.replace("->", "."): value for name, value in call.variables}

    def show(self, node: ast.expr) -> tuple[str, bool]:
        """As far as the language itself would read it."""
        match node:
            case ast.Compare(left, [sign], [right]):
                (words, compare), one, other = (
                    _COMPARISONS[type(sign)],
                    self._number(left),
                    self._number(right),
                )
                # An unsigned number wraps round below 0, and Java boxes alike only up to 127.
                if self._has_odd_types and (min(one, other) < 0 or one == other > 127):
                    raise ValueError
                return f"{one} {words} {other}", compare(one, other)
            case ast.BoolOp(join, parts):
                shown, is_both = [], isinstance(join, ast.And)
                for part in parts:
                    words, is_true = self.show(part)
                    shown.append(f"({words})" if isinstance(part, ast.BoolOp) else words)
                    if is_true != is_both:
                        break
                signs = (" or ", " and ") if self._is_python else (" || ", " && ")
                return signs[is_both].join(shown + ["…"] * (len(shown) < len(parts))), is_true
            case ast.UnaryOp(ast.Not(), ast.Name(name)):
                words = self._variables[name]
                return f"{'not ' if self._is_python else '!'}{words}", not self._value(node.operand)
            case ast.Name(name):
                return self._variables[name], bool(self._value(node))
        raise ValueError

    def _number(self, node: ast.expr) -> int:
        value = self._value(node)
        if type(value) is not int or not (self._is_python or abs(value) <= INT_MAX):
            raise ValueError
        return value

    def _value(self, node: ast.expr) -> Any:
        match node:
            case ast.Constant(int(value)):
                return value
            case ast.Name() | ast.Attribute():
                words = self._variables[ast.unparse(node)]
                if "..." in words:  # It has been cut short.
                    raise ValueError
                return ast.literal_eval(words.replace("true", "True").replace("false", "False"))
            case ast.UnaryOp(ast.USub(), inner):
                return -self._number(inner)
            case ast.Subscript(items, index) if self._is_python or self._number(index) >= 0:
                return self._value(items)[self._number(index)]
            case ast.BinOp(left, sign, right):
                one, other = self._number(left), self._number(right)
                if self._is_python or not isinstance(sign, ast.Mod) or min(one, other) >= 0:
                    return _ARITHMETIC[type(sign)](one, other)
            case ast.Call(ast.Name("guess"), [guess]) if self._pick:
                return (self._pick > self._number(guess)) - (self._pick < self._number(guess))
            case ast.Call(ast.Name(name), arguments):
                return _FUNCTIONS[name](*map(self._value, arguments))
        raise ValueError

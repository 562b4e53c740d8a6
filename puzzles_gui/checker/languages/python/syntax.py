"""Parses a learner's Python, or says in plain words why it is not valid."""

import ast
import re
from contextlib import suppress
from itertools import pairwise

from puzzles_gui.checker.languages.conventions import describe_mistyped_sign, with_plain_spaces
from puzzles_gui.checker.results import Fault, Refusal, Result
from puzzles_gui.formatting import tr_format
from puzzles_gui.translation import mark_for_translation, tr

FILENAME = "<solution>"
_OPENS_BLOCK = r"\s*(def|class|if|elif|else|while|for|try|except|finally|with)\b"
_LINE_MISTAKES = {
    r"(.*:)?\s*print\s+[^\s(=].*": mark_for_translation(
        "This print is from Python 2. In Python 3 it needs brackets, as in print(x)."
    ),
    r"\s*def\s*\(.*": mark_for_translation(
        "This function needs a name, between def and its bracket."
    ),
    r"\s*else\s+if\b.*": mark_for_translation("In Python, else if is written elif."),
    r".*(&&|\|\|).*": mark_for_translation("In Python, && is written and, and || is written or."),
    r"\s*(if|elif|while)\b[^=]*[^=<>!:]=[^=]*": mark_for_translation(
        "A comparison is written ==, since one = assigns."
    ),
    _OPENS_BLOCK + r"[^:(]*(\(.*\)[^:]*)?": mark_for_translation(
        "This line needs a colon at its end."
    ),
}


def parse(code: str) -> ast.Module:
    lines = with_plain_spaces(code).split("\n")
    code = "\n".join("" if _is_markup(line) else line for line in lines)
    try:
        tree = _parse_at_any_indent(code)
        compile(tree, FILENAME, "exec")  # This finds a stray return or break.
    except SyntaxError as error:
        raise Refusal(*_explain_syntax_error(error, code)) from None
    except (ValueError, RecursionError, MemoryError):
        problem = tr_format("This text cannot be read as {language}.", language="Python")
        raise Refusal(Result.NOT_A_SOLUTION, problem) from None
    return tree


def _is_markup(line: str) -> bool:
    """A Markdown fence, or a notebook's command such as %%time or !pip."""
    if line.startswith("```"):
        return line == "```" or line[3:].isalnum()
    return line.startswith(("%", "!")) and line.lstrip("%!")[:1].isalpha()


def _parse_at_any_indent(code: str) -> ast.Module:
    lines = [line for line in code.split("\n") if line.partition("#")[0].strip(" \t")]
    if lines and lines[0][0] in " \t":
        return _parse_indented(code)
    try:
        return ast.parse(code)
    except IndentationError:
        # A selection often starts at the first word, which loses the first line's indent alone.
        starts = (line.partition("def ")[0] for line in lines)
        if indent := next(filter(str.isspace, starts), None):
            with suppress(SyntaxError):  # The first error is the one to report.
                return _parse_indented(indent + code)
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


def _explain_syntax_error(error: SyntaxError, code: str) -> Fault:
    if not re.search(r"(?m)^[ \t]*(def\b|class\s+\w+\s*(\(.*\))?[:：])", code):
        return Fault(Result.NOT_A_SOLUTION, tr("This is not a solution in Python, Java, C++ or C."))
    lines = code.split("\n")
    if isinstance(error, IndentationError) and (opener := _empty_block(lines, error.lineno or 0)):
        problem = tr("This line opens a block, so it needs an indented line of code under it.")
        return Fault(Result.ERROR, problem, opener)
    return Fault(Result.ERROR, _describe_error(error, lines), error.lineno)


def _empty_block(lines: list[str], blamed: int) -> int | None:
    """Python blames the line that it finds in place of the block's body."""
    code = {n: line.partition("#")[0].rstrip().expandtabs() for n, line in enumerate(lines, 1)}
    numbers = [number for number, line in code.items() if line]
    above = [number for number in numbers if number < blamed]
    for number, following in pairwise([*above[-1:], *(n for n in numbers if n >= blamed), 0][:3]):
        if code[number].endswith(":") and _indent(code.get(following, "")) <= _indent(code[number]):
            return number
    return None


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _describe_error(error: SyntaxError, lines: list[str]) -> str:
    if isinstance(error, TabError):
        return tr("This line's indent mixes tabs and spaces. Use the same as the lines above it.")
    if isinstance(error, IndentationError):
        return tr("This line's indent does not fit the lines above it.")
    number = error.lineno or 0
    line = lines[number - 1].partition("#")[0][:200] if 0 < number <= len(lines) else ""
    if mistyped := describe_mistyped_sign(re.sub(r"""(["']).*?\1""", "", line)):
        return mistyped
    for pattern, problem in _LINE_MISTAKES.items():
        if re.fullmatch(pattern, line) and line.count("(") == line.count(")"):
            return tr(problem)
    return tr_format("This line is not valid Python: {reason}.", reason=error.msg.rstrip(".?"))

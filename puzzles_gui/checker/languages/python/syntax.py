"""Pasted text as a syntax tree, with the line numbers that the editor shows."""

import ast
from contextlib import suppress

from puzzles_gui.checker.languages.conventions import with_plain_spaces
from puzzles_gui.checker.languages.python.syntax_errors import explain_syntax_error
from puzzles_gui.checker.results import Refusal, Result
from puzzles_gui.formatting import tr_format

FILENAME = "<solution>"


def parse(code: str) -> ast.Module:
    lines = with_plain_spaces(code).split("\n")
    code = "\n".join("" if _is_markup(line) else line for line in lines)
    try:
        tree = _parse_at_any_indent(code)
        compile(tree, FILENAME, "exec")  # This finds a stray return or break.
    except SyntaxError as error:
        raise Refusal(*explain_syntax_error(error, code)) from None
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
            with suppress(SyntaxError):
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

"""A Jupyter notebook as the one program that its code cells make."""

import ast
import json
import re
import warnings
from collections.abc import Sequence
from functools import partial

from puzzles_gui.checker.languages.table import PYTHON
from puzzles_gui.checker.parser import parse_all_in_child
from puzzles_gui.checker.problem import Problem
from puzzles_gui.checker.results import MAX_SOLUTION_BYTES, Refusal
from puzzles_gui.checker.signature import Signature
from puzzles_gui.checker.source import check_size
from puzzles_gui.parsing import InputError
from puzzles_gui.translation import tr

_ROOM_FOR_DRAFTS = 4
"""Cells that do not parse are left out, so all of them together may be longer than a solution."""
_COMMAND = re.compile(r"(?m)^([ \t]*)(?:\w+ *= *)?[%!].*\n?")


def read_notebook(text: str, known: Sequence[Problem]) -> str:
    """Raises InputError."""
    cells = _code_cells(text)
    check_size(sum(map(len, cells)) // _ROOM_FOR_DRAFTS)
    task = partial(join_cells, cells, [each.signature for each in known])
    try:
        return parse_all_in_child([task], PYTHON.name, None)[0]
    except Refusal as refusal:
        raise InputError(refusal.fault.problem) from None


def _code_cells(text: str) -> list[str]:
    try:
        cells = json.loads(text)["cells"]
        return ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    except (ValueError, LookupError, TypeError, RecursionError):
        raise InputError(tr("This is not a notebook that Jupyter could open.")) from None


def join_cells(sources: Sequence[str], known: Sequence[Signature]) -> str:
    """It parses them, so it is for the parser's own process."""
    code = [_without_commands(source.replace("\r\n", "\n")) for source in sources]
    # A later definition wins, so only the last cell with each solution has to parse.
    solving = {
        signature: cell
        for cell in code
        for name in re.findall(r"(?m)^[ \t]*def\s+(\w+)", cell)
        for signature in known
        if signature.matches_name(name)
    }
    kept = (cell.strip("\n") for cell in code if cell in solving.values() or _parses(cell))
    return "\n\n".join(filter(str.strip, kept)) + "\n"


def _without_commands(cell: str) -> str:
    if _parses(cell):  # A line of it that starts with % is then part of a sum.
        return cell
    return _COMMAND.sub(lambda line: f"{line[1]}pass\n" if line[1] else "", cell)


def _parses(cell: str) -> bool:
    if len(cell) > MAX_SOLUTION_BYTES:
        return True  # The whole notebook is then refused for its size.
    try:
        with warnings.catch_warnings(action="ignore"):
            ast.parse(cell)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return False
    return True

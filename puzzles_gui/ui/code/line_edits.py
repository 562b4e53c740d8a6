"""Indenting and commenting whole lines, with the code's own tabs or spaces."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise

from PySide6.QtGui import QTextBlock, QTextCursor

_USUAL_STEP = "    "
_ENDS_A_BLOCK = ("return", "break", "continue", "pass", "raise")


def shift_lines(cursor: QTextCursor, step: str, inward: bool) -> None:
    with _selected_lines(cursor) as blocks:
        for block in blocks:
            start = block.text()[: len(step)]
            _splice(block, 0, 0 if inward else len(start) - len(start.lstrip(step)), step * inward)


def toggle_comment(cursor: QTextCursor, sign: str) -> None:
    with _selected_lines(cursor) as blocks:
        lines = [(block, block.text()) for block in blocks if block.text().strip()]
        indents = [len(line) - len(line.lstrip()) for _, line in lines]
        all_are_comments = all(line.lstrip().startswith(sign) for _, line in lines)
        for (block, line), indent in zip(lines, indents, strict=True):
            if all_are_comments:
                _splice(block, indent, len(sign) + line.startswith(f"{sign} ", indent), "")
            else:
                _splice(block, min(indents), 0, f"{sign} ")


@contextmanager
def _selected_lines(cursor: QTextCursor) -> Iterator[list[QTextBlock]]:
    document, start = cursor.document(), cursor.selectionStart()
    ends = start, max(start, cursor.selectionEnd() - 1)
    first, last = (document.findBlock(place).blockNumber() for place in ends)
    cursor.beginEditBlock()
    yield [*map(document.findBlockByNumber, range(first, last + 1))]
    cursor.endEditBlock()


def _splice(block: QTextBlock, column: int, length: int, new: str) -> None:
    cursor = QTextCursor(block)
    cursor.setPosition(block.position() + column)
    cursor.setPosition(cursor.position() + length, QTextCursor.MoveMode.KeepAnchor)
    cursor.insertText(new)


def indent_step(code: str) -> str:
    """What this code adds most often under a line that opens a block."""
    lines = filter(str.strip, code.split("\n"))
    steps = Counter(
        _indent_of(below).removeprefix(_indent_of(line))
        for line, below in pairwise(lines)
        if _opens_a_block(line) and len(_indent_of(below)) > len(_indent_of(line))
    )
    return max(steps, key=steps.__getitem__, default=_USUAL_STEP)


def next_indent(line: str, step: str) -> str:
    indent = _indent_of(line)
    if _opens_a_block(line):
        return indent + step
    is_last = line.strip().partition(" ")[0] in _ENDS_A_BLOCK and not line.rstrip().endswith(";")
    return indent.removesuffix(step) if is_last else indent


def _indent_of(line: str) -> str:
    return line[: len(line) - len(line.lstrip())]


def _opens_a_block(line: str) -> bool:
    return bool(re.search(r"(:\s*(#.*)?|\{\s*(//.*)?)$", line)) and not line.lstrip().startswith(
        "#"
    )

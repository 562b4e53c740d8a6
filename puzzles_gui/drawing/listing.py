"""Code listings: loading them, colouring them and lighting the lines that ran."""

from collections.abc import Collection
from enum import Enum
from functools import cache
from typing import NamedTuple

from pygments.lexers import get_lexer_by_name

from puzzles_gui.assets import asset
from puzzles_gui.drawing.fonts import Font, fitted, text_width
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame, Label
from puzzles_gui.drawing.theme import Role

_TOKEN_COLORS = {"Keyword": Role.ACCENT, "Comment": Role.MUTED}


class Language(Enum):
    PYTHON = "Python"


class CodeLine(NamedTuple):
    """`tag` names the same step in every language."""

    tag: str
    code: str


@cache
def load_listing(name: str, language: Language) -> tuple[CodeLine, ...]:
    """Read a file of `tag | code` lines."""
    text = asset("listings", f"{name}.{language.name.lower()}.txt").read_text(encoding="utf-8")
    parts = (line.partition("| ") for line in text.splitlines())
    return tuple(CodeLine(tag.strip(), code) for tag, _, code in parts)


def listing_view(
    lines: tuple[CodeLine, ...], language: Language, lit: Collection[str], area: Rect
) -> Frame:
    pitch = min(area.h / len(lines), 28)
    longest = max((line.code for line in lines), key=len)
    font = fitted(longest, Font(int(pitch * 0.8), mono=True), area.w - 12)
    advance = text_width("0", font)
    rows = area.cut_top(pitch * len(lines))[0].rows(len(lines))
    # Bands are numbered in order, so that they glide from one step's lines to the next's.
    bands = [row for row, line in zip(rows, lines, strict=True) if line.tag in lit]
    frame: Frame = [
        Box(f"code.lit{i}", band, Role.GUESS_SOFT, radius=3) for i, band in enumerate(bands)
    ]
    for number, (row, line) in enumerate(zip(rows, lines, strict=True)):
        for column, text, color in _runs(line.code, language):
            x = row.x + 6 + column * advance
            rect = Rect(x, row.cy - font.size / 2, len(text) * advance, font.size)
            style = font._replace(bold=color is Role.ACCENT)
            frame.append(Label(f"code.{number}.{column}", rect, text, style, color))
    return frame


@cache
def _runs(code: str, language: Language) -> list[tuple[int, str, Role]]:
    """The stretches of one colour in a line, each with its starting column."""
    runs: list[tuple[int, str, Role]] = []
    lexer = get_lexer_by_name(language.name.lower())
    for column, token, text in lexer.get_tokens_unprocessed(code + "\n"):
        if not text.strip():
            continue
        color = _TOKEN_COLORS.get(token[0] if token else "", Role.INK)
        start = runs.pop()[0] if runs and runs[-1][2] is color else column
        runs.append((start, code[start : column + len(text)], color))
    return runs

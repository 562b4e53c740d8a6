"""What goes on paper: blocks of rich text, in the sections of a document."""

from collections.abc import Callable, Iterable, Sequence
from html import escape
from typing import NamedTuple

from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Frame
from puzzles_gui.formatting import tr_format
from puzzles_gui.render.steps import Progress

_COLUMNS = 84
STYLE = """
h1 { font-size: 24px; } h2 { font-size: 18px; } h4 { margin-top: 0; margin-bottom: 4px; }
pre { font-family: "DejaVu Sans Mono", Menlo, Consolas, monospace; font-size: 12px; }
h1, h2, h3, p, td { white-space: pre-wrap; } p { margin-top: 6px; margin-bottom: 6px; }
table { border-collapse: collapse; } td, th { border: 1px solid black; padding: 4px; }
td.half { border: none; padding: 0 12px 0 0; }
table.key td { font-size: 12px; padding: 2px 4px; }
"""


class Picture(NamedTuple):
    frame: Callable[[Rect], Frame]
    least_width: float
    height: int = 270

    @property
    def room(self) -> str:
        """Keeps its place in a block's text. It is drawn as shapes and real text."""
        return f'<p><img src="picture" width="1" height="{self.height}"></p>'


class Block(NamedTuple):
    """Stays on one page if it can."""

    html: str
    new_page: bool = False
    picture: Picture | None = None
    boxes: Sequence[str] = ()
    """Framed tasks. With `html` they fill exactly two pages, and share the room to work in."""


class Section(NamedTuple):
    """Starts on a fresh leaf, and numbers its pages from 1."""

    blocks: Iterable[Block]
    name: str = ""
    """For the foot of each page."""


class Document(NamedTuple):
    title: str
    sections: Callable[[Progress], Iterable[Section]]
    """Can be called again, as a preview does for each change of paper."""


def escape_in_tag(tag: str, text: str) -> str:
    """The only way that text gets into a page, so that it always stays text."""
    return f"<{tag}>{escape(text).replace(chr(10), '<br>')}</{tag}>" if text else ""


def code_block(code: str, numbered: bool = False) -> str:
    """A line that is too long for the page goes on in the next."""
    lines = (
        f"{'' if start else number:>3}  " * numbered + line[start : start + _COLUMNS]
        for number, line in enumerate(code.expandtabs(4).rstrip().split("\n"), 1)
        for start in range(0, len(line) or 1, _COLUMNS)
    )
    return escape_in_tag("pre", "\n".join(lines))


def answer_lines(count: int, length: int = 80) -> str:
    return f'<p style="margin-top: 14px">{"_" * length}</p>' * count


def name_line() -> str:
    return escape_in_tag(
        "p", tr_format("Name: {name}    Date: {date}", name="_" * 40, date="_" * 18)
    )


def table(columns: Sequence[str], rows: Iterable[Sequence[str]], first_width: int = 12) -> str:
    """The first column is narrow, for a number. Its width is a percentage."""
    widths = [first_width, *[(100 - first_width) // (len(columns) - 1)] * (len(columns) - 1)]
    head = "".join(
        f'<th align="left" width="{width}%">{escape(name)}</th>'
        for name, width in zip(columns, widths, strict=True)
    )
    body = "".join(
        f"<tr>{''.join(escape_in_tag('td', cell or ' ') for cell in row)}</tr>" for row in rows
    )
    return f'<table width="100%"><thead><tr>{head}</tr></thead>{body}</table>'


def side_by_side(left: str, right: str, left_width: int = 50) -> str:
    """The width is a percentage."""
    halves = (left, left_width), (right, 100 - left_width)
    cells = "".join(f'<td class="half" width="{width}%">{html}</td>' for html, width in halves)
    return f'<table width="100%"><tr>{cells}</tr></table>'

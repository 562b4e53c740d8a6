"""Lays blocks of rich text out on the numbered pages of a PDF."""

from collections.abc import Callable, Iterable, Sequence
from html import escape
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QMarginsF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QImage,
    QPageLayout,
    QPainter,
    QPalette,
    QPdfWriter,
    QTextDocument,
)

from puzzles_gui.demos.scene import STAGE_SIZE
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Frame
from puzzles_gui.drawing.theme import Theme
from puzzles_gui.drawing.tween import visible
from puzzles_gui.drawing.typesetting import qt_font
from puzzles_gui.render.paint import paint
from puzzles_gui.render.paper import page_size
from puzzles_gui.render.pictures import in_memory

_DPI = 96
_FOOTER = 28
_BLOCK_GAP = 22
_PICTURE_HEIGHT = 270
_STYLE = """
h1 { font-size: 24px; } h2 { font-size: 18px; }
pre { font-family: "DejaVu Sans Mono", Menlo, Consolas, monospace; font-size: 12px; }
h1, h2, h3, p, td { white-space: pre-wrap; } p { margin-top: 6px; margin-bottom: 6px; }
table { border-collapse: collapse; } td, th { border: 1px solid black; padding: 4px; }
"""

PICTURE = f'<p><img src="picture" width="1" height="{_PICTURE_HEIGHT}"></p>'
"""Keeps room in a block for its picture, which is drawn as shapes and real text."""
ANSWER_LINE = f'<p style="margin-top: 14px">{"_" * 80}</p>'


class Picture(NamedTuple):
    frame: Callable[[Rect], Frame]
    least_width: float


class Block(NamedTuple):
    """Stays on one page if it can."""

    html: str
    new_page: bool = False
    picture: Picture | None = None
    follows_on: bool = False
    """It belongs with the block before, so no gap comes between them."""


def tagged(tag: str, text: str) -> str:
    """The only way that text gets into a page, so that it always stays text."""
    return f"<{tag}>{escape(text).replace(chr(10), '<br>')}</{tag}>" if text else ""


def table(columns: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """The first column is narrow, for a number."""
    widths = [12, *[88 // (len(columns) - 1)] * (len(columns) - 1)]
    head = "".join(
        f'<th align="left" width="{width}%">{escape(name)}</th>'
        for name, width in zip(columns, widths, strict=True)
    )
    body = "".join(f"<tr>{''.join(tagged('td', cell or ' ') for cell in row)}</tr>" for row in rows)
    return f'<table width="100%"><thead><tr>{head}</tr></thead>{body}</table>'


def pdf(title: str, blocks: Iterable[Block], paper: str) -> bytes:
    def write(buffer: QBuffer) -> None:
        writer = QPdfWriter(buffer)
        writer.setTitle(title)
        writer.setResolution(_DPI)
        writer.setPageSize(page_size(paper))
        writer.setPageMargins(QMarginsF(18, 16, 18, 12), QPageLayout.Unit.Millimeter)
        with QPainter(writer) as painter:
            pages = _Pages(writer, painter)
            for block in blocks:
                pages.add(block)

    return in_memory(write)


class _Pages:
    def __init__(self, writer: QPdfWriter, painter: QPainter) -> None:
        self._writer, self._painter = writer, painter
        self._width, self._height = writer.width(), writer.height() - _FOOTER
        self._y, self._number = 0.0, 1
        self._stamp_number()

    def add(self, block: Block) -> None:
        document = self._document(block.html)
        height = document.size().height()
        if block.follows_on:
            self._y -= _BLOCK_GAP
        if self._y and (block.new_page or self._y + height > self._height):
            self._turn_page()
        if height > self._height:
            document.setPageSize(QSizeF(self._width, self._height))
        for page in range(max(1, document.pageCount())):
            if page:
                self._turn_page()
            self._draw(document, page, block.picture)
        self._y += self._height if height > self._height else height + _BLOCK_GAP

    def _document(self, html: str) -> QTextDocument:
        document = QTextDocument()
        document.setDefaultFont(qt_font(14))
        document.setDefaultStyleSheet(_STYLE)
        document.setUseDesignMetrics(True)
        document.setDocumentMargin(1)
        blank = QImage(1, 1, QImage.Format.Format_RGB32)
        blank.fill(Qt.GlobalColor.white)
        document.addResource(QTextDocument.ResourceType.ImageResource, "picture", blank)
        document.setHtml(html)
        document.setTextWidth(self._width)
        return document

    def _draw(self, document: QTextDocument, page: int, picture: Picture | None) -> None:
        painter, layout = self._painter, document.documentLayout()
        context = QAbstractTextDocumentLayout.PaintContext()
        context.palette = QPalette(Qt.GlobalColor.white)  # Not the window's, which may be dark.
        context.clip = clip = QRectF(0, page * self._height, self._width, self._height)
        painter.save()
        painter.translate(0, self._y - clip.top())
        painter.setClipRect(clip)
        layout.draw(painter, context)
        room = layout.blockBoundingRect(document.find("\ufffc").block()) if picture else QRectF()
        if picture and clip.contains(room.center()):
            scale = min(self._width / picture.least_width, _PICTURE_HEIGHT / STAGE_SIZE[1])
            painter.translate(0, room.bottom() - _PICTURE_HEIGHT - 6)
            painter.scale(scale, scale)
            area = Rect(0, 0, self._width / scale, _PICTURE_HEIGHT / scale)
            paint(painter, visible(picture.frame(area)), Theme.PROJECTOR)
        painter.restore()

    def _turn_page(self) -> None:
        self._writer.newPage()
        self._y, self._number = 0, self._number + 1
        self._stamp_number()

    def _stamp_number(self) -> None:
        self._painter.setFont(qt_font(11))
        footer = QRectF(0, self._height + _FOOTER / 2, self._width, _FOOTER / 2)
        self._painter.drawText(footer, Qt.AlignmentFlag.AlignCenter, str(self._number))

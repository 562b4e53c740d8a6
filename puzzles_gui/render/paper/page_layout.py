"""Decides where each block goes, on pages of any size."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QTextDocument

from puzzles_gui.drawing.typesetting import qt_font
from puzzles_gui.formatting import format_message
from puzzles_gui.render.paper.blocks import STYLE, Block, Picture, Section
from puzzles_gui.translation import tr

_BLOCK_GAP = 22
_BOX_GAP = 8
_BOX_PADDING = 9
_SHRINK = 0.94


class Placed(NamedTuple):
    text: QTextDocument
    corner: QPointF
    picture: Picture | None = None
    part: int = 0
    """Which of its pages, for a text that is longer than one."""
    box: QRectF | None = None


class PaperPage(NamedTuple):
    contents: Sequence[Placed] = ()
    scale: float = 1
    footer: str = ""


def lay_out(sections: Iterable[Section], size: QSizeF) -> Iterator[PaperPage]:
    number = 0
    for section in sections:
        if number % 2:
            yield PaperPage(
                footer=tr("This side is blank, so that the next part starts on a new sheet.")
            )
        template = tr("{name}, page {number}") if section.name else "{number}"
        for number, page in enumerate(_flow(section.blocks, size), 1):
            yield page._replace(footer=format_message(template, name=section.name, number=number))


def _flow(blocks: Iterable[Block], size: QSizeF) -> Iterator[PaperPage]:
    contents: list[Placed] = []
    y = 0.0
    for block in blocks:
        text = _typeset(block.html, size.width())
        height = text.size().height()
        if contents and (block.new_page or block.boxes or y + height > size.height()):
            yield PaperPage(contents)
            contents = []
        if block.boxes:
            yield from _two_pages(block, size)
        elif height > size.height():
            text.setPageSize(size)
            for part in range(text.pageCount()):
                yield PaperPage([Placed(text, QPointF(), block.picture, part)])
        else:
            y = y if contents else 0
            contents.append(Placed(text, QPointF(0, y), block.picture))
            y += height + _BLOCK_GAP
    if contents:
        yield PaperPage(contents)


def _two_pages(block: Block, paper: QSizeF, scale: float = 1) -> list[PaperPage]:
    """Split where both pages are about as full, and shrunk only if the paper is too small."""
    size = paper / scale
    heading = _typeset(block.html, size.width())
    top = heading.size().height() + _BOX_GAP
    texts = [_typeset(html, size.width() - 2 * _BOX_PADDING) for html in block.boxes]

    def least_room(split: int) -> float:
        front, back = texts[:split], texts[split:]
        return min(_room_each(front, size.height() - top), _room_each(back, size.height()))

    split = max(range(1, len(texts)), key=least_room)
    if least_room(split) < 0:
        return _two_pages(block, paper, scale * _SHRINK)
    return [
        PaperPage([Placed(heading, QPointF()), *_place_boxes(texts[:split], top, size)], scale),
        PaperPage([*_place_boxes(texts[split:], 0, size)], scale),
    ]


def _room_each(texts: Sequence[QTextDocument], height: float) -> float:
    needed = sum(text.size().height() + 2 * _BOX_PADDING + _BOX_GAP for text in texts)
    return (height - needed) / len(texts)


def _place_boxes(texts: Sequence[QTextDocument], y: float, size: QSizeF) -> Iterator[Placed]:
    room = _room_each(texts, size.height() - y)
    for text in texts:
        box = QRectF(1, y + 1, size.width() - 2, text.size().height() + 2 * _BOX_PADDING + room)
        yield Placed(text, QPointF(_BOX_PADDING, y + _BOX_PADDING), box=box)
        y += box.height() + _BOX_GAP


def _typeset(html: str, width: float) -> QTextDocument:
    text = QTextDocument()
    text.setDefaultFont(qt_font(14))
    text.setDefaultStyleSheet(STYLE)
    text.setUseDesignMetrics(True)
    text.setDocumentMargin(1)
    blank = QImage(1, 1, QImage.Format.Format_RGB32)
    blank.fill(Qt.GlobalColor.white)
    text.addResource(QTextDocument.ResourceType.ImageResource, "picture", blank)
    text.setHtml(html)
    text.setTextWidth(width)
    return text

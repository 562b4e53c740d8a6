"""Paints a document's pages, on a printer or as a PDF."""

from collections.abc import Iterable, Iterator

from PySide6.QtCore import QBuffer, QLocale, QMarginsF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QPagedPaintDevice,
    QPageLayout,
    QPageSize,
    QPainter,
    QPalette,
    QPdfWriter,
    QPen,
)

from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.theme import Theme
from puzzles_gui.drawing.tween import visible
from puzzles_gui.drawing.typesetting import qt_font
from puzzles_gui.parsing import InputError
from puzzles_gui.render.paint import paint
from puzzles_gui.render.paper.blocks import Document
from puzzles_gui.render.paper.page_layout import PaperPage, Placed, lay_out
from puzzles_gui.render.pictures import in_memory
from puzzles_gui.render.steps import Progress
from puzzles_gui.translation import tr

_DPI = 96
_FOOTER = 28
_PICTURE_SCALE = 0.75
_LEAST_SIDE = 640
"""Smaller paper gets smaller type, so that code and ruled lines still fit."""
_SIZES = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}
_LETTER_COUNTRIES = ("US", "CA", "MX", "PH", "CL", "CO")


def pdf(document: Document, paper: str, progress: Progress) -> bytes:
    def write(buffer: QBuffer) -> None:
        writer = QPdfWriter(buffer)
        writer.setTitle(document.title)
        writer.setResolution(_DPI)
        set_paper(writer, paper)
        paint_pages(writer, pages_for(writer, document, progress))

    return in_memory(write)


def set_paper(device: QPagedPaintDevice, paper: str) -> None:
    device.setPageSize(_page_size(paper))
    device.setPageMargins(QMarginsF(18, 16, 18, 12), QPageLayout.Unit.Millimeter)


def pages_for(
    device: QPagedPaintDevice, document: Document, progress: Progress
) -> Iterator[PaperPage]:
    """Follows the device's paper, orientation, resolution and range of pages."""
    ranges = device.pageRanges()
    numbered = enumerate(lay_out(document.sections(progress), _scale_and_size(device)[1]), 1)
    return (page for number, page in numbered if ranges.isEmpty() or ranges.contains(number))


def paint_pages(device: QPagedPaintDevice, pages: Iterable[PaperPage]) -> None:
    scale, size = _scale_and_size(device)
    with QPainter(device) as painter:
        if not painter.isActive():
            raise InputError(
                tr("Nothing was printed: the printer or the file could not be opened.")
            )
        painter.scale(scale, scale)
        for index, page in enumerate(pages):
            if index:
                device.newPage()
            _paint_page(painter, page, size)


def _scale_and_size(device: QPagedPaintDevice) -> tuple[float, QSizeF]:
    width, height = max(1, device.width()), max(1, device.height())
    scale = min(device.logicalDpiX() / _DPI, width / _LEAST_SIDE, height / _LEAST_SIDE)
    return scale, QSizeF(width / scale, height / scale - _FOOTER)


def _paint_page(painter: QPainter, page: PaperPage, size: QSizeF) -> None:
    painter.setPen(Qt.GlobalColor.black)
    painter.setFont(qt_font(11))
    footer = QRectF(0, size.height() + _FOOTER / 2, size.width(), _FOOTER / 2)
    painter.drawText(footer, Qt.AlignmentFlag.AlignCenter, page.footer)
    for placed in page.contents:
        painter.save()
        painter.scale(page.scale, page.scale)
        if placed.box:
            painter.setPen(QPen(Qt.GlobalColor.darkGray, 1))
            painter.drawRoundedRect(placed.box, 5, 5)
        _paint_text(painter, placed, size / page.scale)
        painter.restore()


def _paint_text(painter: QPainter, placed: Placed, size: QSizeF) -> None:
    width, height, picture = size.width(), size.height(), placed.picture
    layout = placed.text.documentLayout()
    context = QAbstractTextDocumentLayout.PaintContext()
    context.palette = QPalette(Qt.GlobalColor.white)  # Not the window's, which may be dark.
    context.clip = clip = QRectF(0, placed.part * height, width, height)
    painter.translate(placed.corner - clip.topLeft())
    painter.setClipRect(clip)
    layout.draw(painter, context)
    room = layout.blockBoundingRect(placed.text.find("\ufffc").block()) if picture else QRectF()
    if picture and clip.contains(room.center()):
        scale = min(width / picture.least_width, _PICTURE_SCALE)
        painter.translate(0, room.bottom() - picture.height - 6)
        painter.scale(scale, scale)
        area = Rect(0, 0, width / scale, picture.height / scale)
        paint(painter, visible(picture.frame(area)), Theme.PROJECTOR)


def _page_size(paper: str) -> QPageSize:
    """An empty `paper` stands for the size that this country uses."""
    return QPageSize(_SIZES[paper or _local_paper()])


def _local_paper() -> str:
    country = QLocale.territoryToCode(QLocale.system().territory())
    return "letter" if country in _LETTER_COUNTRIES else "a4"

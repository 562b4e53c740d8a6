"""The one paint routine, for the window and for every picture."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen, QStaticText

from puzzles_gui.drawing.fonts import Font, fit_font, text_width
from puzzles_gui.drawing.shapes import Box, Disc, Label, Poly, Shape
from puzzles_gui.drawing.theme import Color, Mix, Role, Theme
from puzzles_gui.drawing.typesetting import qt_font

_NO_PEN = Qt.PenStyle.NoPen
_NO_BRUSH = Qt.BrushStyle.NoBrush
BASELINE = 0.36
"""How far below the middle of a line its baseline is, in font sizes."""


@lru_cache(maxsize=512)
def qt_color(theme: Theme, color: Color) -> QColor:
    if not isinstance(color, Mix):
        return QColor(theme.color(color))
    a, b, t = qt_color(theme, color.start), qt_color(theme, color.end), color.progress
    return QColor(
        round(a.red() + (b.red() - a.red()) * t),
        round(a.green() + (b.green() - a.green()) * t),
        round(a.blue() + (b.blue() - a.blue()) * t),
    )


def paint(painter: QPainter, shapes: Iterable[Shape], theme: Theme) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    opacity = 1.0
    for shape in shapes:
        if shape.opacity <= 0:
            continue
        if shape.opacity != opacity:
            painter.setOpacity(opacity := shape.opacity)
        if isinstance(shape, Label):
            _label(painter, shape, theme)
        elif isinstance(shape, Box):
            _box(painter, shape, theme)
        elif isinstance(shape, Disc):
            _disc(painter, shape, theme)
        else:
            _poly(painter, shape, theme)
    painter.setOpacity(1)


def _pen(theme: Theme, color: Color, width: float, dashed: bool) -> QPen:
    style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
    return QPen(qt_color(theme, color), width, style, Qt.PenCapStyle.RoundCap)


def _box(painter: QPainter, box: Box, theme: Theme) -> None:
    rect, radius, stroke = QRectF(*box.rect), box.radius, box.stroke
    if theme.heavy and not stroke and box.fill in (Role.WINDOW, Role.RULED_OUT):
        stroke = Role.LINE
    line = box.line + 0.6 * theme.heavy
    if stroke and (box.dashed or not box.fill or box.opacity < 1):
        painter.setPen(_pen(theme, stroke, line, box.dashed))
        rect.adjust(line / 2, line / 2, -line / 2, -line / 2)
    else:
        painter.setPen(_NO_PEN)
        if stroke:
            # Two fills are several times quicker than one antialiased outline.
            painter.setBrush(qt_color(theme, stroke))
            painter.drawRoundedRect(rect, radius, radius)
            rect.adjust(line, line, -line, -line)
            radius -= line
    painter.setBrush(qt_color(theme, box.fill) if box.fill else _NO_BRUSH)
    painter.drawRoundedRect(rect, radius, radius)


def _poly(painter: QPainter, poly: Poly, theme: Theme) -> None:
    points = [QPointF(x, y) for x, y in poly.points]
    if poly.line:
        painter.setPen(_pen(theme, poly.color, poly.line + 0.6 * theme.heavy, poly.dashed))
        painter.drawPolyline(points)
    else:
        painter.setPen(_NO_PEN)
        painter.setBrush(qt_color(theme, poly.color))
        painter.drawPolygon(points)


def _label(painter: QPainter, label: Label, theme: Theme) -> None:
    x, y, w, h = label.rect
    color = qt_color(theme, label.color)
    painter.setPen(color)
    if label.turned:
        painter.save()
        painter.translate(x + w / 2, y + h / 2)
        painter.rotate(-90)
        _centred_text(painter, label.text, label.font, 0, 0)
        painter.restore()
    else:
        _centred_text(painter, label.text, label.font, x + w / 2, y + h / 2)
    if label.struck:
        painter.fillRect(QRectF(x - 2, y + h / 2 - 0.5, w + 4, 1.2), color)


def _disc(painter: QPainter, disc: Disc, theme: Theme) -> None:
    x, y, size, _ = disc.rect
    ink = qt_color(theme, Role.ON_FILL)
    painter.setPen(_NO_PEN)
    painter.setBrush(qt_color(theme, disc.fill))
    painter.drawEllipse(QRectF(x, y, size, size))
    painter.setBrush(ink)
    for cx, cy, radius in pips_of(disc):
        painter.drawEllipse(QPointF(cx, cy), radius, radius)
    painter.setPen(ink)
    for line, font, cy in lines_of(disc):
        _centred_text(painter, line, font, x + size / 2, cy)


def pips_of(disc: Disc) -> Iterator[tuple[float, float, float]]:
    """The x and y of each pip's centre, and its radius."""
    x, y, size, _ = disc.rect
    for pip in range(disc.pips):
        offset = (pip - (disc.pips - 1) / 2) * size * 0.17
        yield x + size / 2 + offset, y + size * 0.82, size * 0.055


def lines_of(disc: Disc) -> Iterator[tuple[str, Font, float]]:
    """Each line of the number, its font, and the y of its middle."""
    _, y, size, _ = disc.rect
    half = (len(disc.text) + 1) // 2
    lines = [disc.text] if len(disc.text) <= 5 else [disc.text[:half], disc.text[half:]]
    height = size * (0.44 if len(lines) == 1 else 0.27)
    font = fit_font(lines[0], Font(max(1, round(height)), bold=True), size * 0.84)
    for i, line in enumerate(lines):
        offset = (i - (len(lines) - 1) / 2) * font.size - size * 0.04 * bool(disc.pips)
        yield line, font, y + size / 2 + offset


def _centred_text(painter: QPainter, text: str, font: Font, cx: float, cy: float) -> None:
    shaped, dx, dy = _shaped(text, font)
    painter.setFont(qt_font(*font))
    painter.drawStaticText(QPointF(cx + dx, cy + dy), shaped)


@lru_cache(maxsize=1024)
def _shaped(text: str, font: Font) -> tuple[QStaticText, float, float]:
    """The text's glyphs, which cost more to find than to paint, and its corner from its centre."""
    shaped = QStaticText(text)
    shaped.setTextFormat(Qt.TextFormat.PlainText)
    ascent = QFontMetricsF(qt_font(*font)).ascent()
    return shaped, -text_width(text, font) / 2, font.size * BASELINE - ascent

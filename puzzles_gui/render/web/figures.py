"""A picture in two layouts: one for a wide screen, and one that a phone can read."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from puzzles_gui.activities.page import STAGE_SIZE
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Disc, Frame, Label, Poly, Shape
from puzzles_gui.drawing.tween import visible
from puzzles_gui.render.paint import lines_of
from puzzles_gui.render.web.svg import svg_of

_BLEED = 4
"""Room for a line that runs along the edge of the area."""
_PHONE, _SMALLEST_TEXT = 366, 12
_TALLER = 1, 1.4, 1.9
_WIDER = 480, 640

Drawing = Callable[[Rect], Frame]


class NarrowLayout(NamedTuple):
    width: float
    height: float
    shapes: list[Shape]
    least_pixels: float
    """The width on screen at which its smallest text can be read."""


def figure(draw: Drawing, width: float, height: float) -> str:
    """Where no narrow layout has text that is large enough, the picture scrolls sideways."""
    wide = svg_of(_shapes(draw, width, height), width + 2 * _BLEED, height + 2 * _BLEED, "wide")
    across, _, shapes, least = narrow_layout(draw, width, height)
    bottom = max(map(_bottom, shapes), default=0) + _BLEED
    narrow = svg_of(shapes, across + 2 * _BLEED, bottom, "narrow", f"min-width:{least:.1f}px")
    return f'<figure style="flex-grow:{width:g}">{wide}{narrow}</figure>'


def narrow_layout(draw: Drawing, width: float, height: float) -> NarrowLayout:
    """The first that a phone can hold with no text on top of other text, or else the nearest."""
    layouts = []
    for across, down in _narrow_sizes(width, height):
        shapes = _shapes(draw, across, down)
        zoom = _SMALLEST_TEXT / min(_text_sizes(shapes), default=_SMALLEST_TEXT)
        layout = NarrowLayout(across, down, shapes, (across + 2 * _BLEED) * zoom)
        if across * zoom <= _PHONE and not _is_crowded(shapes):
            return layout
        layouts.append(layout)
    return min(layouts, key=lambda layout: (_is_crowded(layout.shapes), layout.least_pixels))


def _is_crowded(shapes: list[Shape]) -> bool:
    labels = [each.rect for each in shapes if isinstance(each, Label) and each.text]
    discs = [each.rect for each in shapes if isinstance(each, Disc)]
    return any(
        label.overlaps(other)
        for index, label in enumerate(labels)
        for other in labels[index + 1 :] + discs
    )


def _narrow_sizes(width: float, height: float) -> Iterator[tuple[float, float]]:
    """What a wide picture has side by side goes one under the other."""
    stacked = height * (1.5 if width > STAGE_SIZE[0] else 1)
    yield from ((_PHONE, stacked * times) for times in _TALLER)
    yield from ((across, height * _TALLER[-1]) for across in _WIDER[:-1])
    yield max(width, _WIDER[-1]), height


def _shapes(draw: Drawing, width: float, height: float) -> list[Shape]:
    return [each for each in visible(draw(Rect(_BLEED, _BLEED, width, height))) if each.opacity > 0]


def _text_sizes(shapes: list[Shape]) -> Iterator[int]:
    for shape in shapes:
        if isinstance(shape, Label) and shape.text.strip():
            yield shape.font.size
        elif isinstance(shape, Disc):
            yield from (font.size for _, font, _ in lines_of(shape))


def _bottom(shape: Shape) -> float:
    return max(y for _, y in shape.points) if isinstance(shape, Poly) else shape.rect.bottom

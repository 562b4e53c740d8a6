"""The one animation: from the shapes now on screen to those of a new frame, matched by id."""

from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Disc, Frame, Label, Poly, Shape, Spot
from puzzles_gui.drawing.theme import Color, Mix

_FADE_OUT_SPEED = 3


def visible(frame: Frame) -> list[Shape]:
    return [shape for shape in frame if not isinstance(shape, Spot)]


def tween(start: list[Shape], end: list[Shape], progress: float) -> list[Shape]:
    if progress >= 1:
        return end
    old = {shape.id: shape for shape in start}
    staying = {shape.id for shape in end}
    fading = 1 - progress * _FADE_OUT_SPEED
    shapes = [
        shape._replace(opacity=shape.opacity * fading)
        for shape in start
        if shape.id not in staying and shape.opacity * fading > 0.02
    ]
    flying: list[Shape] = []
    for shape in end:
        before = old.get(shape.id)
        if before is None and isinstance(shape, Box | Disc):
            before = old.get(shape.source)
        if before == shape:
            shapes.append(shape)
        else:
            # A stone in the air passes over whatever lies between its two places.
            layer = flying if isinstance(shape, Disc) else shapes
            layer.append(_between(before, shape, progress))
    return shapes + flying


def _between(old: Shape | None, new: Shape, t: float) -> Shape:
    if old is None:
        # Text waits for the shapes behind it to arrive.
        return new._replace(opacity=new.opacity * (t**4 if isinstance(new, Label) else t))
    opacity = old.opacity + (new.opacity - old.opacity) * t
    if isinstance(old, Box) and isinstance(new, Box):
        fill = _color(old.fill, new.fill, t) if old.fill and new.fill else new.fill
        return new._replace(rect=_rect(old.rect, new.rect, t), fill=fill, opacity=opacity)
    if isinstance(old, Disc) and isinstance(new, Disc):
        fill = _color(old.fill, new.fill, t)
        return new._replace(rect=_rect(old.rect, new.rect, t), fill=fill, opacity=opacity)
    if isinstance(old, Label) and isinstance(new, Label) and old.text == new.text:
        color = _color(old.color, new.color, t)
        return new._replace(rect=_rect(old.rect, new.rect, t), color=color, opacity=opacity)
    if isinstance(old, Poly) and isinstance(new, Poly) and len(old.points) == len(new.points):
        pairs = zip(old.points, new.points, strict=True)
        points = tuple((x0 + (x1 - x0) * t, y0 + (y1 - y0) * t) for (x0, y0), (x1, y1) in pairs)
        return new._replace(points=points, color=_color(old.color, new.color, t), opacity=opacity)
    return new._replace(opacity=opacity)


def _rect(a: Rect, b: Rect, t: float) -> Rect:
    return Rect(
        a.x + (b.x - a.x) * t, a.y + (b.y - a.y) * t, a.w + (b.w - a.w) * t, a.h + (b.h - a.h) * t
    )


def _color(a: Color, b: Color, t: float) -> Color:
    if isinstance(a, Mix):
        a = a.end if a.progress > 0.5 else a.start
    return b if a == b or isinstance(b, Mix) else Mix(a, b, t)

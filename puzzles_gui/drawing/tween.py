"""The one animation: from one frame to the next, with their shapes matched by id.

Cause comes before effect. What is leaving goes first, then things move, and only then do new words
and marks come. Words that something would cross on its way are gone while it moves.
"""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Disc, Frame, Label, Poly, Shape, Spot
from puzzles_gui.drawing.theme import Color, Mix, Role

_START, _START_AFTER_A_CAUSE, _LANDING, _LANDING_IF_STILL = 0.12, 0.25, 0.72, 0.3
_BACKDROPS = {Role.WINDOW, Role.CARD, Role.FUNNEL, *(role.soft for role in Role)}


def visible(frame: Frame) -> list[Shape]:
    return [shape for shape in frame if not isinstance(shape, Spot)]


class _Kind(Enum):
    STAYS = auto()
    MOVES = auto()
    LEADS = auto()
    """It comes before anything moves."""
    UNDERLIES = auto()
    """It comes while things move."""
    FOLLOWS = auto()
    """The old one goes before things move, and the new one comes after."""
    CHANGES = auto()
    """The old words stay until things have moved."""


class _Change(NamedTuple):
    kind: _Kind
    old: Shape | None
    new: Shape | None


class Transition:
    def __init__(self, start: Sequence[Shape], end: Sequence[Shape]) -> None:
        old, staying = {shape.id: shape for shape in start}, {shape.id for shape in end}
        changes = [_Change(_Kind.FOLLOWS, each, None) for each in start if each.id not in staying]
        for shape in end:
            source = old.get(shape.source) if isinstance(shape, Box | Disc) else None
            changes.append(_classify(old.get(shape.id, source), shape))
        for index in _find_crossed_words(changes):
            changes[index] = changes[index]._replace(kind=_Kind.FOLLOWS)
        changes.sort(key=_layer)
        kinds = {each.kind for each in changes}
        self.end, self._changes = [*end], changes
        self._start = _START_AFTER_A_CAUSE if _Kind.LEADS in kinds else _START
        self._landing = _LANDING if _Kind.MOVES in kinds else _LANDING_IF_STILL

    def at(self, time: float) -> list[Shape]:
        """From 0 to 1."""
        if time >= 1:
            return self.end
        before = min(1, time / self._start)
        during = min(1, max(0, (time - self._start) / (self._landing - self._start)))
        after = min(1, max(0, (time - self._landing) / (1 - _LANDING)))
        eased, shapes = during * during * (3 - 2 * during), list[Shape]()
        for kind, old, new in self._changes:
            if kind is _Kind.STAYS and new:
                shapes.append(new)
            elif kind is _Kind.MOVES and old and new:
                shapes.append(_between(old, new, eased))
            elif kind is _Kind.CHANGES and old and new:
                shapes.append(new if during == 1 else old)
            elif kind is _Kind.FOLLOWS:
                shapes += _faded(old, 1 - before) + _faded(new, after)
            else:
                shapes += _faded(new, before if kind is _Kind.LEADS else eased)
        return shapes


def _layer(change: _Change) -> int:
    """A box slides out from behind its source, and a stone in the air passes over everything."""
    kind, old, new = change
    is_growing = isinstance(new, Box) and old is not None and old.id != new.id
    if is_growing or (isinstance(new, Poly) and new.color is Role.FUNNEL):
        return -1
    return int(kind is _Kind.MOVES and isinstance(new, Disc))


def _classify(old: Shape | None, new: Shape) -> _Change:
    kind = _Kind.FOLLOWS
    if old == new:
        kind = _Kind.STAYS
    elif isinstance(new, Label):
        was = old if isinstance(old, Label) else None
        if was and was.text == new.text and was.font.size == new.font.size:
            kind = _Kind.MOVES
        elif new.is_cause:
            kind = _Kind.LEADS
        elif was and abs(was.rect.cy - new.rect.cy) < 1:
            kind = _Kind.CHANGES
    elif isinstance(old, Poly) and isinstance(new, Poly):
        kind = _Kind.MOVES if len(old.points) == len(new.points) else kind
    elif type(old) is type(new):
        kind = _Kind.MOVES
    elif isinstance(new, Disc) or (new.color if isinstance(new, Poly) else new.fill) in _BACKDROPS:
        kind = _Kind.UNDERLIES
    return _Change(kind, old, new)


class _Path(NamedTuple):
    top: float
    bottom: float
    left: float
    right: float
    start: Rect
    end: Rect
    place: int
    """Among the changes."""
    is_words: bool
    stays: bool


def _find_crossed_words(changes: Sequence[_Change]) -> set[int]:
    """The indexes of the labels that a stone or another label would run into."""
    paths, crossed = sorted(_paths_of(changes)), set[int]()
    moving = [each for each in paths if not each.stays]
    for one in paths:
        if not one.is_words or one.place in crossed:
            continue
        for other in moving if one.stays else paths:
            if other.top >= one.bottom:
                break
            is_near = other.bottom > one.top and other.left < one.right and other.right > one.left
            # Of two labels, it is the one in motion that gives way.
            gives_way = other.is_words and (one.stays or other.place in crossed)
            if is_near and other is not one and not gives_way and _meet(one, other):
                crossed.add(one.place)
                break
    return crossed


def _paths_of(changes: Sequence[_Change]) -> Iterator[_Path]:
    for index, (kind, old, new) in enumerate(changes):
        if isinstance(new, Label | Disc) and kind is not _Kind.FOLLOWS:
            start = (
                old.rect if isinstance(old, Label | Disc) and kind is not _Kind.LEADS else new.rect
            )
            end = start if kind is _Kind.CHANGES else new.rect
            top, bottom = min(start.y, end.y), max(start.bottom, end.bottom)
            stays = kind is _Kind.STAYS or (kind is _Kind.MOVES and start == end)
            left, right = min(start.x, end.x), max(start.right, end.right)
            yield _Path(top, bottom, left, right, start, end, index, isinstance(new, Label), stays)


def _meet(one: _Path, other: _Path) -> bool:
    """Each edge moves evenly, so each condition for an overlap holds over one stretch of time."""
    earliest, latest = 0.0, 1.0
    for first, last in zip(
        _depths(one.start, other.start), _depths(one.end, other.end), strict=True
    ):
        if first <= 0 and last <= 0:
            return False
        if first <= 0:
            earliest = max(earliest, first / (first - last))
        elif last <= 0:
            latest = min(latest, first / (first - last))
    return earliest < latest


def _depths(a: Rect, b: Rect) -> tuple[float, ...]:
    """They overlap where all of these are above 0."""
    return a.right - b.x - 1, b.right - a.x - 1, a.bottom - b.y - 1, b.bottom - a.y - 1


def _faded(shape: Shape | None, share: float) -> list[Shape]:
    return [shape._replace(opacity=shape.opacity * share)] if shape and share > 0 else []


def _between(old: Shape, new: Shape, t: float) -> Shape:
    opacity = old.opacity + (new.opacity - old.opacity) * t
    if isinstance(old, Box) and isinstance(new, Box):
        fill = _color(old.fill, new.fill, t) if old.fill and new.fill else new.fill
        return new._replace(rect=_rect(old.rect, new.rect, t), fill=fill, opacity=opacity)
    if isinstance(old, Disc) and isinstance(new, Disc):
        fill = _color(old.fill, new.fill, t)
        return new._replace(rect=_rect(old.rect, new.rect, t), fill=fill, opacity=opacity)
    if isinstance(old, Label) and isinstance(new, Label):
        color = _color(old.color, new.color, t)
        return new._replace(rect=_rect(old.rect, new.rect, t), color=color, opacity=opacity)
    assert isinstance(old, Poly)
    assert isinstance(new, Poly)
    pairs = zip(old.points, new.points, strict=True)
    points = tuple((x0 + (x1 - x0) * t, y0 + (y1 - y0) * t) for (x0, y0), (x1, y1) in pairs)
    return new._replace(points=points, color=_color(old.color, new.color, t), opacity=opacity)


def _rect(a: Rect, b: Rect, t: float) -> Rect:
    return Rect(
        a.x + (b.x - a.x) * t, a.y + (b.y - a.y) * t, a.w + (b.w - a.w) * t, a.h + (b.h - a.h) * t
    )


def _color(a: Color, b: Color, t: float) -> Color:
    if isinstance(a, Mix):
        a = a.end if a.progress > 0.5 else a.start
    return b if a == b or isinstance(b, Mix) else Mix(a, b, t)

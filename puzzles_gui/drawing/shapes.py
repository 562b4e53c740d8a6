"""What a view produces: a flat list of shapes. An id that stays the same is animated."""

from enum import Enum, auto
from typing import NamedTuple, Protocol

from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Point, Rect
from puzzles_gui.drawing.theme import Color, Role


class Box(NamedTuple):
    """A rounded rectangle. If it is new, it grows out of the shape whose id is `source`."""

    id: str
    rect: Rect
    fill: Color | None
    stroke: Color | None = None
    radius: float = 6
    line: float = 1
    dashed: bool = False
    source: str = ""
    opacity: float = 1


class Disc(NamedTuple):
    """A numbered stone, whose pips show its remainder without relying on colour."""

    id: str
    rect: Rect
    fill: Color
    text: str
    pips: int = 0
    source: str = ""
    opacity: float = 1


class Label(NamedTuple):
    """One line of text. `rect` is exactly the room that it takes."""

    id: str
    rect: Rect
    text: str
    font: Font
    color: Color = Role.INK
    struck: bool = False
    turned: bool = False
    opacity: float = 1
    is_cause: bool = False
    """Whether it comes before the motion that it explains."""


class Poly(NamedTuple):
    """A filled polygon if it has no line width, and otherwise an open line."""

    id: str
    points: tuple[Point, ...]
    color: Color
    line: float = 0
    dashed: bool = False
    opacity: float = 1


class Gesture(Enum):
    CLICK = auto()
    DRAG = auto()
    """Can be clicked, or picked up."""
    AIM = auto()
    """Follows the pointer, because the action depends on where the click lands."""
    WHEEL_BACK = auto()
    WHEEL_ON = auto()
    """These two can be clicked, and the wheel presses them from anywhere in the view."""


class Command(Protocol):
    """What pressing a spot does. The canvas only hands it on."""

    @property
    def label(self) -> str: ...


class Spot(NamedTuple):
    """An invisible button. Tab visits each group once, and the arrows move within it."""

    id: str
    rect: Rect
    name: str
    action: Command
    group: str
    gesture: Gesture = Gesture.CLICK
    deletes: bool = False


class Pointer(NamedTuple):
    """Where the mouse is, and the id of the spot that it is dragging, if any."""

    x: float
    y: float
    held: str = ""


Shape = Box | Disc | Label | Poly
Frame = list[Shape | Spot]


def spot_at(frame: Frame, x: float, y: float) -> Spot | None:
    return next((s for s in reversed(frame) if isinstance(s, Spot) and s.rect.contains(x, y)), None)

"""Long numbers, with the digits that a range's ends share dimmed."""

from puzzles_gui.drawing.fonts import Font, text_width
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Label
from puzzles_gui.drawing.text import Align, label
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import format_number

LONG = 10**7


def dimmed_number(
    id: str, value: int, ends: tuple[int, int], rect: Rect, font: Font, color: Role, align: Align
) -> list[Label]:
    text, (low, high) = format_number(value), map(format_number, ends)
    whole = label(id, text, rect, font._replace(bold=True), color, align)
    alike = len(text) == len(low) == len(high)
    shared = next(
        (i for i, digit in enumerate(text) if not (alike and digit == low[i] == high[i])), 0
    )
    if not shared:
        return [whole]
    plain = whole.font._replace(bold=False)
    dim, rest = text_width(text[:shared], plain), text_width(text[shared:], whole.font)
    x = whole.rect.x + (whole.rect.w - dim - rest) * align.value
    return [
        Label(f"{id}.shared", whole.rect._replace(x=x, w=dim), text[:shared], plain, Role.MUTED),
        whole._replace(rect=whole.rect._replace(x=x + dim, w=rest), text=text[shared:]),
    ]

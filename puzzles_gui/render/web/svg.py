"""A frame as compact inline SVG, whose colours come from the page's style sheet."""

from collections.abc import Iterable
from html import escape

from puzzles_gui.drawing.fonts import Font, text_width
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Disc, Label, Poly, Shape
from puzzles_gui.drawing.theme import Color, Mix, Role, Theme
from puzzles_gui.render.paint import BASELINE, lines_of, pips_of


def svg_of(shapes: Iterable[Shape], width: float, height: float, kind: str, style: str = "") -> str:
    drawn = "".join(map(_shape, shapes))
    return f'<svg class="{kind}" viewBox="0 0 {width:g} {height:g}" style="{style}">{drawn}</svg>'


def palette() -> str:
    """The style rules that give each role its colour, on a light device and on a dark one."""

    def values(theme: Theme) -> str:
        return ":root{" + "".join(f"--{role}:{theme.color(role)};" for role in Role) + "}"

    uses = (
        f".f-{r}{{fill:var(--{r})}}.s-{r}{{stroke:var(--{r})}}.c-{r}{{color:var(--{r})}}"
        for r in Role
    )
    dark = f"@media screen and (prefers-color-scheme:dark){{{values(Theme.DARK)}}}"
    return "\n".join([values(Theme.LIGHT), dark, "".join(uses)])


def _shape(shape: Shape) -> str:
    if isinstance(shape, Label):
        drawn = _label(shape)
    elif isinstance(shape, Box):
        drawn = _box(shape)
    elif isinstance(shape, Disc):
        drawn = _disc(shape)
    else:
        drawn = _poly(shape)
    return drawn if shape.opacity >= 1 else f'<g opacity="{shape.opacity:.2f}">{drawn}</g>'


def _box(box: Box) -> str:
    line = box.line if box.stroke else 0
    x, y, w, h = box.rect.inset(line / 2, line / 2)  # The outline lies inside the box.
    w, h = max(w, 0), max(h, 0)
    radius = max(0, min(box.radius - line / 2, w / 2, h / 2))
    place = _numbers(x=x, y=y, width=w, height=h, rx=radius)
    return f"<rect {_look(box.fill, box.stroke, line, box.dashed)} {place}/>"


def _poly(poly: Poly) -> str:
    points = _listed(value for point in poly.points for value in point)
    if poly.line:
        return f'<polyline {_look(None, poly.color, poly.line, poly.dashed)} points="{points}"/>'
    return f'<polygon {_look(poly.color)} points="{points}"/>'


def _label(label: Label) -> str:
    rect = label.rect
    drawn = _text(label.text, label.font, label.color, rect.cx, rect.cy)
    if label.turned:
        drawn = f'<g transform="rotate({_listed((-90, rect.cx, rect.cy))})">{drawn}</g>'
    if label.struck:
        drawn += _box(Box("", Rect.around(rect.cx, rect.cy, rect.w + 4, 1.2), label.color))
    return drawn


def _disc(disc: Disc) -> str:
    rect = disc.rect
    parts = [_circle(disc.fill, rect.cx, rect.cy, rect.w / 2)]
    parts += [_circle(Role.ON_FILL, *pip) for pip in pips_of(disc)]
    parts += [_text(line, font, Role.ON_FILL, rect.cx, cy) for line, font, cy in lines_of(disc)]
    return "".join(parts)


def _circle(color: Color, cx: float, cy: float, radius: float) -> str:
    return f"<circle {_look(color)} {_numbers(cx=cx, cy=cy, r=radius)}/>"


def _text(text: str, font: Font, color: Color, cx: float, cy: float) -> str:
    if not text.strip():
        return ""
    classes = f"f-{_role(color)}" + " bold" * font.bold + " mono" * font.mono
    # The reader's fonts may differ, so each line is held to the room that the layout gave it.
    width = text_width(text, font)
    place = _numbers(x=cx - width / 2, y=cy + font.size * BASELINE, textLength=width)
    size = f'font-size="{font.size}" lengthAdjust="spacingAndGlyphs"'
    return f'<text class="{classes}" {place} {size}>{escape(text)}</text>'


def _look(
    fill: Color | None, stroke: Color | None = None, line: float = 0, dashed: bool = False
) -> str:
    classes = " ".join(f"{use}-{_role(c)}" for use, c in (("f", fill), ("s", stroke)) if c)
    width = f' stroke-width="{line:g}"' if stroke and line != 1 else ""
    dashes = f' stroke-dasharray="{_listed((3 * line, 3 * line))}"' if dashed else ""
    return f'class="{classes}"{width}{dashes}'


def _role(color: Color) -> Role:
    return color.end if isinstance(color, Mix) else color


def _numbers(**values: float) -> str:
    return " ".join(f'{name}="{round(value, 1):g}"' for name, value in values.items())


def _listed(values: Iterable[float]) -> str:
    return " ".join(f"{round(value, 1):g}" for value in values)

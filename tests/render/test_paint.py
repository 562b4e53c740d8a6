"""What reaches the pixels. Colours are sampled away from any text, so fonts make no difference."""

import pytest
from PySide6.QtGui import QImage

from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Disc, Poly
from puzzles_gui.drawing.text import label
from puzzles_gui.drawing.theme import Mix, Role, Theme
from puzzles_gui.render.pictures import draw

AREA = Rect(0, 0, 200, 200)
MIDDLE = Rect(50, 50, 100, 100)

pytestmark = pytest.mark.usefixtures("qapp")


def painted(*shapes, theme=Theme.LIGHT):
    image = QImage(200, 200, QImage.Format.Format_RGB32)
    draw(image, list(shapes), AREA, theme)
    return image


def color_at(image, x, y):
    return image.pixelColor(round(x), round(y)).name().upper()


def places_of(image, role, theme=Theme.LIGHT):
    return {
        (x, y) for x in range(200) for y in range(200) if color_at(image, x, y) == theme.color(role)
    }


def extent(places):
    xs, ys = zip(*places, strict=True)
    return Rect(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)


@pytest.mark.parametrize("theme", Theme)
def test_a_box_has_its_fill_and_its_outline(theme):
    image = painted(Box("a", MIDDLE, Role.GOOD_SOFT, Role.BAD, line=4), theme=theme)
    colors = [color_at(image, x, 100) for x in (45, 52, 100)]
    assert colors == [theme.color(role) for role in (Role.CARD, Role.BAD, Role.GOOD_SOFT)]


def test_a_dashed_outline_has_gaps_and_no_fill():
    solid, dashed = (
        places_of(painted(Box("a", MIDDLE, None, Role.BAD, line=4, dashed=dashed)), Role.BAD)
        for dashed in (False, True)
    )
    assert (100, 100) not in solid
    assert 0.3 < len(dashed) / len(solid) < 0.9


@pytest.mark.parametrize("pips", [0, 1, 2])
def test_a_stone_is_round_and_has_its_number_and_pips(pips):
    image = painted(Disc("a", MIDDLE, Role.REMAINDER_1, "8", pips))
    body = places_of(image, Role.REMAINDER_1)
    assert extent(body) == pytest.approx(MIDDLE, abs=2)
    assert (55, 55) not in body
    assert any((x, 96) not in body for x in range(85, 115))
    row = "".join("#" if (x, 132) in body else " " for x in range(75, 126))
    assert len(row.split()) == pips + 1


def test_a_polygon_is_filled_and_a_line_is_not():
    corners = ((50, 50), (150, 50), (150, 150))
    filled, line = (places_of(painted(Poly("a", corners, Role.BAD, w)), Role.BAD) for w in (0, 4))
    assert ((130, 70) in filled, (70, 130) in filled) == (True, False)
    assert ((100, 50) in line, (150, 100) in line, (130, 70) in line) == (True, True, False)


def test_text_lands_in_its_rectangle_and_can_be_struck_or_turned():
    text = label("a", "H    H", AREA, Font(40, bold=True), Role.BAD)
    plain, struck, turned = (
        places_of(painted(shape), Role.BAD)
        for shape in (text, text._replace(struck=True), text._replace(turned=True))
    )
    assert all(text.rect.inset(-2, -2).contains(*place) for place in plain)
    assert extent(plain).w > 2 * extent(plain).h
    assert extent(turned).h > 2 * extent(turned).w
    assert (100, 100) not in plain
    assert color_at(painted(text._replace(struck=True)), 100, 100) != Theme.LIGHT.color(Role.CARD)
    assert struck >= plain


def test_fading_and_mixing_blend_the_colours():
    ink, card = (int(Theme.LIGHT.color(role)[1:3], 16) for role in (Role.INK, Role.CARD))
    faded = Box("a", MIDDLE, Role.INK, opacity=0.5)
    mixed = Box("a", MIDDLE, Mix(Role.INK, Role.CARD, 0.5))
    for shape in (faded, mixed):
        assert painted(shape).pixelColor(100, 100).red() == pytest.approx((ink + card) / 2, abs=2)
    after = painted(faded, Box("b", MIDDLE.inset(30, 30), Role.BAD))
    assert color_at(after, 100, 100) == Theme.LIGHT.color(Role.BAD)


def test_the_projector_outlines_what_would_wash_out():
    image = painted(Box("a", MIDDLE, Role.RULED_OUT), theme=Theme.PROJECTOR)
    assert color_at(image, 50, 100) == Theme.PROJECTOR.color(Role.LINE)

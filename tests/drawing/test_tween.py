import pytest

from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Disc, Label
from puzzles_gui.drawing.theme import Mix, Role
from puzzles_gui.drawing.tween import Transition

MIDWAY = 0.42
"""Halfway between the start of a movement and its landing."""
TIMES = [each / 20 for each in range(21)]


def box(id, x, fill=Role.INK):
    return Box(id, Rect(x, 0, 10, 10), fill)


def stone(x):
    return Disc("stone", Rect(x, 0, 10, 10), Role.INK, "1", source="tray")


def words(id, x, text):
    return Label(id, Rect(x, 0, 10, 10), text, Font(9))


def by_id(transition, time):
    return {shape.id: shape for shape in transition.at(time)}


def test_shapes_with_one_id_move_and_blend():
    (halfway,) = Transition([box("a", 0)], [box("a", 100, Role.BAD)]).at(MIDWAY)
    assert (halfway.rect.x, halfway.fill.progress) == pytest.approx((50, 0.5))


def test_what_leaves_has_gone_before_anything_new_comes():
    transition = Transition([box("a", 0)], [box("b", 100)])
    seen = ["".join(by_id(transition, time)) for time in TIMES]
    assert [*dict.fromkeys(seen)] == ["a", "", "b"]


def test_a_new_stone_flies_from_its_source():
    tray = stone(0)._replace(id="tray")
    flying = by_id(Transition([tray], [tray, stone(100)]), MIDWAY)["stone"]
    assert flying.rect.x == pytest.approx(50)


def test_a_sum_changes_only_when_the_stone_has_landed():
    transition = Transition([stone(0), words("sum", 200, "0")], [stone(90), words("sum", 200, "1")])
    frames = [by_id(transition, time) for time in TIMES]
    assert all((each["sum"].text == "1") == (each["stone"].rect.x == 90) for each in frames)


def test_words_in_a_stones_way_are_gone_while_it_flies():
    crossed, apart = words("turn", 50, "Bob"), words("far", 200, "Sum")
    transition = Transition([stone(0), crossed, apart], [stone(100), crossed, apart])
    assert [*by_id(transition, MIDWAY)] == ["far", "stone"]
    assert crossed in transition.at(1)


def test_interruptions_do_not_pile_up_blends():
    shapes = [box("a", 0)]
    for role in [Role.BAD, Role.GOOD] * 50:
        shapes = Transition(shapes, [box("a", 0, role)]).at(0.2)
    assert shapes[0].fill == Mix(Role.INK, Role.GOOD, shapes[0].fill.progress)

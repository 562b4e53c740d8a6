from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Disc
from puzzles_gui.drawing.theme import Mix, Role
from puzzles_gui.drawing.tween import tween


def box(id, x, fill=Role.INK):
    return Box(id, Rect(x, 0, 10, 10), fill)


def test_shapes_with_one_id_move_and_blend():
    (halfway,) = tween([box("a", 0)], [box("a", 100, Role.BAD)], 0.5)
    assert halfway == box("a", 50, Mix(Role.INK, Role.BAD, 0.5))


def test_other_shapes_fade_out_and_in():
    leaving, arriving = tween([box("a", 0)], [box("b", 100)], 0.25)
    assert (leaving.id, leaving.opacity, arriving.id, arriving.opacity) == ("a", 0.25, "b", 0.25)


def test_a_new_stone_flies_from_its_source():
    tray = Disc("tray", Rect(0, 0, 10, 10), Role.INK, "1")
    stone = Disc("stone", Rect(100, 0, 10, 10), Role.INK, "1", source="tray")
    assert tween([tray], [tray, stone], 0.5)[1].rect.x == 50


def test_interruptions_do_not_pile_up_blends():
    shapes = [box("a", 0)]
    for role in [Role.BAD, Role.GOOD] * 50:
        shapes = tween(shapes, [box("a", 0, role)], 0.1)
    assert shapes[0].fill == Mix(Role.INK, Role.GOOD, 0.1)

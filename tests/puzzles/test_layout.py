"""No view clips, overlaps or shrinks its text too far, in any proportions."""

from functools import partial
from itertools import combinations, islice

import pytest

from puzzles_gui.drawing.geometry import Rect, fitting_area
from puzzles_gui.drawing.shapes import Box, Disc, Label, Spot
from puzzles_gui.drawing.tween import Transition, visible
from puzzles_gui.lessons.lesson import Entry
from puzzles_gui.render.printable import for_print
from puzzles_gui.render.screens.of_case import screen_of
from puzzles_gui.render.screens.phases import Phase
from puzzles_gui.render.screens.slide import Slide
from puzzles_gui.render.steps import steps_of
from puzzles_gui.render.web.figures import narrow_layout
from puzzles_gui.translation import tr
from tests.boards import side, stage
from tests.gallery import all_boards, practice_boards

SMALLEST_TEXT = 11


def faults(frame, area, smallest=SMALLEST_TEXT):
    for kind in (Spot, Box | Disc | Label):
        ids = [shape.id for shape in frame if isinstance(shape, kind)]
        if len(ids) != len(set(ids)):
            yield "two shapes share an id"
    shown = [s for s in frame if isinstance(s, Box | Disc | Label) and s.opacity]
    for shape in shown:
        if shape.rect.kept_in(area.inset(-1.5, -1.5)) != shape.rect or shape.rect.w < 0:
            yield f"{shape.id} is clipped"
    labels = [shape for shape in shown if isinstance(shape, Label) and shape.text]
    for label in labels:
        if label.font.size < smallest or (
            label.text[-2:-1].isalpha() and label.text[-1] == "…" and label.text != tr("Other…")
        ):
            yield f"{label.id} ({label.text}) is cut short or tiny: {label.font.size}"
    discs = [shape for shape in shown if isinstance(shape, Disc)]
    for a, b in combinations(labels + discs, 2):
        if isinstance(a, Label) and a.rect.overlaps(b.rect):
            yield f"{a.id} ({a.text}) overlaps {b.id} ({b.text})"


@pytest.mark.parametrize("stretch", [(1, 1), (1.25, 1), (1.9, 1), (1, 1.4)])
def test_every_view_fits(qapp, stretch):
    found = set()
    for board in all_boards():
        for view, (width, height) in (
            (stage, board.page.stage.size),
            (side, board.page.side.size),
        ):
            area = Rect(30, 20, width * stretch[0], height * stretch[1])
            found.update(faults(view(board, area), area))
    assert not found, "\n".join(sorted(found)[:25])


def test_nothing_collides_in_the_middle_of_a_step(qapp):
    found = set()
    for board in islice(all_boards(), 0, None, 2):
        following, area = board.forward(), Rect(0, 0, *board.page.stage.size)
        if following and following.page.stage.size == board.page.stage.size:
            transition = Transition(*(visible(stage(each, area)) for each in (board, following)))
            for time in 0.25, 0.5, 0.75:
                found.update(faults(transition.at(time), area))
    assert not found, "\n".join(sorted(found)[:25])


def test_every_picture_for_a_phone_fits(qapp):
    found = set()
    for board in map(for_print, islice(all_boards(), 0, None, 2)):
        if not board.page.stage.stands_alone:
            width, height, shapes, _ = narrow_layout(partial(stage, board), 640, 400)
            found.update(faults(shapes, Rect(4, 4, width, height)))
    assert not found, "\n".join(sorted(found)[:25])


@pytest.mark.parametrize("phase", [Phase.QUESTION, Phase.CLOSING_QUESTION, Phase.ANSWER])
def test_every_screen_of_a_lesson_fits(qapp, phase):
    found = set()
    for index, board in enumerate(islice(all_boards(), 0, None, 11)):
        entry = Entry(board, "", "Title", "Who wins, and why?", answer="Bob, because of the pass.")
        screen = screen_of(entry, board, phase, side=index % 2 == 0, place="4 of 7")
        area = fitting_area(screen.least_size, (1024, 768) if index % 3 else (1920, 1080))
        found.update(faults(screen.frame(area), area))
    assert not found, "\n".join(sorted(found)[:25])


@pytest.mark.parametrize(("side", "text_size"), [(True, 1), (False, 1), (False, 1.5)])
def test_every_slide_fits(qapp, side, text_size):
    found = set()
    for board in islice(all_boards(), 0, None, 2):
        slide = Slide(board, "Halving a hundred", side, text_size)
        area = fitting_area(slide.least_size, (1024, 768))
        found.update(faults(slide.frame(area), area))
    assert not found, "\n".join(sorted(found)[:25])


def test_every_step_of_an_exported_round_fits(qapp):
    found = set()
    for board in {each.activity.round: each for each in practice_boards()}.values():
        for slide in (Slide(step) for step in steps_of(board, 99).boards):
            area = fitting_area(slide.least_size, (1920, 1080))
            found.update(faults(slide.frame(area), area))
    assert not found, "\n".join(sorted(found)[:25])

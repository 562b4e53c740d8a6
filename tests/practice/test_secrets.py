"""Nothing on the screen of an open question says which answer is right."""

import re
from dataclasses import replace
from itertools import product

import pytest

from puzzles_gui.demos.guess.scene import FIRST_SEARCH
from puzzles_gui.demos.stones.scene import FIRST_PILE
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Disc, Label, Spot
from puzzles_gui.drawing.theme import Role
from puzzles_gui.drawing.tween import visible
from puzzles_gui.practice import practice_of
from puzzles_gui.practice.case import LEVELS
from puzzles_gui.render.steps import steps_of
from tests.driver import texts_of

AREA = Rect(0, 0, 900, 500)

pytestmark = pytest.mark.usefixtures("qapp")


def open_questions(first, *names):
    for level, number, place in product(LEVELS, range(1, 13), range(8)):
        scene = practice_of(first).with_level(level).with_round(number).at(place)
        if scene.attempt.question.name in names:
            yield scene


def with_question(scene, **change):
    attempts = list(scene.attempts)
    question = replace(scene.attempt.question, **change)
    attempts[scene.place] = replace(scene.attempt, question=question)
    return replace(scene, made=tuple(attempts))


def seen(scene):
    return visible(scene.stage(AREA)), scene.caption()


def numbers_in(scene):
    """Apart from the count of questions and the table's own row numbers."""
    frame = [s for s in scene.stage(AREA) if s.id != "progress" and not s.id.endswith(".row")]
    return set(map(int, re.findall(r"\d+", " ".join(texts_of(frame)).replace(",", ""))))


def test_a_trace_shows_neither_the_pick_nor_the_number_that_it_asks_for():
    for scene in open_questions(FIRST_SEARCH, "Trace it"):
        while not (question := scene.attempt.question).finished:
            answer, row = question.solution(), question.rows[-1]
            if question.asks_for_mid:
                assert seen(with_question(scene, pick=row.high)) == seen(scene)
            earlier = {2, *(value for each in question.rows for value in each[:3])}
            for shown in (scene, scene.answering(answer + 1), scene.answering(0)):
                assert answer in earlier or answer not in numbers_in(shown)
            scene = scene.answering(answer)


def test_how_many_and_its_hints_never_show_the_answer():
    for scene in open_questions(FIRST_SEARCH, "How many?"):
        answer = scene.attempt.question.solution()
        for shown in (scene, *(scene.answering(answer + slip) for slip in (-1, 1, 50))):
            assert answer not in numbers_in(shown) - {4}  # One hint has 4 as its example.


def test_the_lines_of_faulty_code_all_look_alike():
    for scene in open_questions(FIRST_SEARCH, "Find the bug"):
        frame = scene.stage(AREA)
        spots = [s for s in frame if isinstance(s, Spot) and s.name.startswith("Line")]
        assert len(spots) == 12
        on_lines = [s for s in visible(frame) if any(x.rect.contains(*s.rect[:2]) for x in spots)]
        assert {type(shape) for shape in on_lines} == {Label}
        assert {shape.color for shape in on_lines} == {Role.INK, Role.MUTED, Role.ACCENT}


def test_a_pile_is_plain_and_looks_the_same_whatever_its_remainders():
    def outline(scene):
        frame = visible(scene.stage(AREA))
        return [s[1:3] if isinstance(s, Box | Disc) else s.text for s in frame]

    for scene in open_questions(FIRST_PILE, "Who wins?", "Win it", "Flip it"):
        question = scene.attempt.question
        discs = [shape for shape in scene.stage(AREA) if isinstance(shape, Disc)]
        assert {(disc.fill, disc.pips) for disc in discs} == {(Role.MUTED, 0)}
        if question.name != "Flip it":  # It names the winner, which is given.
            twin = with_question(scene, stones=tuple(3 * stone for stone in question.stones))
            assert outline(twin) == outline(scene)


@pytest.mark.parametrize("first", [FIRST_SEARCH, FIRST_PILE], ids=["guess", "stones"])
def test_an_export_shows_each_question_open_before_it_shows_it_answered(first):
    scene = practice_of(first).with_round(3)
    steps = steps_of(scene, 99).scenes
    for place, question in enumerate(scene.round.questions):
        opening, *_, closing = (step for step in steps if step.place == place)
        assert opening.caption() == f"{question.task} {question.rules}"
        assert set(texts_of(opening.stage(AREA))) <= set(texts_of(scene.at(place).stage(AREA)))
        assert visible(closing.stage(AREA)) != visible(opening.stage(AREA))

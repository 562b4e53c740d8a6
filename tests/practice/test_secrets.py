"""Nothing on the screen of an open question says which answer is right."""

import re
from dataclasses import replace
from itertools import product

import pytest

from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Disc, Label
from puzzles_gui.drawing.theme import Role
from puzzles_gui.drawing.tween import visible
from puzzles_gui.render.steps import steps_of
from tests.boards import LEVELS, answer, caption, practice, spots, stage
from tests.driver import texts_of

AREA = Rect(0, 0, 900, 500)

pytestmark = pytest.mark.usefixtures("qapp")


def open_questions(puzzle, *names):
    for level, number, place in product(LEVELS, range(1, 13), range(8)):
        board = practice(puzzle, level, number).at(place)
        if board.activity.attempt.question.name in names:
            yield board


def with_question(board, **change):
    attempts = list(board.activity.attempts)
    question = replace(board.activity.attempt.question, **change)
    attempts[board.activity.place] = replace(board.activity.attempt, question=question)
    return board.with_activity(replace(board.activity, made=tuple(attempts)))


def seen(board):
    return visible(stage(board, AREA)), caption(board)


def numbers_in(board):
    """Apart from the count of questions and the table's own row numbers."""
    frame = [s for s in stage(board, AREA) if s.id != "progress" and not s.id.endswith(".row")]
    return set(map(int, re.findall(r"\d+", " ".join(texts_of(frame)).replace(",", ""))))


def test_a_trace_shows_neither_the_pick_nor_the_number_that_it_asks_for():
    for board in open_questions("guess", "Trace it"):
        while not (question := board.activity.attempt.question).finished:
            right, row = question.solution(), question.rows[-1]
            if question.asks_for_mid:
                assert seen(with_question(board, pick=row.high)) == seen(board)
            earlier = {2, *(value for each in question.rows for value in each[:3])}
            for shown in (board, answer(board, right + 1), answer(board, 0)):
                assert right in earlier or right not in numbers_in(shown)
            board = answer(board, right)


def test_how_many_and_its_hints_never_show_the_answer():
    for board in open_questions("guess", "How many?"):
        right = board.activity.attempt.question.solution()
        for shown in (board, *(answer(board, right + slip) for slip in (-1, 1, 50))):
            assert right not in numbers_in(shown) - {4}  # One hint has 4 as its example.


def test_the_lines_of_faulty_code_all_look_alike():
    for board in open_questions("guess", "Find the bug"):
        frame = stage(board, AREA)
        lines = [s for s in spots(frame) if s.name.startswith("Line")]
        assert len(lines) == 12
        on_lines = [s for s in visible(frame) if any(x.rect.contains(*s.rect[:2]) for x in lines)]
        assert {type(shape) for shape in on_lines} == {Label}
        assert {shape.color for shape in on_lines} == {Role.INK, Role.MUTED, Role.ACCENT}


def test_a_pile_is_plain_and_looks_the_same_whatever_its_remainders():
    def outline(board):
        frame = visible(stage(board, AREA))
        return [s[1:3] if isinstance(s, Box | Disc) else s.text for s in frame]

    for board in open_questions("stones", "Who wins?", "Win it", "Flip it"):
        question = board.activity.attempt.question
        discs = [shape for shape in stage(board, AREA) if isinstance(shape, Disc)]
        assert {(disc.fill, disc.pips) for disc in discs} == {(Role.INK, 0)}
        if question.name != "Flip it":  # It names the winner, which is given.
            twin = with_question(board, stones=tuple(3 * stone for stone in question.stones))
            assert outline(twin) == outline(board)


@pytest.mark.parametrize("puzzle", ["guess", "stones"])
def test_an_export_shows_each_question_open_before_it_shows_it_answered(puzzle):
    board = practice(puzzle, round=3)
    steps = steps_of(board, 99).boards
    for place, question in enumerate(board.activity.round.questions):
        status = board.at(place).page.place.text
        opening, *_, closing = (step for step in steps if step.page.place.text == status)
        assert caption(opening) == f"{question.task} {question.rules}"
        assert set(texts_of(stage(opening, AREA))) <= set(texts_of(stage(board.at(place), AREA)))
        assert visible(stage(closing, AREA)) != visible(stage(opening, AREA))

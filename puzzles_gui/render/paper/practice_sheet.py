"""A round of practice on paper: its questions in boxes, and its answers in a small table."""

from collections.abc import Sequence

from puzzles_gui.activities.board import AnyBoard
from puzzles_gui.activities.exercise import Exercise
from puzzles_gui.formatting import join_sentences, tr_format
from puzzles_gui.puzzles.registry import title_of
from puzzles_gui.render.paper.blocks import Block, answer_lines, escape_in_tag, side_by_side, table
from puzzles_gui.translation import tr

_HALF_LINE = 40
_WHOLE_LINE = 80


def round_name(board: AnyBoard) -> str:
    """All that it takes to open the same round on screen."""
    return tr_format("{puzzle}. {round}", puzzle=title_of(board), round=board.description)


def round_line(board: AnyBoard, title: str) -> str:
    """For under a case's heading, which names the puzzle unless the case has a title."""
    return escape_in_tag("p", round_name(board) if title else board.description)


def sheet(heading: str, exercises: Sequence[Exercise], *further_boxes: str) -> Block:
    rules = "".join(escape_in_tag("p", rule) for rule in dict.fromkeys(e.rules for e in exercises))
    boxes = [_question(place, exercise) for place, exercise in enumerate(exercises, 1)]
    html = heading + rules + escape_in_tag("p", tr("Show your working in each box."))
    return Block(html, new_page=True, boxes=[*boxes, *filter(None, further_boxes)])


def answer_table(exercises: Sequence[Exercise]) -> str:
    cells = [
        f'<td width="4%"><b>{place}</b></td><td width="46%">{_answers(exercise)}</td>'
        for place, exercise in enumerate(exercises, 1)
    ]
    half = len(cells) // 2
    rows = zip(cells[:half], cells[half:], strict=True)
    body = "".join(f"<tr>{left}{right}</tr>" for left, right in rows)
    return f'<table class="key" width="100%">{body}</table>'


def _answers(exercise: Exercise) -> str:
    return escape_in_tag(
        "span", join_sentences(*(question.answer for question in exercise.questions))
    )


def _question(place: int, exercise: Exercise) -> str:
    words = escape_in_tag("h4", f"{place}. {exercise.name}") + escape_in_tag("p", exercise.task)
    for question in exercise.questions:
        lines = answer_lines(question.lines, _HALF_LINE if exercise.code else _WHOLE_LINE)
        words += escape_in_tag("p", question.text) + lines
    if exercise.to_fill:
        blanks = table(exercise.columns, exercise.to_fill, first_width=16)
        return side_by_side(words, blanks, left_width=40)
    return side_by_side(words, escape_in_tag("pre", exercise.code)) if exercise.code else words

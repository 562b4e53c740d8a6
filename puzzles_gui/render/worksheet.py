"""A worksheet: exercises with tables to fill in, then the answers on pages of their own."""

from collections.abc import Iterator, Sequence

from puzzles_gui.demos.exercise import Exercise
from puzzles_gui.formatting import say
from puzzles_gui.render.pages import Block, pdf, table, tagged
from puzzles_gui.render.screens.slide import Slide
from puzzles_gui.render.steps import Progress

_ANSWER_LINE = f'<p style="margin-top: 14px">{"_" * 80}</p>'


def worksheet(title: str, slides: Sequence[Slide], paper: str, progress: Progress) -> bytes:
    key_title, title = (
        say("Answer key: {title}", title=title) if title else "Answer key",
        title or "Worksheet",
    )
    exercises = [slide.scene.exercise() for slide in slides]

    def blocks() -> Iterator[Block]:
        name_line = tagged("p", f"Name: {'_' * 40}    Date: {'_' * 18}")
        parts = [
            (tagged("h1", title) + name_line, _task),
            (tagged("h1", key_title), _key),
        ]
        for part, (masthead, write) in enumerate(parts):
            for index, (slide, exercise) in enumerate(zip(slides, exercises, strict=True)):
                progress((part + index / len(slides)) / len(parts))
                heading = tagged("h2", f"{index + 1}. {slide.heading}")
                yield Block(masthead * (index == 0) + heading + write(slide, exercise), index == 0)

    return pdf(title, blocks(), paper)


def _task(slide: Slide, exercise: Exercise) -> str:
    blanks = [""] * (len(exercise.columns) - 1)
    rows = [[str(ordinal), *blanks] for ordinal in range(1, exercise.blank_rows + 1)]
    trace = tagged("p", exercise.table_task) + table(exercise.columns, rows) if rows else ""
    questions = "".join(
        tagged("p", question.text) + _ANSWER_LINE * question.lines
        for question in exercise.questions
    )
    return tagged("p", exercise.task) + trace + questions


def _key(_slide: Slide, exercise: Exercise) -> str:
    answers = (
        f"<p>{tagged('span', q.text)} {tagged('b', q.answer)}</p>" for q in exercise.questions
    )
    return (table(exercise.columns, exercise.rows) if exercise.rows else "") + "".join(answers)

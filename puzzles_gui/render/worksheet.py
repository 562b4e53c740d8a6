"""A worksheet: exercises with tables to fill in, then the answers on pages of their own."""

from collections.abc import Iterator, Sequence

from puzzles_gui.demos.exercise import Exercise
from puzzles_gui.formatting import say
from puzzles_gui.lessons.lesson import Entry
from puzzles_gui.parsing import InputError
from puzzles_gui.render.pages import ANSWER_LINE, Block, pdf, table, tagged
from puzzles_gui.render.steps import Progress

_DISCUSSION_LINES = 2


def worksheet(title: str, entries: Sequence[Entry], paper: str, progress: Progress) -> bytes:
    key_title, title = (
        say("Answer key: {title}", title=title) if title else "Answer key",
        title or "Worksheet",
    )
    # A slide that asks nothing is often a summary, which would give the answers away.
    items = [
        (entry, exercise)
        for entry in entries
        if entry.scene or entry.question or entry.answer
        for exercise in (entry.scene.exercises() if entry.scene else [None])
    ]
    if not items:
        raise InputError("A worksheet needs a puzzle, or a slide with a question or an answer.")

    def blocks() -> Iterator[Block]:
        name_line = tagged("p", f"Name: {'_' * 40}    Date: {'_' * 18}")
        parts = [
            (tagged("h1", title) + name_line, _task),
            (tagged("h1", key_title), _key),
        ]
        for part, (masthead, write) in enumerate(parts):
            for index, (entry, exercise) in enumerate(items):
                progress((part + index / len(items)) / len(parts))
                name = entry.title or (entry.scene.puzzle if entry.scene else "Question")
                heading = tagged("h2", f"{index + 1}. {name}")
                first, *questions = write(entry, exercise)
                yield Block(masthead * (index == 0) + heading + first, index == 0)
                yield from (Block(html, follows_on=True) for html in questions if html)

    return pdf(title, blocks(), paper)


def _task(entry: Entry, exercise: Exercise | None) -> list[str]:
    """In parts, between which a page may end."""
    lines = ANSWER_LINE * _DISCUSSION_LINES
    if not exercise:
        # A slide's text follows its question, and so may answer it.
        return [tagged("p", entry.question or entry.text) + lines]
    rows = exercise.to_fill
    trace = tagged("p", exercise.table_task) + table(exercise.columns, rows) if rows else ""
    questions = [
        tagged("p", question.text) + ANSWER_LINE * question.lines for question in exercise.questions
    ]
    discussion = tagged("p", _to_discuss(entry)) + lines if entry.question else ""
    return [
        tagged("p", exercise.task) + tagged("pre", exercise.code) + trace,
        *questions,
        discussion,
    ]


def _key(entry: Entry, exercise: Exercise | None) -> list[str]:
    if not exercise:
        return [tagged("p", entry.question) + tagged("p", entry.text) + _answered("", entry.answer)]
    trace = table(exercise.columns, exercise.rows) if exercise.rows else ""
    answers = "".join(_answered(question.text, question.answer) for question in exercise.questions)
    return [trace + answers, _answered(_to_discuss(entry), entry.answer)]


def _to_discuss(entry: Entry) -> str:
    return say("To discuss: {question}", question=entry.question) if entry.question else ""


def _answered(question: str, answer: str) -> str:
    words = " ".join(filter(None, (tagged("span", question), tagged("b", answer))))
    return f"<p>{words}</p>" if answer else ""

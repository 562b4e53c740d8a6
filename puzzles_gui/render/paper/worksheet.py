"""A worksheet: exercises with tables to fill in, then the answers on pages of their own."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from puzzles_gui.activities.board import AnyBoard, is_practice
from puzzles_gui.activities.exercise import Exercise
from puzzles_gui.files.saving import save_bytes, save_together
from puzzles_gui.formatting import tr_format, tr_format_count
from puzzles_gui.lessons.lesson import Entry
from puzzles_gui.parsing import InputError
from puzzles_gui.puzzles.registry import title_of
from puzzles_gui.render.paper.blocks import (
    Block,
    Document,
    Section,
    answer_lines,
    code_block,
    escape_in_tag,
    name_line,
    table,
)
from puzzles_gui.render.paper.case_parts import slide_words
from puzzles_gui.render.paper.pages import pdf
from puzzles_gui.render.paper.practice_sheet import answer_table, round_line, sheet
from puzzles_gui.render.printable import exercises_of
from puzzles_gui.render.steps import Progress, part_of, steps_of
from puzzles_gui.translation import plural, tr

_OWN_LINES = 3
_SHEETS_SHARE = 0.7
"""Of the time. The key takes the rest."""


class Worksheet(NamedTuple):
    sheets: Document
    key: Document
    note: str = ""
    """Names the slides that were left out."""

    def with_key(self) -> Document:
        def sections(progress: Progress) -> Iterator[Section]:
            yield from self.sheets.sections(part_of(progress, 0, _SHEETS_SHARE))
            yield from self.key.sections(part_of(progress, _SHEETS_SHARE, 1))

        return Document(self.sheets.title, sections)

    def save(self, path: Path, key_path: Path | None, paper: str, progress: Progress) -> None:
        if not key_path:
            save_bytes(path, pdf(self.with_key(), paper, progress))
            return
        sheets = pdf(self.sheets, paper, part_of(progress, 0, _SHEETS_SHARE))
        key = pdf(self.key, paper, part_of(progress, _SHEETS_SHARE, 1))
        save_together({key_path: key, path: sheets})


def worksheet(title: str, entries: Sequence[Entry]) -> Worksheet:
    items = list(filter(_is_included, entries))
    if not items:
        raise InputError(tr("A worksheet needs a puzzle, or a slide with a question or an answer."))

    def blocks(
        masthead: str, write: Callable[[str, Entry], Block], progress: Progress
    ) -> Iterator[Block]:
        for index, entry in enumerate(items):
            progress(index / len(items))
            name = entry.title or (title_of(entry.board) if entry.board else tr("Question"))
            heading = escape_in_tag("h2", f"{index + 1}. {name}" if len(items) > 1 else name)
            yield write(masthead * (index == 0) + heading + _round_of(entry), entry)

    key_title = tr_format("Answer key: {title}", title=title) if title else tr("Answer key")
    title = title or tr("Worksheet")
    tasks = partial(blocks, escape_in_tag("h1", title) + name_line(), _task)
    note = _left_out(entries)
    answers = partial(blocks, escape_in_tag("h1", key_title) + escape_in_tag("p", note), _answers)
    return Worksheet(
        Document(title, lambda progress: [Section(tasks(progress))]),
        Document(key_title, lambda progress: [Section(answers(progress), tr("Answer key"))]),
        note,
    )


def _is_included(entry: Entry) -> bool:
    """A slide that asks nothing is often a summary, which would give the answers away."""
    return bool(entry.board or entry.question or entry.answer)


def _left_out(entries: Sequence[Entry]) -> str:
    places = [str(place) for place, entry in enumerate(entries, 1) if not _is_included(entry)]
    forms = plural(
        "The worksheet leaves out case {places} of the lesson, a slide that asks nothing.",
        "The worksheet leaves out cases {places} of the lesson, slides that ask nothing.",
    )
    return tr_format_count(*forms, len(places), places=", ".join(places)) if places else ""


def _round_of(entry: Entry) -> str:
    board = entry.board
    return round_line(board, entry.title) if board and is_practice(board) else ""


def _task(heading: str, entry: Entry) -> Block:
    """The teacher's own question takes the place of the usual ones."""
    own = escape_in_tag("p", entry.question) + answer_lines(_OWN_LINES)
    if not entry.board:
        return Block(heading + slide_words(entry) + own)
    exercises = exercises_of(entry.board)
    if is_practice(entry.board):
        return sheet(heading, exercises, own if entry.question else "")
    html = heading
    for each in exercises:
        trace = (
            escape_in_tag("p", each.table_task) + table(each.columns, each.to_fill)
            if each.to_fill
            else ""
        )
        usual = (
            escape_in_tag("p", asked.text) + answer_lines(asked.lines) for asked in each.questions
        )
        html += escape_in_tag("p", each.task) + code_block(each.code) + trace
        html += own if entry.question else "".join(usual)
    return Block(html)


def _answers(heading: str, entry: Entry) -> Block:
    if not entry.board:
        own = _answered(entry.question, entry.answer)
        return Block(heading + escape_in_tag("p", entry.text) + own)
    own = entry.question and _answered(entry.question, entry.answer or _ending(entry.board))
    exercises = exercises_of(entry.board)
    if entry.question and not is_practice(entry.board):
        exercises = [each._replace(questions=()) for each in exercises]  # They were not asked.
    key = answer_table(exercises) if is_practice(entry.board) else "".join(map(_key, exercises))
    return Block(heading + own + key)


def _ending(board: AnyBoard) -> str:
    """Stands in for an answer that the teacher has not written."""
    return "" if is_practice(board) else steps_of(board, 3).boards[-1].page.caption.text


def _key(exercise: Exercise) -> str:
    trace = table(exercise.columns, exercise.rows) if exercise.rows else ""
    return trace + "".join(_answered(each.text, each.answer) for each in exercise.questions)


def _answered(question: str, answer: str) -> str:
    words = " ".join(filter(None, (escape_in_tag("span", question), escape_in_tag("b", answer))))
    return f"<p>{words}</p>" if answer else ""

"""A handout, with its answers at the end, and the teacher's copy, with each under its case."""

from collections.abc import Iterator, Sequence

from puzzles_gui.activities.board import is_practice
from puzzles_gui.formatting import format_message, tr_format
from puzzles_gui.lessons.lesson import Entry
from puzzles_gui.puzzles.registry import title_of
from puzzles_gui.render.paper.blocks import Block, Document, Section, answer_lines, escape_in_tag
from puzzles_gui.render.paper.case_parts import demonstration, given, picture_of, slide_words
from puzzles_gui.render.paper.practice_sheet import answer_table, round_line, sheet
from puzzles_gui.render.printable import exercises_of, for_print, summary
from puzzles_gui.render.running_order import (
    MOST_STEPS,
    Demonstration,
    as_exported,
    demonstration_of,
)
from puzzles_gui.render.screens.slide import Slide
from puzzles_gui.render.steps import Progress
from puzzles_gui.translation import tr

_WORKING_LINES = 3
_STEPS_IN_A_LESSON = 24


class _PaperCase:
    def __init__(self, entries: Sequence[Entry], index: int) -> None:
        self.entry = entry = as_exported(entries[index])
        self._number = index + 1 if len(entries) > 1 else None
        self._question = escape_in_tag("h3", entry.question)
        self._is_round = bool(entry.board and is_practice(entry.board))
        self.asks = bool(entry.question or entry.answer or self._is_round)

    def task(self) -> Block:
        """For a case that `asks`."""
        entry, lines = self.entry, answer_lines(_WORKING_LINES)
        if not entry.board:
            return Block(self._heading(entry.title) + slide_words(entry) + self._question + lines)
        if self._is_round:
            heading = self._titled + round_line(entry.board, entry.title) + self._question
            return sheet(heading, exercises_of(entry.board))
        if self._opens:  # It has no title, which often tells the ending.
            return given(entry, entry.board, self._heading(tr("Question")) + self._question, lines)
        after = self._question + lines if entry.question else ""
        return demonstration(self._shown(), self._titled, after, hides=bool(entry.question))

    def answer(self) -> Block | None:
        entry = self.entry
        words = (
            self._titled + escape_in_tag("p", entry.question) + escape_in_tag("h3", entry.answer)
        )
        if entry.board and self._is_round:
            line = round_line(entry.board, entry.title)
            return Block(words + line + answer_table(exercises_of(entry.board)))
        if self._opens:
            return demonstration(self._shown(), words)
        if not (entry.board and entry.board.is_mystery):
            return Block(words) if entry.answer else None
        solved = Slide(for_print(summary(entry.board)), side=entry.staging.side is not False)
        picture, caption = picture_of(solved), "" if entry.answer else solved.caption
        return Block(words + escape_in_tag("h3", caption) + picture.room, picture=picture)

    def whole(self, after: str = "") -> Block:
        entry = self.entry
        after = self._question + escape_in_tag("p", entry.answer) + after
        if not entry.board:
            return Block(self._heading(entry.title) + slide_words(entry) + after)
        if self._is_round:
            line = round_line(entry.board, entry.title)
            return Block(self._titled + line + answer_table(exercises_of(entry.board)) + after)
        return demonstration(self._shown(), self._titled, after)

    @property
    def _opens(self) -> bool:
        return bool(self.entry.board and self.entry.question and not self.entry.staging.ask_at_end)

    @property
    def _titled(self) -> str:
        entry = self.entry
        return self._heading(entry.title or (title_of(entry.board) if entry.board else ""))

    def _heading(self, title: str) -> str:
        numbered = format_message("{number}. {heading}", number=self._number, heading=title)
        return escape_in_tag("h2", numbered if self._number else title)

    def _shown(self) -> Demonstration:
        assert self.entry.board
        most = _STEPS_IN_A_LESSON if self._number else MOST_STEPS
        return demonstration_of(self.entry, self.entry.board, most)


def handout(title: str, entries: Sequence[Entry]) -> Document:
    def blocks(progress: Progress) -> Iterator[Block]:
        later: list[_PaperCase] = []
        for index in range(len(entries)):
            progress((index - len(later) / 2) / len(entries))
            case = _PaperCase(entries, index)
            # What follows a question and asks nothing, such as a summary, might answer it.
            if case.asks or (later and case.entry.staging.explain is not False):
                later.append(case)
            if case.asks or later[-1:] != [case]:
                yield case.task() if case.asks else case.whole()
        yield from _headed(
            escape_in_tag("h1", tr("Answers and explanations")), answers(later, progress)
        )

    def answers(cases: Sequence[_PaperCase], progress: Progress) -> Iterator[Block]:
        for done, case in enumerate(cases):
            progress(1 - (len(cases) - done) / len(entries) / 2)
            if block := case.answer() if case.asks else case.whole():
                yield block

    return Document(
        _name(title, entries),
        lambda progress: [Section(_headed(escape_in_tag("h1", title), blocks(progress)))],
    )


def teachers_copy(title: str, entries: Sequence[Entry]) -> Document:
    """The one output that has the notes."""
    name = tr_format("Teacher's copy: {title}", title=_name(title, entries))

    def blocks(progress: Progress) -> Iterator[Block]:
        for index, entry in enumerate(entries):
            progress(index / len(entries))
            notes = (
                escape_in_tag("h4", tr("Notes")) + escape_in_tag("p", entry.notes)
                if entry.notes
                else ""
            )
            yield _PaperCase(entries, index).whole(notes)

    return Document(
        name,
        lambda progress: [
            Section(_headed(escape_in_tag("h1", name), blocks(progress)), tr("Teacher's copy"))
        ],
    )


def _headed(heading: str, blocks: Iterator[Block]) -> Iterator[Block]:
    for block in blocks:
        yield block._replace(html=heading + block.html, new_page=True)
        yield from blocks


def _name(title: str, entries: Sequence[Entry]) -> str:
    first = entries[0]
    return title or first.title or (title_of(first.board) if first.board else tr("Handout"))

"""A class set: a sheet for each student, each with a round of its own, and a compact key."""

from collections.abc import Iterator

from puzzles_gui.activities.practice.case import MAX_ROUND
from puzzles_gui.activities.practice.progress import round_of
from puzzles_gui.activities.puzzle import Puzzle
from puzzles_gui.formatting import tr_format
from puzzles_gui.puzzles.registry import title_of
from puzzles_gui.render.paper.blocks import Block, Document, Section, escape_in_tag, name_line
from puzzles_gui.render.paper.practice_sheet import answer_table, round_name, sheet
from puzzles_gui.render.paper.worksheet import Worksheet
from puzzles_gui.render.printable import exercises_of
from puzzles_gui.render.steps import Progress


def class_set(puzzle: Puzzle, level: int, first_round: int, copies: int) -> Worksheet:
    """The rounds are consecutive, and 1 follows the last that there is."""
    numbers = [(first_round + copy - 1) % MAX_ROUND + 1 for copy in range(copies)]
    title = tr_format("{puzzle}, level {level}", puzzle=puzzle.title, level=level)
    key_title = tr_format("Answer key: {title}", title=title)

    def sheets(progress: Progress) -> Iterator[Section]:
        for done, number in enumerate(numbers):
            progress(done / copies)
            board = round_of(puzzle, level, number)
            heading = (
                escape_in_tag("h1", title_of(board))
                + escape_in_tag("h3", board.description)
                + name_line()
            )
            yield Section([sheet(heading, exercises_of(board))], round_name(board))

    def answers(progress: Progress) -> Iterator[Block]:
        for done, number in enumerate(numbers):
            progress(done / copies)
            masthead = "" if done else escape_in_tag("h2", key_title)
            heading = escape_in_tag("h4", tr_format("Round {number}", number=str(number)))
            yield Block(
                masthead + heading + answer_table(exercises_of(round_of(puzzle, level, number)))
            )

    key = Document(key_title, lambda progress: [Section(answers(progress), key_title)])
    return Worksheet(Document(title, sheets), key)

"""A class set: a sheet for each student, each with a round of its own, and a compact key."""

from collections.abc import Iterator

from puzzles_gui.demos.scene import Scene
from puzzles_gui.formatting import say
from puzzles_gui.practice import practice_of
from puzzles_gui.practice.case import MAX_ROUND
from puzzles_gui.render.paper.blocks import Block, Document, Section, name_line, tagged
from puzzles_gui.render.paper.practice_sheet import answer_table, round_name, sheet
from puzzles_gui.render.paper.worksheet import Worksheet
from puzzles_gui.render.steps import Progress


def class_set(puzzle: Scene, level: int, first_round: int, copies: int) -> Worksheet:
    """The rounds are consecutive, and 1 follows the last that there is."""
    practice = practice_of(puzzle).with_level(level)
    numbers = [(first_round + copy - 1) % MAX_ROUND + 1 for copy in range(copies)]
    title = say("{puzzle}, level {level}", puzzle=puzzle.puzzle, level=level)
    key_title = say("Answer key: {title}", title=title)

    def sheets(progress: Progress) -> Iterator[Section]:
        for done, number in enumerate(numbers):
            progress(done / copies)
            scene = practice.with_round(number)
            heading = tagged("h1", scene.puzzle) + tagged("h3", scene.description()) + name_line()
            yield Section([sheet(heading, scene.exercises())], round_name(scene))

    def answers(progress: Progress) -> Iterator[Block]:
        for done, number in enumerate(numbers):
            progress(done / copies)
            masthead = "" if done else tagged("h2", key_title)
            heading = tagged("h4", say("Round {number}", number=str(number)))
            yield Block(masthead + heading + answer_table(practice.with_round(number).exercises()))

    key = Document(key_title, lambda progress: [Section(answers(progress), key_title)])
    return Worksheet(Document(title, sheets), key)

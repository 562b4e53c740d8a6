"""A class set with its key, against a smaller one and against the time that a teacher will wait."""

from collections.abc import Iterator
from itertools import count

from puzzles_gui.puzzles.guess.practice.program import is_correct
from puzzles_gui.puzzles.guess.puzzle import GUESS
from puzzles_gui.render.paper.class_set import class_set
from puzzles_gui.render.paper.pages import pdf
from tools.benchmarks.measure import Row, milliseconds, paired_row


def rows() -> Iterator[Row]:
    unseen_rounds = count(1, 1000)

    def time_for(copies: int) -> float:
        is_correct.cache_clear()  # A teacher's first set finds nothing proved yet.
        document = class_set(GUESS, 3, next(unseen_rounds), copies).with_key()
        return milliseconds(lambda: pdf(document, "a4", lambda done: None))

    thirties, large = zip(*((time_for(30), time_for(120)) for _ in range(3)), strict=True)
    yield paired_row("30 sheets, against 10 s", [(time, 10_000) for time in thirties], 1, "ms")
    pairs = [(time, 4 * thirty) for time, thirty in zip(large, thirties, strict=True)]
    yield paired_row("120 sheets, against four times 30", pairs, 1.2, "ms")

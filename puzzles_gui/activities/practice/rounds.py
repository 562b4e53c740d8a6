"""A round: eight questions that its puzzle, level and number decide.

Teachers keep round numbers in lessons and on printed sheets, so a round must never change.
"""

import random
from collections.abc import Callable, Collection
from functools import lru_cache, partial
from itertools import count
from typing import NamedTuple

from puzzles_gui.activities.practice.case import LEVELS
from puzzles_gui.activities.practice.dice import Dice
from puzzles_gui.activities.practice.question import Question

QUESTIONS = 8
_TIERS = dict(
    zip(LEVELS, ((0, 0, 0, 1, 1, 2, 2, 2), (3,) * QUESTIONS, (4,) * QUESTIONS), strict=True)
)
_MOST_REDRAWS = 10


class Round(NamedTuple):
    puzzle_id: str
    level: int
    number: int
    kinds: tuple[type[Question], ...]

    @property
    def questions(self) -> tuple[Question, ...]:
        return _questions(self)

    def similar_to(self, question: Question, place: int, tries: int) -> Question:
        dice = Dice(self.puzzle_id, self.level, self.number, place, tries)
        return _fresh(partial(question.similar, dice), (*self.questions, question))


def random_round_number() -> int:
    """Short enough to read out to a class."""
    return random.randint(1000, 9999)


@lru_cache(maxsize=16)
def _questions(round: Round) -> tuple[Question, ...]:
    dice, kinds = Dice(round.puzzle_id, round.level, round.number), round.kinds
    mixed = kinds if round.level == LEVELS[0] else dice.shuffled(kinds)
    questions: list[Question] = []
    for kind, tier in zip(mixed, _TIERS[round.level], strict=True):
        questions.append(_fresh(partial(kind.generate, dice, tier), questions))
    return tuple(questions)


def _fresh(draw: Callable[[], Question], others: Collection[Question]) -> Question:
    """One that is unlike the others or, if its kind has too few, at least unlike the last."""
    gists = [other.gist for other in others]
    for tries in count():
        question = draw()
        if question.gist not in (gists if tries < _MOST_REDRAWS else gists[-1:]):
            break
    return question

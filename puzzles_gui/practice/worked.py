"""A round worked through, for a reader who can only turn the page."""

from functools import lru_cache
from typing import NamedTuple

from puzzles_gui.practice.questions.question import Question
from puzzles_gui.practice.rounds import Round


class Beat(NamedTuple):
    place: int
    question: Question
    caption: str


@lru_cache(maxsize=1)
def worked_through(round: Round) -> list[Beat]:
    """Each answer comes a step after its question, with the next part of it if there is one."""
    beats = []
    for place, question in enumerate(round.questions):
        beats.append(Beat(place, question, f"{question.task} {question.rules}"))
        while not question.finished:
            question, _, reason = question.grade(question.solution())
            asked = "" if question.finished else question.task
            beats.append(Beat(place, question, f"{reason} {asked}".strip()))
    return beats

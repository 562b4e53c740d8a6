"""A round worked through, for a reader who can only turn the page."""

from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple, Self

from puzzles_gui.activities.activity import Activity
from puzzles_gui.activities.display import Audience, Display
from puzzles_gui.activities.page import Page, Place, Stage
from puzzles_gui.activities.practice import words
from puzzles_gui.activities.practice.attempt import Attempt
from puzzles_gui.activities.practice.case import PracticeCase
from puzzles_gui.activities.practice.drills import Drills
from puzzles_gui.activities.practice.progress import RoundProgress
from puzzles_gui.activities.practice.question import Question
from puzzles_gui.activities.practice.rounds import Round
from puzzles_gui.activities.prompts import Caption
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Frame, Pointer
from puzzles_gui.drawing.tween import visible
from puzzles_gui.formatting import join_sentences
from puzzles_gui.translation import tr


class _Beat(NamedTuple):
    place: int
    question: Question
    caption: str


@lru_cache(maxsize=1)
def _work_through(round: Round) -> list[_Beat]:
    """Each answer comes a step after its question, with the next part of it if there is one."""
    beats = []
    for place, question in enumerate(round.questions):
        beats.append(_Beat(place, question, join_sentences(question.task, question.rules)))
        while not question.finished:
            question, _, reason = question.grade(question.solution())
            asked = "" if question.finished else question.task
            beats.append(_Beat(place, question, f"{reason}\n{asked}".strip()))
    return beats


@dataclass(frozen=True)
class Walkthrough(Activity):
    """A round for an export: each question, and then its answer, under a caption."""

    drills: Drills
    case: PracticeCase = field(default_factory=PracticeCase)
    step: int = 0

    def present(self, display: Display, audience: Audience) -> Page:
        beats = _work_through(RoundProgress(self.drills, self.case).round)
        place, question, caption = beats[self.step]

        def draw(area: Rect, _pointer: Pointer | None) -> Frame:
            areas = area.columns(question.pictures, gap=14)
            return [*visible(self.drills.picture(Attempt(question), areas))]

        return Page(
            stage=Stage(tr("Practice question"), draw, wide=True),
            caption=Caption(caption),
            place=Place(self.step, len(beats) - 1, len(beats) - 1, words.progress(place)),
        )

    def description(self, audience: Audience) -> str:
        return words.description(self.case)

    def at(self, step: int, display: Display, audience: Audience) -> Self:
        return replace(self, step=step)

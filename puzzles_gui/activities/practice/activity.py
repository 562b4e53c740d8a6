"""Practice, for any puzzle. Show me hands the screen to a demonstration."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, NamedTuple, Self

from puzzles_gui.activities.activity import (
    Activity,
    Chance,
    ChanceOption,
    HasAnswer,
    HasProgress,
    Printable,
    Randomised,
)
from puzzles_gui.activities.board import Board
from puzzles_gui.activities.display import Audience, Display
from puzzles_gui.activities.exercise import Exercise
from puzzles_gui.activities.ids import PRACTICE
from puzzles_gui.activities.lesson_keys.table import Key, KeyTable, own_key
from puzzles_gui.activities.lesson_keys.values import parse_whole_number
from puzzles_gui.activities.page import Page, Place, Stage
from puzzles_gui.activities.practice import words
from puzzles_gui.activities.practice.attempt import Attempt, Detour
from puzzles_gui.activities.practice.case import PracticeCase
from puzzles_gui.activities.practice.drills import Drills
from puzzles_gui.activities.practice.page import practice_page
from puzzles_gui.activities.practice.progress import RoundProgress
from puzzles_gui.activities.practice.question import Question
from puzzles_gui.activities.practice.rounds import QUESTIONS, Round
from puzzles_gui.activities.prompts import Caption
from puzzles_gui.activities.puzzle import ActivityKind
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Frame, Pointer
from puzzles_gui.drawing.tween import visible
from puzzles_gui.formatting import join_sentences, tr_format
from puzzles_gui.translation import tr

_BY_CHANCE = ChanceOption(
    tr("Round by chance"), tr("Each run of the lesson draws a new round."), tr("Set the round")
)


class Practice(RoundProgress, Activity, Printable, HasAnswer, HasProgress, Randomised):
    @property
    def progress(self) -> object:
        levels = *self.shelved, self
        return [(e.case.level, e.place, [attempt.moves for attempt in e.made]) for e in levels]

    def with_progress(self, progress: Any) -> Self:
        practice = self
        for level, place, made in progress:
            practice = practice.with_level(level)
            for index, moves in enumerate(made):
                practice = practice.at_question(index).with_move_made(*moves)
            practice = practice.at_question(min(place, QUESTIONS))
        return practice

    def present(self, display: Display, audience: Audience) -> Page:
        return practice_page(self, display, audience)

    def description(self, audience: Audience) -> str:
        return words.description(self.case)

    def at(self, step: int, display: Display, audience: Audience) -> Self:
        if not self.showing:
            return self.at_question(step)
        return replace(self, showing=self.showing._replace(board=self.showing.board.at(step)))

    def forward(self, display: Display, audience: Audience) -> Self | None:
        """At an open question, a learner skips it, and a remote must first tell the answer."""
        if self.showing:
            return super().forward(display, audience) or self.at_question(self.place)
        if self.attempt and self.attempt.asked is not self.attempt.question:
            return self._with(replace(self.attempt, feedback=None))
        if self.attempt and not self.attempt.question.finished:
            return (
                self.with_move_made(Detour.TELL)
                if audience.waits_for_next
                else self.at_next_question()
            )
        return super().forward(display, audience)

    def back(self, display: Display, audience: Audience) -> Self | None:
        if self.showing:
            return super().back(display, audience) or self.at_question(self.place)
        untold = self.attempt and self.attempt.untold
        return self._with(untold) if untold else super().back(display, audience)

    def restarted(self, display: Display) -> Self:
        if self.showing or not self.made:
            return self.at(0, display, Audience())
        # With a case of its own it is an edit, so Undo brings the answers back.
        return replace(self, case=replace(self.case)).rewound()

    def restored(self, earlier: Activity) -> Activity:
        if not isinstance(earlier, Practice):
            return earlier
        is_same_round = earlier.case.number == self.case.number
        shelved = self.with_level(earlier.case.level).shelved if is_same_round else earlier.shelved
        return replace(earlier, showing=None, shelved=shelved)

    def played_out(self, display: Display) -> tuple[Activity, Display]:
        return Walkthrough(self.drills, self.with_chance_drawn().case), display

    def summary(self, display: Display) -> Self:
        return self.rewound()

    def exercises(self) -> list[Exercise]:
        return [question.exercise() for question in self.round.questions]

    def teachers_answer(self, display: Display, audience: Audience) -> str:
        return (
            tr_format("The answer: {key}.", key=self.attempt.question.key) if self.attempt else ""
        )

    @property
    def chance(self) -> Chance:
        if self.case.number is None:
            return Chance.OPEN
        return Chance.DRAWN if self.case.was_drawn else Chance.CHOSEN

    @property
    def chance_option(self) -> ChanceOption:
        return _BY_CHANCE

    def with_chance(self, chance: Chance) -> Self:
        if chance is Chance.OPEN:
            return self.with_round(None)
        return replace(self, case=replace(self.case, was_drawn=chance is Chance.DRAWN))

    def with_chance_drawn(self, like: Activity | None = None) -> Self:
        if self.case.number:
            return self
        return (
            self.with_round(like.case.number)
            if isinstance(like, Practice)
            else self.with_new_round()
        )


def practice_kind(drills: Drills) -> ActivityKind:
    """A round is still there after a look at another activity."""

    def start(activities: Sequence[Activity]) -> Practice:
        return next((each for each in activities if isinstance(each, Practice)), Practice(drills))

    keys: list[Key[Practice]] = [
        own_key("mode", lambda it, _: it, lambda _: PRACTICE),
        own_key(
            "level", lambda it, v: it.with_level(parse_whole_number(v)), lambda it: it.case.level
        ),
        own_key(
            "round", lambda it, v: it.with_round(parse_whole_number(v)), lambda it: it.case.number
        ),
        # Only restored work has this key, because a lesson leaves such a round out.
        own_key(
            "round_was_drawn",
            lambda it, v: it.with_chance(Chance.DRAWN) if v is True else it,
            lambda it: it.case.was_drawn,
        ),
    ]
    blank = Board(drills.puzzle_id, Practice(drills))
    return ActivityKind(start, KeyTable(blank, keys))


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

"""One place in a round: its question, and how the learner is getting on with it."""

from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto
from typing import NamedTuple, Self

from puzzles_gui.activities.practice.question import Question
from puzzles_gui.activities.prompts import Tone
from puzzles_gui.translation import tr

FEEDBACK_TITLES = {
    Tone.RIGHT: tr("Right!"),
    Tone.WRONG: tr("Not this time."),
    Tone.PLAIN: tr("The answer"),
}


class Mark(Enum):
    OPEN = auto()
    SKIPPED = auto()
    TOLD = auto()
    RIGHT = auto()
    """At the first attempt. Only this scores."""
    FIXED = auto()
    MISSED = auto()


class Detour(StrEnum):
    """What can be done with a question besides answering it."""

    TELL = "tell"
    SKIP = "skip"
    SIMILAR = "similar"


_UNSOLVED = Mark.TOLD, Mark.MISSED


class Feedback(NamedTuple):
    tone: Tone
    title: str
    text: str


@dataclass(frozen=True)
class Attempt:
    question: Question
    mark: Mark = Mark.OPEN
    feedback: Feedback | None = None
    wrong_answers: frozenset[int] = frozenset()
    tries: int = 0
    """How many similar questions have taken the first one's place."""
    untold: "Attempt | None" = None
    """As it was before its latest answer was given away."""
    moves: tuple[int | Detour, ...] = ()
    """The answers and all else that was done here, from which it can be played again."""

    @property
    def was_wrong(self) -> bool:
        return self.feedback is not None and self.feedback.tone is Tone.WRONG

    @property
    def asked(self) -> Question:
        """The part that is on show. One whose answer has been told stays, above that answer."""
        is_between_parts = self.feedback and not self.question.finished
        return self.untold.question if self.untold and is_between_parts else self.question

    @property
    def needs_help(self) -> bool:
        return self.was_wrong or (self.question.finished and self.mark in _UNSOLVED)

    def with_answer(self, answer: int) -> "Attempt":
        question, tone, text = self.question.grade(answer)
        mark, wrong = self.mark, frozenset[int]()
        if tone is Tone.WRONG:
            mark, wrong = Mark.MISSED, self.wrong_answers | {answer}
        elif question.finished:
            mark = Mark.FIXED if mark in _UNSOLVED else Mark.RIGHT
        feedback = Feedback(tone, FEEDBACK_TITLES[tone], text) if text else None
        return Attempt(question, mark, feedback, wrong, self.tries, moves=(*self.moves, answer))

    def with_answer_shown(self) -> Self:
        """The next answer is given away, as it is to a class that has made its guesses aloud."""
        question, _, text = self.question.grade(self.question.solution())
        feedback = Feedback(Tone.PLAIN, FEEDBACK_TITLES[Tone.PLAIN], text) if text else None
        mark = self.mark if self.mark is Mark.MISSED else Mark.TOLD
        told = replace(self, question=question, mark=mark, feedback=feedback, untold=self)
        return replace(told, moves=(*self.moves, Detour.TELL))

    def skipped(self) -> Self:
        if self.mark is not Mark.OPEN:
            return self
        return replace(self, mark=Mark.SKIPPED, moves=(*self.moves, Detour.SKIP))

    def with_retry(self, question: Question) -> "Attempt":
        return Attempt(
            question, self.mark, tries=self.tries + 1, moves=(*self.moves, Detour.SIMILAR)
        )

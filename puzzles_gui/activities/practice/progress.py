"""How far a learner is in a round, and everything that they can do to it."""

from dataclasses import dataclass, field, replace
from typing import Self

from puzzles_gui.activities.actions import ActionsOn
from puzzles_gui.activities.board import AnyBoard
from puzzles_gui.activities.ids import PRACTICE
from puzzles_gui.activities.practice.attempt import Attempt, Detour, Mark
from puzzles_gui.activities.practice.case import PracticeCase
from puzzles_gui.activities.practice.drills import Drills, ShowMe
from puzzles_gui.activities.practice.rounds import QUESTIONS, Round, random_round_number
from puzzles_gui.activities.puzzle import Puzzle
from puzzles_gui.translation import tr


@dataclass(frozen=True)
class RoundProgress:
    drills: Drills
    case: PracticeCase = field(default_factory=PracticeCase)
    place: int = 0
    """The question on show, from 0. The score comes after the last."""
    made: tuple[Attempt, ...] = ()
    """Empty until the first answer, so that reading a lesson generates no question."""
    showing: ShowMe | None = None
    """While it lasts, the steps are its steps."""
    shelved: tuple["RoundProgress", ...] = field(default=(), compare=False, repr=False)
    """This round at other levels, as it was left."""

    @property
    def round(self) -> Round:
        drills = self.drills
        return Round(drills.puzzle_id, self.case.level, self.case.number or 1, drills.kinds)

    @property
    def attempts(self) -> tuple[Attempt, ...]:
        return self.made or tuple(map(Attempt, self.round.questions))

    @property
    def attempt(self) -> Attempt | None:
        """None at the score."""
        return self.attempts[self.place] if self.place < QUESTIONS else None

    @property
    def score(self) -> int:
        return sum(attempt.mark is Mark.RIGHT for attempt in self.attempts)

    def rewound(self) -> Self:
        return replace(self, place=0, made=(), showing=None)

    def at_question(self, place: int) -> Self:
        return replace(self, place=place, showing=None)

    def with_case(self, case: PracticeCase) -> Self:
        return self if case == self.case else replace(self, case=case, shelved=()).rewound()

    def with_level(self, level: int) -> Self:
        if level == self.case.level:
            return self
        fresh = self.with_case(replace(self.case, level=level))
        left = next((each for each in self.shelved if each.round == fresh.round), fresh)
        others = [each for each in self.shelved if each.case.level not in (level, self.case.level)]
        shelved: tuple[RoundProgress, ...] = (*others, replace(self, shelved=()))
        return replace(fresh, place=left.place, made=left.made, shelved=shelved)

    def with_round(self, number: int | None) -> Self:
        return self.with_case(PracticeCase(self.case.level, number))

    def with_new_round(self) -> Self:
        drawn = self.case.number is None or self.case.was_drawn
        return self.with_case(PracticeCase(self.case.level, random_round_number(), drawn))

    def with_move_made(self, *moves: int | Detour) -> Self:
        """Answer the question on show, or do something else with it."""
        attempt = self.attempts[self.place]
        for move in moves:
            match move:
                case int():
                    attempt = attempt.with_answer(move)
                case Detour.TELL:
                    attempt = attempt.with_answer_shown()
                case Detour.SKIP:
                    attempt = attempt.skipped()
                case Detour.SIMILAR:
                    similar = self.round.similar_to(attempt.question, self.place, attempt.tries)
                    attempt = attempt.with_retry(similar)
        return self._with(attempt)

    def at_next_question(self) -> Self:
        return self.with_move_made(Detour.SKIP).at_question(self.place + 1)

    def with_demonstration(self) -> Self:
        return replace(self, showing=self.drills.show_me(self.attempts[self.place].question))

    def _with(self, attempt: Attempt) -> Self:
        attempts = list(self.attempts)
        attempts[self.place] = attempt
        return replace(self, made=tuple(attempts))


action = ActionsOn(RoundProgress)


def round_of(puzzle: Puzzle, level: int, number: int | None) -> AnyBoard:
    """With no `number`, the round is left to chance."""
    choose = action(tr("Change the round"), RoundProgress.with_case, PracticeCase(level, number))
    return puzzle.start_activity(PRACTICE).after(choose)

"""What a round says, apart from its questions' own words."""

from collections import Counter
from typing import NamedTuple

from puzzles_gui.activities.practice.attempt import Mark
from puzzles_gui.activities.practice.case import LEVELS, PracticeCase
from puzzles_gui.activities.practice.progress import RoundProgress
from puzzles_gui.activities.practice.rounds import QUESTIONS
from puzzles_gui.formatting import say

NOT_A_NUMBER = "Type a whole number, such as 12. A half is rounded down."
SCORE = "{score} of {count} right at the first attempt"


class Advice(NamedTuple):
    title: str
    text: str


def description(case: PracticeCase) -> str:
    template = (
        "Practice: level {level}, round {round}" if case.number else "Practice: level {level}"
    )
    return say(template, level=case.level, round=str(case.number))


def progress(place: int) -> str:
    if place == QUESTIONS:
        return "End of the round"
    return say("Question {place} of {count}", place=place + 1, count=QUESTIONS)


def question_text(learner: RoundProgress) -> str:
    """With its numbers, for someone who cannot see the picture."""
    if learner.attempt:
        question = learner.attempt.asked
        return " ".join(filter(None, (question.task, question.facts, question.rules)))
    return " ".join(
        [f"{score(learner)}.", *(f"{title}: {text}" for title, text in advice(learner))]
    )


def feedback_text(learner: RoundProgress) -> str:
    feedback = learner.attempt and learner.attempt.feedback
    return f"{feedback.title} {feedback.text}" if feedback else ""


def _was_only_watched(learner: RoundProgress) -> bool:
    return {attempt.mark for attempt in learner.attempts} == {Mark.TOLD}


def score(learner: RoundProgress) -> str:
    if _was_only_watched(learner):
        return say("That was all {count} questions", count=QUESTIONS)
    return say(SCORE, score=learner.score, count=QUESTIONS)


def advice_heading(learner: RoundProgress) -> str:
    return "" if learner.score == QUESTIONS or _was_only_watched(learner) else "Look at these again"


def advice(learner: RoundProgress) -> list[Advice]:
    """What to look at again, with the kind that was missed most often first."""
    if _was_only_watched(learner):
        template = "Try it yourself: open Practice, and choose level {level}."
        return [Advice("Your turn", say(template, level=learner.case.level))]
    missed = Counter(
        type(each.question) for each in learner.attempts if each.mark is not Mark.RIGHT
    )
    if missed:
        return [Advice(kind.name, kind.advice) for kind, _ in missed.most_common()]
    if learner.case.level == LEVELS[-1]:
        return [Advice("All right", "Now write the solution yourself, in Your code.")]
    return [
        Advice("All right", say("You are ready for level {level}.", level=learner.case.level + 1))
    ]

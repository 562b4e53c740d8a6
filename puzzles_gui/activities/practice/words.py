"""What a round says, apart from its questions' own words."""

from collections import Counter
from typing import NamedTuple

from puzzles_gui.activities.practice.attempt import Mark
from puzzles_gui.activities.practice.case import LEVELS, PracticeCase
from puzzles_gui.activities.practice.progress import RoundProgress
from puzzles_gui.activities.practice.rounds import QUESTIONS
from puzzles_gui.formatting import as_sentence, format_message, join_sentences, tr_format
from puzzles_gui.translation import tr

NOT_A_NUMBER = tr("Type a whole number, such as 12. A half is rounded down.")
SCORE = tr("{score} of {count} right at the first attempt")


class Advice(NamedTuple):
    title: str
    text: str


def description(case: PracticeCase) -> str:
    template = (
        tr("Practice: level {level}, round {round}")
        if case.number
        else tr("Practice: level {level}")
    )
    return format_message(template, level=case.level, round=str(case.number))


def progress(place: int) -> str:
    if place == QUESTIONS:
        return tr("End of the round")
    return tr_format("Question {place} of {count}", place=place + 1, count=QUESTIONS)


def question_text(learner: RoundProgress) -> str:
    """With its numbers, for someone who cannot see the picture."""
    if learner.attempt:
        question = learner.attempt.asked
        return join_sentences(question.task, question.facts, question.rules)
    return join_sentences(
        as_sentence(score(learner)), *(f"{title}: {text}" for title, text in advice(learner))
    )


def feedback_text(learner: RoundProgress) -> str:
    feedback = learner.attempt and learner.attempt.feedback
    return join_sentences(feedback.title, feedback.text) if feedback else ""


def _was_only_watched(learner: RoundProgress) -> bool:
    return {attempt.mark for attempt in learner.attempts} == {Mark.TOLD}


def score(learner: RoundProgress) -> str:
    if _was_only_watched(learner):
        return tr_format("That was all {count} questions", count=QUESTIONS)
    return format_message(SCORE, score=learner.score, count=QUESTIONS)


def advice_heading(learner: RoundProgress) -> str:
    return (
        ""
        if learner.score == QUESTIONS or _was_only_watched(learner)
        else tr("Look at these again")
    )


def advice(learner: RoundProgress) -> list[Advice]:
    """What to look at again, with the kind that was missed most often first."""
    if _was_only_watched(learner):
        template = tr("Try it yourself: open Practice, and choose level {level}.")
        return [Advice(tr("Your turn"), format_message(template, level=learner.case.level))]
    missed = Counter(
        type(each.question) for each in learner.attempts if each.mark is not Mark.RIGHT
    )
    if missed:
        return [Advice(kind.name, kind.advice) for kind, _ in missed.most_common()]
    if learner.case.level == LEVELS[-1]:
        return [Advice(tr("All right"), tr("Now write the solution yourself, in Your code."))]
    return [
        Advice(
            tr("All right"),
            tr_format("You are ready for level {level}.", level=learner.case.level + 1),
        )
    ]

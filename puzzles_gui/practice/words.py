"""What a round says, apart from its questions' own words."""

from collections import Counter
from typing import NamedTuple

from puzzles_gui.formatting import say
from puzzles_gui.practice.attempt import Mark
from puzzles_gui.practice.case import LEVELS
from puzzles_gui.practice.rounds import QUESTIONS
from puzzles_gui.practice.state import PracticeState


class Advice(NamedTuple):
    title: str
    text: str


def progress(state: PracticeState) -> str:
    if not state.attempt:
        return "End of the round"
    return say("Question {place} of {count}", place=state.place + 1, count=QUESTIONS)


def question_text(state: PracticeState) -> str:
    """With its numbers, for someone who cannot see the picture."""
    if state.attempt:
        question = state.attempt.question
        return " ".join(filter(None, (question.task, question.facts, question.rules)))
    return " ".join([f"{score(state)}.", *(f"{title}: {text}" for title, text in advice(state))])


def feedback_text(state: PracticeState) -> str:
    feedback = state.attempt and state.attempt.feedback
    return f"{feedback.title} {feedback.text}" if feedback else ""


def _was_only_watched(state: PracticeState) -> bool:
    return {attempt.mark for attempt in state.attempts} == {Mark.TOLD}


def score(state: PracticeState) -> str:
    if _was_only_watched(state):
        return say("That was all {count} questions", count=QUESTIONS)
    return say("{score} of {count} right at the first attempt", score=state.score, count=QUESTIONS)


def advice_heading(state: PracticeState) -> str:
    return "" if state.score == QUESTIONS or _was_only_watched(state) else "Look at these again"


def advice(state: PracticeState) -> list[Advice]:
    """What to look at again, with the kind that was missed most often first."""
    if _was_only_watched(state):
        template = "Try it yourself: open Practice, and choose level {level}."
        return [Advice("Your turn", say(template, level=state.case.level))]
    missed = Counter(type(each.question) for each in state.attempts if each.mark is not Mark.RIGHT)
    if missed:
        return [Advice(kind.name, kind.advice) for kind, _ in missed.most_common()]
    if state.case.level == LEVELS[-1]:
        return [Advice("All right", "Now write the solution yourself, in Your code.")]
    return [
        Advice("All right", say("You are ready for level {level}.", level=state.case.level + 1))
    ]

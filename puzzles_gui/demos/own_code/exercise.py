"""A learner's code as a worksheet exercise. Nothing is run for it."""

from puzzles_gui.checker.results import Input
from puzzles_gui.demos.exercise import Exercise, WrittenQuestion
from puzzles_gui.demos.own_code.verdicts import input_text
from puzzles_gui.formatting import say


def code_exercise(code: str, given: Input, expected: int) -> Exercise:
    questions = [
        WrittenQuestion("What should it return?", str(expected)),
        WrittenQuestion("What does it return, and why?", "", lines=3),
    ]
    task = say("Trace this code for {case}.", case=input_text(given))
    return Exercise(task, questions, code=code.expandtabs(4).rstrip())

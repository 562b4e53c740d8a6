"""Ask first: the class predicts each look."""

from puzzles_gui.activities.actions import Action
from puzzles_gui.activities.prompts import ANSWERING, Prediction, Prompt, Tone
from puzzles_gui.formatting import format_message, tr_format
from puzzles_gui.parsing import parse_number
from puzzles_gui.puzzles.guess.in_a_list.state import ListState, list_action
from puzzles_gui.solver.search import middle
from puzzles_gui.translation import tr


def next_question(state: ListState) -> Prediction | None:
    low, high = state.left
    if state.case.looks or state.step >= len(state.case.steps) or low == high:
        return None
    template = tr("low is {low} and high is {high}. Which index does the search look at next?")
    return Prediction(
        format_message(template, low=low, high=high),
        tr("Click a card or type its index, or press Next to see."),
        Prompt(tr("Your answer"), lambda text: predict_action(parse_number(text))),
        answer=tr_format("The next look is at index {index}.", index=middle(low, high)),
    )


def predict_action(index: int) -> Action:
    return list_action(ANSWERING, _grade_prediction, index)._replace(answers=True)


def _grade_prediction(state: ListState, index: int) -> ListState:
    low, high = state.left
    if index == middle(low, high):
        return state.answered(tr("Right!"), Tone.RIGHT)
    if index == middle(low, high + 1):
        template = tr("Right! {guess} is the other middle, and the search rounds down.")
        return state.answered(format_message(template, guess=index), Tone.RIGHT)
    return state.answered(tr_format("Not {index}: it is not the middle.", index=index), Tone.WRONG)

"""Ask first: the class predicts each look."""

from puzzles_gui.activities.actions import Action
from puzzles_gui.activities.prompts import ANSWERING, Prediction, Prompt, Tone
from puzzles_gui.formatting import filled_in, say
from puzzles_gui.parsing import parse_number
from puzzles_gui.puzzles.guess.in_a_list.state import ListState, list_action
from puzzles_gui.solver.search import middle
from puzzles_gui.translation import tr


def coming_question(state: ListState) -> Prediction | None:
    low, high = state.left
    if state.case.looks or state.step >= len(state.case.steps) or low == high:
        return None
    template = tr("low is {low} and high is {high}. Which index does the search look at next?")
    return Prediction(
        filled_in(template, low=low, high=high),
        tr("Click a card or type its index, or press Next to see."),
        Prompt(tr("Your answer"), lambda text: predicting(parse_number(text))),
        answer=say("The next look is at index {index}.", index=middle(low, high)),
    )


def predicting(index: int) -> Action:
    return list_action(ANSWERING, _predicted, index)._replace(answers=True)


def _predicted(state: ListState, index: int) -> ListState:
    low, high = state.left
    if index == middle(low, high):
        return state.answered(tr("Right!"), Tone.RIGHT)
    if index == middle(low, high + 1):
        template = tr("Right! {guess} is the other middle, and the search rounds down.")
        return state.answered(filled_in(template, guess=index), Tone.RIGHT)
    return state.answered(say("Not {index}: it is not the middle.", index=index), Tone.WRONG)

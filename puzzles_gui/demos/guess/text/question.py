"""Ask first: the class predicts each guess."""

from puzzles_gui.demos.guess.model.state import GuessState
from puzzles_gui.demos.guess.text.phrases import what_is_left
from puzzles_gui.demos.prompts import Prompt, Question, Tone
from puzzles_gui.drawing.actions import Action, action
from puzzles_gui.formatting import say, say_count
from puzzles_gui.parsing import parse_number
from puzzles_gui.solver.runs import Moment
from puzzles_gui.solver.search import middle


def next_question(state: GuessState) -> Question | None:
    coming = _coming_guess(state)
    if not coming or coming.low == coming.high:  # One number leaves nothing to predict.
        return None
    return Question(
        f"{what_is_left(coming.low, coming.high)} Which number does the search try next?",
        "Click or type a number, or press Next to see.",
        Prompt("Your answer", lambda text: prediction(parse_number(text))),
        answer=say("The next guess is {guess}.", guess=coming.guess),
    )


def prediction(guess: int) -> Action:
    return action("Answer", _predicting, guess)


def _coming_guess(state: GuessState) -> Moment | None:
    """The next moment, if the code chooses a guess in it."""
    coming = state.run.moments[state.moment + 1 : state.moment + 2]
    return next((m for m in coming if m.guess is not None and m.reply is None), None)


def _predicting(state: GuessState, guess: int) -> GuessState:
    coming = _coming_guess(state)
    assert coming
    middles = middle(coming.low, coming.high), middle(coming.low, coming.high + 1)
    if guess == coming.guess:
        return state.answered("Right!", Tone.RIGHT)
    if guess in middles and coming.guess in middles:
        template = "Right! {guess} is the other middle, and the search rounds down."
        return state.answered(say(template, guess=guess), Tone.RIGHT)
    return state.answered(_why_not(coming.low, coming.high, guess, guess in middles), Tone.WRONG)


def _why_not(low: int, high: int, guess: int, is_middle: bool) -> str:
    if is_middle:
        return say("Not {guess}: it is the true middle, but this search misses it.", guess=guess)
    if not low <= guess <= high:
        return say("Not {guess}: it is outside the range.", guess=guess)
    return say_count(
        "Not {guess}: it could leave {count} number.",
        "Not {guess}: it could leave {count} numbers.",
        max(guess - low, high - guess),
        guess=guess,
    )

"""Ask first: the class predicts each guess."""

from puzzles_gui.activities.actions import Action
from puzzles_gui.activities.prompts import ANSWERING, Prediction, Prompt, Tone
from puzzles_gui.formatting import format_message, join_sentences, tr_format, tr_format_count
from puzzles_gui.parsing import parse_number
from puzzles_gui.puzzles.guess.model.search import Search, action
from puzzles_gui.puzzles.guess.text.phrases import what_is_left
from puzzles_gui.solver.runs import Moment
from puzzles_gui.solver.search import middle
from puzzles_gui.translation import tr


def next_question(search: Search) -> Prediction | None:
    coming = _next_guess(search)
    if not coming or coming.low == coming.high:  # One number leaves nothing to predict.
        return None
    return Prediction(
        join_sentences(
            what_is_left(coming.low, coming.high), tr("Which number does the search try next?")
        ),
        tr("Click or type a number, or press Next to see."),
        Prompt(tr("Your answer"), lambda text: prediction(parse_number(text))),
        answer=tr_format("The next guess is {guess}.", guess=coming.guess),
    )


def prediction(guess: int) -> Action:
    return action(ANSWERING, _predict, guess)._replace(answers=True)


def _next_guess(search: Search) -> Moment | None:
    """The next moment, if the code chooses a guess in it."""
    coming = search.run.moments[search.moment + 1 : search.moment + 2]
    return next((m for m in coming if m.guess is not None and m.reply is None), None)


def _predict(search: Search, guess: int) -> Search:
    coming = _next_guess(search)
    assert coming
    middles = middle(coming.low, coming.high), middle(coming.low, coming.high + 1)
    if guess == coming.guess:
        return search.answered(tr("Right!"), Tone.RIGHT)
    if guess in middles and coming.guess in middles:
        template = tr("Right! {guess} is the other middle, and the search rounds down.")
        return search.answered(format_message(template, guess=guess), Tone.RIGHT)
    return search.answered(_why_not(coming.low, coming.high, guess, guess in middles), Tone.WRONG)


def _why_not(low: int, high: int, guess: int, is_middle: bool) -> str:
    if is_middle:
        return tr_format(
            "Not {guess}: it is the true middle, but this search misses it.", guess=guess
        )
    if not low <= guess <= high:
        return tr_format("Not {guess}: it is outside the range.", guess=guess)
    return tr_format_count(
        "Not {guess}: it could leave {count} number.",
        "Not {guess}: it could leave {count} numbers.",
        max(guess - low, high - guess),
        guess=guess,
    )

"""Ask first: the class predicts each guess."""

from puzzles_gui.demos.guess.model.case import Mode
from puzzles_gui.demos.guess.model.rows import Row, rows_at
from puzzles_gui.demos.guess.model.state import GuessState
from puzzles_gui.demos.parts import Prompt, Question
from puzzles_gui.drawing.shapes import Action, action
from puzzles_gui.formatting import counted, number, stretch
from puzzles_gui.parsing import parse_number
from puzzles_gui.solver.search import middle


def next_question(state: GuessState) -> Question | None:
    row = _coming_row(state)
    if not row or row.mid is None or row.answered:  # The next step may be a failure, with no guess.
        return None
    left = f"{stretch(row.low, row.high)} {'is' if row.low == row.high else 'are'} left."
    return Question(
        f"{left} Which number does the search try next?",
        "Click or type a number, or press Next to see.",
        Prompt("Your answer", lambda text: prediction(parse_number(text))),
        answer=f"The next guess is {number(row.mid)}.",
    )


def prediction(guess: int) -> Action:
    return action("Answer", _predicting, guess)


def _coming_row(state: GuessState) -> Row | None:
    if state.case.mode is Mode.YOU_GUESS or state.step % 2 or state.step == state.last_step:
        return None
    return rows_at(state.case, state.step + 1)[-1]


def _predicting(state: GuessState, guess: int) -> GuessState:
    row = _coming_row(state)
    assert row
    return state.answered(_feedback(row, guess))


def _feedback(row: Row, guess: int) -> str:
    middles = middle(row.low, row.high), middle(row.low, row.high + 1)
    if guess == row.mid:
        return "Right!"
    if guess in middles and row.mid in middles:
        return f"Right! {number(guess)} is the other middle, and the code rounds down."
    if guess in middles:
        return f"{number(guess)} is the true middle, but this code has a bug."
    if not row.low <= guess <= row.high:
        return f"Not {number(guess)}: it is outside the range."
    worst = max(guess - row.low, row.high - guess)
    return f"Not {number(guess)}: it could leave {counted(worst, 'number')}."

"""What people can do at each step of a search, besides stepping."""

from puzzles_gui.demos.guess.model.case import Mode
from puzzles_gui.demos.guess.model.rows import REPLY_WORDS
from puzzles_gui.demos.guess.model.state import GuessState
from puzzles_gui.demos.parts import Choice, Prompt
from puzzles_gui.drawing.shapes import Action, action
from puzzles_gui.parsing import parse_number
from puzzles_gui.solver import Reply
from puzzles_gui.solver.traces import Ending

_ANSWERS = tuple(
    Choice(REPLY_WORDS[reply].capitalize(), action("Answer", GuessState.answering, reply))
    for reply in (Reply.TOO_LOW, Reply.TOO_HIGH, Reply.CORRECT)
)


def guess_action(guess: int) -> Action:
    return action("Guess", GuessState.guessing, guess)


def prompt(state: GuessState) -> Prompt:
    case = state.case
    if case.bug and not case.exposes_bug:
        load = action("Load a case", GuessState.exposing, case.bug)
        return Prompt(choices=(Choice("Load a case that breaks it", load),))
    if case.mode is Mode.WATCH or case.awaits_pick:
        return Prompt()
    if state.ending is not Ending.OPEN:
        again = GuessState.with_random_pick if case.uses_pick else GuessState.restarted
        return Prompt(choices=(Choice("Play again", action("Play again", again)),))
    if case.mode is Mode.YOU_GUESS:
        return Prompt("Your guess", lambda text: guess_action(parse_number(text)))
    return Prompt(choices=_ANSWERS if state.step else ())

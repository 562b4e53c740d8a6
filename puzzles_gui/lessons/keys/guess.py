"""The keys of a search."""

from dataclasses import replace

from puzzles_gui.demos.guess.model.case import GuessCase
from puzzles_gui.demos.guess.model.state import RANGE
from puzzles_gui.demos.guess.modes.computer_guesses import ComputerGuesses
from puzzles_gui.demos.guess.modes.watch import Watch, exposing, with_bug
from puzzles_gui.demos.guess.modes.you_guess import YouGuess
from puzzles_gui.demos.guess.scene import MODES, VIEWS, GuessScene
from puzzles_gui.demos.listings import Language
from puzzles_gui.demos.own_code.solution import CASES
from puzzles_gui.formatting import say
from puzzles_gui.lessons.keys.table import Key, Keys, read_language
from puzzles_gui.lessons.values import (
    MAX_MOVES,
    flag,
    move_list,
    named,
    one_of,
    option,
    whole_number,
)
from puzzles_gui.parsing import InputError
from puzzles_gui.practice.case import PRACTICE
from puzzles_gui.solver import Reply
from puzzles_gui.solver.bugs import EXPOSING_CASES, Bug

_REPLY_IDS = {Reply.TOO_HIGH: "too high", Reply.CORRECT: "correct", Reply.TOO_LOW: "too low"}
_REPLIES = {name: reply for reply, id in _REPLY_IDS.items() for name in (id, str(reply.value))}


def _read_bug(scene: GuessScene, value: object) -> GuessScene:
    bug, case = option(value, Bug), scene.case
    if not isinstance(case.mode, Watch):
        raise InputError('A bug runs only with mode = "watch".')
    return (exposing if EXPOSING_CASES[bug] == (case.n, case.pick) else with_bug)(scene, bug)


def _read_adversary(scene: GuessScene, value: object) -> GuessScene:
    if not flag(value):
        return scene
    if not isinstance(scene.case.mode, YouGuess):
        raise InputError('The adversary plays only with mode = "you guess".')
    return scene.with_mode(YouGuess(adversary=True))


def _read_moves(scene: GuessScene, value: object) -> GuessScene:
    items, case, mode = move_list(value), scene.case, scene.case.mode
    if isinstance(mode, ComputerGuesses):
        scene = scene.with_mode(ComputerGuesses(tuple(named(item, _REPLIES) for item in items)))
    elif isinstance(mode, YouGuess) and not case.awaits_pick:
        guesses = tuple(map(whole_number, items))
        if stray := [guess for guess in guesses if not 1 <= guess <= case.n]:
            raise InputError(say("{guess} is outside 1 to {n}.", guess=stray[0], n=case.n))
        scene = scene.with_mode(replace(mode, guesses=guesses))
    elif items:
        raise InputError('They need mode = "you guess" with a pick, or mode = "computer guesses".')
    if (made := len(scene.case.run.steps)) < len(items):
        raise InputError(say("The search is over after move {move}.", move=made))
    return scene


def _write_moves(scene: GuessScene) -> object:
    match scene.case.mode:
        case ComputerGuesses(answers):
            return [_REPLY_IDS[answer] for answer in answers] or None
        case YouGuess(_, guesses):
            return list(guesses[:MAX_MOVES]) or None
    return None


GUESS_KEYS = Keys[GuessScene](
    GuessScene(case=GuessCase(1, None, Watch())),
    [
        Key("n", lambda s, v: s.with_numbers(whole_number(v)), lambda s: s.case.n, required=True),
        Key(
            "pick",
            lambda s, v: s.with_numbers(pick=whole_number(v, secret=True)),
            lambda s: s.case.pick,
        ),
        Key(
            "mode",
            lambda s, v: s.in_mode(one_of(v, [*MODES, PRACTICE])),
            lambda s: s.case.mode.id != Watch.id and s.case.mode.id,
        ),
        Key("adversary", _read_adversary, lambda s: s.case.mode.restarted() == YouGuess(True)),
        Key("bug", _read_bug, lambda s: s.case.mode.bug and s.case.mode.bug.value),
        Key(
            "view",
            lambda s, v: s.with_view(one_of(v, VIEWS)),
            lambda s: s.view != (CASES if s.in_code_mode else RANGE) and s.view,
        ),
        Key(
            "language",
            read_language,
            lambda s: (s.case.mode.bug or s.language is not Language.PYTHON) and s.language.value,
        ),
        Key("moves", _read_moves, _write_moves),
        # Only restored work has this key, because a lesson leaves such a pick out.
        Key(
            "pick_was_drawn",
            lambda s, v: s.as_drawn(v is True),
            lambda s: s.case.pick_was_drawn,
        ),
    ],
)

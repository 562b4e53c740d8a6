"""A search, to and from the keys of a lesson's case."""

from dataclasses import replace
from functools import partial

from puzzles_gui.demos.guess.model.case import GuessCase, Mode, language_for
from puzzles_gui.demos.guess.model.rows import REPLY_WORDS
from puzzles_gui.demos.guess.model.state import View
from puzzles_gui.demos.guess.scene import GuessScene
from puzzles_gui.drawing.listing import Language
from puzzles_gui.formatting import number
from puzzles_gui.lessons.values import MAX_MOVES, Table, move_list, named, whole_number
from puzzles_gui.parsing import InputError
from puzzles_gui.solver import Reply
from puzzles_gui.solver.bugs import EXPOSING_CASES, Bug

_REPLIES = {name: reply for reply in Reply for name in (REPLY_WORDS[reply], str(reply.value))}


def read_search(table: Table) -> GuessScene:
    n, pick = (
        table.require("n", whole_number),
        table.get("pick", partial(whole_number, secret=True)),
    )
    mode, bug = table.option("mode", Mode) or Mode.WATCH, table.option("bug", Bug)
    exposes = bug is not None and EXPOSING_CASES[bug] == (n, pick)
    case = GuessCase(n, pick, mode, bug, table.flag("adversary"), exposes_bug=exposes)
    if bug and mode is not Mode.WATCH:
        raise InputError('A bug runs only with mode = "watch".')
    if case.adversary and mode is not Mode.YOU_GUESS:
        raise InputError('The adversary plays only with mode = "you guess".')
    return GuessScene(
        case=table.get("moves", partial(_with_moves, case)) or case,
        view=table.option("view", View) or View.RANGE,
        language=table.option("language", Language) or language_for(bug),
    )


def _with_moves(case: GuessCase, value: object) -> GuessCase:
    items = move_list(value)
    if items and (case.mode is Mode.WATCH or case.awaits_pick):
        raise InputError('They need mode = "you guess" with a pick, or mode = "computer guesses".')
    if case.mode is Mode.COMPUTER_GUESSES:
        moves: list[int] = [named(item, _REPLIES) for item in items]
    else:
        moves = [whole_number(item) for item in items]
        if stray := [guess for guess in moves if not 1 <= guess <= case.n]:
            raise InputError(f"{number(stray[0])} is outside 1 to {number(case.n)}.")
    case = replace(case, moves=tuple(moves))
    if len(case.trace.steps) < len(moves):
        raise InputError(f"The search is over after move {len(case.trace.steps)}.")
    return case


def search_table(scene: GuessScene) -> dict[str, object]:
    case, moves = scene.case, scene.case.moves[:MAX_MOVES]
    answers = case.mode is Mode.COMPUTER_GUESSES
    return {
        "n": case.n,
        "pick": case.pick,
        "mode": case.mode is not Mode.WATCH and case.mode,
        "adversary": case.adversary,
        "bug": case.bug,
        "view": scene.view is not View.RANGE and scene.view,
        "language": (case.bug or scene.language is not Language.PYTHON) and scene.language,
        "moves": [REPLY_WORDS[Reply(move)] if answers else move for move in moves] or None,
    }

"""How each mode of the search starts, and how a lesson holds it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from puzzles_gui.activities.activity import Activity, Chance
from puzzles_gui.activities.board import Board
from puzzles_gui.activities.ids import YOUR_CODE
from puzzles_gui.activities.lesson_keys.table import (
    Key,
    KeyTable,
    choice_key,
    own_key,
    read_language,
)
from puzzles_gui.activities.lesson_keys.values import (
    MAX_MOVES,
    parse_enum,
    parse_flag,
    parse_moves,
    parse_name,
    parse_whole_number,
)
from puzzles_gui.activities.puzzle import ActivityKind, Puzzle
from puzzles_gui.checker.languages.table import PYTHON
from puzzles_gui.formatting import tr_format
from puzzles_gui.parsing import InputError
from puzzles_gui.puzzles.guess.activity import SearchActivity, latest_search, search_board
from puzzles_gui.puzzles.guess.model.case import GuessCase
from puzzles_gui.puzzles.guess.model.mode import SearchMode
from puzzles_gui.puzzles.guess.model.search import RANGE
from puzzles_gui.puzzles.guess.modes.computer_guesses import ComputerGuesses
from puzzles_gui.puzzles.guess.modes.own_code import OwnSearch
from puzzles_gui.puzzles.guess.modes.watch import Watch, expose_bug_action, with_bug
from puzzles_gui.puzzles.guess.modes.you_guess import YouGuess
from puzzles_gui.puzzles.guess.page import VIEWS
from puzzles_gui.solver import Reply
from puzzles_gui.solver.bugs import EXPOSING_CASES, Bug
from puzzles_gui.translation import tr

_REPLY_IDS = {Reply.TOO_HIGH: "too high", Reply.CORRECT: "correct", Reply.TOO_LOW: "too low"}
_REPLIES = {name: reply for reply, id in _REPLY_IDS.items() for name in (id, str(reply.value))}


MODES: dict[str, SearchMode] = {mode.id: mode for mode in (Watch(), YouGuess(), ComputerGuesses())}


def _read_mode(search: SearchActivity, value: object) -> SearchActivity:
    """Your code takes the search over once its case has been read."""
    return search.with_mode(parse_name(value, MODES | {YOUR_CODE: OwnSearch()}))


def _read_bug(board: Board[SearchActivity], value: object) -> Board[SearchActivity]:
    bug, case = parse_enum(value, Bug), board.activity.case
    if not isinstance(case.mode, Watch):
        raise InputError(tr('A bug runs only with mode = "watch".'))
    change = (expose_bug_action if EXPOSING_CASES[bug] == (case.n, case.pick) else with_bug)(bug)
    return cast(Board[SearchActivity], board.after(change))


def _read_adversary(search: SearchActivity, value: object) -> SearchActivity:
    if not parse_flag(value):
        return search
    if not isinstance(search.case.mode, YouGuess):
        raise InputError(tr('The adversary plays only with mode = "you guess".'))
    return search.with_mode(YouGuess(adversary=True))


def _read_moves(search: SearchActivity, value: object) -> SearchActivity:
    items, case, mode = parse_moves(value), search.case, search.case.mode
    if isinstance(mode, ComputerGuesses):
        search = search.with_mode(
            ComputerGuesses(tuple(parse_name(item, _REPLIES) for item in items))
        )
    elif isinstance(mode, YouGuess) and not case.awaits_pick:
        guesses = tuple(map(parse_whole_number, items))
        if stray := [guess for guess in guesses if not 1 <= guess <= case.n]:
            raise InputError(tr_format("{guess} is outside 1 to {n}.", guess=stray[0], n=case.n))
        search = search.with_mode(replace(mode, guesses=guesses))
    elif items:
        raise InputError(
            tr('They need mode = "you guess" with a pick, or mode = "computer guesses".')
        )
    if (made := len(search.case.run.steps)) < len(items):
        raise InputError(tr_format("The search is over after move {move}.", move=made))
    return search


def _write_moves(search: SearchActivity) -> object:
    match search.case.mode:
        case ComputerGuesses(answers):
            return [_REPLY_IDS[answer] for answer in answers] or None
        case YouGuess(_, guesses):
            return list(guesses[:MAX_MOVES]) or None
    return None


def _write_language(board: Board[SearchActivity]) -> object:
    language = board.display.language
    return (board.activity.case.mode.bug or language is not PYTHON) and language.name.lower()


SEARCH_KEYS = KeyTable[SearchActivity](
    search_board(GuessCase(1, None, Watch())),
    [
        own_key("n", lambda s, v: s.with_numbers(parse_whole_number(v)), lambda s: s.case.n, True),
        own_key(
            "pick",
            lambda s, v: s.with_numbers(pick=parse_whole_number(v, secret=True)),
            lambda s: s.case.pick,
        ),
        own_key("mode", _read_mode, lambda s: s.case.mode.id != Watch.id and s.case.mode.id),
        own_key("adversary", _read_adversary, lambda s: s.case.mode.restarted() == YouGuess(True)),
        Key("bug", _read_bug, lambda b: (bug := b.activity.case.mode.bug) and bug.value),
        choice_key("view", VIEWS, RANGE),
        Key("language", read_language, _write_language),
        own_key("moves", _read_moves, _write_moves),
        # Only restored work has this key, because a lesson leaves such a pick out.
        own_key(
            "pick_was_drawn",
            lambda s, v: s.with_chance(Chance.DRAWN) if v is True else s,
            lambda s: s.case.pick_was_drawn,
        ),
    ],
)


def make_kind(_puzzle: Puzzle, id: str) -> ActivityKind:
    def start(activities: Sequence[Activity]) -> SearchActivity:
        search = latest_search(activities)
        if isinstance(search, SearchActivity) and search.case.mode.id == id:
            return search
        return SearchActivity.like(search).restarted_in(MODES[id])

    # The other views have no place for people's guesses and answers.
    return ActivityKind(start, SEARCH_KEYS, RANGE if MODES[id].takes_answers else "")

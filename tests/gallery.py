"""Scenes that between them reach every view, mode and extreme of size."""

from puzzles_gui.demos.guess.model.case import Mode
from puzzles_gui.demos.guess.model.state import View
from puzzles_gui.demos.guess.scene import FIRST_SEARCH
from puzzles_gui.demos.stones.model.case import Mode as StonesMode
from puzzles_gui.demos.stones.model.state import SideView
from puzzles_gui.demos.stones.model.state import View as StonesView
from puzzles_gui.demos.stones.scene import FIRST_PILE
from puzzles_gui.drawing.listing import Language
from puzzles_gui.solver import Reply
from puzzles_gui.solver.bugs import Bug


def moments(scene):
    """The first steps, the last ones, and a few between."""
    last = scene.last_step
    steps = {*range(4), *range(0, last, 1 + last // 5), *range(last - 7, last + 1)}
    return [scene.at(step) for step in sorted(steps) if 0 <= step <= last]


def search_scenes():
    for n in (1, 10, 100, 9999, 2**31 - 1, 10**18):
        scene = FIRST_SEARCH.with_numbers(n, n - n // 3)
        for view, language in zip(View, Language, strict=True):
            yield from moments(scene.with_view(view).with_language(language).revealing(True))
        you = scene.with_mode(Mode.YOU_GUESS)
        for guess in (1, n, n // 2 or 1, 1, n - n // 3):
            you = you if you.found else you.guessing(guess)
        yield from moments(you)
        computer = scene.with_mode(Mode.COMPUTER_GUESSES).at(1)
        while computer.rows[-1].answered is None:
            computer = computer.answering(Reply.TOO_LOW)
        yield from moments(computer)
        yield scene.with_bug(Bug.OVERFLOW).with_language(Language.CPP).summary()
    for bug in Bug:
        yield from moments(FIRST_SEARCH.exposing(bug))
        yield FIRST_SEARCH.exposing(bug).with_view(View.TREE).summary()
    yield FIRST_SEARCH.with_numbers(5)


def stone_scenes():
    piles = [
        [],
        [2],
        [1, 2, 3],
        range(1, 11),
        range(1, 61),
        [10**9, 10**9 - 1, 10**9 - 2] * 333_333,
    ]
    for pile in piles:
        scene = FIRST_PILE.with_stones(list(pile))
        for view, side_view in zip(StonesView, SideView, strict=True):
            yield from moments(scene.with_view(view).with_side_view(side_view))
        game = scene.with_mode(StonesMode.PLAY).with_side_view(SideView.SUM_DIAL)
        if game.position:
            game = game.taking(game.pile.from_top(2, 0))
        for _ in range(4):
            yield from (game, game.grouping(True), game.with_hints(True))
            game = game.forward() or game


def asked_scenes():
    """Every moment of some short runs with Ask first on."""
    pile = FIRST_PILE.with_stones([1, 4, 2, 3, 6])
    starts = [
        FIRST_SEARCH,
        *map(FIRST_SEARCH.exposing, list(Bug)[1:]),
        pile,
        pile.with_mode(StonesMode.PLAY),
    ]
    for start in starts:
        scene = start.with_ask_first(True)
        while scene:
            yield scene
            scene = scene.advanced()


def all_scenes():
    yield from asked_scenes()
    yield from search_scenes()
    yield from stone_scenes()

"""Scenes that between them reach every view, mode and extreme of size."""

from dataclasses import replace
from functools import cache
from itertools import cycle, islice, product

from puzzles_gui.checker.running import check, trace
from puzzles_gui.demos.guess import scene as guess
from puzzles_gui.demos.guess.modes.computer_guesses import answering
from puzzles_gui.demos.guess.modes.watch import exposing, with_bug
from puzzles_gui.demos.guess.modes.you_guess import guessing
from puzzles_gui.demos.guess.scene import FIRST_SEARCH
from puzzles_gui.demos.listings import Language
from puzzles_gui.demos.own_code.solution import Solution
from puzzles_gui.demos.starters import starters
from puzzles_gui.demos.stones import scene as stones
from puzzles_gui.demos.stones.modes.play import Play, taking
from puzzles_gui.demos.stones.scene import FIRST_PILE
from puzzles_gui.practice import practice_of
from puzzles_gui.practice.case import LEVELS
from puzzles_gui.solver import Reply
from puzzles_gui.solver.bugs import Bug
from puzzles_gui.solver.runs import Ending
from tests.strategies import COUNTING_UP


def moments(scene):
    """The first steps, the last ones, and a few between."""
    last = scene.last_step
    steps = {*range(4), *range(0, last, 1 + last // 5), *range(last - 7, last + 1)}
    return [scene.at(step) for step in sorted(steps) if 0 <= step <= last]


def search_scenes():
    for n in (1, 10, 100, 9999, 2**31 - 1, 10**18):
        scene = FIRST_SEARCH.with_numbers(n, n - n // 3)
        for view, language in zip(guess.VIEWS, cycle(Language)):
            yield from moments(scene.with_view(view).with_language(language).revealing(True))
        you = scene.in_mode("you guess")
        for number in (1, n, n // 2 or 1, 1, n - n // 3):
            you = you if you.shown.found else guessing(you, number)
        yield from moments(you)
        computer = scene.in_mode("computer guesses").at(1)
        while computer.shown.run.ending is Ending.OPEN:
            computer = answering(computer, Reply.TOO_LOW)
        yield from moments(computer)
        yield with_bug(scene, Bug.OVERFLOW).with_language(Language.CPP).summary()
    for bug in Bug:
        for view in guess.VIEWS:
            yield from moments(exposing(FIRST_SEARCH, bug).with_view(view))
    for view in guess.VIEWS:
        yield from moments(FIRST_SEARCH.with_mode(COUNTING_UP).with_numbers(20, 9).with_view(view))
    for scroll in (1, 30, 52):
        yield FIRST_SEARCH.with_numbers(10**18, 10**18).summary().scrolled_to(scroll)
    yield from moments(FIRST_SEARCH.with_numbers(999_999, 999_999))


def stone_scenes():
    piles = [
        [],
        [2],
        [1, 4, 2, 5],
        [5, 1, 2, 4, 3],
        range(1, 21),
        range(1, 61),
        [10**9, 10**9 - 1, 10**9 - 2] * 333_333 + [1],
    ]
    for pile in piles:
        scene = FIRST_PILE.with_stones(list(pile))
        for view, side_view in islice(
            zip(cycle(stones.VIEWS), cycle(stones.SIDE_VIEWS)),
            max(len(stones.VIEWS), len(stones.SIDE_VIEWS)),
        ):
            yield from moments(scene.with_view(view).with_side_view(side_view))
        game = scene.in_mode("play").with_side_view("sum dial")
        if game.position:
            game = taking(game, game.pile.from_top(2, 0))
        for _ in range(4):
            yield from (game, game.grouping(True), game.with_hints(True))
            game = game.forward() or game
        yield from scrolled(scene.at(scene.last_step - 1))
        yield scene.with_side_view("outcome map").at(1).with_map_flipped(True)
    for language in Language:
        yield FIRST_PILE.with_side_view("code").with_language(language)
    yield from played_scenes()


def scrolled(scene):
    return [scene.scrolled_to(scroll) for scroll in (3, 12, scene.step) if scene.step > 40]


def played_scenes():
    """Long games between people, with a bad opening and a needless loss by either player."""
    for pile in (range(1, 21), range(1, 61), range(9001, 9024), range(10**9 - 40, 10**9)):
        for hints in (False, True):
            game = FIRST_PILE.with_stones(pile).with_mode(Play(None)).with_hints(hints)
            game = taking(game, game.pile.from_top(2, 0))
            while game.position:
                if game.step in (1, 2, 11, 18, 19, 20, 21, 45):
                    yield from (game, *scrolled(game))
                    fatal = game.shown.game.heap(-game.shown.total % 3, 1)
                    yield from (taking(game, stone) for stone in fatal)
                game = game.forward()
            yield game


def why_scenes():
    """Every step for a tiny pile and a huge one, and each shape of a pile's own games."""
    for pile in ([2], [3] * 333_333 + [10**9] * 444_444 + [2] * 222_223):
        scene = FIRST_PILE.with_stones(pile).with_view("why")
        yield from map(scene.at, range(scene.last_step + 1))
    for pile in ([3], [1, 4, 2, 5], [3, *[1] * 16, *[2] * 3], [3, *[1] * 5, *[2] * 20]):
        scene = FIRST_PILE.with_stones(pile).with_view("why")
        yield from map(scene.at, range(6))


def asked_scenes():
    """Every moment of some short runs with Ask first on."""
    pile = FIRST_PILE.with_stones([1, 4, 2, 3, 6])
    starts = [
        FIRST_SEARCH,
        *(exposing(FIRST_SEARCH, bug) for bug in list(Bug)[1:]),
        pile,
        pile.in_mode("play"),
    ]
    for start in starts:
        scene = start.with_ask_first(True)
        while scene:
            yield scene
            scene = scene.advanced()


def followed(scene):
    """As the window leaves `scene` once its code has been traced."""
    traced = trace(scene.code, *scene.trace_inputs())
    return scene.with_solution(replace(scene.solution, trace=traced, traced=scene.traced_case))


@cache
def code_scenes():
    """A pass, wrong answers, an endless loop and an error, in every view."""
    scenes = []
    for first, views in ((FIRST_SEARCH, guess.VIEWS), (FIRST_PILE, ("cases", "pile"))):
        scenes.append(blank := first.in_mode("your code"))
        codes = [starter.read() for starter in starters(first.puzzle_id)[1:4]]
        for code in (*codes, codes[0].replace("return", "return unknown +")):
            report = check(code, first.puzzle_id)
            scene = blank.with_solution(Solution(code, checked=code, report=report))
            scene = followed(scene.watching(report.to_watch) if report.to_watch else scene)
            scene = scene.playing_when_traced(False)
            for view in views:
                scenes += moments(scene.with_view(view))[:: 4 if view == "cases" else 1]
    return scenes


@cache
def practice_scenes():
    """Each kind of question at each level: open, missed, shown and answered. Then the scores."""
    scenes = []
    for first, level in product((FIRST_SEARCH, FIRST_PILE), LEVELS):
        scene = practice_of(first).with_level(level).with_round(4821)
        scenes.append(scene.at(8))
        while attempt := scene.attempt:
            question = attempt.question
            answers = (
                (0, 1) if question.name == "Who wins?" else getattr(question, "stones", (1, 3))
            )
            missed = [each for each in map(scene.answering, answers) if each.attempt.was_wrong]
            scenes += [scene, *missed[:2], scene.with_computer_waiting(True).forward()]
            scenes += moments(scene.showing_how())[::3] if scene.place < 4 else []
            while not question.finished:
                scene = scene.answering(question.solution())
                question = scene.attempt.question
            scenes.append(scene)
            scene = scene.moving_on()
        scenes.append(scene)
    return scenes


def all_scenes():
    yield from practice_scenes()
    yield from code_scenes()
    yield from asked_scenes()
    yield from search_scenes()
    yield from stone_scenes()
    yield from why_scenes()

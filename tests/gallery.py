"""Boards that between them reach every view, mode and extreme of size."""

from dataclasses import replace
from functools import cache
from itertools import cycle, islice, product

from puzzles_gui.activities.board import with_document
from puzzles_gui.activities.listings import LISTED_LANGUAGES
from puzzles_gui.checker.hints.fix import ChangedLine, Fix
from puzzles_gui.checker.languages.table import CPP, PYTHON
from puzzles_gui.puzzles.guess.puzzle import GUESS
from puzzles_gui.solver.bugs import Bug
from puzzles_gui.translation import tr
from tests.boards import (
    LEVELS,
    answer,
    broken_by,
    choose,
    end,
    in_a_list,
    in_mode,
    pile,
    practice,
    press,
    search,
    shown,
    side_views,
    spots,
    stage,
    take,
    views,
    with_bug,
)
from tests.checker.judge import check, trace
from tests.strategies import counting_up


def moments(board):
    """The first steps, the last ones, and a few between."""
    last = board.last_step
    steps = {*range(4), *range(0, last, 1 + last // 5), *range(last - 7, last + 1)}
    return [board.at(step) for step in sorted(steps) if 0 <= step <= last]


def search_boards():
    for n in (1, 10, 100, 9999, 2**31 - 1, 10**18):
        board = search(n, n - n // 3)
        for view, language in zip(views(search()), cycle(LISTED_LANGUAGES)):
            yield from moments(choose(board, "Show").with_display(view=view, language=language))
        you = in_mode(board, "you guess")
        for number in (1, n, n // 2 or 1, 1, n - n // 3):
            you = answer(you, number) if you.page.prompt.read else you
        yield from moments(you)
        computer = in_mode(board, "computer guesses").at(1)
        while len(computer.page.prompt.choices) == 3:
            computer = choose(computer, "Too low")
        yield from moments(computer)
        yield end(with_bug(board, Bug.OVERFLOW).with_display(language=CPP))
    for bug, view in product(Bug, views(search())):
        yield from moments(broken_by(bug).with_display(view=view))
    for view in views(search()):
        yield from moments(counting_up(20, 9).with_display(view=view))
    for scroll in (1, 30, 52):
        yield end(search(10**18, 10**18)).with_display(scroll=scroll)
    yield from moments(search(999_999, 999_999))


def after_two_looks(board):
    """Or after one, if that finds the target."""
    for card in (1, -1):
        if cards := [each for each in spots(stage(board)) if each.group == "cards"]:
            board = board.after(cards[card].action)
    return board


def list_boards():
    long = ["pneumonoultramicroscopicsilicovolcanoconiosis", "中华人民共和国", "ab cd " * 10]
    lists = [[], [1], list(range(10, 22)), list(range(10_000)), [-2.5, 10**18, 7, 7]]
    fruit = choose(in_a_list([1], 1), "Nine words").case.items.values
    lists += [list(fruit), [*long, "a", "b"] * 3]
    for items, language in zip(lists, cycle(LISTED_LANGUAGES)):
        for target in (*items[-1:], "0"):
            board = in_a_list(items, target, language=language.id)
            for each in (board, choose(board, "Shuffle")):
                for view in ("list", "tree", "cost"):
                    yield from moments(each.with_display(view=view))[:: 1 if view == "list" else 3]
                yield end(choose(each, "Show"))
            yield from moments(choose(board, "First position"))
            if len(items) > 4:
                yield from moments(after_two_looks(board))


def stone_boards():
    piles = [
        [],
        [2],
        [1, 4, 2, 5],
        [5, 1, 2, 4, 3],
        range(1, 21),
        range(1, 61),
        "[1000000000, 999999999, 999999998] * 333333 + [1]",
    ]
    for board in map(pile, piles):
        main, beside = views(board), side_views(board)
        for view, side_view in islice(zip(cycle(main), cycle(beside)), max(len(main), len(beside))):
            yield from moments(board.with_display(view=view, side_view=side_view))
        game = in_mode(board, "play").with_display(side_view="sum dial")
        if game.activity.position:
            game = opened_with_a_2(game)
        for _ in range(4):
            yield from (game, choose(game, "Group by remainder"), choose(game, "Hints"))
            game = game.forward() or game
        yield from scrolled(board.at(board.last_step - 1))
        on_the_map = board.with_display(side_view="outcome map").at(1)
        yield from (press(on_the_map, parity) for parity in ("odd", "even"))
    for language in LISTED_LANGUAGES:
        yield pile(side_view="code").with_display(language=language)
    yield from played_boards()


def opened_with_a_2(game):
    return take(game, game.activity.pile.from_top(2, 0).value)


def scrolled(board):
    return [board.with_display(scroll=scroll) for scroll in (3, 12, board.step) if board.step > 40]


def played_boards():
    """Long games between people, with a bad opening and a needless loss by either player."""
    for values in (range(1, 21), range(1, 61), range(9001, 9024), range(10**9 - 40, 10**9)):
        for hints in (False, True):
            game = pile(values, mode="play", computer="nobody", hints=hints, grouped=hints)
            game = opened_with_a_2(game)
            while game.activity.position:
                if game.step in (1, 2, 11, 18, 19, 20, 21, 45):
                    yield from (game, *scrolled(game))
                    fatal = shown(game).game.heap(-shown(game).total % 3, 1)
                    yield from (take(game, stone.value) for stone in fatal)
                game = game.forward()
            yield game


def why_boards():
    """Every step for a tiny pile and a huge one, and each shape of a pile's own games."""
    for values in ([2], "[3] * 333333 + [10**9] * 444444 + [2] * 222223"):
        board = pile(values, view="why")
        yield from map(board.at, range(board.last_step + 1))
    for values in ([3], [1, 4, 2, 5], [3, *[1] * 16, *[2] * 3], [3, *[1] * 5, *[2] * 20]):
        yield from map(pile(values, view="why").at, range(6))


def asked_boards():
    """Every moment of some short runs with Ask first on."""
    built = pile([1, 4, 2, 3, 6])
    faulty = (broken_by(bug) for bug in list(Bug)[1:])
    for start in (search(), *faulty, built, in_mode(built, "play")):
        board = start.with_audience(ask_first=True)
        while board:
            yield board
            board = board.forward()


def checked(board, code):
    """As the window leaves it once `code` has been checked, and its failure followed."""
    report = check(code, board.problem_id)
    board = with_document(
        board,
        replace(board.activity.document, code=code, original=code, checked=code, report=report),
    )
    if report.failure:
        board = board.with_activity(
            board.activity.with_input(report.longer or report.failure.input)
        )
    traced = trace(code, *board.activity.replay.inputs())
    return board.with_activity(board.activity.with_trace(traced))


def hinted(board):
    document, replay = board.activity.document, board.activity.replay
    if not document.report.failure:
        return []
    for_two = Fix((ChangedLine(3, "a" * 90, "b"), ChangedLine(12, "c", "d")))
    return [
        with_document(
            board.with_activity(replace(board.activity, hint=stage)), replace(document, fix=fix)
        )
        .with_display(view=replay.view)
        .at(board.last_step - 2)
        for stage, fix in ((1, None), (2, Fix()), (2, for_two), (3, for_two))
    ]


@cache
def code_boards():
    """A pass, wrong answers, an endless loop and an error, in every view."""
    boards = []
    for blank, own_views in (
        (in_mode(search(), "your code"), views(search())),
        (in_mode(pile(), "your code"), ["pile", "steps"]),
        (GUESS.start_activity("your code", problem_id="list"), ["steps"]),
        (GUESS.start_activity("your code", problem_id="first"), ["steps"]),
    ):
        boards.append(blank)
        codes = [starter.read(PYTHON) for starter in blank.activity.replay.starters[1:]]
        codes = codes[: 5 if blank.problem_id == "list" else 3]
        for code in (*codes, codes[0].replace("return", "return unknown +")):
            board = checked(blank, code)
            for view in ("cases", *own_views):
                boards += moments(board.with_display(view=view))[:: 4 if view == "cases" else 1]
            boards += hinted(board)
    return boards


def given_up(board):
    """Next tells the answer, one part at a time."""
    told = board.with_audience(waits_for_next=True)
    while not told.activity.attempt.question.finished:
        told = told.forward()
    return told.with_audience(waits_for_next=False)


@cache
def practice_boards():
    """Each kind of question at each level: open, missed, shown and answered. Then the scores."""
    boards = []
    for puzzle, level in product(("guess", "stones"), LEVELS):
        board = practice(puzzle, level, 4821)
        boards.append(board.at(8))
        while attempt := board.activity.attempt:
            question = attempt.question
            answers = (
                (0, 1) if question.name == tr("Who wins?") else getattr(question, "stones", (1, 3))
            )
            answered = (answer(board, each) for each in answers)
            missed = [each for each in answered if each.activity.attempt.was_wrong]
            boards += [board, *missed[:2], board.with_audience(waits_for_next=True).forward()]
            boards += moments(press(given_up(board), "Show me"))[::3] if board.step < 4 else []
            while not question.finished:
                board = answer(board, question.solution())
                question = board.activity.attempt.question
            boards.append(board)
            board = board.forward()
        boards.append(board)
    return boards


def all_boards():
    yield from practice_boards()
    yield from code_boards()
    yield from asked_boards()
    yield from search_boards()
    yield from list_boards()
    yield from stone_boards()
    yield from why_boards()

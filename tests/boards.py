"""Sets a board up in a lesson's own words, and uses it by what is on its page."""

import re

from puzzles_gui.activities.board import inner_activity
from puzzles_gui.activities.lesson_keys.values import Table
from puzzles_gui.activities.page import STAGE_SIZE
from puzzles_gui.checker.languages.table import PYTHON
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Spot
from puzzles_gui.lessons.cases import board_table, read_board
from puzzles_gui.puzzles.registry import PUZZLES, problem_with_id
from puzzles_gui.puzzles.stones.disclosure import disclosed_by
from puzzles_gui.puzzles.stones.modes.play import take_action
from puzzles_gui.solver.bugs import EXPOSING_CASES, Bug
from puzzles_gui.translation import tr

AREA = Rect(0, 0, *STAGE_SIZE)
LEVELS = 1, 2, 3


def board_of(**keys):
    return read_board(Table({name: value for name, value in keys.items() if value is not None}))


def search(n=100, pick=73, **keys):
    return board_of(puzzle="guess", n=n, pick=pick, **keys)


def broken_by(bug):
    """The case that is offered for that bug."""
    return search(*EXPOSING_CASES[bug], bug=bug.value)


def pile(stones=(1, 4, 2, 5), side_view="rules", **keys):
    stones = stones if isinstance(stones, str) else list(stones)
    return board_of(puzzle="stones", stones=stones, side_view=side_view, **keys)


def in_a_list(items, target, **keys):
    return board_of(puzzle="guess", mode="list", items=items, target=target, **keys)


def practice(puzzle, level=1, round=None):
    return board_of(puzzle=puzzle, mode="practice", level=level, round=round)


def numbered_round(puzzle, level, number):
    return practice(puzzle, level, number).activity.round


def in_mode(board, id):
    return (
        PUZZLES[board.puzzle_id]
        .start_activity(id, [board])
        .with_audience(ask_first=board.audience.ask_first)
    )


def starters(puzzle, language=PYTHON):
    every = PUZZLES[puzzle].start_activity("your code").activity.replay.starters
    return [each for each in every if language in each.languages]


def problem(puzzle):
    return problem_with_id(puzzle)


def end(board):
    return board.at(board.last_step)


def caption(board):
    return board.page.caption.text


def stage(board, area=AREA, pointer=None):
    return board.page.stage.draw(area, pointer)


def side(board, area=AREA):
    return board.page.side.draw(area, None)


def spots(frame):
    return [shape for shape in frame if isinstance(shape, Spot)]


def choices_in(*items):
    """With those of the menus among them."""
    items = filter(None, items)
    return [c for it in items for c in (choices_in(*it.items) if hasattr(it, "items") else [it])]


def views(board):
    return [board.after(each.action).display.view for each in board.page.stage.views]


def side_views(board):
    return [board.after(each.action).display.side_view for each in board.page.side.views]


def examples():
    """Those of New pile, with their titles."""
    return pile().page.setup.buttons[0].items[3:-5]


def choose(board, text):
    """The button or the menu item that has this text."""
    page = board.page
    offered = choices_in(*page.prompt.choices, *page.switches, *page.setup.buttons)
    return board.after(next(each for each in offered if each.text == tr(text)).action)


def with_bug(board, bug):
    """From Add a bug, whose last item is None."""
    items = dict(zip((*Bug, None), board.page.side.menu.items[-len(Bug) - 1 :], strict=True))
    return board.after(items[bug].action)


def press(board, name):
    """The spot of this name, on the stage or beside it."""
    offered = spots(stage(board) + side(board))
    return board.after(next(each for each in offered if each.name == tr(name)).action)


def fill_in(board, label, value):
    field = next(each for each in board.page.setup.fields if each.label == label)
    return board.after(field.read(str(value)))


def answer(board, number):
    """Typed, if there is a field. If not, it is a line, a stone, or 0 for Alice and 1 for Bob."""
    if read := board.page.prompt.read:
        return board.after(read(str(number)))
    offered = [each for each in spots(stage(board)) if each.group == "answers"]
    numbered = {int(n[0]): each for each in offered if (n := re.search(r"\d+", each.name))}
    return board.after((numbered or offered)[number].action)


def moves_made(board):
    return board_table(board).get("moves", [])[: board.step]


def take(board, value):
    """It also serves for the computer's turn."""
    heap = board.activity.so_far.heap(value % 3, len(board.activity.pile))
    return board.after(take_action(next(each for each in heap if each.value == value)))


def shown(board):
    return inner_activity(board.activity).shown(board.display, board.audience)


def disclosed(board):
    activity = inner_activity(board.activity)
    if board.puzzle_id == "guess":
        return activity.disclosed(board.audience)
    return disclosed_by(activity, board.display, board.audience)

"""Sets a board up in a lesson's own words, and reads what is on its page."""

from puzzles_gui.activities.actions import Action
from puzzles_gui.activities.lesson_keys.values import Table
from puzzles_gui.activities.page import STAGE_SIZE
from puzzles_gui.activities.your_code.activity import unwrapped
from puzzles_gui.checker.languages.table import PYTHON
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.lessons.cases import read_board
from puzzles_gui.puzzles.registry import PUZZLES
from puzzles_gui.puzzles.stones.modes.examples import new_pile_menu
from puzzles_gui.puzzles.stones.showing import disclosed_by

AREA = Rect(0, 0, *STAGE_SIZE)


def board_of(**keys):
    return read_board(Table({name: value for name, value in keys.items() if value is not None}))


def search(n=100, pick=73, **keys):
    return board_of(puzzle="guess", n=n, pick=pick, **keys)


def pile(stones=(1, 4, 2, 5), side_view="rules", **keys):
    board = board_of(puzzle="stones", stones=[], side_view=side_view, **keys)
    return changed(board, "with_stones", list(stones))


def in_a_list(items, target, **keys):
    return board_of(puzzle="guess", mode="list", items=items, target=target, **keys)


def practice(puzzle, level=1, round=None):
    return board_of(puzzle=puzzle, mode="practice", level=level, round=round)


def in_mode(board, id):
    return PUZZLES[board.puzzle_id].started(id, [board]).facing(ask_first=board.audience.ask_first)


def changed(board, change, *values, **named):
    """`change` is a function of the puzzle's activity, or the name of one of its methods."""

    def apply(activity):
        function = getattr(type(activity), change) if isinstance(change, str) else change
        return function(activity, *values, **named)

    return board.after(Action("", apply))


def starters(puzzle, language=PYTHON):
    every = PUZZLES[puzzle].started("your code").activity.replay.starters
    return [each for each in every if language in each.languages]


def problem(puzzle):
    return PUZZLES[puzzle].problem


def end(board):
    return board.at(board.last_step)


def shown(board):
    return unwrapped(board.activity).shown(board.display, board.audience)


def caption(board):
    return board.page.caption.text


def stage(board, area=AREA, pointer=None):
    return board.page.stage.draw(area, pointer)


def side(board, area=AREA):
    return board.page.side.draw(area, None)


def choices_in(menu):
    """With those of its submenus."""
    items = filter(None, menu.items)
    return [c for item in items for c in (choices_in(item) if hasattr(item, "items") else [item])]


def examples():
    """Those of New pile, with their titles."""
    return new_pile_menu(played_by_people=False).items[3:-5]


def disclosed(board):
    activity = unwrapped(board.activity)
    if board.puzzle_id == "guess":
        return activity.disclosed(board.audience)
    return disclosed_by(activity, board.display, board.audience)


def numbered_round(puzzle, level, number):
    return practice(puzzle, level, number).activity.round

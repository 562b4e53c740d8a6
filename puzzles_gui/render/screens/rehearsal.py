"""A case's screens as the class will see them, for whoever writes or chooses the lesson."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from puzzles_gui.activities.board import AnyBoard, is_practice
from puzzles_gui.formatting import tr_format
from puzzles_gui.lessons.lesson import Entry
from puzzles_gui.render.printable import play_out
from puzzles_gui.render.screens.of_case import screen_of
from puzzles_gui.render.screens.phases import Phase, as_shown_in, phases_of, side_for
from puzzles_gui.render.screens.screen import Screen
from puzzles_gui.translation import tr, tr_as

_MOST_STEPS = 30


class NamedScreen(NamedTuple):
    name: str
    make: Callable[[], Screen]
    place: tuple[Phase, int | None] | None = None


def screens_of(entry: Entry, board: AnyBoard | None, place: str = "") -> list[NamedScreen]:
    """`board` is the case once whatever it leaves to chance has been drawn."""
    if board:
        board = board.with_audience(
            ask_first=bool(entry.staging.ask_first), vote="", watches=True
        ).rewound()

    def screen(phase: Phase, step: int | None) -> Screen:
        """With no `step`, it is the end of the case, even one that people should play."""
        shown = board and as_shown_in(entry, board, phase)
        if shown and step is None:
            shown = (ended := play_out(shown)).at(ended.last_step)
        elif shown and step:
            shown = shown.at(step)
        return screen_of(entry, shown, phase, bool(board and side_for(entry, board)), place)

    screens = []
    for phase in phases_of(entry, board):
        if phase is not Phase.DEMONSTRATION:
            name = tr("Answer") if phase is Phase.ANSWER else tr("Question")
            step = 0 if phase is Phase.QUESTION else None
            screens.append(NamedScreen(name, partial(screen, phase, step), (phase, None)))
            continue
        for number in _steps(entry, board and as_shown_in(entry, board, phase)):
            name = (
                tr_format("Step {step}", step=number)
                if number
                else tr_as("a position", "Start")
                if board
                else tr("Slide")
            )
            screens.append(NamedScreen(name, partial(screen, phase, number), (phase, number)))
    return screens


def first_screen(entry: Entry) -> Screen:
    return screens_of(entry, entry.board and entry.board.with_chance_drawn())[0].make()


def _steps(entry: Entry, board: AnyBoard | None) -> list[int]:
    last = board.last_step if board and not is_practice(board) else 0
    stop = _MOST_STEPS if entry.staging.steps is None else min(entry.staging.steps, _MOST_STEPS)
    return sorted({*range(min(stop, last) + 1), last})

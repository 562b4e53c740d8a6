"""What a handout and a web page show of a case, and in which order."""

from dataclasses import replace
from typing import NamedTuple

from puzzles_gui.activities.board import AnyBoard, document_of
from puzzles_gui.activities.listings import Listing
from puzzles_gui.activities.page import Given
from puzzles_gui.lessons.lesson import Entry
from puzzles_gui.render.screens.phases import Phase, as_shown_in, phases_of, side_for
from puzzles_gui.render.steps import Steps, steps_of
from puzzles_gui.translation import tr

MOST_STEPS = 123
"""Enough for the longest right search."""
_NOT_PLAYED = tr("Nobody is playing here. This is how the computer would play it.")


class Demonstration(NamedTuple):
    run: Steps
    side: bool
    remark: str
    """For a case that people should play."""
    solved: AnyBoard
    """Its last step, as the answer shows it."""


def exported_phases(entry: Entry) -> list[Phase]:
    """The class's vote is no part of an export."""
    return phases_of(entry, entry.board and entry.board.with_audience(vote=""))


def as_exported(entry: Entry) -> Entry:
    """Code that has not been run has no results to show, so it is a slide."""
    if (document := document_of(entry.board)) and not document.report:
        return replace(entry, board=None, code=document.code)
    return replace(entry, board=entry.board and entry.board.with_audience(vote=""))


def given_of(entry: Entry, board: AnyBoard) -> Given:
    """The case as a question shows it. Its code shows only with the side panel."""
    board = board.rewound().with_audience(ask_first=bool(entry.staging.ask_first))
    given = as_shown_in(entry, board, Phase.QUESTION).page.given
    return given if side_for(entry, board) else given._replace(draw_code=None)


def given_listing(entry: Entry, board: AnyBoard) -> Listing:
    """The same code for a page that writes it as text, with no line marked."""
    listing = board.page.side.listing if given_of(entry, board).draw_code else None
    return tuple(line._replace(changed=False) for line in listing or ())


def demonstration_of(entry: Entry, board: AnyBoard, most_steps: int) -> Demonstration:
    # An export has room for the side view, but unasked it could answer a question.
    side = side_for(entry, board) if entry.question else entry.staging.side is not False
    side |= bool(document_of(board))
    board = board.with_display(side_in_sight=side).with_audience(ask_first=False)
    is_answered_later = exported_phases(entry)[-1] is not Phase.DEMONSTRATION
    start = as_shown_in(entry, board, Phase.DEMONSTRATION) if is_answered_later else board
    run = steps_of(start, most_steps, entry.staging.steps)
    run = run._replace(boards=[as_shown_in(entry, b, Phase.DEMONSTRATION) for b in run.boards])
    pace = board.rewound().page.pace
    is_for_people = pace.takes_answers or pace.waits_for_people or pace.computer_to_move
    is_replaced = is_for_people and not (board.case.has_moves or document_of(board))
    solved = as_shown_in(entry, run.boards[-1], Phase.ANSWER)
    return Demonstration(run, side, _NOT_PLAYED if is_replaced else "", solved)

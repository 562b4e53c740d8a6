"""A case runs question, demonstration, answer."""

from enum import Enum, auto

from puzzles_gui.activities.board import AnyBoard
from puzzles_gui.activities.display import Disclosed
from puzzles_gui.lessons.lesson import Entry


class Phase(Enum):
    QUESTION = auto()
    DEMONSTRATION = auto()
    CLOSING_QUESTION = auto()
    ANSWER = auto()


def phases_of(entry: Entry, board: AnyBoard | None) -> list[Phase]:
    """`board` is the case as it stands on screen, and None for a slide."""
    closes = bool(entry.question and entry.staging.ask_at_end and board)
    answers = bool(
        entry.answer or (board and (board.audience.vote or (closes and board.is_mystery)))
    )
    wanted = {
        Phase.QUESTION: bool(entry.question and board) and not closes,
        Phase.DEMONSTRATION: True,
        Phase.CLOSING_QUESTION: closes,
        Phase.ANSWER: answers,
    }
    return [phase for phase in Phase if wanted[phase]]


def _withheld(entry: Entry, board: AnyBoard, phase: Phase) -> Disclosed:
    """With no answer written, an opening question is answered by the last step."""
    phases, explains = phases_of(entry, board), entry.staging.explain
    closes = Phase.CLOSING_QUESTION in phases
    if explains is None:
        is_last = phase is Phase.DEMONSTRATION and phases[-1] is phase
        explains = not entry.question or phase is Phase.ANSWER
        explains = explains or (
            is_last and not board.with_audience(withheld=Disclosed.GENERAL).forward()
        )
    withheld = Disclosed.NOTHING if explains else Disclosed.GENERAL
    is_unsolved = board.is_mystery and closes and phase is not Phase.ANSWER
    return withheld | Disclosed.BUG if is_unsolved else withheld


def as_shown_in(entry: Entry, board: AnyBoard, phase: Phase) -> AnyBoard:
    return board.with_audience(withheld=_withheld(entry, board, phase))


def side_for(entry: Entry | None, board: AnyBoard) -> bool:
    chosen = entry.staging.side if entry else None
    is_code = board.page.code is not None
    return is_code or (board.page.side.leads if chosen is None else chosen)

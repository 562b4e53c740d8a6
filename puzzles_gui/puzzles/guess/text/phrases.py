"""The sentences and names that several captions and views share."""

from puzzles_gui.formatting import format_message, tr_format
from puzzles_gui.puzzles.guess.model.shown import ShownSearch
from puzzles_gui.solver import Reply, SearchStep
from puzzles_gui.solver.bugs import Bug
from puzzles_gui.translation import tr

REPLY_NAMES = {
    Reply.TOO_HIGH: tr("too high"),
    Reply.CORRECT: tr("correct"),
    Reply.TOO_LOW: tr("too low"),
}
BUG_NAMES = {
    Bug.OVERFLOW: tr("32-bit overflow"),
    Bug.STOPS_EARLY: tr("Stops too early"),
    Bug.NEVER_ADVANCES: tr("Never advances"),
    Bug.SWAPPED: tr("Swapped replies"),
}

_REPLY_LABELS = {
    Reply.TOO_HIGH: tr("{guess} is too high"),
    Reply.CORRECT: tr("{guess} is correct"),
    Reply.TOO_LOW: tr("{guess} is too low"),
}
_REPLIES = {
    Reply.TOO_HIGH: tr("{guess} is too high."),
    Reply.CORRECT: tr("{guess} is correct."),
    Reply.TOO_LOW: tr("{guess} is too low."),
}


def growth(shown: ShownSearch) -> str:
    is_due = shown.textbook and shown.explains
    return tr("Doubling n adds only one guess: O(log n) time, in O(1) space.") if is_due else ""


def reply(step: SearchStep) -> str:
    return format_message(_REPLIES[step.reply], guess=step.mid)


def reply_label(step: SearchStep) -> str:
    return format_message(_REPLY_LABELS[step.reply], guess=step.mid)


def what_is_left(low: int, high: int) -> str:
    if low == high:
        return tr("One number is left.")
    return tr_format("{low} to {high} are left.", low=low, high=high)


def goal_and_rule(n: int) -> dict[str, str]:
    return {
        tr("The goal"): tr_format(
            "One number from 1 to {n} is hidden. Find it in few guesses.", n=n
        ),
        tr("The rule"): tr("Each guess gets one reply: too low, too high or correct."),
    }

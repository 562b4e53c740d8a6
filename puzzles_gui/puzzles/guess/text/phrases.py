"""The sentences and names that several captions and views share."""

from puzzles_gui.formatting import say
from puzzles_gui.puzzles.guess.model.shown import ShownSearch
from puzzles_gui.solver import Reply, SearchStep
from puzzles_gui.solver.bugs import Bug

REPLY_NAMES = {Reply.TOO_HIGH: "too high", Reply.CORRECT: "correct", Reply.TOO_LOW: "too low"}
BUG_NAMES = {
    Bug.OVERFLOW: "32-bit overflow",
    Bug.STOPS_EARLY: "Stops too early",
    Bug.NEVER_ADVANCES: "Never advances",
    Bug.SWAPPED: "Swapped replies",
}

_REPLY_LABELS = {
    Reply.TOO_HIGH: "{guess} is too high",
    Reply.CORRECT: "{guess} is correct",
    Reply.TOO_LOW: "{guess} is too low",
}
_REPLIES = {
    Reply.TOO_HIGH: "{guess} is too high.",
    Reply.CORRECT: "{guess} is correct.",
    Reply.TOO_LOW: "{guess} is too low.",
}


def growth(shown: ShownSearch) -> str:
    is_due = shown.textbook and shown.explains
    return "Doubling n adds only one guess: O(log n) time, in O(1) space." if is_due else ""


def reply(step: SearchStep) -> str:
    return say(_REPLIES[step.reply], guess=step.mid)


def reply_label(step: SearchStep) -> str:
    return say(_REPLY_LABELS[step.reply], guess=step.mid)


def what_is_left(low: int, high: int) -> str:
    if low == high:
        return "One number is left."
    return say("{low} to {high} are left.", low=low, high=high)


def goal_and_rule(n: int) -> dict[str, str]:
    return {
        "The goal": say("One number from 1 to {n} is hidden. Find it in few guesses.", n=n),
        "The rule": "Each guess gets one reply: too low, too high or correct.",
    }

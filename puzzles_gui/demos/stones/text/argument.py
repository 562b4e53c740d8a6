"""The argument for one pile, in words. The Why view draws the same steps."""

from puzzles_gui.demos.prompts import Caption
from puzzles_gui.demos.stones.model.shown import ShownGame
from puzzles_gui.demos.stones.model.why_steps import WhyStep
from puzzles_gui.demos.stones.text.phrases import EMPTY_PILE, NAMES, heap_counts
from puzzles_gui.demos.stones.text.verdict import reason
from puzzles_gui.formatting import say, say_count
from puzzles_gui.solver.line import Line
from puzzles_gui.solver.stones import Counts


def reduced_line(counts: Counts, opening: int) -> Line | None:
    """The game after `opening`, once remainder-0 stones have cancelled in pairs."""
    if not counts[opening]:
        return None
    return Line.opened_with((counts[0] % 2, counts[1], counts[2]), opening)


def argument(shown: ShownGame) -> Caption:
    counts = shown.pile.counts
    match WhyStep(shown.why_step):
        case _ if not shown.pile:
            return EMPTY_PILE
        case WhyStep.VALUES:
            return Caption(
                "Why does this pile end as it does? The only danger is a sum that is divisible "
                "by 3, so ask what each stone leaves when it is divided by 3.",
                "Press Next.",
            )
        case WhyStep.REMAINDERS:
            template = (
                "Adding 3 never changes whether a sum is divisible by 3, so each stone acts like "
                "its remainder. This pile has {counts}."
            )
            return Caption(say(template, counts=heap_counts(counts)))
        case WhyStep.PASSES:
            return Caption(
                "Opening with remainder 0 loses. Later it only passes the turn, and a second pass "
                f"undoes the first. {_passes(counts[0])}"
            )
        case WhyStep.ORDERS:
            return Caption(
                "When the sum has remainder 1, a 2 loses, and when it has remainder 2, a 1 loses. "
                "So the opening fixes the order of all the 1s and 2s."
            )
        case WhyStep.MAPS:
            return Caption(f"{reason(counts)} The maps apply that rule to the piles nearby.")
        case step:
            return Caption(_opening(counts, step - WhyStep.ORDERS))


def _passes(zeros: int) -> str:
    if zeros < 2:
        return "Here there is one pass." if zeros else "Here there are no passes."
    pairs = say_count("Here {count} pair can go.", "Here {count} pairs can go.", zeros // 2)
    return f"{pairs} {'That leaves one pass.' if zeros % 2 else 'That leaves no pass.'}"


def _opening(counts: Counts, opening: int) -> str:
    line = reduced_line(counts, opening)
    if not line:
        template = "There is no stone of remainder {opening}, so Alice cannot open with one."
        return say(template, opening=opening)
    if line.runs_out:
        template = (
            "If Alice opens with remainder {opening}, the order uses up every stone safely, "
            "so Bob wins."
        )
        return say(template, opening=opening)
    fatal = line.move(line.length)
    template = " ".join(
        [
            "If Alice opens with remainder {opening}, the remainder-{needed} heap runs out.",
            *(["The last pass hands the problem over."] if line.counts[0] else []),
            "{loser} is left with only remainder {fatal}, so {winner} wins.",
        ]
    )
    loser, winner = NAMES[line.winner.other], NAMES[line.winner]
    return say(template, opening=opening, needed=3 - fatal, fatal=fatal, loser=loser, winner=winner)

"""The argument for one pile, in words. The Why view draws the same steps."""

from puzzles_gui.demos.stones.model.state import WhyStep
from puzzles_gui.demos.stones.text.verdict import reason
from puzzles_gui.formatting import counted, number
from puzzles_gui.solver.line import Line
from puzzles_gui.solver.stones import Counts


def reduced_line(counts: Counts, opening: int) -> Line | None:
    """The game after `opening`, once remainder-0 stones have cancelled in pairs."""
    return (
        Line.opened_with((counts[0] % 2, counts[1], counts[2]), opening)
        if counts[opening]
        else None
    )


def argument(counts: Counts, stage: WhyStep) -> str:
    c0, c1, c2 = map(number, counts)
    match stage:
        case WhyStep.VALUES:
            return (
                "Why does this pile end as it does? The only danger is a "
                "sum that is divisible by 3, "
                "so ask what each stone leaves when it is divided by 3. Press Next."
            )
        case WhyStep.REMAINDERS:
            return (
                "Adding 3 never changes whether a sum is divisible by 3, so each stone acts like "
                f"its remainder. This pile has {c0} of remainder 0, "
                f"{c1} of remainder 1 and {c2} of remainder 2."
            )
        case WhyStep.PASSES:
            return (
                "Opening with remainder 0 loses. Later it only passes the turn, and a second pass "
                f"undoes the first. {_passes(counts[0])}"
            )
        case WhyStep.ORDERS:
            return (
                "When the sum has remainder 1, a 2 loses, and when it has remainder 2, a 1 loses. "
                "So the opening fixes the order of all the 1s and 2s."
            )
        case WhyStep.MAPS:
            return f"{reason(counts)} The maps show the same for every pile nearby."
    return _opening(counts, 1 if stage is WhyStep.OPENING_1 else 2)


def _passes(zeros: int) -> str:
    if zeros < 2:
        return "Here there is one pass." if zeros else "Here there are no passes."
    left = "one pass is" if zeros % 2 else "no pass is"
    return f"Here {counted(zeros // 2, 'pair')} can go, and {left} left."


def _opening(counts: Counts, opening: int) -> str:
    line = reduced_line(counts, opening)
    if not line:
        return f"There is no stone of remainder {opening}, so Alice cannot open with one."
    if line.runs_out:
        return (
            f"If Alice opens with remainder {opening}, the order uses up every stone safely, "
            "so Bob wins."
        )
    fatal = line.move(line.length)
    passing = " The last pass hands the problem over." * line.counts[0]
    return (
        f"If Alice opens with remainder {opening}, "
        f"the remainder-{3 - fatal} heap runs out.{passing} "
        f"{line.winner.other.value} is left with only remainder {fatal}, "
        f"so {line.winner.value} wins."
    )

"""The derivation of the rule, in words. The Why view draws the same steps."""

from puzzles_gui.activities.prompts import Caption
from puzzles_gui.formatting import join_sentences, tr_format
from puzzles_gui.puzzles.stones.model.shown import ShownGame
from puzzles_gui.puzzles.stones.model.why_steps import Topic, WhyStep
from puzzles_gui.puzzles.stones.text.moves import EMPTY_PILE
from puzzles_gui.puzzles.stones.text.verdict import reason
from puzzles_gui.solver.stones import Counts, Player, Position
from puzzles_gui.translation import tr

TITLES = {
    Topic.VALUES: tr("What matters about a stone?"),
    Topic.REMAINDERS: tr("Only its remainder matters"),
    Topic.PASSES: tr("A 0 passes the turn"),
    Topic.ORDERS: tr("The opening forces the order"),
    Topic.PASS_BACK: tr("Two passes cancel, so only even or odd matters"),
    Topic.NO_PASS: tr("With no pass, which heap should Alice open from?"),
    Topic.ONE_HEAP: tr("With no pass, what if one heap is empty?"),
    Topic.PASS_TIMING: tr("Does it matter when the pass is played?"),
    Topic.GAPS: tr("With one pass, how many more 1s than 2s does Alice need?"),
    Topic.SMALLER_HEAP: tr("With one pass, can Alice open from the smaller heap?"),
    Topic.OPENINGS: tr("Does either opening win this pile for Alice?"),
    Topic.RULE: tr("When divisibility decides, count remainders"),
    Topic.CODE: tr("The whole rule is two lines of code"),
}

_FOR_ANY_PILE: dict[WhyStep, str] = {
    (Topic.VALUES, None): tr(
        "Alice and Bob take turns adding a stone to a sum, Alice first. Whoever makes the sum "
        "divisible by 3 loses. If the stones run out before that, Bob wins."
    ),
    (Topic.REMAINDERS, None): tr(
        "Adding 3 never changes whether a sum is divisible by 3. So each stone acts like its "
        "remainder after dividing by 3, and the pile is just three heaps: 0s, 1s and 2s."
    ),
    (Topic.ORDERS, None): tr(
        "Apart from a pass, only one kind of stone is safe on each turn. So the opening fixes the "
        "order of the 1s and 2s. A player with only unsafe stones left is trapped."
    ),
    (Topic.NO_PASS, 0): tr(
        "First, piles with no pass. Alice opens with a 1 each time, since a 2 only swaps the "
        "heaps. Which of them does she win?"
    ),
    (Topic.NO_PASS, 2): tr(
        "With fewer 1s than 2s, or as many, the 1s run out first. It is Bob who needs them, so "
        "he is trapped."
    ),
    (Topic.NO_PASS, 4): tr("With more 1s than 2s, the stones run out or Alice is trapped."),
    (Topic.ONE_HEAP, None): tr(
        "With one heap empty, Alice must open from the larger one, and that never wins."
    ),
    (Topic.PASS_TIMING, None): tr(
        "A pass never changes the order of the 1s and 2s. It only adds one move before the "
        "trap, so early or late, it hands the trap to the other player."
    ),
    (Topic.GAPS, 0): tr(
        "The gap is the difference between the heaps of 1s and 2s. Alice opens from the larger. "
        "Which gap lets her win?"
    ),
    (Topic.GAPS, 3): tr(
        "With a gap of 0, the pass traps Alice. With a gap of 1 or 2, the spare 1s (ringed) fit "
        "safely, and the stones run out."
    ),
    (Topic.GAPS, 4): tr(
        "The order has room for only two spare 1s, one at each end. A third has no safe place, "
        "and the pass makes that Bob's turn."
    ),
    (Topic.SMALLER_HEAP, None): tr(
        "Whatever the gap, the smaller heap runs out first, and the pass hands that trap to "
        "Alice. So she opens from the larger."
    ),
    (Topic.PASSES, None): tr(
        "Opening with a 0 loses at once. Later, a 0 keeps the sum's remainder, so it only passes "
        "the turn."
    ),
    (Topic.CODE, None): tr("Count the three heaps. Whether the 0s are even or odd picks the line."),
}
_CONCLUSIONS: dict[WhyStep, str] = {
    (Topic.NO_PASS, 4): tr(
        "So she opens from the smaller heap, and then these piles are all hers."
    ),
    (Topic.ONE_HEAP, None): tr("So with no pass, she wins exactly when there are both 1s and 2s."),
    (Topic.GAPS, 4): tr("So this opening needs a gap of 3 or more."),
    (Topic.SMALLER_HEAP, None): tr("With one pass, she needs a gap of 3 or more."),
}


def argument(shown: ShownGame) -> Caption:
    if not shown.pile:
        return EMPTY_PILE
    counts = shown.pile.counts
    match step := shown.argument[shown.why_step]:
        case Topic.PASS_BACK, _:
            reply = tr(
                "The winner answers a pass with a pass. So all that matters is whether the 0s "
                "are even or odd."
            )
            return Caption(join_sentences(reply, _passes(counts[0])))
        case Topic.OPENINGS, _:
            return Caption(join_sentences(_passes(counts[0]), _result(counts)))
        case Topic.RULE, _:
            return Caption(reason(counts))
        case _:
            conclusion = _CONCLUSIONS.get(step, "") if shown.explains else ""
            statement = join_sentences(_FOR_ANY_PILE[step], conclusion)
            return Caption(statement, "" if shown.why_step else tr("Press Next."))


def _passes(zeros: int) -> str:
    if zeros < 2:
        return tr("This pile has one pass.") if zeros else tr("This pile has no pass.")
    if zeros % 2:
        return tr("This pile's 0s cancel in pairs, which leaves one pass.")
    return tr("This pile's 0s cancel in pairs, which leaves no pass.")


def _result(counts: Counts) -> str:
    start = Position(counts)
    if start.outcome().winner is Player.BOB:
        return tr("No opening wins for Alice, so this pile is Bob's.")
    winning = start.winning_moves()
    if len(winning) > 1:
        return tr("Either opening wins this pile for Alice.")
    return tr_format("Alice wins this pile by opening with a {opening}.", opening=winning[0])

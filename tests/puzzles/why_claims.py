"""Every sentence that Why can say, and what must hold for it to be true."""

import re
from functools import cache
from typing import NamedTuple

from tests import oracle

PILES = list(filter(any, oracle.piles(5)))
NUMERALS = ["no", "one", "two", "three", "four", "five"]


class Game(NamedTuple):
    """An opening played out, with pairs of passes cancelled and any other pass kept for last."""

    counts: tuple
    order: list
    needed: int | None
    winner: str

    @property
    def trapped(self):
        return oracle.other(self.winner) if self.needed else None


@cache
def game(counts, opening=1):
    left, total, order = oracle.without((0, *counts[1:]), opening), opening, [opening]
    while left[total]:
        order.append(total)
        left, total = oracle.without(left, total), 2 * total % 3
    return Game(counts, order, total if any(left) else None, oracle.results(counts)[opening][0])


def games(passes, gaps):
    """Those that open with a 1, where the 1s outnumber the 2s by one of `gaps`."""
    found = [game(c) for c in PILES if c[0] % 2 == passes and c[1] and c[1] - c[2] in gaps]
    assert found
    return found


def ends(passes, gaps, needed, trapped):
    winner = oracle.other(trapped) if trapped else "Bob"
    return {(g.needed, g.trapped, g.winner) for g in games(passes, gaps)} == {
        (needed, trapped, winner)
    }


def winning(counts):
    return {r for r, (winner, _) in oracle.results(counts).items() if winner == "Alice"}


def wins_from(passes, condition):
    """Whether the winning openings are those whose heap and the other meet `condition`."""
    return all(
        winning(c) == {r for r in (1, 2) if c[r] and condition(c[r], c[3 - r])}
        for c in PILES
        if c[0] % 2 == passes
    )


def alice_wins_when(passes, condition):
    piles = [c for c in PILES if c[0] % 2 == passes]
    return all(bool(winning(c)) == bool(condition(*c[1:])) for c in piles)


def is_safe(total, stone):
    """With no other stone, Bob wins unless this one loses at once."""
    only = tuple(int(r == stone) for r in range(3))
    return oracle.results(only, total, "Bob")[stone][0] == "Bob"


def mirrored():
    return all(game(c).winner == game((c[0], c[2], c[1]), 2).winner for c in PILES if c[1])


def pairs_cancel():
    return all(winning(c) == winning((c[0] % 2, *c[1:])) for c in PILES)


def passing_back_wins():
    """In any position, two more passes leave the winner as they were."""
    return all(
        oracle.solve((c[0] + 2, *c[1:]), total, mover)[0] == oracle.solve(c, total, mover)[0]
        for c in PILES
        for total in (1, 2)
        for mover in ("Alice", "Bob")
    )


def one_safe_kind():
    return all([r for r in (1, 2) if is_safe(total, r)] == [total] for total in (1, 2))


def passing_changes_nothing():
    """Wherever a pass and a stone are both safe, they lead to the same result."""
    return all(
        results[0] == results[total]
        for c in PILES
        for total in (1, 2)
        if c[0] and c[total] and (results := oracle.results(c, total))
    )


def pass_hands_over():
    trapping = [g for g in games(0, range(-5, 6)) if g.needed]
    return all(game((1, *g.counts[1:])).trapped == g.winner for g in trapping)


def spares_fit(gap):
    """Whether the order is a 1, then pairs, then the other spare 1s."""
    return all(g.order == [1, *[1, 2] * g.counts[2], *[1] * (gap - 1)] for g in games(1, [gap]))


def at_most_two_spares():
    return max(g.order.count(1) - g.order.count(2) for g in games(1, range(-5, 6))) == 2


FEWER, EQUAL, MORE, FAR_MORE = range(-5, 0), [0], [1, 2], range(3, 6)

CLAIM_NOTHING = {
    "Press Next.",
    "First, piles with no pass.",
    "Which of them does she win?",
    "Alice opens from the larger.",
    "Count the three heaps.",
    "The whole rule is two lines of code",
    "Which gap lets her win?",
    "The gap is the difference between the heaps of 1s and 2s.",
    "A player with only unsafe stones left is trapped.",
    "Alice and Bob take turns adding a stone to a sum, Alice first.",
    "What matters about a stone?",
    "Does either opening win this pile for Alice?",
    "With no pass, which heap should Alice open from?",
    "With no pass, what if one heap is empty?",
    "Does it matter when the pass is played?",
    "With one pass, how many more 1s than 2s does Alice need?",
    "With one pass, can Alice open from the smaller heap?",
    "When divisibility decides, count remainders",
}
"""Questions, instructions, definitions and advice, which no game can bear out."""


def remainders_suffice():
    return all(
        (s + v) % 3 == (s + v + 3) % 3 == (s + v % 3) % 3 for s in range(9) for v in range(9)
    )


FOR_ANY_PILE = {
    "Whoever makes the sum divisible by 3 loses.": lambda: not (is_safe(1, 2) or is_safe(2, 1)),
    "If the stones run out before that, Bob wins.": lambda: ends(0, MORE, None, None),
    "Only its remainder matters": remainders_suffice,
    "Adding 3 never changes whether a sum is divisible by 3.": remainders_suffice,
    "So each stone acts like its remainder after dividing by 3, and the pile is just three "
    "heaps: 0s, 1s and 2s.": remainders_suffice,
    "A 0 passes the turn": lambda: is_safe(1, 0) and is_safe(2, 0),
    "Two passes cancel, so only even or odd matters": pairs_cancel,
    "The winner answers a pass with a pass.": passing_back_wins,
    "So all that matters is whether the 0s are even or odd.": pairs_cancel,
    "Whether the 0s are even or odd picks the line.": pairs_cancel,
    "Opening with a 0 loses at once.": lambda: oracle.results((2, 2, 2))[0] == ("Bob", 1),
    "Later, a 0 keeps the sum's remainder, so it only passes the turn.": lambda: (
        is_safe(1, 0) and is_safe(2, 0)
    ),
    "The opening forces the order": one_safe_kind,
    "Apart from a pass, only one kind of stone is safe on each turn.": one_safe_kind,
    "So the opening fixes the order of the 1s and 2s.": one_safe_kind,
    "Alice opens with a 1 each time, since a 2 only swaps the heaps.": mirrored,
    "With fewer 1s than 2s, or as many, the 1s run out first.": lambda: ends(
        0, [*FEWER, *EQUAL], 1, "Bob"
    ),
    "It is Bob who needs them, so he is trapped.": lambda: ends(0, [*FEWER, *EQUAL], 1, "Bob"),
    "With more 1s than 2s, the stones run out or Alice is trapped.": lambda: (
        ends(0, MORE, None, None) and ends(0, FAR_MORE, 2, "Alice")
    ),
    "So she opens from the smaller heap, and then these piles are all hers.": lambda: wins_from(
        0, lambda own, other: own <= other
    ),
    "With one heap empty, Alice must open from the larger one, and that never wins.": lambda: (
        not any(winning(c) for c in PILES if c[0] % 2 == 0 and not all(c[1:]))
    ),
    "So with no pass, she wins exactly when there are both 1s and 2s.": lambda: alice_wins_when(
        0, min
    ),
    "No pass: Alice needs both 1s and 2s.": lambda: alice_wins_when(0, min),
    "A pass never changes the order of the 1s and 2s.": passing_changes_nothing,
    "It only adds one move before the trap, so early or late, it hands the trap to the other "
    "player.": lambda: passing_changes_nothing() and pass_hands_over(),
    "With a gap of 0, the pass traps Alice.": lambda: (
        ends(0, EQUAL, 1, "Bob") and ends(1, EQUAL, 1, "Alice")
    ),
    "With a gap of 1 or 2, the spare 1s (ringed) fit safely, and the stones run out.": lambda: (
        spares_fit(1) and spares_fit(2) and ends(1, MORE, None, None)
    ),
    "The order has room for only two spare 1s, one at each end.": lambda: (
        spares_fit(2) and at_most_two_spares()
    ),
    "A third has no safe place, and the pass makes that Bob's turn.": lambda: ends(
        1, FAR_MORE, 2, "Bob"
    ),
    "So this opening needs a gap of 3 or more.": lambda: wins_from(
        1, lambda own, other: own - other >= 3
    ),
    "So she opens from the larger.": lambda: ends(1, FEWER, 1, "Alice"),
    "One pass: Alice needs a gap of 3 or more.": lambda: alice_wins_when(
        1, lambda a, b: abs(a - b) >= 3
    ),
    "Whatever the gap, the smaller heap runs out first, and the pass hands that trap to "
    "Alice.": lambda: ends(1, FEWER, 1, "Alice"),
    "With one pass, she needs a gap of 3 or more.": lambda: alice_wins_when(
        1, lambda a, b: abs(a - b) >= 3
    ),
}


def about_a_game(g):
    passes = g.counts[0] % 2
    return {
        r"The stones run out safely\.": lambda: not g.needed,
        r"No (\d) is left\.": lambda r: g.needed == r and g.counts[r] > 0,
        r"There are no (\d)s\.": lambda r: g.needed == r and g.counts[r] == 0,
        r"(After the pass, )?(\w+) must take a (\d)\.": lambda after, player, r: (
            (bool(after), player, 3 - r) == (passes, g.trapped, g.needed)
        ),
    }


def about_a_pile(counts):
    return {
        r"This pile has (no|one) pass\.": lambda word: counts[0] == NUMERALS.index(word),
        r"This pile's 0s cancel in pairs, which leaves (no|one) pass\.": lambda word: (
            counts[0] > 1 and counts[0] % 2 == NUMERALS.index(word)
        ),
        r"This pile has no (\d)s\.": lambda r: not counts[r],
        r"No opening wins for Alice, so this pile is Bob's\.": lambda: not winning(counts),
        r"Either opening wins this pile for Alice\.": lambda: winning(counts) == {1, 2},
        r"(?:But )?Alice wins this pile by opening with a (\d)\.": lambda r: winning(counts) == {r},
    }


@cache
def _true_of_any_pile(sentence):
    return sentence in CLAIM_NOTHING or (sentence in FOR_ANY_PILE and FOR_ANY_PILE[sentence]())


def _true(sentence, claims):
    for pattern, holds in claims.items():
        if match := re.fullmatch(pattern, sentence):
            return holds(*(int(g) if g and g.isdigit() else g for g in match.groups()))
    return _true_of_any_pile(sentence)


def unproved(text, claims):
    """The sentences of `text` that are false, or that no claim covers."""
    return [each for each in re.split(r"(?<=[.?]) ", text) if not _true(each, claims)]

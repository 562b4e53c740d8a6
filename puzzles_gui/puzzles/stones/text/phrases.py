"""The sentences and names that several captions and views share."""

from puzzles_gui.formatting import (
    format_message,
    join_sentences,
    tr_format,
    tr_format_count,
)
from puzzles_gui.solver import Player
from puzzles_gui.solver.stones import Counts
from puzzles_gui.translation import tr

NAMES = {Player.ALICE: tr("Alice"), Player.BOB: tr("Bob")}
TURNS = tr("Alice and Bob take turns adding a stone to the sum. Alice goes first.")
RULES = tr("Make the sum divisible by 3 and you lose. If the stones run out, Bob wins.")
RULES_IN_A_LINE = join_sentences(tr("Alice goes first."), RULES)
NOTHING_TO_EXPLAIN = tr("There is nothing to explain until the pile has a stone.")


def wins(player: Player) -> str:
    return tr_format("{player} wins", player=NAMES[player])


def stone_count(count: int) -> str:
    return tr_format_count("{count} stone", "{count} stones", count)


def heap_counts(counts: Counts) -> str:
    template = tr("{c0} of remainder 0, {c1} of remainder 1 and {c2} of remainder 2")
    return format_message(template, c0=counts[0], c1=counts[1], c2=counts[2])

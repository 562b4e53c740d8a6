"""The games that the Why view draws, each with its name and a note on how it ends."""

from typing import NamedTuple

from puzzles_gui.formatting import say, say_count
from puzzles_gui.puzzles.stones.model.strips import (
    Slot,
    needed_stone,
    reduced_line,
    strip_of_line,
    strip_of_moves,
    strip_with_pass_on,
    with_spares,
)
from puzzles_gui.puzzles.stones.model.why_steps import TABLES, Topic, row_like
from puzzles_gui.puzzles.stones.text.phrases import NAMES
from puzzles_gui.solver.line import Line
from puzzles_gui.solver.stones import Counts, Player, counting_rule

_ORDER_SHOWN = 6
_NUMERALS = ("no", "one", "two", "three", "four", "five")
_ROW_NAMES = {
    Topic.NO_PASS: ("Fewer 1s", "Equal heaps", "More 1s", "Far more 1s"),
    Topic.ONE_HEAP: ("One stone", "Two stones", "Three stones"),
    Topic.PASS_TIMING: ("Pass early", "Pass midway", "Pass last"),
}


class GameRow(NamedTuple):
    name: str
    slots: list[Slot]
    note: str
    winner: Player | None = None
    heaps: str = ""
    like_the_pile: bool = False


def pass_rows() -> list[GameRow]:
    rows = []
    for passes, name in enumerate(("No pass", "One pass")):
        slots = strip_of_moves([1, *[0] * passes, 1], (passes, 2, 0))
        assert slots[-1].player
        note = say("{player} takes the second 1.", player=NAMES[slots[-1].player])
        rows.append(GameRow(name, slots, note))
    return rows


def pass_back_rows() -> list[GameRow]:
    """Alice wins the first game, so she is the one to pass back."""
    games = {
        "No pass": ((1, 1, 2, 2), "Bob is trapped."),
        "Early pass": ((1, 0, 0, 1, 2, 2), "Alice passes back, and Bob is trapped as before."),
        "Late pass": ((1, 1, 2, 0, 0, 2), "Alice passes back, and Bob is trapped as before."),
    }
    return [
        GameRow(name, strip_of_moves(moves, (moves.count(0), 2, 2)), note)
        for name, (moves, note) in games.items()
    ]


def order_rows() -> list[GameRow]:
    template = "With no pass, Bob always needs a {bobs}, and Alice then needs a {alices}."
    rows = []
    for opening in (1, 2):
        line = Line.opened_with((0, _ORDER_SHOWN, _ORDER_SHOWN), opening)
        slots = strip_of_moves(map(line.move, range(1, _ORDER_SHOWN + 1)), line.counts)
        note = say(template, bobs=line.move(2), alices=line.move(3))
        rows.append(GameRow(_opening_name(opening), slots, note))
    return rows


def opening_row(counts: Counts, opening: int) -> GameRow:
    name = _opening_name(opening)
    if line := reduced_line(counts, opening):
        return GameRow(name, strip_of_line(line), _ending(line), line.winner)
    return GameRow(name, [], say("This pile has no {stone}s.", stone=opening))


def table_rows(topic: Topic, pile: Counts) -> list[GameRow]:
    rows = []
    for index, counts in enumerate(TABLES[topic]):
        line, gap = Line.opened_with(counts, 1), abs(counts[1] - counts[2])
        name = _ROW_NAMES[topic][index] if topic in _ROW_NAMES else say("Gap {gap}", gap=gap)
        timed = topic is Topic.PASS_TIMING
        slots = strip_with_pass_on(2 + index, line) if timed else strip_of_line(line)
        if topic is Topic.GAPS:
            slots = with_spares(slots)
        like = row_like(pile) == (topic, index)
        is_saved = line.winner is Player.BOB and counting_rule(counts) is Player.ALICE
        note = "But Alice wins this pile by opening with a 2." if is_saved else _ending(line)
        rows.append(GameRow(name, slots, note, line.winner, _heaps(counts), like))
    return rows


def _opening_name(opening: int) -> str:
    return say("Open with {stone}", stone=opening)


def _heaps(counts: Counts) -> str:
    ones, twos = (
        say_count("{numeral} {r}", "{numeral} {r}s", counts[r], numeral=_NUMERALS[counts[r]], r=r)
        for r in (1, 2)
    )
    return say("{ones}, {twos}", ones=ones, twos=twos)


def _ending(line: Line) -> str:
    if line.runs_out:
        return "The stones run out safely."
    needed = needed_stone(line)
    lack = "No {needed} is left." if line.counts[needed] else "There are no {needed}s."
    trap = (
        "After the pass, {loser} must take a {fatal}."
        if line.counts[0]
        else "{loser} must take a {fatal}."
    )
    loser = NAMES[line.winner.other]
    return f"{say(lack, needed=needed)} {say(trap, loser=loser, fatal=line.move(line.length))}"

"""The games that the Why view draws, each with its name and a note on how it ends."""

from typing import NamedTuple

from puzzles_gui.formatting import format_message, join_sentences, tr_format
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
from puzzles_gui.translation import tr

_ORDER_SHOWN = 6
_ROW_NAMES = {
    Topic.NO_PASS: (tr("Fewer 1s"), tr("Equal heaps"), tr("More 1s"), tr("Far more 1s")),
    Topic.ONE_HEAP: (tr("One stone"), tr("Two stones"), tr("Three stones")),
    Topic.PASS_TIMING: (tr("Pass early"), tr("Pass midway"), tr("Pass last")),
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
    for passes, name in enumerate((tr("No pass"), tr("One pass"))):
        slots = strip_of_moves([1, *[0] * passes, 1], (passes, 2, 0))
        assert slots[-1].player
        note = tr_format("{player} takes the second 1.", player=NAMES[slots[-1].player])
        rows.append(GameRow(name, slots, note))
    return rows


def pass_back_rows() -> list[GameRow]:
    """Alice wins the first game, so she is the one to pass back."""
    games = {
        tr("No pass"): ((1, 1, 2, 2), tr("Bob is trapped.")),
        tr("Early pass"): (
            (1, 0, 0, 1, 2, 2),
            tr("Alice passes back, and Bob is trapped as before."),
        ),
        tr("Late pass"): (
            (1, 1, 2, 0, 0, 2),
            tr("Alice passes back, and Bob is trapped as before."),
        ),
    }
    return [
        GameRow(name, strip_of_moves(moves, (moves.count(0), 2, 2)), note)
        for name, (moves, note) in games.items()
    ]


def order_rows() -> list[GameRow]:
    template = tr("With no pass, Bob always needs a {bobs}, and Alice then needs a {alices}.")
    rows = []
    for opening in (1, 2):
        line = Line.opened_with((0, _ORDER_SHOWN, _ORDER_SHOWN), opening)
        slots = strip_of_moves(map(line.move, range(1, _ORDER_SHOWN + 1)), line.counts)
        note = format_message(template, bobs=line.move(2), alices=line.move(3))
        rows.append(GameRow(_opening_name(opening), slots, note))
    return rows


def opening_row(counts: Counts, opening: int) -> GameRow:
    name = _opening_name(opening)
    if line := reduced_line(counts, opening):
        return GameRow(name, strip_of_line(line), _ending(line), line.winner)
    return GameRow(name, [], tr_format("This pile has no {stone}s.", stone=opening))


def table_rows(topic: Topic, pile: Counts) -> list[GameRow]:
    rows = []
    for index, counts in enumerate(TABLES[topic]):
        line, gap = Line.opened_with(counts, 1), abs(counts[1] - counts[2])
        name = _ROW_NAMES[topic][index] if topic in _ROW_NAMES else tr_format("Gap {gap}", gap=gap)
        timed = topic is Topic.PASS_TIMING
        slots = strip_with_pass_on(2 + index, line) if timed else strip_of_line(line)
        if topic is Topic.GAPS:
            slots = with_spares(slots)
        like = row_like(pile) == (topic, index)
        is_saved = line.winner is Player.BOB and counting_rule(counts) is Player.ALICE
        note = tr("But Alice wins this pile by opening with a 2.") if is_saved else _ending(line)
        rows.append(GameRow(name, slots, note, line.winner, _heaps(counts), like))
    return rows


def _opening_name(opening: int) -> str:
    return tr_format("Open with {stone}", stone=opening)


def _heaps(counts: Counts) -> str:
    return tr_format("1s: {ones}, 2s: {twos}", ones=counts[1], twos=counts[2])


def _ending(line: Line) -> str:
    if line.runs_out:
        return tr("The stones run out safely.")
    needed = needed_stone(line)
    lack = tr("No {needed} is left.") if line.counts[needed] else tr("There are no {needed}s.")
    trap = (
        tr("After the pass, {loser} must take a {fatal}.")
        if line.counts[0]
        else tr("{loser} must take a {fatal}.")
    )
    loser = NAMES[line.winner.other]
    return join_sentences(
        format_message(lack, needed=needed),
        format_message(trap, loser=loser, fatal=line.move(line.length)),
    )

"""What the caption says after each move."""

from puzzles_gui.activities.prompts import Caption
from puzzles_gui.formatting import format_message, join_sentences, tr_format
from puzzles_gui.puzzles.stones.model.game import Move
from puzzles_gui.puzzles.stones.model.shown import ShownGame
from puzzles_gui.puzzles.stones.text.phrases import NAMES
from puzzles_gui.puzzles.stones.text.verdict import keeping_stones
from puzzles_gui.solver import Position
from puzzles_gui.translation import tr

EMPTY_PILE = Caption(
    tr("The pile is empty."), tr("Type some stones, or build a pile in the Pile view.")
)


def move_caption(shown: ShownGame, move: Move) -> Caption:
    fields = {"player": NAMES[move.player], "stone": move.stone.value, "total": move.total}
    if move.loses_at_once:
        template = tr("{player} takes {stone} and the sum is {total}, which is divisible by 3.")
        rule = tr("Whoever does that loses.")
        if shown.printed:  # A handout lists the captions with no verdict beside them.
            rule = tr_format(
                "Whoever does that loses, so {winner} wins.", winner=NAMES[move.player.other]
            )
        return Caption(join_sentences(format_message(template, **fields), rule))
    if move.over:
        template = tr(
            "{player} takes {stone} and the sum is {total}, not divisible by 3. "
            "The stones have run out, so Bob wins, whoever is next."
        )
        return Caption(format_message(template, **fields))
    template = (
        tr(
            "{player} takes {stone} and the sum is {total}: the same remainder, "
            "so that only passes the turn."
        )
        if move.stone.remainder == 0 and shown.in_heaps
        else tr("{player} takes {stone} and the sum is {total}.")
    )
    assert move.after
    return Caption(
        join_sentences(format_message(template, **fields), _outlook(shown, move, move.after))
    )


def _outlook(shown: ShownGame, move: Move, position: Position) -> str:
    if shown.safe is None:
        template = tr("{player} is next.")
    elif shown.mistake and shown.mistake.move == move:
        stones = keeping_stones(shown, shown.mistake)
        return tr_format("That throws away the win, which {stones} would have kept.", stones=stones)
    elif not shown.safe:
        template = tr("{player} is stuck: every stone that is left makes a multiple of 3.")
    elif not shown.in_heaps:
        template = tr("Which stones can {player} add without making a multiple of 3?")
    elif shown.safe == position.legal_moves():
        template = tr("Every stone that is left is safe for {player}.")
    else:
        template = tr("{player} must not take a remainder-{fatal} stone now.")
    return format_message(template, player=NAMES[position.turn], fatal=3 - position.remainder)

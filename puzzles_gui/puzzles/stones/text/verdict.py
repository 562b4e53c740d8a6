"""Who wins, and why, in words."""

from puzzles_gui.activities.prompts import Verdict
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import (
    format_message,
    join_alternatives,
    join_sentences,
    tr_format,
    tr_format_count,
)
from puzzles_gui.puzzles.stones.model.game import GameSoFar, Move
from puzzles_gui.puzzles.stones.model.shown import LostWin, ShownGame
from puzzles_gui.puzzles.stones.text.phrases import NAMES, wins
from puzzles_gui.solver import Outcome, Player
from puzzles_gui.solver.stones import Counts, counting_rule
from puzzles_gui.translation import plural, tr

PLAYER_COLORS = {Player.ALICE: Role.ALICE, Player.BOB: Role.BOB}

_MOST_NAMED = 4


def verdict(shown: ShownGame) -> Verdict:
    if shown.last_move and shown.over:
        winner = shown.over.winner
        detail = join_sentences(tr("Game over."), _ending(shown.last_move))
        line = tr_format("Game over: {player} wins", player=NAMES[winner])
        return Verdict(wins(winner), detail, PLAYER_COLORS[winner], line, final=True)
    if not shown.turn:
        return Verdict(tr("No stones yet"), tr("Add a stone to see who wins."), Role.MUTED)
    if not shown.forecast:
        task = (
            tr("Play it out, or turn on Hints.")
            if shown.played_by_people
            else tr("Make a prediction.")
        )
        return Verdict(tr("Who will win?"), task if shown.explains else "", Role.MUTED)
    winner = shown.forecast.winner
    line = tr_format("{player} wins with best play", player=NAMES[winner])
    return Verdict(wins(winner), _forecast(shown, shown.forecast), PLAYER_COLORS[winner], line)


def _forecast(shown: ShownGame, forecast: Outcome) -> str:
    if shown.mistake:
        template = tr("With best play from here. Alice could have won by opening with {stones}.")
        return format_message(template, stones=keeping_stones(shown, shown.mistake))
    if shown.moves_made:
        return tr_format_count(
            "With best play from here, in {count} more move.",
            "With best play from here, in {count} more moves.",
            forecast.moves,
        )
    forms = plural("With best play, in {count} move.", "With best play, in {count} moves.")
    length = tr_format_count(*forms, forecast.moves)
    if not shown.outcomes:
        return length
    winning = tuple(r for r, outcome in shown.outcomes.items() if outcome.winner is Player.ALICE)
    if not winning:
        return "\n".join((length, tr("Every opening loses for Alice.")))
    if len(winning) == len(shown.outcomes):
        return "\n".join((length, tr("She can open with any stone.")))
    opening = tr_format("She must open with {stones}.", stones=stone_names(shown.game, winning))
    return f"{length}\n{opening}"


def keeping_stones(shown: ShownGame, mistake: LostWin) -> str:
    return stone_names(shown.game.until(mistake.move.number - 1), mistake.kept_by)


def _ending(move: Move) -> str:
    """The rule that ended the game."""
    if move.loses_at_once:
        return tr_format("{player} made the sum divisible by 3.", player=NAMES[move.player])
    return tr("The stones ran out.")


def reason(counts: Counts) -> str:
    """Why the counting rule gives this pile to its winner."""
    c0, c1, c2 = counts
    alice_wins = counting_rule(counts) is Player.ALICE
    if not c1 and not c2:
        template = tr("Every stone is divisible by 3 and Alice has to take one, so Bob wins.")
    elif c0 % 2 and alice_wins:
        template = tr(
            "The number of remainder-0 stones ({zeros}) is odd. Alice then needs a gap of 3 or "
            "more between the other heaps, and it is {gap}, so Alice wins."
        )
    elif c0 % 2:
        template = tr(
            "The number of remainder-0 stones ({zeros}) is odd. Alice then needs a gap of 3 or "
            "more between the other heaps, but it is {gap}, so Bob wins."
        )
    elif alice_wins:
        template = tr(
            "The number of remainder-0 stones ({zeros}) is even and both other heaps have stones, "
            "so Alice wins. She opens from the smaller one, which then runs out on Bob's turn."
        )
    else:
        template = tr(
            "The number of remainder-0 stones ({zeros}) is even and the remainder-{empty} heap "
            "is empty, so Bob wins."
        )
    return format_message(template, zeros=c0, gap=abs(c1 - c2), empty=2 if c1 else 1)


def stone_names(game: GameSoFar, remainders: tuple[int, ...]) -> str:
    """The stones of these heaps: by value where they are few, and otherwise by remainder."""
    values = [stone.value for r in remainders for stone in game.heap(r, _MOST_NAMED + 1)]
    if len(values) <= _MOST_NAMED and max(values) < 10_000:
        return join_alternatives(sorted(set(values)))
    return tr_format("a stone of remainder {remainders}", remainders=join_alternatives(remainders))

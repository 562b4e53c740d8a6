"""Who wins, and why, in words."""

from puzzles_gui.demos.parts import Verdict
from puzzles_gui.demos.stones.model.game import Move
from puzzles_gui.demos.stones.model.state import StonesState
from puzzles_gui.demos.stones.views.figures import PLAYER_COLORS
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import counted, listed, number
from puzzles_gui.solver.stones import Counts, Player, Position, counting_rule

_MOST_NAMED = 4


def verdict(state: StonesState) -> Verdict:
    move, position = state.last_move, state.position
    if move and move.winner:
        detail = f"Game over. {ending(move)}"
        return Verdict(f"{move.winner.value} wins", detail, PLAYER_COLORS[move.winner], final=True)
    if not position:
        return Verdict("No stones yet", "Add a stone to see who wins.", Role.MUTED)
    if state.secret:
        return Verdict(
            "Who will win?",
            "Play it out, or turn on Hints." if state.playing else "Make a prediction.",
            Role.MUTED,
        )
    outcome = position.outcome()
    if mistake := latest_mistake(state):
        detail = (
            "With best play from here. "
            f"Alice could have won by opening with {keeping_stones(state, mistake)}."
        )
    elif state.predicting and not move:
        detail = f"With best play, in {counted(outcome.moves, 'move')}."
    elif move:
        detail = f"With best play from here, in {counted(outcome.moves, 'more move')}."
    else:
        detail = (
            f"With best play, in {counted(outcome.moves, 'move')}.\n{_openings(state, position)}"
        )
    return Verdict(f"{outcome.winner.value} wins", detail, PLAYER_COLORS[outcome.winner])


def latest_mistake(state: StonesState) -> Move | None:
    """Only the opening and a needless losing move can throw away a win."""
    if state.secret or not state.last_move:
        return None
    return next((m for m in (state.last_move, state.case.game.move(1)) if m.lost_the_win), None)


def keeping_stones(state: StonesState, mistake: Move) -> str:
    return stone_names(state, mistake.before.winning_moves(), mistake.number - 1)


def ending(move: Move) -> str:
    """The rule that ended the game."""
    if move.total % 3 == 0:
        return f"{move.player.value} made the sum divisible by 3."
    return "The stones ran out."


def reason(counts: Counts) -> str:
    """Why the counting rule gives this pile to its winner."""
    c0, c1, c2 = counts
    winner = counting_rule(counts)
    zeros = f"The number of remainder-0 stones ({number(c0)}) is {'odd' if c0 % 2 else 'even'}"
    if not c1 and not c2:
        because = "Every stone is divisible by 3 and Alice has to take one"
    elif c0 % 2:
        gap = number(abs(c1 - c2))
        met = f"and it is {gap}" if winner is Player.ALICE else f"but it is {gap}"
        because = f"{zeros}. Alice then needs a gap above 2 between the other heaps, {met}"
    elif winner is Player.ALICE:
        because = f"{zeros} and both other heaps have stones"
    else:
        because = f"{zeros} and the remainder-{2 if c1 else 1} heap is empty"
    return f"{because}, so {winner.value} wins."


def stone_names(state: StonesState, remainders: tuple[int, ...], moves_made: int) -> str:
    """The stones of these heaps: by value where they are few, and otherwise by remainder."""
    heaps = (state.case.game.heap(moves_made, r, _MOST_NAMED + 1) for r in remainders)
    values = [stone.value for heap in heaps for stone in heap]
    if len(values) <= _MOST_NAMED and max(values) < 10_000:
        return listed(sorted(set(values)))
    return f"a stone of remainder {listed(remainders)}"


def _openings(state: StonesState, position: Position) -> str:
    winning = position.winning_moves()
    if not winning:
        return "Every opening loses for Alice."
    verb = "can" if winning == position.legal_moves() else "must"
    return f"She {verb} open with {stone_names(state, winning, 0)}."

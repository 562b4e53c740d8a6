"""What the caption says at each move of a stone game."""

from puzzles_gui.demos.stones.game import Move
from puzzles_gui.demos.stones.state import StonesState
from puzzles_gui.demos.stones.verdict import reason
from puzzles_gui.demos.words import number
from puzzles_gui.solver import Position


def caption(state: StonesState) -> str:
    if not state.pile:
        return "The pile is empty. Drag in a first stone, click one, or type some under Stones."
    move = state.last_move
    if not move:
        return (
            f"{reason(state.pile.counts)} Press Next to watch a perfect game, or change the pile."
        )
    took = (
        f"{move.player.value} takes {number(move.stone.value)} and the sum is {number(move.total)}"
    )
    if state.position:
        return f"{took}{_passing(move)}. {_outlook(state.position)}"
    if move.total % 3:
        return f"{took}, not divisible by 3. The stones have run out, so Bob wins, whoever is next."
    return (
        f"{took}, which is divisible by 3. "
        f"Whoever does that loses, so {move.player.other.value} wins."
    )


def _passing(move: Move) -> str:
    return ": the same remainder, so that only passes the turn" * (move.stone.remainder == 0)


def _outlook(position: Position) -> str:
    player, fatal = position.turn.value, 3 - position.remainder
    if not position.safe_moves():
        return (
            f"{player} is stuck: only remainder {fatal} is left, and it completes a multiple of 3."
        )
    if not position.counts[fatal]:
        return f"Every stone that is left is safe for {player}."
    return f"{player} must not take a remainder-{fatal} stone now."

"""What the caption says at each move of a stone game."""

from puzzles_gui.demos.stones.model.case import Computer
from puzzles_gui.demos.stones.model.game import Move
from puzzles_gui.demos.stones.model.state import StonesState, View, WhyStep
from puzzles_gui.demos.stones.text.argument import argument
from puzzles_gui.demos.stones.text.verdict import keeping_stones, reason
from puzzles_gui.formatting import number
from puzzles_gui.solver import Position


def caption(state: StonesState) -> str:
    if not state.pile:
        if state.playing or state.view is not View.PILE:
            return "The pile is empty. Type some stones, or build a pile in the Pile view."
        return "The pile is empty. Drag in a first stone, click one, or type some under Stones."
    if state.view is View.WHY:
        return argument(state.pile.counts, WhyStep(state.step))
    move = state.last_move
    if not move:
        return _opening(state)
    took = (
        f"{move.player.value} takes {number(move.stone.value)} and the sum is {number(move.total)}"
    )
    if state.position:
        return f"{took}{_passing(state, move)}. {_outlook(state, move, state.position)}"
    if move.total % 3:
        return f"{took}, not divisible by 3. The stones have run out, so Bob wins, whoever is next."
    return (
        f"{took}, which is divisible by 3. "
        f"Whoever does that loses, so {move.player.other.value} wins."
    )


def _opening(state: StonesState) -> str:
    if state.view is View.GAME_TREE:
        notice = state.case.notice or "A player wins if any one of their choices wins."
        return f"Stones of one remainder are alike, so there are at most three choices. {notice}"
    if state.verdict_awaited:
        return "Look at the three heaps, and think about who can win. Press Next for the question."
    if not state.playing:
        notice = "" if state.predicting else state.case.notice
        notice = notice or "Press Next to watch a perfect game."
        return f"{reason(state.pile.counts)} {notice}"
    if state.case.computer is Computer.ALICE:
        return "You are Bob. The computer plays Alice, and goes first."
    who = "You are Alice, and go" if state.case.computer is Computer.BOB else "Alice goes"
    return f"{who} first. Click or drag a stone to take it, or press Next for a best move."


def _passing(state: StonesState, move: Move) -> str:
    passes = move.stone.remainder == 0 and state.in_heaps
    return ": the same remainder, so that only passes the turn" * passes


def _outlook(state: StonesState, move: Move, position: Position) -> str:
    player, fatal = position.turn.value, 3 - position.remainder
    if state.predicting:
        return f"{player} is next."
    if not state.in_heaps:
        return f"Which stones can {player} add without making a multiple of 3?"
    if not state.secret:
        if move.lost_the_win:
            return f"That throws away the win, which {keeping_stones(state, move)} would have kept."
        if not position.safe_moves():
            return f"{player} is stuck: every stone that is left makes a multiple of 3."
        if not position.counts[fatal]:
            return f"Every stone that is left is safe for {player}."
    return f"{player} must not take a remainder-{fatal} stone now."

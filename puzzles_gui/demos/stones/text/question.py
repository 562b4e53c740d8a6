"""Ask first: the class predicts the verdict, and then each move."""

from dataclasses import replace

from puzzles_gui.demos.parts import Choice, Prompt, Question
from puzzles_gui.demos.stones.model.state import MOST_UNSORTED, StonesState
from puzzles_gui.demos.stones.text.verdict import stone_names
from puzzles_gui.drawing.shapes import Action, action
from puzzles_gui.formatting import number
from puzzles_gui.parsing import InputError
from puzzles_gui.parsing.stones import parse_stone
from puzzles_gui.solver import Player, Position


def next_question(state: StonesState) -> Question | None:
    position = state.position
    if not (position and state.predicting):
        return None
    if state.verdict_awaited:
        return _verdict_question(position.outcome().winner)
    to_win, right = _right_moves(state, position)
    if not right:
        return None
    player, stones = position.turn.value, stone_names(state, right, state.moves_made)
    aim = "to win" if to_win else "without losing at once"
    return Question(
        f"The sum is {number(state.total)}. Which stone can {player} take {aim}?",
        "Click or type a stone, or press Next to see.",
        Prompt("Your answer", lambda text: prediction(parse_stone(text))),
        answer=f"{player} can take {stones}.",
        explanation=f"{player} could take {stones}.",
    )


def prediction(value: int) -> Action:
    return action("Answer", _predicting, value)


def _verdict_question(winner: Player) -> Question:
    def choice(player: Player) -> Choice:
        feedback = "Right!" if player is winner else f"Not {player.value}."
        return Choice(player.value, action("Answer", StonesState.answered, feedback))

    return Question(
        "Who wins this pile with best play?",
        "Choose Alice or Bob, or press Next to see.",
        Prompt(choices=tuple(map(choice, Player))),
        answer=f"{winner.value} wins.",
    )


def _right_moves(state: StonesState, position: Position) -> tuple[bool, tuple[int, ...]]:
    """Whether the question is how to win, which a game without hints must not give away."""
    winning = () if state.secret else position.winning_moves()
    return bool(winning), winning or position.safe_moves()


def _predicting(state: StonesState, value: int) -> StonesState:
    assert state.position
    heap = state.case.game.heap(state.moves_made, value % 3, MOST_UNSORTED)
    stone = next((stone for stone in heap if stone.value == value), None)
    if not stone and (len(heap) < MOST_UNSORTED or value not in state.pile):
        raise InputError(f"There is no stone {value} in the pile.")
    _, right = _right_moves(state, state.position)
    stones, total = stone_names(state, right, state.moves_made), state.total + value
    if value % 3 not in right:
        why = "it is safe, but loses later" if total % 3 else f"{number(total)} is divisible by 3"
        return state.answered(f"Not {value}: {why}. The answer is {stones}.")
    # In Play the answer is the move, unless the computer has a better one.
    allowed = state.position.best_moves() if state.computer_to_move else right
    if state.playing and stone and value % 3 in allowed:
        return replace(state.taking(stone), feedback="Right!")
    return state.answered(f"Right! {stones.capitalize()} would do.")

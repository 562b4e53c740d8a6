"""Ask first: the class predicts the verdict, and then each move."""

from puzzles_gui.activities.actions import Action
from puzzles_gui.activities.display import Disclosed
from puzzles_gui.activities.prompts import ANSWERING, Choice, Exchange, Prediction, Prompt, Tone
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import format_message, tr_format
from puzzles_gui.parsing import InputError
from puzzles_gui.parsing.stones import parse_stone
from puzzles_gui.puzzles.stones.model.match import MOST_UNSORTED, Match, action
from puzzles_gui.puzzles.stones.modes.play import take_stone
from puzzles_gui.puzzles.stones.text.phrases import NAMES
from puzzles_gui.puzzles.stones.text.verdict import PLAYER_COLORS, stone_names
from puzzles_gui.solver import Player, Position
from puzzles_gui.solver.stones import Counts
from puzzles_gui.translation import tr


def next_question(match: Match) -> Prediction | None:
    if not (position := match.position):
        return None
    if match.verdict_untold:
        return _verdict_question(position.outcome().winner)
    if len(position.legal_moves()) == 1:
        return None  # The stones that are left are all alike, so there is nothing to predict.
    to_win, right = _right_moves(match, position)
    template = (
        tr("The sum is {total}. Which stone can {player} take to win?")
        if to_win
        else tr("The sum is {total}. Which stone can {player} take without losing at once?")
    )
    player, stones = NAMES[position.turn], stone_names(match.so_far, right)
    return Prediction(
        format_message(template, total=match.total, player=player),
        tr("Click or type a stone, or press Next to see."),
        Prompt(tr("Your answer"), lambda text: prediction(parse_stone(text))),
        answer=tr_format("{player} can take {stones}.", player=player, stones=stones),
        explanation=tr_format("{player} could take {stones}.", player=player, stones=stones),
    )


def prediction(value: int) -> Action:
    return action(ANSWERING, _predict, value)._replace(answers=True)


def votes() -> list[tuple[Choice, Role]]:
    return [
        (Choice(NAMES[p], Action(tr("Vote"), vote=p.name), id=p.name), PLAYER_COLORS[p])
        for p in Player
    ]


def vote_feedback(counts: Counts, vote: Player) -> tuple[str, Tone]:
    winner = Position(counts).outcome().winner
    if vote is winner:
        return tr_format("Right! You chose {vote}.", vote=NAMES[vote]), Tone.RIGHT
    template = tr("Not this time. You chose {vote}, but {winner} wins with best play.")
    return format_message(template, vote=NAMES[vote], winner=NAMES[winner]), Tone.WRONG


def _verdict_question(winner: Player) -> Prediction:
    def choice(player: Player) -> Choice:
        wrong = tr_format("Not {player}.", player=NAMES[player]), Tone.WRONG
        feedback, tone = (tr("Right!"), Tone.RIGHT) if player is winner else wrong
        answer = action(ANSWERING, Match.answered, feedback, tone)
        return Choice(NAMES[player], answer._replace(answers=True))

    return Prediction(
        tr("Who wins this pile with best play?"),
        tr("Choose Alice or Bob, or press Next to see."),
        Prompt(choices=tuple(map(choice, Player))),
        answer=tr_format("{player} wins.", player=NAMES[winner]),
    )


def _right_moves(match: Match, position: Position) -> tuple[bool, tuple[int, ...]]:
    """Whether the question is how to win, which a game without hints must not give away."""
    winning = position.winning_moves() if Disclosed.VERDICT in match.known else ()
    return bool(winning), winning or position.safe_moves()


def _predict(match: Match, value: int) -> Match:
    position, game = match.position, match.so_far
    assert position
    heap = game.heap(value % 3, MOST_UNSORTED)
    stone = next((stone for stone in heap if stone.value == value), None)
    if not stone and (len(heap) < MOST_UNSORTED or value not in match.pile):
        raise InputError(tr_format("There is no stone {stone} in the pile.", stone=value))
    _, right = _right_moves(match, position)
    stones = stone_names(game, right)
    if value % 3 not in right:
        template = (
            tr("Not {stone}: it is safe, but loses later. The answer is {stones}.")
            if value % 3 in position.safe_moves()
            else tr("Not {stone}: {total} is divisible by 3. The answer is {stones}.")
        )
        return match.answered(
            format_message(template, stone=value, total=match.total + value, stones=stones),
            Tone.WRONG,
        )
    # In Play the answer is the move, unless the computer has a better one.
    allowed = position.best_moves() if match.computer_to_move else right
    if match.case.mode.played_by_people and stone and value % 3 in allowed:
        return take_stone(match, stone).with_exchange(Exchange(False, tr("Right!"), Tone.RIGHT))
    return match.answered(tr_format("Right! The answer is {stones}.", stones=stones), Tone.RIGHT)

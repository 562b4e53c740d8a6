"""What of a stone game is disclosed, as the model that its views and captions get."""

from puzzles_gui.activities.display import Audience, Disclosed, Display
from puzzles_gui.puzzles.stones.model.game import Move
from puzzles_gui.puzzles.stones.model.match import MOST_UNSORTED, PILE, RULES, Match
from puzzles_gui.puzzles.stones.model.shown import LostWin, ShownGame
from puzzles_gui.puzzles.stones.model.why_steps import why_steps
from puzzles_gui.solver.stones import counting_rule


def is_predicting(display: Display, audience: Audience) -> bool:
    """Whether Ask first is at work. The other views are explanations, and ask nothing."""
    return audience.ask_first and display.view == PILE


def disclosed_by(match: Match, display: Display, audience: Audience) -> Disclosed:
    known = match.known
    if is_predicting(display, audience) and (match.position or not match.moves_made):
        known = Disclosed.NOTHING if match.verdict_untold else known & ~Disclosed.MOVES
    return (known | Disclosed.GENERAL) & ~audience.withheld


def shown_game(match: Match, display: Display, audience: Audience) -> ShownGame:
    position, disclosed = match.position, disclosed_by(match, display, audience)
    verdict, moves = Disclosed.VERDICT in disclosed, Disclosed.MOVES in disclosed
    people, asking = match.case.mode.played_by_people, match.exchange.asking
    explains, is_plain = Disclosed.GENERAL in disclosed, match.case.mode.starts_plain
    return ShownGame(
        pile=match.pile,
        game=match.so_far,
        turn=position.turn if position else None,
        forecast=position.outcome() if position and verdict else None,
        mistake=_latest_mistake(match) if verdict else None,
        safe=(position.safe_moves() if position else ()) if moves else None,
        outcomes=position.outcomes() if position and verdict and moves else None,
        rule=counting_rule if Disclosed.RULE in disclosed else None,
        remark=match.case.mode.remark if verdict and moves else "",
        explains=explains,
        in_heaps=not is_plain or match.grouped or match.hints or len(match.pile) > MOST_UNSORTED,
        hints=people and match.hints,
        editable=not (is_plain or match.moves_made or (asking and verdict)),
        played_by_people=people,
        can_take=people and position is not None and not match.computer_to_move,
        why_step=min(match.why_step, len(why_steps(explains)) - 1),
        forks=match.forks,
        map_zeros=match.pile.counts[0] ^ match.map_flipped,
        rules_in_sight=display.side_in_sight and display.side_view == RULES,
        scroll=display.scroll,
        language=display.language,
        asking=asking,
        printed=display.printed,
    )


def _latest_mistake(match: Match) -> LostWin | None:
    """Only the opening and a needless losing move can throw away a win."""
    moves = map(match.case.game.move, (match.moves_made, 1) if match.moves_made else ())
    return next(filter(None, map(_mistake_in, moves)), None)


def _mistake_in(move: Move) -> LostWin | None:
    winning = move.before.winning_moves()
    return LostWin(move, winning) if winning and move.stone.remainder not in winning else None

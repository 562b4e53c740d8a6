"""A tree that is too large to show whole: one line of play, with the choices at each move."""

from puzzles_gui.activities.page import is_narrow
from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame, Poly, Spot
from puzzles_gui.drawing.text import Align, label, paragraph
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import format_message, format_number, tr_format
from puzzles_gui.puzzles.stones.model.match import Match, action
from puzzles_gui.puzzles.stones.model.shown import Fork, ShownGame
from puzzles_gui.puzzles.stones.text.phrases import NAMES, heap_counts, wins
from puzzles_gui.puzzles.stones.text.verdict import PLAYER_COLORS
from puzzles_gui.puzzles.stones.views.figures import disc
from puzzles_gui.solver import Position
from puzzles_gui.translation import tr, tr_as

_LEVELS = 4
_CARD_HEIGHT = 48
_LEAST_FULL_CARD = 140


def forks_view(shown: ShownGame, area: Rect) -> Frame:
    top, body = area.cut_top(42 if is_narrow(area) else 24, gap=18)
    forks = shown.forks or _filled(_game_forks(shown))
    pitch = (body.h - _CARD_HEIGHT) / (_LEVELS - 1)
    first = max(0, len(forks) - _LEVELS)
    left = heap_counts(forks[first].position.counts)
    root = top.cut_left(66 if max(shown.pile.counts) < 1000 and not is_narrow(area) else 0)[1]
    frame: Frame = [*paragraph("tree.root", left, root, Font(16, True), align=Align.CENTER)]
    parent = root
    for index in range(first, len(forks)):
        fork, row = (
            forks[index],
            Rect(body.x, body.y + (index - first) * pitch, body.w, _CARD_HEIGHT),
        )
        gutter, cards = row.cut_left(62, gap=4)
        name, ordinal = gutter.inset(4, 4).rows(2)
        turn, id = fork.position.turn, f"fork{fork.number}"
        if fork.number == shown.moves_made + 1:
            frame.append(Box("tree.now", gutter, PLAYER_COLORS[turn].soft, radius=8))
        frame += [
            label(f"{id}.turn", NAMES[turn], name, Font(17, True), PLAYER_COLORS[turn], Align.LEFT),
            label(f"{id}.number", _ordinal(fork.number), ordinal, Font(14), Role.MUTED, Align.LEFT),
        ]
        cells = cards.columns(3, gap=5)
        for remainder in fork.position.legal_moves():
            frame += _choice(forks[: index + 1], remainder, cells[remainder], parent)
        parent = parent if fork.opened is None else cells[fork.opened]
    return frame


def _ordinal(move: int) -> str:
    return tr_format("move {move}", move=move) if move < 1000 else format_number(move)


def _game_forks(shown: ShownGame) -> tuple[Fork, ...]:
    moves = map(shown.game.move, range(1, shown.moves_made + 1)[-_LEVELS:])
    forks = tuple(Fork(move.number, move.before, move.stone.remainder) for move in moves)
    position = shown.last_move.after if shown.last_move else Position(shown.pile.counts)
    return (*forks, Fork(shown.moves_made + 1, position)) if position and shown.turn else forks


def _filled(forks: tuple[Fork, ...]) -> tuple[Fork, ...]:
    """Carried on with best play, until the levels are full or the game ends."""
    while len(forks) < _LEVELS and (last := forks[-1]).opened is None:
        best = last.position.best_move()
        following = last.position.after(best)
        if not (following and any(following.counts)):
            break
        forks = (*forks[:-1], last._replace(opened=best), Fork(last.number + 1, following))
    return forks


def _choice(forks: tuple[Fork, ...], remainder: int, cell: Rect, parent: Rect) -> Frame:
    *earlier, fork = forks
    id, opened = f"fork{fork.number}.{remainder}", fork.opened == remainder
    outcome, following = fork.position.outcome_after(remainder), fork.position.after(remainder)
    color, result = PLAYER_COLORS[outcome.winner], wins(outcome.winner)
    left = str(following.remainder) if following else "0 ✗"
    is_tight = cell.w < _LEAST_FULL_CARD
    how = format_message(
        tr("to {remainder}") if is_tight else tr("sum leaves {remainder}"), remainder=left
    )
    title = NAMES[outcome.winner] if is_tight else result
    seat, words = cell.inset(4, 5).cut_left(32, gap=4)
    winner, detail = words.rows(2)
    edge = ((parent.cx, parent.bottom), (cell.cx, cell.y))
    frame: Frame = [
        Poly(f"{id}.edge", edge, Role.INK if opened else Role.MUTED, line=3 if opened else 1),
        Box(id, cell, color.soft, Role.INK if opened else None, radius=8, line=2),
        disc(f"{id}.stone", remainder, Rect.around(seat.cx, seat.cy, 32, 32)),
        label(f"{id}.winner", title, winner, Font(15, bold=True), color, Align.LEFT),
        label(f"{id}.how", how, detail, Font(14), align=Align.LEFT),
    ]
    if following and any(following.counts):
        deeper = (fork._replace(opened=remainder), Fork(fork.number + 1, following))
        toggled = (*earlier, fork._replace(opened=None)) if opened else _filled((*earlier, *deeper))
        name = tr_format(
            "Move {move}, remainder {remainder}: {result}",
            move=fork.number,
            remainder=remainder,
            result=result,
        )
        frame.append(
            Spot(
                id, cell, name, action(tr_as("a branch", "Open"), Match.with_forks, toggled), "tree"
            )
        )
    return frame

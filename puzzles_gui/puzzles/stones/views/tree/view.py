"""The Game tree view: the choices by remainder, beside what it costs to search them all."""

from math import log

from puzzles_gui.activities.page import is_narrow
from puzzles_gui.activities.prompts import Caption
from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame, Poly, Spot
from puzzles_gui.drawing.text import Align, label, paragraph
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import (
    format_message,
    format_number,
    join_sentences,
    tr_format,
    tr_format_count,
)
from puzzles_gui.puzzles.stones.model.match import Match, action
from puzzles_gui.puzzles.stones.model.shown import Fork, ShownGame
from puzzles_gui.puzzles.stones.text.phrases import NAMES, heap_counts, wins
from puzzles_gui.puzzles.stones.text.verdict import PLAYER_COLORS
from puzzles_gui.puzzles.stones.views.figures import disc
from puzzles_gui.puzzles.stones.views.tree.whole import fits_whole, positions_in, whole_tree_view
from puzzles_gui.solver import Position
from puzzles_gui.solver.effort import COUNTING_LIMIT, memoised_visits, plain_visits
from puzzles_gui.translation import plural, tr, tr_as

_LEVELS = 4
_CARD_HEIGHT = 48
_LEAST_EDGE = 18
_LEAST_FULL_CARD = 140


def game_tree_caption(shown: ShownGame) -> Caption | None:
    if shown.moves_made:
        return None
    alike = tr("Stones of one remainder are alike, so there are at most three choices.")
    choosing = tr("A player wins if any one of their choices wins.")
    if fits_whole(shown.pile.counts):
        arrows = tr("The arrows are the best choices.")
        return Caption(join_sentences(alike, shown.remark or join_sentences(choosing, arrows)))
    return Caption(
        join_sentences(alike, shown.remark or choosing), tr("Click a choice to open it.")
    )


def game_tree_view(shown: ShownGame, area: Rect) -> Frame:
    effort, tree = (
        area.cut_bottom(270, 12) if is_narrow(area) else area.cut_right(area.w * 0.28, 12)
    )
    if not fits_whole(shown.pile.counts):
        return _forks_view(shown, tree) + _effort_view(shown, None, effort)
    return whole_tree_view(shown, tree) + _effort_view(
        shown, positions_in(shown.pile.counts), effort
    )


def _effort_view(shown: ShownGame, drawn: int | None, area: Rect) -> Frame:
    """`drawn` counts the positions of a tree that is shown whole."""
    counts, stones = shown.pile.counts, len(shown.pile)
    plain = _stone_by_stone(Position(counts)) if drawn else plain_visits(counts)
    memoised = memoised_visits(counts)
    methods = [
        (
            tr("A tree of every stone") if drawn else tr("Plain recursion"),
            plain or COUNTING_LIMIT,
            plural("{count} position", "{count} positions"),
            Role.BAD,
        ),
        (
            tr("This tree, by remainder") if drawn else tr("Memoised on the counts"),
            drawn or memoised,
            plural("{count} position", "{count} positions"),
            Role.GUESS,
        ),
        (tr("The counting rule"), stones, plural("{count} stone", "{count} stones"), Role.GOOD),
    ]
    title, rest = area.inset(10, 8).cut_top(24, gap=6)
    foot, rest = rest.cut_bottom(18)
    frame: Frame = [
        Box("effort", area, Role.WINDOW, radius=10),
        label(
            "effort.title", tr("Work to find the winner"), title, Font(17, True), align=Align.LEFT
        ),
        label(
            "effort.scale", tr("Bars are on a log scale."), foot, Font(13), Role.MUTED, Align.LEFT
        ),
    ]
    most = max(amount for _, amount, _, _ in methods)
    for (method, amount, unit, color), cell in zip(methods, rest.rows(3, gap=8), strict=True):
        name, cell = cell.cut_top(20, gap=2)
        bar, figure = cell.cut_top(12, gap=4)
        beyond = plain is None and amount == COUNTING_LIMIT
        text = tr("more than 10^15 positions") if beyond else tr_format_count(*unit, amount)
        frame += [
            label(method, method, name, Font(15), align=Align.LEFT),
            Box(
                f"{method}.bar", bar._replace(w=bar.w * log(amount + 1, most + 1)), color, radius=3
            ),
            *paragraph(f"{method}.count", text, figure, Font(18, bold=True), color, top=True),
        ]
    return frame


def _stone_by_stone(position: Position | None) -> int:
    """With the positions in which a move has just lost, as the tree has them."""
    if not position:
        return 1
    choices = position.legal_moves() if any(position.counts) else ()
    return 1 + sum(position.counts[r] * _stone_by_stone(position.after(r)) for r in choices)


def _forks_view(shown: ShownGame, area: Rect) -> Frame:
    top, body = area.cut_top(42 if is_narrow(area) else 24, gap=18)
    forks = shown.forks or _filled(_game_forks(shown))
    height = min(_CARD_HEIGHT, (body.h + _LEAST_EDGE) / _LEVELS - _LEAST_EDGE)
    pitch = (body.h - height) / (_LEVELS - 1)
    first = max(0, len(forks) - _LEVELS)
    left = heap_counts(forks[first].position.counts)
    root = top.cut_left(66 if max(shown.pile.counts) < 1000 and not is_narrow(area) else 0)[1]
    frame: Frame = [*paragraph("tree.root", left, root, Font(16, True), align=Align.CENTER)]
    parent = root
    for index in range(first, len(forks)):
        fork, row = (
            forks[index],
            Rect(body.x, body.y + (index - first) * pitch, body.w, height),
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

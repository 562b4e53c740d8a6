"""The Game tree view: the choices by remainder, beside what it costs to search them all."""

from math import log

from puzzles_gui.demos.prompts import Caption
from puzzles_gui.demos.stones.model.shown import Fork, ShownGame
from puzzles_gui.demos.stones.model.state import StonesState
from puzzles_gui.demos.stones.text.phrases import NAMES, heap_counts, wins
from puzzles_gui.demos.stones.text.verdict import PLAYER_COLORS
from puzzles_gui.demos.stones.views.figures import disc
from puzzles_gui.drawing.actions import action
from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame, Poly, Spot
from puzzles_gui.drawing.text import Align, label, paragraph
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import number, say, say_count
from puzzles_gui.solver import Position
from puzzles_gui.solver.effort import COUNTING_LIMIT, memoised_visits, plain_visits

_LEVELS = 4
_CARD_HEIGHT = 48


def game_tree_caption(shown: ShownGame) -> Caption | None:
    if shown.moves_made:
        return None
    alike = "Stones of one remainder are alike, so there are at most three choices."
    return Caption(f"{alike} {shown.remark or 'A player wins if any one of their choices wins.'}")


def game_tree_view(shown: ShownGame, area: Rect) -> Frame:
    effort, tree = area.cut_right(area.w * 0.28, gap=12)
    top, body = tree.cut_top(24, gap=18)
    forks = shown.forks or _game_forks(shown)
    pitch = (body.h - _CARD_HEIGHT) / (_LEVELS - 1)
    first = max(0, len(forks) - _LEVELS)
    left = heap_counts(forks[first].position.counts)
    root = top.cut_left(66 if max(shown.pile.counts) < 1000 else 0)[1]
    frame: Frame = [label("tree.root", left, root, Font(16, True))]
    parent = root
    for index in range(first, len(forks)):
        fork, row = (
            forks[index],
            Rect(body.x, body.y + (index - first) * pitch, body.w, _CARD_HEIGHT),
        )
        gutter, cards = row.cut_left(62, gap=4)
        name, ordinal = gutter.inset(0, 4).rows(2)
        turn, id = fork.position.turn, f"fork{fork.number}"
        frame += [
            label(f"{id}.turn", NAMES[turn], name, Font(17, True), PLAYER_COLORS[turn], Align.LEFT),
            label(f"{id}.number", _ordinal(fork.number), ordinal, Font(14), Role.MUTED, Align.LEFT),
        ]
        cells = cards.columns(3, gap=5)
        for remainder in fork.position.legal_moves():
            frame += _choice(forks[: index + 1], remainder, cells[remainder], parent)
        parent = parent if fork.opened is None else cells[fork.opened]
    if len(forks) == 1 and not shown.printed and any(isinstance(shape, Spot) for shape in frame):
        room = Rect(root.x, body.y + pitch, root.w, 50)
        text = "Click a choice to see the choices after it."
        frame += paragraph("tree.hint", text, room, Font(17), Role.MUTED, Align.CENTER)
    return frame + _effort(shown, effort)


def _ordinal(move: int) -> str:
    return say("move {move}", move=move) if move < 1000 else number(move)


def _game_forks(shown: ShownGame) -> tuple[Fork, ...]:
    moves = map(shown.game.move, range(1, shown.moves_made + 1)[-_LEVELS:])
    forks = tuple(Fork(move.number, move.before, move.stone.remainder) for move in moves)
    position = shown.last_move.after if shown.last_move else Position(shown.pile.counts)
    return (*forks, Fork(shown.moves_made + 1, position)) if position and shown.turn else forks


def _choice(forks: tuple[Fork, ...], remainder: int, cell: Rect, parent: Rect) -> Frame:
    *earlier, fork = forks
    id, opened = f"fork{fork.number}.{remainder}", fork.opened == remainder
    outcome, following = fork.position.outcome_after(remainder), fork.position.after(remainder)
    color, result = PLAYER_COLORS[outcome.winner], wins(outcome.winner)
    how = (
        say("in {moves}", moves=outcome.moves)
        if outcome.moves > 1
        else "none left"
        if following
        else "at once"
    )
    seat, words = cell.inset(4, 5).cut_left(32, gap=4)
    winner, detail = words.rows(2)
    edge = ((parent.cx, parent.bottom), (cell.cx, cell.y))
    frame: Frame = [
        Poly(f"{id}.edge", edge, Role.INK if opened else Role.MUTED, line=3 if opened else 1),
        Box(id, cell, color.soft, Role.INK if opened else None, radius=8, line=2),
        disc(f"{id}.stone", remainder, Rect.around(seat.cx, seat.cy, 32, 32)),
        label(f"{id}.winner", result, winner, Font(15, bold=True), color, Align.LEFT),
        label(f"{id}.how", how, detail, Font(14), align=Align.LEFT),
    ]
    if following and any(following.counts):
        deeper = (fork._replace(opened=remainder), Fork(fork.number + 1, following))
        toggled = (*earlier, fork._replace(opened=None)) if opened else (*earlier, *deeper)
        name = say(
            "Move {move}, remainder {remainder}: {result}",
            move=fork.number,
            remainder=remainder,
            result=result,
        )
        frame.append(Spot(id, cell, name, action("Open", StonesState.with_forks, toggled), "tree"))
    return frame


def _effort(shown: ShownGame, area: Rect) -> Frame:
    counts, stones = shown.pile.counts, len(shown.pile)
    plain, memoised = plain_visits(counts), memoised_visits(counts)
    methods = [
        (
            "Plain recursion",
            plain or COUNTING_LIMIT,
            ("{count} position", "{count} positions"),
            Role.BAD,
        ),
        ("Memoised on the counts", memoised, ("{count} position", "{count} positions"), Role.GUESS),
        ("The rule: one pass", stones, ("{count} stone", "{count} stones"), Role.GOOD),
    ]
    title, rest = area.inset(10, 8).cut_top(24, gap=6)
    foot, rest = rest.cut_bottom(18)
    frame: Frame = [
        Box("effort", area, Role.WINDOW, radius=10),
        label("effort.title", "Work to find the winner", title, Font(17, True), align=Align.LEFT),
        label("effort.scale", "Bars are on a log scale.", foot, Font(13), Role.MUTED, Align.LEFT),
    ]
    most = max(amount for _, amount, _, _ in methods)
    for (method, amount, unit, color), cell in zip(methods, rest.rows(3, gap=8), strict=True):
        name, cell = cell.cut_top(20, gap=2)
        bar, figure = cell.cut_top(12, gap=4)
        beyond = plain is None and amount == COUNTING_LIMIT
        text = "more than 10^15 positions" if beyond else say_count(*unit, amount)
        frame += [
            label(method, method, name, Font(15), align=Align.LEFT),
            Box(
                f"{method}.bar", bar._replace(w=bar.w * log(amount + 1, most + 1)), color, radius=3
            ),
            *paragraph(f"{method}.count", text, figure, Font(18, bold=True), color, top=True),
        ]
    return frame

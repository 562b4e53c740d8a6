"""Every game on a small pile, with the sum and the winner of each position."""

from functools import lru_cache
from math import dist

from puzzles_gui.activities.page import is_narrow
from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Point, Rect
from puzzles_gui.drawing.shapes import Box, Frame, Poly
from puzzles_gui.drawing.text import Align, label, paragraph
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import tr_format
from puzzles_gui.puzzles.stones.model.shown import ShownGame
from puzzles_gui.puzzles.stones.text.phrases import NAMES, wins
from puzzles_gui.puzzles.stones.text.verdict import PLAYER_COLORS
from puzzles_gui.puzzles.stones.views.figures import disc
from puzzles_gui.solver import Player, Position
from puzzles_gui.solver.stones import Counts
from puzzles_gui.translation import tr

Path = tuple[int, ...]
"""The remainders that have been taken."""

_MOST_LEVELS = 5
_MOST_LEAVES = 13
_GUTTER = 48
_WIDE_NODE = 68
"""From this width, the winner fits beside the stone."""
_MARK = 14
_KEY = tr("A box has the stone, the sum and who wins. ✗ Divisible by 3   ○ No stones left")


def fits_whole(counts: Counts) -> bool:
    games = _games(Position(counts), _MOST_LEVELS + 1)
    return len(games) <= _MOST_LEAVES and max(map(len, games)) <= _MOST_LEVELS


def positions_in(counts: Counts) -> int:
    """How many the whole tree draws, with the start."""
    games = _games(Position(counts), _MOST_LEVELS + 1)
    return len({game[:made] for game in games for made in range(len(game) + 1)})


@lru_cache(maxsize=256)
def _games(position: Position | None, most: int) -> tuple[Path, ...]:
    """Every way to go on, cut off after `most` moves."""
    if not (position and most and any(position.counts)):
        return ((),)
    moves = position.legal_moves()
    return tuple((r, *rest) for r in moves for rest in _games(position.after(r), most - 1))


def whole_tree_view(shown: ShownGame, area: Rect) -> Frame:
    start = Position(shown.pile.counts)
    games = _games(start, _MOST_LEVELS + 1)
    levels = max(map(len, games))
    key, rest = area.cut_bottom(36 if is_narrow(area) else 17, gap=_MARK + 2)
    gutter, body = rest.cut_left(_GUTTER)
    cells = body.columns(len(games))
    root = Rect.around(body.cx, body.y + 13, 110, 26)
    pitch = min((body.bottom - root.bottom) / levels, 120)
    width = min(cells[0].w - 3, 120)
    height = min(pitch - 18, 52) if width >= _WIDE_NODE else min(pitch - 15, 48)
    played = tuple(shown.game.move(n + 1).stone.remainder for n in range(shown.moves_made))

    def rect_of(path: Path) -> Rect:
        under = [c.cx for c, game in zip(cells, games, strict=True) if game[: len(path)] == path]
        bottom = root.bottom + len(path) * pitch
        return Rect((under[0] + under[-1] - width) / 2, bottom - height, width, height)

    def branches(path: Path, position: Position, parent: Rect) -> Frame:
        frame: Frame = []
        for remainder, outcome in position.outcomes().items():
            child, after = (*path, remainder), position.after(remainder)
            id, rect = "node" + "".join(map(str, child)), rect_of(child)
            is_best = outcome.winner is position.outcome().winner
            # Each edge has its own place under the parent, so that they stay apart.
            lean = max(-parent.w / 3, min((rect.cx - parent.cx) / 4, parent.w / 3))
            ends = (parent.cx + lean, parent.bottom), (rect.cx, rect.y)
            frame += _edge(id, *ends, PLAYER_COLORS[outcome.winner] if is_best else None)
            frame += _node(id, rect, child, outcome.winner, played[: len(child)] == child)
            if after and any(after.counts):
                frame += branches(child, after, rect)
            else:
                sign, color = ("○", Role.INK) if after else ("✗", Role.BAD)
                mark = Rect(rect.x, rect.bottom + 1, rect.w, _MARK)
                frame.append(label(f"{id}.end", sign, mark, Font(_MARK, bold=True), color))
        return frame

    winner = start.outcome().winner
    frame: Frame = [
        Box("node", root, PLAYER_COLORS[winner], radius=13),
        label("node.winner", wins(winner), root, Font(16, bold=True), Role.ON_FILL),
        *paragraph("tree.key", _KEY, key, Font(14), Role.MUTED),
    ]
    for level in range(1, levels + 1):
        mover = Player.ALICE if level % 2 else Player.BOB
        row = gutter._replace(y=root.bottom + level * pitch - height, h=height)
        name, verb = Rect.around(row.cx, row.cy, row.w, 32).rows(2)
        color = PLAYER_COLORS[mover]
        frame += [
            label(f"level{level}", NAMES[mover], name, Font(16, True), color, Align.LEFT),
            label(f"level{level}.verb", tr("takes"), verb, Font(13), Role.MUTED, Align.LEFT),
        ]
    return frame + branches((), start, root)


def _edge(id: str, parent: Point, child: Point, best: Role | None) -> Frame:
    if not best:
        return [Poly(f"{id}.edge", (parent, child), Role.MUTED, line=1, dashed=True)]
    (x, y), length = child, dist(child, parent)
    dx, dy = (parent[0] - x) / length, (parent[1] - y) / length
    neck = x + 9 * dx, y + 9 * dy
    head = child, (neck[0] - 5 * dy, neck[1] + 5 * dx), (neck[0] + 5 * dy, neck[1] - 5 * dx)
    return [Poly(f"{id}.edge", (parent, neck), best, line=3), Poly(f"{id}.head", head, best)]


def _node(id: str, rect: Rect, path: Path, winner: Player, played: bool) -> Frame:
    """The sum is that of the remainders, as the stones are."""
    inside, color = rect.inset(2, 2), PLAYER_COLORS[winner]
    if rect.w < _WIDE_NODE:
        words, seat = inside.cut_bottom(13)
        total, name = words.columns(2)
        sum_text, text = str(sum(path)), NAMES[winner][0]
    else:
        seat, words = inside.cut_left(min(inside.h, inside.w * 0.44), gap=2)
        total, name = Rect.around(words.cx, words.cy, words.w, min(words.h, 34)).rows(2)
        sum_text, text = tr_format("sum {total}", total=sum(path)), NAMES[winner]
    size = min(seat.w, seat.h)
    return [
        Box(id, rect, color.soft, Role.INK if played else None, radius=10, line=2),
        disc(f"{id}.stone", path[-1], Rect.around(seat.cx, seat.cy, size, size)),
        label(f"{id}.sum", sum_text, total, Font(15)),
        label(f"{id}.winner", text, name, Font(17, bold=True), color),
    ]

"""The small pictures in Why: sample stones, the safe moves and the rule."""

from puzzles_gui.activities.listings import load_listing
from puzzles_gui.activities.page import is_narrow
from puzzles_gui.activities.views.listing import listing_view
from puzzles_gui.checker.languages.table import CodeLanguage
from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect, square_cells
from puzzles_gui.drawing.shapes import Box, Frame
from puzzles_gui.drawing.text import Align, label, paragraph, pill
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import tr_format
from puzzles_gui.puzzles.stones.model.pile import Pile, Stone
from puzzles_gui.puzzles.stones.text.phrases import stone_count
from puzzles_gui.puzzles.stones.views.figures import REMAINDER_COLORS, disc, stone_disc
from puzzles_gui.puzzles.stones.views.outcome_map import outcome_map
from puzzles_gui.puzzles.stones.views.why.strip import sum_label
from puzzles_gui.solver.stones import REMAINDERS, Counts, Position
from puzzles_gui.translation import tr

_SAMPLE = 8
_LARGEST_STONE = 140
_LARGEST_NAMED = 999
_HALVES = (
    (tr("No pass: Alice needs both 1s and 2s."), tr("She opens from the smaller heap.")),
    (tr("One pass: Alice needs a gap of 3 or more."), tr("She opens from the larger heap.")),
)
_COST = tr("The rule reads each stone once and keeps three counts: O(n) time and O(1) space.")


def values(pile: Pile, area: Rect) -> Frame:
    stones = sorted(stone for r in REMAINDERS for stone in _sample(pile, r))
    frame: Frame = [Box("heap1", area, Role.WINDOW, radius=10)]
    if hidden := len(pile) - len(stones):
        more, area = area.cut_bottom(40)
        text = tr_format("and {stones} more", stones=hidden)
        frame.append(label("values.more", text, more, Font(18), Role.MUTED))
    cells = square_cells(len(stones), area.inset(12, 8), _LARGEST_STONE)
    for stone, cell in zip(stones, cells, strict=True):
        frame.append(stone_disc(stone, cell.inset(cell.w * 0.07, cell.w * 0.07), False))
    return frame


def remainders(pile: Pile, area: Rect) -> Frame:
    frame: Frame = []
    for r, card in zip(REMAINDERS, area.rows(3, gap=6), strict=True):
        name = tr_format("Remainder {remainder}", remainder=r)
        shapes, placed = _heap(pile, r, name, card)
        frame += shapes
        for stone, words in placed:
            if stone.value <= _LARGEST_NAMED:
                text = tr_format("was {value}", value=stone.value)
                frame.append(label(f"was{stone.id}", text, words, Font(15), Role.MUTED))
    return frame


def cancelled_passes(pile: Pile, card: Rect) -> Frame:
    frame, placed = _heap(pile, 0, tr("This pile's 0s"), card)
    rooms = [words for _, words in placed]
    for index, (first, second) in enumerate(zip(rooms[::2], rooms[1::2], strict=False)):
        words = first._replace(w=second.right - first.x)
        pair = Rect(words.x, card.y + 3, words.w, card.h - 6).inset(1, 0)
        frame += [
            Box(f"pair{index}", pair, None, Role.MUTED, radius=12, dashed=True),
            label(f"pair{index}.text", tr("cancel"), words, Font(15), Role.MUTED),
        ]
    if len(rooms) % 2:
        frame.append(label("unpaired", tr("stays"), rooms[-1], Font(15, bold=True)))
    return frame


def _sample(pile: Pile, remainder: int) -> list[Stone]:
    """Some of a heap. An even number is left out, so that pairing them off stays true."""
    count = pile.counts[remainder]
    shown = count if count <= _SAMPLE else _SAMPLE - count % 2
    return [pile.from_top(remainder, depth) for depth in reversed(range(shown))]


def _heap(pile: Pile, r: int, name: str, card: Rect) -> tuple[Frame, list[tuple[Stone, Rect]]]:
    """A heap on its card, and the room for words under each of its stones."""
    id, stones = f"heap{r}", _sample(pile, r)
    head, body = card.inset(10, 6).cut_left(126, gap=8)
    title, tally = Rect.around(head.cx, head.cy, head.w, 50).rows(2)
    count = stone_count(pile.counts[r])
    frame: Frame = [
        Box(id, card, Role.WINDOW, radius=10),
        label(f"{id}.name", name, title, Font(19, bold=True), REMAINDER_COLORS[r], Align.LEFT),
        label(f"{id}.count", count, tally, Font(17), align=Align.LEFT),
    ]
    if hidden := pile.counts[r] - len(stones):
        more, body = body.cut_right(70, gap=6)
        text = tr_format("{stones} more", stones=hidden)
        frame += paragraph(f"{id}.more", text, more, Font(15), Role.MUTED, Align.CENTER)
    pitch = min(body.w / max(len(stones), 1), body.h)
    size = min(pitch - 8, body.h - 20)
    placed = []
    for index, stone in enumerate(stones):
        cell = Rect.around(body.x + (index + 0.5) * pitch, body.cy, pitch, size + 20)
        words, seat = cell.cut_bottom(18, gap=2)
        shape = stone_disc(stone, Rect.around(seat.cx, seat.cy, size, size))
        frame.append(shape._replace(text=str(r)))
        placed.append((stone, words))
    return frame, placed


def rule(counts: Counts, area: Rect) -> Frame:
    frame: Frame = []
    for odd, half in enumerate(area.rows(2, 12) if is_narrow(area) else area.columns(2, gap=20)):
        (needs, opens), (words, rest) = _HALVES[odd], half.cut_top(30, gap=3)
        how, grid = rest.cut_top(22, gap=3)
        frame += pill(f"rule.half{odd}", needs, words, Role.ALICE, size=18)
        frame.append(label(f"rule.opening{odd}", opens, how, Font(17)))
        frame += outcome_map(counts, counts[0] - counts[0] % 2 + odd, grid, id=f"map{odd}")
    return frame


def rule_as_code(language: CodeLanguage, area: Rect) -> Frame:
    """The two lines that decide are lit."""
    cost, code = area.cut_bottom(46, gap=6)
    code = Rect.around(code.cx, code.cy, min(code.w, 620), code.h)
    listing = load_listing("stones", language)
    return [
        Box("rule.code", code, Role.WINDOW, radius=10),
        *listing_view(listing, ("even", "odd"), code.inset(8, 8)),
        *paragraph("rule.cost", _COST, cost, Font(18), align=Align.CENTER),
    ]


def safe_stones(area: Rect) -> Frame:
    frame: Frame = []
    cards = (area.rows if is_narrow(area) else area.columns)(2, gap=5)
    for total, card in zip((1, 2), cards, strict=True):
        title, body = card.inset(10, 5).cut_top(24, gap=2)
        text = tr_format("When the sum's remainder is {total}", total=total)
        frame += [
            Box(f"sum{total}", card, Role.WINDOW, radius=10),
            label(f"sum{total}.title", text, title, Font(17, bold=True)),
        ]
        for stone, line in zip((1, 2), body.rows(2, gap=4), strict=True):
            frame += _addition(total, stone, Rect.around(line.cx, line.cy, 270, min(line.h, 48)))
    return frame


def _addition(total: int, stone: int, line: Rect) -> Frame:
    id, after = f"sum{total}.{stone}", Position((0, 1, 1), total).after(stone)
    before, rest = line.cut_left(36, gap=4)
    seat, rest = rest.cut_left(line.h, gap=8)
    leaves, rest = rest.cut_left(62, gap=2)
    result, verdict = rest.cut_left(44, gap=6)
    text, color = (tr("safe"), Role.GOOD) if after else (tr("loses"), Role.BAD)
    return [
        label(f"{id}.before", f"{total} +", before, Font(20, bold=True)),
        disc(f"{id}.stone", stone, seat),
        label(f"{id}.leaves", tr("leaves"), leaves, Font(18), Role.MUTED),
        sum_label(
            f"{id}.sum", after.remainder if after else 0, result.inset(0, result.h / 2 - 10.5)
        ),
        label(f"{id}.verdict", text, verdict, Font(18, bold=True), color, Align.LEFT),
    ]

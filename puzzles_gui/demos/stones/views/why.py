"""The Why view: a picture for each step of the argument."""

from puzzles_gui.demos.stones.model.pile import Pile, Stone
from puzzles_gui.demos.stones.model.shown import ShownGame
from puzzles_gui.demos.stones.model.why_steps import WhyStep
from puzzles_gui.demos.stones.text.argument import reduced_line
from puzzles_gui.demos.stones.text.phrases import NAMES, wins
from puzzles_gui.demos.stones.text.verdict import PLAYER_COLORS
from puzzles_gui.demos.stones.views.figures import REMAINDER_COLORS, disc, stone_disc
from puzzles_gui.demos.stones.views.outcome_map import outcome_map
from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame
from puzzles_gui.drawing.text import Align, label, paragraph, pill
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import number, say
from puzzles_gui.solver.line import Line
from puzzles_gui.solver.stones import REMAINDERS, Counts, Player

_SAMPLE = 8
_SLOTS = 11
_TITLES = {
    WhyStep.VALUES: "Start with the stones",
    WhyStep.REMAINDERS: "Values become remainders",
    WhyStep.PASSES: "Remainder-0 stones pass the turn, and cancel in pairs",
    WhyStep.ORDERS: "Each opening forces an order",
    WhyStep.OPENING_1: "Follow each order until a heap runs out",
    WhyStep.OPENING_2: "Follow each order until a heap runs out",
    WhyStep.MAPS: "Alice needs one winning opening",
}


def why_view(shown: ShownGame, area: Rect) -> Frame:
    step, counts = WhyStep(shown.why_step), shown.pile.counts
    title, body = area.cut_top(28, gap=4)
    frame: Frame = [label("why.title", _TITLES[step], title, Font(22, bold=True), align=Align.LEFT)]
    if step is WhyStep.VALUES:
        return frame + _values(shown.pile, body)
    if step <= WhyStep.PASSES:
        return frame + _remainders(shown.pile, body, cancel=step is WhyStep.PASSES)
    if step is WhyStep.MAPS:
        return frame + _maps(counts, body)
    for opening, lane in zip((1, 2), body.rows(2, gap=8), strict=True):
        frame += _lane(counts, opening, lane, finished=step >= WhyStep.ORDERS + opening)
    return frame


def _sample(pile: Pile, remainder: int) -> list[Stone]:
    """Some of a heap. An even number is left out, so that pairing them off stays true."""
    count = pile.counts[remainder]
    shown = count if count <= _SAMPLE else _SAMPLE - count % 2
    return [pile.from_top(remainder, depth) for depth in reversed(range(shown))]


def _seat(cell: Rect, most: float = 58) -> Rect:
    size = min(cell.w, cell.h, most)
    return Rect.around(cell.cx, cell.cy, size, size)


def _values(pile: Pile, area: Rect) -> Frame:
    stones = sorted(stone for r in REMAINDERS for stone in _sample(pile, r))
    frame: Frame = [Box("why.row1", area, Role.WINDOW, radius=10)]
    for index, stone in enumerate(stones):
        row, column = divmod(index, _SAMPLE)
        across, down = min(_SAMPLE, len(stones) - row * _SAMPLE), (len(stones) - 1) // _SAMPLE
        x, y = area.cx + (column - (across - 1) / 2) * 72, area.cy + (row - down / 2) * 72
        frame.append(stone_disc(stone, Rect.around(x, y, 64, 64), colored=False))
    if hidden := len(pile) - len(stones):
        text = say("and {stones} more", stones=hidden)
        frame.append(label("why.more", text, area.cut_bottom(40)[0], Font(18), Role.MUTED))
    return frame


def _remainders(pile: Pile, area: Rect, cancel: bool) -> Frame:
    frame: Frame = []
    for r, row in zip(REMAINDERS, area.rows(3, gap=6), strict=True):
        head, rest = row.inset(10, 8).cut_left(112, gap=4)
        more, rest = rest.cut_right(76, gap=8)
        name, tally = Rect.around(head.cx, head.cy, head.w, 52).rows(2)
        frame += [
            Box(f"why.row{r}", row, Role.WINDOW, radius=10),
            label(
                f"why.name{r}",
                say("Remainder {remainder}", remainder=r),
                name,
                Font(17, True),
                REMAINDER_COLORS[r],
                Align.LEFT,
            ),
            label(
                f"why.count{r}",
                f"× {number(pile.counts[r])}",
                tally,
                Font(20, True),
                align=Align.LEFT,
            ),
        ]
        stones, seats = _sample(pile, r), [_seat(cell) for cell in rest.columns(_SAMPLE, gap=4)]
        paired = len(stones) // 2 * 2 if cancel and r == 0 else 0
        for first in range(0, paired, 2):
            pair = seats[first]._replace(w=seats[first + 1].right - seats[first].x)
            frame += [
                Box(f"why.pair{first}", pair, None, Role.MUTED, pair.h / 2, dashed=True),
                label(f"why.pair{first}.text", "0 and 0", pair, Font(18), Role.MUTED)._replace(
                    struck=True
                ),
            ]
        for stone, seat in list(zip(stones, seats, strict=False))[paired:]:
            frame.append(stone_disc(stone, seat)._replace(text=str(r)))
        if hidden := pile.counts[r] - len(stones):
            text = say(
                "{pairs} more pairs" if paired else "{stones} more",
                pairs=hidden // 2,
                stones=hidden,
            )
            frame += paragraph(f"why.more{r}", text, more, Font(15), Role.MUTED)
    return frame


def _lane(counts: Counts, opening: int, area: Rect, finished: bool) -> Frame:
    id, line = f"lane{opening}", reduced_line(counts, opening)
    head, body = area.inset(12, 8).cut_top(28, gap=4)
    result, name = head.cut_right(250, gap=8)
    order = (
        f"Open with {opening}:  "
        + ", ".join(map(str, [opening, *[opening, 3 - opening] * 2]))
        + ", …"
    )
    frame: Frame = [
        Box(id, area, Role.WINDOW, radius=10),
        label(f"{id}.name", order, name, Font(19, True), REMAINDER_COLORS[opening], Align.LEFT),
    ]
    if not line:
        text = say("This pile has no stone of remainder {remainder}.", remainder=opening)
        return [*frame, label(f"{id}.none", text, body, Font(18), Role.MUTED)]
    if finished:
        text = "Bob wins: no stones left" if line.runs_out else wins(line.winner)
        frame += pill(f"{id}.result", text, result, PLAYER_COLORS[line.winner], size=17)
    last = 1 + line.forced
    # The two ends tell the story, so a long order loses its middle. Its end needs two slots.
    numbers = (
        [*range(1, last + 1)]
        if last <= _SLOTS - 2
        else [1, 2, 3, 4, 5, 0, last - 2, last - 1, last]
    )
    numbers += range(last + 1, line.length + 1) if finished else []
    for move, cell in zip(numbers, body.columns(_SLOTS, gap=4), strict=False):
        if move:
            frame += _taken(f"{id}.{move}", line, move, cell)
        else:
            text = f"…\n{number(last - 8)}\nmore"
            frame += paragraph(f"{id}.gap", text, cell, Font(14), Role.MUTED, Align.CENTER)
    return frame


def _taken(id: str, line: Line, move: int, cell: Rect) -> Frame:
    player, remainder = Player.ALICE if move % 2 else Player.BOB, line.move(move)
    seat, words = Rect.around(cell.cx, cell.cy, cell.w, min(cell.h, 96)).cut_top(54, gap=2)
    who, what = words.rows(2)
    frame: Frame = [
        disc(id, remainder, _seat(seat, 52)),
        label(f"{id}.player", NAMES[player], who, Font(15, bold=True), PLAYER_COLORS[player]),
    ]
    if move > line.safe or remainder == 0:
        text, color = ("loses", Role.BAD) if remainder else ("passes", Role.MUTED)
        frame.append(label(f"{id}.note", text, what, Font(15, bold=True), color))
    return frame


def _maps(counts: Counts, area: Rect) -> Frame:
    frame: Frame = []
    rules = ("Alice needs both other heaps", "Alice needs a gap of more than 2")
    for odd, half in enumerate(area.columns(2, gap=16)):
        rule, grid = half.cut_bottom(28, gap=4)
        frame += outcome_map(counts, counts[0] - counts[0] % 2 + odd, grid, id=f"map{odd}")
        frame += pill(f"map{odd}.rule", rules[odd], rule, Role.ALICE)
    return frame

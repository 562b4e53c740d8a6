"""A game in progress: the stones that can be taken, and the hints over their heaps."""

from math import ceil

from puzzles_gui.activities.page import is_narrow
from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect, square_cells
from puzzles_gui.drawing.shapes import Box, Frame, Gesture, Pointer, Spot
from puzzles_gui.drawing.text import Align, label, paragraph, pill
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import tr_format
from puzzles_gui.puzzles.stones.model.pile import Stone
from puzzles_gui.puzzles.stones.model.shown import ShownGame
from puzzles_gui.puzzles.stones.modes.play import take_action
from puzzles_gui.puzzles.stones.modes.question import prediction
from puzzles_gui.puzzles.stones.text.phrases import NAMES
from puzzles_gui.puzzles.stones.views.figures import stone_disc, stone_id
from puzzles_gui.puzzles.stones.views.pile.dragging import drop_spot, held_rect
from puzzles_gui.puzzles.stones.views.pile.heaps import (
    Placed,
    heap_panels,
    heaps,
    heaps_height,
    note_rect,
)
from puzzles_gui.puzzles.stones.views.pile.lanes import lanes_view
from puzzles_gui.solver import Outcome, Player
from puzzles_gui.translation import tr

_FLAGS = 30
_LANES = 150
_SQUEEZED_LANES = 96
"""For a large plain pile, all of whose stones must be in reach."""
_WIDEST_PITCH = 112
_TAPPED_PITCH = 46
_MARGIN = 2
_LARGEST_OUTLINED = 99_999


def playing_view(shown: ShownGame, area: Rect, pointer: Pointer | None) -> Frame:
    pile, flags, foot = _rooms(shown, area)
    hinted = shown.outcomes if shown.hints else None
    frame, placed = heaps(shown, pile, bool(hinted)) if shown.in_heaps else _plain_pile(shown, pile)
    for remainder, outcome in (hinted or {}).items():
        text, color = hint(outcome, shown.turn, remainder in (shown.safe or ()))
        lay_out = _tall_pill if is_narrow(area) else pill
        frame += lay_out(f"hint{remainder}", text, note_rect(heap_panels(pile)[remainder]), color)
    dragging = pointer if pointer and pointer.held else None
    in_hand: Frame = []
    for stone, rect in placed:
        id = stone_id(stone)
        if dragging and dragging.held == id:
            in_hand = _carrying(shown, stone, dragging, pile, foot)
            continue
        frame.append(stone_disc(stone, rect, shown.in_heaps))
        if shown.asking:
            frame.append(
                Spot(
                    id,
                    rect,
                    tr_format("Choose stone {stone}", stone=str(stone.value)),
                    prediction(stone.value),
                    "pile",
                )
            )
        elif shown.can_take and not dragging:
            take = take_action(stone)
            frame.append(Spot(id, rect, take.label, take, "pile", Gesture.DRAG))
    clickable = shown.played_by_people and not (dragging or shown.printed)
    return frame + lanes_view(shown, flags, foot, clickable) + in_hand


def _rooms(shown: ShownGame, area: Rect) -> tuple[Rect, Rect, Rect]:
    """The pile, the flags and the lanes. They depend on how the game began, so they stay put."""
    flags = _FLAGS if shown.played_by_people else 0
    shared = area.h - flags - 8
    needed = (heaps_height if shown.in_heaps else _plain_height)(shown, area.w)
    least = max(_LANES, shared * 0.42) if shown.in_heaps else _SQUEEZED_LANES
    lanes, rest = area.cut_bottom(max(least, min(shared - needed, shared * 0.55)), gap=4)
    strip, pile = rest.cut_bottom(flags, gap=4)
    return pile, strip, lanes


def hint(outcome: Outcome, turn: Player | None, safe: bool) -> tuple[str, Role]:
    """Where a heap leads. The count of moves includes this one."""
    if not safe:
        return tr("✗ Loses at once"), Role.BAD
    mark, color = ("✓", Role.GOOD) if outcome.winner is turn else ("✗", Role.BAD)
    result = tr_format(
        "{player} wins in {moves}", player=NAMES[outcome.winner], moves=outcome.moves
    )
    return f"{mark} {result}", color


def _tall_pill(id: str, text: str, rect: Rect, color: Role) -> Frame:
    rect = rect.inset(-6, -3)
    words = paragraph(f"{id}.text", text, rect, Font(15, bold=True), color, Align.CENTER)
    return [Box(id, rect, color.soft, radius=10), *words]


def _carrying(shown: ShownGame, stone: Stone, pointer: Pointer, pile: Rect, foot: Rect) -> Frame:
    area = pile._replace(h=foot.bottom - pile.y)
    frame: Frame = [
        Box("target", foot, None, Role.ACCENT, radius=10, line=2, dashed=True),
        stone_disc(stone, held_rect(pointer, area), shown.in_heaps),
    ]
    if not pile.contains(pointer.x, pointer.y):
        frame.append(drop_spot(pointer, take_action(stone)))
    return frame


def _plain_height(shown: ShownGame, width: float) -> float:
    """The least room in which the stones are large enough to tap."""
    across = int((width - 2 * _MARGIN) / _TAPPED_PITCH)
    return ceil(len(shown.pile) / across) * _TAPPED_PITCH + 2 * _MARGIN


def _plain_pile(shown: ShownGame, area: Rect) -> tuple[Frame, Placed]:
    """Each stone keeps its place. At the end the taken ones show there, so it can be discussed."""
    stones, floor = list(shown.pile), area.inset(_MARGIN, _MARGIN)
    taken = {shown.game.move(number + 1).stone for number in range(shown.moves_made)}
    frame: Frame = [Box("heap1", area, Role.WINDOW, radius=10)]
    placed: Placed = []
    for stone, cell in zip(stones, square_cells(len(stones), floor, _WIDEST_PITCH), strict=True):
        size = min(cell.w - 0.5, max(_TAPPED_PITCH, cell.w * 0.9))
        seat = Rect.around(cell.cx, cell.cy, size, size)
        if stone not in taken:
            placed.append((stone, seat))
        elif shown.over and stone.value <= _LARGEST_OUTLINED:
            frame += _outline(stone, seat)
    return frame, placed


def _outline(stone: Stone, seat: Rect) -> Frame:
    id, font = f"taken{stone.id}", Font(round(seat.h * 0.4), bold=True)
    return [
        Box(id, seat.inset(1, 1), None, Role.MUTED, seat.h / 2, line=2, dashed=True),
        label(f"{id}.value", str(stone.value), seat.inset(4, 0), font, Role.MUTED),
    ]

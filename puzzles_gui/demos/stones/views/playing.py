"""A game in progress: the stones that can be taken, and the hints over their heaps."""

from math import ceil
from random import Random

from puzzles_gui.demos.stones.model.pile import Stone
from puzzles_gui.demos.stones.model.state import StonesState
from puzzles_gui.demos.stones.text.question import prediction
from puzzles_gui.demos.stones.views.dragging import drop_spot, held_rect
from puzzles_gui.demos.stones.views.figures import stone_disc, stone_id
from puzzles_gui.demos.stones.views.heaps import Placed, heap_panels, heaps, note_rect
from puzzles_gui.demos.stones.views.moves import moves_view
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Action, Box, Frame, Gesture, Pointer, Spot, action
from puzzles_gui.drawing.text import pill
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import number
from puzzles_gui.solver import Position

_LARGEST_STONE = 76


def playing_view(state: StonesState, pile: Rect, foot: Rect, pointer: Pointer | None) -> Frame:
    hinted = state.position if state.playing and state.hints and not state.predicting else None
    frame, placed = heaps(state, pile, bool(hinted)) if state.in_heaps else _unsorted(state, pile)
    if hinted:
        panels = heap_panels(pile)
        for remainder in hinted.legal_moves():
            text, color = hint(hinted, remainder)
            frame += pill(f"hint{remainder}", text, note_rect(panels[remainder]), color)
    can_take = state.playing and state.position and not state.computer_to_move
    dragging = pointer if pointer and pointer.held else None
    in_hand: Frame = []
    for stone, rect in placed:
        id = stone_id(stone)
        if dragging and dragging.held == id:
            in_hand = _carrying(state, stone, dragging, pile, foot)
            continue
        frame.append(stone_disc(stone, rect, state.in_heaps))
        if state.asking:
            frame.append(
                Spot(id, rect, f"Choose stone {stone.value}", prediction(stone.value), "pile")
            )
        elif can_take and not dragging:
            take = _taking(stone)
            frame.append(Spot(id, rect, take.label, take, "pile", Gesture.DRAG))
    return frame + moves_view(state, foot, clickable=state.playing and not dragging) + in_hand


def hint(position: Position, remainder: int) -> tuple[str, Role]:
    """Where a heap leads. The count of moves includes this one."""
    if position.after(remainder) is None:
        return "✗ Loses at once", Role.BAD
    outcome = position.outcome_after(remainder)
    mark, color = ("✓", Role.GOOD) if outcome.winner is position.turn else ("✗", Role.BAD)
    return f"{mark} {outcome.winner.value} wins in {number(outcome.moves)}", color


def _taking(stone: Stone) -> Action:
    return action(f"Take stone {stone.value}", StonesState.taking, stone)


def _carrying(state: StonesState, stone: Stone, pointer: Pointer, pile: Rect, foot: Rect) -> Frame:
    frame: Frame = [
        Box("target", foot, None, Role.ACCENT, radius=10, line=2, dashed=True),
        stone_disc(stone, held_rect(pointer, pile, foot), state.in_heaps),
    ]
    if not pile.contains(pointer.x, pointer.y):
        frame.append(drop_spot(pointer, _taking(stone)))
    return frame


def _unsorted(state: StonesState, area: Rect) -> tuple[Frame, Placed]:
    """One plain pile. Each stone keeps its place when others are taken."""
    stones, floor = list(state.pile), area.inset(4, 4)
    Random(len(stones)).shuffle(stones)  # People often type a pile in order of remainder.

    def pitch_for(rows: int) -> float:
        return min(_LARGEST_STONE, floor.h / rows, floor.w / max(1, ceil(len(stones) / rows)))

    rows = max(range(1, 7), key=pitch_for)
    pitch, across = pitch_for(rows), ceil(len(stones) / rows)
    size = min(pitch - 1, max(44, pitch * 0.9))
    taken = {move.stone for move in state.case.moves[: state.moves_made]}
    placed: Placed = []
    for index, stone in enumerate(stones):
        row, column = divmod(index, across)
        in_row = min(across, len(stones) - row * across)
        x = floor.cx + (column - (in_row - 1) / 2) * pitch
        y = floor.cy + (row - (rows - 1) / 2) * pitch
        if stone not in taken:
            placed.append((stone, Rect.around(x, y, size, size)))
    return [Box("heap1", area, Role.WINDOW, radius=10)], placed

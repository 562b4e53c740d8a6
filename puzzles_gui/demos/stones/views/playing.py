"""A game in progress: the stones that can be taken, and the hints over their heaps."""

from math import ceil
from random import Random

from puzzles_gui.demos.stones.model.pile import Stone
from puzzles_gui.demos.stones.model.shown import ShownGame
from puzzles_gui.demos.stones.modes.play import taking
from puzzles_gui.demos.stones.modes.question import prediction
from puzzles_gui.demos.stones.text.phrases import NAMES
from puzzles_gui.demos.stones.views.dragging import drop_spot, held_rect
from puzzles_gui.demos.stones.views.figures import stone_disc, stone_id
from puzzles_gui.demos.stones.views.heaps import Placed, heap_panels, heaps, note_rect
from puzzles_gui.demos.stones.views.moves import moves_view
from puzzles_gui.drawing.actions import Action, action
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame, Gesture, Pointer, Spot
from puzzles_gui.drawing.text import pill
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import say
from puzzles_gui.solver import Outcome, Player

_LARGEST_STONE = 76


def playing_view(shown: ShownGame, pile: Rect, foot: Rect, pointer: Pointer | None) -> Frame:
    hinted = shown.outcomes if shown.hints else None
    frame, placed = heaps(shown, pile, bool(hinted)) if shown.in_heaps else _unsorted(shown, pile)
    for remainder, outcome in (hinted or {}).items():
        text, color = hint(outcome, shown.turn, remainder in (shown.safe or ()))
        frame += pill(f"hint{remainder}", text, note_rect(heap_panels(pile)[remainder]), color)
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
                    say("Choose stone {stone}", stone=str(stone.value)),
                    prediction(stone.value),
                    "pile",
                )
            )
        elif shown.can_take and not dragging:
            take = _taking(stone)
            frame.append(Spot(id, rect, take.label, take, "pile", Gesture.DRAG))
    return (
        frame + moves_view(shown, foot, clickable=shown.played_by_people and not dragging) + in_hand
    )


def hint(outcome: Outcome, turn: Player | None, safe: bool) -> tuple[str, Role]:
    """Where a heap leads. The count of moves includes this one."""
    if not safe:
        return "✗ Loses at once", Role.BAD
    mark, color = ("✓", Role.GOOD) if outcome.winner is turn else ("✗", Role.BAD)
    result = say("{player} wins in {moves}", player=NAMES[outcome.winner], moves=outcome.moves)
    return f"{mark} {result}", color


def _taking(stone: Stone) -> Action:
    return action(say("Take stone {stone}", stone=str(stone.value)), taking, stone)


def _carrying(shown: ShownGame, stone: Stone, pointer: Pointer, pile: Rect, foot: Rect) -> Frame:
    frame: Frame = [
        Box("target", foot, None, Role.ACCENT, radius=10, line=2, dashed=True),
        stone_disc(stone, held_rect(pointer, pile, foot), shown.in_heaps),
    ]
    if not pile.contains(pointer.x, pointer.y):
        frame.append(drop_spot(pointer, _taking(stone)))
    return frame


def _unsorted(shown: ShownGame, area: Rect) -> tuple[Frame, Placed]:
    """One plain pile. Each stone keeps its place when others are taken."""
    stones, floor = list(shown.pile), area.inset(4, 4)
    Random(len(stones)).shuffle(stones)  # People often type a pile in order of remainder.

    def pitch_for(rows: int) -> float:
        return min(_LARGEST_STONE, floor.h / rows, floor.w / max(1, ceil(len(stones) / rows)))

    rows = max(range(1, 7), key=pitch_for)
    pitch, across = pitch_for(rows), ceil(len(stones) / rows)
    size = min(pitch - 1, max(44, pitch * 0.9))
    taken = {shown.game.move(number + 1).stone for number in range(shown.moves_made)}
    placed: Placed = []
    for index, stone in enumerate(stones):
        row, column = divmod(index, across)
        in_row = min(across, len(stones) - row * across)
        x = floor.cx + (column - (in_row - 1) / 2) * pitch
        y = floor.cy + (row - (rows - 1) / 2) * pitch
        if stone not in taken:
            placed.append((stone, Rect.around(x, y, size, size)))
    return [Box("heap1", area, Role.WINDOW, radius=10)], placed

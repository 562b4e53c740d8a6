"""Building a pile: the tray, and a stone on its way in or out."""

from puzzles_gui.demos.parts import Choice, Prompt
from puzzles_gui.demos.stones.model.pile import Stone
from puzzles_gui.demos.stones.model.state import StonesState
from puzzles_gui.demos.stones.views.dragging import drop_spot, held_rect
from puzzles_gui.demos.stones.views.figures import PLAYER_COLORS, disc, stone_disc, stone_id
from puzzles_gui.demos.stones.views.heaps import Placed, heap_panels, heaps, note_rect
from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Action, Box, Frame, Gesture, Pointer, Spot, action
from puzzles_gui.drawing.text import Align, label, pill
from puzzles_gui.drawing.theme import Role
from puzzles_gui.parsing.stones import parse_stone
from puzzles_gui.solver.stones import REMAINDERS, counting_rule

_TRAY_STONES = range(1, 13)


def building_view(state: StonesState, pile: Rect, tray: Rect, pointer: Pointer | None) -> Frame:
    frame, placed = heaps(state, pile, noted=bool(pointer and pointer.held))
    held = _held_stone(state, placed, pointer)
    for stone, rect in placed:
        if stone != held:
            removal = _removal(stone)
            spot = Spot(stone_id(stone), rect, removal.label, removal, "pile", Gesture.DRAG, True)
            frame += [stone_disc(stone, rect), spot]
    if not state.pile and not held:
        invitation = Rect.around(pile.cx, pile.cy + 14, 300, 44)
        frame += pill("invitation", "Drop a first stone here", invitation, Role.ACCENT, size=20)
    frame += _tray(tray)
    if pointer and held:
        frame = [shape for shape in frame if not isinstance(shape, Spot)]
        frame += _dragging(state, held, pointer, pile, tray)
    return frame


def _addition(value: int) -> Action:
    return action(f"Add stone {value}", StonesState.adding, value)


def other_stone_prompt() -> Prompt:
    cancel = Choice("Cancel", action("Cancel", StonesState.typing, False))
    return Prompt("Stone value", lambda text: _addition(parse_stone(text)), (cancel,))


def _removal(stone: Stone) -> Action:
    return action(f"Remove stone {stone.value}", StonesState.removing, stone)


def _held_stone(state: StonesState, placed: Placed, pointer: Pointer | None) -> Stone | None:
    if not (pointer and pointer.held):
        return None
    stones = {stone_id(stone): stone for stone, _ in placed}
    stones |= {f"tray{value}": state.pile.upcoming(value) for value in _TRAY_STONES}
    return stones.get(pointer.held)


def _tray(area: Rect) -> Frame:
    hint, row = area.cut_top(20, gap=2)
    text = "Drag a stone into the pile, or click it. Drag it out to remove it."
    other, row = row.cut_right(68, gap=4)
    other = Rect.around(other.cx, other.cy, other.w, 44)
    frame: Frame = [
        label("tray.hint", text, hint, Font(14), Role.MUTED, Align.LEFT),
        Box("tray.other", other, Role.CARD, Role.MUTED),
        label("tray.other.text", "Other…", other, Font(15)),
    ]
    for value, cell in zip(_TRAY_STONES, row.columns(len(_TRAY_STONES), gap=3), strict=True):
        size = min(cell.w, cell.h)
        id, rect, add = f"tray{value}", Rect.around(cell.cx, cell.cy, size, size), _addition(value)
        frame += [disc(id, value, rect), Spot(id, rect, add.label, add, "tray", Gesture.DRAG)]
    typing = action("Other", StonesState.typing, True)
    return [*frame, Spot("tray.other", other, "Other…", typing, "tray")]


def _dragging(state: StonesState, stone: Stone, pointer: Pointer, pile: Rect, tray: Rect) -> Frame:
    is_new = stone == state.pile.upcoming(stone.value)
    frame: Frame = []
    if is_new == pile.contains(pointer.x, pointer.y):
        change = 1 if is_new else -1
        c0, c1, c2 = (state.counts[r] + change * (r == stone.remainder) for r in REMAINDERS)
        winner = counting_rule((c0, c1, c2))
        text, color = (
            f"{'Drop' if is_new else 'Remove'} it and {winner.value} wins",
            PLAYER_COLORS[winner],
        )
        if not c0 + c1 + c2:
            text, color = "Remove the last stone", Role.MUTED
        elif state.ask_first:
            text, color = "Drop it here" if is_new else "Remove it", Role.ACCENT
        panel = heap_panels(pile)[stone.remainder]
        frame += [
            Box("target", panel, None, Role.ACCENT, radius=10, line=2, dashed=True),
            *pill("preview", text, note_rect(panel), color),
            drop_spot(pointer, _addition(stone.value) if is_new else _removal(stone)),
        ]
    return [*frame, stone_disc(stone, held_rect(pointer, pile, tray))]

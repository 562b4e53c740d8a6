"""Building a pile: the tray, and a stone on its way in or out."""

from puzzles_gui.activities.actions import Action
from puzzles_gui.activities.prompts import Choice, Prompt
from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame, Gesture, Pointer, Spot
from puzzles_gui.drawing.text import Align, label, pill
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import format_message, tr_format
from puzzles_gui.parsing.stones import parse_stone
from puzzles_gui.puzzles.stones.model.match import Match, action
from puzzles_gui.puzzles.stones.model.pile import Stone
from puzzles_gui.puzzles.stones.model.shown import ShownGame
from puzzles_gui.puzzles.stones.text.phrases import NAMES
from puzzles_gui.puzzles.stones.text.verdict import PLAYER_COLORS
from puzzles_gui.puzzles.stones.views.figures import disc, stone_disc, stone_id
from puzzles_gui.puzzles.stones.views.pile.dragging import drop_spot, held_rect
from puzzles_gui.puzzles.stones.views.pile.heaps import Placed, heap_panels, heaps, note_rect
from puzzles_gui.solver.stones import REMAINDERS
from puzzles_gui.translation import tr

_TRAY_STONES = range(1, 13)


def building_view(shown: ShownGame, area: Rect, pointer: Pointer | None) -> Frame:
    title, rest = area.cut_top(20, gap=4)
    tray, pile = rest.cut_bottom(76, gap=4)
    panels, placed = heaps(shown, rest if shown.printed else pile, bool(pointer and pointer.held))
    text = tr("The pile, sorted by each stone's remainder after dividing by 3")
    frame = [label("pile.title", text, title, Font(15), Role.MUTED, Align.LEFT), *panels]
    if shown.printed:
        return frame + [stone_disc(stone, rect) for stone, rect in placed]
    held = _held_stone(shown, placed, pointer)
    for stone, rect in placed:
        if stone != held:
            removal = _removal(stone)
            spot = Spot(stone_id(stone), rect, removal.label, removal, "pile", Gesture.DRAG, True)
            frame += [stone_disc(stone, rect), spot]
    if not shown.pile and not held:
        invitation = Rect.around(pile.cx, pile.cy + 14, 300, 44)
        frame += pill("invitation", tr("Drop a first stone here"), invitation, Role.ACCENT, size=20)
    frame += _tray(tray)
    if pointer and held:
        frame = [shape for shape in frame if not isinstance(shape, Spot)]
        frame = _dragging(shown, held, pointer, pile, area, frame)
    return frame


def _addition(value: int) -> Action:
    return action(tr_format("Add stone {stone}", stone=str(value)), Match.with_stone, value)


def other_stone_prompt() -> Prompt:
    cancel = Choice(tr("Cancel"), action(tr("Cancel"), Match.with_typing, False))
    return Prompt(tr("Stone value"), lambda text: _addition(parse_stone(text)), (cancel,))


def _removal(stone: Stone) -> Action:
    return action(
        tr_format("Remove stone {stone}", stone=str(stone.value)), Match.without_stone, stone
    )


def _held_stone(shown: ShownGame, placed: Placed, pointer: Pointer | None) -> Stone | None:
    if not (pointer and pointer.held):
        return None
    stones = {stone_id(stone): stone for stone, _ in placed}
    stones |= {f"tray{value}": shown.pile.upcoming(value) for value in _TRAY_STONES}
    return stones.get(pointer.held)


def _tray(area: Rect) -> Frame:
    hint, row = area.cut_top(20, gap=2)
    text = tr("Drag a stone into the pile, or click it. Drag it out to remove it.")
    other, row = row.cut_right(68, gap=4)
    other = Rect.around(other.cx, other.cy, other.w, 44)
    frame: Frame = [
        label("tray.hint", text, hint, Font(14), Role.MUTED, Align.LEFT),
        Box("tray.other", other, Role.CARD, Role.MUTED),
        label("tray.other.text", tr("Other…"), other, Font(15)),
    ]
    for value, cell in zip(_TRAY_STONES, row.columns(len(_TRAY_STONES), gap=3), strict=True):
        size = min(cell.w, cell.h)
        id, rect, add = f"tray{value}", Rect.around(cell.cx, cell.cy, size, size), _addition(value)
        frame += [disc(id, value, rect), Spot(id, rect, add.label, add, "tray", Gesture.DRAG)]
    typing = action(tr("Other"), Match.with_typing, True)
    return [*frame, Spot("tray.other", other, tr("Other…"), typing, "tray")]


def _dragging(
    shown: ShownGame, stone: Stone, pointer: Pointer, pile: Rect, area: Rect, frame: Frame
) -> Frame:
    is_new = stone == shown.pile.upcoming(stone.value)
    if is_new == pile.contains(pointer.x, pointer.y):
        change = 1 if is_new else -1
        c0, c1, c2 = (shown.counts[r] + change * (r == stone.remainder) for r in REMAINDERS)
        if not c0 + c1 + c2:
            text, color = tr("Remove the last stone"), Role.MUTED
        elif shown.rule and shown.safe is not None:
            winner = shown.rule((c0, c1, c2))
            template = (
                tr("Drop it and {player} wins") if is_new else tr("Remove it and {player} wins")
            )
            text, color = format_message(template, player=NAMES[winner]), PLAYER_COLORS[winner]
        else:
            text, color = tr("Drop it here") if is_new else tr("Remove it"), Role.ACCENT
        panel = heap_panels(pile)[stone.remainder]
        lit = f"heap{stone.remainder}" * is_new
        frame = [
            e._replace(fill=Role.ACCENT_SOFT) if isinstance(e, Box) and e.id == lit else e
            for e in frame
        ]
        frame += [
            Box("target", panel, None, Role.ACCENT, radius=10, line=2, dashed=True),
            *pill("preview", text, note_rect(panel), color),
            drop_spot(pointer, _addition(stone.value) if is_new else _removal(stone)),
        ]
    return [*frame, stone_disc(stone, held_rect(pointer, area))]

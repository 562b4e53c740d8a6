"""A game as two lanes of stones, with the running sum between them."""

from collections.abc import Mapping
from math import ceil
from typing import NamedTuple

from puzzles_gui.activities.actions import Action
from puzzles_gui.drawing.fonts import Font, fit_font, text_width
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame, Gesture, Spot
from puzzles_gui.drawing.text import Align, label, paragraph
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import format_message, format_number, tr_format
from puzzles_gui.puzzles.stones.model.game import Move
from puzzles_gui.puzzles.stones.model.match import Match, action
from puzzles_gui.puzzles.stones.model.shown import ShownGame
from puzzles_gui.puzzles.stones.text.phrases import NAMES
from puzzles_gui.puzzles.stones.text.verdict import PLAYER_COLORS, keeping_stones
from puzzles_gui.puzzles.stones.views.figures import REMAINDER_COLORS, stone_disc
from puzzles_gui.solver import Player
from puzzles_gui.translation import tr

_AGAIN = tr("Try again from here")
_FLAG = Font(15, bold=True)
_FLAG_NOTE = Font(14)
_BUTTON_WIDTH = 160
_GAP = 8
MOST_UNFOLDED = 20
FOLD_WIDTH = 58
_TRACK_GAP = 4
_RAN_OUT = tr("No stones left")
_GUTTER = 76
_TAPPED = 44
_NOTE = Font(17, bold=True)


def _go_back_action(move: Move) -> Action:
    return action(tr("Go back"), Match.at_move, move.number - 1)


def _second_chance(
    shown: ShownGame, area: Rect, columns: Mapping[int, float], clickable: bool
) -> Frame:
    mistake = shown.mistake
    if not (mistake and mistake.move.number in columns):
        if not (clickable and shown.moves_made):
            return []
        how = tr("Click a move to try another stone there.")
        return [label("moves.how", how, area, _FLAG_NOTE, Role.MUTED, Align.LEFT)]
    # The flag is beside Alice's lane, so it has to say when the mistake is not hers.
    text = tr("Lost the win") if mistake.move.player is Player.ALICE else tr("Bob lost the win")
    # Until the game is over, the verdict names these stones.
    kept = tr_format("The win needed {stones}.", stones=keeping_stones(shown, mistake))
    flag_width, kept_width = (
        text_width(text, _FLAG) + 24,
        text_width(kept, _FLAG_NOTE) + _GAP,
    )
    width = flag_width + (_BUTTON_WIDTH + _GAP) * clickable + kept_width * bool(shown.over)
    left = columns[mistake.move.number] - flag_width / 2
    row = Rect(left, area.y, min(width, area.w), area.h).kept_in(area)
    flag, rest = row.cut_left(flag_width, _GAP)
    frame: Frame = [
        Box("mistake", flag.inset(0, 2), Role.BAD, radius=flag.h / 2 - 2),
        label("mistake.text", text, flag, _FLAG, Role.ON_FILL),
    ]
    if clickable:
        button, rest = rest.cut_left(_BUTTON_WIDTH, _GAP)
        frame += [
            Box("again", button, Role.CARD, Role.MUTED),
            label("again.text", _AGAIN, button, Font(15)),
            Spot("again", button.inset(0, -6), _AGAIN, _go_back_action(mistake.move), "moves"),
        ]
    if shown.over:
        frame.append(label("mistake.kept", kept, rest, _FLAG_NOTE, align=Align.LEFT))
    return frame


class Track(NamedTuple):
    columns: dict[int, float]
    """The centre of each move in sight. The number after the last move is the move to come."""
    earlier: tuple[range, float] | None
    later: tuple[range, float] | None
    """The moves that each fold holds, and its centre."""
    pitch: float
    stone: float


def _lay_out_track(
    area: Rect, made: int, most: int, stone: float, sum_width: float, scroll: int
) -> Track:
    """Spaced for a game of `most` moves, so that the columns stay put as it goes on.

    The players alternate, so a stone, or a sum that is `sum_width` wide, may span two columns.
    """
    steps = max(1, min(most, MOST_UNFOLDED))
    stone = min(stone, 2 * (area.w - stone) / steps - _TRACK_GAP)
    cell = max(stone, sum_width)
    pitch = max(min((area.w - cell) / steps, stone * 1.2), (cell + _TRACK_GAP) / 2)
    slots = int((area.w - cell) / pitch + 1e-6) + 1
    fold_slots = ceil((cell + FOLD_WIDTH + 2 * _TRACK_GAP) / pitch) - 1
    head, earlier, window, later = _divide(made + 1, slots, fold_slots, scroll)

    def centre(slot: float) -> float:
        return area.x + cell / 2 + slot * pitch

    def fold(moves: range, slot: int) -> tuple[range, float] | None:
        x = min(centre(slot + (fold_slots - 1) / 2), area.right - FOLD_WIDTH / 2)
        return (moves, x) if moves else None

    start = len(head) + fold_slots * bool(earlier)
    columns = {number: centre(slot) for slot, number in enumerate(head)}
    columns |= {number: centre(slot) for slot, number in enumerate(window, start)}
    return Track(columns, fold(earlier, len(head)), fold(later, start + len(window)), pitch, stone)


def _divide(count: int, slots: int, fold_slots: int, scroll: int) -> tuple[range, ...]:
    """The opening, a fold, the moves that the wheel has reached, and a fold of those after."""
    numbers, none = range(1, count + 1), range(0)
    if count <= slots:
        return numbers, none, none, none
    head, rest = (4 if slots > MOST_UNFOLDED * 3 // 4 else 1), slots - fold_slots
    start = count - (rest - head) - scroll
    if not scroll:
        return numbers[:head], numbers[head:start], numbers[start:], none
    end = start + rest - head - fold_slots
    if end <= rest:
        return numbers[:rest], none, none, numbers[rest:-1]
    return numbers[:head], numbers[head:start], numbers[start:end], numbers[end:-1]


def lanes_view(shown: ShownGame, flags: Rect, area: Rect, clickable: bool) -> Frame:
    """`flags` is the strip above the lanes, where a mistake is pointed out."""
    between = max(46, area.h * 0.28) if shown.in_heaps else max(28, area.h * 0.24)
    alice, rest = area.cut_top((area.h - between) / 2)
    sums, bob = rest.cut_top(between)
    lanes = {Player.ALICE: alice, Player.BOB: bob}
    room = area.cut_left(_GUTTER)[1].inset(5, 0)
    widest = _widest_sum(shown)
    sum_width = text_width(widest, _smallest(widest))
    way = _lay_out_track(
        room, shown.moves_made, len(shown.pile), alice.h - 8, sum_width, shown.scroll
    )
    moves = [shown.game.move(each) for each in way.columns if each <= shown.moves_made]
    frame = _lanes(shown, lanes, way) + _sums(shown, moves, sums, way, widest)
    frame += _second_chance(shown, flags, way.columns, clickable)
    for move in moves:
        frame += _move(shown, move, lanes[move.player], way, clickable)
    return frame + _folds(shown, area, way, clickable=not shown.printed)


def _widest_sum(shown: ShownGame) -> str:
    """Stands for every sum so far, and changes only when the sum gains a digit."""
    return "".join("0" if sign.isdigit() else sign for sign in format_number(shown.total))


def _smallest(total: str) -> Font:
    """Six digits are squeezed so that twenty moves fit. Longer sums fold the game anyway."""
    return Font(11 if len(total) <= len("999,999") else 13, bold=True)


def _seat(lane: Rect, way: Track, move: int) -> Rect:
    return Rect.around(way.columns[move], lane.cy, way.stone, way.stone)


def _after(seat: Rect, lane: Rect) -> Rect:
    return Rect(seat.right + 7, lane.y, lane.right - seat.right - 10, lane.h)


def _lanes(shown: ShownGame, lanes: dict[Player, Rect], way: Track) -> Frame:
    frame: Frame = []
    for player, lane in lanes.items():
        id, color = f"lane.{player.name}", PLAYER_COLORS[player]
        name = lane.cut_left(_GUTTER)[0].inset(8, 3)
        frame.append(Box(id, lane, color.soft, radius=10))
        if player is shown.turn and shown.moves_made + 1 in way.columns:
            seat = _seat(lane, way, shown.moves_made + 1)
            ghost = f"ghost{shown.moves_made}"  # It does not fly from lane to lane.
            frame.append(Box(ghost, seat, None, color, seat.w / 2, line=2, dashed=True))
            text, room = tr_format("{player} to move", player=NAMES[player]), _after(seat, lane)
            if text_width(text, _NOTE) > room.w:
                text, (room, name) = tr("to move"), name.cut_bottom(name.h * 0.45)
            frame.append(label(f"{ghost}.text", text, room, _NOTE, color, Align.LEFT))
        frame.append(label(f"{id}.name", NAMES[player], name, Font(19, True), color, Align.LEFT))
    return frame


def _move(shown: ShownGame, move: Move, lane: Rect, way: Track, clickable: bool) -> Frame:
    id, seat = f"move{move.number}", _seat(lane, way, move.number)
    frame: Frame = [stone_disc(move.stone, seat, shown.in_heaps)]
    if move.loses_at_once or (shown.mistake and shown.mistake.move == move):
        frame.append(Box(f"{id}.ring", seat.inset(-4, -4), None, Role.BAD, seat.w / 2 + 4, 2.5))
    if move.loses_at_once:
        text, room = tr("✗ Divisible by 3"), _after(seat, lane)
        text = text if text_width(text, _NOTE) <= room.w else "✗"
        frame.append(label(f"{id}.lost", text, room, _NOTE, align=Align.LEFT))
    elif move.over and text_width(_RAN_OUT, _NOTE) <= _after(seat, lane).w:
        frame.append(label(f"{id}.last", _RAN_OUT, _after(seat, lane), _NOTE, align=Align.LEFT))
    if clickable:
        name = tr_format("Try move {move} again", move=move.number)
        slack = max(0, _TAPPED - seat.w) / 2
        frame.append(Spot(id, seat.inset(-slack, -slack), name, _go_back_action(move), "moves"))
    return frame


def _sums(shown: ShownGame, moves: list[Move], area: Rect, way: Track, widest: str) -> Frame:
    remainders, totals = area.inset(0, 1).cut_bottom(area.h * 0.36 if shown.in_heaps else 0)
    smallest = _smallest(widest)
    # Sums that are wider than a column take turns on two lines, each beside its player's lane.
    staggered = text_width(widest, smallest.sized(13)) > way.pitch - 3
    lines = totals.rows(2) if staggered else [totals, totals]
    width = way.pitch * (1 + staggered) - 3
    largest = smallest.sized(min(20, lines[0].h, way.stone * 0.42))
    font = Font(max(fit_font(widest, largest, width).size, smallest.size))
    frame = _row_name("sum", tr("Sum") if moves else tr("Sum 0"), totals)
    if shown.in_heaps:
        frame += _row_name("remainder", tr("Remainder"), remainders)
    for move in moves:
        id, x, line = f"move{move.number}", way.columns[move.number], lines[1 - move.number % 2]
        text, style, color = format_number(move.total), font, Role.MUTED
        room = Rect.around(x, line.cy, width, line.h)
        if move.number == shown.moves_made:
            # The sum that matters now may spread into the empty columns after it.
            style = Font(int(min(30, line.h)), bold=True)
            color = Role.BAD if move.loses_at_once else Role.INK
            room = room._replace(w=min(max(width, text_width(text, style)), area.right - room.x))
        frame.append(label(f"{id}.sum", text, room, style, color))
        if shown.in_heaps:
            left, room = move.total % 3, Rect.around(x, remainders.cy, way.pitch, remainders.h)
            color = Role.BAD if move.loses_at_once else REMAINDER_COLORS[left]
            frame.append(label(f"{id}.remainder", str(left), room, Font(16, True), color))
    return frame


def _row_name(id: str, text: str, row: Rect) -> Frame:
    room = row.cut_left(_GUTTER)[0].cut_left(8)[1]
    return [label(id, text, room, Font(15), Role.MUTED, Align.LEFT)]


def _folds(shown: ShownGame, area: Rect, way: Track, clickable: bool) -> Frame:
    # Less than the moves between two folds, so that the wheel skips none.
    stride = max(1, len(way.columns) // 5)
    frame: Frame = []
    for id, fold, scroll, gesture in (
        ("fold.earlier", way.earlier, shown.scroll + stride, Gesture.WHEEL_BACK),
        ("fold.later", way.later, max(0, shown.scroll - stride), Gesture.WHEEL_ON),
    ):
        if not fold:
            continue
        moves, x = fold
        rect = Rect.around(x, area.cy, FOLD_WIDTH, area.h - 8)
        template = tr("moves {first} to {last}") if len(moves) > 1 else tr("move {first}")
        text = format_message(template, first=moves[0], last=moves[-1])
        frame += [
            Box(id, rect, Role.CARD, Role.MUTED, radius=8, dashed=True),
            *paragraph(f"{id}.text", text, rect.inset(3, 3), Font(14), Role.MUTED, Align.CENTER),
        ]
        if clickable:
            scrolling = Action(tr("Scroll")).with_display(scroll=scroll)
            name = tr_format("Show moves {first} to {last}", first=moves[0], last=moves[-1])
            frame.append(Spot(id, rect, name, scrolling, "moves", gesture))
    return frame

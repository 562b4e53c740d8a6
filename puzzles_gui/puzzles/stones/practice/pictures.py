"""The stone questions' pictures. Stones are plain until there is feedback to explain."""

from collections.abc import Sequence

from puzzles_gui.activities.practice.attempt import Attempt
from puzzles_gui.activities.practice.views.buttons import answer
from puzzles_gui.activities.prompts import ANSWERS
from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect, square_cells
from puzzles_gui.drawing.shapes import Box, Disc, Frame, Poly, Spot
from puzzles_gui.drawing.text import Align, label
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import format_message
from puzzles_gui.puzzles.stones.practice.flip_it import FlipIt
from puzzles_gui.puzzles.stones.practice.who_wins import PLAYERS, WhoWins
from puzzles_gui.puzzles.stones.practice.win_it import WinIt
from puzzles_gui.puzzles.stones.text.phrases import NAMES
from puzzles_gui.puzzles.stones.text.verdict import PLAYER_COLORS
from puzzles_gui.puzzles.stones.views.figures import disc
from puzzles_gui.translation import tr

_LARGEST = 118


def _seats(count: int, area: Rect) -> list[Rect]:
    return [
        cell.inset(cell.w * 0.06, cell.w * 0.06) for cell in square_cells(count, area, _LARGEST)
    ]


def _stone(value: int, seat: Rect, colored: bool) -> Disc:
    shape = disc(f"stone.{value}", value, seat)
    return shape if colored else shape._replace(fill=Role.INK, pips=0)


def _spot(name: str, value: int, seat: Rect) -> Spot:
    return Spot(f"stone.{value}", seat, format_message(name, stone=value), answer(value), ANSWERS)


def who_wins_view(attempt: Attempt, question: WhoWins, area: Rect) -> Frame:
    strip, room = area.cut_bottom(66, gap=8)
    colored = bool(attempt.feedback) or question.finished
    seats = _seats(len(question.stones), room)
    frame: Frame = [_stone(*each, colored) for each in zip(question.stones, seats, strict=True)]
    cells = Rect.around(strip.cx, strip.cy - 3, 400, 60).columns(len(PLAYERS), gap=20)
    for index, (player, cell) in enumerate(zip(PLAYERS, cells, strict=True)):
        id, text, color = f"answer{index}", NAMES[player], PLAYER_COLORS[player]
        fill, ink = color.soft, color
        if index in question.answers:
            text, fill, ink = f"✓ {text}", color, Role.ON_FILL
        elif index in attempt.wrong_answers:
            text, fill, ink, color = f"✗ {text}", Role.CARD, Role.BAD, Role.BAD
        frame += [
            Box(id, cell, fill, color, radius=10, line=2),
            label(f"{id}.text", text, cell, Font(28, bold=True), ink),
        ]
        if not question.finished:
            frame.append(Spot(id, cell, NAMES[player], answer(index), ANSWERS))
    return frame


def win_it_view(question: WinIt, area: Rect) -> Frame:
    moves, room = area.cut_bottom(min(112, area.h * 0.52), gap=4)
    if not question.left:
        moves = Rect.around(area.cx, area.cy, moves.w, moves.h)
    frame: Frame = []
    for value, seat in zip(question.stones, _seats(len(question.stones), room), strict=True):
        if value in question.left:
            frame.append(_stone(value, seat, question.finished))
            frame += [] if question.finished else [_spot(tr("Take stone {stone}"), value, seat)]
    return frame + _moves(question.answers, len(question.stones), moves, question.finished)


def _moves(taken: Sequence[int], most: int, area: Rect, colored: bool) -> Frame:
    """Each stone that was taken, under who took it and over the sum that it made."""
    area = Rect.around(area.cx, area.cy, min(area.w, 76 * (most + 1)), area.h)
    frame: Frame = [Box("moves", area, Role.WINDOW, radius=10)]
    names, *cells = area.inset(8, 4).columns(most + 1)
    for text, row in zip((tr("Player"), tr("Stone"), tr("Sum")), _move_rows(names), strict=True):
        frame.append(label(f"moves.{text}", text, row, Font(17), Role.MUTED, Align.LEFT))
    for index, (value, cell) in enumerate(zip(taken, cells, strict=False)):
        player, total = PLAYERS[index % 2], sum(taken[: index + 1])
        head, seat, foot = _move_rows(cell)
        size = min(seat.w, seat.h) - 4
        text, ink = (str(total), Role.INK) if total % 3 else (f"✗ {total}", Role.BAD)
        frame += [
            label(f"move{index}", NAMES[player], head, Font(17, True), PLAYER_COLORS[player]),
            _stone(value, Rect.around(seat.cx, seat.cy, size, size), colored),
            label(f"move{index}.sum", text, foot, Font(20, bold=True), ink),
        ]
    return frame


def _move_rows(cell: Rect) -> tuple[Rect, Rect, Rect]:
    head, rest = cell.cut_top(22)
    foot, seat = rest.cut_bottom(24)
    return head, seat, foot


def _cross(id: str, badge: Rect) -> Frame:
    x, y, w, h = badge.inset(9, 9)
    return [
        Box(id, badge, Role.BAD, Role.CARD, radius=badge.w / 2, line=2),
        Poly(f"{id}.down", ((x, y), (x + w, y + h)), Role.ON_FILL, line=2),
        Poly(f"{id}.up", ((x, y + h), (x + w, y)), Role.ON_FILL, line=2),
    ]


def flip_it_view(attempt: Attempt, question: FlipIt, area: Rect) -> Frame:
    tray, room = area.cut_bottom(72, gap=6)
    tray = Rect.around(tray.cx, tray.cy, 330, tray.h)
    name, spares = tray.inset(12, 2).cut_left(90)
    pile = question.pile_after(*question.answers) if question.finished else question.stones
    colored = bool(attempt.feedback) or question.finished
    frame: Frame = [
        Box("tray", tray, Role.WINDOW, radius=10),
        label("tray.name", tr("Or add"), name, Font(20), Role.MUTED, Align.LEFT),
    ]
    places = dict(zip(question.spares, _seats(len(question.spares), spares), strict=True))
    places |= dict(zip(pile, _seats(len(pile), room), strict=True))
    for value in (*question.stones, *question.spares):
        if value not in places:
            continue
        seat = places[value]
        frame.append(_stone(value, seat, colored))
        if value in attempt.wrong_answers:
            frame += _cross(f"wrong.{value}", Rect(seat.right - 22, seat.y - 2, 26, 26))
        if not question.finished:
            verb = (
                tr("Add stone {stone}") if value in question.spares else tr("Remove stone {stone}")
            )
            frame.append(_spot(verb, value, seat))
    return frame

"""Games on cards, one under another. A game that is still to come shows only its question."""

from collections.abc import Sequence

from puzzles_gui.activities.page import is_narrow
from puzzles_gui.activities.practice.attempt import FEEDBACK_TITLES
from puzzles_gui.activities.prompts import ANSWERING, Tone
from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame, Spot
from puzzles_gui.drawing.text import Align, label, paragraph, pill
from puzzles_gui.drawing.theme import Role
from puzzles_gui.puzzles.stones.model.match import Match, action
from puzzles_gui.puzzles.stones.text.phrases import NAMES
from puzzles_gui.puzzles.stones.text.verdict import PLAYER_COLORS
from puzzles_gui.puzzles.stones.text.why_rows import GameRow
from puzzles_gui.puzzles.stones.views.why.strip import bands, span, strip
from puzzles_gui.solver import Player
from puzzles_gui.translation import tr

_SUM = tr("Sum's remainder")
_NAME = Font(19, bold=True)
_BADGES = {Player.ALICE: tr("Opening wins"), Player.BOB: tr("Opening loses")}


def table(
    id: str, rows: Sequence[GameRow], area: Rect, told: int | None = None, asks: bool = False
) -> Frame:
    """Short games, each between its name and its result. If it `asks`, the next takes a vote."""
    if is_narrow(area):
        return stacked_games(id, rows, area, told)
    across = max(span(row.slots) for row in rows)
    frame: Frame = []
    for index, (row, card) in enumerate(zip(rows, area.rows(len(rows), gap=5), strict=True)):
        key = f"{id}{index}"
        head, rest = card.inset(10, 2).cut_left(max(102, card.w * 0.15), gap=6)
        result, game = rest.cut_right(max(176, card.w * 0.31), gap=card.w * 0.012)
        *_, sums = bands(game, across)
        names = Rect(head.x, head.y, head.w, sums.y - head.y)
        if told is not None and index >= told:
            question = _question(key, row, rest, asks and index == told)
            frame += [_empty_card(key, card), *_names(key, row, names), *question]
            continue
        outline = Role.INK if row.like_the_pile else None
        legend = sums._replace(x=head.x, w=head.w)
        frame += [
            Box(key, card, Role.WINDOW, outline, radius=10, line=2 if outline else 1),
            *_names(key, row, names),
            label(f"{key}.sums", _SUM, legend, Font(15), Role.MUTED, Align.LEFT),
            *strip(key, row.slots, game, across),
            *_result(key, row, result),
        ]
    return frame


def stacked_games(id: str, rows: Sequence[GameRow], area: Rect, told: int | None = None) -> Frame:
    """Games that each have the whole width of their card."""
    across = max(span(row.slots) for row in rows)
    frame: Frame = []
    for index, (row, card) in enumerate(zip(rows, area.rows(len(rows), gap=6), strict=True)):
        key = f"{id}{index}"
        top, body = card.inset(12, 6).cut_top(30, gap=2)
        winner, name = top.cut_right(132, gap=8)
        if is_narrow(area):
            note, game = body.cut_bottom(38)
        else:
            (name, note), (head, game) = name.cut_left(122, gap=8), body.cut_left(68)
        words = f"{row.name} ({row.heaps})" if row.heaps else row.name
        heading = label(f"{key}.name", words, name, _NAME, align=Align.LEFT)
        if told is not None and index >= told:
            question = _question(key, row, body, takes_a_vote=False)
            frame += [_empty_card(key, card), heading, *question]
            continue
        frame += [Box(key, card, Role.WINDOW, radius=10), heading]
        if not row.slots:
            frame += paragraph(f"{key}.note", row.note, body, Font(20), Role.MUTED, Align.CENTER)
            continue
        frame += [*paragraph(f"{key}.note", row.note, note, Font(19)), *_badge(key, row, winner)]
        frame += strip(key, row.slots, game, across)
        if not is_narrow(area):
            legend = Rect(head.x, bands(game, across)[2].bottom - 39, head.w, 44)
            frame += paragraph(f"{key}.sums", _SUM, legend, Font(15), Role.MUTED)
    return frame


def _empty_card(id: str, card: Rect) -> Box:
    return Box(id, card, None, Role.LINE, radius=10, line=1.5, dashed=True)


def _question(id: str, row: GameRow, room: Rect, takes_a_vote: bool) -> Frame:
    words = tr("Who wins this game?")
    if not (takes_a_vote and row.winner):
        return [label(f"{id}.question", words, room, Font(19), Role.MUTED)]
    buttons, asked = Rect.around(room.cx, room.cy, 440, min(room.h - 8, 48)).cut_right(230, gap=10)
    frame: Frame = [label(f"{id}.question", words, asked, Font(19))]
    for player, cell in zip(Player, buttons.columns(len(Player), gap=10), strict=True):
        key, color = f"{id}.{player.name}", PLAYER_COLORS[player]
        tone = Tone.RIGHT if player is row.winner else Tone.WRONG
        answer = action(ANSWERING, Match.at_next_argument, FEEDBACK_TITLES[tone], tone)
        frame += [
            Box(key, cell, color.soft, color, radius=8, line=2),
            label(f"{key}.text", NAMES[player], cell, _NAME, color),
            Spot(key, cell, NAMES[player], answer._replace(answers=True), "votes"),
        ]
    return frame


def _names(id: str, row: GameRow, room: Rect) -> Frame:
    if not row.heaps:
        return [label(f"{id}.name", row.name, room, _NAME, align=Align.LEFT)]
    name, heaps = Rect.around(room.cx, room.cy + 2, room.w, 44).cut_top(24)
    return [
        label(f"{id}.name", row.name, name, _NAME, align=Align.LEFT),
        label(f"{id}.heaps", row.heaps, heaps, Font(17), Role.MUTED, Align.LEFT),
    ]


def _badge(id: str, row: GameRow, room: Rect) -> Frame:
    if not row.winner:
        return []
    return pill(f"{id}.winner", _BADGES[row.winner], room, PLAYER_COLORS[row.winner], size=16)


def _result(id: str, row: GameRow, room: Rect) -> Frame:
    if not row.winner:
        return [*paragraph(f"{id}.note", row.note, room, Font(21))]
    top, note = Rect.around(room.cx, room.cy + 1, room.w, min(room.h - 4, 84)).cut_top(25, gap=2)
    winner, like = top.cut_left(top.w * 0.62, gap=4)
    frame = _badge(id, row, winner)
    if row.like_the_pile:
        frame.append(label(f"{id}.like", tr("like yours"), like, Font(14, bold=True)))
    return [*frame, *paragraph(f"{id}.note", row.note, note, Font(19))]

"""The Range view: the older guesses as a staircase, and the last two stretched to full width."""

from collections.abc import Mapping

from puzzles_gui.activities.page import is_narrow
from puzzles_gui.drawing.fonts import Font, text_width
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame, Pointer, Poly
from puzzles_gui.drawing.text import Align, label, paragraph
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import format_number, tr_format
from puzzles_gui.puzzles.guess.model.rows import Row
from puzzles_gui.puzzles.guess.model.shown import ShownSearch
from puzzles_gui.puzzles.guess.text.phrases import REPLY_NAMES, reply_label
from puzzles_gui.puzzles.guess.text.question import prediction
from puzzles_gui.puzzles.guess.views.digits import LONG
from puzzles_gui.puzzles.guess.views.markers import (
    MARKER_HEIGHT,
    make_clickable,
    markers,
    pick_flag,
)
from puzzles_gui.puzzles.guess.views.range_row import LABEL_HEIGHT, RangeRow
from puzzles_gui.puzzles.guess.views.staircase import (
    MOST_STAIRS,
    Fold,
    Scale,
    fold_shapes,
    row_shapes,
    split_into_stretches,
)
from puzzles_gui.solver.runs import Ending
from puzzles_gui.translation import tr

_STRETCHED = 2
_ORDINALS = 34
_REPLY = Font(17)
_FACE_UP = {False: (Role.CARD, Role.GOOD, Role.GOOD), True: (Role.GOOD, Role.GOOD, Role.ON_FILL)}
"""A card's fill, edge and ink, by whether the pick has been found."""
_NAMED_IN_REPLY = 10**5
# The least and the most height of a stair, a funnel and a stretched row.
_HEIGHTS = ((22, 46), (22, 84), (44, 84))


def range_view(shown: ShownSearch, area: Rect, pointer: Pointer | None) -> Frame:
    return _Range(shown, area).shapes(pointer)


class _Range:
    def __init__(self, shown: ShownSearch, area: Rect) -> None:
        self._shown, self._area, self._long = shown, area, shown.n >= LONG
        self._pick = None if shown.found else shown.pick
        self._named = shown.n < _NAMED_IN_REPLY and not is_narrow(area)
        widest = (
            tr_format("{guess} is too high", guess="0" * len(str(shown.n)))
            if self._named
            else tr_format("row {row} again", row="00")
        )
        margin = max(text_width(widest, _REPLY._replace(bold=True)), 108) + 10
        self._margin, rest = (
            area.cut_right(90, 6) if is_narrow(area) else area.cut_right(margin, 14)
        )
        self._track = rest.cut_left(_ORDINALS)[1]
        self._older = max(0, len(shown.rows) - _STRETCHED)
        self._y = area.y + (LABEL_HEIGHT if self._long and not self._older else 2)
        stretched = len(shown.rows) - self._older
        counts = min(self._older, MOST_STAIRS), stretched - (not self._older), stretched
        least, most = (sum(c * h[i] for c, h in zip(counts, _HEIGHTS, strict=True)) for i in (0, 1))
        share = min(1, (area.bottom - self._y - MARKER_HEIGHT - least) / (most - least))
        self._stair, self._funnel, self._height = (a + (b - a) * share for a, b in _HEIGHTS)

    def shapes(self, pointer: Pointer | None) -> Frame:
        shown, area = self._shown, self._area
        frame, kept = self._staircase()
        funnels: Frame = []
        for index in range(self._older, len(shown.rows)):
            self._y += self._funnel if kept else 0
            row = RangeRow(index, shown.rows[index], self._take(self._height), self._long)
            if kept:
                funnels.append(_funnel(f"{row.id}.funnel", kept, row.track))
            kept = row.kept()
            frame += row.shapes() + self._margins(index, row.row, row.track)
            if index < len(shown.rows) - 1:
                frame += self._flag(index, row.row, row.centre(self._pick or 0), row.track)
        choose = prediction if shown.asking else shown.guess
        if choose and not shown.printed:
            frame += make_clickable(row, pointer, choose, area)
        else:
            frame += markers(row, shown.run, self._pick, area)
        if shown.at_start:
            top = self._y + MARKER_HEIGHT + 16
            frame += _intro_cards(shown.introduction, Rect(area.x, top, area.w, area.bottom - top))
        return funnels + frame

    def _take(self, height: float) -> Rect:
        self._y += height
        return self._track._replace(y=self._y - height, h=height)

    def _staircase(self) -> tuple[Frame, Rect | None]:
        """With the part that its last row keeps, from which the first funnel opens."""
        frame: Frame = []
        rows, kept = self._shown.rows, None
        for flight in split_into_stretches(self._older, self._shown.scroll):
            if isinstance(flight, Fold):
                line = self._take(self._stair)
                frame, kept = frame + fold_shapes(flight, line), line
                continue
            scale = Scale(rows[flight.start : flight.stop])
            for index in flight:
                row, line = rows[index], self._take(self._stair).inset(0, self._stair * 0.15)
                frame += row_shapes(index, row, scale, line, self._long)
                frame += self._margins(index, row, line)
                pick = self._pick or 0
                frame += self._flag(index, row, scale.span(pick, pick, line).cx, line)
                kept = scale.span(*row.left, line)
        return frame, kept

    def _flag(self, index: int, row: Row, x: float, line: Rect) -> Frame:
        holds_pick = self._pick and row.low <= self._pick <= row.high
        return [pick_flag(f"row{index}.pick", x, line.bottom)] if holds_pick else []

    def _margins(self, index: int, row: Row, line: Rect) -> Frame:
        """The guess's number on the left, and its reply on the right."""
        newest, id = index == len(self._shown.rows) - 1, f"row{index}"
        font, ink = _REPLY._replace(bold=newest), Role.INK if newest else Role.MUTED
        level = Rect.around(0, line.cy, 0, 20)
        ordinal = level._replace(x=self._area.x, w=_ORDINALS - 6)
        frame: Frame = [label(f"{id}.number", str(index + 1), ordinal, font, ink)]
        remark = self._remark(row)
        if newest:
            frame += self._pick_card(row, remark, self._margin._replace(y=line.y, h=line.h))
        elif remark:
            room = level._replace(x=self._margin.x, w=self._margin.w)
            frame.append(label(f"{id}.reply", remark[0], room, font, remark[1] or ink, Align.LEFT))
        return frame

    def _pick_card(self, row: Row, remark: tuple[str, Role | None] | None, card: Rect) -> Frame:
        """It lies face down and gives each reply, until the pick is found or shown."""
        pick = row.mid if row.correct else self._pick
        text = (
            "?" if pick is None else f"…{pick % 1000:03}" if pick >= LONG else format_number(pick)
        )
        fill, edge, ink = (
            (Role.WINDOW, Role.MUTED, Role.INK) if pick is None else _FACE_UP[row.correct]
        )
        below, face = card.inset(4, 3).cut_bottom(min(22, card.h * 0.42))
        words, color = remark or (tr("pick"), Role.MUTED)
        color = ink if row.correct else color or Role.INK
        reply = label("pick.reply", words, below, _REPLY._replace(bold=bool(remark)), color)
        return [
            Box("pick", card, fill, edge, radius=8, line=2),
            label("pick.face", text, face, Font(34, bold=True), ink),
            reply._replace(is_cause=bool(row.answered) and not row.correct),
        ]

    def _remark(self, row: Row) -> tuple[str, Role | None] | None:
        run, (low, high) = self._shown.run, row.left
        if self._pick and row.low <= self._pick <= row.high and not low <= self._pick <= high:
            return tr("✗ pick lost"), Role.BAD
        if step := row.answered:
            text = reply_label(step) if self._named else REPLY_NAMES[step.reply]
            return text, Role.GOOD if row.correct else None
        if run.returned:
            color = Role.GOOD if run.ending is Ending.RETURNED_PICK else Role.BAD
            return tr_format(
                "returned {value}", value=run.returned if len(run.returned) < 8 else "…"
            ), color
        if run.ending is Ending.ENDLESS and run.repeats:
            return tr_format("row {row} again", row=run.repeats), Role.BAD
        return (tr("never tried"), Role.BAD) if run.ending is Ending.GAVE_UP else None


def _funnel(id: str, top: Rect, bottom: Rect) -> Poly:
    corners = (
        (top.x, top.bottom),
        (top.right, top.bottom),
        (bottom.right, bottom.y),
        (bottom.x, bottom.y),
    )
    return Poly(id, corners, Role.FUNNEL)


def _intro_cards(texts: Mapping[str, str], area: Rect) -> Frame:
    frame: Frame = []
    cards = area.cut_top(min(area.h, 210))[0].columns(3, gap=12)
    cards, size = (area.rows(3, gap=8), 17) if is_narrow(area) else (cards, 22)
    for i, ((title, text), card) in enumerate(zip(texts.items(), cards, strict=True)):
        head, body = card.inset(14, size - 10).cut_top(size + 6, gap=4)
        frame += [
            Box(f"intro{i}", card, Role.WINDOW, radius=10),
            label(f"intro{i}.title", title, head, Font(size, bold=True), Role.ACCENT, Align.LEFT),
            *paragraph(f"intro{i}.text", text, body, Font(size), top=True),
        ]
    return frame

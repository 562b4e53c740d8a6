"""The pictures for the search's questions: a trace table, faulty code and the halvings."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from puzzles_gui.activities.listings import CodeLine
from puzzles_gui.activities.page import is_narrow
from puzzles_gui.activities.practice.attempt import Attempt
from puzzles_gui.activities.practice.views.buttons import answer
from puzzles_gui.activities.prompts import ANSWERS
from puzzles_gui.activities.views.listing import listing_view
from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame, Spot
from puzzles_gui.drawing.text import Align, label, paragraph
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import format_message, format_number, tr_format
from puzzles_gui.puzzles.guess.practice.find_bug import FindBug
from puzzles_gui.puzzles.guess.practice.how_many import HowMany
from puzzles_gui.puzzles.guess.practice.program import Part
from puzzles_gui.puzzles.guess.practice.trace_it import TraceIt
from puzzles_gui.puzzles.guess.text.phrases import REPLY_NAMES
from puzzles_gui.translation import tr

_ASKED = "?"
_ORDINALS = 20
_TRACE_ROWS = 4
"""As many as the longest trace has, so that the table says nothing of this one."""
_MARGIN = 26
_TALLEST_LINE = 44
_MOST_COLUMNS = 10


class TableRow(NamedTuple):
    cells: Sequence[str]
    span: tuple[int, int] | None
    guess: int | None


def table(heads: Sequence[str], rows: Sequence[TableRow], n: int, area: Rect) -> Frame:
    """A row that has too few cells ends in empty ones."""
    head, body = area.cut_top(24)
    pitch = min(body.h / len(rows), 56, area.w / 10)
    font = Font(round(pitch * 0.58), bold=True)

    def parts(line: Rect) -> tuple[list[Rect], Rect]:
        numbers, bar = line.cut_left(_ORDINALS)[1].cut_left(line.w * 0.62, gap=12)
        return numbers.columns(len(heads), gap=4), bar

    frame: Frame = [
        label(f"table.head{i}", text, cell, Font(18, mono=True), Role.MUTED)
        for i, (text, cell) in enumerate(zip(heads, parts(head)[0], strict=True))
    ]
    for index, (texts, span, guess) in enumerate(rows):
        id, line = f"table{index}", Rect(body.x, body.y + index * pitch, body.w, pitch).inset(0, 2)
        cells, bar = parts(line)
        ordinal = line.cut_left(_ORDINALS)[0]
        frame.append(label(f"{id}.row", str(index + 1), ordinal, Font(16), Role.MUTED, Align.LEFT))
        for i, (cell, text) in enumerate(zip_longest(cells, texts)):
            asked = text == _ASKED
            fill, edge = (Role.ACCENT_SOFT, Role.ACCENT) if asked else (Role.WINDOW, None)
            if text is None:
                frame.append(Box(f"{id}.{i}", cell, None, Role.LINE, dashed=True))
                continue
            frame += [
                Box(f"{id}.{i}", cell, fill, edge, line=2 if asked else 1),
                label(f"{id}.{i}.text", text, cell.inset(4, 0), font, edge or Role.INK),
            ]
        if span:
            frame += _bar(id, span, guess, n, bar.inset(0, bar.h * 0.2))
    return frame


def _bar(id: str, span: tuple[int, int], guess: int | None, n: int, area: Rect) -> Frame:
    def stretch(part: str, low: int, high: int, color: Role) -> Frame:
        low, high, unit = max(low, 1), min(high, n), area.w / n
        rect = area._replace(x=area.x + (low - 1) * unit, w=max(3, (high - low + 1) * unit))
        return [Box(f"{id}.{part}", rect.kept_in(area), color, radius=2)] if low <= high else []

    frame = stretch("all", 1, n, Role.RULED_OUT) + stretch("left", *span, Role.ACCENT)
    return frame if guess is None else frame + stretch("guess", guess, guess, Role.GUESS)


def trace_view(question: TraceIt, area: Rect) -> Frame:
    rows = []
    for low, high, mid, reply in question.rows:
        cells = [_ASKED if end is None else format_number(end) for end in (low, high)]
        if mid is not None and reply is not None:
            cells += [format_number(mid), REPLY_NAMES[reply]]
        elif question.asks_for_mid:
            cells.append(_ASKED)
        rows.append(TableRow(cells, (low, high) if low and high else None, mid))
    if not question.finished:
        rows += [TableRow((), None, None)] * (_TRACE_ROWS - len(rows))
    room = area.cut_top(24 + (area.h - 24) * len(rows) / _TRACE_ROWS)[0]
    return table(("low", "high", "mid", tr("reply")), rows, question.n, room)


def run_view(question: FindBug, area: Rect) -> Frame:
    failure, rest = area.cut_top(30, gap=2)
    passes = question.result.passes
    rows = [
        TableRow(
            [*map(format_number, (each.low, each.high, each.mid, each.reply))], each[:2], each.mid
        )
        for each in passes
    ]
    if passes[-1].last_part is not Part.RESULT:
        rows.append(TableRow([*map(format_number, passes[-1].after)], passes[-1].after, None))
    return [
        label("failure", question.failure, failure, Font(21, bold=True), Role.BAD, Align.LEFT),
        *table(question.names, rows, question.n, rest),
    ]


def code_view(attempt: Attempt, question: FindBug, area: Rect) -> Frame:
    lines = question.lines
    room = area.inset(4, 6)
    room = room.cut_top(min(room.h, _TALLEST_LINE * len(lines)))[0]
    frame: Frame = [Box("code", room.inset(-4, -6), Role.WINDOW, radius=10)]
    for line, (code, row) in enumerate(zip(lines, room.rows(len(lines)), strict=True), 1):
        id, sign, ink = f"line{line}", str(line), Role.MUTED
        if line in question.answers or line in attempt.wrong_answers:
            sign, ink = ("✓", Role.GOOD) if line in question.answers else ("✗", Role.BAD)
            frame.append(Box(id, row, ink.soft, ink, radius=5, line=2))
        frame.append(label(f"{id}.number", sign, row.cut_left(_MARGIN)[0], Font(15), ink))
        if not question.finished:
            name = tr_format("Line {line}: {code}", line=line, code=code.strip())
            frame.append(Spot(id, row, name, answer(line), ANSWERS))
    listing = tuple(CodeLine("", code, changed=False) for code in lines)
    return frame + listing_view(listing, (), room.cut_left(_MARGIN)[1], _TALLEST_LINE)


def halvings_view(question: HowMany, area: Rect) -> Frame:
    return (_proof if question.finished else _given)(question, area)


def _given(question: HowMany, area: Rect) -> Frame:
    n, guesses = ("?", question.guesses) if question.asks_for_n else (question.n, "?")
    cards = Rect.around(area.cx, area.cy, min(area.w, 700), min(area.h, 150)).columns(2, gap=20)
    texts = (
        (tr("Numbers"), tr_format("1 to {n}", n=n)),
        (tr("Guesses at worst"), format_message("{count}", count=guesses)),
    )
    frame: Frame = []
    for index, ((name, value), card) in enumerate(zip(texts, cards, strict=True)):
        asked = question.asks_for_n == (index == 0)
        fill, edge = (Role.ACCENT_SOFT, Role.ACCENT) if asked else (Role.WINDOW, None)
        head, body = card.inset(14, 14).cut_top(28)
        frame += [
            Box(f"given{index}", card, fill, edge, radius=12, line=2 if asked else 1),
            label(f"given{index}.name", name, head, Font(21), edge or Role.MUTED),
            label(f"given{index}.value", value, body, Font(54, bold=True), edge or Role.INK),
        ]
    return frame


def _proof(question: HowMany, area: Rect) -> Frame:
    """A bar for each guess, as long as the numbers that can be left before it."""
    sizes: list[tuple[int, int] | None] = [*enumerate(question.sizes, 1)]
    if len(sizes) > _MOST_COLUMNS:
        sizes[4 : 5 - _MOST_COLUMNS] = [None]
    title, rest = area.cut_top(44 if is_narrow(area) else 24, gap=2)
    words = tr("The most numbers that can be left before each guess")
    frame: Frame = [*paragraph("proof", words, title, Font(18), Role.MUTED, Align.CENTER)]
    if is_narrow(area):
        cells, lay_out = rest.rows(len(sizes), gap=2), _lying_bar
    else:
        room = Rect.around(rest.cx, rest.cy, min(rest.w, 130 * len(sizes)), rest.h)
        cells, lay_out = room.columns(len(sizes), gap=8), _standing_bar
    for index, (each, cell) in enumerate(zip(sizes, cells, strict=True)):
        if not each:
            frame.append(label("proof.fold", "…", lay_out(cell, 0)[0], Font(22), Role.MUTED))
            continue
        guess, size = each
        name, bar, figure = lay_out(cell, size / question.n)
        ordinal = tr_format("guess {guess}", guess=guess)
        frame += [
            Box(f"proof{index}", bar, Role.ACCENT, radius=1),
            label(f"proof{index}.size", format_number(size), figure, Font(24, True)),
            label(f"proof{index}.guess", ordinal, name, Font(18), Role.MUTED),
        ]
    return frame


def _standing_bar(cell: Rect, share: float) -> tuple[Rect, Rect, Rect]:
    """The room for its name, the bar, and the room for its number."""
    name, above = cell.cut_bottom(24, gap=2)
    bar, above = above.cut_bottom(max(2, (above.h - 30) * share))
    return name, bar, above.cut_bottom(30)[0]


def _lying_bar(cell: Rect, share: float) -> tuple[Rect, Rect, Rect]:
    name, rest = cell.cut_left(84, gap=4)
    figure, rest = rest.cut_left(96, gap=8)
    return name, rest.cut_left(max(2, rest.w * share))[0].inset(0, 2), figure

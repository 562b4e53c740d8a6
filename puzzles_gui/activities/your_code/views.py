"""A learner's code on a slide, and the cells of a map of cases."""

from collections.abc import Collection

from puzzles_gui.activities.listings import CodeLine, Listing
from puzzles_gui.activities.page import CodeMarks
from puzzles_gui.activities.views.listing import listing_view
from puzzles_gui.checker.results import CaseResult
from puzzles_gui.drawing.fonts import Font, text_width
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame
from puzzles_gui.drawing.text import Align, label
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import tr_format

_LEAST_PITCH = 21
_LEAST_ADVANCE = 7.6
_TAPPED, _TALLEST_LINE = 48, 54
CALL_HEIGHT = 26


def own_listing(code: str, faulty: Collection[int] = ()) -> Listing:
    lines = code.expandtabs(4).rstrip().split("\n")
    return tuple(CodeLine(str(n), line, n in faulty) for n, line in enumerate(lines, 1))


def own_code_view(code: str, marks: CodeMarks, area: Rect) -> Frame:
    """As many lines as can be read, around those that are marked. Nested calls go under them."""
    card = Box("code.card", area, Role.WINDOW, radius=10)
    strip, area = area.inset(8, 8).cut_bottom(2 * CALL_HEIGHT * (marks.depth > 1))
    lines = [line for line in own_listing(code, marks.faulty) if line.code.strip()]
    room, focus = int(area.h / _LEAST_PITCH), marks.lit or max(marks.faulty, default=0)
    columns = int(area.w / _LEAST_ADVANCE) - 2
    middle = sum(int(line.tag) < focus for line in lines)
    start = max(0, min(middle - room // 2, len(lines) - room))
    shown = tuple(
        line._replace(code=f"{'' if line.changed else line.tag:>2} {_cut(line.code, columns - 3)}")
        for line in lines[start : start + room]
    )
    listing = listing_view(shown, [str(marks.lit)], area, _TALLEST_LINE) if shown else []
    return [card, *listing, *(calls_view(marks, strip) if strip.h else ())]


def _cut(line: str, columns: int) -> str:
    """Indents are halved, as in the fixed listings, so that the type can be larger."""
    words = line.lstrip(" ")
    line = (" " * ((len(line) - len(words)) // 2) + words)[: columns + 1]
    line = "".join(sign if sign.isprintable() else " " for sign in line)
    return line if len(line) <= columns else line[: columns - 2] + " …"


def cut_to_fit(code: str, width: float) -> str:
    return _cut(code.expandtabs(1), int(width / _LEAST_ADVANCE))


def calls_view(marks: CodeMarks, area: Rect) -> Frame:
    """The innermost call takes a second row if its variables need one."""
    frame: Frame = []
    rows = area.rows(max(1, round(area.h / CALL_HEIGHT)), gap=2)
    for number, call in enumerate(marks.calls):
        if not rows:
            break
        if number and len(rows) == 1 and (outer := marks.depth - number - 1):
            more, rows[0] = rows[0].cut_right(72, gap=4)
            words = tr_format("+{count} more", count=outer)
            frame.append(label("calls.more", words, more, Font(15), Role.MUTED))
        items = [(f"{name} = {value}", name in marks.changed) for name, value in call.variables]
        if not number and marks.returned is not None:
            items.insert(0, (tr_format("returns {value}", value=marks.returned), True))
        spare = 1 if number else max(1, min(2, len(rows) - 1), len(rows) - len(marks.calls) + 1)
        used, shapes = _call(number, call.name, items, rows[:spare])
        frame, rows = frame + shapes, rows[used:]
    return frame


def _call(
    number: int, name: str, items: list[tuple[str, bool]], rows: list[Rect]
) -> tuple[int, Frame]:
    """How many of the rows it takes, and its shapes. What has just changed is never left out."""
    id, first, font = f"call{number}", rows[0], Font(15, mono=True)
    ink, advance = Role.MUTED if number else Role.INK, text_width("0", font)
    columns = int((first.w - 12) / advance)
    name = _cut(name, columns // 3)
    frame: Frame = [
        label(f"{id}.name", name, first.inset(6, 0), font._replace(bold=True), ink, Align.LEFT)
    ]
    items = [(_cut(words, min(columns - 2, 30)), is_new and not number) for words, is_new in items]
    if len(name) + sum(len(words) + 2 for words, _ in items) > len(rows) * (columns - 8):
        items.sort(key=lambda item: (not item[1], len(item[0]) > 20))
    row, column = 0, len(name) + 2
    for words, is_new in items:
        if column + len(words) > columns and row + 1 < len(rows):
            row, column = row + 1, 2
        if column + len(words) <= columns:
            room = rows[row]._replace(x=first.x + 6 + column * advance, w=len(words) * advance + 1)
            key = f"{id}.{words.partition(' ')[0]}.value"
            frame += [Box(f"{key}.new", room.inset(-4, 1), Role.GUESS_SOFT, radius=4)] * is_new
            frame.append(label(key, words, room, font, ink))
            column += len(words) + 2
    whole = first._replace(h=rows[row].bottom - first.y)
    return row + 1, [Box(id, whole, Role.WINDOW if number else Role.ACCENT_SOFT), *frame]


def count_rows(area: Rect, needed: int, fewest: int, most: int) -> int:
    """Of a map of cases: only as many as leave each square large enough to tap."""
    return min(most, max(fewest, needed, int(area.h // _TAPPED)))


def case_cell(id: str, attempt: CaseResult | None, rect: Rect, right: str = "✓") -> Frame:
    """Marked by sign as well as colour. With no attempt, the case was not tried."""
    if not attempt:
        return [Box(id, rect, Role.RULED_OUT, radius=3)]
    passed = attempt.passed
    fill, ink = (Role.GOOD_SOFT, Role.GOOD) if passed else (Role.BAD_SOFT, Role.BAD)
    sign = label(f"{id}.sign", right if passed else "✗", rect, Font(15, bold=True), ink)
    return [Box(id, rect, fill, radius=3), sign]

"""The Range view of a learner's search: what the replies allow, and the code's own variables."""

from puzzles_gui.activities.your_code.cursor import Cursor
from puzzles_gui.drawing.fonts import Font, text_width
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame, Poly
from puzzles_gui.drawing.text import Align, label, pill
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import format_number, tr_format
from puzzles_gui.puzzles.guess.model.rows import Row
from puzzles_gui.puzzles.guess.text.phrases import reply_label
from puzzles_gui.puzzles.guess.views.digits import LONG
from puzzles_gui.puzzles.guess.views.markers import FAINT, arrowhead, spread
from puzzles_gui.puzzles.guess.views.range_row import LABEL_HEIGHT, RangeRow
from puzzles_gui.puzzles.guess.your_code.diagnosis import still_possible
from puzzles_gui.puzzles.guess.your_code.places import Places, leaves_out_the_pick, places_in
from puzzles_gui.solver import SearchStep
from puzzles_gui.solver.search import reply_to

_WHOLE_UP_TO, _NARROWEST = 16, 8
_MOST_MARKERS, _LONGEST_NAME = 5, 10
_NAME, _LOST = Font(22, bold=True, mono=True), Font(16)
_MARKERS, _LEAST_ROW, _TALLEST_ROW, _MOST_ROWS = 74, 56, 76, 4


def own_range_view(cursor: Cursor, area: Rect) -> Frame:
    """A row for each of the latest guesses, as far as there is room."""
    (n, pick), made = cursor.trace.attempt.input.oracle, len(cursor.guesses)
    head, area = area.cut_top(24, gap=2)
    gap = 8 + LABEL_HEIGHT * (n >= LONG)
    room = max(1, min(_MOST_ROWS, int((area.h - _MARKERS) // (_LEAST_ROW + gap))))
    height = min(_TALLEST_ROW, (area.h - _MARKERS) / room - gap)
    frame: Frame = []
    for count in range(max(min(made, 1), made - room + 1), made + 1):
        track, area = area.cut_top(gap)[1].cut_top(height)
        tiles = RangeRow(
            max(1, count), _row(n, pick, cursor.guesses[:count]), track.inset(4, 0), n >= LONG
        )
        frame += tiles.shapes()
    places = places_in(cursor.trace)
    is_lost = leaves_out_the_pick(cursor, places)
    width = max(8, tiles.edge(pick + 1) - tiles.edge(pick))
    ring = Rect.around(tiles.centre(pick), track.cy, width, track.h + 4)
    frame += [
        label("own.replies", _describe_replies(tiles.row), head, Font(20), Role.MUTED, Align.LEFT),
        Box("own.pick", ring, None, Role.BAD if is_lost else Role.GOOD, line=3, dashed=True),
        *_markers(cursor, places, tiles, area),
    ]
    if is_lost:
        words = tr_format("{pick} is left out", pick=pick)
        tag = Rect.around(ring.cx, area.y + 60, text_width(words, _LOST) + 36, 24)
        frame += pill("own.lost", words, tag.kept_in(area), Role.BAD, _LOST.size)
    return frame


def _describe_replies(row: Row) -> str:
    low, high = row.left
    allowed = tr_format("The replies allow {low} to {high}.", low=low, high=high)
    if low == high:
        allowed = tr_format("The replies allow only {pick}.", pick=low)
    return f"{reply_label(row.answered)}. {allowed}" if row.answered else allowed


def _row(n: int, pick: int, guesses: tuple[int, ...]) -> Row:
    """A large range is cut down to what was allowed before the latest guess."""
    low, high = (1, n) if n <= _WHOLE_UP_TO else still_possible(n, pick, guesses[:-1])
    spare = max(0, _NARROWEST - (high - low + 1)) // 2
    low, high = max(1, low - spare), min(n, high + spare)
    if not guesses:
        return Row(low, high)
    guess = guesses[-1]
    step = SearchStep(low, high, guess, reply_to(guess, pick), *still_possible(n, pick, guesses))
    return Row(low, high, guess, step)


def _markers(cursor: Cursor, places: Places, tiles: RangeRow, area: Rect) -> Frame:
    """In one row, with faint ones for where a variable was just before."""
    calls = [call for call in cursor.calls if places.in_call(call)]
    if not calls:
        return []
    now = dict([*places.in_call(calls[0]).items()][:_MOST_MARKERS])
    guessed = [index for index, step in enumerate(cursor.so_far) if step.guess is not None]
    earlier = calls[1:2] or [*map(cursor.trace.call_at_guess, guessed[-1:])]
    before = places.in_call(earlier[0]) if earlier else {}
    has_moved = [
        e
        for e in before.items()
        if e not in now.items() and (e[0] in now or e[0] in places.guesses)
    ]
    held = sorted([*now.items(), *has_moved], key=lambda each: each[1])
    names = [_marker_text(name, value, tiles) for name, value in held]
    width = min(area.w / len(held), max(text_width(name, _NAME) for name in names) + 14)
    wanted = [tiles.chip(v).cx if v == tiles.row.mid else tiles.centre(v) for _, v in held]
    centres = _kept_in(spread(wanted, width, area.x), width, area)
    frame: Frame = []
    if bounds := places.bounds(calls[0]):
        ends = tuple((tiles.centre(value), area.y + 7) for value in sorted(bounds))
        frame.append(Poly("own.span", ends, Role.ACCENT, 3))
    for (name, value), words, x, centre in zip(held, names, wanted, centres, strict=True):
        is_now = now.get(name) == value
        id, opacity = f"own.{'now' if is_now else 'before'}.{name}", 1 if is_now else FAINT
        color = Role.GUESS if name in places.guesses else Role.ACCENT
        room = Rect.around(centre, area.y + 32, width - 8, 24)
        frame += [
            arrowhead(id, x, area.y + 9, color)._replace(opacity=opacity),
            label(f"{id}.text", words, room, _NAME, color)._replace(opacity=opacity),
        ]
    return frame


def _marker_text(name: str, value: int, tiles: RangeRow) -> str:
    """With its value, unless that is on the tile above it or too long to read."""
    name = name.removeprefix("self.")[:_LONGEST_NAME]
    is_on_a_tile = tiles.tiled and tiles.row.low <= value <= tiles.row.high
    return name if is_on_a_tile or abs(value) >= LONG else f"{name} = {format_number(value)}"


def _kept_in(centres: list[float], width: float, area: Rect) -> list[float]:
    last = area.right - width / 2
    return [min(centre, last - width * (len(centres) - n)) for n, centre in enumerate(centres, 1)]

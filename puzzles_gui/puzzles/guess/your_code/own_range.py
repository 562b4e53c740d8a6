"""The Range view of a learner's search: what the replies allow, and the code's own variables."""

from puzzles_gui.activities.your_code.cursor import Cursor
from puzzles_gui.checker.results import Call
from puzzles_gui.drawing.fonts import Font, text_width
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame, Poly
from puzzles_gui.drawing.text import Align, label, pill
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import format_number, tr_format
from puzzles_gui.puzzles.guess.model.rows import Row
from puzzles_gui.puzzles.guess.text.phrases import reply_label
from puzzles_gui.puzzles.guess.views.digits import LONG
from puzzles_gui.puzzles.guess.views.markers import arrowhead, spread
from puzzles_gui.puzzles.guess.views.range_row import LABEL_HEIGHT, RangeRow
from puzzles_gui.puzzles.guess.your_code.diagnosis import still_possible
from puzzles_gui.puzzles.guess.your_code.places import Places, leaves_out_the_pick, places_in
from puzzles_gui.solver import SearchStep
from puzzles_gui.solver.search import reply_to
from puzzles_gui.translation import tr

_WHOLE_UP_TO, _NARROWEST = 16, 8
_MOST_MARKERS, _LONGEST_NAME = 5, 10
_TITLE, _NAME = Font(16), Font(18, bold=True, mono=True)


def own_range_view(cursor: Cursor, area: Rect) -> Frame:
    (n, pick), row = cursor.trace.attempt.input.oracle, _row(cursor)
    head, area = area.cut_top(22, gap=4 + LABEL_HEIGHT * (n >= LONG))
    track, area = area.cut_top(min(72, area.h * 0.26), gap=6)
    tiles = RangeRow(0, row, track.inset(4, 0), n >= LONG)
    frame = tiles.shapes()
    allowed = tr_format("The replies allow {low} to {high}.", low=row.left[0], high=row.left[1])
    if row.left[0] == row.left[1]:
        allowed = tr_format("The replies allow only {pick}.", pick=pick)
    words = f"{reply_label(row.answered)}. {allowed}" if row.answered else allowed
    frame.append(label("own.replies", words, head, Font(18), Role.MUTED, Align.LEFT))
    places = places_in(cursor.trace)
    lanes, is_lost = _lanes(cursor, places), leaves_out_the_pick(cursor, places)
    rects = area._replace(h=min(area.h, 200)).rows(2)
    for (title, call), rect, id in zip(
        lanes, rects, ("before", "now")[-len(lanes) :], strict=False
    ):
        frame += _lane(f"own.{id}", title, call, places, tiles, rect, id == "now")
    width = max(8, tiles.edge(pick + 1) - tiles.edge(pick))
    ring = Rect.around(tiles.centre(pick), track.cy, width, track.h + 4)
    frame.append(
        Box("own.pick", ring, None, Role.BAD if is_lost else Role.GOOD, line=3, dashed=True)
    )
    if is_lost:
        words, lane = tr_format("{pick} is left out", pick=pick), rects[len(lanes) - 1]
        tag = Rect.around(ring.cx, lane.y + 12, text_width(words, _TITLE) + 36, 24)
        frame.insert(
            0, Poly("own.drop", ((ring.cx, ring.bottom), (ring.cx, area.y + 26)), Role.BAD, 2, True)
        )
        frame += pill("own.lost", words, tag.kept_in(lane.cut_left(150)[1]), Role.BAD, 16)
    return frame


def _row(cursor: Cursor) -> Row:
    """A large range is cut down to what was allowed before the latest guess."""
    (n, pick), guesses = cursor.trace.attempt.input.oracle, cursor.guesses
    low, high = (1, n) if n <= _WHOLE_UP_TO else still_possible(n, pick, guesses[:-1])
    spare = max(0, _NARROWEST - (high - low + 1)) // 2
    low, high = max(1, low - spare), min(n, high + spare)
    if not guesses:
        return Row(low, high)
    guess = guesses[-1]
    step = SearchStep(low, high, guess, reply_to(guess, pick), *still_possible(n, pick, guesses))
    return Row(low, high, guess, step)


def _lanes(cursor: Cursor, places: Places) -> list[tuple[str, Call]]:
    """The variables now, under those of the call before, or those at the latest guess."""
    if not (calls := [call for call in cursor.calls if places.in_call(call)]):
        return []
    if len(calls) > 1:
        return [(tr("The call before"), calls[1]), (tr("This call"), calls[0])]
    guessed = [index for index, step in enumerate(cursor.so_far) if step.guess is not None]
    asked = [*map(cursor.trace.call_at_guess, guessed[-1:])]
    before = [(tr("At the latest guess"), call) for call in asked if places.in_call(call)]
    return [*before, (tr("Now"), calls[0])]


def _lane(
    id: str, title: str, call: Call, places: Places, tiles: RangeRow, area: Rect, is_now: bool
) -> Frame:
    head, area = area.cut_top(24, gap=4)
    ink = Role.ACCENT if is_now else Role.MUTED
    font = _TITLE._replace(bold=is_now)
    frame: Frame = [label(f"{id}.title", title, head.cut_left(146)[0], font, ink, Align.LEFT)]
    if bounds := places.bounds(call):
        ends = tuple((tiles.centre(value), area.y) for value in sorted(bounds))
        frame.append(Poly(f"{id}.span", ends, Role.ACCENT if is_now else Role.LINE, 3))
    held = sorted([*places.in_call(call).items()][:_MOST_MARKERS], key=lambda each: each[1])
    names = [_marker_text(name, value, tiles) for name, value in held]
    width = min(area.w / len(held), max(text_width(name, _NAME) for name in names) + 10)
    centres = _kept_in(
        spread([tiles.centre(value) for _, value in held], width, area.x), width, area
    )
    for (name, value), words, centre in zip(held, names, centres, strict=True):
        color = Role.GUESS if is_now and name in places.guesses else ink
        room = Rect.around(centre, area.y + 24, width - 4, 20)
        frame += [
            arrowhead(f"{id}.marker.{name}", tiles.centre(value), area.y + 3, color),
            label(f"{id}.marker.{name}.text", words, room, _NAME, color),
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

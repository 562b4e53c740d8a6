"""Draws a learner's search as a row of cards, with the code's own variables under them."""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping
from contextlib import suppress
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from puzzles_gui.activities.your_code.cursor import Cursor
from puzzles_gui.checker.results import Call, Step
from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame, Poly
from puzzles_gui.drawing.text import Align, label, notice, paragraph
from puzzles_gui.drawing.theme import Role
from puzzles_gui.drawing.tween import visible
from puzzles_gui.formatting import format_number, tr_format
from puzzles_gui.puzzles.guess.in_a_list.cards import Face, Seat, card, folded_seats, whole_seats
from puzzles_gui.puzzles.guess.list_search.inputs import FirstInput, ListInput
from puzzles_gui.puzzles.guess.views.markers import FAINT
from puzzles_gui.translation import tr

_NAME, _NAME_HEIGHT, _LONGEST_NAME, _MOST_MARKERS = Font(20, bold=True, mono=True), 23, 8, 4
_INDEXES, _ARROW, _TALLEST_CARD = 22, 14, 110


class _Roles(NamedTuple):
    """The variables that hold an index, as their values show."""

    indexes: Collection[str]
    middles: Collection[str]
    """Those of them that say where to look."""


def input_view(given: ListInput, area: Rect) -> Frame:
    if not given.items:
        return notice(
            tr_format("The list is empty, and the target is {target}.", target=given.target), area
        )
    return _draw(given, range(given.size), [], {}, (), area)


def steps_view(cursor: Cursor, area: Rect) -> Frame:
    given = cursor.trace.attempt.input
    assert isinstance(given, ListInput)
    roles, looks = _find_roles(given, cursor.trace.steps), list[int]()
    for call in (step.calls[0] for step in cursor.so_far):
        start, numbers = _part_in(given, call).start, call.numbers
        looks += (start + numbers[name] for name in roles.middles if name in numbers)
    searching = (each for each in cursor.calls if each.numbers.keys() & roles.indexes)
    call = next(searching, None) or next(iter(cursor.calls), Call("", 0, ()))
    part = _part_in(given, call)
    held = [
        (name, part.start + value) for name, value in call.numbers.items() if name in roles.indexes
    ]
    markers = dict(sorted(held[:_MOST_MARKERS], key=lambda each: each[0] not in roles.middles))
    return _draw(given, part, looks, markers, roles.middles, area)


def _draw(
    given: ListInput,
    part: range,
    looks: list[int],
    markers: Mapping[str, int],
    middles: Collection[str],
    area: Rect,
) -> Frame:
    """`part` is as much of the list as the present call was given."""
    head, area = area.cut_top(26, gap=2)
    words = tr_format("The target is {target}.", target=given.target)
    frame: Frame = [label("list.target", words, head, Font(20), Role.MUTED, Align.LEFT)]
    indexes, area = area.cut_top(_INDEXES)
    row, under = area.cut_top(
        max(36, min(_TALLEST_CARD, area.h - _ARROW - 3 * _NAME_HEIGHT)), gap=3
    )
    # A variable can point just outside the list, so it is drawn there.
    markers = {name: max(-1, min(index, given.size)) for name, index in markers.items()}
    shown = range(min(0, *markers.values(), 0), max(given.size - 1, *markers.values(), 0) + 1)
    left = _still_possible(given, looks)

    def text_of(index: int) -> str:
        return format_number(given.items[index]) if 0 <= index < given.size else "00"

    kept = {*markers.values(), shown[0], shown[-1]}
    for seat in whole_seats(shown, text_of, row) or folded_seats(shown, kept, row):
        index, id = seat.indexes.start, f"list.{seat.indexes.start}"
        is_alone, is_real = len(seat.indexes) == 1, 0 <= index < given.size
        names = [name for name, place in markers.items() if place == index]
        is_looked_at = any(name in middles for name in names)
        if is_alone and (index in part or names):
            number, color = (
                index - part.start,
                Role.BAD if is_looked_at and not is_real else Role.MUTED,
            )
            room = seat.rect._replace(y=indexes.y, h=indexes.h - 2)
            frame.append(label(f"{id}.index", format_number(number), room, Font(16), color))
        if is_real:
            is_left = seat.indexes[-1] >= left.start and index < left.stop
            face = Face.LOOKED_AT if is_looked_at else Face.OPEN if is_left else Face.OUT
            frame += card(id, seat, face, text_of(index))
        else:
            frame += _missing_card(id, seat, is_looked_at)
        if is_alone and is_real and index in looks and not is_looked_at:
            frame.append(Box(f"{id}.seen", seat.rect, None, Role.GUESS, line=2))
        frame += _markers(names, middles, seat.rect, under)
        if is_alone and not names and [index] == [*dict.fromkeys(looks)][-2:-1]:
            faint = _markers([*middles], middles, seat.rect, under)
            frame += (e._replace(id=f"{e.id}.before", opacity=FAINT) for e in visible(faint))
    return frame


def _missing_card(id: str, seat: Seat, is_looked_at: bool) -> Frame:
    fill, ink = (Role.BAD_SOFT, Role.BAD) if is_looked_at else (None, Role.MUTED)
    inside = seat.rect.inset(2, 2)
    words = paragraph(f"{id}.text", tr("no item"), inside, Font(16), ink, Align.CENTER)
    return [Box(id, seat.rect, fill, ink, line=2, dashed=True), *words * (inside.w > 44)]


def _markers(names: list[str], middles: Collection[str], above: Rect, area: Rect) -> Frame:
    frame: Frame = []
    height = min(_NAME_HEIGHT, (area.h - _ARROW) / max(1, len(names)))
    for place, name in enumerate(names):
        color, x = Role.GUESS if name in middles else Role.ACCENT, above.cx
        if not place:
            tip = (x - 7, area.y + _ARROW - 3), (x, area.y + 1), (x + 7, area.y + _ARROW - 3)
            frame.append(Poly(f"marker.{name}.arrow", tip, color, 3))
        room = Rect(above.x - 1, area.y + _ARROW + place * height, above.w + 2, height)
        text = name.removeprefix("self.")[: max(3, min(_LONGEST_NAME, int(room.w / 8)))]
        frame.append(label(f"marker.{name}", text, room, _NAME, color))
    return frame


def _still_possible(given: ListInput, looks: list[int]) -> range:
    """The indexes that the looks so far have not ruled out."""
    real = [index for index in looks if 0 <= index < given.size]
    low = max((index + 1 for index in real if given.items[index] < given.target), default=0)
    if isinstance(given, FirstInput):
        highs = (index + 1 for index in real if given.items[index] >= given.target)
    else:
        highs = (index for index in real if given.items[index] > given.target)
    return range(low, min(highs, default=given.size))


@lru_cache(maxsize=4)
def _find_roles(given: ListInput, steps: tuple[Step, ...]) -> _Roles:
    values, is_middle = defaultdict[str, set[int]](set), dict[str, bool]()
    before: dict[str, int] = {}
    parameters = steps[0].calls[0].numbers if steps else {}
    for call in (step.calls[0] for step in steps):
        numbers, size = call.numbers, len(_part_in(given, call))
        for name, value in numbers.items():
            if value not in values[name] and name not in parameters:
                others = [each for other, each in before.items() if other != name]
                sums = {size - 1, size, *map(sum, combinations(others, 2))}
                fits = any(abs(2 * value - each) <= 1 for each in sums) or 2 * value == size - 2
                is_middle[name] = is_middle.get(name, True) and fits and bool(before)
            values[name].add(value)
        before = numbers

    def is_an_index(name: str, held: set[int]) -> bool:
        is_given = name in parameters and held == {given.target}
        is_a_size = held == {given.size} and re.fullmatch(r"(?i)n|\w*(size|len\w*)", name)
        return not (is_given or is_a_size) and all(-2 <= each <= given.size + 1 for each in held)

    names = [name for name, held in values.items() if is_an_index(name, held)]
    by_name = [name for name in names if re.fullmatch(r"(?i)m|\w*(mid|cent|half|pivot)\w*", name)]
    return _Roles(names, by_name[:1] or [name for name in names if is_middle.get(name)][-1:])


def _part_in(given: ListInput, call: Call) -> range:
    """Where in the whole list the slice lies that this call works on."""
    for _, value in call.variables:
        if re.fullmatch(r"\[-?\d+(, -?\d+)*\]", value):
            items = tuple(map(int, value[1:-1].split(", ")))
            with suppress(ValueError):  # It is some other list.
                start = given.items.index(items[0])
                if given.items[start : start + len(items)] == items:
                    return range(start, start + len(items))
    return range(given.size)

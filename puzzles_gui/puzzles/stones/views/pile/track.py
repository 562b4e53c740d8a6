"""Where a game's moves go along its lanes, and which of them are folded away."""

from math import ceil
from typing import NamedTuple

from puzzles_gui.drawing.geometry import Rect

MOST_UNFOLDED = 20
FOLD_WIDTH = 58
_GAP = 4


class Track(NamedTuple):
    columns: dict[int, float]
    """The centre of each move in sight. The number after the last move is the move to come."""
    earlier: tuple[range, float] | None
    later: tuple[range, float] | None
    """The moves that each fold holds, and its centre."""
    pitch: float
    stone: float


def lay_out_track(
    area: Rect, made: int, most: int, stone: float, sum_width: float, scroll: int
) -> Track:
    """Spaced for a game of `most` moves, so that the columns stay put as it goes on.

    The players alternate, so a stone, or a sum that is `sum_width` wide, may span two columns.
    """
    steps = max(1, min(most, MOST_UNFOLDED))
    stone = min(stone, 2 * (area.w - stone) / steps - _GAP)
    cell = max(stone, sum_width)
    pitch = max(min((area.w - cell) / steps, stone * 1.2), (cell + _GAP) / 2)
    slots = int((area.w - cell) / pitch + 1e-6) + 1
    fold_slots = ceil((cell + FOLD_WIDTH + 2 * _GAP) / pitch) - 1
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

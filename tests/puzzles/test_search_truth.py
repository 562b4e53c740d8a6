"""What a search draws and says, against a search that really throws numbers away."""

import re

import pytest

from puzzles_gui.drawing.shapes import Box, Label, Poly
from puzzles_gui.drawing.theme import Role
from tests import oracle
from tests.boards import answer, caption, end, search, shown, stage

pytestmark = pytest.mark.usefixtures("qapp")


def replies(n):
    """Each reply of each search, with its guess and the numbers left before and after it."""
    for pick in range(1, n + 1):
        board, left = search(n, pick), set(range(1, n + 1))
        for index, guess in enumerate(oracle.guesses(n, pick)[:-1]):
            before, left = left, {k for k in left if (k > guess if pick > guess else k < guess)}
            yield board.at(2 * index + 2), guess, before, left


@pytest.mark.parametrize("n", [2, 7, 12, 40])
def test_a_caption_names_exactly_the_numbers_that_were_ruled_out(n):
    for board, _, before, left in replies(n):
        first, last = re.search(r"rules out (\d+)(?: to (\d+))?", caption(board)).groups()
        assert set(range(int(first), int(last or first) + 1)) == before - left


def test_tiles_are_struck_when_ruled_out_and_each_marker_points_at_its_number():
    for board, guess, before, left in replies(10):
        frame, row = stage(board), f"row{len(shown(board).rows) - 1}.tile"
        tiles = {int(s.text): s for s in frame if isinstance(s, Label) and s.id.startswith(row)}
        assert {k for k, tile in tiles.items() if tile.struck} == before - left - {guess}
        tips = {s.id: s.points[0][0] for s in frame if isinstance(s, Poly)}
        for name, value in (("low", min(left)), ("mid", guess), ("high", max(left))):
            assert tips[f"marker.{name}"] == pytest.approx(tiles[value].rect.cx)


def test_a_persons_guess_is_credited_with_what_it_ruled_out():
    board = search(20, 13, mode="you guess")
    for guess in set(range(1, 21)) - {13}:
        gone = guess if guess < 13 else 21 - guess
        assert f"rules out {gone} number" in caption(answer(board, guess))


def test_the_cost_waits_while_a_question_is_open():
    asking = search().with_audience(ask_first=True).forward().with_display(view="cost")
    assert (
        asking.page.asking,
        next(v.text for v in asking.page.stage.views if v.on),
        shown(asking).cost_of,
    ) == (
        True,
        "Range",
        None,
    )


def test_the_staircase_is_at_true_scale():
    last = end(search(1000, 1000))
    boxes = {shape.id: shape.rect for shape in stage(last) if isinstance(shape, Box)}
    for index, row in enumerate(shown(last).rows[:-2]):
        whole, box = boxes["row0.all"], boxes[f"row{index}.all"]
        assert box.w / whole.w == pytest.approx((row.high - row.low + 1) / 1000)
        assert (box.x - whole.x) / whole.w == pytest.approx((row.low - 1) / 1000)


def test_the_digits_that_low_and_high_share_are_dimmed():
    board = search(10**18, 314_159_265_358_979_323).at(69)
    texts = {shape.id: shape for shape in stage(board) if isinstance(shape, Label)}
    dim, rest = texts["row34.LEFT.shared"], texts["row34.LEFT"]
    assert (dim.text, dim.color, rest.color) == ("314,159,265,3", Role.MUTED, Role.INK)
    assert dim.text + rest.text == f"{shown(board).rows[-1].low:,}"


@pytest.mark.parametrize(("pick", "tile"), [(73, "73"), (10**18 - 1, "…999")])
def test_a_tile_is_marked_as_shortened_only_when_it_is(pick, tile):
    frame = stage(end(search(10**18, pick)))
    tiles = {shape.text for shape in frame if shape.id.endswith(f".tile{pick}.text")}
    assert tile in tiles
    assert f"…{pick}" not in tiles

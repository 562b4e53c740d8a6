"""What the pictures of a stone game show, and what their spots do."""

import re

import pytest

from puzzles_gui.demos.scene import STAGE_SIZE
from puzzles_gui.demos.stones.modes.examples import new_pile_choices
from puzzles_gui.demos.stones.modes.play import Play, taking
from puzzles_gui.demos.stones.scene import FIRST_PILE
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Disc, Gesture, Label, Spot
from tests import oracle
from tests.driver import texts_of

AREA = Rect(0, 0, *STAGE_SIZE)
TWO_PEOPLE = FIRST_PILE.with_mode(Play(None))

pytestmark = pytest.mark.usefixtures("qapp")


def spots(frame):
    return [shape for shape in frame if isinstance(shape, Spot)]


def pressing(scene, frame, name):
    return next(spot for spot in spots(frame) if spot.name == name).action.change(scene)


def sums_shown(scene):
    labels = (shape for shape in scene.stage(AREA) if isinstance(shape, Label))
    return {
        int(match[1]): int(label.text.replace(",", ""))
        for label in labels
        if (match := re.fullmatch(r"move(\d+)\.sum", label.id))
    }


def test_the_rules_are_in_sight_exactly_once():
    def on_stage(scene):
        return any("Alice goes first" in text for text in texts_of(scene.stage(AREA)))

    assert "LeetCode 2029" in texts_of(FIRST_PILE.side(AREA))
    assert not on_stage(FIRST_PILE)
    assert on_stage(FIRST_PILE.with_side_in_sight(False))
    assert on_stage(FIRST_PILE.with_side_view("code"))


@pytest.mark.parametrize("first", [1, 9001])
def test_twenty_moves_fit(first):
    scene = FIRST_PILE.with_stones(range(first, first + 30)).at(20)
    assert list(sums_shown(scene)) == list(range(1, 21))


@pytest.mark.parametrize("first", [1, 10**9 - 60])
def test_the_wheel_reaches_every_move_and_the_folds_name_the_rest(first):
    scene = FIRST_PILE.with_stones(range(first, first + 60)).at(50)
    values = [scene.shown.game.move(n).stone.value for n in range(1, 51)]
    for gesture in (Gesture.WHEEL_BACK, Gesture.WHEEL_ON):
        seen = {}
        for _ in values:
            folds = [spot for spot in spots(scene.stage(AREA)) if spot.id.startswith("fold")]
            ends = [list(map(int, re.findall(r"\d+", fold.name))) for fold in folds]
            folded = [n for pair in ends for n in range(pair[0], pair[-1] + 1)]
            assert sorted([*folded, *sums_shown(scene)]) == list(range(1, 51))
            seen |= sums_shown(scene)
            scene = next((f.action.change(scene) for f in folds if f.gesture is gesture), scene)
        assert seen == {n: sum(values[:n]) for n in range(1, 51)}
    assert scene.scroll == 0


@pytest.mark.parametrize("grouped", [False, True])
def test_taking_a_stone_moves_no_other(grouped):
    def places(scene):
        return {shape.id: shape.rect for shape in scene.stage(AREA) if isinstance(shape, Disc)}

    scene = TWO_PEOPLE.with_stones(range(1, 13)).grouping(grouped)
    for value in (4, 7, 3, 2):
        before, scene = places(scene), pressing(scene, scene.stage(AREA), f"Take stone {value}")
        assert [id for id, rect in places(scene).items() if rect != before[id]] == [
            f"stone{value - 1}"
        ]


@pytest.mark.parametrize("count", [1, 4, 20, 60, 1000])
def test_stones_are_large_enough_to_tap(count):
    scene = TWO_PEOPLE.with_stones(range(1, count + 1)).with_side_in_sight(False)
    assert min(spot.rect.w for spot in spots(scene.stage(AREA))) >= 39


def test_a_move_that_lost_the_win_can_be_tried_again():
    start = TWO_PEOPLE.with_stones([1, 4, 2]).with_hints(True)
    assert "Lost the win" not in texts_of(start.forward().stage(AREA))
    scene = taking(start, start.pile.from_top(1, 0)).forward()
    assert "Lost the win" in texts_of(scene.stage(AREA))
    assert pressing(scene, scene.stage(AREA), "Try again from here").moves_made == 0


def test_the_maps_switch_leaves_the_pile_alone_until_a_cell_is_chosen():
    scene = FIRST_PILE.with_side_view("outcome map")
    assert "Start" not in texts_of(scene.side(AREA))
    assert "Start" in texts_of(scene.at(1).side(AREA))
    odd = pressing(scene, scene.side(AREA), "odd")
    assert odd.case is scene.case
    built = pressing(odd, odd.side(AREA), "2 of remainder 1 and 2 of remainder 2: Bob wins")
    assert (built.pile.counts, built.shown.map_zeros) == ((1, 2, 2), 1)


def test_a_small_tree_is_whole_and_its_arrows_carry_the_real_winners():
    def nodes(id, counts, total, player):
        for move, (winner, _) in oracle.results(counts, total, player).items():
            yield f"{id}{move}", winner[0], winner == oracle.solve(counts, total, player)[0]
            if (total + move) % 3:
                left = oracle.without(counts, move)
                yield from nodes(f"{id}{move}", left, (total + move) % 3, oracle.other(player))

    for counts in (counts for counts in oracle.piles(5) if 0 < sum(counts) <= 5):
        scene = FIRST_PILE.with_stones(oracle.stones_of(counts)).with_view("game tree")
        shapes = {shape.id: shape for shape in scene.stage(AREA)}
        drawn = {
            (id, shapes[f"{id}.winner"].text[0], f"{id}.head" in shapes)
            for id in shapes
            if re.fullmatch(r"node\d+", id)
        }
        assert drawn == set(nodes("node", counts, 0, "Alice"))


def test_a_larger_tree_opens_along_the_perfect_game():
    scene = FIRST_PILE.with_stones(range(1, 12)).with_view("game tree")
    opened = [s.id for s in scene.stage(AREA) if s.id.endswith(".edge") and s.line > 1]
    assert opened == [f"fork{n}.{scene.case.game.move(n).stone.remainder}.edge" for n in (1, 2, 3)]


def test_a_new_pile_in_play_says_nothing_of_who_wins():
    piles = new_pile_choices(TWO_PEOPLE)
    assert new_pile_choices(FIRST_PILE).by_winner
    assert not piles.by_winner
    assert all(re.fullmatch(r"[\d, …]+", example.text) for example in piles.examples)
    for choice in (piles.random, *piles.examples):
        scene = choice.action.change(TWO_PEOPLE)
        assert scene.pile is not TWO_PEOPLE.pile
        assert (scene.case.mode, scene.view, scene.side_view) == (Play(None), "pile", "rules")


def test_ask_first_skips_a_move_with_nothing_to_choose():
    scene = FIRST_PILE.with_stones([1, 4, 7]).with_ask_first(True).forward()
    assert (scene.advanced().asking, scene.advanced().moves_made) == (False, 1)

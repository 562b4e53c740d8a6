"""What the pictures of a stone game show, and what their spots do."""

import re

import pytest

from puzzles_gui.drawing.shapes import Disc, Gesture, Label
from tests import oracle
from tests.boards import choices_in, pile, press, shown, side, spots, stage
from tests.driver import texts_of

pytestmark = pytest.mark.usefixtures("qapp")


def two_people(stones=(1, 4, 2, 5), **keys):
    return pile(stones, mode="play", computer="nobody", **keys)


def sums_shown(board):
    labels = (shape for shape in stage(board) if isinstance(shape, Label))
    return {
        int(match[1]): int(label.text.replace(",", ""))
        for label in labels
        if (match := re.fullmatch(r"move(\d+)\.sum", label.id))
    }


def test_the_rules_are_in_sight_exactly_once():
    def on_stage(board):
        return any("Alice goes first" in text for text in texts_of(stage(board)))

    assert "LeetCode 2029" in texts_of(side(pile()))
    assert not on_stage(pile())
    assert on_stage(pile().with_display(side_in_sight=False))
    assert on_stage(pile().with_display(side_view="code"))


@pytest.mark.parametrize("first", [1, 9001])
def test_twenty_moves_fit(first):
    board = pile(range(first, first + 30)).at(20)
    assert list(sums_shown(board)) == list(range(1, 21))


@pytest.mark.parametrize("first", [1, 10**9 - 60])
def test_the_wheel_reaches_every_move_and_the_folds_name_the_rest(first):
    board = pile(range(first, first + 60)).at(50)
    values = [shown(board).game.move(n).stone.value for n in range(1, 51)]
    for gesture in (Gesture.WHEEL_BACK, Gesture.WHEEL_ON):
        seen = {}
        for _ in values:
            folds = [spot for spot in spots(stage(board)) if spot.id.startswith("fold")]
            ends = [list(map(int, re.findall(r"\d+", fold.name))) for fold in folds]
            folded = [n for pair in ends for n in range(pair[0], pair[-1] + 1)]
            assert sorted([*folded, *sums_shown(board)]) == list(range(1, 51))
            seen |= sums_shown(board)
            board = next((board.after(f.action) for f in folds if f.gesture is gesture), board)
        assert seen == {n: sum(values[:n]) for n in range(1, 51)}
    assert board.display.scroll == 0


@pytest.mark.parametrize("grouped", [False, True])
def test_taking_a_stone_moves_no_other(grouped):
    def places(board):
        return {shape.id: shape.rect for shape in stage(board) if isinstance(shape, Disc)}

    board = two_people(range(1, 13), grouped=grouped)
    for value in (4, 7, 3, 2):
        before, board = places(board), press(board, f"Take stone {value}")
        assert [id for id, rect in places(board).items() if rect != before[id]] == [
            f"stone{value - 1}"
        ]


@pytest.mark.parametrize("count", [1, 4, 20, 60, 1000])
def test_stones_are_large_enough_to_tap(count):
    board = two_people(range(1, count + 1)).with_display(side_in_sight=False)
    assert min(spot.rect.w for spot in spots(stage(board))) >= 39


def test_a_move_that_lost_the_win_can_be_tried_again():
    start = two_people([1, 4, 2], hints=True)
    assert "Lost the win" not in texts_of(stage(start.forward()))
    board = press(start, "Take stone 4").forward()
    assert "Lost the win" in texts_of(stage(board))
    assert press(board, "Try again from here").activity.moves_made == 0


def test_the_maps_switch_leaves_the_pile_alone_until_a_cell_is_chosen():
    board = pile().with_display(side_view="outcome map")
    assert "Start" not in texts_of(side(board))
    assert "Start" in texts_of(side(board.at(1)))
    odd = press(board, "odd")
    assert odd.case is board.case
    built = press(odd, "2 of remainder 1 and 2 of remainder 2: Bob wins")
    assert (built.activity.pile.counts, shown(built).map_zeros) == ((1, 2, 2), 1)


def test_a_small_tree_is_whole_and_its_arrows_carry_the_real_winners():
    def nodes(id, counts, total, player):
        for move, (winner, _) in oracle.results(counts, total, player).items():
            yield f"{id}{move}", winner[0], winner == oracle.solve(counts, total, player)[0]
            if (total + move) % 3:
                left = oracle.without(counts, move)
                yield from nodes(f"{id}{move}", left, (total + move) % 3, oracle.other(player))

    for counts in (counts for counts in oracle.piles(5) if 0 < sum(counts) <= 5):
        board = pile(oracle.stones_of(counts)).with_display(view="game tree")
        shapes = {shape.id: shape for shape in stage(board)}
        drawn = {
            (id, shapes[f"{id}.winner"].text[0], f"{id}.head" in shapes)
            for id in shapes
            if re.fullmatch(r"node\d+", id)
        }
        assert drawn == set(nodes("node", counts, 0, "Alice"))


def test_a_larger_tree_opens_along_the_perfect_game():
    board = pile(range(1, 12)).with_display(view="game tree")
    opened = [s.id for s in stage(board) if s.id.endswith(".edge") and s.line > 1]
    assert opened == [f"fork{n}.{board.case.game.move(n).stone.remainder}.edge" for n in (1, 2, 3)]


def test_a_new_pile_in_play_says_nothing_of_who_wins():
    start = two_people()
    at_random, *others = choices_in(start.page.setup.buttons[0])
    assert "Alice wins" in [each.text for each in choices_in(pile().page.setup.buttons[0])]
    assert all(re.fullmatch(r"[\d, …]+", example.text) for example in others)
    for choice in (at_random, *others):
        board = start.after(choice.action)
        assert board.activity.pile is not start.activity.pile
        assert (board.case.mode, board.display.view, board.display.side_view) == (
            start.case.mode,
            "pile",
            "rules",
        )


def test_ask_first_skips_a_move_with_nothing_to_choose():
    board = pile([1, 4, 7]).with_audience(ask_first=True).forward().forward()
    assert (board.forward().page.asking, board.forward().activity.moves_made) == (False, 1)

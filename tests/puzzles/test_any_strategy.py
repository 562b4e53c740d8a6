"""Range, Tree, Cost and the captions describe the code that is running, whatever it is."""

import re

import pytest

from puzzles_gui.activities.display import Disclosed
from puzzles_gui.drawing.shapes import Box
from puzzles_gui.drawing.theme import Role
from puzzles_gui.solver.bugs import Bug
from tests.boards import (
    broken_by,
    caption,
    end,
    fill_in,
    search,
    shown,
    side,
    spots,
    stage,
    views,
    with_bug,
)
from tests.driver import texts_of
from tests.strategies import counting_up

pytestmark = pytest.mark.usefixtures("qapp")


def drawn(board, view):
    return stage(board.with_display(view=view))


def words(frame):
    return " ".join(texts_of(frame))


def lit_nodes(board):
    frame = drawn(board, "tree")
    texts = {shape.id: shape.text for shape in frame if shape.id.endswith(".text")}
    boxes = [s for s in frame if isinstance(s, Box) and s.fill in (Role.GUESS, Role.GOOD, Role.BAD)]
    return [texts[f"{box.id}.text"] for box in boxes]


def faulty_guesses(n, pick, bug):
    """The guesses of the faulty Python listing, and whether it finds the pick."""
    low, high, made = 1, n, []
    while low < high + (bug is not Bug.STOPS_EARLY) and len(made) < 30:
        made.append(mid := (low + high) // 2)
        if mid == pick:
            return made, True
        if (mid > pick) != (bug is Bug.SWAPPED):
            high = mid - 1
        else:
            low = mid + (bug is not Bug.NEVER_ADVANCES)
    return made, False


def test_counting_up_is_drawn_as_counting_up():
    board = counting_up(12, 4)
    third = board.at(5)
    assert caption(third) == "The next guess is 3."
    assert "number" in texts_of(drawn(third, "range"))
    assert not {"low", "mid", "high"} & set(texts_of(drawn(third, "range") + side(third)))
    assert "That rules out 3." in caption(board.at(6))
    assert lit_nodes(end(board)) == ["1", "2", "3", "4"]
    cost = words(drawn(end(board), "cost"))
    assert "Worst case: 12 guesses. Average: 6.5." in cost
    assert "This code: 12" in cost
    for step in range(board.last_step + 1):
        for view in views(board):
            moment = board.at(step).with_display(view=view)
            said = f"{words(stage(moment))} {caption(moment)} {moment.page.place.text}"
            assert not re.search("middle|[Hh]al[fv]|log n|Binary|at most", said)


def test_a_run_too_long_to_follow_is_cut_and_says_so():
    last = end(counting_up(10**18, 10**17))
    assert "still searching after 200 guesses" in caption(last)
    assert "Sampled 100 picks" in words(drawn(last, "cost"))
    assert "99 of 100" in words(drawn(last, "cost"))
    assert (lit_nodes(last)[0], lit_nodes(last)[-1]) == ("1", "200")


@pytest.mark.parametrize("bug", [Bug.STOPS_EARLY, Bug.NEVER_ADVANCES, Bug.SWAPPED])
def test_tree_and_cost_follow_a_bug(bug):
    for n in (1, 2, 7, 10):
        runs = {pick: faulty_guesses(n, pick, bug) for pick in range(1, n + 1)}
        for pick, (made, found) in runs.items():
            last = end(with_bug(search(n, pick), bug))
            lit = lit_nodes(last)
            assert (lit[-1] in "✗∞") == (not found)
            guesses = lit if found else lit[:-1]
            assert (
                guesses == list(map(str, made[: len(shown(last).guesses)]))[-len(guesses) :]
                or not made
            )
        failures = sum(not found for _, found in runs.values())
        cost = words(drawn(last, "cost"))
        assert ("Worst case:" in cost) == (not failures)
        assert (f"{failures} of {n}" in cost) == bool(failures)


def test_the_default_search_with_a_bug_lights_the_guesses_that_were_made():
    last = end(with_bug(search(), Bug.NEVER_ADVANCES))
    made = list(map(str, faulty_guesses(100, 73, Bug.NEVER_ADVANCES)[0]))
    lit = lit_nodes(last)
    assert lit == made


def test_a_failure_in_cost_loads_a_pick_that_fails():
    board = fill_in(broken_by(Bug.NEVER_ADVANCES), "Hidden pick", 5).with_display(view="cost")
    (spot,) = (s for s in spots(stage(board)) if "not found" in s.name)
    assert board.after(spot.action).page.headline[0] == "Endless loop"


@pytest.mark.parametrize(
    ("bug", "said"),
    [
        (Bug.NEVER_ADVANCES, "That rules out 1 to 5. But the code keeps 5 to 10."),
        (Bug.SWAPPED, "That rules out 1 to 5. But the code keeps 1 to 4."),
        (Bug.SWAPPED, "That rules out 1. But the code keeps nothing."),
    ],
)
def test_what_a_reply_rules_out_is_told_apart_from_what_faulty_code_does(bug, said):
    board = broken_by(bug).with_audience(withheld=Disclosed.BUG)
    assert any(said in caption(board.at(step)) for step in range(board.last_step + 1))

"""Range, Tree, Cost and the captions describe the code that is running, whatever it is."""

import re

import pytest

from puzzles_gui.demos.guess.modes.watch import exposing, with_bug
from puzzles_gui.demos.guess.scene import FIRST_SEARCH, VIEWS
from puzzles_gui.demos.scene import STAGE_SIZE
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Spot
from puzzles_gui.drawing.theme import Role
from puzzles_gui.solver.bugs import Bug
from tests.driver import texts_of
from tests.strategies import COUNTING_UP

AREA = Rect(0, 0, *STAGE_SIZE)
COUNTING = FIRST_SEARCH.with_mode(COUNTING_UP)

pytestmark = pytest.mark.usefixtures("qapp")


def stage(scene, view):
    return scene.with_view(view).stage(AREA)


def words(frame):
    return " ".join(texts_of(frame))


def lit_nodes(scene):
    frame = stage(scene, "tree")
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
    scene = COUNTING.with_numbers(12, 4)
    third = scene.at(5)
    assert third.caption() == "The next guess is 3."
    assert "number" in texts_of(stage(third, "range"))
    assert not {"low", "mid", "high"} & set(texts_of(stage(third, "range") + third.side(AREA)))
    assert "That rules out 3." in scene.at(6).caption()
    assert lit_nodes(scene.summary()) == ["1", "2", "3", "4"]
    cost = words(stage(scene.summary(), "cost"))
    assert "Worst case: 12 guesses. Average: 6.5." in cost
    assert "This code: 12" in cost
    for step in range(scene.last_step + 1):
        for view in VIEWS:
            moment = scene.at(step).with_view(view)
            said = f"{words(moment.stage(AREA))} {moment.caption()} {moment.progress()}"
            assert not re.search("middle|[Hh]al[fv]|log n|Binary|at most", said)


def test_a_run_too_long_to_follow_is_cut_and_says_so():
    end = COUNTING.with_numbers(10**18, 10**17).summary()
    assert "still searching after 200 guesses" in end.caption()
    assert "Sampled 100 picks" in words(stage(end, "cost"))
    assert "99 of 100" in words(stage(end, "cost"))
    assert (lit_nodes(end)[0], lit_nodes(end)[-1]) == ("1", "200")


@pytest.mark.parametrize("bug", [Bug.STOPS_EARLY, Bug.NEVER_ADVANCES, Bug.SWAPPED])
def test_tree_and_cost_follow_a_bug(bug):
    for n in (1, 2, 7, 10):
        runs = {pick: faulty_guesses(n, pick, bug) for pick in range(1, n + 1)}
        for pick, (made, found) in runs.items():
            end = with_bug(FIRST_SEARCH, bug).with_numbers(n, pick).summary()
            lit = lit_nodes(end)
            assert (lit[-1] in "✗∞") == (not found)
            guesses = lit if found else lit[:-1]
            assert (
                guesses == list(map(str, made[: len(end.shown.guesses)]))[-len(guesses) :]
                or not made
            )
        failures = sum(not found for _, found in runs.values())
        cost = words(stage(end, "cost"))
        assert ("Worst case:" in cost) == (not failures)
        assert (f"{failures} of {n}" in cost) == bool(failures)


def test_the_default_search_with_a_bug_lights_the_guesses_that_were_made():
    end = with_bug(FIRST_SEARCH, Bug.NEVER_ADVANCES).summary()
    made = list(map(str, faulty_guesses(100, 73, Bug.NEVER_ADVANCES)[0]))
    lit = lit_nodes(end)
    assert lit == made


def test_a_failure_in_cost_loads_a_pick_that_fails():
    scene = exposing(FIRST_SEARCH, Bug.NEVER_ADVANCES).with_numbers(pick=5).with_view("cost")
    (spot,) = (s for s in scene.stage(AREA) if isinstance(s, Spot) and "not found" in s.name)
    assert spot.action.change(scene).headline()[0] == "Endless loop"

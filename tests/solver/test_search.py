import subprocess
import sys

import pytest

from puzzles_gui.solver import guess_number, search_steps, worst_case_guesses
from tests import oracle


def test_every_pick_up_to_300_matches_the_oracle():
    for n in range(1, 301):
        runs = [[step.mid for step in search_steps(n, pick)] for pick in range(1, n + 1)]
        assert runs == [oracle.guesses(n, pick) for pick in range(1, n + 1)]
        assert worst_case_guesses(n) == max(map(len, runs))


@pytest.mark.parametrize(("n", "pick"), [(1, 1), (10, 6), (10**18, 10**18), (10**18, 10**18 - 1)])
def test_the_pick_is_found_only_through_the_callback(n, pick):
    asked = []

    def guess(number):
        asked.append(number)
        return (number < pick) - (number > pick)

    assert guess_number(n, guess) == pick
    assert asked == oracle.guesses(n, pick)


def test_steps_hold_the_range_and_the_reply():
    steps = [(s.low, s.high, s.mid, s.reply) for s in search_steps(10, 6)]
    assert steps == [(1, 10, 5, 1), (6, 10, 8, -1), (6, 7, 6, 0)]


@pytest.mark.parametrize("reply", [-1, 1])
def test_contradictory_replies_give_minus_one(reply):
    assert guess_number(10, lambda _: reply) == -1


@pytest.mark.parametrize(
    "call",
    [
        lambda: guess_number(0, lambda _: 0),
        lambda: guess_number(5, lambda _: 7),
        lambda: search_steps(10, 0),
        lambda: search_steps(10, 11),
        lambda: search_steps(10, 2.5),
        lambda: worst_case_guesses(0),
    ],
)
def test_nonsense_is_refused(call):
    with pytest.raises(ValueError, match=r"must be|not a valid"):
        call()


def test_the_public_modules_do_not_load_qt():
    code = "import sys, puzzles_gui.solver, puzzles_gui.parsing; print('PySide6' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"

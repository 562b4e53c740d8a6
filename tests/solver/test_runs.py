from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzles_gui.solver import Reply
from puzzles_gui.solver.bugs import EXPOSING_CASES, INT_MAX, Bug
from puzzles_gui.solver.cost import cost_of
from puzzles_gui.solver.halving import BINARY_SEARCH, Halving
from puzzles_gui.solver.people import find_contradiction, run_of_answers, run_of_guesses
from puzzles_gui.solver.runs import Ending
from tests import oracle

SIZES = st.integers(1, 40) | st.integers(1, 10**18)


@given(SIZES, st.randoms(use_true_random=True))
def test_the_adversary_is_truthful_and_cannot_be_beaten(n, rng):
    guesses, low, high = [], 1, n
    while (run := run_of_guesses(n, guesses, None)).ending is Ending.OPEN:
        if run.steps:
            low, high = run.steps[-1].next_low, run.steps[-1].next_high
        guesses.append(rng.choice([rng.randint(1, n), rng.randint(low, high), (low + high) // 2]))
    pick = guesses[-1]
    assert [step.reply for step in run.steps] == [(g < pick) - (g > pick) for g in guesses]
    assert len(guesses) >= n.bit_length()


def test_no_strategy_beats_the_adversary():
    def fewest(n, guesses):
        run = run_of_guesses(n, guesses, None)
        if run.ending is Ending.FOUND:
            return len(guesses)
        low, high = (run.steps[-1].next_low, run.steps[-1].next_high) if guesses else (1, n)
        return min(fewest(n, [*guesses, guess]) for guess in range(low, high + 1))

    assert [fewest(n, []) for n in range(1, 11)] == [1, 2, 2, 3, 3, 3, 3, 4, 4, 4]


@given(SIZES, st.lists(st.sampled_from([-1, 1]), min_size=60, max_size=60))
def test_the_named_answers_really_clash(n, answers):
    run = run_of_answers(n, answers)
    too_low, too_high = find_contradiction(run)
    assert run.ending is Ending.GAVE_UP
    assert too_low is None or too_low.reply is Reply.TOO_LOW
    assert too_high is None or too_high.reply is Reply.TOO_HIGH
    assert not range(too_low.mid + 1 if too_low else 1, too_high.mid if too_high else n + 1)


@given(st.integers(1, 600))
def test_cost_matches_enumeration(n):
    needed = [len(oracle.guesses(n, pick)) for pick in range(1, n + 1)]
    cost = cost_of(BINARY_SEARCH, n)
    assert {guesses: picks.many for guesses, picks in cost.found.items()} == Counter(needed)
    assert (cost.total_guesses, cost.sampled, cost.failed) == (sum(needed), False, {})


@given(SIZES)
def test_every_bar_has_a_pick(n):
    for guesses, picks in cost_of(BINARY_SEARCH, n).found.items():
        assert len(oracle.guesses(n, picks.example)) == guesses


def faulty_run(n, pick, bug):
    return Halving(bug).run(n, lambda guess: Reply((guess < pick) - (guess > pick)))


@pytest.mark.parametrize(
    ("bug", "opening", "ending"),
    [
        (Bug.OVERFLOW, [1063376695, -552418605], Ending.ENDLESS),
        (Bug.STOPS_EARLY, [5, 8, 6], Ending.GAVE_UP),
        (Bug.NEVER_ADVANCES, [5, 7, 8, 9], Ending.ENDLESS),
        (Bug.SWAPPED, [5, 2, 1], Ending.GAVE_UP),
    ],
)
def test_each_bug_fails_on_its_case(bug, opening, ending):
    run = faulty_run(*EXPOSING_CASES[bug], bug)
    assert [step.mid for step in run.steps][: len(opening)] == opening
    assert run.ending is ending


def test_an_overflow_can_recover():
    run = faulty_run(INT_MAX, 1, Bug.OVERFLOW)
    assert (run.ending, len(run.steps)) == (Ending.FOUND, 33)

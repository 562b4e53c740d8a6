import tomllib
from pathlib import Path

import pytest

from puzzles_gui.checker.results import MAPPED_N, MAX_SOLUTION_BYTES, Result, SearchInput
from puzzles_gui.checker.running import check
from puzzles_gui.checker.source import puzzle_of
from puzzles_gui.demos.starters import starters
from tests import oracle

SOLUTIONS = {
    solution["name"]: solution
    for name in ("solutions.toml", "more_solutions.toml")
    for solution in tomllib.loads(Path(__file__).with_name(name).read_text("utf-8"))["solution"]
}


def case_of(report):
    input = report.failure.input
    return list(input) if isinstance(input, SearchInput) else len(input.stones)


def checked(name):
    code = SOLUTIONS[name]["code"]
    return check(code, puzzle_of(code))


@pytest.mark.parametrize("name", SOLUTIONS)
def test_each_solution_gets_its_verdict(name):
    solution, report = SOLUTIONS[name], checked(name)
    fault = report.failure or report
    assert report.result.value == solution["verdict"], fault.problem
    if "case" in solution:
        assert case_of(report) == solution["case"]
    if "says" in solution:
        assert solution["says"] in fault.problem
        assert fault.line == solution.get("line")


@pytest.mark.parametrize(
    ("puzzle", "index", "verdict", "case"),
    [
        ("guess", 0, "wrong answer", [1, 1]),
        ("guess", 1, "passed", None),
        ("guess", 2, "wrong answer", [1, 1]),
        ("guess", 3, "never ends", [2, 2]),
        ("guess", 4, "wrong answer", [2, 2]),
        ("stones", 0, "wrong answer", 2),
        ("stones", 1, "passed", None),
        ("stones", 2, "wrong answer", 3),
        ("stones", 3, "wrong answer", 1),
        ("stones", 4, "wrong answer", 6),
        ("stones", 5, "too slow", None),
    ],
)
def test_each_starter_gets_its_verdict(puzzle, index, verdict, case):
    code = starters(puzzle)[index].read()
    assert all((len(line) - len(line.lstrip())) % 4 == 0 for line in code.splitlines())
    report = check(code, puzzle)
    assert report.result.value == verdict
    if case:
        assert case_of(report) == case


def test_a_pass_says_what_was_tried():
    report = checked("template")
    assert report.tried > 64 * 65 // 2
    assert report.largest == report.costliest.input.n == 2**31 - 1
    assert len(report.costliest.guesses) == 31
    assert checked("stones_template").largest == 10**5


def test_the_costliest_case_shows_how_far_a_search_is_from_the_best():
    costliest = checked("ternary").costliest
    assert len(costliest.guesses) > costliest.input.n.bit_length() + 4


def test_the_map_is_filled_after_the_first_failure():
    report = checked("skips_the_last_candidate")
    assert len(report.mapped) == MAPPED_N * (MAPPED_N + 1) // 2
    missed = [pick for pick in range(1, 11) if report.mapped[10, pick].result is not Result.PASSED]
    assert missed == [1, 4, 7, 10]
    assert report.mapped[10, 6].guesses == (5, 8, 6)
    assert report.to_watch == SearchInput(4, 4)


def test_the_map_of_piles_marks_just_the_wrong_cells():
    mapped = checked("stones_ignores_passes").mapped
    assert len(mapped) == 2 * 7 * 7 - 1  # A pile is never empty.
    for counts, attempt in mapped.items():
        assert oracle.counts_of(attempt.input.stones) == counts
        right = (oracle.solve(counts)[0] == "Alice") == (min(counts[1:]) > 0)
        assert (attempt.result is Result.PASSED) == right


def test_nothing_is_tried_after_a_time_out():
    assert list(checked("loops_without_guessing").mapped) == [(1, 1), (2, 1), (2, 2)]


def test_what_is_printed_comes_from_the_failing_case():
    assert check("def guessNumber(n):\n print('n is', n)\n return 1", "guess").printed == "n is 2\n"
    assert checked("own_stub_and_test_code").printed.startswith("trying 0\ntrying 1\n")


@pytest.mark.parametrize(
    ("code", "puzzle", "says"),
    [
        (SOLUTIONS["template"]["code"], "stones", "Guess the Number"),
        (SOLUTIONS["stones_template"]["code"], "guess", "Stone Game IX"),
        ("", "guess", "no function named guessNumber"),
        ("def a(x): pass\ndef b(x): pass", "stones", "no function named stoneGameIX"),
        ("def guessNumber(n, pick): return pick", "guess", "must take one value"),
        ("#" * (MAX_SOLUTION_BYTES + 1), "guess", "100 KB"),
        ("def guessNumber(n): return '\ud800'", "guess", "cannot be read"),
    ],
    ids=range(7),
)
def test_what_is_not_a_solution_says_why(code, puzzle, says):
    report = check(code, puzzle)
    assert report.result is Result.NOT_A_SOLUTION
    assert says in report.problem


def test_a_name_in_a_comment_does_not_tell_the_puzzle():
    assert puzzle_of("# like guessNumber(n)\ndef f(a): return sum(a) % 3") == "stones"
    assert puzzle_of("print('hello')") is None


def test_a_failing_pile_is_told_in_the_simplest_values_that_fail():
    code = "def stoneGameIX(stones):\n print(stones)\n return {1, 2} <= {s % 3 for s in stones}"
    report = check(code, "stones")
    assert report.failure.input.stones == report.to_watch.stones == (1, 2, 3)
    assert report.mapped[1, 1, 1] == report.failure
    assert report.printed == "[1, 2, 3]\n"


def test_a_pile_keeps_its_values_when_they_are_what_fails():
    assert min(checked("stones_takes_values_for_remainders").failure.input.stones) > 3

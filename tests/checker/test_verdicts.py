import tomllib
from pathlib import Path

import pytest

from puzzles_gui.checker.languages.table import PYTHON
from puzzles_gui.checker.results import MAX_SOLUTION_BYTES, Result
from puzzles_gui.cli.checking import verdict_line
from puzzles_gui.puzzles.guess.your_code.problem import MAPPED_N, SearchInput
from tests import oracle
from tests.boards import problem, starters
from tests.checker.judge import check, problem_of

SOLUTIONS = {
    solution["name"]: solution
    for name in ("solutions.toml", "more_solutions.toml", "fairness.toml")
    for solution in tomllib.loads(Path(__file__).with_name(name).read_text("utf-8"))["solution"]
}


def case_of(report):
    input = report.failure.input
    return list(input.oracle) if isinstance(input, SearchInput) else len(input.values)


def checked(name):
    return check(SOLUTIONS[name]["code"], None)


@pytest.mark.parametrize("name", SOLUTIONS)
def test_each_solution_gets_its_verdict(name):
    solution, report = SOLUTIONS[name], checked(name)
    fault = report.failure or report
    assert report.result.value == solution["verdict"], fault.problem
    if "case" in solution:
        assert case_of(report) == solution["case"]
    if "says" in solution:
        assert solution["says"].lower() in verdict_line("", report).lower()
    if "line" in solution:
        assert fault.line == solution["line"]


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
    code = starters(puzzle)[index].read(PYTHON)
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
    assert report.longer == SearchInput(4, 4)


def test_the_map_of_piles_marks_just_the_wrong_cells():
    mapped = checked("stones_ignores_passes").mapped
    assert len(mapped) == 2 * 7 * 7 - 1  # A pile is never empty.
    for counts, attempt in mapped.items():
        assert oracle.counts_of(attempt.input.values) == counts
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
        ("def guessNumber(n, pick): return pick", "guess", "must have one parameter"),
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
    report = check("# like guessNumber(n)\ndef f(a): return sum(a) % 3")
    assert problem_of(report.failure.input) is problem("stones")
    assert "no function named guessNumber, binary_search" in check("print('hello')").problem


def test_a_failing_pile_is_told_in_the_simplest_values_that_fail():
    code = "def stoneGameIX(stones):\n print(stones)\n return {1, 2} <= {s % 3 for s in stones}"
    report = check(code, "stones")
    assert report.failure.input.values == (1, 2, 3)
    assert report.mapped[1, 1, 1] == report.failure
    assert report.printed == "[1, 2, 3]\n"


def test_a_pile_keeps_its_values_when_they_are_what_fails():
    assert min(checked("stones_takes_values_for_remainders").failure.input.values) > 3


@pytest.mark.parametrize(
    ("code", "says"),
    [
        ("def (", "error on line 1"),
        ("def(n):\n return 1", "error on line 1: this function needs a name"),
        ("def guessNumber(n):\n # later\n\n", "line 1: this line opens a block"),
        ("def guessNumber(n):\n if n:\n\n return 1", "line 2: this line opens a block"),
        ("def guessNumber(n):\n n = 1\n  if n:\n   pass", "line 3: this line's indent"),
        ("def stoneGameIX():\n pass", "must have one parameter"),
        (starters("stones")[5].read(PYTHON), "Its answers were right on all"),
        ("def guessNumber(n):\n for k in count(0, -1): guess(k)", "never ends for n = 1,"),
        ("def guessNumber(n):\n return guess(number=1)", "guess takes one value"),
    ],
    ids=range(9),
)
def test_the_words_name_the_cause(code, says):
    assert says in verdict_line("", check(code, None))


@pytest.mark.parametrize(
    ("stand_in", "call", "right"),
    [
        ("def guess(pick, num): ...", "guess(0, k)", True),
        ("def guess(num, pick): ...", "guess(k)", True),
        ("@cache\ndef guess(num): ...", "guess(k)", True),
        ("class Api:\n @staticmethod\n def guess(num): ...", "Api.guess(k)", True),
        ("class Api:\n def guess(self, num): ...", "Api().guess(k)", True),
        ("def guess(num): ...", "guess(k, n)", False),
        ("def guess(num): ...", "self.guess(k)", False),
        ("from my_api import guess", "guess(k, n)", False),
    ],
)
def test_a_call_of_guess_needs_a_stand_in_of_its_shape(stand_in, call, right):
    search = f"return bisect_left(range(n + 1), 0, key=lambda k: -{call})"
    report = check(f"{stand_in}\nclass Solution:\n def guessNumber(self, n): {search}", None)
    assert report.result is (Result.PASSED if right else Result.ERROR)


@pytest.mark.parametrize("rest", ["tally(i + 1)", "any(tally(j) for j in [i + 1])"])
def test_memoised_recursion_goes_as_deep_as_the_pile_on_every_python(rest):
    code = f"""def stoneGameIX(stones):
    c = [0, 0, 0]
    @cache
    def tally(i):
        if i < len(stones):
            c[stones[i] % 3] += 1
            return {rest}
    tally(0)
    return abs(c[1] - c[2]) > 2 if c[0] % 2 else c[1] and c[2]"""
    report = check(code, None)
    assert report.result is Result.PASSED, report.failure[1:]

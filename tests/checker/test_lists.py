import re
import tomllib
from bisect import bisect_left
from itertools import combinations_with_replacement, islice
from pathlib import Path
from random import Random

import pytest

from puzzles_gui.checker.languages.table import PYTHON
from puzzles_gui.checker.results import Result
from puzzles_gui.cli.checking import verdict_line
from puzzles_gui.puzzles.guess.list_search.replay import FirstReplay, ListReplay
from tests.checker.judge import EACH_LANGUAGE, check, mistake

_TEXT = Path(__file__).with_name("lists.toml").read_text("utf-8")
SOLUTIONS = {each["name"]: each for each in tomllib.loads(_TEXT)["solution"]}


@pytest.mark.parametrize("name", SOLUTIONS)
def test_each_solution_gets_its_verdict(name):
    solution = SOLUTIONS[name]
    report = check(solution["code"], name=name)
    line = verdict_line("", report)
    assert report.result.value == solution["verdict"], line
    assert solution.get("says", "") in line
    assert bool(report.notes) <= ("says" in solution), line
    if "mistake" in solution:
        assert mistake(report) == solution["mistake"], line


@EACH_LANGUAGE
@pytest.mark.parametrize("replay", [ListReplay, FirstReplay])
def test_each_starter_has_the_mistake_that_it_is_named_for(replay, language):
    def report_of(starter):
        return check(starter.read(language), replay.problem.id, name=f"a{language.endings[0]}")

    empty, working, *wrong = replay.starters
    assert report_of(empty).result is Result.WRONG_ANSWER
    assert (report_of(working).result, report_of(working).notes) == (Result.PASSED, ())
    assert [mistake(report_of(each)) for each in wrong] == [each.label.lower() for each in wrong]


def test_the_name_decides_the_problem_unless_it_is_given():
    first = FirstReplay.starters[1].read(PYTHON)
    unnamed = first.replace("first_position", "binary_search")
    assert check(first).result is check(unnamed, "first").result is Result.PASSED
    assert check(unnamed).result is Result.WRONG_ANSWER
    assert "is for First position" in check(first, "list").problem
    assert "is for Search a list" in check(unnamed, "guess").problem


CLOSED = """
    while low <= high:
        mid = (low + high) // 2
        if a[mid] == x:
            return mid
        if a[mid] < x:
            low = mid + 1
        else:
            high = mid - 1
    return -1
"""
HALF_OPEN = CLOSED.replace("<=", "<").replace("mid - 1", "mid")
BOUNDARY = re.sub(r".*== x:\n.*\n", "", HALF_OPEN).replace("-1", "low")
FORMS = {
    "find(a, x):\n    low, high = 0, len(a) - 1" + CLOSED: ["a, x"],
    "find(x, a):\n    low, high = 0, len(a)" + HALF_OPEN: ["x, a"],
    "find(a, n, x):\n    low, high = 0, n - 1" + CLOSED: ["a, len(a), x"],
    "find(a, low, high, x):" + CLOSED: ["a, 0, len(a) - 1, x", "a, 0, len(a), x"],
    "find(a, x, low, high):" + HALF_OPEN: ["a, x, 0, len(a) - 1", "a, x, 0, len(a)"],
    "find(a, x, low=0, high=None):\n    high = len(a) - 1 if high is None else high" + CLOSED: [
        "a, x"
    ],
    "lower_bound(a, x):\n    low, high = 0, len(a)" + BOUNDARY: ["a, x"],
    "lower_bound(a, low, high, x):" + BOUNDARY: ["a, 0, len(a) - 1, x", "a, 0, len(a), x"],
}
"""Each function, with the calls that its author could have meant."""
SLIPS = [
    *(
        (" < ", " <= "),
        (" <= ", " < "),
        (" < ", " > "),
        (" < ", " != "),
        ("==", ">="),
        ("==", "<="),
    ),
    *((" + 1", ""), (" + 1", " + 2"), (" - 1", ""), (" - 1", " - 2"), ("= mid\n", "= mid - 1\n")),
    *(("= 0,", "= 1,"), ("=0,", "=1,"), ("high) //", "high + 1) //"), ("return mid", "return low")),
    *(("return low", "return high"), ("-1\n", "-2\n"), ("-1\n", "0\n"), ("a[mid] <", "mid <")),
]


def mutants(code):
    places = ((found, new) for old, new in SLIPS for found in re.finditer(re.escape(old), code))
    return [code[: found.start()] + new + code[found.end() :] for found, new in places]


def agrees_with_bisect(code, arguments):
    """On every short sorted list but the empty one, which may be failed."""
    names = {"turns": lambda test: (None for _ in islice(iter(test, False), 50))}
    endless = "    else:\n        assert not (\\1)\n"
    limited = re.sub(
        r"while (.*):\n((?: {8}.*\n)+)", rf"for _ in turns(lambda: \1):\n\2{endless}", code
    )
    exec(limited, names)
    name = code[4 : code.index("(")]
    for a in (
        list(e) for n in range(1, 8) for e in combinations_with_replacement(range(0, 8, 2), n)
    ):
        for x in range(-1, 8):
            try:
                answer = eval(f"{name}({arguments})", names | {"a": a, "x": x})
            except (IndexError, AssertionError):
                return False
            if name == "lower_bound":
                is_right = answer == bisect_left(a, x)
            else:
                is_right = a[answer : answer + 1] == [x] and answer >= 0 if x in a else answer < 0
            if not is_right:
                return False
    return True


@pytest.mark.parametrize("function", FORMS, ids=lambda each: each.partition(":")[0])
def test_a_mutant_passes_only_if_it_agrees_with_bisect(function):
    code = f"def {function}"
    for each in code, *Random(1).sample(mutants(code), 10):
        is_right = any(agrees_with_bisect(each, call) for call in FORMS[function])
        assert (check(each).result is Result.PASSED) == is_right, each

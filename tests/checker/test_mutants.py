"""No small change to a working solution may pass if a brute force can fault it."""

import ast
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import pairwise
from random import Random

import pytest

from puzzles_gui.checker.languages.table import PYTHON
from puzzles_gui.checker.problem import plan_cases
from puzzles_gui.checker.results import Result
from tests import oracle
from tests.boards import problem, starters
from tests.checker.judge import check

KINDS = [
    (ast.Add, ast.Sub, ast.Mult, ast.FloorDiv, ast.Mod),
    (ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.Eq, ast.NotEq),
    (ast.And, ast.Or),
    (ast.USub, ast.UAdd),
]


def alternatives(operator):
    kinds = next(kinds for kinds in KINDS if type(operator) in kinds)
    return [kind() for kind in kinds if kind is not type(operator)]


def mutants(code):
    tree = ast.parse(code)
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.Constant):
            field, values = "value", [node.value - 1, node.value + 1]
        elif isinstance(node, ast.Compare):
            field, values = "ops", [[other] for other in alternatives(node.ops[0])]
        elif hasattr(node, "op"):
            field, values = "op", alternatives(node.op)
        else:
            continue
        original = getattr(node, field)
        for value in values:
            setattr(node, field, value)
            yield ast.unparse(tree)
        setattr(node, field, original)


def finds_every_pick(code):
    def guess(num):
        next(allowance)
        return -1 if num > pick else 1 if num < pick else 0

    names = {"guess": guess}
    exec(code, names)
    for n in range(1, 150):
        for pick in range(1, n + 1):
            allowance = iter(range(1000))
            if names["guessNumber"](n) != pick:
                return False
    return True


def names_every_winner(code):
    names = {}
    exec(code, names)
    return all(
        bool(names["Solution"]().stoneGameIX(oracle.stones_of(counts)))
        == (oracle.solve(counts)[0] == "Alice")
        for counts in oracle.piles(12)
        if any(counts)
    )


@pytest.mark.parametrize(
    ("puzzle", "is_right"), [("guess", finds_every_pick), ("stones", names_every_winner)]
)
def test_no_wrong_mutant_passes(puzzle, is_right):
    working = starters(puzzle)[1].read(PYTHON)
    codes = [working, *mutants(working)]
    with ThreadPoolExecutor(2) as pool:
        reports = list(pool.map(partial(check, puzzle=puzzle), codes))
    passed = [c for c, report in zip(codes, reports, strict=True) if report.result is Result.PASSED]
    assert working in passed
    assert len(codes) - len(passed) > 40
    assert [code for code in passed if not is_right(code)] == []


@pytest.mark.parametrize(("puzzle", "largest"), [("guess", 2**31 - 1), ("stones", 10**5)])
def test_no_range_of_sizes_is_left_out(puzzle, largest):
    """Whatever is wrong within a range, some case there has each kind of answer."""
    kinds = defaultdict(set)
    for each in plan_cases(problem(puzzle)).inputs:
        if puzzle == "guess":
            kinds[each.pick == 1, each.pick == each.n].add(each.size)
        else:
            kinds[each.expected, oracle.counts_of(each.values)[0] % 2].add(each.size)
    for sizes in (sorted(each) for each in kinds.values() if len(each) > 1):
        assert 1.5 * sizes[-1] >= largest
        assert [(a, b) for a, b in pairwise(sizes) if 1.5 * (a + 1) < b] == []


@pytest.mark.parametrize(
    ("puzzle", "right", "wrong"),
    [
        ("guess", "low <= high", "low < high + (not {} <= n <= {})"),
        ("stones", ">= 3", ">= 3 - ({} <= len(stones) <= {})"),
    ],
)
def test_a_mutant_that_is_wrong_only_within_a_range_is_caught(puzzle, right, wrong):
    working, chance = starters(puzzle)[1].read(PYTHON), Random(0)
    bottoms = [round(2 ** chance.uniform(3, 30 if puzzle == "guess" else 16)) for _ in range(6)]
    codes = [working.replace(right, wrong.format(each, 1.5 * each)) for each in bottoms]
    with ThreadPoolExecutor(2) as pool:
        results = {report.result for report in pool.map(partial(check, puzzle=puzzle), codes)}
    assert results == {Result.WRONG_ANSWER}

from itertools import pairwise

import pytest

from puzzles_gui.checker.conditions import work_out_test
from puzzles_gui.checker.languages.table import JAVA, PYTHON
from puzzles_gui.checker.results import MOST_STEPS, Call, Result
from puzzles_gui.puzzles.guess.list_search.inputs import MAPPED_ITEMS, ListInput
from puzzles_gui.puzzles.guess.list_search.replay import ListReplay
from puzzles_gui.puzzles.guess.your_code.problem import SearchInput
from puzzles_gui.puzzles.stones.your_code.problem import PileInput
from tests import oracle
from tests.boards import starters
from tests.checker.judge import EACH_LANGUAGE, check, trace
from tests.checker.styles import styles

SEARCH, NEVER_ADVANCES = (starters("guess")[index].read(PYTHON) for index in (1, 3))


def lines_of(code, steps):
    return [code.split("\n")[step.line - 1].strip(" {:;").split("  ")[0] for step in steps]


@EACH_LANGUAGE
def test_every_line_is_a_step(language):
    code = starters("guess")[1].read(language)
    steps = trace(code, SearchInput(3, 3)).steps
    turn = ["while", "mid =", "guess(", "== 0"]
    expected = ["low", *turn, "== -1", "mid + 1", *turn, "return mid", "return mid"]
    ran = lines_of(code, steps)
    assert [part in line for part, line in zip(expected, ran, strict=True)] == [True] * 13
    assert [step.guess for step in steps if step.guess] == [2, 3]
    assert [step.returned for step in steps] == [None] * 12 + ["3"]
    values = {"n": "3", "low": "3", "high": "3", "mid": "3", "reply": "0"}
    assert dict(steps[-1].calls[0].variables) == values


@EACH_LANGUAGE
def test_a_recursion_has_its_calls_innermost_first_and_hands_its_value_back(language):
    steps = trace(styles("guess", language)[2], SearchInput(3, 3)).steps
    deepest = max(steps, key=lambda step: step.depth)
    assert [(call.name, dict(call.variables)) for call in deepest.calls] == [
        ("find", {"a": "3", "b": "3"}),
        ("find", {"a": "1", "b": "3", "m": "2", "r": "1"}),
        ("guessNumber", {"n": "3"}),
    ]
    assert [(step.depth, step.returned) for step in steps[-3:]] == [(3, "3"), (2, "3"), (1, "3")]


@EACH_LANGUAGE
def test_a_long_run_keeps_its_start_and_its_end(language):
    run = trace(starters("stones")[1].read(language), PileInput((4, 5) * 50_000))
    assert (run.attempt.passed, len(run.steps), run.cut_at) == (True, MOST_STEPS, 1500)
    assert 198_000 < run.left_out < 198_010
    assert run.steps[-1].returned.lower() == "true"
    values = dict(run.steps[-1].calls[0].variables)
    assert (values["c"], values["stones"][:6]) == ("[0, 50000, 50000]", "[4, 5,")
    assert len(values["stones"]) <= 100


@EACH_LANGUAGE
def test_an_endless_loop_is_followed_until_it_repeats(language):
    code = next(each for each in starters("guess") if each.label == "Never advances").read(language)
    run = trace(code, SearchInput(10, 10))
    assert (run.attempt.result, run.attempt.guesses) == (Result.NEVER_ENDS, (5, 7, 8, 9))
    assert run.steps[run.repeats].calls == run.steps[-1].calls
    assert len(run.steps) < 40


def test_a_loop_with_no_guess_shows_where_it_is_stuck():
    run = trace("def guessNumber(n):\n a = 7\n while a:\n  pass", SearchInput(5, 1))
    assert (run.attempt.result, [step.line for step in run.steps]) == (
        Result.NEVER_ENDS,
        [2, 3, 4, 3],
    )


def test_a_comprehension_and_a_statement_on_several_lines_are_one_step_each():
    code = "def stoneGameIX(s):\n c = [x % 3 for x in s]\n d = max(\n  c,\n )\n return d > 1"
    assert [step.line for step in trace(code, PileInput((1, 2))).steps] == [2, 3, 6, 6]


def test_the_largest_n_and_many_others():
    others = [SearchInput(700, pick) for pick in range(1, 701)]
    run = trace(SEARCH, SearchInput(10**18, 10**18), others)
    assert (run.attempt.passed, run.steps[-1].asked) == (True, 60)
    assert {input: list(run.others[input].guesses) for input in others} == {
        input: oracle.guesses(*input.oracle) for input in others
    }


def test_a_million_stones_are_followed():
    run = trace(starters("stones")[1].read(PYTHON), PileInput((4, 5) * 500_000))
    assert (run.attempt.passed, run.steps[-1].returned) == (True, "True")


def test_an_error_ends_on_its_line_and_returns_nothing():
    run = trace("def guessNumber(n):\n r = guess(1)\n print(r)\n return 1 // 0", SearchInput(2, 2))
    assert (run.attempt.line, run.steps[-1].line, run.printed) == (4, 4, "1\n")
    assert run.steps[-1].returned is None


def test_code_that_cannot_start_has_no_steps():
    run = trace("def guessNumber(n)\n pass", SearchInput(2, 2))
    assert (run.attempt.result, run.attempt.line, run.steps) == (Result.ERROR, 1, ())


@pytest.mark.parametrize("head", ["int guessNumber(int n)", "public int guessNumber(int n)"])
def test_variables_show_from_wherever_they_get_their_value(head):
    code = f"""{head} {{
        int low = 1, high = n, mid, reply, side;
        while ((reply = guess(mid = low + (high - low) / 2)) != 0) {{
            if (reply < 0) side = 1; else side = 2;
            if (side == 1) high = mid - 1;
            else low = mid + 1;
        }}
        return mid;
    }}"""
    lines = {s.line: dict(s.calls[0].variables) for s in trace(code, SearchInput(3, 3)).steps}
    assert (lines[4]["mid"], lines[4]["reply"], "side" in lines[4]) == ("2", "1", False)
    assert (lines[5]["side"], lines[8]["mid"]) == ("2", "3")


@pytest.mark.parametrize(
    "code",
    [
        "def guessNumber(n):\n    return n if guess(n) == 0 else guessNumber(n - 1)",
        "int guessNumber(int n) {\n return guess(n) == 0 ? n : guessNumber(n - 1); }",
        "public int guessNumber(int n) {\n return guess(n) == 0 ? n : guessNumber(n - 1); }",
    ],
)
def test_every_step_has_the_whole_stack(code):
    steps = trace(code, SearchInput(9, 1)).steps
    assert max(step.depth for step in steps) == 9
    for step in steps:
        held = [int(dict(call.variables)["n"]) for call in step.calls]
        assert held == list(range(10 - step.depth, 10))


FIELDS = {
    "python": """
class Range:
    def __init__(self, lo, hi): self.lo, self.hi = lo, hi
def guessNumber(n):
    r = Range(1, n)
    return r.hi""",
    "java": """
class Solution {
    static class Range { int lo = 1, hi; }
    int guessNumber(int n) {
        Range r = new Range(); r.hi = n;
        return r.hi;
    }
}""",
    "cpp": """
struct Range { int lo, hi; int size() { return hi - lo; } };
int guessNumber(int n) {
    Range r{1, n}, *none = nullptr;
    return r.hi;
}""",
    "c": """
typedef struct { int lo; int hi; } Range;
int guessNumber(int n) {
    Range r = {1, n}, *none = NULL;
    return r.hi;
}""",
}


@pytest.mark.parametrize("language", FIELDS)
def test_the_fields_of_a_learners_own_type_show(language):
    last = trace(FIELDS[language], SearchInput(9, 4)).steps[-1]
    assert last.calls[0].numbers.items() >= {"r.lo": 1, "r.hi": 9}.items()


@pytest.mark.parametrize("given", ["vector<int>& stones", "int* stones, int size"])
def test_an_array_whose_size_is_a_variable_shows_and_is_checked(given):
    body = "int k = 3; int c[k];\n c[0] = c[1] = c[2] = 7;\n return c[1];"
    code = f"bool stoneGameIX({given}) {{\n {body}\n}}"
    last = trace(code, PileInput((1, 2))).steps[-1]
    assert ("c", "[7, 7, 7]") in last.calls[0].variables
    assert (
        trace(code.replace("return c[1]", "return c[k]"), PileInput((1, 2))).attempt.cause
        == "index"
    )


@pytest.mark.parametrize("given", ["vector<int>& stones", "int* stones, int size"])
def test_an_array_that_starts_with_no_values_is_checked_just_past_its_end(given):
    code = f"bool stoneGameIX({given}) {{\n int k = 3, c[3];\n c[k]++;\n return 1;\n}}"
    assert trace(code, PileInput((1, 2))).attempt.cause == "index"


def test_a_pointer_or_a_vector_may_share_its_name_with_such_an_array():
    code = """int last(int *c) { return c[2]; }
    int first(vector<bool> c) { return c[0]; }
    bool stoneGameIX(vector<int>& stones) {
        int k = 3; int c[k]; int grid[k][k];
        c[2] = grid[2][2] = 1;
        return last(c) && first({true});
    }"""
    assert trace(code, PileInput((1, 2))).attempt.returned == "true"
    assert trace(code.replace("[2][2]", "[2][k]"), PileInput((1, 2))).attempt.cause == "index"


def test_the_values_at_a_guess_are_those_before_its_line_changes_them():
    code = """int guessNumber(int n) {
        int lo = 1, hi = n;
        while (lo < hi) {
            int mid = lo + (hi - lo) / 2;
            if (guess(mid) <= 0) hi = mid - 1; else lo = mid + 1;
        }
        return lo;
    }"""
    run = trace(code, SearchInput(10, 2))
    first = next(index for index, step in enumerate(run.steps) if step.guess)
    assert run.call_at_guess(first).numbers == {"n": 10, "lo": 1, "hi": 10, "mid": 5}


@EACH_LANGUAGE
def test_a_test_that_is_shown_as_true_is_one_whose_branch_is_taken(language):
    code, shown = ListReplay.starters[1].read(language), []
    steps = trace(code, ListInput(MAPPED_ITEMS, 45)).steps
    for step, after in pairwise(steps):
        test = step.returned is None and work_out_test(code, language, step.calls[0], 0)
        if test and "while" in code.split("\n")[step.line - 1]:
            shown.append(test.outcome)
            assert test.is_true == (after.line == step.line + 1)
    assert (shown[0], shown[-1]) == ("0 <= 11, true", "7 <= 6, false")


@pytest.mark.parametrize(
    ("line", "outcome"),
    [
        ("if (c[0] % 2 == 0 && (a > 1 || b)) {", "1 == 0 && …, false"),
        ("} else if (Math.abs(c[1] - c[2]) > 2) return true;", "4 > 2, true"),
        ("for (int i = 0; a < c.length; i++)", "-3 < 3, true"),
        ("if (guess(b) <= 0)", "1 <= 0, false"),
        ("if (a % 2 == 1)", None),
        ("if (b + 2147483647 > 0)", None),
        ("if (b++ > 0)", None),
        ("if (c[a] > 0)", None),
    ],
)
def test_a_test_is_worked_out_only_where_that_is_sure(line, outcome):
    call = Call("f", 1, (("a", "-3"), ("b", "2"), ("c", "[3, 1, 5]")))
    test = work_out_test(line, JAVA, call, 9)
    assert (test and test.outcome) == outcome


def test_the_map_and_the_verdict_agree_on_a_pile_whose_order_matters():
    code = """def stoneGameIX(stones):
    c = [sum(s % 3 == r for s in stones) for r in range(3)]
    if [s % 3 for s in stones] in ([2, 1], [2, 1, 2]):
        return False
    return abs(c[1] - c[2]) > 2 if c[0] % 2 else c[1] > 0 and c[2] > 0"""
    report = check(code)
    assert report.failure.input.values == (2, 1)
    assert report.mapped[0, 1, 1] == report.failure

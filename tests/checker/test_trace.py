import pytest

from puzzles_gui.checker.languages.table import PYTHON
from puzzles_gui.checker.results import MOST_STEPS, Result
from puzzles_gui.puzzles.guess.your_code.problem import SearchInput
from puzzles_gui.puzzles.stones.your_code.problem import PileInput
from tests import oracle
from tests.boards import starters
from tests.checker.judge import EACH_LANGUAGE, trace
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

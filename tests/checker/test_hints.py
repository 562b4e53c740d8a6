import re
import tomllib
from functools import partial
from pathlib import Path

import pytest

from puzzles_gui.activities.your_code.hints import diagnose_run
from puzzles_gui.checker.languages.table import PYTHON
from puzzles_gui.checker.protocol import Job
from puzzles_gui.checker.results import Result
from puzzles_gui.cli import main
from puzzles_gui.cli.checking import verdict_line
from puzzles_gui.puzzles.guess.your_code.problem import SearchInput
from tests.boards import starters
from tests.checker.judge import EACH_LANGUAGE, check, fix, mistake, problem_of, trace
from tests.checker.styles import styles
from tests.checker.test_lists import SOLUTIONS as LISTS

_TEXT = Path(__file__).with_name("hints.toml").read_text("utf-8")
MISTAKES = {each["name"]: each for each in tomllib.loads(_TEXT)["solution"]}


def first_hint(code, input=None):
    report = check(code)
    input = input or report.longer or report.failure.input
    return diagnose_run(problem_of(input), report, trace(code, input, (), report)).what_happened


@pytest.mark.parametrize("name", MISTAKES)
def test_each_mistake_gets_the_fix_that_a_teacher_would_give(name):
    wanted, code = MISTAKES[name], MISTAKES[name]["code"]
    found = fix(code, check(code))
    assert set(found.numbers) <= set(wanted["lines"])
    if "fix" in wanted:
        assert any(re.search(wanted["fix"], each.new.replace(" ", "")) for each in found.lines)
        assert found.reasons
    if name.endswith(".py") and found.lines:
        assert check(found.apply_to(code)).result is Result.PASSED


@pytest.mark.parametrize(
    "code",
    [
        pytest.param(each["code"], id=name)
        for name, each in (MISTAKES | LISTS).items()
        if name.endswith(".py") and each.get("verdict") not in ("passed", "not a solution")
    ],
)
def test_the_first_hint_says_what_the_verdict_does_not(code):
    hint = first_hint(code)
    assert len(hint) > 20
    assert hint[1:20] not in verdict_line("", check(code))


def test_the_first_hint_is_about_the_case_on_screen():
    swapped = starters("guess")[4].read(PYTHON)
    assert "“50 is too low” it went lower still, to 25" in first_hint(swapped, SearchInput(100, 73))


def test_the_first_hint_says_which_piles_go_wrong_and_what_printing_is():
    hint = first_hint(MISTAKES["no_abs.py"]["code"])
    assert "only when the passes are odd" in hint
    assert "the 2s lead by 3 or more" in hint
    greedy = "def stoneGameIX(stones):\n    return len(stones) % 2 == 1"
    assert "Whichever stone Alice starts with" in first_hint(greedy)
    assert "prints" in first_hint(BY_BOUNDS.replace("return left", "print(left)"))


@EACH_LANGUAGE
def test_the_same_wrong_search_has_the_same_case_and_name_in_each_language(language):
    expected = {
        "Stops too early": ((1, 1), "stops too early"),
        "Never advances": ((2, 2), "never advances"),
        "Swapped replies": ((2, 2), "swapped replies"),
    }
    codes = {each.label: each.read(language) for each in starters("guess")}
    codes["Skips"] = codes["The working solution"].replace("mid + 1", "mid + 2")
    for label, wanted in (expected | {"Skips": ((2, 2), "skips a number")}).items():
        report = check(codes[label], "guess")
        assert (report.failure.input.oracle, mistake(report)) == wanted


SEARCH, BY_BOUNDS, RECURSIVE, *_ = styles("guess", PYTHON)
RULE, *_ = styles("stones", PYTHON)


@pytest.mark.parametrize(
    ("code", "name"),
    [
        (SEARCH.replace("<=", "<"), "stops too early"),
        (BY_BOUNDS.replace("left < right", "left + 1 < right"), "stops too early"),
        (SEARCH.replace("mid - 1", "mid - 2"), "skips a number"),
        (SEARCH.replace("1, n", "2, n"), "skips a number"),
        (BY_BOUNDS.replace("m + 1", "m"), "never advances"),
        (RECURSIVE.replace("m + 1", "m"), "never advances"),
        (BY_BOUNDS.replace("<= 0", ">= 0"), "swapped replies"),
        (
            RECURSIVE.replace("return self.find(m", "self.find(m").replace(
                "return self.find(a", "else: return self.find(a"
            ),
            "returns nothing",
        ),
        (BY_BOUNDS.replace("return left", "left"), "returns nothing"),
        (SEARCH.replace("(low + high) // 2", "low"), "tries every number"),
        (SEARCH.replace("return mid", "return reply"), None),
        (RULE.replace("c[0] % 2 == 0", "True"), "ignores the passes"),
        (RULE.replace("> 2", "> 3"), "wrong gap"),
        (RULE.replace("return abs", "abs"), "returns nothing"),
        (starters("stones")[3].read(PYTHON), "wrong end of the game"),
        (starters("stones")[4].read(PYTHON), None),
        (starters("stones")[5].read(PYTHON), "searches the whole game"),
    ],
    ids=range(17),
)
def test_a_mistake_is_named_by_how_the_code_behaves(code, name):
    assert mistake(check(code)) == name


def test_two_changes_are_found_where_one_will_not_do():
    code = SEARCH.replace("<=", "<").replace("mid + 1", "mid + 2")
    found = fix(code, check(code))
    assert [line.number for line in found.lines] == [4, 12]
    assert check(found.apply_to(code)).result is Result.PASSED


def test_code_that_sleeps_does_not_hold_the_search_up(monkeypatch):
    monkeypatch.setattr("puzzles_gui.checker.runner.Job", partial(Job, clock_seconds=0.2))
    code = SEARCH.replace("<=", "<")
    sleeping = "import time\ntime.sleep(60)\n" + code
    assert fix(sleeping, check(code)).lines == ()


def test_the_command_line_gives_hints_only_when_asked(tmp_path, capsys):
    (path := tmp_path / "a.py").write_text(SEARCH.replace("<=", "<"))
    verdict = "a.py: wrong answer for n = 1, pick = 1: expected 1, returned None\n"
    assert main(["--check", str(path)]) == 1
    assert capsys.readouterr() == (verdict, "")
    assert main(["--check", str(path), "--hints"]) == 1
    hints = "  mistake: stops too early\n  line 4: while low <= high:\n"
    hints += "  why: When low equals high there is one place left, and it has to be tried.\n"
    assert capsys.readouterr().out == verdict + hints


def test_the_command_line_shows_a_line_that_is_added_and_one_that_goes(tmp_path, capsys):
    (tmp_path / "a.py").write_text(LISTS["not_first.py"]["code"])
    (tmp_path / "b.py").write_text(LISTS["slice.py"]["code"])
    main(["--check", str(tmp_path), "--hints"])
    lines = capsys.readouterr().out.splitlines()
    assert lines[2:4] == ["  line 5:", "  line 6:"]
    assert "  after line 9: return found if found < 0 else mid + 1 + found" in lines

"""Names and mends. PLANTED_CHANGES plants that many in every style, and prints the rate."""

import os
import random
import re

import pytest

from puzzles_gui.checker.hints.changes import make_changed_copies
from puzzles_gui.checker.languages.table import PYTHON
from puzzles_gui.checker.results import Result
from puzzles_gui.cli import main
from tests.boards import starters
from tests.checker.judge import EACH_LANGUAGE, check, fix, mistake
from tests.checker.styles import styles

PLANTED = int(os.environ.get("PLANTED_CHANGES", "0"))
# Slips of the pen, made on the text and with no regard to what the search for a mend tries.
SLIPS = {
    r" (<|<=|>|>=|==|!=) ": (" < ", " <= ", " > ", " >= ", " == ", " != "),
    r" [+-] 1\b": ("", " + 2", " - 1", " + 1"),
    r" [+-] ": (" + ", " - "),
    r"(?<![\w.])[0-3]\b": ("0", "1", "2", "3"),
    r" (and|or) ": (" and ", " or "),
    r" (&&|\|\|) ": (" && ", " || "),
    r" // ": (" / ", " % "),
    r" \+= ": (" = ", " -= "),
    r"\breturn ": ("",),
    r"\b(low|high|mid)\b": ("low", "high", "mid"),
    r"\b(left|right)\b": ("left", "right"),
    r"\b(below|above)\b": ("below", "above"),
    r"\b(zeros|ones|twos)\b": ("zeros", "ones", "twos"),
    r"\b(mine|other)\b": ("mine", "other"),
}


def slipped(code):
    for pattern, slips in SLIPS.items():
        for found in re.finditer(pattern, code):
            yield from (code[: found.start()] + slip + code[found.end() :] for slip in slips)


def with_fix(code, found):
    lines = code.split("\n")
    for number, old, new in found.lines:
        lines[number - 1] = lines[number - 1].replace(old, new)
    return "\n".join(lines)


@EACH_LANGUAGE
@pytest.mark.parametrize("puzzle", ["guess", "stones"])
def test_a_planted_change_gets_a_line_and_the_change_shown_passes(puzzle, language):
    chance, found = random.Random(f"{puzzle}{language.id}"), []
    every = styles(puzzle, language)
    for right in every if PLANTED or language is PYTHON else chance.sample(every, 1):
        codes, wanted = sorted(set(slipped(right)) - {right}), len(found) + (PLANTED or 1)
        chance.shuffle(codes)
        for code in codes:
            if (report := check(code, puzzle)).failure:
                found.append(change := fix(code, report))
                if change.lines:
                    assert check(with_fix(code, change), puzzle).result is Result.PASSED
                else:
                    print("No line for", code)
            if len(found) == wanted:
                break
    fixed = sum(bool(each.lines) for each in found)
    print(f"{puzzle} in {language.name}: {fixed} of {len(found)} got a line")
    assert fixed >= 0.9 * len(found) > 0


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
    assert check(with_fix(code, found)).result is Result.PASSED


def test_code_that_no_small_change_mends_gets_no_line(monkeypatch):
    monkeypatch.setattr("puzzles_gui.checker.hints.search._SECONDS", 1)
    code = "def guessNumber(n):\n    return n - 1\n"
    assert fix(code, check(code)).lines == ()


def test_the_command_line_gives_hints_only_when_asked(tmp_path, capsys):
    (path := tmp_path / "a.py").write_text(SEARCH.replace("<=", "<"))
    verdict = "a.py: wrong answer for n = 1, pick = 1: expected 1, returned None\n"
    assert main(["--check", str(path)]) == 1
    assert capsys.readouterr() == (verdict, "")
    assert main(["--check", str(path), "--hints"]) == 1
    hints = "  mistake: stops too early\n  line 4: while low <= high:\n"
    assert capsys.readouterr().out == verdict + hints


def test_every_changed_copy_keeps_its_line_numbers():
    code = "def f(a, b):\n    return max(a,\n        b) if a else b\n"
    copies = make_changed_copies(code, PYTHON)
    assert {copy.count("\n") for copy in copies} == {3}

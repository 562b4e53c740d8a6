"""The top level runs once, and what it sets up or a case leaves is there for the next case."""

import json
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import product

import pytest

from puzzles_gui.checker.results import Result
from tests.boards import problem
from tests.checker.judge import check, trace

RIGHT = "return bisect_left(range(n + 1), 0, key=lambda k: -guess(k))"
BOX = "from dataclasses import dataclass\n@dataclass\nclass Box:\n value: int = 0\n"


def checked(top, body):
    return check(f"def guessNumber(n):\n {body}\n {RIGHT}\n{top}\n", "guess")


def passed(top, body):
    report = checked(top, body)
    assert report.result is Result.PASSED, report.failure or report.problem
    return report


@pytest.mark.parametrize(
    ("top", "body"),
    [
        ("count = 0", "global count; assert count == 0; count += 1"),
        ("rows = ([[0]],)", "assert rows[0][0].pop() == 0"),
        ("numbers = count()", "assert next(numbers) == 0"),
        ("class C: used = False", "assert not C.used; C.used = True"),
        (f"{BOX}box = Box()", "assert box.value == 0; box.value = 1"),
        ("def take(left=[1]): left.pop()", "take()"),
        ("@cache\ndef ask(k): return guess(k)", "assert ask(1) == guess(1)"),
        ("left = [1]", "while not left: pass\n left.pop()"),
    ],
)
def test_a_case_sees_what_an_earlier_one_left(top, body):
    report = checked(top, body)
    assert report.failure.input.n == 2
    assert report.remembers


def test_each_case_gets_a_new_object_of_a_class_that_is_made_once():
    code = "class Solution:\n print('top')\n def guessNumber(self, n):\n"
    report = check(f"{code}  assert not vars(self); self.used = 1\n  {RIGHT}", "guess")
    assert (report.result, report.printed) == (Result.PASSED, "top\n")


def test_code_that_is_wrong_alone_is_not_said_to_remember():
    assert not checked("calls = []", "calls.append(n); assert n < 9").remembers


@pytest.mark.parametrize(("most", "calls"), [(1, 1), (20, 20)])
def test_a_failure_is_followed_after_the_earlier_calls_that_it_needs(most, calls):
    code = f"seen = []\ndef guessNumber(n):\n seen.append(n)\n if seen[{most}:]: return 0\n {RIGHT}"
    report = check(code, "guess")
    followed = trace(code, report.failure.input, report=report)
    assert (followed.attempt.returned, len(followed.after)) == ("0", calls)


@pytest.mark.parametrize(
    "top",
    [
        "table = []\ndef build(): table.append(1)\nbuild()",
        "def build():\n global table\n table = [1]\nbuild()",
        "table = []\ndef fill(into): into.append(1)\nfill(table)",
        "table = []\nheapq.heappush(table, 1)",
        "table = []\ndef ask(k): return guess(k)\ndef note(f): table.append(1)\nnote(ask)",
        "table = []\ndef build():\n if table: exit()\n table.append(1)\nbuild()",
        "for k in [3]: guessNumber(k)\ntable = [k for k in [1]]",
        "if __name__ == '__main__':\n guessNumber(3)\n if True:\n  exit()\n  table = [1]",
        "try:\n from absent import table\nexcept ImportError:\n table = [1]",
        "import absent, os\ntable = [len(os.curdir)]",
        "guessNumber = functools.wraps(guessNumber)(guessNumber)\ntable = [1]",
        "start = time.process_time()\nwhile time.process_time() < start + 1.5: table = [1]",
    ],
)
def test_the_whole_top_level_runs(top):
    passed(f"import time\n{top}", "assert table == [1]")


@pytest.mark.parametrize(
    "top",
    [
        "def main(): table.clear(); guessNumber(5)\nmain()",
        "def ask(): table.clear(); input()\ndef main(): ask()\nmain()",
        "def run(f, cases): cases.clear(); f(5)\nrun(guessNumber, table)",
        "class Game:\n def __init__(self): table.clear(); input()\nGame()",
        "while True:\n try: n = int(input()); break\n except: pass",
        "for line in sys.stdin: pass\nn = int(sys.argv[1])\nn = int(open(0).read())",
        "n = int(open('input.txt').read())\nprint(n + 1)",
        "found = []\nfor n in 1, 2: found.append(guessNumber(n))\nprint(max(found))",
        "solve = guessNumber\nassert solve(10) == 6",
        "first = guess(1)\nassert first",
        "import unittest\nunittest.main()",
        "import threading\ndef main(): table.clear(); guessNumber(1)\n"
        "threading.Thread(target=main).start()",
        "def test():\n global guess\n guess = abs\ntest()",
    ],
)
def test_what_only_tries_the_solution_out_is_skipped(top):
    passed(f"table = [1]\n{top}", "assert table == [1]")


@pytest.mark.parametrize(
    ("top", "result", "says"),
    [
        ("print(1 / 0)", Result.ERROR, "divides by zero"),
        ("from math import nothing", Result.ERROR, "nothing"),
        ("while True: pass", Result.NEVER_ENDS, "time ran out"),
    ],
)
def test_a_fault_in_the_top_level_is_the_verdict(top, result, says):
    report = checked(top, "pass")
    assert (report.result, report.line, report.failure) == (result, 4, None)
    assert says in report.problem


HOMES = {
    "a local": ("", "", "", "c = {fresh}"),
    "a global": ("c = {fresh}", "", "", "global c"),
    "a class variable": ("", "c = {fresh}", "", "c = self.c"),
    "an attribute": ("", "def __init__(self): self.c = {fresh}", "", "c = self.c"),
    "a default": ("", "", ", c={fresh}", "pass"),
    "a cache": ("@functools.cache\ndef made(key): return {fresh}", "", "", "c = made(len(x) > 3)"),
    "a script's global": ("if __name__ == '__main__':\n c = {fresh}", "", "", "global c"),
}
RESETS = "", "c[:] = {fresh}", "c = {fresh}", "c[0] = 0", "if len(x) < 9: c[:] = {fresh}"
BODIES = {
    "stones": (
        "stoneGameIX",
        "[0, 0, 0]",
        "x = given",
        "for s in x: c[s % 3] += 1",
        "answer = abs(c[1] - c[2]) > 2 if c[0] % 2 else c[1] > 0 < c[2]",
    ),
    "guess": (
        "guessNumber",
        "[0, 0]",
        "x = range(given)",
        "c[1] = given",
        "while c[0] < c[1]: m = (c[0] + c[1]) // 2; "
        "c[:] = (m + 1, c[1]) if guess(m) > 0 else (c[0], m)\n  answer = c[0]",
    ),
}
PLAIN = """
import json, sys
code, cases = json.load(sys.stdin)
names = {"__name__": "__main__", "guess": lambda num: (pick > num) - (pick < num)}
exec(code, names)
for index, (values, expected) in enumerate(cases):
    solution = names["Solution"]()
    if hasattr(solution, "guessNumber"):
        n, pick = values
        answer = solution.guessNumber(n)
    else:
        answer = solution.stoneGameIX(values)
    if answer != expected:
        print(index)
        break
"""


def with_state(puzzle, home, reset, comes_first):
    (name, fresh, start, *work), (top, member, default, fetch) = BODIES[puzzle], HOMES[home]
    steps = [start, fetch, *([reset, *work] if comes_first else [*work, reset]), "return answer"]
    body = "".join(f"  {step}\n" for step in steps)
    code = f"import functools\n{top}\nclass Solution:\n {member}\n"
    return f"{code} def {name}(self, given{default}):\n{body}".replace("{fresh}", fresh)


@cache
def cases_as_json(puzzle):
    """State shows on the small ones, and the large would take most of the time."""
    inputs = [each for each in problem(puzzle).inputs() if puzzle == "guess" or each.size < 100]
    return json.dumps([(e.oracle if puzzle == "guess" else e.values, e.expected) for e in inputs])


def first_failure_in_plain_python(code, puzzle):
    cases = f"[{json.dumps(code)}, {cases_as_json(puzzle)}]"
    command = [sys.executable, "-c", PLAIN]
    done = subprocess.run(command, input=cases, capture_output=True, text=True, check=True)
    return int(done.stdout) if done.stdout else None


def first_failure_in_the_checker(code, puzzle):
    report = check(code, puzzle)
    return report.failure and report.ran.index(report.failure.input)


@pytest.mark.parametrize("puzzle", BODIES)
def test_it_agrees_with_plain_python_wherever_the_state_is_kept(puzzle):
    mutants = random.Random(19).sample(list(product(HOMES, RESETS, (True, False))), 30)
    codes = [with_state(puzzle, *mutant) for mutant in mutants]
    with ThreadPoolExecutor(2) as pool:
        plain, checker = (
            list(pool.map(judge, codes, [puzzle] * len(codes)))
            for judge in (first_failure_in_plain_python, first_failure_in_the_checker)
        )
    assert dict(zip(codes, checker, strict=True)) == dict(zip(codes, plain, strict=True))
    assert 5 < plain.count(None) < 25

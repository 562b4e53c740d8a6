"""What a solution's top level sets up is there for each case, and what a case leaves is not."""

import pytest

from puzzles_gui.checker.results import Result
from puzzles_gui.checker.running import check

RIGHT = "return bisect_left(range(n + 1), 0, key=lambda k: -guess(k))"
BOX = "from dataclasses import dataclass\n@dataclass\nclass Box:\n value: int = 0\n"


def passed(top, body):
    code = f"def guessNumber(n):\n {body}\n {RIGHT}\n{top}\n"
    report = check(code, "guess")
    assert report.result is Result.PASSED, report.failure or report.problem
    return report


@pytest.mark.parametrize(
    ("top", "body"),
    [
        ("count = 0", "global count; assert count == 0; count += 1"),
        ("count = 1", "global count; assert count is not True; count = True"),
        ("", "assert 'left' not in globals(); globals()['left'] = 1"),
        ("rows = ([[0]],)", "assert rows[0][0].pop() == 0"),
        ("a, b = [1], []", "b.append(a.pop())"),
        ("d = {'a': 1}", "d['b'] = d.pop('a')"),
        ("d = Counter()", "d[1] += 1; assert d[1] == 1"),
        ("d = defaultdict(list)", "assert not d; d[n].append(1)"),
        ("d = OrderedDict(a=1, b=1)", "assert [*d] == ['a', 'b']; d.move_to_end('a')"),
        ("seen = set()", "assert not seen; seen.add(n)"),
        ("queue = deque([1])", "queue.pop()"),
        ("flags = bytearray(1)", "assert not flags[0]; flags[0] = 1"),
        ("numbers = count()", "assert next(numbers) == 0"),
        ("numbers = (k for k in [0])", "next(numbers)"),
        ("dice = Random(1)", "assert dice.random() == Random(1).random()"),
        ("class C: used = False", "assert not C.used; C.used = True"),
        ("class C: used = []", "assert not C.used; C.used.append(1)"),
        (f"{BOX}box = Box()", "assert box.value == 0; box.value = 1"),
        ("def take(left=[1]): left.pop()", "take()"),
        ("take = [1].pop", "take()"),
        ("@cache\ndef ask(k): return guess(k)", "assert ask(1) == guess(1)"),
        ("@lru_cache(8)\ndef ask(k): return guess(k)", "assert ask(1) == guess(1)"),
        ("first = guess(1)", "assert first == guess(1)"),
        ("sys.setrecursionlimit(5000)", "assert sys.getrecursionlimit() == 5000"),
    ],
)
def test_no_case_sees_what_another_left(top, body):
    passed(top, body)


@pytest.mark.parametrize(
    ("top", "body"),
    [
        (BOX, "Box(n)"),
        (f"{BOX}tried = []", "tried.append(Box(n))"),
        (f"{BOX}box = Box()", "box.value += 1"),
        ("from enum import Enum\nclass Reply(Enum): LOW = 1", "Reply(1)"),
        ("Span = namedtuple('Span', 'low high')", "Span(1, n)"),
        ("class Span(NamedTuple): ends: List[int]", "Span([1, n])"),
        ("@cache\ndef half(k): return k // 2", "half(n)"),
    ],
)
def test_the_top_level_is_not_run_for_each_case(top, body):
    report = passed(f"{top}\nmark = print('top')", f"mark; {body}")
    assert 1 <= report.printed.count("top") <= 3


@pytest.mark.parametrize(
    "top",
    [
        "table = []\ndef build(): table.append(1)\nbuild()",
        "def build():\n global table\n table = [1]\nbuild()",
        "table = [0]\ndef put(k): table[k] = 1\ndef build(): put(0)\nbuild()",
        "table = []\ndef fill(into): into.append(1)\nfill(table)",
        "table = []\ndef add(k): table.append(k)\nfor k in [1]: add(k)",
        "table = []\nheapq.heappush(table, 1)",
    ],
)
def test_a_call_that_builds_what_the_solution_reads_is_kept(top):
    passed(top, "assert table == [1]")


@pytest.mark.parametrize(
    "top",
    [
        "def main(): table.clear(); guessNumber(5)\nmain()",
        "def ask(): table.append(input())\ndef main(): ask()\nmain()",
        "def run(f, cases): cases.clear(); f(5)\nrun(guessNumber, table)",
        "def demo(): table = []; table.append(1 / 0)\ndemo()",
        "print(table, 1 / 0)",
    ],
)
def test_a_call_that_only_tests_is_skipped(top):
    passed(f"table = [1]\n{top}", "assert table == [1]")

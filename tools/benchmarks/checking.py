"""Checking solutions, against a plain Python process that runs the same cases with no guards."""

import marshal
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from puzzles_gui.checker.checking import check
from puzzles_gui.checker.languages.table import PYTHON, Solution
from puzzles_gui.checker.problem import Problem, plan_cases
from puzzles_gui.puzzles.guess.your_code.problem import SEARCH_PROBLEM
from puzzles_gui.puzzles.stones.your_code.problem import STONES_PROBLEM
from tools.benchmarks.measure import Row, milliseconds, paired_row
from tools.cases import starter

_PLAIN = """
import marshal, sys
code, puzzle, cases = marshal.loads(sys.stdin.buffer.read())
guess = lambda num: (pick > num) - (pick < num)
exec(code)
for values, expected in cases:
    if puzzle == "guess":
        n, pick = values
        assert guessNumber(n) == expected
    else:
        assert Solution().stoneGameIX(list(values)) == expected
"""
_SLOWEST = {
    "an endless loop": "def guessNumber(n):\n    while True: pass",
    "code that sleeps": "import time\ndef guessNumber(n):\n    time.sleep(60)",
}
_FILES = 16


def _plain(code: str, puzzle: str, problem: Problem) -> None:
    cases = [
        (e.oracle if puzzle == "guess" else e.arguments[0], e.expected)
        for e in plan_cases(problem).inputs
    ]
    request = marshal.dumps((code, puzzle, cases))
    subprocess.run([sys.executable, "-c", _PLAIN], input=request, check=True)


def _check_folder(folder: str) -> None:
    command = [sys.executable, "-m", "puzzles_gui", "--check", folder]
    subprocess.run(command, check=True, capture_output=True)


def rows() -> Iterator[Row]:
    for puzzle, problem, what, target in (
        ("guess", SEARCH_PROBLEM, "search", 12),
        ("stones", STONES_PROBLEM, "stone game", 5),
    ):
        code = starter(puzzle, 1)
        with TemporaryDirectory() as folder:
            Path(folder, "a.py").write_text(code, encoding="utf-8")
            checked, plain = partial(_check_folder, folder), partial(_plain, code, puzzle, problem)
            pairs = [(milliseconds(checked), milliseconds(plain)) for _ in range(9)]
        yield paired_row(
            f"`--check` of one correct {what}, as a whole command", pairs, target, "ms"
        )
        in_window = partial(check, Solution(code, PYTHON), problem)
        taken = median(milliseconds(in_window) for _ in range(9))
        yield Row(f"Checking a correct {what}, against half a second", taken, 500, 1)
    for what, code in _SLOWEST.items():
        taken = milliseconds(partial(check, Solution(code, PYTHON), SEARCH_PROBLEM))
        yield Row(f"The verdict on {what}, against 8 s", taken, 8000, 1)

    code = starter("guess", 1)
    with TemporaryDirectory() as folder:
        for index in range(_FILES):
            Path(folder, f"{index}.py").write_text(code, encoding="utf-8")
        pairs = [
            (
                milliseconds(partial(_check_folder, folder)),
                milliseconds(
                    lambda: [check(Solution(code, PYTHON), SEARCH_PROBLEM) for _ in range(_FILES)]
                ),
            )
            for _ in range(3)
        ]
    yield paired_row(f"`--check` on {_FILES} files, against one at a time", pairs, 1, "ms")

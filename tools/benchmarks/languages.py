"""Java and C++ against their plain compilers, and finding a faulty line against a check."""

import shutil
import subprocess
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from puzzles_gui.checker.checking import check, trace
from puzzles_gui.checker.hints.search import search_for_fix
from puzzles_gui.checker.languages.table import CPP, JAVA, LANGUAGES, PYTHON, CodeLanguage, Solution
from puzzles_gui.checker.problem import plan_cases
from puzzles_gui.puzzles.guess.list_search.problem import LIST_PROBLEM
from puzzles_gui.puzzles.guess.your_code.problem import SEARCH_PROBLEM, SearchInput
from puzzles_gui.puzzles.guess.your_code.traced_search import inputs_for_charts
from tools.benchmarks.measure import Row, milliseconds, paired_row
from tools.cases import starter

_PAIRS = 5
STOPS_EARLY = 2
"""Its place under Start from in Python. The others have the overflow before it."""
_PLAIN = {
    JAVA: (
        """CODE
class GuessGame {
    static int pick;
    int guess(int num) { return Integer.compare(pick, num); }
    public static void main(String[] args) {
        for (var in = new java.util.Scanner(System.in); in.hasNext(); ) {
            int n = in.nextInt();
            pick = in.nextInt();
            if (new Solution().guessNumber(n) != pick) System.exit(1);
        }
    }
}""",
        (["javac", "Solution.java"], ["java", "GuessGame"]),
    ),
    CPP: (
        """#include <bits/stdc++.h>
int pick;
int guess(int num) { return (pick > num) - (pick < num); }
CODE
int main() { for (int n; std::cin >> n >> pick; ) if (Solution().guessNumber(n) != pick) return 1; }
""",
        (["g++", "-std=gnu++20", "Solution.cpp"], ["./a.out"]),
    ),
}
_unseen = count()


def fresh(index: int, language: CodeLanguage, problem: str = "guess") -> Solution:
    """With a comment of its own, so that no earlier build of it is found."""
    code = starter(problem, index, language)
    return Solution(f"{code}{language.comment} {next(_unseen)}\n", language)


def plain(solution: Solution) -> None:
    source, commands = _PLAIN[solution.language]
    cases = "".join(f"{n} {pick}\n" for _, (n, pick), *_ in plan_cases(SEARCH_PROBLEM).cases)
    with TemporaryDirectory() as folder:
        path = Path(folder, "Solution").with_suffix(solution.language.endings[0])
        path.write_text(source.replace("CODE", solution.code), encoding="utf-8")
        for command in commands:
            subprocess.run(command, cwd=folder, input=cases.encode(), check=True)


def _times(language: CodeLanguage) -> dict[str, float]:
    right, wrong = fresh(1, language), fresh(STOPS_EARLY + (language is not PYTHON), language)
    report, other_case = check(wrong, SEARCH_PROBLEM), SearchInput(100, 73)
    runs: dict[str, Callable[[], object]] = {
        "check": partial(check, right, SEARCH_PROBLEM),
        "list": partial(check, fresh(1, language, "list"), LIST_PROBLEM),
        "scan": partial(check, fresh(-1, language, "list"), LIST_PROBLEM),
        "play": partial(
            trace, right, SEARCH_PROBLEM, other_case, inputs_for_charts(*other_case.oracle)
        ),
        "mend": partial(search_for_fix, wrong, SEARCH_PROBLEM, report),
        **({"plain": partial(plain, right)} if language in _PLAIN else {}),
    }
    return {name: milliseconds(run) for name, run in runs.items()}


def rows() -> Iterator[Row]:
    for language in LANGUAGES if shutil.which("javac") and shutil.which("g++") else [PYTHON]:
        name, times = language.name, [_times(language) for _ in range(_PAIRS)]
        wanted = [
            (f"Checking a list search in {name}, against Guess the Number", "list", "check", 1.5),
            (f"The verdict on a scan in {name}, against a right search", "scan", "list", 2.0),
            (f"Finding the faulty line in {name}, against a check", "mend", "check", 10.0),
        ]
        if language in _PLAIN:
            wanted += [
                (f"Checking {name}", "check", "plain", 1.3 if language is JAVA else 0.5),
                (f"Playing another {name} case, against its check", "play", "check", 0.3),
            ]
        for what, ours, baseline, target in wanted:
            yield paired_row(what, [(each[ours], each[baseline]) for each in times], target, "ms")

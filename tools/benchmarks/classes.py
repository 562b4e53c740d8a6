"""A class through --check, against the same files one after another with the plain tools."""

import shutil
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import psutil

from puzzles_gui.checker.languages.table import CPP, JAVA, LANGUAGES, PYTHON, Solution
from tools.benchmarks.languages import STOPS_EARLY, fresh, plain
from tools.benchmarks.measure import Row, milliseconds, paired_row

_CLASS = 30
_PLAIN_SAMPLE = 5
"""The plain tools take the same time for each file, so a few stand for all."""
_ROUNDS = 3


def _checked(solutions: Sequence[Solution]) -> tuple[float, float]:
    """The milliseconds, and the most MiB that the app's own process held."""
    with TemporaryDirectory() as folder:
        for number, (code, language) in enumerate(solutions):
            Path(folder, f"{number}{language.endings[0]}").write_text(code, encoding="utf-8")
        command, most = [sys.executable, "-m", "puzzles_gui", "--check", folder], 0
        start = time.perf_counter()
        process = psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        while process.poll() is None:
            with suppress(psutil.Error):
                most = max(most, process.memory_info().rss)
            time.sleep(0.05)
        return 1000 * (time.perf_counter() - start), most / 2**20


def _half_wrong(count: int) -> list[Solution]:
    return [fresh(STOPS_EARLY if number % 2 else 1, PYTHON) for number in range(count)]


def rows() -> Iterator[Row]:
    for language in LANGUAGES if shutil.which("javac") and shutil.which("g++") else [PYTHON]:
        name, against_plain, of_lists = language.name, [], []
        for _ in range(_ROUNDS):
            solutions = [fresh(1, language) for _ in range(_CLASS)]
            lists = [fresh(1, language, "list") for _ in range(_CLASS)]
            of_lists.append((_checked(lists)[0], together := _checked(solutions)[0]))
            if language in (JAVA, CPP):
                alone = sum(milliseconds(partial(plain, e)) for e in solutions[:_PLAIN_SAMPLE])
                against_plain.append((together, alone * _CLASS / _PLAIN_SAMPLE))
        if against_plain:
            yield paired_row(f"A class of {_CLASS} in {name}", against_plain, 0.3, "ms")
        what = f"A class of {_CLASS} list searches in {name}, against Guess the Number"
        yield paired_row(what, of_lists, 1.5, "ms")
    taken, memory = map(
        median, zip(*(_checked(_half_wrong(_CLASS)) for _ in range(_ROUNDS)), strict=True)
    )
    large = _checked(_half_wrong(10 * _CLASS))
    yield Row("300 students, against ten times 30", large[0], 10 * taken, 1.1)
    yield Row("Memory for 300 students, against 30", large[1], memory, 2, "MiB")

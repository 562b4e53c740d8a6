import subprocess
import sys
from zipfile import ZipFile

import pytest
from pypdf import PdfReader

from puzzles_gui.activities.your_code.replay import replay_for
from puzzles_gui.checker.languages.table import PYTHON
from puzzles_gui.checker.results import Result
from puzzles_gui.puzzles.registry import problem_ids, problem_with_id
from puzzles_gui.render.homework.starters import starter_name, write_starter
from tests.checker.judge import EACH_LANGUAGE, check
from tests.needs import need

EACH_PROBLEM = pytest.mark.parametrize("id", problem_ids())
BODIES = {
    "guess": "int l = 1, h = n; while (l < h) { int m = l + (h - l) / 2;"
    " if (guess(m) > 0) l = m + 1; else h = m; } return l;",
    "first": "int l = 0, h = SIZE; while (l < h) { int m = (l + h) / 2;"
    " if (items[m] < target) l = m + 1; else h = m; } return l;",
    "list": "int l = 0, h = SIZE; while (l < h) { int m = (l + h) / 2;"
    " if (items[m] == target) return m; if (items[m] < target) l = m + 1; else h = m; } return -1;",
    "stones": "int z = 0, a = 0, b = 0; for (int i = 0; i < SIZE; i++) { int r = stones[i] % 3;"
    " if (r == 0) z++; else if (r == 1) a++; else b++; }"
    " return z % 2 == 0 ? a > 0 && b > 0 : a - b > 2 || b - a > 2;",
}


def filled_in(id, language):
    problem = problem_with_id(id)
    starter = write_starter(problem, language)
    if language is PYTHON:
        working = replay_for(problem).starters[1].read(PYTHON)
        body = working[working.index(":\n", working.index("def ")) + 2 :]
        return starter.replace("    pass\n", body)
    name = problem.signature.parameters[0].label
    size = {"java": f"{name}.length", "cpp": f"(int) {name}.size()", "c": "size"}[language.id]
    stub = "return false;" if id == "stones" else "return -1;"
    return starter.replace(stub, BODIES[id].replace("SIZE", size))


def run_at_home(code, language, folder):
    """With the very commands that its first lines give."""
    (folder / starter_name(language)).write_text(code)
    commands = [line.partition(": ")[2].split() for line in code.splitlines()[:2] if ": " in line]
    need(*{commands[0][0]} - {"python"})
    for program, *arguments in commands:
        command = [sys.executable, "-I", "-S"] if program == "python" else [program]
        done = subprocess.run([*command, *arguments], cwd=folder, capture_output=True, check=True)
    return [line.partition(":")[0] for line in done.stdout.decode().splitlines()]


@EACH_PROBLEM
@EACH_LANGUAGE
def test_a_starter_runs_at_home_and_can_be_checked(id, language, tmp_path):
    blank, solved = write_starter(problem_with_id(id), language), filled_in(id, language)
    assert "FAIL" in run_at_home(blank, language, tmp_path)
    assert run_at_home(solved, language, tmp_path) == ["pass"] * 5
    report = check(solved, name=starter_name(language))
    assert (report.result, report.notes) == (Result.PASSED, ())
    assert type(report.ran[0]) is type(problem_with_id(id).statement.examples[0])


@pytest.mark.parametrize(
    ("id", "language", "words"),
    [
        ("list", "en", ["1000 lines", "100,000", "binarySearch(int[] items"]),
        ("guess", "es", ["38"]),
    ],
)
def test_the_statement_is_one_page_with_the_limits(id, language, words, tmp_path):
    options = (
        "--homework",
        tmp_path / "a.zip",
        "--puzzle",
        id,
        "--lang",
        language,
        "--paper",
        "letter",
    )
    subprocess.run([sys.executable, "-m", "puzzles_gui", *options], check=True)
    with ZipFile(tmp_path / "a.zip") as archive:
        assert len(archive.namelist()) == 5
        (page,) = PdfReader(archive.extract("statement.pdf", tmp_path)).pages
    text = " ".join(page.extract_text().split())
    assert [each for each in (*words, "1 GiB", "100 KB") if each not in text] == []

"""Java, C++ and C, with real compilers."""

import tomllib
from pathlib import Path

import pytest

from puzzles_gui.checker import process
from puzzles_gui.checker.languages import program
from puzzles_gui.checker.languages.c_family import runner
from puzzles_gui.checker.languages.table import CPP, JAVA, PYTHON, language_of
from puzzles_gui.checker.results import Result
from puzzles_gui.cli import main
from puzzles_gui.cli.checking import verdict_line
from puzzles_gui.puzzles.guess.your_code.problem import SearchInput
from tests.boards import starters
from tests.checker.judge import EACH_LANGUAGE, check, mistake, trace
from tests.checker.styles import styles
from tests.needs import need

SOLUTIONS = {
    solution["name"]: solution
    for name in ("compiled.toml", "more_compiled.toml", "real_code.toml")
    for solution in tomllib.loads(Path(__file__).with_name(name).read_text("utf-8"))["solution"]
}


@pytest.fixture
def nothing_built(monkeypatch):
    monkeypatch.setattr(program, "_built", {})


def assert_its_verdict(name):
    solution = SOLUTIONS[name]
    report = check(solution["code"], name=name)
    fault = report.failure or report
    assert report.result.value in (solution["verdict"], *solution.get("also", ())), fault.problem
    assert solution.get("says", "") in verdict_line("", report)
    assert solution.get("lacks", "\0") not in verdict_line("", report)
    assert fault.line == solution.get("line", fault.line)
    if "case" in solution:
        assert list(fault.input.oracle) == solution["case"]
    if "mistake" in solution:
        assert mistake(report) == solution["mistake"]
    if report.result is Result.PASSED:
        assert trace(solution["code"], report.ran[40]).steps


@pytest.mark.parametrize("name", SOLUTIONS)
def test_each_solution_gets_its_verdict(name):
    assert_its_verdict(name)


@pytest.mark.parametrize(
    "name", ["project.cpp", "overflows.cpp", "bad_index.cpp", "template.c", "unset.cpp"]
)
def test_clang_gives_the_same_verdicts(name, monkeypatch, nothing_built):
    need("clang++")
    monkeypatch.setenv("CXX", "clang++")
    assert_its_verdict(name)


def test_a_paste_needs_no_setting():
    for name, solution in SOLUTIONS.items():
        if name != "crashes.cpp" and not name.endswith(".txt"):
            assert language_of(solution["code"]) is language_of("", Path(name)), name
    assert language_of("") is language_of("guessNumber = {1: 2}") is PYTHON


@EACH_LANGUAGE
def test_each_starter_and_style_is_told_to_be_in_its_language(language):
    for puzzle in ("guess", "stones"):
        codes = [each.read(language) for each in starters(puzzle, language)] + styles(
            puzzle, language
        )
        assert {language_of(code) for code in codes} == {language}


def test_long_is_given_64_bits_where_it_has_32(monkeypatch, nothing_built):
    monkeypatch.setattr(runner, "LONG_IS_SHORT", True)
    kinds = "static_assert(is_same_v<decltype(low), long long>"
    kinds += " && is_same_v<decltype(1L), long long>);"
    code = SOLUTIONS["project.cpp"]["code"].replace("    while (low", f"{kinds} while (low")
    assert check(code).result is Result.PASSED


@pytest.mark.parametrize("language", [JAVA, CPP], ids=lambda each: each.id)
def test_watching_a_case_compiles_nothing(language, monkeypatch):
    check(code := starters("guess")[1].read(language), "guess")
    commands, started = [], process.start_process
    monkeypatch.setattr(process, "start_process", lambda *a: commands.append(a[0]) or started(*a))
    assert trace(code, SearchInput(10, 6)).steps
    assert [command.is_compiler for command in commands] == [False]


@pytest.mark.parametrize("name", ["Streams.java", "member_guess.cc"])
def test_what_is_printed_is_kept(name):
    assert check(SOLUTIONS[name]["code"]).printed.startswith(("heaps [0, 0, 1]\n", "trying 1\n"))


@pytest.mark.parametrize("name", ["Template.java", "template.cpp", "template.c"])
def test_with_no_compiler_it_is_not_checked(name, tmp_path, monkeypatch, capsys, nothing_built):
    (path := tmp_path / name).write_text(SOLUTIONS[name]["code"], encoding="utf-8")
    monkeypatch.setenv("PATH", str(tmp_path))
    for variable in ("JAVA_HOME", "CXX"):
        monkeypatch.delenv(variable, raising=False)
    assert main(["--check", str(path)]) == 1
    said = capsys.readouterr().out
    assert (said.startswith(f"{name}: not checked: "), "Install" in said) == (True, True)


def test_code_that_is_nested_without_measure_gets_an_answer():
    report = check(f"int guessNumber(int n) {{ {'if (n) ' * 3000} return 1; }}")
    assert (report.result, "nested" in report.problem) == (Result.NOT_CHECKED, True)

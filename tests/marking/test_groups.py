"""Grouping, and checking many at once."""

import csv
from pathlib import Path

import pytest

from puzzles_gui.checker import process
from puzzles_gui.checker.languages.table import JAVA, LANGUAGES
from puzzles_gui.cli import main
from puzzles_gui.marking import assessment
from tests.boards import starters
from tests.checker.judge import solution
from tests.coder import SEARCH, STOPS_EARLY
from tests.marking.zips import zipped
from tests.teacher import Teacher


@pytest.fixture
def download(tmp_path):
    def of(*codes):
        files = {
            f"Student_{id}_assignsubmission_file/a{solution(code).language.endings[0]}": code
            for id, code in enumerate(codes, 101)
        }
        (path := tmp_path / "Task.zip").write_bytes(zipped(files))
        return path

    return of


@pytest.fixture
def checked(app, qtbot, download):
    def teacher_of(*codes):
        (teacher := Teacher(app, qtbot)).drop(download(*codes))
        teacher.click("Check")
        return teacher

    return teacher_of


def test_groups_are_by_mistake_then_by_failing_cases_and_errors_by_kind(checked):
    def wrong_for(n, answer):
        return SEARCH.replace("return m", f"return {answer} if n == {n} else m")

    teacher = checked(
        *[SEARCH + "#" * count for count in range(5)],
        *(starters("guess")[2].read(language) for language in LANGUAGES),
        *(wrong_for(5, 0), wrong_for(5, -7), wrong_for(5, 99), wrong_for(6, 0)),
        *(wrong_for(2, "middle"), wrong_for(3, "answr")),
        *(wrong_for(2, "[][0]"), wrong_for(1000, 0), "def guessNumber(n)"),
    )
    titles = [group.partition(". ")[0] for group in teacher.groups]
    assert titles[:3] == [
        "Stops too early: 4 students",
        "Fails 5 small cases: 3 students",
        "A name is not defined: 2 students",
    ]
    assert {title.removesuffix(": 1 student") for title in titles[3:-1]} == {
        *("Fails 6 small cases", "Index out of range"),
        *("Wrong only on larger cases", "Does not compile or start"),
    }
    assert titles[-1] == "Passed: 5 students"
    assert teacher.app.find("Shortest code").toPlainText().startswith("def ")


def test_java_is_compiled_together_and_judged_as_if_alone(monkeypatch, download, capsys):
    def verdicts(*codes):
        main(["--check", str(download(*codes))])
        return [line.partition(": ")[2] for line in capsys.readouterr().out.splitlines()]

    right = starters("guess")[1].read(JAVA)
    helper = "class Helper { static int one() { return 1; } }"
    codes = [
        right.replace("low = 1", "low = Helper.one()") + helper,
        right.replace("low = 1", "low = Helper.one()") + helper.replace("1", "2"),
        right + "// Together",
        right.replace("low = 1", "low = Helper.one()"),
        right.replace("return mid;", "return mid"),
    ]
    compilers, started = [], process.start_process

    def counting(command, folder):
        compilers.extend([Path(command.arguments[0]).stem] * command.is_compiler)
        return started(command, folder)

    monkeypatch.setattr(process, "start_process", counting)
    together = verdicts(*codes)
    assert sorted(compilers) == ["java"] + ["javac"] * 4  # Only those that fail are tried alone.
    assert [each.split()[0] for each in together] == [
        *("passed,", "wrong", "passed,", "error", "error")
    ]
    assert [each for code in codes[:4] for each in verdicts(code + " ")] == together[:4]


def test_a_file_that_breaks_the_checker_stops_no_other(monkeypatch, download, tmp_path):
    usual, sheet = assessment.check, tmp_path / "marks.csv"
    monkeypatch.setattr(
        assessment, "check", lambda s, *rest: usual(s, *rest) if "<=" in s.code else 1 / 0
    )
    options = "--puzzle", "guess", "--grades", str(sheet), "--out-of", "10"
    main(["--check", str(download(STOPS_EARLY, SEARCH)), *options])
    rows = csv.DictReader(sheet.read_text("utf-8-sig").splitlines())
    assert [(row["Verdict"], row["Mark"]) for row in rows] == [
        ("not checked", ""),
        ("passed", "10"),
    ]


def test_a_mark_as_people_type_it(checked):
    teacher, seen = checked(SEARCH), []
    for text in ("7", " 7,5", ".25", "７", "0"):
        teacher.app.paste("Mark", text)
        teacher.app.press("Return")
        seen += teacher.column("Mark")
    assert seen == ["7", "7.5", "0.25", "7", "0"]
    teacher.app.type("Mark", "")
    assert teacher.column("Mark") == ["10"]


def test_what_is_no_mark_is_refused(checked):
    teacher = checked(SEARCH)
    for text in ("11", "-1", "seven", "1,000", "nan", "1e1"):
        teacher.app.type("Mark", "6")
        teacher.app.type("Mark", text)
        assert "from 0 to 10" in teacher.app.text("problem")
        assert teacher.column("Mark") == ["6"]


def test_a_row_notes_a_second_mistake_the_same_text_and_a_rare_comment(checked):
    both = STOPS_EARLY.replace("left = m + 1", "left = m + 2")
    rare, usual = "# I hope that this works\n", "# Write your own code here\n"
    codes = [
        both,
        SEARCH + rare,
        rare + SEARCH,
        SEARCH + "#1",
        SEARCH + "#1  \n\n",
        SEARCH + "# Mine",
    ]
    teacher = checked(*(usual + code for code in codes))
    assert teacher.column("Note") == [
        "Second mistake: skips a number",
        *["Shares a comment with Student"] * 2,
        *["Same text as Student"] * 2,
        "",
    ]

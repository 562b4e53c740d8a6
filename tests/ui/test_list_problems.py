"""Search a list and First position, from setting the homework to showing a mistake."""

from unittest.mock import patch
from zipfile import ZipFile

import pytest
from PySide6.QtWidgets import QApplication

from puzzles_gui.ui.classes import homework
from tests.checker.test_lists import SOLUTIONS
from tests.coder import SEARCH, Coder
from tests.teacher import Teacher


@pytest.fixture
def coder(app, qtbot):
    return Coder(app, qtbot)


def code_of(name):
    return SOLUTIONS[name]["code"]


def test_pasted_code_goes_to_its_problem_and_each_keeps_its_own(app, coder):
    coder.paste(SEARCH)
    coder.run(code_of("past_the_end.py"))
    assert app.find("Problem").text().startswith("Search a list")
    assert "called as binary_search(items, target)" in coder.verdict
    coder.run(code_of("insert.py"))
    assert app.find("Problem").text().startswith("First position")
    assert "Passed" in coder.verdict
    assert "duplicates" in coder.verdict
    for title, code in ("Guess the Number", SEARCH), ("Search a list", code_of("past_the_end.py")):
        app.choose("Problem", title)
        assert coder.editor.toPlainText() == code


def test_a_helper_that_is_pasted_into_other_work_stays_there(app, coder):
    coder.paste(SEARCH)
    QApplication.clipboard().setText(code_of("plain.py"))
    app.press("Ctrl+End", "Ctrl+V")
    assert coder.editor.toPlainText() == SEARCH + code_of("plain.py")


def test_a_typed_list_is_stepped_to_the_card_that_is_not_there(app, coder):
    coder.run(code_of("past_the_end.py"))
    app.type("Items", "9, 2, 5")
    app.type("Target", "70")
    coder.wait()
    app.click("List", "To the end")
    assert {"2", "5", "9", "no item", "low", "mid", "high"} <= set(app.drawn())


def test_homework_is_set_marked_and_shown(app, qtbot, tmp_path):
    teacher, handout = Teacher(app, qtbot), tmp_path / "out.zip"
    teacher.click("Class")
    with (
        patch.object(homework, "ask", lambda *_: "list"),
        patch.object(homework, "ask_where_to_save", lambda *_: handout),
    ):
        app.click("Set homework…")
    starter = ZipFile(handout).read("solution.py").decode()
    bodies = {"Ana": "plain.py", "Ben": "early.py", "Cy": "early.py", "Di": "index.py"}
    for name, solution in bodies.items():
        (folder := tmp_path / "class" / name).mkdir(parents=True)
        body = code_of(solution).partition("\n")[2]
        (folder / "solution.py").write_text(f"# {name}\n" + starter.replace("    pass\n", body))
    teacher.drop(tmp_path / "class")
    teacher.click("Check")
    titles = [each.partition(":")[0] for each in teacher.groups]
    assert titles == ["Stops too early", "Passed, with a note", "Passed"]
    assert teacher.by_name() == {"Ana": "10", "Ben": "", "Cy": "", "Di": ""}
    teacher.choose("Stops too early")
    app.click("Show the class")
    qtbot.waitUntil(lambda: bool(app.board.activity.trace), timeout=30_000)
    assert app.board.activity.trace.attempt.answer == -1
    assert "Ben" not in app.code
    assert "low < high" in app.code


def test_a_class_can_be_read_for_another_problem(app, qtbot, tmp_path):
    teacher, code = Teacher(app, qtbot), code_of("first.cpp")
    for name in "Ana", "Ben":
        (tmp_path / f"{name}.cpp").write_text(code.replace("lowerBound", "search"))
    teacher.drop(*tmp_path.glob("*.cpp"))
    assert "Search a list" in app.text("progress")
    app.choose("Read as", "First position")
    teacher.wait()
    teacher.click("Check")
    assert teacher.groups[0].startswith("Passed: 2")

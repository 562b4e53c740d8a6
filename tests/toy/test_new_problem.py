"""A problem that the package has never heard of is one folder, and one line in a puzzle."""

import pytest

from puzzles_gui.cli import main
from puzzles_gui.puzzles.registry import PUZZLES
from tests.coder import Coder
from tests.marking.zips import column_of, zipped
from tests.needs import need
from tests.teacher import Teacher

_BRACES = "{\nint best = FIRST;\nfor (int i = 0; i < SIZE; i++)\nif (a[i] > best) best = a[i];\n"
_BRACES += "return best;\n}\n"
CODES = {
    "py": "def largest(a):\n best = FIRST\n for x in a:\n  best = max(best, x)\n return best\n",
    "java": "class A { int largest(int[] a) " + _BRACES.replace("SIZE", "a.length") + "}",
    "cpp": "int largest(vector<int>& a) " + _BRACES.replace("SIZE", "a.size()"),
    "c": "int largest(int a[], int n) " + _BRACES.replace("SIZE", "n"),
}
FILES = {
    f"{name}_{ending}/a.{ending}": code.replace("FIRST", first)
    for name, first in (("right", "a[0]"), ("wrong", "0"))
    for ending, code in sorted(CODES.items())
}


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    need("javac", "g++")
    monkeypatch.setitem(PUZZLES["stones"].problems, "largest", "tests.toy.largest.problem:LARGEST")


def test_it_is_checked_and_marked_on_the_command_line(tmp_path, capsys):
    (download := tmp_path / "class.zip").write_bytes(zipped(FILES))
    main(["--check", str(download), "--puzzle", "largest", "--grades", str(tmp_path / "a.csv")])
    lines = capsys.readouterr().out.splitlines()
    assert {line.partition(": ")[2] for line in lines} == {
        "passed, 39 cases",
        "wrong answer for items = [-2]: expected -2, returned 0",
    }
    assert column_of(tmp_path / "a.csv", "Mark") == ["1"] * 4 + ["0"] * 4


@pytest.mark.parametrize("ending", CODES)
def test_it_is_stepped_and_restored(app, qtbot, launch, tmp_path, ending):
    (path := tmp_path / f"a.{ending}").write_text(CODES[ending].replace("FIRST", "a[0]"))
    app.window.open_file(path)
    app.click("Run")
    (coder := Coder(app, qtbot)).wait()
    assert "Passed" in coder.verdict
    app.click("Steps", "Next")
    assert "4" in app.drawn()
    app.click("To the end")
    assert app.text("caption") == "The code returns 9, which is right."
    app.window.close()
    assert ((again := launch()).code, again.board.problem_id) == (path.read_text(), "largest")


def test_its_class_is_marked_in_the_window(app, qtbot, tmp_path):
    (download := tmp_path / "class.zip").write_bytes(zipped(FILES))
    (teacher := Teacher(app, qtbot)).drop(download)
    teacher.click("Check")
    app.type("Mark", "6")
    assert teacher.column("Mark") == ["10"] * 4 + ["6"] * 4

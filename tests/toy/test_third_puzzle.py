"""A puzzle that the package has never heard of gets all of the app."""

import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from pypdf import PdfReader
from PySide6.QtTest import QTest

from puzzles_gui.cli import main
from puzzles_gui.puzzles.registry import PUZZLES
from tests.driver import Driver
from tests.toy.climb import CLIMB
from tests.toy.hailstones import HAILSTONES

ROOT = Path(__file__).parents[2]
LESSON = 'format = 2\n\n[[case]]\npuzzle = "hail"\nstart = 5\nquestion = "Will it reach 1?"\n'


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(PUZZLES, "hail", HAILSTONES)


@pytest.fixture
def toy(registered, app):
    app.press("Ctrl+3")
    return app


@pytest.fixture
def lesson(tmp_path):
    (path := tmp_path / "toy.toml").write_text(LESSON)
    return path


def test_it_has_a_tab_with_steps(toy):
    toy.click("Next", "Next")
    assert (toy.text("caption"), "10" in toy.drawn()) == ("The number is 10.", True)
    toy.click("Back")
    assert toy.text("caption") == "The number is 3."


def test_an_edit_can_be_undone(toy):
    toy.type("Start", "27")
    assert toy.board.last_step == 111
    toy.menu("Undo")
    assert toy.value("Start") == "6"
    toy.menu("Redo")
    assert toy.value("Start") == "27"


def test_its_work_is_restored(toy, launch):
    toy.type("Start", "27")
    toy.window.close()
    assert launch().value("Start") == "27"


def test_a_lesson_holds_it(toy, lesson):
    toy.window.open_file(lesson)
    toy.click("Set up")
    assert toy.value("Start") == "5"
    toy.type("Start", "7")
    toy.click("Add as a new case")
    toy.press("Ctrl+S")
    assert lesson.read_text() == f'{LESSON}\n[[case]]\npuzzle = "hail"\nstart = 7\n'


def test_it_can_be_presented(toy, lesson):
    toy.window.open_file(lesson)
    toy.press("F5")
    screen = Driver(toy.window.presenter.window)
    QTest.qWaitForWindowActive(screen.window)
    seen = []
    for _ in range(5):
        seen += screen.drawn()
        screen.press("PgDown")
    assert seen.index("Will it reach 1?") < seen.index("The number is 16.")


def test_it_goes_into_a_pdf_and_a_web_page(qapp, lesson):
    paper, web = lesson.with_suffix(".pdf"), lesson.with_suffix(".html")
    assert [main([str(lesson), "--export", str(path)]) for path in (paper, web)] == [0, 0]
    printed = " ".join(" ".join(page.extract_text().split()) for page in PdfReader(paper).pages)
    for text in (printed, web.read_text(encoding="utf-8")):
        assert "Will it reach 1?" in text
        assert "The number is 16." in text


def test_a_new_activity_gets_a_button_and_a_place_in_lessons(launch, lesson):
    PUZZLES["hail"] = replace(HAILSTONES, activities=[*HAILSTONES.activities, CLIMB])
    app = launch()
    app.window.open_file(lesson)
    app.click("Set up", "Climb", "Next", "Update")
    app.press("Ctrl+S")
    assert 'mode = "climb"' in lesson.read_text()
    app.click("Set up", "Restart", "Next")
    assert app.text("caption") == "The number is 2."


def test_shared_code_may_not_import_a_puzzle(tmp_path):
    shutil.copytree(ROOT / "puzzles_gui", tmp_path / "puzzles_gui")
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    (tmp_path / "puzzles_gui/app/nosy.py").write_text("import puzzles_gui.puzzles.guess.page")
    lint = "from importlinter.cli import lint_imports_command; lint_imports_command()"
    done = subprocess.run([sys.executable, "-c", lint], cwd=tmp_path, capture_output=True)
    assert (done.returncode, b"puzzles_gui.app.nosy" in done.stdout) == (1, True)

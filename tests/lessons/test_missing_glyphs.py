"""Text that would become boxes gets a warning."""

import subprocess
import sys

import pytest

from tests.author import order

# Unicode has assigned nothing in this plane, so no font draws these.
UNDRAWABLE = "".join(map(chr, range(0x50000, 0x50010)))


@pytest.fixture
def lesson(tmp_path):
    path = tmp_path / "lesson.toml"
    case = f'puzzle = "guess"\nn = 5\nquestion = "{UNDRAWABLE[0]}"\nnotes = "{UNDRAWABLE[1:]}"'
    path.write_text(f"[[case]]\n{case}", encoding="utf-8")
    return path


def test_drawable_and_invisible_characters_get_no_warning(app, lesson):
    title = r"Größe Ж e\u0301\n\t\u200d\ufe0f\u00ad\u3000"
    lesson.write_text(f'title = "{title}"\n[[case]]\npuzzle = "guess"\nn = 5', encoding="utf-8")
    app.window.open_file(lesson)
    assert ("Größe" in app.window.windowTitle(), app.text("banner")) == (True, "")


def test_a_few_characters_are_named(app, lesson):
    app.window.open_file(lesson)
    assert ("U+50002" in app.text("banner"), "U+50003" in app.text("banner")) == (True, False)


def test_the_window_warns_on_opening_and_on_exporting(app, lesson, save_to, tmp_path):
    app.window.files.open(lesson)
    assert "U+50001" in app.text("banner")
    save_to(tmp_path / "a.pdf")
    order(app, "Export", "lesson", "Handout")
    assert all(words in app.text("banner") for words in ("Exported", "U+50000"))


def test_the_command_line_warns_of_what_it_exports(lesson, tmp_path):
    command = [sys.executable, "-m", "puzzles_gui", lesson, "--export", tmp_path / "a.pdf"]
    result = subprocess.run(command, capture_output=True, timeout=60)
    assert (result.returncode, b"U+50000" in result.stderr) == (0, True)
    assert b"U+50001" not in result.stderr

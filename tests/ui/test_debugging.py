"""Finding a bug through the real window, in each language, and the editor's ordinary keys."""

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QTextCursor, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from puzzles_gui.checker.languages import program
from puzzles_gui.checker.languages.table import CPP, JAVA, PYTHON, C
from tests.checker.judge import solution
from tests.checker.styles import styles
from tests.coder import SEARCH, STOPS_EARLY, Coder

BUGS = {
    "recursive": (JAVA, "guess", 2, "find(m + 1", "find(m", "never advances"),
    "overflows": (CPP, "guess", 0, "low + (high - low) / 2", "(low + high) / 2", "overflow"),
    "gap": (C, "stones", 0, ") > 2", ") >= 2", "wrong gap"),
    "return": (PYTHON, "guess", 2, "return self.find(a", "self.find(a", "returns nothing"),
}


@pytest.fixture
def coder(app, qtbot):
    return Coder(app, qtbot)


@pytest.mark.parametrize("bug", BUGS)
def test_it_is_pasted_stepped_mended_from_the_hint_and_saved(app, qtbot, bug, save_to, tmp_path):
    language, puzzle, style, right, wrong, name = BUGS[bug]
    code = solution(styles(puzzle, language)[style].replace(right, wrong)).code
    faulty = code[: code.index(wrong)].count("\n") + 1
    app.press("Ctrl+1" if puzzle == "guess" else "Ctrl+2")
    coder = Coder(app, qtbot)
    coder.run(code)
    assert (app.text("language"), "✗" in coder.verdict) == (language.name, True)

    app.click("Watch it")
    coder.wait()
    app.press("Home")
    lit = []
    for _ in range(app.board.last_step):
        lit += [coder.lit] if len(coder.lit) == 1 else pytest.fail("Not one line is lit.")
        app.press("PgDown")
    assert [faulty] in lit
    assert not app.board.activity.trace.attempt.passed

    app.click("Hint")
    assert f"Hint 1 of 3: {name}" in app.drawn()
    assert bug == "overflows" or not coder.editor.marks.faulty
    app.click("Show where")
    coder.wait()
    assert coder.editor.marks.faulty == (faulty,)
    app.click("Show the change")
    drawn = app.drawn()
    old, new = (
        drawn[drawn.index(word, drawn.index(f"Hint 3 of 3: {name}")) + 2] for word in ("Now", "Try")
    )
    assert app.code == code
    coder.editor.setFocus()
    app.press("Ctrl+Home", "Ctrl+F")
    QTest.keyClicks(app.find("Find"), old)
    app.press("Esc")
    QTest.keyClicks(coder.editor, new)
    assert new in app.drawn()
    app.click("Run")
    coder.wait()
    assert "Passed" in coder.verdict

    save_to(path := tmp_path / f"mine{language.endings[0]}")
    app.click("Save")
    assert path.read_text() == code.replace(old, new)


def test_the_learners_own_bounds_are_markers_and_a_lost_pick_is_plain_to_see(app, coder):
    coder.run(SEARCH.replace("m + 1", "m + 2"))
    app.click("n = 10, pick = 6: Wrong answer")
    coder.wait()
    app.press("Home")
    app.click("Next guess")
    assert (
        app.text("caption")
        == "guess(5) returned 1, so 5 is too low. Line 7: answer == 0 is 1 == 0, false."
    )
    markers = {s.text for s in app.find("Search").frame if "own.now." in s.id and ".text" in s.id}
    assert (markers, "6 is left out" in app.drawn()) == ({"left", "m", "right"}, False)
    app.click("Next", "Next", "Next")
    assert (app.text("caption"), "6 is left out" in app.drawn()) == (
        "Now left = 7. Line 4: left <= right is 7 <= 10, true.",
        True,
    )
    app.click("Back")
    assert (coder.lit, "6 is left out" in app.drawn()) == ([12], False)


@pytest.mark.parametrize("mistake", ["searching", "ignoring", "whoever", "too many"])
def test_a_stone_mistake_opens_its_code_on_a_pile_that_breaks_it(stones, qtbot, mistake):
    stones.choose("New pile", f"Mistake: {mistake}")
    coder = Coder(stones, qtbot)
    coder.wait()
    assert ("✗" in coder.verdict, stones.board.activity.trace.attempt.passed) == (True, False)
    stones.click("Who really wins?")
    assert (stones.find("Pile").isChecked(), stones.find("Auto-play").isChecked()) == (True, True)


def test_start_from_goes_on_in_the_language_that_was_chosen(app, coder):
    app.choose("Start from", "In Java", "An empty")
    assert app.text("language") == "Java"
    app.choose("Start from", "32-bit overflow")
    assert ("extends GuessGame" in app.code, "(low + high) / 2" in app.code) == (True, True)


def test_with_no_compiler_the_window_offers_python(app, coder, monkeypatch):
    monkeypatch.setattr(program, "_built", {})
    monkeypatch.setattr("shutil.which", lambda *_, **__: None)
    coder.run(styles("guess", JAVA)[0])
    assert ("Not checked" in coder.verdict, "✗" in coder.verdict) == (True, False)
    app.click("Start from Python")
    assert "def guessNumber" in app.code


def test_without_confinement_only_a_files_code_waits_to_be_trusted(
    app, coder, tmp_path, no_confinement
):
    coder.run(SEARCH)
    assert "Passed" in coder.verdict
    (path := tmp_path / "a.py").write_text(SEARCH)
    app.window.open_file(path)
    app.click("Run")
    coder.wait()
    assert ("cannot keep the code away" in coder.verdict, app.board.activity.trace) == (True, None)
    app.click("Run it anyway")
    coder.wait()
    assert "Passed" in coder.verdict


@pytest.mark.parametrize(
    ("code", "sign"), [("def f():\n  a = 1", "#"), ("int f() {\n  a; }", "//")]
)
def test_comment_goes_both_ways(app, coder, code, sign):
    coder.paste(code)
    app.press("Ctrl+A", "Ctrl+/")
    assert app.code == f"{sign} " + code.replace("\n", f"\n{sign} ")
    app.press("Ctrl+/")
    assert app.code == code


def test_braces_indent_with_the_files_own_tabs(app, coder):
    coder.paste("int f() {\n\tif (a) {")
    for line in ("return 1;", "}"):
        app.press("Return")
        QTest.keyClicks(coder.editor, line)
    assert app.code == "int f() {\n\tif (a) {\n\t\treturn 1;\n\t}"


def test_find_goes_round_and_steps_nothing(app, coder):
    coder.paste(SEARCH)
    app.press("Ctrl+F")
    QTest.keyClicks(app.find("Find"), "RETURN")
    lines = []
    for key in ("Return", "Return", "Shift+Return"):
        lines.append(coder.editor.textCursor().blockNumber() + 1)
        app.press(key)
    assert (lines, "2 matches" in app.everything_readable()) == ([8, 13, 8], True)


def test_only_the_user_changes_the_text_size(app, coder, launch):
    def size():
        return app.find("Code editor").document().defaultFont().pixelSize()

    usual = size()
    coder.paste("x = " + "1 + " * 50)
    assert size() == usual
    app.press("Ctrl+-")
    assert size() < usual
    app.press("Ctrl+0", "Ctrl+=")
    larger = size()
    place, held = QPointF(50, 50), (Qt.MouseButton.NoButton, Qt.KeyboardModifier.ControlModifier)
    turn = QWheelEvent(
        place, place, QPoint(), QPoint(0, 120), *held, Qt.ScrollPhase.NoScrollPhase, False
    )
    QApplication.sendEvent(coder.editor.viewport(), turn)
    assert usual < larger < (largest := size())
    app.window.close()
    app = launch()
    assert size() == largest


def test_run_shows_a_failure_with_something_to_see_and_leaves_watch_its_own_case(app, coder):
    coder.run(STOPS_EARLY)
    assert (app.value("n"), app.value("Hidden pick")) == ("4", "4")
    app.type("n", "10")
    coder.wait()
    app.click("Hint")
    assert (app.value("n"), app.value("Hidden pick")) == ("10", "4")
    app.click("Watch")
    assert app.value("n") == "100"
    app.click("Your code")
    assert app.value("n") == "10"


def test_a_click_on_a_number_runs_to_that_line_and_a_test_shows_its_values(app, coder):
    def click_number(line):
        block = coder.editor.document().findBlockByNumber(line - 1)
        place = QPoint(8, coder.editor.cursorRect(QTextCursor(block)).center().y())
        app.click_at(coder.editor.mapTo(app.window, place))

    coder.run(STOPS_EARLY)
    click_number(4)
    click_number(4)
    assert app.text("caption") == "Now left = 3. Line 4: left < right is 3 < 4, true."
    assert coder.editor.notes[0][:2] == (4, "3 < 4, true")
    click_number(8)
    assert app.text("problem") == "Line 8 does not run in this case."


def test_large_counts_keep_their_own_cells(app, coder):
    app.press("Ctrl+2")
    app.click("Your code")
    coder.run("def stoneGameIX(stones):\n    c = [1234567890, -2147483648, 7]\n    return False")
    app.click("Steps")
    app.press("End")
    assert {"1234567890", "-2147483648", "7"} <= set(app.drawn())

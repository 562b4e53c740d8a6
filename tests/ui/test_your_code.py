"""Your code, through the real window and the real checker."""

import gc
import subprocess
import sys
from itertools import product

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog

from puzzles_gui.checker.languages import program
from puzzles_gui.checker.languages.table import PYTHON
from puzzles_gui.checker.results import Trace
from puzzles_gui.lessons.cases import case_code
from puzzles_gui.lessons.reader import load_lesson
from tests.author import begin_lesson
from tests.boards import starters
from tests.coder import NO_ZEROS, SEARCH, STONES, STOPS_EARLY, Coder


@pytest.fixture
def coder(app, qtbot):
    return Coder(app, qtbot)


def test_a_wrong_search_is_run_watched_mended_and_passed(app, coder):
    coder.run(STOPS_EARLY)
    assert "Wrong answer" in coder.verdict
    assert "n = 1, pick = 1" in coder.verdict
    coder.watch_to_the_end()
    coder.watch_to_the_end("Smallest case")
    assert (app.value("n"), app.value("Hidden pick")) == ("1", "1")
    coder.watch_to_the_end()
    assert (app.value("n"), app.value("Hidden pick")) == ("4", "4")
    assert "Expected 4, returned -1" in app.text("caption")
    assert coder.lit == [13]
    assert {"left", "right", "m"} <= set(app.drawn())
    coder.paste(SEARCH)
    assert "Out of date" in coder.verdict
    assert not app.has("Watch it")
    app.press("Ctrl+Return")
    coder.wait()
    assert "Passed" in coder.verdict
    assert "best possible" in coder.verdict


def test_undo_keeps_no_old_trace_and_follows_the_code_again(app, coder):
    def traces():
        gc.collect()
        return sum(type(each) is Trace for each in gc.get_objects())

    coder.run(SEARCH)
    first = traces()
    for n in range(101, 106):
        app.type("n", str(n))
        coder.wait()
    assert traces() <= first + 1
    app.click("Watch")
    app.press("Ctrl+Z", "Ctrl+Z")
    coder.wait()
    assert "Passed" in coder.verdict
    assert app.board.activity.trace.attempt.input.size == 104


def test_a_wrong_stone_rule_is_run_watched_mended_and_passed(app, coder):
    app.press("Ctrl+2")
    app.click("Your code")
    coder.run(NO_ZEROS)
    assert "Wrong answer" in coder.verdict
    coder.watch_to_the_end()
    assert app.board.case.pile.counts == (1, 1, 1)
    assert (coder.lit, app.text("caption")) == ([3], "Expected False, returned True.")
    app.click("Who really wins?")
    app.press("End")
    assert "The winner is Bob, and the code said Alice." in app.text("caption")
    coder.run(STONES)
    assert "Passed" in coder.verdict


def test_the_map_marks_the_cases_that_really_fail_and_a_click_plays_one(app, coder):
    def fails(n, pick):
        names = {"guess": lambda num: (num < pick) - (num > pick)}
        exec(STOPS_EARLY, names)
        return names["Solution"]().guessNumber(n) != pick

    coder.run(STOPS_EARLY)
    cells = {widget.accessibleName() for widget in app.visible()}
    mapped = app.board.activity.document.report.mapped
    for n, pick in product(range(1, 17), repeat=2):
        verdict = "Wrong answer" if fails(n, pick) else "Passed"
        # A window of this size has room for ten rows.
        assert (f"n = {n}, pick = {pick}: {verdict}" in cells) == (pick <= n <= 10)
        assert pick > n or mapped[n, pick].passed != fails(n, pick)
    app.click("n = 10, pick = 7: Wrong answer")
    coder.qtbot.waitUntil(lambda: app.board.step > 0, timeout=30_000)
    assert app.text("caption") == "Now left = 1, right = 10. Line 4: left < right is 1 < 10, true."


def test_an_endless_loop_plays_until_it_repeats(app, coder):
    coder.run(SEARCH.replace("m + 1", "m"))
    assert "Never ends" in coder.verdict
    coder.watch_to_the_end()
    assert "loop for ever" in app.text("caption")


@pytest.mark.parametrize("mistake", ["mid - 1", "m -"])
def test_an_error_marks_its_line(coder, mistake):
    coder.run(SEARCH.replace("m - 1", mistake))
    assert "Line 10" in coder.verdict
    assert coder.lit == [10]


def test_a_slow_search_passes_and_is_compared_with_the_best(coder):
    coder.run(SEARCH.replace("(left + right) // 2", "left + (right - left) // 3"))
    assert "Passed" in coder.verdict
    assert "are enough" in coder.verdict


def test_the_window_works_while_code_runs_and_stop_ends_it(app, coder):
    coder.paste("import time\ndef guessNumber(n):\n    time.sleep(60)\n")
    app.click("Run")
    assert "Running" in coder.verdict
    app.type("n", "50")
    assert app.board.case.n == 50
    assert "Running" in coder.verdict
    app.click("Stop")
    assert "Not run yet" in coder.verdict
    assert app.has("Run")


def test_what_the_code_prints_shows_as_text(app, coder):
    coder.run(
        "print('<b>hello</b>')\n" + SEARCH.replace("left, right =", "print('<i>'); left, right =")
    )
    assert "<i>" in app.find("Output").toPlainText()


def test_start_from_can_be_undone(app, coder):
    coder.paste(STOPS_EARLY)
    working = starters("guess")[1]
    app.choose("Start from", working.label)
    assert coder.editor.toPlainText() == working.read(PYTHON)
    app.window.setFocus()
    app.press("Ctrl+Z")
    assert coder.editor.toPlainText() == STOPS_EARLY
    app.choose("Start from", working.label)
    coder.editor.setFocus()
    app.press("Ctrl+Z")
    assert coder.editor.toPlainText() == app.code == STOPS_EARLY


def test_the_editor_indents_and_keeps_the_keys_that_step_elsewhere(app, coder):
    coder.paste("")
    app.press("Ctrl+A", "Del")
    for line in ("def f(b):", "if b:", "return 1", "b = 2"):
        QTest.keyClicks(coder.editor, line)
        app.press("Return")
    app.press("Backspace", "Tab", "Tab", "Shift+Tab")
    assert app.code == "def f(b):\n    if b:\n        return 1\n    b = 2\n    "
    app.press("Esc", "Tab")
    assert not coder.editor.hasFocus()


def test_a_paste_past_the_limit_loses_nothing(app, coder):
    coder.paste(SEARCH)
    coder.paste("#" * 200_000)
    assert app.code == SEARCH
    assert "100 KB" in app.everything_readable()


def test_typed_code_outlasts_modes_lessons_and_a_restart(app, coder, launch):
    coder.paste(STOPS_EARLY)
    app.click("Watch")
    app.choose("Examples", "")
    app.window.close()
    app = launch()
    app.click("Your code")
    assert app.find("Code editor").toPlainText() == STOPS_EARLY
    assert "Not run yet" in app.text("verdict")


def test_a_file_opens_on_its_own_tab(app, tmp_path, monkeypatch):
    path = tmp_path / "pile.py"
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(path), ""))
    path.write_bytes(b"\xef\xbb\xbf" + NO_ZEROS.replace("\n", "\r\n").encode())
    app.menu("Open a solution")
    assert app.board.puzzle_id == "stones"
    assert app.find("Code editor").toPlainText() == NO_ZEROS
    assert "Not run yet" in app.text("verdict")


@pytest.fixture
def trap(tmp_path):
    """A lesson whose code leaves a file behind if it is run with no guards, and that file."""
    mark, path = tmp_path / "ran", tmp_path / "lesson.toml"
    case = '[[case]]\npuzzle = "{}"\n{}\nmode = "your code"\nquestion = "Why?"\n'
    case += "code = '''\n{}'''\n"
    touch = f"closed = open({str(mark)!r}, 'w').close()\n"
    cases = (
        case.format("guess", "n = 9", touch + SEARCH),
        case.format("stones", "stones = [1, 2]", touch + STONES),
    )
    path.write_text("format = 2\n" + "".join(cases))
    return path, mark


def test_opening_presenting_and_exporting_a_lesson_run_none_of_its_code(
    app, launch, trap, qtbot, monkeypatch
):
    path, mark = trap
    jobs, run_child = [], program.run_child
    monkeypatch.setattr(program, "run_child", lambda *job: jobs.append(job) or run_child(*job))
    app.window.open_file(path)
    assert "guessNumber" in app.code
    app.press("F5", "Ctrl+PgDown", "Esc")
    assert app.board.puzzle_id == "stones"
    for name in ("a.png", "a.gif", "a.pdf", "a.html"):
        outputs = ["--export", path.with_name(name), "--worksheet", path.with_name("b.pdf")]
        command = [sys.executable, "-X", "importtime", "-m", "puzzles_gui", path, *outputs]
        imports = subprocess.run(command, check=True, capture_output=True, text=True).stderr
        assert "checker.results" in imports
        assert "checker.process" not in imports
    app.window.close()
    app = launch()
    qtbot.wait(200)
    assert not jobs
    assert not mark.exists()
    app.click("Set up", "Run")
    qtbot.waitUntil(lambda: "Passed" in app.text("verdict"), timeout=30_000)
    assert jobs


def test_a_case_is_saved_with_its_code(app, tmp_path, save_to):
    coder = Coder(app, None)
    coder.paste(code := STOPS_EARLY + "# ''' \"\"\" \\ é\n")
    begin_lesson(app)
    save_to(path := tmp_path / "mine.toml")
    app.menu("Save")
    (entry,) = load_lesson(path).lesson.entries
    assert case_code(entry.board) == code
    app.click("Set up")
    coder.paste(SEARCH)
    app.click("Update")
    app.menu("Save")
    assert case_code(load_lesson(path).lesson.entries[0].board) == SEARCH


@pytest.fixture
def code_lesson(tmp_path):
    case = '[[case]]\npuzzle = "guess"\nn = 9\npick = 3\nmode = "your code"\n'
    path = tmp_path / "code.toml"
    path.write_text(f'format = 2\n{case}code = "# first"\n{case}code = "# second"\n{case}')
    return path


def test_a_lessons_code_never_costs_the_learners_own(app, coder, launch, code_lesson):
    coder.paste("# mine")
    app.window.open_file(code_lesson)
    assert app.code == "# first"
    app.window.close()
    app = launch()
    assert app.code == "# first"
    app.click("Set up")
    app.choose("Start from", "My own code", "Before this lesson")
    assert app.code == "# mine"
    for expected in ("# second", "# mine"):
        app.press("Ctrl+PgDown")
        assert app.code == expected


def test_one_undo_brings_back_a_cases_edited_code_with_its_case(app, coder, code_lesson):
    app.window.open_file(code_lesson)
    open_lesson = app.window.workspace.open_lesson
    app.click("Set up")
    coder.paste("# edited")
    app.window.setFocus()
    app.press("Ctrl+PgDown", "Ctrl+Z")
    assert (open_lesson.current, app.code) == (0, "# edited")
    app.press("Ctrl+Shift+Z")
    assert (open_lesson.current, app.code) == (1, "# second")
    coder.paste("# better")
    app.click("Update")
    app.window.setFocus()
    app.press("Ctrl+Z")
    assert (case_code(open_lesson.entry.board), app.code) == ("# second", "# better")


def test_undo_and_redo_keep_what_was_typed_after_start_from(app, coder):
    app.choose("Start from", "The working")
    coder.paste("# work")
    app.window.setFocus()
    app.press("Ctrl+Z")
    coder.paste("# other work")
    app.window.setFocus()
    app.press("Ctrl+Shift+Z")
    assert app.code == "# work"
    app.press("Ctrl+Z")
    assert app.code == "# other work"


def test_a_files_name_comes_back_with_its_text(app, coder, tmp_path):
    (path := tmp_path / "a.py").write_text(SEARCH)
    app.window.open_file(path)
    app.choose("Start from", "An empty")
    assert app.text("file") == "Untitled"
    coder.editor.setFocus()
    app.press("Ctrl+Z")
    assert app.code == SEARCH
    assert app.text("file") == "a.py"


def test_code_that_has_been_edited_is_not_followed_on_a_new_case(app, coder):
    coder.run(STOPS_EARLY)
    coder.paste(SEARCH)
    app.type("n", "1")
    coder.wait()
    assert "The code has changed since it was run." in app.text("caption")


def test_the_caption_says_how_its_case_stands_to_the_verdict(app, coder):
    app.press("Ctrl+2")
    app.click("Your code")
    coder.run(NO_ZEROS)
    app.type("Stones", "1, 2")
    coder.wait()
    app.click("Pile")
    assert "which is right: Alice wins this pile. But it fails in other" in app.text("caption")
    app.type("Stones", "1, 2, 3")
    coder.wait()
    assert "fails" not in app.text("caption")
    coder.run(STONES)
    assert "fails" not in app.text("caption")


def test_code_that_remembers_is_watched_after_the_call_that_spoils_it(app, coder):
    coder.run("left = 1\n" + SEARCH.replace("left, right = 1, n", "global left; right = n"))
    assert "remembers an earlier call" in coder.verdict
    for case in ("Watch it", "n = 5, pick = 1: Wrong answer"):
        app.click("Cases", case)
        coder.wait()
        app.press("Home")
        assert "This call comes after one for n = " in app.text("caption")
        app.press("End")
        assert "Expected 1, returned -1" in app.text("caption")


def test_a_search_of_every_int_passes_and_plays(app, coder):
    coder.run(SEARCH.replace("1, n", "1, 2**31 - 1"))
    assert "For n = 1 it can take 31 guesses, where 1 is enough." in coder.verdict
    for view in ("Range", "Tree", "Cost"):
        app.click(view)
        app.press("End")
        assert app.drawn()
    assert "misses" not in app.text("caption")

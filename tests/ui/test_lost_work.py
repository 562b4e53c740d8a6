"""Whatever someone has typed or earned outlasts every way of leaving it."""

import json
import os
import shutil
import time
from pathlib import Path

import pytest
from PySide6.QtCore import QFileSystemWatcher
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QWidget

from tests.author import begin_lesson, order
from tests.coder import SEARCH, STOPS_EARLY, Coder
from tests.full_disk import full_disk
from tests.needs import SYMBOLIC_LINKS
from tests.ui.test_practice import play

pytestmark = pytest.mark.usefixtures("questions")

STORED = Path(__file__).parents[1] / "lessons"
CASE = '[[case]]\npuzzle = "guess"\nn = 9\npick = 3\nmode = "your code"\ncode = "# {}"\n'
LESSON = "format = 2\n" + CASE.format("first") + CASE.format("second")


@pytest.fixture
def mine(tmp_path):
    (path := tmp_path / "mine.py").write_bytes(SEARCH.encode())
    return path


@pytest.fixture
def coder(app, qtbot):
    return Coder(app, qtbot)


@pytest.fixture
def restart(launch, qtbot):
    def start_again(*apps):
        assert all(app.window.close() for app in apps)
        return Coder(launch(), qtbot)

    return start_again


@pytest.fixture
def unwatched(monkeypatch):
    """As in a network folder, where the system says nothing of another computer's edits."""
    monkeypatch.setattr(QFileSystemWatcher, "addPaths", lambda *_: [])


@pytest.mark.parametrize(
    ("encoding", "line_end"),
    [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("cp1252", "\r")],
)
def test_save_writes_the_code_in_the_files_own_style(app, coder, mine, encoding, line_end):
    code = f"# Búsqueda\u00a0binaria: ¿cuál es el número?\n{SEARCH}"
    mine.write_bytes(code.replace("\n", line_end).encode(encoding))
    app.window.open_file(mine)
    assert app.text("file") == "mine.py"
    coder.type_at_the_end("# more")
    assert app.text("file") == "mine.py •"
    app.press("Ctrl+S")
    assert mine.read_bytes() == f"{code}# more".replace("\n", line_end).encode(encoding)
    assert app.text("file") == "mine.py"
    app.choose("Start from", "An empty")
    coder.qtbot.waitUntil(lambda: coder.own_code() == [])  # A draft from before the save goes.


def test_text_that_outgrows_its_encoding_is_saved_as_utf_8(app, coder, mine):
    mine.write_bytes("# Búsqueda binaria: ¿cuál es el número?".encode("cp1252"))
    app.window.open_file(mine)
    assert "not UTF-8" in app.text("banner")
    coder.paste("# número 石")
    app.click("Save")
    assert mine.read_text("utf-8") == "# número 石"


def test_code_with_no_file_and_a_notebooks_code_ask_for_a_name(app, coder, tmp_path, save_to):
    coder.paste("# new")
    save_to(tmp_path / "new.py")
    app.press("Ctrl+S")
    assert ((tmp_path / "new.py").read_text(), app.text("file")) == ("# new", "new.py")
    notebook = json.dumps({"cells": [{"cell_type": "code", "source": SEARCH}]})
    (path := tmp_path / "a.ipynb").write_text(notebook)
    app.window.open_file(path)
    for target in (path, tmp_path / "a.py"):
        save_to(target)
        app.press("Ctrl+S")
    assert (path.read_text(), (tmp_path / "a.py").read_text()) == (notebook, SEARCH)


@pytest.mark.parametrize("command", ["Save As", "Save a copy for", "PNG"])
@pytest.mark.parametrize("by_link", [False, pytest.param(True, marks=SYMBOLIC_LINKS)])
def test_no_lesson_or_export_is_written_over_code(app, mine, save_to, command, by_link):
    begin_lesson(app)
    link = mine.with_suffix(".png" if "PNG" in command else ".toml")
    if by_link:
        link.symlink_to(mine)
    save_to(link if by_link else mine)
    order(app, "Export", "case", command) if command == "PNG" else app.menu(command)
    assert mine.read_text() == SEARCH
    assert ("another kind of file" if by_link else "must end in") in app.text("banner")


def test_no_code_is_written_over_a_lesson(app, coder, tmp_path, save_to):
    (path := tmp_path / "lesson.toml").write_text(LESSON)
    save_to(path)
    app.press("Ctrl+Shift+S")
    assert (path.read_text(), "must end in .py" in app.text("banner")) == (LESSON, True)


@pytest.mark.parametrize("mode", ["Your code", "Watch"])
def test_open_takes_code(app, mine, monkeypatch, mode):
    titles = []
    monkeypatch.setattr(
        QFileDialog,
        "getOpenFileName",
        lambda _, title, *__: titles.append(title) or (str(mine), ""),
    )
    app.click(mode)
    app.press("Ctrl+O")
    assert app.find("Code editor").toPlainText() == SEARCH
    assert titles == ["Open a solution" if mode == "Your code" else "Open a lesson"]


def test_typed_code_waits_when_a_start_opens_a_file(app, coder, restart, mine):
    coder.type_at_the_end("# typed")
    typed = coder.editor.toPlainText()
    second = restart(app)
    second.app.window.open_file(mine)
    third = restart(second.app)
    (item,) = third.own_code()
    assert time.strftime("%Y") in item.text()
    assert third.texts_in_reach() == [SEARCH, typed]


def test_edits_come_back_with_their_file(app, coder, restart, mine):
    app.window.open_file(mine)
    coder.type_at_the_end("# more")
    again = restart(app)
    again.app.window.open_file(mine)
    assert (again.editor.toPlainText(), again.app.text("file")) == (f"{SEARCH}# more", "mine.py •")
    again.app.choose("Start from", "An empty")
    again.app.choose("Start from", "My own code", "")
    again.app.press("Ctrl+S")
    assert mine.read_text() == f"{SEARCH}# more"


def test_typing_is_one_draft_and_a_paste_over_it_is_another(app, coder, qtbot):
    coder.paste("# one")
    for more in (" two", " three"):
        qtbot.wait(400)
        coder.type_at_the_end(more)
    coder.paste(STOPS_EARLY)
    coder.paste(SEARCH)
    app.choose("Start from", "An empty")
    assert coder.texts_in_reach()[1:] == [SEARCH, "# one two three"]


def test_the_last_twenty_are_kept(app, coder):
    for number in range(23):
        coder.paste(f"# {number}")
        app.choose("Start from", "An empty")
        QTest.qWait(12)  # Files are dated by a coarse clock.
    assert [item.text().split("# ")[1].split()[0] for item in coder.own_code()] == [
        str(number) for number in range(22, 2, -1)
    ]


def test_a_second_windows_code_and_lesson_are_offered(launch, restart, questions, qtbot):
    apps = []
    for name in ("One", "Two"):
        apps.append(app := launch())
        Coder(app, qtbot).paste(f"# {name}")
        begin_lesson(app)
        app.type("Lesson title", name, enter=False)
    questions.answers = ["Keep for"] * 2
    coder = restart(*apps)
    app = coder.app
    assert "find it under Lessons" in app.text("banner")
    assert coder.texts_in_reach() == ["# One", "# Two"]
    app.click("Lessons")
    questions.answers = ["Discard"]
    next(
        each
        for each in app.visible()
        if each.accessibleDescription() == "Two" and each.text() == "Edit"
    ).click()
    assert (app.value("Lesson title"), app.window.isWindowModified()) == ("Two", True)
    questions.answers = ["Keep for"]
    app.window.close()
    app = launch()
    assert (app.value("Lesson title"), app.text("banner")) == ("Two", "")


def test_work_of_format_3_opens_whole(home, launch):
    home.mkdir()
    shutil.copy(STORED / "recovery-3.json", home / "work-1.json")
    app = launch()
    assert (app.value("Round"), app.board.step) == ("7", 1)
    app.click("Your code")
    assert app.code == "# my stones"
    app.press("Ctrl+1")
    assert (app.board.case.activity_id, app.code) == ("your code", "# my search")


def test_code_in_a_second_file_of_format_2_is_offered(home, launch, qtbot):
    home.mkdir()
    shutil.copy(STORED / "recovery-2.json", home / "work-1.json")
    shutil.copy(STORED / "recovery-2-code.json", home / "work-2.json")
    assert {"# my own", "# the case's, edited"} <= set(Coder(launch(), qtbot).texts_in_reach())


@pytest.mark.parametrize("lock", ["", "4242\npython\nanother-computer\n"])
def test_a_crash_anywhere_leaves_its_work_free(app, home, launch, lock):
    app.type("n", "77")
    app.window.close()
    (home / "work-1.lock").write_text(lock)
    os.utime(home / "work-1.lock", (time.time() - 1,) * 2)
    assert launch().value("n") == "77"


def test_two_computers_that_share_a_file_of_work_both_keep_theirs(app, home, launch):
    (home / "work-1.lock").rename(home / "out of sight")
    other = launch()
    for window, n in ((other, "55"), (app, "77")):
        window.window.activateWindow()
        window.type("n", n)
        window.window.close()
    assert {launch().value("n") for _ in range(2)} == {"55", "77"}


def test_an_edit_of_a_cases_code_is_kept(app, coder, restart, tmp_path):
    (path := tmp_path / "lesson.toml").write_text(LESSON)
    app.window.open_file(path)
    app.click("Set up")
    coder.type_at_the_end(" and mine")
    app.window.setFocus()
    app.press("Ctrl+PgDown")
    assert "Undo brings back" in app.text("banner")
    assert restart(app).texts_in_reach() == ["# second", "# first and mine"]


@pytest.mark.usefixtures("unwatched")
def test_run_reloads_a_file_that_was_changed_elsewhere(app, coder, mine):
    app.window.open_file(mine)
    mine.write_text(STOPS_EARLY)
    app.click("Run")
    coder.wait()
    assert (coder.editor.toPlainText(), "Wrong answer" in coder.verdict) == (STOPS_EARLY, True)
    assert coder.own_code() == []


@pytest.mark.usefixtures("unwatched")
def test_coming_back_to_the_window_reloads_the_code_and_the_lesson(app, coder, mine, qtbot):
    (lesson := mine.with_suffix(".toml")).write_text(LESSON)
    app.window.open_file(lesson)
    app.window.open_file(mine)
    qtbot.addWidget(other := QWidget())
    with qtbot.waitActive(other):
        other.show()
        other.activateWindow()
    qtbot.wait(300)
    mine.write_text(STOPS_EARLY)
    lesson.write_text(f'title = "New"\n{LESSON}')
    app.window.activateWindow()
    qtbot.waitUntil(lambda: coder.editor.toPlainText() == STOPS_EARLY)
    qtbot.waitUntil(lambda: app.window.workspace.open_lesson.lesson.title == "New")


@pytest.mark.parametrize("answer", ["Reload", "Keep"])
def test_a_change_under_edits_asks_and_loses_neither(app, coder, mine, questions, qtbot, answer):
    app.window.open_file(mine)
    coder.type_at_the_end("# more")
    questions.answers = [answer]
    mine.write_text(STOPS_EARLY)
    qtbot.waitUntil(lambda: bool(questions.asked))
    assert (coder.editor.toPlainText() == STOPS_EARLY) == (answer == "Reload")
    app.press("Ctrl+S")  # After Keep this asks too, and is cancelled.
    assert mine.read_text() == STOPS_EARLY
    assert f"{SEARCH}# more" in coder.texts_in_reach()


def test_code_whose_file_has_gone_is_kept(app, coder, mine, qtbot):
    app.window.open_file(mine)
    mine.unlink()
    qtbot.waitUntil(lambda: app.text("file") == "mine.py •")
    app.choose("Start from", "An empty")
    assert SEARCH in coder.texts_in_reach()


def test_a_full_disk_keeps_the_window_open_once_for_unsaved_code(app, coder):
    coder.paste("# mine")
    with full_disk():
        assert not app.window.close()
        assert "your code could not be kept" in app.text("banner")
        assert app.window.close()


@pytest.mark.parametrize("step", ["\t", "  "])
def test_the_editor_indents_as_the_file_does(app, coder, mine, step):
    mine.write_text(SEARCH.replace("    ", step).removesuffix(f"{step * 2}return -1\n"))
    app.window.open_file(mine)
    coder.type_at_the_end("if n:", "Tab", "Tab")
    coder.type_at_the_end("return 0", "Return")
    assert coder.editor.toPlainText().endswith(f"\n{step * 2}if n:\n{step * 3}return 0")
    app.click("Run")
    coder.wait()
    assert "Passed" in coder.verdict


def progress(app):
    board = app.board
    return (
        app.text("question"),
        app.text("feedback"),
        board.activity.place,
        board.activity.score,
        board.activity.attempts,
    )


@pytest.mark.parametrize("tab", ["Ctrl+1", "Ctrl+2"])
@pytest.mark.parametrize("behind", [False, True])
def test_a_round_comes_back_with_its_place_and_score(app, launch, tab, behind):
    app.press(tab)
    app.click("Practice")
    levels = {}
    for level in ("Level 2", "Level 1"):
        app.click(level)
        for _ in range(2):
            play(app, rightly=True)
            app.press("PgDown")
        app.press("PgDown")
        play(app, rightly=False)
        app.click("Try a similar one")
        levels[level] = progress(app)
        assert levels[level][2:4] == (3, 2)
    if behind:
        app.click("Your code")
    app.window.close()
    app = launch()
    app.press(tab)
    app.click("Practice")
    assert progress(app) == levels["Level 1"]
    app.click("Level 2")
    assert progress(app) == levels["Level 2"]

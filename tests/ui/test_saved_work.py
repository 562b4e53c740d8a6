import gc
import json
import os
import shutil
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QTimer

from puzzles_gui.app.file_watcher import FileWatcher
from puzzles_gui.lessons.reader import load_lesson
from tests.author import begin_lesson, choose, write
from tests.full_disk import full_disk
from tests.needs import SYMBOLIC_LINKS

pytestmark = pytest.mark.usefixtures("questions")

LINUX_ONLY = pytest.mark.skipif(sys.platform != "linux", reason="needs any bytes in a name")
HEAD = 'format = 1\ntitle = "Halving"\n'
FIRST = '[[case]]\ntitle = "First"\npuzzle = "guess"\nn = 100\npick = 73\n'
SECOND = '[[case]]\ntitle = "Second"\npuzzle = "guess"\nn = 1000\n'
PILE = '[[case]]\ntitle = "Pile"\npuzzle = "stones"\nstones = [1, 4, 2, 5]\n'
TEXT = HEAD + FIRST + SECOND + PILE
NEW_PICK = TEXT.replace("73", "12").replace("First", "Twelve")


@pytest.fixture
def lesson(tmp_path):
    (tmp_path / "lessons").mkdir()
    path = tmp_path / "lessons" / "mine.toml"
    path.write_text(TEXT)
    return path


@pytest.fixture
def opened(app, lesson):
    app.window.files.open(lesson)
    return app


@pytest.fixture
def noticed(qtbot):
    """Waits until the window has looked at what the block did to the disk."""
    return lambda app: qtbot.waitSignal(app.window.findChild(FileWatcher).stirred)


def replace_by_renaming(path, text):
    path.with_suffix(".new").write_text(text)
    path.with_suffix(".new").replace(path)


def titles(app):
    return [entry.title for entry in app.window.workspace.open_lesson.lesson.entries]


def on_show(app):
    entry = app.window.workspace.open_lesson.entry_on_show
    return entry and entry.title


def test_a_file_edited_between_runs_shows_as_it_now_is(opened, lesson, launch):
    opened.window.close()
    lesson.write_text(NEW_PICK)
    app = launch()
    assert (on_show(app), app.board.case.pick) == ("Twelve", 12)
    assert not app.window.isWindowModified()


def test_the_tab_behind_also_gets_the_edited_case(opened, lesson, launch):
    opened.press("Ctrl+2")
    opened.window.close()
    lesson.write_text(NEW_PICK)
    app = launch()
    app.press("Ctrl+1")
    assert (on_show(app), app.board.case.pick) == ("Twelve", 12)


def test_kept_edits_and_a_changed_file_ask_at_the_start(opened, lesson, launch, questions, qtbot):
    write(opened, "Title", "!")
    questions.answers = ["Keep for", "Reload"]
    opened.window.close()
    lesson.write_text(NEW_PICK)
    app = launch()
    qtbot.waitUntil(lambda: on_show(app) == "Twelve")
    assert len(questions.asked) == 2


@pytest.mark.parametrize("save", [Path.write_text, replace_by_renaming])
def test_each_change_on_disk_is_reloaded(opened, lesson, save, qtbot, questions):
    for pick in (12, 13):
        save(lesson, TEXT.replace("73", str(pick)))
        qtbot.waitUntil(lambda: opened.board.case.pick == pick)
    assert "reloaded" in opened.text("banner")
    assert (questions.asked, opened.window.isWindowModified()) == ([], False)


@pytest.mark.parametrize("row", [1, 2])
def test_a_reload_keeps_the_place_in_a_case_that_only_moved(opened, lesson, noticed, row):
    choose(opened, row)
    opened.click("Set up", "Next", "Back to the editor")
    before = opened.board, on_show(opened)
    with noticed(opened):
        lesson.write_text(HEAD + SECOND + 'notes = "New"\n' + PILE + 'notes = "New"\n' + FIRST)
    assert (opened.board, on_show(opened)) == before
    assert (opened.board.step, opened.find("Notes").text()) == (1, "New")


def test_a_reload_follows_a_slide_by_its_text(app, lesson, noticed):
    slide = '[[case]]\npuzzle = "slide"\ntext = "{}"\n'.format
    lesson.write_text("format = 2\n" + slide("Old"))
    app.window.files.open(lesson)
    with noticed(app):
        lesson.write_text(f'format = 2\n{slide("New")}{slide("Old")}notes = "Moved"')
    assert (app.find("Cases").currentRow(), app.find("Notes").text()) == (1, "Moved")


def test_a_reload_shows_that_a_bug_has_become_a_mystery(app, lesson, noticed):
    text = f'format = 2\n{FIRST}bug = "never advances"\n'
    lesson.write_text(text)
    app.window.files.open(lesson)
    assert not app.board.is_mystery
    with noticed(app):
        lesson.write_text(text + "mystery = true")
    assert app.board.is_mystery


def test_a_reload_leaves_other_work_on_screen(opened, lesson, noticed):
    opened.click("Set up")
    opened.type("n", "77")
    with noticed(opened):
        lesson.write_text(NEW_PICK)
    assert (opened.value("n"), titles(opened)[0]) == ("77", "Twelve")


def test_our_own_save_is_no_change_and_leaves_no_timer_running(opened, noticed, qtbot):
    write(opened, "Title", "!")
    with noticed(opened):
        opened.press("Ctrl+S")
    assert opened.text("banner") == ""
    timers = opened.window.findChild(FileWatcher).findChildren(QTimer)
    assert [timer.isActive() for timer in timers] == [False]


@pytest.mark.parametrize("broken", ["", TEXT[:-9]], ids=["empty", "half-written"])
def test_a_broken_file_warns_and_loses_nothing(opened, lesson, noticed, questions, broken):
    with noticed(opened):
        lesson.write_text(broken)
    assert "still on screen" in opened.text("banner")
    assert (len(titles(opened)), opened.window.isWindowModified()) == (3, True)
    with noticed(opened):
        lesson.write_text(NEW_PICK)
    assert (on_show(opened), opened.window.isWindowModified()) == ("Twelve", False)
    assert questions.asked == []


def test_a_reload_can_be_undone(opened, lesson, noticed):
    with noticed(opened):
        lesson.write_text(HEAD + SECOND)
    assert (titles(opened), opened.board.case.n) == (["Second"], 1000)
    opened.press("Ctrl+Z")
    assert (len(titles(opened)), on_show(opened)) == (3, "First")
    assert opened.window.isWindowModified()


@pytest.mark.parametrize(("answer", "title"), [("Reload", "Twelve"), ("Keep", "First!")])
def test_a_change_under_edits_asks_once(opened, lesson, noticed, questions, answer, title):
    write(opened, "Title", "!")
    questions.answers = [answer]
    with noticed(opened):
        lesson.write_text(NEW_PICK)
    with noticed(opened):
        (lesson.parent / "other.txt").touch()
    assert (on_show(opened), len(questions.asked)) == (title, 1)


def test_the_question_waits_until_the_class_is_over(opened, lesson, noticed, questions, qtbot):
    write(opened, "Title", "!")
    opened.press("F5")
    with noticed(opened):
        lesson.write_text(NEW_PICK)
    assert questions.asked == []
    questions.answers = ["Reload"]
    opened.window.presenter.stop()
    qtbot.waitUntil(lambda: on_show(opened) == "Twelve")


def test_a_lesson_whose_file_went_between_runs_is_unsaved(opened, lesson, launch, questions):
    opened.window.close()
    lesson.unlink()
    app = launch()
    assert app.window.isWindowModified()
    questions.answers = ["Save"]
    app.press("Ctrl+N")
    assert (len(load_lesson(lesson).lesson.entries), titles(app)) == (3, [])


def test_new_asks_even_before_the_loss_of_the_file_is_noticed(opened, lesson, questions):
    lesson.unlink()
    opened.press("Ctrl+N")
    assert (len(questions.asked), len(titles(opened))) == (1, 3)


def test_a_folder_that_goes_and_comes_back_is_followed(opened, lesson, qtbot):
    shutil.rmtree(lesson.parent)
    qtbot.waitUntil(opened.window.isWindowModified)
    lesson.parent.mkdir()
    lesson.write_text(TEXT)
    qtbot.waitUntil(lambda: not opened.window.isWindowModified())


def test_work_that_does_not_say_if_it_was_edited_is_not_replaced(
    opened, lesson, home, launch, questions, qtbot
):
    write(opened, "Title", "!")
    questions.answers = ["Keep for"]
    opened.window.close()
    record = json.loads((home / "work-1.json").read_text())
    del record["edited"]
    (home / "work-1.json").write_text(json.dumps(record))
    lesson.write_text(NEW_PICK)
    app = launch()
    qtbot.waitUntil(lambda: len(questions.asked) == 2)
    assert on_show(app) == "First!"


@LINUX_ONLY
def test_a_name_that_is_not_utf8_is_the_one_saved_and_remembered(app, lesson, launch):
    odd = lesson.rename(lesson.with_name(os.fsdecode(b"caf\xe9.toml")))
    app.window.files.open(odd)
    write(app, "Title", "!")
    app.press("Ctrl+S")
    assert list(odd.parent.iterdir()) == [odd]
    assert load_lesson(odd).lesson.entries[0].title == "First!"
    app.window.close()
    again = launch()
    again.press("Ctrl+N")
    again.menu("caf")
    assert on_show(again) == "First!"


@SYMBOLIC_LINKS
def test_saving_keeps_a_link_and_the_permissions(opened, lesson, save_to, tmp_path):
    lesson.chmod(0o640)
    (tmp_path / "link.toml").symlink_to(lesson)
    write(opened, "Title", "!")
    save_to(tmp_path / "link.toml")
    opened.press("Ctrl+Shift+S")
    assert ("First!" in lesson.read_text(), lesson.stat().st_mode & 0o777) == (True, 0o640)


@pytest.mark.parametrize("name", ["a\u3000b", "a\u00a0b", "a\u200db", "a, b"])
def test_a_recent_file_may_have_any_name(app, lesson, launch, name):
    app.window.files.open(lesson.rename(lesson.with_stem(f"my {name}")))
    app.press("Ctrl+N")
    app.window.close()
    again = launch()
    again.menu("my a")
    assert on_show(again) == "First"


def test_a_full_disk_explains_each_time_why_the_window_stays(opened, questions, home):
    write(opened, "Title", "!")
    for _ in range(2):
        questions.answers = ["Keep for"]
        with full_disk():
            assert not opened.window.close()
        assert "could not be saved for next time" in opened.text("banner")
        assert "the disk may be full" in opened.text("banner")
        opened.click("Dismiss")
    questions.answers = ["Discard"]
    with full_disk():
        assert opened.window.close()
    assert list(home.glob("*.tmp")) == []


@pytest.mark.parametrize("tabs", [["Ctrl+2"], ["Ctrl+2", "Ctrl+1"]])
def test_a_deletion_is_undone_after_switching_tab(opened, tabs):
    opened.click("Delete")
    opened.press(*tabs, "Ctrl+Z")
    assert (len(titles(opened)), on_show(opened)) == (3, "First")


def test_undo_from_the_title_box_goes_back_through_every_edit(app):
    app.type("n", "77")
    begin_lesson(app)
    write(app, "Title", "Mine")
    states = [(titles(app), app.board.case.n)]
    for key in ["Ctrl+Z"] * 3 + ["Ctrl+Shift+Z"] * 3:
        app.press(key)
        states.append((titles(app), app.board.case.n))
    back = [(["Mine"], 77), ([""], 77), ([], 77), ([], 100)]
    assert states == back + back[-2::-1]


def test_undo_from_the_lessons_title_reaches_the_last_edit(opened):
    write(opened, "Lesson title", "!")
    opened.click("Delete")
    opened.find("Lesson title").setFocus()
    opened.press("Ctrl+Z")
    assert (len(titles(opened)), opened.value("Lesson title")) == (3, "Halving!")


def test_undoing_a_deletion_spares_later_work_on_the_other_tab(opened):
    opened.click("Delete")
    opened.press("Ctrl+2")
    opened.type("Stones", "7, 8")
    opened.press("Ctrl+1", "Ctrl+Z", "Ctrl+2")
    assert (len(titles(opened)), opened.value("Stones")) == (3, "7, 8")


def test_choosing_cases_is_no_edit_and_keeps_redo(opened):
    write(opened, "Title", "!")
    opened.click("Down")
    opened.press("Ctrl+Z")
    for turn in range(1, 207):
        opened.find("Cases").setCurrentRow(turn % 3)
    opened.press("Ctrl+Y")
    assert (titles(opened), on_show(opened)) == (["Second", "First!", "Pile"], "First!")
    opened.press("Ctrl+Z", "Ctrl+Z")
    assert (titles(opened)[0], opened.window.isWindowModified()) == ("First", False)


def test_undoing_an_edit_of_another_case_shows_that_case(opened):
    write(opened, "Title", "!")
    choose(opened, 1)
    opened.press("Ctrl+Z")
    assert (on_show(opened), opened.board.case.n) == ("First", 100)


def test_choosing_over_work_on_the_other_tab_can_be_undone(opened):
    opened.press("Ctrl+2")
    opened.type("Stones", "7, 8")
    opened.press("Ctrl+1")
    opened.click("Back to the editor")
    choose(opened, 2)
    opened.press("Ctrl+Z")
    assert opened.value("Stones") == "7, 8"
    opened.press("Ctrl+Y")
    assert on_show(opened) == "Pile"


def test_a_pick_that_chance_draws_again_is_not_taken_for_work(app, lesson):
    lesson.write_text(HEAD + FIRST + SECOND.replace("1000", "1"))
    app.window.files.open(lesson)
    choose(app, 1)
    drawn_before = app.board
    choose(app, 0)
    choose(app, 1)
    assert app.board.case == drawn_before.case
    del drawn_before
    gc.collect()
    choose(app, 0)
    assert app.window.workspace.history.to_undo is None

from pathlib import Path
from threading import Event

import pytest
from PySide6.QtWidgets import QAbstractButton, QApplication, QTabBar

from puzzles_gui.catalogues import built_in_lessons
from puzzles_gui.lessons.reader import load_lesson
from puzzles_gui.puzzles.registry import title_of
from puzzles_gui.ui.lessons import summaries
from tests.driver import Driver

pytestmark = pytest.mark.usefixtures("questions")

TEXT = """format = 2
title = "<b>Mine</b> & yours"
goal = "Halve it."
minutes = 12
[[case]]
puzzle = "slide"
title = "Welcome"
notes = "Private"
[[case]]
puzzle = "guess"
n = 50
"""
TITLE = "<b>Mine</b> & yours"


@pytest.fixture(autouse=True)
def patience(monkeypatch):
    """So that a busy machine is not taken for a slow drive."""
    monkeypatch.setattr(summaries, "PATIENCE_SECONDS", 30)


@pytest.fixture
def lesson(app, tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(TEXT)
    app.window.preferences.remember_file(path)
    return path


def buttons(app, name):
    found = [each for each in app.visible(QAbstractButton) if each.accessibleName() == name]
    return {each.accessibleDescription(): each for each in found}


def use(app, name, title):
    buttons(app, name)[title].setFocus()
    app.press("Space")


def test_it_lists_built_in_and_recent_lessons_under_one_blue_button(app, lesson):
    app.click("Lessons")
    titles = [load_lesson(path).lesson.title for path in built_in_lessons()]
    assert list(buttons(app, "Start")) == list(buttons(app, "Edit")) == [*titles, TITLE]
    assert all(text in app.everything_readable() for text in ("Halve it.", "12 minutes"))
    assert sum(bool(each.property("primary")) for each in app.visible(QAbstractButton)) == 1
    assert (app.has("Watch"), app.has("Next"), app.has("n")) == (True, False, False)


def test_a_learner_never_meets_the_editor(app, lesson, launch):
    app.window.files.open(lesson)
    app.find("Cases").setCurrentRow(1)
    app.press("Ctrl+L")
    use(app, "Start", TITLE)
    assert "Welcome" in app.drawn()
    app.click("Leave")
    assert app.has("Start")
    app.click("Watch")
    assert (app.has("n"), app.has("Notes")) == (True, False)
    app.window.close()
    assert not launch().has("Notes")


@pytest.mark.parametrize("mode", ["Watch", "You guess", "Your code", "Practice"])
def test_after_a_lesson_a_mode_opens_on_the_puzzle_that_offered_it(app, lesson, mode):
    app.press("Ctrl+2", "Ctrl+L")
    use(app, "Start", TITLE)
    app.press("PgDown")
    app.click("Leave")
    app.click(mode)
    assert (title_of(app.board), app.find(mode).isChecked()) == ("Guess the Number", True)


def test_edit_opens_the_editor_which_can_be_closed(app, lesson):
    app.click("Lessons")
    use(app, "Edit", TITLE)
    assert (app.find("Notes").text(), app.has("Start")) == ("Private", False)
    app.click("Lessons")
    assert not app.has("Notes")


def test_opening_a_file_ends_a_run_in_the_window(app, lesson):
    app.press("Ctrl+L", "Space")
    assert app.has("Leave")
    app.menu("mine.toml")
    assert (app.has("Leave"), app.has("Notes")) == (False, True)


@pytest.mark.parametrize("way", ["Ctrl+1", "Ctrl+2", "Ctrl+L", "mode", "tab"])
def test_a_mode_or_a_tab_leaves_it(app, way):
    app.click("Lessons")
    if way == "mode":
        app.click("You guess")
    elif way == "tab":
        bar = app.find("Puzzle", QTabBar)
        app.click_at(bar.mapTo(app.window, bar.tabRect(0).center()))
    else:
        app.press(way)
    assert (app.has("Start"), app.has("Next")) == (False, True)
    assert not app.find("Lessons").isChecked()


def test_keys_do_not_step_the_tab_behind_it(app):
    app.press("Ctrl+L", "PgDown", "End")
    assert app.board.step == 0


def test_tab_reaches_every_lesson_in_order(app, lesson):
    app.press("Ctrl+L")
    for title in buttons(app, "Start"):
        assert QApplication.focusWidget().accessibleDescription() == title
        app.press("Tab")


def test_an_unsaved_lesson_comes_first_and_starts_as_it_is(app, lesson, questions):
    app.window.files.open(lesson)
    app.type("Lesson title", "Draft", enter=False)
    app.press("Ctrl+L")
    titles = list(buttons(app, "Start"))
    assert (titles[0], TITLE in titles) == ("Draft", False)
    app.press("Space")
    assert (app.has("Leave"), app.window.isWindowModified(), questions.asked) == (True, True, [])


def test_missing_and_broken_files_leave_the_page_whole(app, lesson, tmp_path):
    (tmp_path / "broken.toml").write_text("title = oops")
    for name in ("gone.toml", "broken.toml"):
        app.window.preferences.remember_file(tmp_path / name)
    app.click("Lessons")
    assert not buttons(app, "Start")["gone"].isEnabled()
    use(app, "Start", "broken")
    assert "broken.toml: Line 1" in app.text("banner")
    assert TITLE in buttons(app, "Start")


def test_a_drive_that_does_not_answer_is_not_waited_for(monkeypatch):
    answered = Event()
    monkeypatch.setattr(summaries, "PATIENCE_SECONDS", 0)
    monkeypatch.setattr(summaries, "summary_of", lambda path: answered.wait(30))
    assert summaries.summaries_in_time([Path("far.toml")]) == [summaries.Summary("far")]
    answered.set()


def test_space_steps_a_lesson_that_has_just_started_and_its_end_leads_out(app, lesson):
    app.click("Lessons")
    use(app, "Start", TITLE)
    app.press("Space")
    assert ("Welcome" in app.drawn(), app.has("Back to the lesson")) == (False, False)
    assert not app.find("Leave").property("primary")
    app.press("End")
    blue = [each.text() for each in app.visible(QAbstractButton) if each.property("primary")]
    assert blue == ["Leave"]


@pytest.mark.parametrize("way", ["Ctrl+1", "Ctrl+L"])
def test_a_lesson_that_was_left_has_no_hold_on_the_puzzles(app, lesson, way):
    lesson.write_text(TEXT + "ask_first = true\n")
    app.click("Lessons")
    use(app, "Start", TITLE)
    app.click("Next")
    assert app.board.audience.ask_first
    app.click("Leave")
    app.press(way)
    app.type("n", "20")
    assert not app.board.audience.ask_first
    app.press("F5")
    screen = Driver(app.window.presenter.window)
    assert ("Guess the Number" in screen.drawn(), screen.has("Back to the lesson")) == (True, False)
    app.window.presenter.stop()
    app.click("Lessons")
    use(app, "Edit", TITLE)
    assert app.find("Notes").text() == "Private"


def test_presenting_straight_after_a_rehearsal_shows_the_lesson(app, lesson):
    app.click("Lessons")
    use(app, "Start", TITLE)
    app.click("Leave", "Present")
    assert "Welcome" in Driver(app.window.presenter.window).drawn()


def test_a_solution_that_is_opened_takes_its_place(app, tmp_path):
    (path := tmp_path / "mine.py").write_text("def guessNumber(n):\n    return 1\n")
    app.click("Lessons")
    app.window.open_file(path)
    assert (app.has("Code editor"), app.has("Start")) == (True, False)


def test_the_learners_own_case_comes_back_after_a_lesson(app):
    app.type("n", "37")
    app.click("Next", "Lessons")
    use(app, "Start", "Binary search bugs")
    app.press("Ctrl+PgDown", "Ctrl+PgDown")
    assert app.board.is_mystery
    app.click("Leave", "Watch")
    assert (app.value("n"), app.board.step, app.board.case.mode.bug) == ("37", 1, None)
    assert app.window.windowTitle() == "Puzzles[*]"

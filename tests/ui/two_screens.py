"""Run by test_presenting.py, on a platform with two screens."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from puzzles_gui.ui.presenting import presenter
from tests.driver import Driver

LESSON = """
format = 2
[[case]]
title = "A <b>thousand</b>"
puzzle = "guess"
n = 1000
pick = 737
notes = "Whisper this"
answer = "Later on"
[[case]]
puzzle = "stones"
stones = [1, 2]
notes = "Whisper that"
answer = "Later on"
"""


def presenting(app):
    app.press("Ctrl+K", "F5")
    assert QTest.qWaitForWindowActive(app.window)
    return Driver(app.window.presenter.window)


@pytest.fixture
def classroom(app, tmp_path):
    (tmp_path / "lesson.toml").write_text(LESSON)
    app.window.files.open(tmp_path / "lesson.toml")
    return presenting(app)


def screens(*drivers):
    return [driver.window.screen().name() for driver in drivers]


def test_notes_and_answers_stay_on_the_laptop(app, classroom):
    assert screens(app, classroom) == ["laptop", "projector"]
    assert "A <b>thousand</b>" in classroom.drawn()
    for secrets in (["737", "500"], ["Alice wins"]):
        app.press("PgDown")
        assert "Whisper" in app.find("Notes").toPlainText()
        for secret in ("Later on", *secrets):
            assert secret in app.find("Answer").toPlainText()
        for secret in ("Whisper", "Later on", *secrets):
            assert secret not in classroom.everything_readable()
        app.press("Ctrl+PgDown")


def test_with_no_lesson_the_laptop_keeps_its_window_and_can_peek(app):
    classroom = presenting(app)
    app.type("Hidden pick", "37")
    app.click("Peek")
    assert ("37" in app.text("peek"), "37" in classroom.everything_readable()) == (True, False)
    app.click("You guess")
    assert "Your turn" in classroom.drawn()


def test_the_console_has_the_clock_and_the_cases_and_its_picture_can_be_clicked(app, classroom):
    assert app.text("clock").startswith("Case 1 of 2")
    cases = app.find("Cases")
    place = cases.visualItemRect(cases.item(1)).center()
    app.click_at(cases.viewport().mapTo(app.window, place))
    app.click("Add stone 3")
    assert "3 stones" in classroom.drawn()
    app.click("Back to the lesson")
    assert "2 stones" in classroom.drawn()
    app.click("Leave")
    assert (app.has("Notes"), app.has("Pen")) == (True, False)


def test_the_screens_swap(app, classroom):
    app.click("Swap screens")
    assert screens(app, classroom) == ["projector", "laptop"]
    assert classroom.window.isFullScreen()


def test_the_class_gets_a_new_native_window_on_its_new_screen(app, classroom, qtbot):
    with qtbot.waitSignal(classroom.window.windowHandle().destroyed):
        app.click("Swap screens")
    assert classroom.window.frameGeometry().topLeft().toTuple() == (0, 0)
    assert classroom.window.size() == QGuiApplication.screens()[0].size()
    assert "A <b>thousand</b>" in classroom.drawn()


def test_unplugging_loses_nothing_and_hides_the_notes(app, classroom, monkeypatch, qapp):
    app.press("PgDown", "PgDown")
    laptop, projector = QGuiApplication.screens()
    monkeypatch.setattr(presenter, "attached_screens", lambda: [laptop])
    qapp.screenRemoved.emit(projector)
    assert classroom.has("Next")
    assert (screens(classroom), app.window.isVisible(), app.board.step) == (["laptop"], False, 1)


@pytest.mark.parametrize("name", ["n", "Puzzle", "Random", "Step", "Cases", "Notes"])
def test_a_remote_does_the_same_wherever_the_focus_is(app, request, name):
    on_console = name in ("Cases", "Notes")
    classroom = request.getfixturevalue("classroom") if on_console else presenting(app)
    app.press("Ctrl+K")
    case = app.board.case
    app.find(name).setFocus()
    for key in (".", "B"):
        app.press(key)
        assert not classroom.has("Slide")
        app.press(key)
    app.press("Right", "Space", "Down", "Left")
    assert (app.board.step, app.board.case, app.window.isWindowModified()) == (2, case, False)


def test_once_typing_has_begun_the_keys_are_the_fields(app):
    classroom = presenting(app)
    app.find("n").setFocus()
    app.press("Ctrl+A", "2", ".", "5", "e", "3", "Return")
    assert (app.value("n"), classroom.has("Slide")) == ("2500", True)
    app.press(".")
    assert not classroom.has("Slide")


def test_the_keyboard_stays_with_the_laptop(app, classroom):
    assert classroom.window.windowFlags() & Qt.WindowType.WindowDoesNotAcceptFocus
    app.press("PgDown", "5", "0", "0", "Return")
    assert any(text.startswith("Right!") for text in classroom.drawn())

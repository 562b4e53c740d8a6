"""Run by test_presenting.py, on a platform with two screens."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from puzzles_gui.ui.presenting import presenter
from tests.driver import Driver

LESSON = """
[[case]]
title = "A <b>thousand</b>"
puzzle = "guess"
n = 1000
pick = 737
notes = "Whisper this"
[[case]]
puzzle = "stones"
stones = [1, 2]
notes = "Whisper that"
"""


@pytest.fixture
def classroom(app, tmp_path):
    (tmp_path / "lesson.toml").write_text(LESSON)
    app.window.files.open(tmp_path / "lesson.toml")
    app.press("Ctrl+K", "F5")
    assert QTest.qWaitForWindowActive(app.window)
    return Driver(app.window.presenter.window)


def screens(*drivers):
    return [driver.window.screen().name() for driver in drivers]


def test_notes_and_answers_stay_on_the_laptop(app, classroom):
    assert screens(app, classroom) == ["laptop", "projector"]
    app.click("Peek")
    assert "A <b>thousand</b>" in classroom.drawn()
    for secrets in (["737", "500"], ["Alice wins"]):
        app.press("PgDown")
        assert "Whisper" in app.find("Notes").text()
        for secret in secrets:
            assert secret in app.text("peek")
        for secret in ("Whisper", *secrets):
            assert secret not in classroom.everything_readable()
        app.window.workspace.open_lesson.turn_forward()


def test_the_screens_swap(app, classroom):
    app.click("Swap screens")
    assert screens(app, classroom) == ["projector", "laptop"]
    assert classroom.window.isFullScreen()


def test_unplugging_loses_nothing_and_hides_the_notes(app, classroom, monkeypatch, qapp):
    app.press("PgDown", "PgDown")
    laptop, projector = QGuiApplication.screens()
    monkeypatch.setattr(presenter, "attached_screens", lambda: [laptop])
    qapp.screenRemoved.emit(projector)
    assert classroom.has("Next")
    assert (screens(classroom), app.window.isVisible(), app.scene.step) == (["laptop"], False, 1)


@pytest.mark.parametrize("name", ["n", "Cases", "Puzzle", "Notes", "Random", "Step"])
def test_a_remote_does_the_same_wherever_the_focus_is(app, classroom, name):
    app.press("Ctrl+K")
    app.find(name).setFocus()
    for key in (".", "B"):
        app.press(key)
        assert not classroom.has("Slide")
        app.press(key)
    app.press("Right", "Space", "Down", "Left")
    assert (app.scene.step, app.value("n"), app.window.isWindowModified()) == (2, "1000", False)


def test_once_typing_has_begun_the_keys_are_the_fields(app, classroom):
    app.find("n").setFocus()
    app.press("Ctrl+A", "2", ".", "5", "e", "3", "Return")
    assert (app.value("n"), classroom.has("Slide")) == ("2500", True)
    app.press(".")
    assert not classroom.has("Slide")


def test_the_keyboard_stays_with_the_laptop(app, classroom):
    assert classroom.window.windowFlags() & Qt.WindowType.WindowDoesNotAcceptFocus
    app.press("PgDown", "5", "0", "0", "Return")
    assert any(text.startswith("Right!") for text in classroom.drawn())

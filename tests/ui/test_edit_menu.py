"""Cut, Copy, Paste and Select All do the same from the menu as from the keyboard, and only once."""

import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

KEYS = {"Cu&t": "Ctrl+X", "&Copy": "Ctrl+C", "&Paste": "Ctrl+V", "Select &All": "Ctrl+A"}
CUT, COPY, PASTE, SELECT_ALL = KEYS
HAS_MNEMONICS = pytest.mark.skipif(sys.platform == "darwin", reason="Alt opens no menu there.")


@pytest.fixture(params=["keys", "mouse", pytest.param("Alt", marks=HAS_MNEMONICS)])
def edit(app, request):
    bar = app.window.menuBar()
    menu = next(menu for menu in bar.findChildren(QMenu) if menu.title() == "&Edit")

    def use(*items):
        for item in items:
            action = next(action for action in menu.actions() if action.text() == item)
            assert action.shortcut().toString() == KEYS[item]
            if request.param == "keys":
                app.press(KEYS[item])
                continue
            if request.param == "mouse":
                app.click_at(bar.mapTo(app.window, bar.actionGeometry(menu.menuAction()).center()))
            else:
                app.press("Alt+E")
            assert menu.isVisible()
            menu.setActiveAction(action)
            QTest.keyClick(menu, Qt.Key.Key_Return)
            QApplication.processEvents()

    return use


def clipboard():
    return QGuiApplication.clipboard().text()


def test_a_field_is_cut_and_pasted_into(app, edit):
    app.find("n").setFocus()
    edit(SELECT_ALL, CUT)
    assert (app.value("n"), clipboard()) == ("", "100")
    edit(PASTE, PASTE)
    assert app.value("n") == "100100"


def test_a_pasted_pick_stays_hidden(app, edit):
    QGuiApplication.clipboard().setText("n = 1000, pick = 737")
    app.find("n").setFocus()
    edit(PASTE)
    assert (app.value("n"), app.board.case.pick) == ("1000", 737)
    assert "737" not in app.everything_readable()


def test_a_lessons_title_is_cut(app, edit):
    app.click("Lessons", "New lesson")
    app.type("Lesson title", "Halving", enter=False)
    edit(SELECT_ALL, CUT)
    assert (app.value("Lesson title"), clipboard()) == ("", "Halving")


def test_the_code_editor_is_copied_and_pasted_into(app, edit):
    app.click("Your code")
    editor = app.find("Code editor")
    editor.setPlainText("x = 1\n")
    editor.setFocus()
    edit(SELECT_ALL, COPY, PASTE, PASTE)
    assert editor.toPlainText() == "x = 1\nx = 1\n"


def test_text_that_is_only_for_reading_is_copied_and_never_changed(app, edit):
    app.click("Your code")
    editor = app.find("Code editor")
    editor.setPlainText("x = 1")
    editor.setReadOnly(True)  # Such a widget does not claim the keys, so the menu gets them.
    editor.setFocus()
    edit(SELECT_ALL, COPY, CUT, PASTE, PASTE)
    assert (editor.toPlainText(), clipboard()) == ("x = 1", "x = 1")


def test_with_no_field_in_focus_nothing_changes(app, edit):
    QGuiApplication.clipboard().setText("7")
    app.window.setFocus()
    before = app.board
    edit(SELECT_ALL, CUT, COPY, PASTE)
    assert (app.board, clipboard()) == (before, "7")

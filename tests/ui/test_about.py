import platform
import re
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import qVersion
from PySide6.QtGui import QAction, QDesktopServices, QGuiApplication
from PySide6.QtTest import QTest

from puzzles_gui import __version__
from puzzles_gui.app.error_log import log_errors
from tests.driver import Driver


@pytest.fixture
def home(tmp_path, monkeypatch):
    folder = tmp_path / "Álvaro &amp; {co} #1"
    monkeypatch.setenv("PUZZLES_GUI_HOME", str(folder))
    return folder


@pytest.fixture
def about(app):
    actions = app.window.findChildren(QAction)
    (item,) = [action for action in actions if action.menuRole() is QAction.MenuRole.AboutRole]
    item.trigger()
    dialog = app.find("Versions and folder").window()
    assert QTest.qWaitForWindowActive(dialog)
    return Driver(dialog)


def test_the_versions_and_the_folder_can_be_copied(about, home):
    about.press("Ctrl+A", "Ctrl+C")
    copied = QGuiApplication.clipboard().text()
    for fact in (__version__, platform.python_version(), qVersion(), str(home)):
        assert fact in copied


def test_it_names_the_files_that_are_written(app, about, home, monkeypatch, qtbot):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    log_errors(print)
    sys.excepthook(ValueError, ValueError(), None)
    app.menu("Dark")
    settings, log = re.findall(r"\((\w+\.\w+)\)", about.find("Versions and folder").toPlainText())
    assert "ValueError" in (home / log).read_text(encoding="utf-8")
    qtbot.waitUntil((home / settings).exists)


@pytest.mark.parametrize("works", [True, False])
def test_the_button_opens_the_folder_or_says_that_it_cannot(about, home, monkeypatch, works):
    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: opened.append(url) or works)
    about.click("Open the folder")
    assert [Path(url.toLocalFile()) for url in opened] == [home]
    assert ("could not be opened" in about.text("problem")) is not works


def test_enter_closes_it(app, about):
    about.press("Return")
    assert not app.has("Versions and folder")

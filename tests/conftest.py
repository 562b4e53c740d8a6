import os
import random
import sys
from functools import cache
from unittest.mock import MagicMock

import pytest
from hypothesis import settings
from PySide6.QtCore import QEvent
from PySide6.QtGui import QFont
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog
from shiboken6 import isValid

from puzzles_gui.app.preferences import Preferences
from puzzles_gui.checker import probe
from puzzles_gui.checker.confinement import start
from puzzles_gui.ui.window.main_window import MainWindow
from tests.driver import Driver
from tests.ui.questions import Questions

os.environ["LANGUAGE"] = "en"
os.environ["QT_QPA_PLATFORM"] = os.environ.get("TEST_PLATFORM", "offscreen")
if sys.platform == "win32":
    # Offscreen, Qt finds no fonts there by itself, and then takes the first in the alphabet.
    os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%WINDIR%\Fonts"))
    QFont.insertSubstitutions("Sans Serif", ["Arial", "Liberation Sans"])
elif sys.platform == "darwin":
    # Qt warns there of the time that it spends looking for a font that is not installed.
    os.environ.setdefault("QT_LOGGING_RULES", "qt.qpa.fonts.warning=false")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keeps each test's settings and recovered work away from the user's and from other tests'."""
    folder = tmp_path / "home"
    monkeypatch.setenv("PUZZLES_GUI_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def seeded():
    """What the app leaves to chance is the same in every run."""
    random.seed(0)


@pytest.fixture(autouse=True, scope="session")
def wakepy():
    """A stand-in, since the real one needs a desktop session."""
    sys.modules["wakepy"] = MagicMock()
    return sys.modules["wakepy"]


@pytest.fixture(scope="session")
def qapp_args():
    return ["tests", "-style", "Fusion"]


@pytest.fixture
def launch(qapp):
    """Opens main windows, and takes them down afterwards."""
    windows = []

    def open_window(size=(1280, 800)):
        window = MainWindow(Preferences())
        windows[:] = [*filter(isValid, windows), window]
        window.show_at(size)
        window.activateWindow()
        assert QTest.qWaitForWindowActive(window)
        return Driver(window)

    yield open_window
    for window in list(filter(isValid, windows)):
        window.presenter.stop()
        window.hide()
        window.deleteLater()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    qapp.clipboard().clear()


@pytest.fixture
def app(launch):
    return launch()


@pytest.fixture
def stones(app):
    app.press("Ctrl+2")
    return app


@pytest.fixture
def questions(qapp):
    questions = Questions()
    yield questions
    questions.timer.stop()


@pytest.fixture
def save_to(monkeypatch):
    """Answers the next file dialogs with a path."""

    def answer(path):
        monkeypatch.setattr(QFileDialog, "exec", lambda dialog: True)
        monkeypatch.setattr(QFileDialog, "selectedFiles", lambda dialog: [str(path)])

    return answer


@pytest.fixture
def no_confinement(monkeypatch):
    """As on a kernel with no Landlock."""

    def unsupported(*_):
        raise OSError

    monkeypatch.setattr(start, "start_confined", unsupported)
    monkeypatch.setattr(probe, "_probe_python", cache(probe._probe_python.__wrapped__))

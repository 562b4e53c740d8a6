import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtTest import QTest

from tests.driver import Driver


@pytest.fixture
def present(app):
    def start():
        app.press("F5")
        assert QTest.qWaitForWindowActive(app.window.presenter.window)
        return Driver(app.window.presenter.window)

    return start


def test_the_screen_blanks_and_no_step_is_missed(app, present):
    screen = present()
    screen.press("PgDown", ".")
    assert not screen.has("Slide")
    screen.press("PgDown")
    assert screen.has("Slide")
    assert app.scene.step == 1


def test_the_modes_controls_stay_within_reach(app, present):
    app.click("You guess")
    screen = present()
    screen.type("Your guess", "500")
    assert "outside 1 to 100" in screen.text("problem")
    screen.type("Your guess", "73")
    assert "Found in 1 guess" in screen.drawn()
    screen.press("Ctrl+2", "Esc")
    assert QTest.qWaitForWindowActive(app.window)
    app.click("Play")
    screen = present()
    screen.click("Group by remainder", "Take stone 1")
    assert "Bob to move" in screen.drawn()


def test_the_text_size_setting_enlarges_the_caption(present):
    def caption_pixels():
        canvas = screen.find("Slide")
        return canvas.scale * next(s.font.size for s in canvas.frame if s.id == "caption.text.0")

    screen = present()
    screen.press("PgDown")
    before = caption_pixels()
    screen.choose("Options", "Largest")
    assert caption_pixels() > 1.25 * before


def test_two_screens(tmp_path):
    """Qt fixes its screens at start-up, so these run in a process of their own."""
    sizes = {"y": 0, "width": 1280, "height": 800}
    screens = [{"name": "laptop", "x": 0} | sizes, {"name": "projector", "x": 1280} | sizes]
    (tmp_path / "screens.json").write_text(json.dumps({"screens": screens}))
    tests = Path(__file__).with_name("two_screens.py")
    env = os.environ | {"TEST_PLATFORM": "offscreen:configfile=screens.json"}
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", tests]
    result = subprocess.run(command, env=env, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout

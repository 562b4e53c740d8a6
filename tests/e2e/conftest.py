import json
import os
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest

from tests.needs import need


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@pytest.fixture(scope="session")
def display(tmp_path_factory):
    """An X server of our own, with a window manager for focus and full screen."""
    need("Xvfb", "openbox", "xdotool")
    ready = tmp_path_factory.mktemp("x") / "ready"
    server = ["Xvfb", "-displayfd", "1", "-screen", "0", "1440x900x24", "-noreset"]
    with running(server, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb:
        name = f":{xvfb.stdout.readline().strip()}"
        manager = ["openbox", "--startup", f"touch {ready}"]
        with running(manager, env=os.environ | {"DISPLAY": name}, stderr=subprocess.DEVNULL):
            wait_for(ready.exists, lambda: "openbox did not start")
            yield name


def wait_for(condition, explain):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline, explain()
        time.sleep(0.02)


class Desktop:
    """The app in its own process, used through xdotool."""

    def __init__(self, process, report, env):
        self.process, self._report, self._env = process, report, env
        wait_for(report.exists, lambda: "the window did not open")

    @property
    def screen(self):
        return json.loads(self._report.read_text())

    def until(self, condition):
        wait_for(lambda: condition(self.screen), lambda: self.screen)

    def expect(self, name, text):
        self.until(lambda screen: text in screen["texts"].get(name, ""))

    def xdotool(self, *arguments):
        subprocess.run(["xdotool", *map(str, arguments)], env=self._env, check=True)

    def place(self, name):
        self.until(lambda screen: name in screen["places"])
        return self.screen["places"][name]

    def click(self, name):
        self.xdotool("mousemove", *self.place(name), "click", 1)

    def type(self, name, text):
        self.click(name)
        self.xdotool("key", "ctrl+a")
        self.xdotool("type", text + "\n")

    def drag(self, name, target):
        (x0, y0), (x1, y1) = self.place(name), self.place(target)
        self.xdotool("mousemove", x0, y0, "mousedown", 1)
        for i in range(1, 6):
            self.xdotool("mousemove", x0 + (x1 - x0) * i // 5, y0 + (y1 - y0) * i // 5)
        self.xdotool("mouseup", 1)


@pytest.fixture
def start(display, tmp_path):
    with ExitStack() as stack:

        def start_app(*arguments):
            report = tmp_path / "screen.json"
            report.unlink(missing_ok=True)
            env = os.environ | {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb"}
            command = [sys.executable, "-m", "tests.e2e.probe", report, *arguments]
            root = Path(__file__).parents[2]
            return Desktop(stack.enter_context(running(command, env=env, cwd=root)), report, env)

        yield start_app

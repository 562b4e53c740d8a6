import os
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest

from tests.e2e.desktop import Desktop, wait_for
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
    server = ["Xvfb", "-displayfd", "1", "-screen", "0", "2464x900x24", "-noreset"]
    with running(server, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb:
        name = f":{xvfb.stdout.readline().strip()}"
        manager = ["openbox", "--startup", f"touch {ready}"]
        with running(manager, env=os.environ | {"DISPLAY": name}, stderr=subprocess.DEVNULL):
            wait_for(ready.exists, lambda: "openbox did not start")
            yield name


@pytest.fixture
def x11(display):
    """Runs a command on the X server."""

    def run(*command):
        need(command[0])
        env = os.environ | {"DISPLAY": display}
        subprocess.run(command, env=env, check=True, capture_output=True)

    return run


@pytest.fixture
def two_screens(x11):
    x11("xrandr", "--setmonitor", "*laptop", "1440/380x900/240+0+0", "screen")
    x11("xrandr", "--setmonitor", "projector", "1024/270x768/200+1440+0", "none")
    yield
    x11("xrandr", "--delmonitor", "laptop")
    x11("xrandr", "--delmonitor", "projector")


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

"""Time to the first paint, and memory soon after it, each in a new process."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from tempfile import TemporaryDirectory

from benchmarks.measure import Row

# The first pass of the event loop paints the window. Both programs end in this way.
_REPORT = """
import time
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
def report():
    QApplication.processEvents()
    painted = time.time()
    QTimer.singleShot(300, QApplication.exit)
    run_loop()
    try:
        status = open("/proc/self/status").read()
    except OSError:
        status = "VmRSS: 0"
    print(painted, int(status.split("VmRSS:")[1].split()[0]) / 1024)
    return 0
run_loop, QApplication.exec = QApplication.exec, report
"""
_BARE = """
from PySide6.QtWidgets import QMainWindow, QTabWidget, QWidget
app = QApplication([])
window, tabs = QMainWindow(), QTabWidget()
tabs.addTab(QWidget(), "One"), tabs.addTab(QWidget(), "Two")
window.setCentralWidget(tabs)
window.resize(1280, 800)
window.show()
QApplication.exec()
"""
# The report is hooked in once the app has loaded Qt in its own way.
_APP = f"""
from puzzles_gui import cli
def start_qt(needs_display, original=cli.start_qt):
    exec({_REPORT!r}, globals())
    original(needs_display)
cli.start_qt = start_qt
cli.main(["--size", "1280x800"])
"""


def _start(program: str) -> tuple[float, float]:
    with TemporaryDirectory() as home:
        started = time.time()
        env = os.environ | {"PUZZLES_GUI_HOME": home}
        env.pop("PYTHONDONTWRITEBYTECODE", None)
        output = subprocess.check_output([sys.executable, "-c", program], env=env)
    painted, memory = map(float, output.split())
    return (painted - started) * 1000, memory


def rows() -> Iterator[Row]:
    """The best of many starts, because other programs can only slow one down."""
    app, bare = zip(*((_start(_APP), _start(_REPORT + _BARE)) for _ in range(21)), strict=True)
    (app_time, app_memory), (bare_time, bare_memory) = (
        map(min, zip(*runs, strict=True)) for runs in (app, bare)
    )
    yield Row("Start to first paint", app_time, bare_time, 2)
    if bare_memory:  # Only Linux reports it.
        yield Row("Memory after start", app_memory, bare_memory, 2, "MiB")

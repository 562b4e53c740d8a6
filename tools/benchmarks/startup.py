"""Time to the first paint, and memory soon after it, each in a new process."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tools.benchmarks.measure import Row, paired_row

_PAIRS = 21
_STORED_WORK = Path(__file__).parents[2] / "tests" / "lessons" / "recovery-2.json"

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
# The report loads Qt, so it comes where the app would: after the command line, with gc off.
_APP = f"""
import gc
from puzzles_gui.cli import main
gc.disable()
{_REPORT}
main(["--size", "1280x800"])
"""


class _Start(NamedTuple):
    milliseconds: float
    memory: float


def _start(program: str, stored_work: Path | None = None) -> _Start:
    with TemporaryDirectory() as home:
        if stored_work:
            shutil.copy(stored_work, Path(home, "work-1.json"))
        started = time.time()
        env = os.environ | {"PUZZLES_GUI_HOME": home}
        env.pop("PYTHONDONTWRITEBYTECODE", None)
        output = subprocess.check_output([sys.executable, "-c", program], env=env)
    painted, memory = map(float, output.split())
    return _Start((painted - started) * 1000, memory)


def rows() -> Iterator[Row]:
    runs = [
        (_start(_APP, _STORED_WORK), _start(_APP), _start(_REPORT + _BARE)) for _ in range(_PAIRS)
    ]
    pairs = [(first, bare) for _, first, bare in runs]
    times = [(app.milliseconds, bare.milliseconds) for app, bare in pairs]
    yield paired_row("Start to first paint", times, 2.4, "ms")
    times = [(first.milliseconds, restored.milliseconds) for restored, first, _ in runs]
    yield paired_row("A first start, against one that restores work", times, 1, "ms")
    memories = [(app.memory, bare.memory) for app, bare in pairs if bare.memory]
    if memories:  # Only Linux reports it.
        yield paired_row("Memory after start", memories, 2, "MiB")

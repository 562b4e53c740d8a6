"""Prints a table of every measurement. The exit status is 1 if a target is missed."""

import os
import sys
from itertools import chain
from tempfile import TemporaryDirectory

from puzzles_gui.app.preferences import Preferences
from puzzles_gui.cli.startup import start_qt
from puzzles_gui.puzzles.registry import PUZZLES
from puzzles_gui.render.pictures import FULL_HD
from puzzles_gui.ui.window.main_window import MainWindow
from tools.benchmarks import (
    checking,
    classes,
    frames,
    languages,
    lessons,
    long_use,
    paper,
    piles,
    startup,
)
from tools.benchmarks.idle import idle_events


def main() -> int:
    if sys.platform not in ("win32", "darwin"):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    start_qt(needs_display=True)
    window = MainWindow(Preferences("light"))
    window.show_at(FULL_HD)
    print("| What | Measured | Baseline | Ratio | Target |\n|---|---|---|---|---|")
    missed = False
    for row in chain(
        startup.rows(),
        frames.rows(window),
        piles.rows(window),
        lessons.rows(),
        checking.rows(),
        languages.rows(),
        classes.rows(),
        paper.rows(),
        long_use.rows(window),
    ):
        print(row, flush=True)
        missed |= not row.holds
    window.workspace.open(PUZZLES["guess"].first)
    events = idle_events(window)
    print(f"| Timers and repaints while idle | {events} | | | 0 |")
    window.close()
    return int(missed or events > 0)


with TemporaryDirectory() as home:
    os.environ["PUZZLES_GUI_HOME"] = home
    sys.exit(main())

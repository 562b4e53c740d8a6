"""Whether memory stays level through a long day of edits and steps."""

import ctypes
import gc
import sys
from collections.abc import Iterator
from random import Random

import psutil
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from puzzles_gui.activities.actions import Action
from puzzles_gui.activities.page import STAGE_SIZE
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Spot
from puzzles_gui.puzzles.registry import PUZZLES
from puzzles_gui.ui.window.main_window import MainWindow
from tools.benchmarks.measure import Row

_ACTIONS = 4000
"""By then the undo history and the caches are full."""


def _act(window: MainWindow, chance: Random) -> None:
    workspace = window.workspace
    session, page = workspace.session, workspace.board.page
    spots = (
        each for each in page.stage.draw(Rect(0, 0, *STAGE_SIZE), None) if isinstance(each, Spot)
    )
    offered = [each.action for each in spots]
    offered += (each.action for each in (*page.stage.views, *page.prompt.choices))
    offered += (each.read(str(chance.randint(1, 99))) for each in page.setup.fields[:1])
    roll = chance.random()
    if roll < 0.02:
        workspace.select(chance.choice([*PUZZLES]))
    elif roll < 0.1:
        session.perform(Action("Mode", opens=chance.choice(session.puzzle.activities).id))
    elif roll < 0.5 and (actions := [each for each in offered if isinstance(each, Action)]):
        session.perform(chance.choice(actions))
    else:
        session.forward()
    QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def _resident_mib() -> float:
    gc.collect()
    if sys.platform == "linux":  # How much freed memory glibc holds on to comes and goes.
        ctypes.CDLL(None).malloc_trim(0)
    return float(psutil.Process().memory_info().rss) / 2**20


def rows(window: MainWindow) -> Iterator[Row]:
    chance, memory = Random(0), []
    for _ in range(3):
        for _ in range(_ACTIONS):
            _act(window, chance)
        memory.append(_resident_mib())
    what = f"Memory after {3 * _ACTIONS:,} actions, against {_ACTIONS:,}"
    yield Row(what, memory[-1], memory[0], 1.1, "MiB")

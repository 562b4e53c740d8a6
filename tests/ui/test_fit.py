"""No widget clips its text or covers another, from 900 x 500 to 4K and at 200% scaling."""

import os
import subprocess
import sys
from itertools import combinations, islice
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QLabel,
    QLineEdit,
    QScrollArea,
    QSlider,
    QSpinBox,
    QTabBar,
)

from puzzles_gui.assets import asset
from puzzles_gui.ui.tabs.answer_keys import Readout
from puzzles_gui.ui.widgets.drawn.canvas import Canvas
from puzzles_gui.ui.widgets.drawn.spots import SpotButton
from tests.gallery import all_boards

UNDRAWN = (SpotButton, Readout)
KINDS = (QAbstractButton, QLabel, QLineEdit, QSlider, QTabBar, Canvas)


def scrolls(widget):
    """Whether it is above or below what a scroll area shows."""
    area = widget
    while area and not isinstance(area, QScrollArea):
        area = area.parentWidget()
    return area and widget.visibleRegion().boundingRect().height() < widget.height()


def faults(app):
    least_height = 44 if app.window.height() >= 700 else 28
    for _ in range(4):  # A change of size climbs one layout in each pass.
        app.visible()
    widgets = [w for w in app.visible() if isinstance(w, KINDS) and not isinstance(w, UNDRAWN)]
    widgets = [w for w in widgets if not isinstance(w.parent(), QSpinBox) and not scrolls(w)]
    places = {w: QRect(w.mapTo(app.window, QPoint()), w.size()) for w in widgets}
    name = {w: w.accessibleName() or w.objectName() or type(w).__name__ for w in widgets}
    for widget in widgets:
        if isinstance(widget, QLabel) and name[widget] != "verdict":
            flags = Qt.TextFlag.TextWordWrap if widget.wordWrap() else Qt.TextFlag.TextSingleLine
            text = widget.text().replace("&", "") if widget.buddy() else widget.text()
            needed = widget.fontMetrics().boundingRect(widget.rect(), flags, text).size()
        elif widget.objectName() == "mark":
            needed = widget.fontMetrics().size(0, "100")
        else:
            needed = widget.minimumSizeHint()
        if needed.width() > widget.width() or needed.height() > widget.height():
            yield f"{name[widget]} is clipped: {needed} in {widget.size()}"
        if widget.visibleRegion().boundingRect() != widget.rect() and not isinstance(
            widget, Canvas
        ):
            yield f"{name[widget]} is partly out of sight"
        if isinstance(widget, QAbstractButton) and widget.height() < least_height:
            yield f"{name[widget]} is too small to press"
    for a, b in combinations(widgets, 2):
        if places[a].intersects(places[b]):
            yield f"{name[a]} covers {name[b]}"


@pytest.mark.parametrize(
    "size", [(900, 500), (1024, 700), (1366, 768), (1920, 1080), (3840, 2160)], ids=str
)
def test_the_widgets_fit(launch, size):
    app, found = launch(size), set()
    app.window.preferences.set("reduced_motion", True)
    stride = 17 if size[0] <= 1024 else 61
    for with_lesson in (False, True)[: 1 + (size[0] > 900)]:
        if with_lesson:
            app.window.files.open(asset("lessons", "1-halving.toml"))
        for board in islice(all_boards(), with_lesson, None, stride):
            app.window.workspace.open(board)
            found.update(faults(app))
    assert app.window.size().toTuple() == size
    assert not found, "\n".join(sorted(found))


@pytest.mark.parametrize("size", [(900, 500), (1024, 700), (1920, 1080)], ids=str)
def test_each_page_of_the_editor_fits(launch, size):
    app, found = launch(size), set()
    app.window.files.open(Path(__file__).parents[1] / "lessons" / "format-2.toml")
    app.click("Dismiss")
    for row in (0, 2, 3):
        app.find("Cases").setCurrentRow(row)
        for page in filter(app.has, ("Words", "Options", "Preview", "About")):
            app.click(page)
            found.update(f"{page} of case {row + 1}: {fault}" for fault in faults(app))
    assert not found, "\n".join(sorted(found))


def test_they_also_fit_at_200_percent():
    command = [
        sys.executable,
        "-m",
        "pytest",
        "-q",
        "-p",
        "no:cacheprovider",
        __file__,
        "-k",
        "1920",
    ]
    env = os.environ | {"QT_SCALE_FACTOR": "2"}
    result = subprocess.run(command, env=env, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout


def test_stones_are_large_enough_to_press_in_the_smallest_window(launch):
    app = launch((1024, 700))
    app.press("Ctrl+2")
    app.type("Stones", "[1, 2, 3] * 20")
    for mode in ("Build", "Play"):
        app.click(mode)
        stones = [
            button for button in app.visible(SpotButton) if " stone " in button.accessibleName()
        ]
        assert min(button.width() for button in stones) >= 42

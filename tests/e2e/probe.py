"""Runs the real app, and keeps a file up to date with what is on its screen and where."""

import json
import sys
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit, QWidget

from puzzles_gui.cli import main
from puzzles_gui.cli.startup import start_qt
from puzzles_gui.ui.widgets.drawn.canvas import Canvas
from tests.driver import texts_of


def contents(window):
    screen = {
        "places": {},
        "texts": {},
        "drawn": [],
        "readable": [],
        "ink": 0,
        "full_screen": window.isFullScreen(),
    }
    for widget in filter(QWidget.isVisible, window.findChildren(QWidget)):
        name = widget.accessibleName() or widget.objectName()
        screen["places"][name] = widget.mapToGlobal(widget.rect().center()).toTuple()
        if isinstance(widget, QLabel | QLineEdit):
            screen["texts"][name] = widget.text()
        elif isinstance(widget, Canvas):
            screen["drawn"] += texts_of(widget.frame)
            screen["ink"] += sum(shape.id == "ink" for shape in widget.shapes_on_top())
        screen["readable"] += [widget.accessibleName(), widget.accessibleDescription()]
    return screen


def report(path):
    window = QApplication.activeWindow()
    if window is None:
        return
    shows = (w for w in QApplication.topLevelWidgets() if w.isVisible() and w.isFullScreen())
    screen = contents(window) | {"class": next(map(contents, shows), None)}
    screen["focus"] = (QApplication.focusWidget() or window).accessibleName()
    path.with_suffix(".new").write_text(json.dumps(screen))
    path.with_suffix(".new").replace(path)


if __name__ == "__main__":
    start_qt(needs_display=True)
    timer = QTimer(interval=30)
    timer.timeout.connect(lambda: report(Path(sys.argv[1])))
    timer.start()
    sys.exit(main(sys.argv[2:]))

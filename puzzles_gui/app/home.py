"""Where the app keeps its settings, the work to restore and its log."""

import os
from pathlib import Path

from PySide6.QtCore import QStandardPaths


def home() -> Path:
    usual = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericConfigLocation)
    return Path(os.environ.get("PUZZLES_GUI_HOME") or Path(usual, "puzzles-gui"))


def settings_file() -> Path:
    return home() / "settings.ini"

"""The user's settings, kept between runs."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any
from zlib import crc32

from PySide6.QtCore import QByteArray, QObject, QSettings, Qt, Signal
from PySide6.QtGui import QGuiApplication

from puzzles_gui.app.home import settings_file
from puzzles_gui.catalogues import languages
from puzzles_gui.drawing.theme import Theme
from puzzles_gui.translation import tr

THEMES = {
    tr("System"): "system",
    tr("Light"): Theme.LIGHT.value,
    tr("Dark"): Theme.DARK.value,
    tr("Projector"): Theme.PROJECTOR.value,
}
SPEEDS = {f"{speed:g}×": speed for speed in (0.25, 0.5, 1.0, 2.0, 4.0)}
NORMAL_TEXT, LARGE_TEXT, LARGEST_TEXT = 1.0, 1.25, 1.5
TEXT_SIZES = {tr("Normal"): NORMAL_TEXT, tr("Large"): LARGE_TEXT, tr("Largest"): LARGEST_TEXT}
CODE_SIZES = (0.6, 0.7, 0.85, 1.0, 1.2, 1.45, 1.75, 2.1)
PAPERS = {tr("This country's usual size"): "", "A4": "a4", tr("Letter"): "letter"}

_MOST_RECENT = 8
_ALLOWED: dict[str, Iterable[object]] = {
    "theme": THEMES.values(),
    "speed": SPEEDS.values(),
    "text_size": TEXT_SIZES.values(),
    "code_size": CODE_SIZES,
    "paper": PAPERS.values(),
    "language": languages(),
}


@dataclass(frozen=True)
class Settings:
    """What settings.ini holds, with each default."""

    theme: str = "system"
    speed: float = 1.0
    reduced_motion: bool = False
    side_panel: bool = True
    lessons_panel: bool = False
    class_page: bool = False
    """Whether the app was last closed from Class."""
    ask_first: bool = False
    text_size: float = NORMAL_TEXT
    code_size: float = 1.0
    paper: str = ""
    language: str = ""
    """Empty for the system's."""


class Preferences(QObject):
    changed = Signal()

    def __init__(self, theme: str | None = None) -> None:
        """A `theme` that is given holds for this run, and is not stored."""
        super().__init__()
        self._store = QSettings(str(settings_file()), QSettings.Format.IniFormat)
        stored = {field.name: self._stored(field.name, field.default) for field in fields(Settings)}
        stored["theme"] = theme or stored["theme"]
        self.settings = Settings(**stored)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self.changed)

    @property
    def theme(self) -> Theme:
        if self.settings.theme != "system":
            return Theme(self.settings.theme)
        dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        return Theme.DARK if dark else Theme.LIGHT

    def set(self, name: str, value: Any) -> None:
        self.settings = replace(self.settings, **{name: value})
        self._store.setValue(name, str(value))
        self._store.sync()  # A change of language replaces the process before Qt would write it.
        self.changed.emit()

    def recent_files(self) -> list[Path]:
        stored = (self._store.value(f"recent/{i}") for i in range(_MOST_RECENT))
        return [path for path in map(_stored_path, stored) if path]

    def recent_folder(self) -> Path:
        recent = self.recent_files()
        return recent[0].parent if recent else Path.home()

    def remember_file(self, path: Path) -> None:
        paths = [path, *(other for other in self.recent_files() if other != path)]
        for i, each in enumerate(paths[:_MOST_RECENT]):
            self._store.setValue(f"recent/{i}", _storable(each))

    def place_in(self, title: str) -> int:
        """The case at which a run of that lesson was left, if it was left part of the way."""
        place = str(self._store.value(_place_key(title)))
        return int(place) if place.isascii() and place.isdigit() and len(place) < 5 else 0

    def remember_place(self, title: str, case: int) -> None:
        if case != self.place_in(title):
            self._store.setValue(_place_key(title), str(case))

    def _stored(self, name: str, default: object) -> Any:
        """Only a value that the app could have written is believed."""
        text = self._store.value(name)
        allowed = _ALLOWED.get(name, (True, False))
        return next((value for value in allowed if str(value) == text), default)


def _place_key(title: str) -> str:
    return f"left/{crc32(title.encode(errors='replace'))}"


def _storable(path: Path) -> str | QByteArray:
    """Qt's strings cannot hold a name that is not valid UTF-8."""
    try:
        str(path).encode()
    except UnicodeEncodeError:
        return QByteArray(os.fsencode(path))
    return str(path)


def _stored_path(value: object) -> Path | None:
    if isinstance(value, QByteArray):
        try:
            value = os.fsdecode(bytes(value.data()))
        except UnicodeDecodeError:  # Windows does not take every sequence of bytes.
            return None
    return Path(value) if isinstance(value, str) and value and "\0" not in value else None

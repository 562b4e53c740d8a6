"""Which language the user wants. It has no messages, since it loads before any catalogue."""

from PySide6.QtCore import QLocale, QSettings

from puzzles_gui.app.home import settings_file
from puzzles_gui.catalogues import languages
from puzzles_gui.translation import ENGLISH


def preferred_language() -> str:
    """The one chosen under View, or else the first of the system's that the app has."""
    chosen = QSettings(str(settings_file()), QSettings.Format.IniFormat).value("language")
    return str(chosen) if chosen in languages() else system_language()


def system_language() -> str:
    wanted = (name.replace("-", "_") for name in QLocale.system().uiLanguages())
    codes = (code for name in wanted for code in (name, name.partition("_")[0]))
    return next(filter(languages().__contains__, codes), ENGLISH)

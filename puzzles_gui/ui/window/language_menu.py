"""View > Language."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu

from puzzles_gui.app.language import system_language
from puzzles_gui.app.preferences import Preferences
from puzzles_gui.catalogues import languages, native_name_of
from puzzles_gui.render.language_fonts import has_font_for, no_font_notice
from puzzles_gui.translation import language_in_use, tr
from puzzles_gui.ui.widgets.menus import add_action


def fill_languages(
    preferences: Preferences, warn: Callable[[str], None], restart: Callable[[], None], menu: QMenu
) -> None:
    def choose(setting: str) -> None:
        language = setting or system_language()
        if not has_font_for(language):
            warn(no_font_notice(language))
            return
        preferences.set("language", setting)
        if language != language_in_use():
            restart()

    names = {"": tr("As the system")} | {
        each: native_name_of(each) if has_font_for(each) else each for each in languages()
    }
    for setting, name in names.items():
        add_action(menu, name, partial(choose, setting), setting == preferences.settings.language)

"""The Options menu, which the class's window and the laptop's strip share."""

from functools import partial

from PySide6.QtWidgets import QMenu

from puzzles_gui.app.preferences import LARGE_TEXT, LARGEST_TEXT, NORMAL_TEXT
from puzzles_gui.app.presentation import Presentation
from puzzles_gui.ui.widgets.menus import add_action, fill_setting

_TEXT_SIZES = {"Normal text": NORMAL_TEXT, "Large text": LARGE_TEXT, "Largest text": LARGEST_TEXT}


def fill_options(presentation: Presentation, menu: QMenu) -> None:
    preferences = presentation.preferences
    ask_first = preferences.settings.ask_first
    add_action(menu, "Ask first", partial(preferences.set, "ask_first", not ask_first), ask_first)
    add_action(menu, "Side panel", presentation.toggle_side, presentation.side)
    add_action(menu, "Blank the screen", presentation.toggle_blank, presentation.blank)
    menu.addSeparator()
    fill_setting(preferences, "text_size", _TEXT_SIZES, menu)

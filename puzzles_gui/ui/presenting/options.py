"""The commands and the Options menu, wherever the class's screen is shown."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QMenu

from puzzles_gui.app.preferences import LARGE_TEXT, LARGEST_TEXT, NORMAL_TEXT
from puzzles_gui.app.presenting.playback import Playback
from puzzles_gui.app.presenting.presentation import Presentation
from puzzles_gui.translation import tr
from puzzles_gui.ui.widgets.menus import add_action, add_menu, fill_menu, fill_setting, menu_text

_TEXT_SIZES = {
    tr("Normal text"): NORMAL_TEXT,
    tr("Large text"): LARGE_TEXT,
    tr("Largest text"): LARGEST_TEXT,
}


class ShowCommands(NamedTuple):
    start: Callable[[], None]
    stop: Callable[[], None]
    swap_screens: Callable[[], None]


def fill_options(presentation: Presentation, playback: Playback, menu: QMenu) -> None:
    workspace = presentation.workspace
    session, lesson = workspace.session, workspace.open_lesson
    if lesson.lesson.entries:
        cases = add_menu(menu, tr("Cases"))
        for index, heading in enumerate(lesson.lesson.headings()):
            add_action(
                cases, menu_text(heading), partial(lesson.choose, index), index == lesson.current
            )
    if presentation.lesson_run.board and (page := session.board.page).code:
        add_action(menu, tr("Restart"), playback.restart)
        add_action(menu, tr("What if…"), presentation.lesson_run.begin_what_if)
        add_action(menu, tr("Erase"), presentation.erase)
        leap = session.board.with_audience(watches=False).page.place.leap
        fill_menu(menu, [*page.switches, *filter(None, [leap]), None], session.perform)
    add_action(menu, tr("Auto-play"), playback.toggle_auto_play, session.playing)
    add_action(menu, tr("Ask first"), workspace.toggle_ask_first, session.board.audience.ask_first)
    add_action(menu, tr("Side panel"), presentation.toggle_side, presentation.side)
    menu.addSeparator()
    fill_setting(presentation.preferences, "text_size", _TEXT_SIZES, menu)
    menu.addSeparator()
    if presentation.lesson_run.demonstrating:
        page = session.board.page
        views = (*page.setup.levels, *page.stage.views, *page.side.views)
        fill_menu(menu, [view for view in views if not view.unavailable], session.perform)

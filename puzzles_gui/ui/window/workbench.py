"""The two tabs in their frame: the top row, the rail, and the lesson editor beside them."""

from PySide6.QtCore import Signal
from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QTabBar, QWidget

from puzzles_gui.app.playback import Playback
from puzzles_gui.app.presentation import Presentation
from puzzles_gui.ui.lessons.files import LessonFiles
from puzzles_gui.ui.tabs.guess_tab import GuessTab
from puzzles_gui.ui.tabs.tab import Tab
from puzzles_gui.ui.widgets import style
from puzzles_gui.ui.widgets.banner import Banner
from puzzles_gui.ui.widgets.controls import Toggle
from puzzles_gui.ui.widgets.layouts import chain_focus, column, holding, row
from puzzles_gui.ui.window.rail import Rail

_PANEL_WIDTH = 270
_PROBLEMS = ("LeetCode 374: Guess Number Higher or Lower", "LeetCode 2029: Stone Game IX")


class Workbench(QWidget):
    solution_wanted = Signal()

    def __init__(
        self,
        presentation: Presentation,
        playback: Playback,
        files: LessonFiles,
        banner: Banner,
        present: Callable[[], None],
    ) -> None:
        super().__init__()
        self._workspace = workspace = presentation.workspace
        self._preferences, self._playback = presentation.preferences, playback
        self._files, self._banner = files, banner
        self._tabs: dict[int, Tab[Any]] = {}
        self._puzzles = QTabBar(drawBase=False, expanding=False, usesScrollButtons=False)
        self._puzzles.setAccessibleName("Puzzle")
        for session, problem in zip(workspace.sessions, _PROBLEMS, strict=True):
            self._puzzles.setTabToolTip(self._puzzles.addTab(session.scene.puzzle), problem)
        self._ask_first = Toggle("Ask first", lambda _: workspace.toggle_ask_first())
        keep_room(self._ask_first)
        self._rail = Rail(
            lambda action: workspace.session.perform(action), self.toggle_lessons, present
        )
        self._setups, self._pages, self._panel = holding(row()), holding(row()), holding(row())
        self._panel.hide()
        top = row(self._puzzles, (self._setups, 1), self._ask_first, gap=12)
        body = row(self._rail, (self._pages, 1), self._panel, gap=8)
        self.setLayout(column(top, (body, 1), gap=6, margins=(8, 6)))

    def start(self) -> None:
        """Once it is in its window, whose size decides the layout."""
        workspace = self._workspace
        self._puzzles.currentChanged.connect(workspace.select)
        workspace.changed.connect(self._follow_scene)
        workspace.switched.connect(self._enter_tab)
        workspace.open_lesson.changed.connect(self._follow_lesson)
        workspace.open_lesson.opened.connect(self._offer_editor)
        self._enter_tab()
        if workspace.open_lesson.unsaved or self._preferences.settings.lessons_panel:
            self._offer_editor()

    @property
    def tab(self) -> Tab[Any]:
        index = self._workspace.index
        if index not in self._tabs:
            tab = _tab_class(index)(self._workspace.session, self._preferences, self._playback)
            self._tabs[index] = tab
            tab.solution_wanted.connect(self.solution_wanted)
            style.add_late(self._setups, tab.setup)
            self._fill(self._pages, tab)
        return self._tabs[index]

    def toggle_lessons(self) -> None:
        self.show_editor(self._panel.isHidden())

    def show_editor(self, shown: bool) -> None:
        self._rail.lessons.setChecked(shown)
        if shown and not self._panel.findChildren(QWidget):
            # The first screen does without the panel and its editors.
            from puzzles_gui.ui.lessons.panel import LessonPanel  # noqa: PLC0415

            self._fill(
                self._panel, LessonPanel(self._workspace.open_lesson, self._files, self._banner)
            )
        self._panel.setVisible(shown)
        self._preferences.set("lessons_panel", shown)

    def restyle(self) -> None:
        zoom = style.zoom_of(self)
        self._rail.restyle(self._preferences.theme, zoom, style.is_compact(self))
        self._panel.setFixedWidth(round(_PANEL_WIDTH * max(zoom, 0.85)))

    def _offer_editor(self) -> None:
        if self._workspace.open_lesson.lesson.entries:
            self.show_editor(True)

    def _fill(self, holder: QWidget, part: QWidget) -> None:
        style.add_late(holder, part)
        chain_focus(self)

    def _follow_scene(self) -> None:
        self._rail.show_modes(self._workspace.scene.modes())
        self._ask_first.setVisible(not self._workspace.scene.in_code_mode)
        self._ask_first.show_state(self._workspace.scene.ask_first)

    def _follow_lesson(self) -> None:
        self.tab.transport.show_session(self._workspace.session)

    def _enter_tab(self) -> None:
        window = self.window()
        self._puzzles.setCurrentIndex(self._workspace.index)
        focused = window.focusWidget()
        if not focused or any(part.isAncestorOf(focused) for part in (self._pages, self._setups)):
            window.setFocus()  # With the keyboard on no control, Space and the arrows step.
        for index, tab in self._tabs.items():
            for part in (tab, tab.setup):
                part.setVisible(index == self._workspace.index)
        self._follow_scene()
        self.tab.refresh()


def _tab_class(index: int) -> type[Tab[Any]]:
    if index == 0:
        return GuessTab
    # A usual start shows only the first tab.
    from puzzles_gui.ui.tabs.stones_tab import StonesTab  # noqa: PLC0415

    return StonesTab

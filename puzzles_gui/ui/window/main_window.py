"""The main window, which puts the parts together."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import QMimeData, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QIcon, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QTabBar, QWidget

from puzzles_gui.app.autosave import Autosave
from puzzles_gui.app.playback import Playback
from puzzles_gui.app.preferences import Preferences
from puzzles_gui.app.presentation import Presentation
from puzzles_gui.app.workspace import Workspace
from puzzles_gui.assets import asset
from puzzles_gui.formatting import say
from puzzles_gui.ui.lessons.files import LessonFiles
from puzzles_gui.ui.lessons.reloading import Reloader
from puzzles_gui.ui.presenting.console import Console
from puzzles_gui.ui.presenting.presenter import Presenter
from puzzles_gui.ui.tabs.guess_tab import GuessTab
from puzzles_gui.ui.tabs.tab import Tab
from puzzles_gui.ui.widgets import style
from puzzles_gui.ui.widgets.banner import Banner
from puzzles_gui.ui.widgets.controls import Toggle
from puzzles_gui.ui.widgets.layouts import chain_focus, column, holding, row
from puzzles_gui.ui.window.main_menu import MenuTargets, add_menus
from puzzles_gui.ui.window.rail import Rail

SMALLEST_SIZE = (760, 420)

_FRAME = QSize(16, 48)
"""Room for a title bar and borders, whose size is not known until the window is up."""
_PROBLEMS = ("LeetCode 374: Guess Number Higher or Lower", "LeetCode 2029: Stone Game IX")

_PANEL_WIDTH = 270
_ICON_DELAY_MS = 200
"""Long enough for the first paint, which need not wait for the SVG library."""


class MainWindow(QMainWindow):
    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self.preferences = preferences
        preferences.setParent(self)
        self.workspace = workspace = Workspace(preferences)
        self.banner = Banner()
        self.playback = Playback(workspace, self._ready_to_step, self._submit_answer)
        self.files = LessonFiles(self, workspace.open_lesson, preferences, self.banner)
        self._presentation = Presentation(workspace, preferences)
        self.presenter = Presenter(self, self._presentation, self.playback)
        self._autosave = Autosave(workspace, self.banner.warn)
        Reloader(self, workspace.open_lesson, self._presentation, self.banner)
        self._tabs: dict[int, Tab[Any]] = {}
        self._puzzles = QTabBar(drawBase=False, expanding=False, usesScrollButtons=False)
        self._puzzles.setAccessibleName("Puzzle")
        for session, problem in zip(workspace.sessions, _PROBLEMS, strict=True):
            self._puzzles.setTabToolTip(self._puzzles.addTab(session.scene.puzzle), problem)
        self._ask_first = Toggle("Ask first", lambda on: preferences.set("ask_first", on))
        self._rail = Rail(
            lambda action: workspace.session.perform(action), self.toggle_lessons, self.present
        )
        self._setups, self._pages, self._console = holding(row()), holding(row()), holding(row())
        self._panel = holding(row())
        self._panel.hide()
        top = row(self._puzzles, (self._setups, 1), self._ask_first, gap=12)
        body = row(self._rail, (self._pages, 1), self._panel, gap=8)
        frame = column(top, (body, 1), gap=6, margins=(8, 6))
        self._central = holding(column(self._console, self.banner, (frame, 1), gap=0))
        self.setCentralWidget(self._central)
        QTimer.singleShot(_ICON_DELAY_MS, self, self._load_icon)
        self.setMinimumSize(*SMALLEST_SIZE)
        self.setAcceptDrops(True)
        targets = MenuTargets(
            workspace,
            preferences,
            self.playback,
            self.files,
            self.banner,
            new_lesson=self.new_lesson,
            toggle_lessons=self.toggle_lessons,
            present=self.present,
            toggle_side=lambda: self.tab.toggle_side(),
            copy_code=lambda: self.tab.copy_code(),
            quit=self._quit,
        )
        self.presenter.shortcuts = add_menus(self, targets)

        self._puzzles.currentChanged.connect(workspace.select)
        workspace.changed.connect(self._show_modes)
        workspace.switched.connect(self._enter_tab)
        workspace.open_lesson.changed.connect(self._follow_lesson)
        workspace.open_lesson.opened.connect(self._offer_lessons)
        self.presenter.placed.connect(self._follow_presenter)
        preferences.changed.connect(self._restyle)
        self._enter_tab()
        self._follow_lesson()
        if workspace.open_lesson.unsaved or preferences.settings.lessons_panel:
            self._offer_lessons()

    @property
    def tab(self) -> Tab[Any]:
        index = self.workspace.index
        if index not in self._tabs:
            self._tabs[index] = _tab_class(index)(
                self.workspace.session, self.preferences, self.playback
            )
            self._fill(self._setups, self._tabs[index].setup)
            self._fill(self._pages, self._tabs[index])
        return self._tabs[index]

    def show_at(self, size: tuple[int, int] | None) -> None:
        """Open at `size`, or else on most of the screen, or on all of a small one."""
        room = self.screen().availableSize() - _FRAME
        usual = (room * 0.85).expandedTo(QSize(*style.BASE_SIZE))
        self.resize(QSize(*size) if size else usual.boundedTo(room))
        self._restyle()
        if not size and usual != usual.boundedTo(room):
            self.setWindowState(Qt.WindowState.WindowMaximized)
        self.show()

    def present(self) -> None:
        if self.tab.commit():
            self.presenter.start()

    def _quit(self) -> None:
        self.presenter.stop()  # Closing a hidden window would not end the program.
        self.close()

    def _load_icon(self) -> None:
        QApplication.setWindowIcon(QIcon(str(asset("icons", "puzzles.svg"))))

    def _follow_presenter(self) -> None:
        if self._presentation.two_screens and not self._console.findChildren(QWidget):
            self._fill(self._console, Console(self.presenter))
        if self._presentation.two_screens:
            self._offer_lessons()  # The notes are in the panel.

    def _fill(self, holder: QWidget, part: QWidget) -> None:
        layout = holder.layout()
        assert layout is not None
        layout.addWidget(part)
        style.rescale(part, style.zoom_of(self))
        chain_focus(self._central)
        part.show()

    def _show_modes(self) -> None:
        self._rail.show_modes(self.workspace.scene.modes())

    def new_lesson(self) -> None:
        if self.files.new():
            self._show_lessons(True)

    def toggle_lessons(self) -> None:
        self._show_lessons(self._panel.isHidden())

    def _offer_lessons(self) -> None:
        if self.workspace.open_lesson.lesson.entries:
            self._show_lessons(True)

    def _show_lessons(self, shown: bool) -> None:
        self._rail.lessons.setChecked(shown)
        if shown and not self._panel.findChildren(QWidget):
            # The first screen does without the panel and its editors.
            from puzzles_gui.ui.lessons.panel import LessonPanel  # noqa: PLC0415

            self._fill(
                self._panel, LessonPanel(self.workspace.open_lesson, self.files, self.banner)
            )
        self._panel.setVisible(shown)
        self.preferences.set("lessons_panel", shown)

    def _ready_to_step(self) -> bool:
        if self._presentation.blank:
            self._presentation.toggle_blank()  # The class must not miss a step in the dark.
            return False
        return self.tab.commit()

    def _submit_answer(self) -> bool:
        classroom = self.presenter.window
        return bool(classroom and classroom.prompt.submit_typed()) or self.tab.prompt.submit_typed()

    def _enter_tab(self) -> None:
        self._puzzles.setCurrentIndex(self.workspace.index)
        if not (self._puzzles.hasFocus() or self._panel.isAncestorOf(self.focusWidget())):
            self.setFocus()  # With the keyboard on no control, Space and the arrows step.
        for index, tab in self._tabs.items():
            for part in (tab, tab.setup):
                part.setVisible(index == self.workspace.index)
        self._show_modes()
        self.tab.refresh()

    def _follow_lesson(self) -> None:
        open_lesson = self.workspace.open_lesson
        named = open_lesson.lesson.entries or open_lesson.unsaved or open_lesson.file
        # Qt would take [*] in a lesson's title for its own mark.
        name = " ".join(open_lesson.name[:80].split()).replace("[*]", "[*][*]")
        self.setWindowTitle(say("{lesson}[*] – Puzzles", lesson=name) if named else "Puzzles[*]")
        self.setWindowModified(open_lesson.unsaved)
        self.tab.transport.show_session(self.workspace.session)

    def _restyle(self) -> None:
        zoom = style.zoom_of(self)
        self._rail.restyle(self.preferences.theme, zoom, style.is_compact(self))
        style.use_palette(self.preferences.theme)
        style.restyle(self, self.preferences.theme, zoom)
        self._panel.setFixedWidth(round(_PANEL_WIDTH * max(zoom, 0.85)))
        self._ask_first.show_state(self.preferences.settings.ask_first)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._restyle()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(self.playback.press(event) or self.tab.prompt.take_digit(event))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _dropped_file(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if path := _dropped_file(event.mimeData()):
            self.files.open(path)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.tab.commit()
        if self.files.ask_about_unsaved(closing=True) and self._autosave.finish():
            self.presenter.stop()
        else:
            event.ignore()


def _tab_class(index: int) -> type[Tab[Any]]:
    if index == 0:
        return GuessTab
    # A usual start shows only the first tab.
    from puzzles_gui.ui.tabs.stones_tab import StonesTab  # noqa: PLC0415

    return StonesTab


def _dropped_file(data: QMimeData) -> Path | None:
    return next((Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()), None)

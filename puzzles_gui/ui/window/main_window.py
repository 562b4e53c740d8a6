"""The main window, which puts the parts together."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import QMimeData, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QIcon, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QTabWidget, QWidget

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
from puzzles_gui.ui.widgets.controls import Button, Toggle
from puzzles_gui.ui.widgets.layouts import column, holding, row
from puzzles_gui.ui.window.main_menu import MenuTargets, add_menus

SMALLEST_SIZE = (800, 520)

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
        self._pages = QTabWidget()
        self._pages.tabBar().setAccessibleName("Puzzle")
        for session in workspace.sessions:
            self._pages.addTab(holding(row()), session.scene.puzzle)
        self._ask_first = Toggle("Ask first", lambda on: preferences.set("ask_first", on))
        self._lessons = Toggle("Lessons", self._show_lessons)
        present = Button("Present", self.present)
        present.setText("Present  F5")
        corner = holding(row(self._ask_first, self._lessons, present, margins=(10, 3)))
        self._pages.setCornerWidget(corner, Qt.Corner.TopRightCorner)
        self._panel = holding(row(margins=(4, 8)))
        self._panel.hide()
        self._console = holding(row())
        body = row((self._pages, 1), self._panel, gap=0)
        self.setCentralWidget(holding(column(self._console, self.banner, (body, 1), gap=0)))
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
            quit=self._quit,
        )
        self.presenter.shortcuts = add_menus(self, targets)

        self._pages.currentChanged.connect(workspace.select)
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
            self._fill(self._pages.widget(index), self._tabs[index])
        return self._tabs[index]

    def show_at(self, size: tuple[int, int] | None) -> None:
        """Open at `size`, or else on most of the screen."""
        room = self.screen().availableSize()
        usual = (room * 0.85).expandedTo(QSize(*style.BASE_SIZE)).boundedTo(room)
        self.resize(QSize(*size) if size else usual)
        self._restyle()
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

    def _fill(self, holder: QWidget | None, part: QWidget) -> None:
        layout = holder.layout() if holder else None
        assert layout is not None
        layout.addWidget(part)
        style.rescale(self, style.zoom_for(self.width(), self.height()))
        part.show()

    def new_lesson(self) -> None:
        if self.files.new():
            self._show_lessons(True)

    def toggle_lessons(self) -> None:
        self._show_lessons(self._panel.isHidden())

    def _offer_lessons(self) -> None:
        if self.workspace.open_lesson.lesson.entries:
            self._show_lessons(True)

    def _show_lessons(self, shown: bool) -> None:
        self._lessons.show_state(shown)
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
        focused = self.focusWidget()
        self._pages.setCurrentIndex(self.workspace.index)
        self.tab.refresh()
        if not focused or any(tab.isAncestorOf(focused) for tab in self._tabs.values()):
            self.tab.transport.next.setFocus()

    def _follow_lesson(self) -> None:
        open_lesson = self.workspace.open_lesson
        named = open_lesson.lesson.entries or open_lesson.unsaved or open_lesson.file
        # Qt would take [*] in a lesson's title for its own mark.
        name = " ".join(open_lesson.name[:80].split()).replace("[*]", "[*][*]")
        self.setWindowTitle(say("{lesson}[*] – Puzzles", lesson=name) if named else "Puzzles[*]")
        self.setWindowModified(open_lesson.unsaved)
        self.tab.transport.show_session(self.workspace.session)

    def _restyle(self) -> None:
        zoom = style.zoom_for(self.width(), self.height())
        style.use_palette(self.preferences.theme)
        style.restyle(self, self.preferences.theme, zoom)
        self._panel.setFixedWidth(round(_PANEL_WIDTH * max(zoom, 0.85)))
        self._ask_first.show_state(self.preferences.settings.ask_first)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._restyle()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(self.playback.press(event))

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

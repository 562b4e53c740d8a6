"""The main window: two tabs and the menus."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon, QKeyEvent, QKeySequence, QResizeEvent, QUndoGroup
from PySide6.QtWidgets import QMainWindow, QTabWidget

from puzzles_gui.assets import asset
from puzzles_gui.demos.guess.scene import FIRST_SEARCH
from puzzles_gui.demos.scene import Scene
from puzzles_gui.demos.stones.scene import FIRST_PILE
from puzzles_gui.ui import style
from puzzles_gui.ui.guess_tab import GuessTab
from puzzles_gui.ui.help import show_help
from puzzles_gui.ui.menus import command, options, switch
from puzzles_gui.ui.playback import Playback
from puzzles_gui.ui.preferences import SPEEDS, THEMES, Preferences
from puzzles_gui.ui.session import Session
from puzzles_gui.ui.stones_tab import StonesTab
from puzzles_gui.ui.tab import Tab

SMALLEST_SIZE = (800, 520)


class MainWindow(QMainWindow):
    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self.preferences = preferences
        self._look: object = None
        self._undo = QUndoGroup(self)
        self.playback = Playback(lambda: self.tab.session, lambda: self.tab.commit())
        self.tabs: list[Tab[Any]] = [
            GuessTab(Session(FIRST_SEARCH, preferences), preferences, self.playback),
            StonesTab(Session(FIRST_PILE, preferences), preferences, self.playback),
        ]
        self._pages = QTabWidget()
        self._pages.tabBar().setAccessibleName("Puzzle")
        for tab in self.tabs:
            self._pages.addTab(tab, tab.session.scene.puzzle)
            self._undo.addStack(tab.session.history)
        self.setCentralWidget(self._pages)
        self.setWindowTitle("Puzzles")
        self.setWindowIcon(QIcon(str(asset("icons", "puzzles.svg"))))
        self.setMinimumSize(*SMALLEST_SIZE)
        self._add_menus()
        self._pages.currentChanged.connect(self._enter_tab)
        preferences.changed.connect(self._restyle)
        self._enter_tab()

    @property
    def tab(self) -> Tab[Any]:
        return self.tabs[self._pages.currentIndex()]

    def open_scenes(self, scenes: Iterable[Scene]) -> None:
        """Put each scene on its tab, and end on the last one's."""
        for scene in scenes:
            tab = next(tab for tab in self.tabs if tab.session.scene.puzzle == scene.puzzle)
            tab.session.open(scene)
            self._pages.setCurrentWidget(tab)

    def show_at(self, size: tuple[int, int] | None) -> None:
        """Open at `size`, or else on most of the screen."""
        room = self.screen().availableSize()
        usual = (room * 0.85).expandedTo(QSize(*style.BASE_SIZE)).boundedTo(room)
        self.resize(QSize(*size) if size else usual)
        self._restyle()
        self.show()

    def _add_menus(self) -> None:
        bar, preferences = self.menuBar(), self.preferences
        command(bar.addMenu("&File"), "&Quit", self.close, "Ctrl+Q")

        edit = bar.addMenu("&Edit")
        undo, redo = self._undo.createUndoAction(self), self._undo.createRedoAction(self)
        undo.setShortcut(QKeySequence("Ctrl+Z"))
        redo.setShortcuts([QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")])
        edit.addActions([undo, redo])

        view = bar.addMenu("&View")
        for index, tab in enumerate(self.tabs):
            show = partial(self._pages.setCurrentIndex, index)
            command(view, tab.session.scene.puzzle, show, f"Ctrl+{index + 1}")
        view.addSeparator()
        switch(view, "&Side panel", preferences, "side_panel", "F9")
        switch(view, "&Reduced motion", preferences, "reduced_motion")
        options(view.addMenu("&Theme"), preferences, "theme", {t.title(): t for t in THEMES})

        playback = bar.addMenu("&Playback")
        command(playback, "&Next", self.playback.forward, "PgDown")
        command(playback, "&Back", self.playback.back, "PgUp")
        command(playback, "&Restart", self.playback.restart, "Ctrl+R")
        command(playback, "&Auto-play", self.playback.toggle_auto_play, "Ctrl+P")
        options(playback.addMenu("&Speed"), preferences, "speed", {f"{s:g}×": s for s in SPEEDS})

        command(bar.addMenu("&Help"), "&Rules and keys", partial(show_help, self), "F1")

    def _enter_tab(self) -> None:
        for tab in self.tabs:
            tab.session.pause()
        self._undo.setActiveStack(self.tab.session.history)
        self.tab.refresh()
        if not self._pages.tabBar().hasFocus():
            self.tab.transport.next.setFocus()

    def _restyle(self) -> None:
        look = self.preferences.theme, style.zoom_for(self.width(), self.height())
        if look != self._look:
            self._look = look
            style.use_palette(look[0])
            style.restyle(self, *look)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._restyle()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.playback.press(event)

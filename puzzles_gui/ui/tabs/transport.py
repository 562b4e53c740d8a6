"""Restart, Back, Next, Auto-play, the slider and the speed."""

from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSlider, QWidget

from puzzles_gui.app.playback import Playback
from puzzles_gui.app.preferences import SPEEDS, Preferences
from puzzles_gui.app.session import Session
from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.theme import Role
from puzzles_gui.ui.widgets.controls import Button, FitLabel, MenuButton, set_style_flag
from puzzles_gui.ui.widgets.layouts import row
from puzzles_gui.ui.widgets.menus import fill_setting


class Transport(QWidget):
    def __init__(self, preferences: Preferences, playback: Playback) -> None:
        super().__init__()
        self._preferences, self._playback = preferences, playback
        self._back = Button("Back", playback.back, repeats=True)
        self.next = Button("Next", playback.forward, repeats=True)
        self._auto_play = Button("Auto-play", playback.toggle_auto_play)
        self._auto_play.setCheckable(True)
        self._slider = QSlider(Qt.Orientation.Horizontal)
        self._slider.setPageStep(1)
        self._slider.setAccessibleName("Step")
        self._slider.valueChanged.connect(playback.seek)
        self._progress = FitLabel(Font(15), name="progress", width=170)
        self._speed = MenuButton("Speed", partial(fill_setting, preferences, "speed", SPEEDS))
        buttons = Button("Restart", playback.restart), self._back, self.next, self._auto_play
        self.setLayout(row(row(*buttons), (self._slider, 1), self._progress, self._speed, gap=12))

    def show_session(self, session: Session[Any]) -> None:
        scene = session.scene
        # Next stays enabled at the end: a focused button that is disabled loses the keyboard.
        set_style_flag(self.next, "primary", self._playback.can_go_forward())
        self._auto_play.setChecked(session.playing)
        self._slider.blockSignals(True)
        self._slider.setRange(0, scene.span)
        self._slider.setValue(scene.step)
        self._slider.blockSignals(False)
        self._progress.show_text(scene.progress(), self._preferences.theme.color(Role.MUTED))
        self._speed.rename(f"Speed {self._preferences.settings.speed:g}×")

"""The slider with its progress, and the buttons that step."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QSizePolicy, QSlider

from puzzles_gui.app.preferences import SPEEDS, Preferences
from puzzles_gui.app.presenting.playback import Playback
from puzzles_gui.app.session import Session
from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import format_message
from puzzles_gui.translation import tr
from puzzles_gui.ui.widgets.controls import Button, FitLabel, MenuButton, set_style_flag
from puzzles_gui.ui.widgets.groups import Group
from puzzles_gui.ui.widgets.icon_buttons import PAUSE, PLAY, RESTART, IconButton
from puzzles_gui.ui.widgets.layouts import row
from puzzles_gui.ui.widgets.menus import fill_setting

_SPEED = tr("Speed {speed}×")


class Transport(Group):
    def __init__(self, session: Session, preferences: Preferences, playback: Playback) -> None:
        self._session, self._preferences, self._playback = session, preferences, playback
        back = Button(tr("Back"), playback.back, repeats=True)
        self.next = Button(tr("Next"), playback.forward, repeats=True)
        self._restart = IconButton(tr("Restart"), playback.restart)
        self._auto_play = IconButton(tr("Auto-play"), playback.toggle_auto_play)
        self._auto_play.setCheckable(True)
        self._speed = MenuButton(tr("Speed"), partial(fill_setting, preferences, "speed", SPEEDS))
        self._speed.keep_room_for("0.25×")
        lesser = [self._restart, self._auto_play, self._speed]
        for button in lesser:
            button.setProperty("quiet", True)
        for button, width in (back, 2), (self.next, 3):
            button.setProperty("large", True)
            button.keep_room_for(max(button.text(), "0" * 3 * width, key=len))
        super().__init__([back, self.next], row(back, self.next))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._slider = QSlider(Qt.Orientation.Horizontal)
        self._slider.setPageStep(1)
        self._slider.setAccessibleName(tr("Step"))
        self._slider.valueChanged.connect(playback.seek)
        self._progress = FitLabel(Font(15), name="progress", width=215)
        self._leap = Button("", self._take_leap)
        self.scrubber = row(
            Group(lesser, row(*lesser, gap=4)),
            (self._slider, 1),
            self._progress,
            self._leap,
            gap=12,
        )
        """The slider, with its small buttons and its progress. They go under the caption."""

    def show_session(self) -> None:
        session = self._session
        place, preferences = session.board.page.place, self._preferences
        self._leap.setVisible(place.leap is not None)
        if place.leap:
            self._leap.rename(place.leap.text)
        # Next stays enabled at the end: a focused button that is disabled loses the keyboard.
        set_style_flag(self.next, "primary", self._playback.next_leads())
        self._auto_play.setChecked(session.playing)
        with QSignalBlocker(self._slider):
            self._slider.setRange(0, place.span)
            self._slider.setValue(place.step)
        self._progress.show_text(place.text, preferences.theme.color(Role.MUTED))
        self._restart.show_icon(RESTART, preferences.theme)
        self._auto_play.show_icon(PAUSE if session.playing else PLAY, preferences.theme)
        speed = f"{preferences.settings.speed:g}"
        self._speed.rename(format_message(_SPEED, speed=speed))
        self._speed.setToolTip(self._speed.text())
        self._speed.setText(f"{speed}×")

    def _take_leap(self) -> None:
        if leap := self._session.board.page.place.leap:
            self._session.perform(leap.action)

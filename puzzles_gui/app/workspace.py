"""Everything that is being worked on: a session for each puzzle, and the lesson."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QObject, Signal

from puzzles_gui.app.open_lesson import OpenLesson
from puzzles_gui.app.preferences import Preferences
from puzzles_gui.app.session import Session
from puzzles_gui.app.undo import History
from puzzles_gui.demos.guess.scene import FIRST_SEARCH
from puzzles_gui.demos.scene import Scene
from puzzles_gui.render.screens.slide import Slide

PUZZLES = ("Guess the Number", "Stone Game IX")


class Workspace(QObject):
    changed = Signal()
    switched = Signal()
    """The other puzzle is now on show."""

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self.history = History(lambda: self.scene.puzzle)
        self.index = 0
        self.open_lesson = OpenLesson(
            lambda: self.scene, lambda: self._scenes_of(self.sessions), self.history
        )
        self.open_lesson.changed.connect(self.changed)
        self._preferences = preferences
        self.started: list[Session[Any]] = []
        self._start(FIRST_SEARCH)
        self._overruled: object = None
        self.open_lesson.showing.connect(self._show_case)
        self.switched.connect(self.history.changed)  # Other edits are now in reach.

    @property
    def sessions(self) -> list[Session[Any]]:
        if len(self.started) < len(PUZZLES):
            # The first screen does without the stone game.
            from puzzles_gui.demos.stones.scene import FIRST_PILE  # noqa: PLC0415

            self._start(FIRST_PILE)
        return self.started

    @property
    def session(self) -> Session[Any]:
        return self._session_at(self.index)

    @property
    def scene(self) -> Scene:
        scene: Scene = self.session.scene
        return scene

    def select(self, index: int) -> None:
        if index != self.index:
            self.session.pause()
            self.index = index
            self.switched.emit()
            self.changed.emit()

    def scenes(self) -> list[Scene]:
        """The scene of each tab that has started, with the one on show last."""
        return self._scenes_of(self.started)

    def open(self, *scenes: Scene) -> None:
        """Put each scene on its tab, and end on the last one's."""
        for scene in scenes:
            self._session_at(PUZZLES.index(scene.puzzle)).open(scene)
        if scenes:
            self.select(PUZZLES.index(scenes[-1].puzzle))

    def toggle_ask_first(self) -> None:
        wanted = not self.scene.ask_first
        self._preferences.set("ask_first", wanted)
        for session in self.sessions:
            session.overrule_ask_first(None)

    def slide(self, side: bool) -> Slide:
        entry = self.open_lesson.entry_on_show
        return Slide(self.scene, entry.title if entry and entry.scene else "", side)

    def _start(self, scene: Scene) -> None:
        session = Session(scene, self._preferences, self.history)
        session.changed.connect(self.changed)
        self.open_lesson.take_as_ready_made(session.scene)
        self.started.append(session)

    def _session_at(self, index: int) -> Session[Any]:
        return (self.sessions if index else self.started)[index]

    def _scenes_of(self, sessions: Sequence[Session[Any]]) -> list[Scene]:
        on_show = self.session
        return [each.scene for each in sessions if each is not on_show] + [on_show.scene]

    def _show_case(self, scenes: Sequence[Scene]) -> None:
        entry = self.open_lesson.entry
        ask_first = entry.staging.ask_first if entry else None
        if (overruled := (self.open_lesson.current, ask_first)) != self._overruled or scenes:
            self._overruled = overruled
            for session in self.sessions:
                session.overrule_ask_first(ask_first)
        self.open(*scenes)

"""Owns the open lesson: its edits, its undo history and the case that is on show."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoStack

from puzzles_gui.demos.scene import Scene
from puzzles_gui.lessons.cases import scene_table, stones_in
from puzzles_gui.lessons.lesson import Entry, Lesson, check_case_count, check_lesson_stones
from puzzles_gui.ui.undo import UNDO_LIMIT, Swap


class Desk(QObject):
    changed = Signal()
    opened = Signal()
    chosen = Signal(object)
    """Carries the scene of a case that should now be shown."""

    def __init__(self) -> None:
        super().__init__()
        self.lesson = Lesson()
        self.path: Path | None = None
        self.current: int | None = None
        self.history = QUndoStack(self, undoLimit=UNDO_LIMIT)
        self._saved: Lesson | None = self.lesson
        self._typing: object = None

    @property
    def unsaved(self) -> bool:
        return self.lesson is not self._saved

    @property
    def entry(self) -> Entry | None:
        return None if self.current is None else self.lesson.entries[self.current]

    @property
    def name(self) -> str:
        return self.lesson.title or (self.path.stem if self.path else "Untitled lesson")

    def open(
        self, lesson: Lesson, path: Path | None, current: int | None, unsaved: bool = False
    ) -> None:
        self.history.clear()
        self.lesson, self.path, self.current = lesson, path, current
        self._saved, self._typing = None if unsaved else lesson, None
        self.opened.emit()
        self.changed.emit()

    def mark_saved(self, path: Path) -> None:
        self.path, self._saved, self._typing = path, self.lesson, None
        self.changed.emit()

    def choose(self, index: int) -> None:
        self.current = index
        self.chosen.emit(self.lesson.entries[index].scene)
        self.changed.emit()

    def turn(self, offset: int) -> bool:
        """Go to a neighbouring case, if there is one."""
        if self.current is None or not 0 <= self.current + offset < len(self.lesson.entries):
            return False
        self.choose(self.current + offset)
        return True

    def add(self, scene: Scene) -> None:
        """Raises InputError if the lesson would pass a limit."""
        from puzzles_gui.lessons.writer import case_source  # tomlkit is slow to load.

        entries = self.lesson.entries
        check_case_count(len(entries) + 1)
        check_lesson_stones(stones_in(scene) + sum(stones_in(entry.scene) for entry in entries))
        index = len(entries) if self.current is None else self.current + 1
        entry = Entry(scene.with_ask_first(False).rewound(), case_source(scene_table(scene)))
        self._change("Add a case", self.lesson.spliced(index, index, entry), index)

    def delete(self) -> None:
        if (index := self.current) is not None:
            lesson = self.lesson.spliced(index, index + 1)
            neighbour = min(index, len(lesson.entries) - 1) if lesson.entries else None
            if neighbour is not None:
                self.chosen.emit(lesson.entries[neighbour].scene)
            self._change("Delete a case", lesson, neighbour)

    def move(self, offset: int) -> None:
        if self.entry and self.current is not None:
            rest, index = self.lesson.spliced(self.current, self.current + 1), self.current + offset
            if 0 <= index <= len(rest.entries):
                self._change("Move a case", rest.spliced(index, index, self.entry), index)

    def retitle(self, title: str) -> None:
        self._change(
            "Edit the lesson's title", replace(self.lesson, title=title), self.current, True
        )

    def write(self, key: str, text: str) -> None:
        """Set the title, the question or the notes of the current case."""
        if self.entry and (index := self.current) is not None:
            entry = self.entry.with_text(key, text)
            self._change(
                f"Edit the {key}", self.lesson.spliced(index, index + 1, entry), index, True
            )

    def _change(
        self, label: str, lesson: Lesson, current: int | None, typing: bool = False
    ) -> None:
        latest = self.history.command(self.history.index() - 1)
        if typing and self._typing == (label, current) and isinstance(latest, Swap):
            latest.amend((lesson, current))  # A run of keystrokes is one edit.
        else:
            before = self.lesson, self.current
            self.history.push(Swap(label, before, (lesson, current), self._restore))
        self.lesson, self.current = lesson, current
        self._typing = (label, current) if typing else None
        self.history.setActive()
        self.changed.emit()

    def _restore(self, value: tuple[Lesson, int | None]) -> None:
        shown = self.entry and self.entry.scene
        (self.lesson, self.current), self._typing = value, None
        if self.entry and self.entry.scene is not shown:
            self.chosen.emit(self.entry.scene)
            self.history.setActive()  # Showing the case is an edit of its tab.
        self.changed.emit()

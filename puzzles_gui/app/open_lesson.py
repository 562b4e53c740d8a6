"""Owns the open lesson: its edits, its undo history and the case that is on show."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoStack

from puzzles_gui.app.undo import UNDO_LIMIT, Swap
from puzzles_gui.demos.scene import Scene
from puzzles_gui.lessons.cases import stones_in
from puzzles_gui.lessons.lesson import (
    Entry,
    Lesson,
    LessonFile,
    check_case_count,
    check_lesson_stones,
    check_size,
)
from puzzles_gui.lessons.writer import entry_showing

_EDIT_LABELS = {
    "title": "Edit the title",
    "question": "Edit the question",
    "notes": "Edit the notes",
}


class _Snapshot(NamedTuple):
    lesson: Lesson
    current: int | None
    scenes: Sequence[Scene] = ()
    """What to put on screen, if the edit changed that."""


class OpenLesson(QObject):
    changed = Signal()
    opened = Signal()
    showing = Signal(object)
    """Carries scenes to put on screen. Undoing that is the lesson's job, and not their tabs'."""

    def __init__(self, on_screen: Callable[[], list[Scene]]) -> None:
        """`on_screen` gives each tab's scene, with the one on show last."""
        super().__init__()
        self.lesson = Lesson()
        self.file: LessonFile | None = None
        self.current: int | None = None
        self.history = QUndoStack(self, undoLimit=UNDO_LIMIT)
        self._on_screen = on_screen
        self._saved: Lesson | None = self.lesson
        self._typing: object = None
        self._as_left: dict[Scene, Scene] = {}

    @property
    def unsaved(self) -> bool:
        return self.lesson is not self._saved

    @property
    def entry(self) -> Entry | None:
        return None if self.current is None else self.lesson.entries[self.current]

    @property
    def entry_on_show(self) -> Entry | None:
        """The current case, unless what is on screen has been changed into something else."""
        entry = self.entry
        return entry if entry and entry.scene.subject == self._on_screen()[-1].subject else None

    @property
    def name(self) -> str:
        return self.lesson.title or (self.file.path.stem if self.file else "Untitled lesson")

    def open(
        self, lesson: Lesson, file: LessonFile | None, current: int | None, unsaved: bool = False
    ) -> None:
        self.history.clear()
        self._as_left.clear()
        self.lesson, self.file, self.current = lesson, file, current
        self._saved, self._typing = None if unsaved else lesson, None
        self.opened.emit()
        self.changed.emit()

    def mark_saved(self, file: LessonFile) -> None:
        self.file, self._saved, self._typing = file, self.lesson, None
        self.changed.emit()

    def choose(self, index: int) -> None:
        self._go_to(index, self.lesson.entries[index].scene.opened())

    def turn_forward(self) -> None:
        if self.entry and self.current is not None and self.current + 1 < len(self.lesson.entries):
            if self.entry_on_show:
                self._as_left[self.entry.scene] = self._on_screen()[-1]
            self.choose(self.current + 1)

    def turn_back(self) -> None:
        """Return to the previous case as the class left it, with the same random pick."""
        if self.current:
            scene = self.lesson.entries[self.current - 1].scene
            fresh = scene.opened()
            self._go_to(self.current - 1, self._as_left.get(scene) or fresh.at(fresh.last_step))

    def add(self) -> None:
        """Add what is on screen. Raises InputError if the lesson would pass a limit."""
        index = len(self.lesson.entries) if self.current is None else self.current + 1
        self._capture("Add a case", index, None)

    def update(self) -> None:
        """Make the current case what is on screen, keeping its texts and comments."""
        if self.current is not None:
            self._capture("Update a case", self.current, self.entry)

    def delete(self) -> None:
        if (index := self.current) is not None:
            lesson = self.lesson.spliced(index, index + 1)
            neighbour = min(index, len(lesson.entries) - 1) if lesson.entries else None
            scenes = [] if neighbour is None else [lesson.entries[neighbour].scene.opened()]
            self._change("Delete a case", _Snapshot(lesson, neighbour, scenes))

    def move(self, offset: int) -> None:
        if self.entry and self.current is not None:
            rest, index = self.lesson.spliced(self.current, self.current + 1), self.current + offset
            if 0 <= index <= len(rest.entries):
                self._change(
                    "Move a case", _Snapshot(rest.spliced(index, index, self.entry), index)
                )

    def retitle(self, title: str) -> None:
        snapshot = _Snapshot(replace(self.lesson, title=title), self.current)
        self._change("Edit the lesson's title", snapshot, typing=True)

    def write(self, key: str, text: str) -> None:
        """Set the title, the question or the notes of the current case."""
        if self.entry and (index := self.current) is not None:
            lesson = self.lesson.spliced(index, index + 1, self.entry.with_text(key, text))
            self._change(_EDIT_LABELS[key], _Snapshot(lesson, index), typing=True)

    def _go_to(self, index: int, scene: Scene) -> None:
        self._change("Go to a case", _Snapshot(self.lesson, index, [scene]))

    def _capture(self, label: str, index: int, old: Entry | None) -> None:
        entry = entry_showing(self._on_screen()[-1].with_ask_first(False).rewound(), old)
        lesson = self.lesson.spliced(index, index + bool(old), entry)
        check_case_count(len(lesson.entries))
        check_lesson_stones(sum(stones_in(each.scene) for each in lesson.entries))
        check_size(sum(len(each.source) for each in lesson.entries))
        self._change(label, _Snapshot(lesson, index))

    def _change(self, label: str, snapshot: _Snapshot, typing: bool = False) -> None:
        latest = self.history.command(self.history.index() - 1)
        if typing and self._typing == (label, snapshot.current) and isinstance(latest, Swap):
            latest.after = snapshot  # A run of keystrokes is one edit.
        else:
            before = _Snapshot(
                self.lesson, self.current, self._on_screen() if snapshot.scenes else ()
            )
            self.history.push(Swap(label, before, snapshot, self._restore))
        self._restore(snapshot)
        self._typing = (label, snapshot.current) if typing else None

    def _restore(self, snapshot: _Snapshot) -> None:
        self.lesson, self.current, self._typing = snapshot.lesson, snapshot.current, None
        self.showing.emit(snapshot.scenes)
        self.history.setActive()
        self.changed.emit()

"""Turns from case to case in the course of a lesson, and remembers how the class left each."""

from puzzles_gui.activities.board import AnyBoard
from puzzles_gui.activities.practice.activity import is_practice
from puzzles_gui.app.lesson.open_lesson import OpenLesson


class CaseTurner:
    def __init__(self, open_lesson: OpenLesson) -> None:
        self._open = open_lesson
        self._as_left: dict[int, tuple[AnyBoard, AnyBoard]] = {}
        """By a case's place: what the lesson held there, and how the class left it."""

    def turn_to(self, index: int) -> None:
        """A round keeps its answers, and any other case starts afresh."""
        if 0 <= index < len(self._open.lesson.entries):
            left = self._leave_for(index)
            self._open.go_to(index, [left] if left and is_practice(left) else self._fresh(index))

    def turn_back(self) -> None:
        """Return to the previous case as the class left it, with the same random pick."""
        if self._open.current:
            left = self._leave_for(index := self._open.current - 1)
            self._open.go_to(
                index, [left or each.at(each.last_step) for each in self._fresh(index)]
            )

    def forget_rounds(self) -> None:
        """So that one class does not get another's answers."""
        self._as_left = {i: pair for i, pair in self._as_left.items() if not is_practice(pair[0])}

    def _fresh(self, index: int) -> list[AnyBoard]:
        return self._open.screen.with_chance_drawn(self._open.lesson.entries[index])

    def _leave_for(self, index: int) -> AnyBoard | None:
        """Notes how the current case stands, and gives how that one was left."""
        entry, current = self._open.entry_on_show, self._open.current
        if entry and entry.board and current is not None:
            self._as_left[current] = entry.board, self._open.on_show
        stored, left = self._as_left.get(index, (None, None))
        return left if stored is self._open.lesson.entries[index].board else None

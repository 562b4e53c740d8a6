"""Tells the teacher's own work on screen from what a click in the lesson would bring back."""

from collections.abc import Callable, Iterable
from weakref import WeakValueDictionary

from puzzles_gui.activities.activity import Case
from puzzles_gui.activities.board import AnyBoard, document_of
from puzzles_gui.lessons.cases import case_code, differs
from puzzles_gui.lessons.lesson import Entry, Lesson
from puzzles_gui.puzzles.registry import PUZZLES


class ScreenWork:
    def __init__(self, boards: Callable[[], list[AnyBoard]]) -> None:
        """`boards` gives each tab's, with the one on show last."""
        self.boards = boards
        self._ready_made = WeakValueDictionary[int, Case]()
        """By identity. A weak set would drop a case when an older, equal one was freed."""

    def take_as_ready_made(self, boards: Iterable[AnyBoard]) -> None:
        self._ready_made.update((id(board.case), board.case) for board in boards)

    def recognise_cases_of(self, lesson: Lesson) -> None:
        """Restored boards are new objects, though they may be no more than the lesson's cases."""
        stored = [entry.board for entry in lesson.entries if entry.board]
        self.take_as_ready_made(
            board
            for board in self.boards()
            if any(board.subject == case.subject and not differs(board, case) for case in stored)
        )

    def with_chance_drawn(self, entry: Entry) -> list[AnyBoard]:
        """What a case puts on screen, which for a slide is nothing."""
        boards = [entry.board.with_chance_drawn()] if entry.board else []
        self.take_as_ready_made(boards)
        return boards

    def on_tab_of(self, board: AnyBoard) -> AnyBoard:
        return next(each for each in self.boards() if each.puzzle_id == board.puzzle_id)

    def is_work(self, board: AnyBoard, lesson: Lesson) -> bool:
        """Whether replacing it would lose something that no case of the lesson brings back."""
        stored = [entry.board for entry in lesson.entries if entry.board]
        document = document_of(board)
        is_edited = document and document.of_lesson and document.edited
        if document and is_edited and document.code not in map(case_code, stored):
            return True
        first = PUZZLES[board.puzzle_id].first.case
        return board.case not in (
            first,
            *self._ready_made.values(),
            *(each.case for each in stored),
        )

"""The open lesson's file: whether it is saved, what it is called, and reading it again."""

import re
from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from puzzles_gui.activities.board import AnyBoard
from puzzles_gui.app.lesson.open_lesson import OpenLesson, Snapshot
from puzzles_gui.files.stored import StoredFile
from puzzles_gui.lessons.cases import board_table, case_code
from puzzles_gui.lessons.lesson import Entry, Lesson
from puzzles_gui.lessons.reader import load_lesson
from puzzles_gui.translation import tr

_UNFIT_FOR_A_NAME = re.compile(r'[\\/:*?"<>|.\x00-\x1f]')


class LessonFile(QObject):
    changed = Signal()
    """The lesson has, or its file has."""

    def __init__(self, open_lesson: OpenLesson) -> None:
        super().__init__()
        self.file: StoredFile | None = None
        self._open = open_lesson
        self._saved: Lesson | None = open_lesson.lesson
        self._only_copy = False
        open_lesson.changed.connect(self.changed)

    @property
    def edited(self) -> bool:
        return self._open.lesson is not self._saved

    @property
    def unsaved(self) -> bool:
        return self.edited or self._only_copy

    @property
    def name(self) -> str:
        return self._open.lesson.title or (
            self.file.path.stem if self.file else tr("Untitled lesson")
        )

    @property
    def stem(self) -> str:
        """What to call its file and its exports."""
        if self.file:
            return self.file.path.stem
        return (
            " ".join(_UNFIT_FOR_A_NAME.sub(" ", self._open.lesson.title[:50]).split()) or "lesson"
        )

    def open(
        self,
        lesson: Lesson,
        file: StoredFile | None = None,
        current: int | None = None,
        edited: bool = False,
    ) -> None:
        self.file, self._saved, self._only_copy = file, None if edited else lesson, False
        self._open.open(lesson, current)

    def mark_saved(self, file: StoredFile) -> None:
        self.file, self._saved, self._only_copy = file, self._open.lesson, False
        self._open.end_typing()
        self.changed.emit()

    def mark_only_copy(self, only_copy: bool) -> None:
        if only_copy != self._only_copy:
            self._only_copy = only_copy
            self.changed.emit()

    def read_again(self) -> Callable[[], list[str]]:
        file = self.file
        assert file
        lesson, warnings, checksum = load_lesson(file.path)

        def take() -> list[str]:
            """This can be undone, so a half-written file loses nothing."""
            old, current = self._open.entry, self._open.current
            index = None if current is None else place_in(lesson, self._open.lesson, current)
            boards = self._revised(old, lesson.entries[index]) if old and index is not None else []
            self.file, self._saved = file._replace(checksum=checksum), lesson
            self._only_copy = False
            self._open.change(tr("Reload the lesson"), Snapshot(lesson, index, boards))
            return warnings

        return take

    def _revised(self, old: Entry, new: Entry) -> list[AnyBoard]:
        """What to put on screen so that the new case's title is never over the old case."""
        if _same_board(old, new) or not new.board:
            return []
        (board,), on_show = self._open.screen.with_chance_drawn(new), self._open.on_show
        if self._open.entry_on_show or not old.board:
            return [board]
        if self._open.screen.on_tab_of(board).subject not in (old.board.subject, board.subject):
            return []  # The teacher has gone on to something else.
        return [board] if board.puzzle_id == on_show.puzzle_id else [board, on_show]


def _same_board(one: Entry, other: Entry) -> bool:
    """Compared as written, because a board that was added from the screen holds more."""
    if not (one.board and other.board):
        return one.board is other.board
    if one.board.is_mystery != other.board.is_mystery:
        return False
    if case_code(one.board) != case_code(other.board):
        return False
    return one.board == other.board or board_table(one.board) == board_table(other.board)


def place_in(revised: Lesson, old: Lesson, index: int) -> int | None:
    """Where the case at `index` of `old` is now. If it has gone, this is a neighbour."""
    entry = old.entries[index]
    others = {each.source.strip() for each in old.entries} - {entry.source.strip()}

    def likeness(place: int) -> tuple[bool, int, int]:
        candidate = revised.entries[place]
        if candidate.source.strip() in others:
            return False, 0, -abs(place - index)
        same_title = bool(entry.title) and candidate.title == entry.title
        # Slides have no board to tell them apart.
        same_content = _same_board(candidate, entry) and candidate.text == entry.text
        same_kind = (candidate.board is None) == (entry.board is None)
        same_words = any(
            mine and mine == theirs
            for mine, theirs in (
                (entry.question, candidate.question),
                (entry.answer, candidate.answer),
            )
        )
        shared = same_title + same_content + same_kind + same_words
        return True, shared, -abs(place - index)

    return max(range(len(revised.entries)), key=likeness, default=None)

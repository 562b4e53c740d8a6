"""What the editor does to the open lesson. Each is one edit that can be undone."""

from collections.abc import Sequence
from dataclasses import replace

from puzzles_gui.activities.activity import Chance
from puzzles_gui.activities.board import (
    AnyBoard,
    chance_option_of,
    mystery_of,
    with_chance,
    with_mystery,
)
from puzzles_gui.app.lesson.open_lesson import OpenLesson, Snapshot
from puzzles_gui.lessons.cases import differs, size_of
from puzzles_gui.lessons.lesson import (
    Entry,
    Lesson,
    check_case_count,
    check_size,
    check_total_size,
)
from puzzles_gui.lessons.writer import blank_slide, make_entry
from puzzles_gui.translation import tr

_TEXT_LABELS = {
    "title": tr("Edit the title"),
    "question": tr("Edit the question"),
    "text": tr("Edit the slide's text"),
    "code": tr("Edit the slide's code"),
    "answer": tr("Edit the answer"),
    "notes": tr("Edit the notes"),
}
_STAGING_LABELS = {
    "ask_at_end": tr("Move the question"),
    "ask_first": tr("Set Ask first"),
    "steps": tr("Set the steps to show"),
    "side": tr("Set the side panel"),
    "explain": tr("Set the general results"),
}


class LessonEdits:
    def __init__(self, open_lesson: OpenLesson) -> None:
        self._open = open_lesson

    def add(self, board: AnyBoard | None = None) -> None:
        """By default, what is on screen. Raises InputError if the lesson would pass a limit."""
        elsewhere = [board] if board and board is not self._open.on_show else []
        self._insert(tr("Add a case"), make_entry(board or self._open.on_show, None), elsewhere)

    def duplicate(self) -> None:
        if entry := self._open.entry:
            self._insert(tr("Duplicate a case"), replace(entry))

    def add_slide(self) -> None:
        self._insert(tr("Add a slide"), blank_slide())

    def update(self) -> None:
        """Make the current case what is on screen, keeping its texts and comments."""
        if (index := self._open.current) is not None:
            entry = make_entry(self._open.on_show, self._open.entry)
            self._grow(
                tr("Update a case"), self._open.lesson.spliced(index, index + 1, entry), index
            )

    def delete(self) -> None:
        if (index := self._open.current) is not None:
            lesson = self._open.lesson.spliced(index, index + 1)
            neighbour = min(index, len(lesson.entries) - 1) if lesson.entries else None
            boards = (
                []
                if neighbour is None
                else self._open.screen.with_chance_drawn(lesson.entries[neighbour])
            )
            self._open.change(tr("Delete a case"), Snapshot(lesson, neighbour, boards))

    def move(self, offset: int) -> None:
        entry, current = self._open.entry, self._open.current
        if entry and current is not None:
            rest, index = self._open.lesson.spliced(current, current + 1), current + offset
            if 0 <= index <= len(rest.entries):
                self._open.change(
                    tr("Move a case"), Snapshot(rest.spliced(index, index, entry), index)
                )

    def retitle(self, title: str) -> None:
        self._describe(tr("Edit the lesson's title"), replace(self._open.lesson, title=title))

    def set_goal(self, goal: str) -> None:
        self._describe(tr("Edit the goal"), replace(self._open.lesson, goal=goal))

    def set_minutes(self, minutes: int | None) -> None:
        self._describe(tr("Edit the minutes"), replace(self._open.lesson, minutes=minutes))

    def write(self, key: str, text: str) -> None:
        if entry := self._open.entry:
            self._amend(_TEXT_LABELS[key], entry.with_text(key, text), typing=True)

    def stage(self, key: str, value: int | None) -> None:
        if (entry := self._open.entry) and getattr(entry.staging, key) != value:
            staging = entry.staging._replace(**{key: value})  # type: ignore[arg-type]
            self._amend(
                _STAGING_LABELS[key], replace(entry, staging=staging), typing=key == "steps"
            )

    def set_mystery(self, is_on: bool) -> None:
        """The screen is changed apart from the case, so that any other work on it stays."""
        entry, shown = self._open.entry, self._open.on_show
        if entry and entry.board:
            stored = make_entry(with_mystery(entry.board, is_on), entry)
            self._amend(
                tr("Set the mystery"),
                stored,
                [with_mystery(shown, is_on)] if mystery_of(shown) else [],
            )

    def leave_to_chance(self, by_chance: bool) -> None:
        """Taken from chance, the case keeps what is on screen."""
        entry = self._open.entry
        if not (entry and entry.board and (option := chance_option_of(entry.board))):
            return
        shown = self._open.on_show if chance_option_of(self._open.on_show) == option else None
        stored = entry.board if by_chance else entry.board.with_chance_drawn(like=shown)
        stored = with_chance(stored, Chance.OPEN if by_chance else Chance.CHOSEN)
        on_screen = shown and with_chance(shown, Chance.DRAWN if by_chance else Chance.CHOSEN)
        self._amend(option.edit, make_entry(stored, entry), [on_screen] if on_screen else [])

    def _describe(self, label: str, lesson: Lesson) -> None:
        self._open.change(label, Snapshot(lesson, self._open.current), typing=True)

    def _amend(
        self, label: str, entry: Entry, boards: Sequence[AnyBoard] = (), typing: bool = False
    ) -> None:
        """Replace the current case, and put any `boards` on screen in the same edit."""
        if (index := self._open.current) is not None:
            if stored := entry.board:
                self._open.screen.take_as_ready_made(b for b in boards if not differs(b, stored))
            lesson = self._open.lesson.spliced(index, index + 1, entry)
            self._open.change(label, Snapshot(lesson, index, boards), typing)

    def _insert(self, label: str, entry: Entry, boards: Sequence[AnyBoard] = ()) -> None:
        lesson, current = self._open.lesson, self._open.current
        index = len(lesson.entries) if current is None else current + 1
        self._grow(label, lesson.spliced(index, index, entry), index, boards)

    def _grow(
        self, label: str, lesson: Lesson, index: int, boards: Sequence[AnyBoard] = ()
    ) -> None:
        check_case_count(len(lesson.entries))
        check_total_size(sum(size_of(each.board) for each in lesson.entries))
        check_size(sum(len(each.source) for each in lesson.entries))
        self._open.change(label, Snapshot(lesson, index, boards))

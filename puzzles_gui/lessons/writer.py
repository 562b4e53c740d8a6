"""Writes a lesson file, keeping the comments and unknown keys of a hand-written one."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from puzzles_gui.activities.board import AnyBoard
from puzzles_gui.activities.lesson_keys.values import Table, normalise_name
from puzzles_gui.files.saving import save_bytes
from puzzles_gui.files.stored import StoredFile
from puzzles_gui.lessons.cases import (
    SLIDE,
    board_key_names,
    board_table,
    board_to_store,
    read_board,
)
from puzzles_gui.lessons.fields import (
    CASE_FIELDS,
    LESSON_FIELDS,
    LessonKey,
    Owner,
    fields_for,
    is_teachers_own,
)
from puzzles_gui.lessons.lesson import LATEST_FORMAT, Entry, Lesson, check_size
from puzzles_gui.lessons.toml.edits import EditableTable, case_source
from puzzles_gui.lessons.toml.source import case_values
from puzzles_gui.parsing import InputError


def save_lesson(lesson: Lesson, path: Path) -> StoredFile:
    data = lesson_bytes(lesson)
    save_bytes(path, data)
    return StoredFile.holding(path, data)


def lesson_bytes(lesson: Lesson) -> bytes:
    parts = [_head(lesson), *map(_case, lesson.entries)]
    data = ("\n\n".join(part.strip("\n") for part in parts) + "\n").encode(errors="replace")
    check_size(len(data))  # A file that could not be opened again must not replace one that can.
    return data


def for_students(lesson: Lesson) -> Lesson:
    """The lesson written afresh, so that no note, comment or unknown key comes along."""
    entries = []
    for entry in lesson.entries:
        source = case_source(board_table(entry.board)) if entry.board else blank_slide().source
        entries.append(replace(entry, source=source, notes=""))
    return replace(lesson, source="", entries=tuple(entries))


def blank_slide() -> Entry:
    return Entry(None, case_source({"puzzle": SLIDE}))


def make_entry(board: AnyBoard, old: Entry | None) -> Entry:
    """A case for `board`, with the texts, comments and unknown keys of `old`."""
    board = board_to_store(board, old.board if old else None)
    values = board_table(board)
    if not (old and old.board):
        return Entry(board, case_source(values))
    return replace(
        old, board=board, source=_update_source(old.source, board_table(old.board), values)
    )


def _update_source(source: str, meaning: Mapping[str, object], wanted: Mapping[str, object]) -> str:
    """`source`, with as few keys changed as it takes to turn its `meaning` into `wanted`."""
    # A change can alter what another key implies, as a bug does the language, so it is read back.
    for _ in range(2):
        if meaning == wanted:
            break
        changed = {key: value for key, value in wanted.items() if meaning.get(key) != value}
        source = EditableTable(source, is_case=True).edited(changed, meaning.keys() - wanted.keys())
        try:
            meaning = board_table(read_board(Table(case_values(source))))
        except InputError:  # A key that was harmless, such as the other puzzle's mode, is not now.
            break
    if meaning == wanted:
        return source
    case = EditableTable(source, is_case=True)
    missing = {key: value for key, value in wanted.items() if key not in case}
    return case.edited(missing, without=board_key_names() - set(map(normalise_name, wanted)))


def _head(lesson: Lesson) -> str:
    head = EditableTable(lesson.source, is_case=False)
    changed, dropped = _edits(head, lesson, LESSON_FIELDS)
    stated = {} if "format" in head else {"format": LATEST_FORMAT}
    # Restored work can hold `case = [{...}]` here, beside the entries that were made of it.
    return head.edited(stated | changed, without={"case", *dropped})


def _case(entry: Entry) -> str:
    case = EditableTable(entry.source, is_case=True)
    return case.edited(*_edits(case, entry, CASE_FIELDS))


def _edits(
    source: EditableTable, owner: Owner, fields: Iterable[LessonKey[Owner]]
) -> tuple[dict[str, object], list[str]]:
    """The values to set and the keys to drop, for `source` to say what `owner` holds."""
    fields = fields_for(owner, fields)
    written = Table(source.values([field.name for field in fields]))
    changed: dict[str, object] = {}
    for field in fields:
        old = None if is_teachers_own(field, written) else written.get(field.name, field.parse)
        new = field.value_of(owner)
        if new != (field.absent if old is None else old):
            changed[field.name] = new
    values = {name: value for name, value in changed.items() if value is not None}
    to_write = Table(values)
    for field in fields:  # A value that could not be read back must not be saved.
        to_write.get(field.name, field.parse)
    return values, [name for name in changed if name not in values]

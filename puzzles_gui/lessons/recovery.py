"""The work on screen, to and from the file that restores it at the next start."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from puzzles_gui.activities.activity import HasProgress
from puzzles_gui.activities.board import AnyBoard
from puzzles_gui.activities.code_document import CodeDocument
from puzzles_gui.activities.lesson_keys.values import Table
from puzzles_gui.files.stored import StoredFile
from puzzles_gui.lessons.cases import board_table, read_board, read_board_or_slide
from puzzles_gui.lessons.fields import (
    CASE_FIELDS,
    LESSON_FIELDS,
    LessonKey,
    Owner,
    as_mystery,
    fields_in_use,
    fill_fields,
)
from puzzles_gui.lessons.formats import migrate
from puzzles_gui.lessons.lesson import Entry, Lesson
from puzzles_gui.lessons.stored_code import code_from, code_record
from puzzles_gui.lessons.toml.source import case_values, parse_toml

RECOVERY_FORMAT = 4
_READABLE_FORMATS = (1, 2, 3, RECOVERY_FORMAT)
"""Each only adds keys, so one reader serves them all."""


class StoredCode(NamedTuple):
    document: CodeDocument
    own: CodeDocument | None = None
    """The learner's own, while a case's code has its place."""


class TabWork(NamedTuple):
    board: AnyBoard
    behind: AnyBoard | None = None
    """The case behind Practice, or a round that has been left."""
    code: Mapping[str, StoredCode] = {}
    """By problem."""


class Work(NamedTuple):
    tabs: list[TabWork]
    """The one on show comes last."""
    lesson: Lesson
    file: StoredFile | None = None
    unsaved: bool = False
    current: int | None = None
    edited: bool = False
    """A lesson can also be unsaved with no edit, when its file has gone."""


def work_bytes(work: Work) -> bytes:
    entries = [_record(entry, CASE_FIELDS) for entry in work.lesson.entries]
    record = {
        "format": RECOVERY_FORMAT,
        "scenes": [_tab_record(tab) for tab in work.tabs],
        "lesson": _record(work.lesson, LESSON_FIELDS) | {"entries": entries},
        "file": work.file and [str(work.file.path), work.file.checksum],
        "unsaved": work.unsaved,
        "current": work.current,
        "edited": work.edited,
    }
    return json.dumps(record).encode()


class Outline(NamedTuple):
    """What can be told of a file without setting up its boards."""

    unsaved: bool = False
    has_undrafted_code: bool = False
    """Formats 1 and 2 kept a window's code nowhere else."""


def read_outline(path: Path) -> Outline:
    try:
        record = json.loads(path.read_bytes())
        return Outline(record["unsaved"] is True, record["format"] in (1, 2))
    except (OSError, ValueError, LookupError, TypeError, RecursionError):
        return Outline()  # The window that takes the file says that it is damaged.


def read_work(data: bytes) -> Work:
    """Raises ValueError if the file is damaged. A demonstration comes back at its first step."""
    try:
        record = json.loads(data)
        if record["format"] not in _READABLE_FORMATS:
            raise ValueError("unknown format")
        lesson = _lesson(record["lesson"])
        return Work(
            [_tab(stored) for stored in record["scenes"]],
            lesson,
            StoredFile(Path(record["file"][0]), record["file"][1]) if record["file"] else None,
            bool(record["unsaved"]),
            next((i for i in range(len(lesson.entries)) if i == record["current"]), None),
            bool(record.get("edited", record["unsaved"])),
        )
    except (LookupError, TypeError, AttributeError, RecursionError) as error:
        raise ValueError("damaged") from error


def _record(owner: Owner, fields: Iterable[LessonKey[Owner]]) -> dict[str, object]:
    values = {field.name: field.value_of(owner) for field in fields_in_use(owner, fields)}
    return {"source": owner.source} | values


def _tab_record(tab: TabWork) -> dict[str, object]:
    record = _board_record(tab.board) | (
        {"behind": _board_record(tab.behind)} if tab.behind else {}
    )
    return record | {"codes": {id: _code_record(each) for id, each in tab.code.items()}}


def _code_record(code: StoredCode) -> dict[str, object]:
    return code_record(code.document) | ({"set_aside": code_record(code.own)} if code.own else {})


def _tab(record: dict[str, Any]) -> TabWork:
    board, behind = _board(record), _board(record["behind"]) if "behind" in record else None
    # Before format 4 a tab had one problem, whose id was its puzzle's.
    codes = record.get("codes", {board.puzzle_id: record})
    code = {
        id: StoredCode(document, code_from(each.get("set_aside", {})))
        for id, each in codes.items()
        if (document := code_from(each))
    }
    return TabWork(board, behind, code)


def _board_record(board: AnyBoard) -> dict[str, object]:
    record = board_table(board.rewound()) | ({"mystery": True} if board.is_mystery else {})
    if isinstance(board.activity, HasProgress):
        record["progress"] = board.activity.progress
    return record


def _board(record: dict[str, Any]) -> AnyBoard:
    board = read_board(Table(record))
    if isinstance(board.activity, HasProgress):
        board = board.with_activity(board.activity.with_progress(record.get("progress", ())))
    return as_mystery(board) if record.get("mystery") else board


def _lesson(record: dict[str, Any]) -> Lesson:
    """Only a board is read from its source, so a teacher's own keys there stay ignored."""
    entries = []
    for stored in record["entries"]:
        board = read_board_or_slide(Table(case_values(stored["source"])))
        entry = Entry(board, stored["source"])
        entries.append(fill_fields(entry, CASE_FIELDS, Table(stored)))
    lesson = Lesson(entries=tuple(entries), source=record["source"])
    parse_toml(lesson.source)  # Better to find damage now than when saving.
    return fill_fields(migrate(lesson), LESSON_FIELDS, Table(record))

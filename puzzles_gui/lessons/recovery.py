"""The work on screen, to and from the file that restores it at the next start."""

import json
from pathlib import Path
from typing import Any, NamedTuple

from puzzles_gui.demos.scene import Scene
from puzzles_gui.lessons.cases import read_scene, scene_table
from puzzles_gui.lessons.lesson import TEXT_KEYS, Entry, Lesson, LessonFile
from puzzles_gui.lessons.source import case_values, parsed
from puzzles_gui.lessons.values import Table

RECOVERY_FORMAT = 1


class Work(NamedTuple):
    scenes: list[Scene]
    """The one on show comes last."""
    lesson: Lesson
    file: LessonFile | None = None
    unsaved: bool = False
    current: int | None = None
    edited: bool = False
    """A lesson can also be unsaved with no edit, when its file has gone."""


def work_bytes(work: Work) -> bytes:
    entries = [
        {key: getattr(entry, key) for key in ("source", *TEXT_KEYS)}
        for entry in work.lesson.entries
    ]
    record = {
        "format": RECOVERY_FORMAT,
        "scenes": [scene_table(scene.rewound()) for scene in work.scenes],
        "lesson": {"title": work.lesson.title, "source": work.lesson.source, "entries": entries},
        "file": work.file and [str(work.file.path), work.file.checksum],
        "unsaved": work.unsaved,
        "current": work.current,
        "edited": work.edited,
    }
    return json.dumps(record).encode()


def holds_unsaved_work(path: Path) -> bool:
    try:
        return b'"unsaved": true' in path.read_bytes()[-100:]
    except OSError:
        return False


def read_work(data: bytes) -> Work:
    """Raises ValueError if the file is damaged. Every scene comes back at its first step."""
    try:
        record = json.loads(data)
        if record["format"] != RECOVERY_FORMAT:
            raise ValueError("unknown format")
        lesson = _lesson(record["lesson"])
        return Work(
            [read_scene(Table(table)) for table in record["scenes"]],
            lesson,
            LessonFile(Path(record["file"][0]), record["file"][1]) if record["file"] else None,
            bool(record["unsaved"]),
            next((i for i in range(len(lesson.entries)) if i == record["current"]), None),
            bool(record.get("edited", record["unsaved"])),
        )
    except (LookupError, TypeError, AttributeError, RecursionError) as error:
        raise ValueError("damaged") from error


def _lesson(record: dict[str, Any]) -> Lesson:
    entries = []
    for stored in record["entries"]:
        scene = read_scene(Table(case_values(stored["source"])))
        title, question, notes = (str(stored[key]) for key in TEXT_KEYS)
        entries.append(Entry(scene, stored["source"], title, question, notes))
    parsed(record["source"])  # Better to find damage now than when saving.
    return Lesson(str(record["title"]), tuple(entries), record["source"])

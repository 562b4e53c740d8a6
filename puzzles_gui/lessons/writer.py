"""Writes a lesson file, keeping the comments and unknown keys of a hand-written one."""

from dataclasses import replace
from pathlib import Path
from zlib import crc32

from puzzles_gui.demos.scene import Scene
from puzzles_gui.files import save_bytes
from puzzles_gui.lessons.cases import SCENE_KEYS, scene_table
from puzzles_gui.lessons.lesson import FORMAT, TEXT_KEYS, Entry, Lesson, LessonFile, check_size
from puzzles_gui.lessons.source import case_values, parsed
from puzzles_gui.lessons.toml_edits import case_source, edited_case, edited_head
from puzzles_gui.lessons.values import Table, plain


def save_lesson(lesson: Lesson, path: Path) -> LessonFile:
    data = lesson_bytes(lesson)
    save_bytes(path, data)
    return LessonFile(path, crc32(data))


def lesson_bytes(lesson: Lesson) -> bytes:
    parts = [_head(lesson), *map(_case, lesson.entries)]
    data = ("\n\n".join(part.strip("\n") for part in parts) + "\n").encode(errors="replace")
    check_size(len(data))  # A file that could not be opened again must not replace one that can.
    return data


def entry_showing(scene: Scene, old: Entry | None) -> Entry:
    """A case for `scene`, with the texts, comments and unknown keys of `old`."""
    values = scene_table(scene)
    if not old:
        return Entry(scene, case_source(values))
    stale = SCENE_KEYS - set(map(plain, values))
    return replace(old, scene=scene, source=edited_case(old.source, values, without=stale))


def _head(lesson: Lesson) -> str:
    written = parsed(lesson.source)
    edits: dict[str, object] = {}
    if "format" not in map(plain, written):
        edits["format"] = FORMAT
    if Table(written).text("title") != lesson.title:
        edits["title"] = lesson.title
    # Any inline cases are now written out one by one.
    return edited_head(lesson.source, edits, without={"case"})


def _case(entry: Entry) -> str:
    written = Table(case_values(entry.source))
    edits = {key: text for key in TEXT_KEYS if (text := getattr(entry, key)) != written.text(key)}
    return edited_case(entry.source, edits) if edits else entry.source

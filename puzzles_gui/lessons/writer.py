"""Writes a lesson file, keeping the comments and unknown keys of a hand-written one."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from zlib import crc32

from puzzles_gui.demos.scene import Scene
from puzzles_gui.files import save_bytes
from puzzles_gui.lessons.cases import SCENE_KEYS, read_scene, scene_table, scene_to_store
from puzzles_gui.lessons.lesson import FORMAT, TEXT_KEYS, Entry, Lesson, LessonFile, check_size
from puzzles_gui.lessons.source import case_values
from puzzles_gui.lessons.toml_edits import EditableTable, case_source
from puzzles_gui.lessons.values import Table, plain
from puzzles_gui.parsing import InputError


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
    scene = scene_to_store(scene, old.scene if old else None)
    values = scene_table(scene)
    if not (old and old.scene):
        return Entry(scene, case_source(values))
    return replace(old, scene=scene, source=_updated(old.source, scene_table(old.scene), values))


def _updated(source: str, meaning: Mapping[str, object], wanted: Mapping[str, object]) -> str:
    """`source`, with as few keys changed as it takes to turn its `meaning` into `wanted`."""
    # A change can alter what another key implies, as a bug does the language, so it is read back.
    for _ in range(2):
        if meaning == wanted:
            break
        changed = {key: value for key, value in wanted.items() if meaning.get(key) != value}
        source = EditableTable(source, is_case=True).edited(changed, meaning.keys() - wanted.keys())
        try:
            meaning = scene_table(read_scene(Table(case_values(source))))
        except InputError:  # A key that was harmless, such as the other puzzle's mode, is not now.
            break
    if meaning == wanted:
        return source
    case = EditableTable(source, is_case=True)
    missing = {key: value for key, value in wanted.items() if key not in case}
    return case.edited(missing, without=SCENE_KEYS - set(map(plain, wanted)))


def _head(lesson: Lesson) -> str:
    head = EditableTable(lesson.source, is_case=False)
    edits: dict[str, object] = {} if "format" in head else {"format": FORMAT}
    if Table(head.values(["title"])).text("title") != lesson.title:
        edits["title"] = lesson.title
    # Restored work can hold `case = [{...}]` here, beside the entries that were made of it.
    return head.edited(edits, without={"case"})


def _case(entry: Entry) -> str:
    case = EditableTable(entry.source, is_case=True)
    written = Table(case.values(TEXT_KEYS))
    return case.edited(
        {key: text for key in TEXT_KEYS if (text := getattr(entry, key)) != written.text(key)}
    )

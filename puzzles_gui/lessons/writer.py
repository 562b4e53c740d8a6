"""Writes a lesson file, keeping the comments and unknown keys of a hand-written one."""

import json
from collections.abc import Mapping, MutableMapping
from dataclasses import replace
from pathlib import Path
from zlib import crc32

import tomlkit
from tomlkit.exceptions import TOMLKitError

from puzzles_gui.demos.scene import Scene
from puzzles_gui.files import save_bytes
from puzzles_gui.lessons.cases import SCENE_KEYS, scene_table
from puzzles_gui.lessons.lesson import FORMAT, TEXT_KEYS, Entry, Lesson, LessonFile, check_size
from puzzles_gui.lessons.source import case_values, parsed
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
    values = scene_table(scene)
    if not old:
        return Entry(scene, case_source(values))
    document = _editable(old.source)
    case = next(iter(document.values()))[0]
    for key in [key for key in case if plain(key) in SCENE_KEYS - set(map(plain, values))]:
        del case[key]
    for name, value in values.items():
        case[_key_in(case, name)] = value
    return replace(old, scene=scene, source=tomlkit.dumps(document))


def case_source(values: Mapping[str, object]) -> str:
    case = tomlkit.table()
    case.update(values)
    cases = tomlkit.aot()
    cases.append(case)
    return tomlkit.dumps({"case": cases})


def _head(lesson: Lesson) -> str:
    document = _editable(lesson.source)
    keys = {plain(key): key for key in document}
    if "case" in keys:  # Inline cases, which are now written out one by one.
        del document[keys["case"]]
    if "format" not in keys:
        document["format"] = FORMAT
    if Table(parsed(lesson.source)).text("title") != lesson.title:
        _set(document, "title", lesson.title)
    return tomlkit.dumps(document)


def _case(entry: Entry) -> str:
    written = Table(case_values(entry.source))
    edits = {key: text for key in TEXT_KEYS if (text := getattr(entry, key)) != written.text(key)}
    if not edits:
        return entry.source
    document = _editable(entry.source)
    case = next(iter(document.values()))[0]
    for key, text in edits.items():
        _set(case, key, text)
    return tomlkit.dumps(document)


def _editable(source: str) -> tomlkit.TOMLDocument:
    try:
        return tomlkit.parse(source.rstrip("\n") + "\n")
    except (TOMLKitError, RecursionError) as error:
        raise InputError(f"Part of the file cannot be rewritten: {error}.") from None


def _key_in(table: Mapping[str, object], name: str) -> str:
    """The key as the file already spells it."""
    return next((key for key in table if plain(key) == plain(name)), name)


def _set(table: MutableMapping[str, object], name: str, text: str) -> None:
    # JSON's escapes are all valid in TOML 1.0, and tomlkit's own are not.
    literal = json.dumps(text, ensure_ascii=False).replace("\x7f", "\\u007f")
    table[_key_in(table, name)] = tomlkit.value(literal)

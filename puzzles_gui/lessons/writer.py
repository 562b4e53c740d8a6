"""Writes a lesson file, keeping the comments and unknown keys of a hand-written one."""

import json
from collections.abc import Mapping, MutableMapping
from pathlib import Path

import tomlkit

from puzzles_gui.files import save_bytes
from puzzles_gui.lessons.lesson import FORMAT, TEXT_KEYS, Entry, Lesson, check_size
from puzzles_gui.lessons.source import case_values, parsed
from puzzles_gui.lessons.table import Table, plain


def save_lesson(lesson: Lesson, path: Path) -> None:
    save_bytes(path, lesson_bytes(lesson))


def lesson_bytes(lesson: Lesson) -> bytes:
    parts = [_head(lesson), *map(_case, lesson.entries)]
    data = ("\n\n".join(part.strip("\n") for part in parts) + "\n").encode(errors="replace")
    check_size(data)  # A file that could not be opened again must not replace one that can.
    return data


def case_source(values: Mapping[str, object]) -> str:
    case = tomlkit.table()
    case.update(values)
    cases = tomlkit.aot()
    cases.append(case)
    return tomlkit.dumps({"case": cases})


def _head(lesson: Lesson) -> str:
    document = tomlkit.parse(lesson.source)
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
    document = tomlkit.parse(entry.source.rstrip("\n") + "\n")
    case = next(iter(document.values()))[0]
    for key, text in edits.items():
        _set(case, key, text)
    return tomlkit.dumps(document)


def _set(table: MutableMapping[str, object], name: str, text: str) -> None:
    key = next((key for key in table if plain(key) == name), name)
    # JSON's escapes are all valid in TOML 1.0, and tomlkit's own are not.
    literal = json.dumps(text, ensure_ascii=False).replace("\x7f", "\\u007f")
    table[key] = tomlkit.value(literal)

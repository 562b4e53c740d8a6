"""Reads a lesson file. A mistake is reported by its line or its case."""

from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from puzzles_gui.formatting import say
from puzzles_gui.lessons.cases import read_scene, stones_in
from puzzles_gui.lessons.decoding import decoded
from puzzles_gui.lessons.lesson import (
    FORMAT,
    MAX_BYTES,
    TEXT_KEYS,
    Entry,
    Lesson,
    check_case_count,
    check_size,
)
from puzzles_gui.lessons.source import case_values, parsed, sections
from puzzles_gui.lessons.toml_edits import case_source
from puzzles_gui.lessons.values import Table, whole_number
from puzzles_gui.parsing import InputError


class Reading(NamedTuple):
    lesson: Lesson
    warnings: list[str]
    checksum: int


def load_lesson(path: Path) -> Reading:
    try:
        with path.open("rb") as file:
            return read_lesson(file.read(MAX_BYTES + 1))
    except OSError as error:
        raise InputError(
            say("Could not open {path}: {reason}.", path=path, reason=error.strerror)
        ) from None
    except InputError as error:
        raise InputError(say("{file}: {message}", file=path.name, message=error)) from None


def read_lesson(data: bytes) -> Reading:
    check_size(len(data))
    text, warnings = decoded(data)
    if not text.strip():
        raise InputError("The file is empty.")
    parts = sections(text)
    source = "".join(part.text for part in parts if not part.is_case)
    # Blank lines stand in for the cases, so that an error names the right line.
    head = Table(parsed("".join("\n" * p.text.count("\n") if p.is_case else p.text for p in parts)))
    _check_format(head)
    title = head.text("title")
    sources = [(inline, 1) for inline in head.get("case", _inline_cases) or []]
    if sources and any(part.is_case for part in parts):
        raise InputError("Start every case in the same way, with [[case]] and no quotes.")
    sources += [(part.text, part.line) for part in parts if part.is_case]
    check_case_count(len(sources))
    warnings += head.warnings()
    if not sources and head.warnings():
        raise InputError(f"It has no [[case]]. {head.warnings()[0]}")
    entries: list[Entry] = []
    stones = 0
    for number, (case_text, line) in enumerate(sources, 1):
        values = case_values(case_text, line)
        try:
            table = Table(values)
            scene = read_scene(table, stones)
            entries.append(Entry(scene, case_text, *map(table.text, TEXT_KEYS)))
        except InputError as error:
            raise InputError(_about_case(number, str(error))) from None
        stones += stones_in(scene)
        warnings += [_about_case(number, warning) for warning in table.warnings()]
    return Reading(Lesson(title, tuple(entries), source), warnings, crc32(data))


def _about_case(number: int, message: str) -> str:
    return say("Case {number}: {message}", number=number, message=message)


def _check_format(head: Table) -> None:
    version = head.get("format", whole_number)
    if version not in (None, FORMAT):
        raise InputError(
            say(
                "It is in format {found}, and this version of Puzzles reads format {known}.",
                found=str(version),
                known=FORMAT,
            )
        )


def _inline_cases(value: object) -> list[str]:
    """Cases written as `case = [{...}]`, in the usual form."""
    if not (isinstance(value, list) and all(isinstance(item, dict) for item in value)):
        raise InputError("Start each case with [[case]].")
    check_case_count(len(value))
    return [case_source(item) for item in value]

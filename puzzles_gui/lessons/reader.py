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
from puzzles_gui.lessons.pieces import cut
from puzzles_gui.lessons.source import DOUBLE_BRACKETS, parsed_file
from puzzles_gui.lessons.values import Table, plain, whole_number
from puzzles_gui.parsing import InputError
from puzzles_gui.parsing.text import quoted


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
    text, document = parsed_file(text)
    lists = {key: value for key, value in document.items() if plain(key) == "case"}
    head = Table({key: value for key, value in document.items() if key not in lists}, ["case"])
    states_format = _check_format(head)
    title = head.text("title")
    cases = {key: _case_list(key, value) for key, value in lists.items()}
    check_case_count(sum(map(len, cases.values())))
    warnings += head.warnings()
    if not (states_format or any(cases.values())) and head.warnings():
        raise InputError(say("It has no [[case]]. {warning}", warning=head.warnings()[0]))
    source, pieces = cut(text)
    entries: list[Entry] = []
    stones = 0
    for number, (spelling, case_text) in enumerate(pieces, 1):
        try:
            table = Table(cases[spelling].pop(0))
            scene = read_scene(table, stones)
            title_of_case, question, notes = map(table.text, TEXT_KEYS)
            entries.append(Entry(scene, case_text, title_of_case, question, notes))
        except InputError as error:
            raise InputError(_about_case(number, str(error))) from None
        stones += stones_in(scene)
        warnings += [_about_case(number, warning) for warning in table.warnings()]
    return Reading(Lesson(title, tuple(entries), source), warnings, crc32(data))


def _about_case(number: int, message: str) -> str:
    return say("Case {number}: {message}", number=number, message=message)


def _check_format(head: Table) -> bool:
    """Whether the file states its format, which marks it as a lesson even with no cases."""
    version = head.get("format", whole_number)
    if version not in (None, FORMAT):
        raise InputError(
            say(
                "It is in format {found}, and this version of Puzzles reads format {known}.",
                found=str(version),
                known=FORMAT,
            )
        )
    return version is not None


def _case_list(key: str, value: object) -> list[dict[str, object]]:
    if isinstance(value, list) and all(isinstance(item, dict) for item in value):
        return value
    template = "{key} is not a list of cases. {advice}"
    raise InputError(say(template, key=quoted(key), advice=DOUBLE_BRACKETS))

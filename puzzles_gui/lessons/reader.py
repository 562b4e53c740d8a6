"""Reads a lesson file. A mistake is reported by its line or its case."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from puzzles_gui.activities.lesson_keys.values import Table, normalise_name
from puzzles_gui.files.text import decode
from puzzles_gui.formatting import format_message, tr_format
from puzzles_gui.lessons.cases import read_board_or_slide, size_of
from puzzles_gui.lessons.fields import CASE_FIELDS, LESSON_FIELDS, fill_fields, is_teachers_own
from puzzles_gui.lessons.formats import NEW_IN_A_CASE, NEW_IN_THE_HEAD, migrate, stated_format
from puzzles_gui.lessons.lesson import (
    LATEST_FORMAT,
    MAX_BYTES,
    Entry,
    Lesson,
    check_case_count,
    check_size,
)
from puzzles_gui.lessons.toml.pieces import split_cases
from puzzles_gui.lessons.toml.source import DOUBLE_BRACKETS, parse_file
from puzzles_gui.parsing import InputError
from puzzles_gui.parsing.text import quote
from puzzles_gui.translation import tr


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
            tr_format("Could not open {path}: {reason}.", path=path, reason=error.strerror)
        ) from None
    except InputError as error:
        raise InputError(
            format_message("{file}: {message}", file=path.name, message=error)
        ) from None


def read_lesson(data: bytes) -> Reading:
    check_size(len(data))
    text, style = decode(data)
    warnings = [style.notice] if style.notice else []
    if not text.strip():
        raise InputError(tr("The file is empty."))
    text, document = parse_file(text)
    lists = {key: value for key, value in document.items() if normalise_name(key) == "case"}
    head = Table({key: value for key, value in document.items() if key not in lists}, ["case"])
    stated = stated_format(head)
    is_old = stated != LATEST_FORMAT
    own_in_head, own_in_case = (NEW_IN_THE_HEAD, NEW_IN_A_CASE) if is_old else ((), ())
    lesson = fill_fields(Lesson(), LESSON_FIELDS, head.without(*own_in_head))
    cases = {key: _case_list(key, value) for key, value in lists.items()}
    check_case_count(sum(map(len, cases.values())))
    head_warnings = head.warnings(own_in_head)
    # Stating its format marks a file as a lesson, even with no cases.
    if not (stated or any(cases.values())) and head_warnings:
        raise InputError(tr_format("It has no [[case]]. {warning}", warning=head_warnings[0]))
    warnings += head_warnings
    source, pieces = split_cases(text)
    entries: list[Entry] = []
    size = 0
    for number, (spelling, case_text) in enumerate(pieces, 1):
        try:
            table = Table(values := cases[spelling].pop(0))
            board = read_board_or_slide(table, size)
            entry, apart = Entry(board, case_text), Table(values)
            fields = [
                each
                for each in CASE_FIELDS
                if not (each.suits(entry) and is_teachers_own(each, apart))
            ]
            entries.append(fill_fields(entry, fields, table.without(*own_in_case)))
        except InputError as error:
            raise InputError(_about_case(number, str(error))) from None
        size += size_of(board)
        warnings += [_about_case(number, warning) for warning in table.warnings(own_in_case)]
    lesson = migrate(replace(lesson, entries=tuple(entries), source=source))
    return Reading(lesson, warnings, crc32(data))


def _about_case(number: int, message: str) -> str:
    return tr_format("Case {number}: {message}", number=number, message=message)


def _case_list(key: str, value: object) -> list[dict[str, object]]:
    if isinstance(value, list) and all(isinstance(item, dict) for item in value):
        return value
    template = tr("{key} is not a list of cases. {advice}")
    raise InputError(format_message(template, key=quote(key), advice=DOUBLE_BRACKETS))

"""The keys that are not a puzzle's own: a lesson's heading, and a case's texts and staging."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar

from puzzles_gui.activities.board import (
    AnyBoard,
    document_of,
    mystery_of,
    with_document,
    with_mystery,
)
from puzzles_gui.activities.code_document import lesson_document
from puzzles_gui.activities.lesson_keys.values import (
    Table,
    parse_flag,
    parse_id,
    parse_number_within,
    parse_text,
)
from puzzles_gui.checker.source import check_code_size
from puzzles_gui.lessons.cases import case_code
from puzzles_gui.lessons.lesson import MAX_MINUTES, MAX_STEPS, Entry, Lesson
from puzzles_gui.parsing import InputError
from puzzles_gui.translation import tr

Owner = TypeVar("Owner", Entry, Lesson)


class LessonKey(NamedTuple, Generic[Owner]):
    name: str
    parse: Callable[[object], object]
    """Gives a file's value in the form in which it is written."""
    value_of: Callable[[Owner], object]
    put: Callable[[Owner, Any], Owner]
    absent: object = None
    """What a file means by leaving the key out."""
    suits: Callable[[Owner], bool] = lambda _: True
    gives_way: bool = False
    """It came after its format did, so a value that it cannot take is the teacher's own."""


def is_teachers_own(key: LessonKey[Any], table: Table) -> bool:
    try:
        if key.gives_way:
            table.get(key.name, key.parse)
    except InputError:
        return True
    return False


def as_mystery(board: AnyBoard | None) -> AnyBoard:
    if board and mystery_of(board):
        return with_mystery(board, True)
    raise InputError(tr("Only a search with a bug can be a mystery."))


def _code(value: object) -> str:
    check_code_size(code := parse_text(value))
    return code


def _listing(value: object) -> str:
    if not isinstance(value, str):
        raise InputError(tr("It must be text in quotes."))
    return _code(value)


def _with_code(entry: Entry, code: str) -> Entry:
    if not (entry.board and document_of(entry.board)):
        raise InputError(tr('It needs mode = "your code".'))
    return replace(entry, board=with_document(entry.board, lesson_document(code)))


def _attribute(name: str, parse: Callable[[object], object], **rest: Any) -> LessonKey[Any]:
    def put(owner: Any, value: object) -> Any:
        return replace(owner, **{name: value})

    return LessonKey(name, parse, lambda owner: getattr(owner, name), put, **rest)


def _staging_of(entry: Entry, **change: Any) -> Entry:
    return replace(entry, staging=entry.staging._replace(**change))


def _has_puzzle(entry: Entry) -> bool:
    return entry.board is not None


def _staging(name: str, parse: Callable[[object], object]) -> LessonKey[Entry]:
    return LessonKey(
        name,
        parse,
        lambda entry: getattr(entry.staging, name),
        lambda entry, value: _staging_of(entry, **{name: value}),
        suits=_has_puzzle,
    )


LESSON_FIELDS: list[LessonKey[Lesson]] = [
    _attribute("title", parse_text, absent=""),
    _attribute("goal", parse_text, absent=""),
    _attribute("minutes", lambda value: parse_number_within(value, 1, MAX_MINUTES)),
]

CASE_FIELDS: list[LessonKey[Entry]] = [
    _attribute("title", parse_text, absent=""),
    _attribute("text", parse_text, absent="", suits=lambda entry: entry.board is None),
    _attribute("question", parse_text, absent=""),
    _attribute("answer", parse_text, absent=""),
    _attribute("notes", parse_text, absent=""),
    LessonKey(
        "ask_at",
        lambda value: "end" if parse_id(value, ("start", "end")) == "end" else None,
        lambda entry: "end" if entry.staging.ask_at_end else None,
        lambda entry, _: _staging_of(entry, ask_at_end=True),
        suits=_has_puzzle,
    ),
    _staging("ask_first", parse_flag),
    _staging("steps", lambda value: parse_number_within(value, 0, MAX_STEPS)),
    _staging("side", parse_flag),
    _staging("explain", parse_flag)._replace(suits=lambda _: True, gives_way=True),
    LessonKey(
        "mystery",
        lambda value: parse_flag(value) or None,
        lambda entry: True if entry.board and entry.board.is_mystery else None,
        lambda entry, _: replace(entry, board=as_mystery(entry.board)),
        suits=_has_puzzle,
    ),
    LessonKey(
        "code",
        _code,
        lambda entry: case_code(entry.board),
        _with_code,
        suits=_has_puzzle,
    ),
    _attribute("code", _listing, absent="", suits=lambda entry: not entry.board, gives_way=True),
]


def fields_for(owner: Owner, fields: Iterable[LessonKey[Owner]]) -> list[LessonKey[Owner]]:
    return [field for field in fields if field.suits(owner)]


def fill_fields(owner: Owner, fields: Iterable[LessonKey[Owner]], table: Table) -> Owner:
    """A blank `owner`, with the values that `table` has for it."""
    for field in fields_for(owner, fields):
        owner = table.get(field.name, partial(_with_value, owner, field)) or owner
    return owner


def _with_value(owner: Owner, field: LessonKey[Owner], written: object) -> Owner:
    value = field.parse(written)
    return owner if value == field.absent else field.put(owner, value)


def fields_in_use(owner: Owner, fields: Iterable[LessonKey[Owner]]) -> list[LessonKey[Owner]]:
    return [each for each in fields if each.suits(owner) and each.value_of(owner) != each.absent]

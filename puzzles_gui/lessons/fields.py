"""The keys that are not a puzzle's own: a lesson's heading, and a case's texts and staging."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar

from puzzles_gui.checker.source import check_code_size
from puzzles_gui.demos.guess.modes.watch import with_mystery
from puzzles_gui.demos.guess.scene import GuessScene
from puzzles_gui.demos.own_code.solution import lesson_code
from puzzles_gui.demos.scene import Scene
from puzzles_gui.lessons.lesson import MAX_MINUTES, MAX_STEPS, Entry, Lesson
from puzzles_gui.lessons.values import Table, flag, number_within, one_of, text
from puzzles_gui.parsing import InputError

Owner = TypeVar("Owner", Entry, Lesson)


class Field(NamedTuple, Generic[Owner]):
    name: str
    parse: Callable[[object], object]
    """Gives a file's value in the form in which it is written."""
    value_of: Callable[[Owner], object]
    put: Callable[[Owner, Any], Owner]
    since: int = 2
    """The first format that has the key. In earlier ones the name is the teacher's to use."""
    absent: object = None
    """What a file means by leaving the key out."""
    suits: Callable[[Owner], bool] = lambda _: True


def as_mystery(scene: Scene | None) -> Scene:
    if isinstance(scene, GuessScene) and scene.case.mode.bug:
        return with_mystery(scene, True)
    raise InputError("Only a search with a bug can be a mystery.")


def _code(value: object) -> str:
    check_code_size(code := text(value))
    return code


def _with_code(entry: Entry, code: str) -> Entry:
    if not (entry.scene and entry.scene.in_code_mode):
        raise InputError('It needs mode = "your code".')
    return replace(entry, scene=entry.scene.with_solution(lesson_code(code)))


def _attribute(name: str, parse: Callable[[object], object], **rest: Any) -> Field[Any]:
    def put(owner: Any, value: object) -> Any:
        return replace(owner, **{name: value})

    return Field(name, parse, lambda owner: getattr(owner, name), put, **rest)


def _staged(entry: Entry, **change: Any) -> Entry:
    return replace(entry, staging=entry.staging._replace(**change))


def _has_puzzle(entry: Entry) -> bool:
    return entry.scene is not None


def _staging(name: str, parse: Callable[[object], object]) -> Field[Entry]:
    return Field(
        name,
        parse,
        lambda entry: getattr(entry.staging, name),
        lambda entry, value: _staged(entry, **{name: value}),
        suits=_has_puzzle,
    )


LESSON_FIELDS: list[Field[Lesson]] = [
    _attribute("title", text, since=1, absent=""),
    _attribute("goal", text, absent=""),
    _attribute("minutes", lambda value: number_within(value, 1, MAX_MINUTES)),
]

CASE_FIELDS: list[Field[Entry]] = [
    _attribute("title", text, since=1, absent=""),
    _attribute("text", text, absent="", suits=lambda entry: entry.scene is None),
    _attribute("question", text, since=1, absent=""),
    _attribute("answer", text, absent=""),
    _attribute("notes", text, since=1, absent=""),
    Field(
        "ask_at",
        lambda value: "end" if one_of(value, ("start", "end")) == "end" else None,
        lambda entry: "end" if entry.staging.ask_at_end else None,
        lambda entry, _: _staged(entry, ask_at_end=True),
        suits=_has_puzzle,
    ),
    _staging("ask_first", flag),
    _staging("steps", lambda value: number_within(value, 0, MAX_STEPS)),
    _staging("side", flag),
    Field(
        "mystery",
        lambda value: flag(value) or None,
        lambda entry: True if entry.scene and entry.scene.is_mystery else None,
        lambda entry, _: replace(entry, scene=as_mystery(entry.scene)),
        suits=_has_puzzle,
    ),
    Field(
        "code",
        _code,
        lambda entry: (
            entry.scene.solution.code if entry.scene and entry.scene.in_code_mode else None
        ),
        _with_code,
        suits=_has_puzzle,
    ),
]


def fields_for(owner: Owner, fields: Iterable[Field[Owner]], version: int) -> list[Field[Owner]]:
    return [field for field in fields if field.since <= version and field.suits(owner)]


def names_after(version: int, fields: Iterable[Field[Owner]]) -> list[str]:
    """The keys that mean nothing in this format, and something in a later one."""
    return [field.name for field in fields if field.since > version]


def filled(owner: Owner, fields: Iterable[Field[Owner]], table: Table, version: int) -> Owner:
    """A blank `owner`, with the values that `table` has for it."""
    for field in fields_for(owner, fields, version):
        owner = table.get(field.name, partial(_with_value, owner, field)) or owner
    return owner


def _with_value(owner: Owner, field: Field[Owner], written: object) -> Owner:
    value = field.parse(written)
    return owner if value == field.absent else field.put(owner, value)


def fields_in_use(owner: Owner, fields: Iterable[Field[Owner]]) -> list[Field[Owner]]:
    return [each for each in fields if each.suits(owner) and each.value_of(owner) != each.absent]

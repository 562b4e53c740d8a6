"""How In a list starts, and how a lesson holds it."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal

from puzzles_gui.activities.activity import Activity
from puzzles_gui.activities.board import Board
from puzzles_gui.activities.display import Display
from puzzles_gui.activities.lesson_keys.table import (
    Key,
    KeyTable,
    choice_key,
    own_key,
    read_language,
    write_language,
)
from puzzles_gui.activities.lesson_keys.values import (
    MAX_MOVES,
    parse_flag,
    parse_id,
    parse_moves,
    parse_text,
    parse_whole_number,
)
from puzzles_gui.activities.puzzle import ActivityKind, Puzzle
from puzzles_gui.formatting import tr_format
from puzzles_gui.parsing import InputError
from puzzles_gui.parsing.cells import Cell
from puzzles_gui.parsing.items import Item, format_item, items_of, parse_items
from puzzles_gui.puzzles.guess.in_a_list.activity import LIST_VIEWS, ListActivity
from puzzles_gui.puzzles.guess.in_a_list.case import LIST, ItemList, ListCase
from puzzles_gui.puzzles.guess.in_a_list.controls import fruit_example
from puzzles_gui.translation import tr


def _start(activities: Sequence[Activity]) -> Activity:
    left = (each for each in activities if isinstance(each, ListActivity))
    return next(left, None) or ListActivity(fruit_example())


def _read_items(state: ListActivity, value: object) -> ListActivity:
    if not isinstance(value, list):
        return state.with_items(*parse_items(parse_text(value)))
    cells = [Cell(" ".join(parse_text(each).split()), isinstance(each, str)) for each in value]
    return state.with_items(items_of([cell for cell in cells if cell.text]))


def _read_target(state: ListActivity, value: object) -> ListActivity:
    is_word = isinstance(value, str) and value.strip() and state.case.items.has_words
    return state.with_typed_target(format_item(parse_text(value)) if is_word else parse_text(value))


def _read_find(state: ListActivity, value: object) -> ListActivity:
    finds_first = parse_id(value, ("any", "first")) == "first"
    if finds_first and state.case.shuffled:
        raise InputError(tr("Only a sorted list has a first position."))
    return state.with_finding_first(finds_first)


def _read_moves(state: ListActivity, value: object) -> ListActivity:
    looks = tuple(map(parse_whole_number, parse_moves(value)))
    if not looks:
        return state
    state.with_look(max(looks))  # It refuses an index that is not there.
    case = replace(state.case, looks=looks)
    found = [ordinal for ordinal, index in enumerate(looks[:-1], 1) if not case.reply_at(index)]
    if found:
        raise InputError(tr_format("The search is over after move {move}.", move=found[0]))
    return state.with_case(case)


def _stored(item: Item) -> int | str:
    """A decimal is text, which keeps every digit."""
    if isinstance(item, str):
        return item
    return (
        int(item)
        if format_item(item) == str(int(item)) and abs(item) < 2**63
        else format_item(item)
    )


_KEYS = KeyTable[ListActivity](
    Board("guess", ListActivity(ListCase(ItemList(()), Decimal(0))), Display(LIST)),
    [
        own_key(
            "shuffled",
            lambda state, value: state.with_case(replace(state.case, shuffled=parse_flag(value))),
            lambda state: state.case.shuffled,
        ),
        own_key(
            "items", _read_items, lambda it: list(map(_stored, it.case.items.values)), required=True
        )._replace(same=lambda one, other: one.case.items.text == other.case.items.text),
        own_key("target", _read_target, lambda state: _stored(state.case.target), required=True),
        own_key("find", _read_find, lambda state: state.case.finds_first and "first"),
        own_key("moves", _read_moves, lambda state: list(state.case.looks[:MAX_MOVES]) or None),
        choice_key("view", LIST_VIEWS, LIST),
        Key("language", read_language, write_language),
    ],
)


def make_kind(_puzzle: Puzzle, _id: str) -> ActivityKind:
    return ActivityKind(_start, _KEYS, LIST)

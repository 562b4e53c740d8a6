"""Cuts a valid lesson into a piece of text for each case, which saving can move or edit alone."""

from collections.abc import Iterator
from typing import NamedTuple

from puzzles_gui.activities.lesson_keys.values import normalise_name
from puzzles_gui.lessons.toml.statements import (
    Statement,
    after_gap,
    comment_lines,
    line_end,
    line_start,
    statements,
    value_end,
)


class Piece(NamedTuple):
    spelling: str
    """How its header spells "case". To TOML, each spelling is another list."""
    text: str


def split_cases(text: str) -> tuple[str, list[Piece]]:
    """The text that belongs to no case, and the cases in their order."""
    head: list[str] = []
    cases: list[tuple[str, list[str]]] = []
    latest: dict[str, list[str]] = {}
    owner, taken, previous_end, at_top = head, 0, 0, True
    for statement in statements(text):
        name = statement.key[0]
        if statement.brackets:
            start = above_comments(text, statement.start, previous_end)
            owner.append(text[taken:start])
            if len(statement.key) == 1 and normalise_name(name) == "case":
                latest[name] = []
                cases.append((name, latest[name]))
            owner, taken, at_top = latest.get(name, head), start, False
        elif at_top and normalise_name(name) == "case":
            cases += [(name, [case]) for case in _inline_cases(text, statement)]
            head.append(text[taken : line_start(text, statement.start)])
            taken = line_end(text, statement.end)
            emptied = text[after_gap(text, statement.value_start + 1)] == "]"
            head.append(comment_lines(text[statement.start if emptied else statement.end : taken]))
        previous_end = statement.end
    owner.append(text[taken:])
    return "".join(head), [Piece(name, "".join(parts)) for name, parts in cases]


def above_comments(text: str, position: int, previous_end: int) -> int:
    """The start of the comment lines just above `position`, and below the previous statement."""
    start = line_start(text, position)
    while start and (above := line_start(text, start - 1)) >= previous_end:
        if not text[above:start].lstrip().startswith("#"):
            break
        start = above
    return start


def _inline_cases(text: str, array: Statement) -> Iterator[str]:
    """Each item of `case = [{...}]` as a [[case]], with its keys and values as they are spelt."""
    position = array.value_start + 1
    while text[start := after_gap(text, position)] == "{":
        end = value_end(text, start)
        following = after_gap(text, end)
        lines = [comment_lines(text[position:start]), "[[case]]\n"]
        position = start + 1
        for pair in statements(text, position):
            lines += comment_lines(text[position : pair.start]), text[pair.start : pair.end], "\n"
            position = pair.end
        # A comment on the item's own line is about it, and so is any that no item follows.
        own_line = text.find("\n", end, following)
        stop = own_line if own_line >= 0 and text[following] == "{" else following
        yield "".join([*lines, comment_lines(text[position:stop])])
        position = stop

"""How messages are filled in. Each is a whole sentence with named fields."""

import re
from collections.abc import Iterable

from puzzles_gui.translation import tr, tr_as, tr_count


def group_mark() -> str:
    """The parsers take a comma or a no-break space."""
    return tr_as("between groups of digits", ",")


def group_digits(value: int) -> str:
    return f"{value:,}".replace(",", group_mark())


def format_number(value: int) -> str:
    return (group_digits(value) if abs(value) >= 10_000 else str(value)).replace("-", "−")


def format_message(template: str, /, **fields: object) -> str:
    """Fills in a message that is already translated. Whole numbers get their digits grouped."""
    return template.format_map(
        {
            name: format_number(value) if type(value) is int else value
            for name, value in fields.items()
        }
    )


def tr_format(message: str, /, **fields: object) -> str:
    return format_message(tr(message), **fields)


def tr_format_count(one: str, many: str, /, count: int, **fields: object) -> str:
    """Like `tr_format`, for a message whose words depend on its `count` field."""
    return format_message(tr_count(one, many, count), count=count, **fields)


def join_sentences(*parts: object) -> str:
    """Whole ones, in a row. A full-width stop has its own room after it."""
    return re.sub("(?<=[。！？：]) ", "", " ".join(str(part) for part in parts if part))


def as_sentence(words: str) -> str:
    """For a title or a label that is read out, or stands among sentences."""
    return tr_format("{words}.", words=words)


def join_alternatives(items: Iterable[object]) -> str:
    """Alternatives, as in "1, 4 or 7"."""
    *others, last = map(str, items)
    return tr_format("{others} or {last}", others=", ".join(others), last=last) if others else last

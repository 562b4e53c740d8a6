"""How messages are filled in. Each is a whole sentence with named fields."""

import re
from collections.abc import Iterable

from puzzles_gui.translation import tr, tr_as, tr_count


def group_mark() -> str:
    """The parsers take a comma or a no-break space."""
    return tr_as("between groups of digits", ",")


def grouped(value: int) -> str:
    return f"{value:,}".replace(",", group_mark())


def number(value: int) -> str:
    return (grouped(value) if abs(value) >= 10_000 else str(value)).replace("-", "−")


def filled_in(template: str, /, **fields: object) -> str:
    """For a message that is already translated. Whole numbers are as `number` writes them."""
    return template.format_map(
        {name: number(value) if type(value) is int else value for name, value in fields.items()}
    )


def say(message: str, /, **fields: object) -> str:
    return filled_in(tr(message), **fields)


def say_count(one: str, many: str, /, count: int, **fields: object) -> str:
    """Like `say`, for a message whose words depend on its `count` field."""
    return filled_in(tr_count(one, many, count), count=count, **fields)


def sentences(*parts: object) -> str:
    """Whole ones, in a row. A full-width stop has its own room after it."""
    return re.sub("(?<=[。！？：]) ", "", " ".join(str(part) for part in parts if part))


def as_sentence(words: str) -> str:
    """For a title or a label that is read out, or stands among sentences."""
    return say("{words}.", words=words)


def listed(items: Iterable[object]) -> str:
    """Alternatives, as in "1, 4 or 7"."""
    *others, last = map(str, items)
    return say("{others} or {last}", others=", ".join(others), last=last) if others else last

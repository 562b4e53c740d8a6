"""How messages are filled in. Each is a whole sentence with named fields."""

from collections.abc import Iterable


def number(value: int) -> str:
    text = f"{value:,}" if abs(value) >= 10_000 else str(value)
    return text.replace("-", "−")


def say(template: str, /, **fields: object) -> str:
    """Fill in a message. Whole numbers are written as `number` writes them."""
    return template.format_map(
        {name: number(value) if type(value) is int else value for name, value in fields.items()}
    )


def say_count(one: str, many: str, /, count: int, **fields: object) -> str:
    """Like `say`, for a message whose words depend on its `count` field."""
    return say(one if count == 1 else many, count=count, **fields)


def listed(items: Iterable[object]) -> str:
    """Alternatives, as in "1, 4 or 7"."""
    *others, last = map(str, items)
    return say("{others} or {last}", others=", ".join(others), last=last) if others else last

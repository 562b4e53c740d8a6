"""Numbers and lists, as captions write them."""

from collections.abc import Iterable


def number(value: int) -> str:
    text = f"{value:,}" if abs(value) >= 10_000 else str(value)
    return text.replace("-", "−")


def counted(count: int, noun: str) -> str:
    plural = noun + ("es" if noun.endswith("s") else "s")
    return f"{number(count)} {noun if count == 1 else plural}"


def listed(items: Iterable[object], last: str = "or") -> str:
    *others, final = map(str, items)
    return f"{', '.join(others)} {last} {final}" if others else final


def stretch(low: int, high: int) -> str:
    return number(low) if low == high else f"{number(low)} to {number(high)}"

"""A change with which a solution passes."""

from typing import NamedTuple


class ChangedLine(NamedTuple):
    number: int
    old: str
    new: str


class Fix(NamedTuple):
    lines: tuple[ChangedLine, ...] = ()
    """With none, no change was found."""
    halves: tuple[str, ...] = ()
    """If it took two changes, the code with only one of them, for each that can be made alone."""

    @staticmethod
    def between(code: str, fixed: str, halfway: str | None = None) -> "Fix":
        """`halfway` has the first of two changes."""
        rows = [*zip(*(text.split("\n") for text in (code, halfway or code, fixed)), strict=True)]
        changed = ((n, old, new) for n, (old, _, new) in enumerate(rows, 1) if old != new)
        lines = tuple(ChangedLine(n, old.strip(), new.strip()) for n, old, new in changed)
        if not halfway:
            return Fix(lines)
        if any(old != half != new for old, half, new in rows):
            return Fix(lines, (halfway,))
        other = "\n".join(old if half == new else new for old, half, new in rows)
        return Fix(lines, (halfway, other))

    def apply_to(self, code: str) -> str:
        lines = code.split("\n")
        for number, old, new in self.lines:
            lines[number - 1] = lines[number - 1].replace(old, new, 1)
        return "\n".join(lines)

"""A change with which a solution passes."""

from typing import NamedTuple


class ChangedLine(NamedTuple):
    number: int
    old: str
    new: str


class Mend(NamedTuple):
    lines: tuple[ChangedLine, ...] = ()
    """With none, no change was found."""
    halves: tuple[str, ...] = ()
    """If it took two changes, the code with only one of them, for each that can be made alone."""

    @staticmethod
    def between(code: str, mended: str, halfway: str | None = None) -> "Mend":
        """`halfway` has the first of two changes."""
        rows = [*zip(*(text.split("\n") for text in (code, halfway or code, mended)), strict=True)]
        changed = ((n, old, new) for n, (old, _, new) in enumerate(rows, 1) if old != new)
        lines = tuple(ChangedLine(n, old.strip(), new.strip()) for n, old, new in changed)
        if not halfway:
            return Mend(lines)
        if any(old != half != new for old, half, new in rows):
            return Mend(lines, (halfway,))
        other = "\n".join(old if half == new else new for old, half, new in rows)
        return Mend(lines, (halfway, other))

    def applied_to(self, code: str) -> str:
        lines = code.split("\n")
        for number, old, new in self.lines:
            lines[number - 1] = lines[number - 1].replace(old, new, 1)
        return "\n".join(lines)

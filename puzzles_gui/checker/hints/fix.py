"""A change with which a solution passes."""

from difflib import SequenceMatcher
from itertools import zip_longest
from typing import NamedTuple


class ChangedLine(NamedTuple):
    number: int
    """For a line that is added, that of the line before it."""
    old: str
    """Empty for a line that is added."""
    new: str
    """Empty for a line that goes."""

    @property
    def shown(self) -> tuple[str, str]:
        """Both with no indentation, unless that is what changes."""
        old, new = self.old.strip(), self.new.strip()
        return (old, new) if old != new else (self.old.rstrip(), self.new.rstrip())


class Fix(NamedTuple):
    lines: tuple[ChangedLine, ...] = ()
    """With none, no change was found."""
    reasons: tuple[str, ...] = ()
    """A sentence for each mistake that it mends."""
    halves: tuple[str, ...] = ()
    """If it mends two, the code with only one mended, for each that can be mended alone."""

    @property
    def numbers(self) -> tuple[int, ...]:
        return tuple(dict.fromkeys(max(1, line.number) for line in self.lines))

    def apply_to(self, code: str) -> str:
        rows = [[], *([line] for line in code.split("\n"))]
        for number, old, new in self.lines:
            rows[number] = rows[number][bool(old) :] + [new] * bool(new)
        return "\n".join(line for row in rows for line in row)


def compare_lines(code: str, fixed: str) -> tuple[ChangedLine, ...]:
    old, new, changed = code.split("\n"), fixed.split("\n"), []
    for kind, start, end, first, last in SequenceMatcher(None, old, new, False).get_opcodes():
        numbers = [number for number in range(start + 1, end + 1) if old[number - 1].strip()]
        for number, line in zip_longest(numbers, filter(str.strip, new[first:last])):
            if kind != "equal":
                changed.append(
                    ChangedLine(number or end, old[number - 1] if number else "", line or "")
                )
    return tuple(changed)

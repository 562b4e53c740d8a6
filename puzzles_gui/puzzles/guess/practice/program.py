"""A binary search put together from a choice for each line, which can be run and repaired."""

import re
from collections.abc import Iterator, Mapping
from enum import IntEnum, auto
from functools import cache, lru_cache
from types import CodeType
from typing import Any, NamedTuple

from puzzles_gui.solver.search import reply_to

_MOST_GUESSES = 9
"""Up to the proof's size, a search that needs more is endless or is no binary search."""
_PROOF_SIZE = 16
"""Every fault that these lines can make shows by this n."""


class Part(IntEnum):
    START = auto()
    LOOP = auto()
    MIDDLE = auto()
    ASK = auto()
    HIT = auto()
    RESULT = auto()
    TEST = auto()
    THEN = auto()
    OTHERWISE = auto()
    FALLBACK = auto()


LINES: tuple[tuple[Part | None, str], ...] = (
    (None, "def guessNumber(n):"),
    (Part.START, "  {}"),
    (Part.LOOP, "  while {}:"),
    (Part.MIDDLE, "    {}"),
    (Part.ASK, "    {}"),
    (Part.HIT, "    if {}:"),
    (Part.RESULT, "      return {}"),
    (Part.TEST, "    if {}:"),
    (Part.THEN, "      {}"),
    (None, "    else:"),
    (Part.OTHERWISE, "      {}"),
    (Part.FALLBACK, "  return {}"),
)
_MOVES = tuple(f"{end} = mid{step}" for end in ("low", "high") for step in (" + 1", " - 1", ""))
CHOICES: dict[Part, tuple[str, ...]] = {
    Part.START: tuple(
        f"low, high = {low}, {high}" for low in ("1", "0") for high in ("n", "n + 1", "n - 1")
    ),
    Part.LOOP: (
        "low <= high",
        "low < high",
        "low + 1 < high",
        "low != high",
        "low <= high + 1",
        "True",
    ),
    Part.MIDDLE: tuple(
        f"mid = {value}"
        for value in (
            "(low + high) // 2",
            "low + (high - low) // 2",
            "(low + high + 1) // 2",
            "(low + high - 1) // 2",
            "(high - low) // 2",
            "low + high // 2",
            "low + (high + low) // 2",
            "(low + high) // 2 + 1",
            "(low + high) // 2 - 1",
        )
    ),
    Part.ASK: tuple(f"reply = guess({x})" for x in ("mid", "low", "high", "mid + 1", "mid - 1")),
    Part.HIT: ("reply == 0", "reply <= 0", "reply >= 0", "reply != 0", "reply == 1"),
    Part.RESULT: ("mid", "low", "high", "reply", "mid + 1", "mid - 1"),
    Part.TEST: ("reply == -1", "reply == 1", "reply < 0", "reply > 0"),
    Part.THEN: _MOVES,
    Part.OTHERWISE: _MOVES,
    Part.FALLBACK: ("-1", "low", "high", "low + 1", "low - 1", "high + 1", "high - 1"),
}


class Names(NamedTuple):
    low: str = "low"
    high: str = "high"
    mid: str = "mid"
    reply: str = "reply"

    def used_in(self, text: str) -> str:
        return re.sub(r"\b(low|high|mid|reply)\b", lambda name: getattr(self, name[0]), text)


class Pass(NamedTuple):
    """Once through the loop."""

    low: int
    high: int
    mid: int
    asked: int
    reply: int
    after: tuple[int, int]
    last_part: Part


class ProgramRun(NamedTuple):
    passes: tuple[Pass, ...]
    returned: int | None
    """None if it never ends."""
    repeats: int = 0
    """The number of the pass that an endless run comes back to, if it does."""


class Program(NamedTuple):
    """The text of each part, in the order of `Part`."""

    texts: tuple[str, ...]

    def text(self, part: Part) -> str:
        return self.texts[part - 1]

    def changed(self, changes: Mapping[Part, str]) -> "Program":
        return Program(tuple(changes.get(part, self.text(part)) for part in Part))

    def lines(self, names: Names) -> list[str]:
        return [
            names.used_in(line.format(self.text(part))) if part else line for part, line in LINES
        ]

    def run(self, n: int, pick: int) -> ProgramRun:
        """Python evaluates the very text that is shown, so the two cannot disagree."""
        asked: list[int] = []

        def guess(number: int) -> int:
            asked.append(number)
            return int(reply_to(number, pick))

        values: dict[str, Any] = {"n": n, "guess": guess}

        def do(part: Part) -> Any:
            return eval(_compile(self.text(part)), values)

        passes: list[Pass] = []
        do(Part.START)
        while do(Part.LOOP):
            ends, seen = (values["low"], values["high"]), [each[:2] for each in passes]
            if ends in seen or len(passes) == _MOST_GUESSES:
                return ProgramRun(tuple(passes), None, seen.index(ends) + 1 if ends in seen else 0)
            do(Part.MIDDLE)
            do(Part.ASK)
            last = Part.RESULT if do(Part.HIT) else Part.THEN if do(Part.TEST) else Part.OTHERWISE
            returned, after = do(last), (values["low"], values["high"])
            passes.append(Pass(*ends, values["mid"], asked[-1], values["reply"], after, last))
            if last is Part.RESULT:
                return ProgramRun(tuple(passes), returned)
        return ProgramRun(tuple(passes), do(Part.FALLBACK))

    def variants(self, part: Part) -> Iterator["Program"]:
        return (self.changed({part: text}) for text in CHOICES[part])


@lru_cache(maxsize=2048)
def is_correct(program: Program) -> bool:
    cases = ((n, pick) for n in range(1, _PROOF_SIZE + 1) for pick in range(1, n + 1))
    return all(program.run(n, pick).returned == pick for n, pick in cases)


@cache
def _compile(text: str) -> CodeType:
    return compile(text, "<practice>", "exec" if " = " in text else "eval")

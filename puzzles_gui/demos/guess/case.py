"""A search to be shown: its settings, and the guesses that follow from them."""

from dataclasses import dataclass
from functools import cached_property

from puzzles_gui.demos.words import number
from puzzles_gui.parsing.text import MAX_NUMBER, InputError
from puzzles_gui.solver import SearchStep, search_steps


@dataclass(frozen=True)
class GuessCase:
    n: int
    pick: int | None
    """None while a new pick is awaited."""

    def __post_init__(self) -> None:
        if not 1 <= self.n <= MAX_NUMBER:
            raise InputError(f"n cannot be {number(self.n)}. It must be from 1 to 10^18.")
        if self.pick is not None and not 1 <= self.pick <= self.n:
            raise InputError(f"The pick must be from 1 to {number(self.n)}.")

    @cached_property
    def steps(self) -> tuple[SearchStep, ...]:
        return () if self.pick is None else search_steps(self.n, self.pick)

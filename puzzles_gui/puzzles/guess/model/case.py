"""A search to be shown: its numbers, its mode, and the run that follows from them."""

from dataclasses import dataclass
from functools import cached_property

from puzzles_gui.activities.ids import YOUR_CODE
from puzzles_gui.formatting import tr_format
from puzzles_gui.parsing.text import MAX_NUMBER, InputError
from puzzles_gui.puzzles.guess.model.mode import SearchMode
from puzzles_gui.solver.runs import Ending, Run


@dataclass(frozen=True)
class GuessCase:
    """The part of a search that Undo keeps track of."""

    n: int
    pick: int | None
    """None while it is left to chance."""
    mode: SearchMode
    pick_was_drawn: bool = False
    """The pick was left to chance, and nobody has chosen one since."""

    def __post_init__(self) -> None:
        if not 1 <= self.n <= MAX_NUMBER:
            raise InputError(tr_format("n cannot be {n}. It must be from 1 to 10^18.", n=self.n))
        if self.pick is not None and not 1 <= self.pick <= self.n:
            raise InputError(tr_format("The pick must be from 1 to {n}.", n=self.n))

    @property
    def activity_id(self) -> str:
        return self.mode.id

    @property
    def subject(self) -> object:
        return self.n, self.mode.strategy, self.mode.id == YOUR_CODE

    @property
    def has_moves(self) -> bool:
        return self.mode != self.mode.restarted()

    @property
    def awaits_pick(self) -> bool:
        return self.mode.uses_pick and self.pick is None

    @cached_property
    def run(self) -> Run:
        if self.awaits_pick:
            return Run((self.mode.strategy.start(self.n),), Ending.OPEN)
        return self.mode.run(self.n, self.pick)

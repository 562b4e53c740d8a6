"""A moment in a search, and the changes that every mode shares."""

import random
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import Self

from puzzles_gui.activities.actions import ActionsOn
from puzzles_gui.activities.display import Disclosed
from puzzles_gui.activities.prompts import Exchange, Tone
from puzzles_gui.formatting import tr_format
from puzzles_gui.puzzles.guess.model.case import GuessCase
from puzzles_gui.puzzles.guess.model.mode import SearchMode
from puzzles_gui.solver.runs import Ending, Run

RANGE = "range"


@dataclass(frozen=True)
class Search:
    case: GuessCase
    moment: int = 0
    """The place in the run."""
    furthest: int = 0
    revealed: bool = False
    seen_pick: int | None = None
    """The last pick that the class has seen."""
    reminded: bool = False
    """Next was pressed while the computer was waiting for an answer."""
    exchange: Exchange = field(default_factory=Exchange)

    @classmethod
    def like(cls, other: "Search") -> Self:
        return cls(*(getattr(other, each.name) for each in fields(Search)))

    @property
    def run(self) -> Run:
        return self.case.run

    @cached_property
    def so_far(self) -> Run:
        return self.run.until(self.moment)

    @property
    def known(self) -> Disclosed:
        """What this moment discloses, unless something is held back for a question."""
        shows_pick = self.revealed or self.so_far.ending is Ending.FOUND
        disclosed = self.case.mode.disclosed(self.so_far)
        return disclosed | Disclosed.PICK if shows_pick else disclosed

    def at_moment(self, moment: int) -> Self:
        moment = min(moment, self.run.last_step)
        moved = replace(self, moment=moment, furthest=max(self.furthest, moment), reminded=False)
        return moved.with_exchange(Exchange())._noting_pick()

    def with_exchange(self, exchange: Exchange) -> Self:
        return replace(self, exchange=exchange)

    def answered(self, feedback: str, tone: Tone = Tone.PLAIN) -> Self:
        """Show what the question held back."""
        return self.at_moment(self.moment + 1).with_exchange(Exchange(False, feedback, tone))

    def rewound(self) -> Self:
        return replace(self, revealed=False, furthest=0).at_moment(0)

    def with_revealed(self, revealed: bool) -> Self:
        return replace(self, revealed=revealed)._noting_pick()

    def with_case(self, case: GuessCase) -> Self:
        """Start again. An equal case is kept, so that there is nothing to undo."""
        return replace(self, case=self.case if case == self.case else case).rewound()

    def with_mode(self, mode: SearchMode) -> Self:
        return self.with_case(replace(self.case, mode=mode))

    def restarted_in(self, mode: SearchMode) -> Self:
        """Like `with_mode`, for people to play. They cannot guess a pick that they have seen."""
        n, pick = self.case.n, self.case.pick
        if mode.guess and mode.uses_pick and pick and pick == self.seen_pick and n > 1:
            pick = 1 + (pick + random.randrange(n - 1)) % n
        return self.with_case(replace(self.case, mode=mode, pick=pick))

    def played_again(self) -> Self:
        return self.restarted_in(self.case.mode.restarted())

    def with_move(self, mode: SearchMode) -> Self:
        """Go on in `mode`, which holds one more of people's moves, to the end of its run."""
        moved = replace(self, case=replace(self.case, mode=mode))
        return moved.at_moment(moved.case.run.last_step)

    def with_numbers(self, n: int | None = None, pick: int | None = None) -> Self:
        """Change n, the pick or both. A pick that a smaller n leaves out is replaced."""
        n, old = self.case.n if n is None else n, self.case.pick
        case = GuessCase(n, pick, self.case.mode.for_other_numbers())
        if pick is not None or old is None:
            return self.with_case(case)
        kept = old if old <= n else random.randint(1, n)
        search = self.with_case(replace(case, pick=kept, pick_was_drawn=self.case.pick_was_drawn))
        note = Exchange(feedback=tr_format("There is a new hidden pick, to fit 1 to {n}.", n=n))
        return search.with_exchange(note) if kept != old and case.mode.uses_pick else search

    def with_random_pick(self) -> Self:
        drawn = self.case.pick is None or self.case.pick_was_drawn
        search = self.with_numbers(pick=random.randint(1, self.case.n))
        return search.with_case(replace(search.case, pick_was_drawn=drawn))

    def _noting_pick(self) -> Self:
        seen = Disclosed.PICK in self.known and self.case.mode.uses_pick
        return replace(self, seen_pick=self.case.pick) if seen else self


action = ActionsOn(Search)

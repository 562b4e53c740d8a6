"""A moment in a search, what it discloses, and the changes that every mode shares."""

import random
from collections.abc import Hashable
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Self

from puzzles_gui.demos.disclosure import Disclosed
from puzzles_gui.demos.guess.model.case import GuessCase
from puzzles_gui.demos.guess.model.followed import Followed, followed
from puzzles_gui.demos.guess.model.mode import Mode
from puzzles_gui.demos.guess.model.shown import ShownSearch
from puzzles_gui.demos.own_code.solution import CASES
from puzzles_gui.demos.state import State
from puzzles_gui.formatting import say
from puzzles_gui.solver.cost import cost_of
from puzzles_gui.solver.decisions import Decision
from puzzles_gui.solver.halving import BINARY_SEARCH
from puzzles_gui.solver.runs import Ending, Run
from puzzles_gui.solver.search import reply_to

RANGE = "range"
COST = "cost"


@dataclass(frozen=True, kw_only=True)
class GuessState(State[GuessCase]):
    """`moment` is the place in the run, which stays while Cost is on show."""

    view: str = RANGE
    moment: int = 0
    furthest: int = 0
    revealed: bool = False
    seen_pick: int | None = None
    """The last pick that the class has seen."""
    reminded: bool = False
    """Next was pressed while the computer was waiting for an answer."""

    @property
    def charting(self) -> bool:
        """Whether Cost is on show. It is one step, and the search stands still behind it."""
        return self.view == COST and (Disclosed.RULE | Disclosed.VERDICT) in self.disclosed

    @property
    def step(self) -> int:
        return 0 if self.charting else self.moment

    @property
    def last_step(self) -> int:
        return 0 if self.charting else self.run.last_step

    @property
    def span(self) -> int:
        most = 0 if self.charting else self.case.mode.most_guesses(self.case.n)
        return max(2 * most, self.last_step) if most else min(self.furthest + 1, self.last_step)

    @property
    def traced_case(self) -> Hashable:
        return self.case.n, self.case.pick

    @property
    def _followed(self) -> Followed | None:
        return followed(self.trace) if self.trace else None

    @property
    def run(self) -> Run:
        return self._followed.run if self._followed else self.case.run

    @cached_property
    def _so_far(self) -> Run:
        return self.run.until(self.moment)

    @cached_property
    def disclosed(self) -> Disclosed:
        disclosed = self.case.mode.disclosed(self._so_far) & ~self.withheld
        ending = self._so_far.ending
        if self.in_code_mode and not self.trace:
            # The rest is not known until the code has been followed.
            return Disclosed.PICK if self.revealed or self.solution.report else Disclosed.NOTHING
        if self.revealed or ending is Ending.FOUND:
            disclosed |= Disclosed.PICK
        if self.asks and ending is Ending.OPEN:
            disclosed &= ~Disclosed.MOVES
        return disclosed & ~Disclosed.VERDICT if self.asking else disclosed

    @cached_property
    def shown(self) -> ShownSearch:
        n, mode, run, disclosed = self.case.n, self.case.mode, self._so_far, self.disclosed
        bug = mode.bug if Disclosed.BUG in disclosed else None
        listing = tuple(
            line._replace(changed=line.changed and Disclosed.BUG in disclosed)
            for line in mode.listing(n, self.language)
        )
        tree, costs = (
            self._followed[1:] if self._followed else (None, partial(cost_of, mode.strategy))
        )
        return ShownSearch(
            n=n,
            run=run,
            code_run=self._code_run() if Disclosed.RULE in disclosed else None,
            textbook=mode.strategy == BINARY_SEARCH and not self.in_code_mode,
            has_pick=mode.uses_pick,
            pick=self.case.pick if Disclosed.PICK in disclosed and mode.uses_pick else None,
            bug=bug,
            listing=listing if Disclosed.RULE in disclosed else None,
            tree=(tree or Decision.root(mode.strategy, n))
            if Disclosed.MOVES in disclosed
            else None,
            cost_of=costs if Disclosed.VERDICT in disclosed else None,
            guess=mode.guess if run.ending is Ending.OPEN and not self.case.awaits_pick else None,
            introduction=mode.introduction(n, bug),
            language=self.language,
            asking=self.asking,
            solution=self.solution,
            attempt=self.trace.attempt if self.trace else None,
            reminded=self.reminded,
            scroll=self.scroll,
            code_in_sight=self.side_in_sight,
            printed=self.printed,
        )

    def _code_run(self) -> Run:
        mode, run = self.case.mode, self._so_far
        if mode.guess and run.ending is Ending.FOUND:
            return mode.strategy.run(self.case.n, partial(reply_to, pick=run.steps[-1].mid))
        return run

    def _stepped(self, step: int) -> Self:
        return self if self.charting else self.at_moment(step)

    def at_moment(self, moment: int) -> Self:
        """Like `at`, but also behind Cost."""
        moment = min(moment, self.run.last_step)
        furthest = max(self.furthest, moment)
        moved = replace(self, moment=moment, furthest=furthest, reminded=False, asking=False)
        return replace(moved, feedback="", scroll=0)._noting_pick()

    def _noting_pick(self) -> Self:
        seen = Disclosed.PICK in self.disclosed and self.case.mode.uses_pick
        return replace(self, seen_pick=self.case.pick) if seen else self

    def forward(self) -> Self | None:
        if self.step < self.last_step or self.charting or self.run.ending is not Ending.OPEN:
            return super().forward()
        action = self.case.mode.next_action(self.shown)
        return action.change(self) if action else None

    def rewound(self) -> Self:
        return replace(self, revealed=False, furthest=0).at_moment(0)

    def restarted(self) -> Self:
        return self.with_mode(self.case.mode.restarted()).with_fresh_secret()

    def restored(self, earlier: Self) -> Self:
        return replace(self, case=earlier.case).rewound().at_moment(earlier.moment)

    def revealing(self, revealed: bool) -> Self:
        return replace(self, revealed=revealed)._noting_pick()

    def with_fresh_secret(self) -> Self:
        """People cannot guess a pick that they have seen."""
        n, pick, mode = self.case.n, self.case.pick, self.case.mode
        if not (mode.guess and mode.uses_pick and pick and pick == self.seen_pick and n > 1):
            return self
        other = 1 + (pick + random.randrange(n - 1)) % n
        return self.with_case(replace(self.case, pick=other))

    def with_case(self, case: GuessCase) -> Self:
        """Start again. An equal case is kept, so that there is nothing to undo."""
        return replace(self, case=self.case if case == self.case else case).rewound()

    def with_mode(self, mode: Mode) -> Self:
        state = self.with_case(replace(self.case, mode=mode))
        if state.in_code_mode == self.in_code_mode:
            return state
        return state.with_view(CASES if state.in_code_mode else RANGE)

    def with_move(self, mode: Mode) -> Self:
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
        state = self.with_case(replace(case, pick=kept, pick_was_drawn=self.case.pick_was_drawn))
        note = say("There is a new hidden pick, to fit 1 to {n}.", n=n)
        return state.with_feedback(note) if kept != old and case.mode.uses_pick else state

    def with_random_pick(self) -> Self:
        drawn = self.case.pick is None or self.case.pick_was_drawn
        return self.with_numbers(pick=random.randint(1, self.case.n)).as_drawn(drawn)

    def as_drawn(self, drawn: bool) -> Self:
        return self.with_case(replace(self.case, pick_was_drawn=drawn))

    def leaving_to_chance(self) -> Self:
        """Guesses at the pick go with it, because they would not fit another."""
        mode = self.case.mode
        return self.with_case(
            GuessCase(self.case.n, None, mode.restarted() if mode.uses_pick else mode)
        )

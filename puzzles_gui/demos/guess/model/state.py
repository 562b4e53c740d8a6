"""A moment in a search, and every way to change it."""

import random
from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property
from typing import Self

from puzzles_gui.demos.guess.model import rows as timeline
from puzzles_gui.demos.guess.model.case import GuessCase, Mode, language_for
from puzzles_gui.demos.guess.model.rows import Row
from puzzles_gui.demos.state import State
from puzzles_gui.drawing.listing import Language
from puzzles_gui.formatting import number
from puzzles_gui.parsing import InputError
from puzzles_gui.solver import Reply, worst_case_guesses
from puzzles_gui.solver.bugs import EXPOSING_CASES, Bug
from puzzles_gui.solver.search import middle
from puzzles_gui.solver.traces import Ending


class View(Enum):
    RANGE = "Range"
    TREE = "Tree"
    COST = "Cost"


@dataclass(frozen=True, kw_only=True)
class GuessState(State):
    case: GuessCase
    view: View = View.RANGE
    language: Language = Language.PYTHON
    revealed: bool = False
    furthest: int = 0
    reminded: bool = False
    """Next was pressed while the computer was waiting for an answer."""

    @property
    def last_step(self) -> int:
        return timeline.last_step(self.case)

    @property
    def span(self) -> int:
        if self.case.mode is Mode.YOU_GUESS:
            return self.last_step
        if self.case.bug:
            return min(self.furthest + 1, self.last_step)
        return max(2 * worst_case_guesses(self.case.n), self.last_step)

    @cached_property
    def rows(self) -> list[Row]:
        """Views draw from these alone, so they cannot leak what is still to come."""
        rows = timeline.rows_at(self.case, self.step)
        return [*rows, Row(*rows[-1].bounds)] if self.asking and self.step else rows

    @property
    def guesses(self) -> list[int]:
        return [row.mid for row in self.rows if row.mid is not None]

    @property
    def ending(self) -> Ending:
        """How the search ended, if this step shows its end."""
        return self.case.trace.ending if self.step == self.last_step else Ending.OPEN

    @property
    def found(self) -> bool:
        return self.rows[-1].correct

    @property
    def people_are_guessing(self) -> bool:
        """While they are, the code, the tree and the cost would do their thinking for them."""
        return self.case.mode is Mode.YOU_GUESS and not self.found

    @property
    def waiting_views(self) -> tuple[View, ...]:
        """Those that would give away what the class is about to work out."""
        if self.people_are_guessing or self.asking:
            return View.TREE, View.COST
        return (View.TREE,) if self.ask_first and self.ending is Ending.OPEN else ()

    @property
    def shown_view(self) -> View:
        return View.RANGE if self.view in self.waiting_views else self.view

    @property
    def visible_pick(self) -> int | None:
        shown = self.revealed or self.found or self.case.exposes_bug
        return self.case.pick if shown and self.case.uses_pick else None

    def at(self, step: int) -> Self:
        moved = super().at(step)
        return replace(moved, furthest=max(self.furthest, moved.step), reminded=False)

    def forward(self) -> Self | None:
        if self.step < self.last_step or self.ending is not Ending.OPEN or self.case.awaits_pick:
            return super().forward()
        if self.case.mode is Mode.YOU_GUESS:
            return self.guessing(middle(*self.rows[-1].bounds))
        return None if self.reminded else replace(self, reminded=True)

    def rewound(self) -> Self:
        return replace(self.at(0), revealed=False, furthest=0)

    def restarted(self) -> Self:
        return self._changed()

    def revealing(self, revealed: bool) -> Self:
        return replace(self, revealed=revealed)

    def with_view(self, view: View) -> Self:
        return replace(self, view=view)

    def with_language(self, language: Language) -> Self:
        return replace(self, language=language)

    def with_numbers(self, n: int | None = None, pick: int | None = None) -> Self:
        """Change n, the pick or both. A pick that a smaller n leaves out is dropped."""
        n = self.case.n if n is None else n
        if pick is None and self.case.pick is not None and self.case.pick <= n:
            pick = self.case.pick
        return self._changed(replace(self.case, n=n, pick=pick, exposes_bug=False))

    def with_random_pick(self) -> Self:
        return self.with_numbers(pick=random.randint(1, self.case.n))

    def with_mode(self, mode: Mode) -> Self:
        if mode is self.case.mode:
            return self
        return self._changed(GuessCase(self.case.n, self.case.pick, mode))

    def with_adversary(self, adversary: bool) -> Self:
        return self._changed(replace(self.case, adversary=adversary))

    def with_bug(self, bug: Bug | None) -> Self:
        changed = self._changed(GuessCase(self.case.n, self.case.pick, bug=bug))
        return replace(changed, language=language_for(bug, self.language), view=View.RANGE)

    def exposing(self, bug: Bug) -> Self:
        return self.with_bug(bug).with_case(
            GuessCase(*EXPOSING_CASES[bug], bug=bug, exposes_bug=True)
        )

    def finding(self, pick: int) -> Self:
        """Make `pick` the pick, and show the whole search for it."""
        state = self.with_mode(Mode.WATCH).with_numbers(pick=pick)
        return state.at(state.last_step)

    def guessing(self, guess: int) -> Self:
        if not 1 <= guess <= self.case.n:
            raise InputError(
                f"{number(guess)} is outside 1 to {number(self.case.n)}, so it does not count."
            )
        case = replace(self.case, moves=(*self.case.moves[: self.step], guess))
        return replace(self, case=case).at(self.step + 1)

    def answering(self, reply: Reply) -> Self:
        """Answer the guess on screen, in place of any earlier answer, and go to the next one."""
        kept = self.case.moves[: len(self.rows) - 1]
        state = replace(self, case=replace(self.case, moves=(*kept, reply)))
        held_back = self.ask_first and state.case.trace.ending is Ending.OPEN
        return state.at(state.last_step - held_back)

    def _changed(self, case: GuessCase | None = None) -> Self:
        """Start again with no moves. An equal case is kept, so that there is nothing to undo."""
        case = replace(case or self.case, moves=())
        return self.with_case(self.case if case == self.case else case)

"""All that the views and captions of a search get. What is not disclosed is absent."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property

from puzzles_gui.activities.actions import Action
from puzzles_gui.activities.code_document import CodeRun
from puzzles_gui.activities.listings import Listing
from puzzles_gui.checker.languages.table import CodeLanguage
from puzzles_gui.puzzles.guess.model.rows import Row, rows_of
from puzzles_gui.solver.bugs import Bug
from puzzles_gui.solver.cost import Cost
from puzzles_gui.solver.decisions import Decision
from puzzles_gui.solver.runs import Ending, Run


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class ShownSearch:
    """All that a view or a caption may know. A secret is None."""

    n: int
    run: Run
    """It ends at the current step."""
    code_run: Run | None
    """The code's own run. Where people guess, it is what the code would have done."""
    textbook: bool
    """Whether the code is binary search with no bug."""
    explains: bool
    """Whether general results may be told."""
    has_pick: bool
    pick: int | None
    bug: Bug | None
    listing: Listing | None
    tree: Decision | None
    cost_of: Callable[[int], Cost] | None
    """The code's cost for any n."""
    guess: Callable[[int], Action] | None
    """Makes a guess, while people are the ones to do so."""
    introduction: Mapping[str, str]
    language: CodeLanguage
    asking: bool
    ask_first: bool
    reminded: bool
    scroll: int
    code_in_sight: bool
    printed: bool
    code: CodeRun | None = None
    """A learner's own, if that is what searches."""

    @cached_property
    def rows(self) -> list[Row]:
        return rows_of(self.run, invites_a_guess=self.asking or self.guess is not None)

    @property
    def guesses(self) -> list[int]:
        return [row.mid for row in self.rows if row.mid is not None]

    @property
    def found(self) -> bool:
        return self.run.ending is Ending.FOUND

    @property
    def at_start(self) -> bool:
        return self.run.last_step == 0

"""Watch: the code looks for the pick, with or without a bug."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Self

from puzzles_gui.activities.actions import Action
from puzzles_gui.activities.display import Disclosed
from puzzles_gui.activities.prompts import Caption, Choice, Prompt
from puzzles_gui.checker.languages.table import JAVA
from puzzles_gui.formatting import format_message, tr_format
from puzzles_gui.puzzles.guess.model.case import GuessCase
from puzzles_gui.puzzles.guess.model.mode import SearchMode
from puzzles_gui.puzzles.guess.model.search import RANGE, Search, action
from puzzles_gui.puzzles.guess.model.shown import ShownSearch
from puzzles_gui.puzzles.guess.text import bugs, captions
from puzzles_gui.puzzles.guess.text.phrases import BUG_NAMES, goal_and_rule
from puzzles_gui.solver.bugs import EXPOSING_CASES, Bug
from puzzles_gui.solver.halving import BINARY_SEARCH, Halving
from puzzles_gui.solver.runs import Ending, Run
from puzzles_gui.solver.search import reply_to
from puzzles_gui.solver.strategy import Strategy
from puzzles_gui.translation import tr


@dataclass(frozen=True)
class Watch(SearchMode):
    """The code guesses, and the pick answers."""

    code: Strategy = BINARY_SEARCH
    exposes_bug: bool = False
    """This is the case that was offered for the bug, whose pick is no secret."""
    mystery: bool = False
    """The bug's name and line wait for the last step."""

    id = "watch"

    @property
    def strategy(self) -> Strategy:
        return self.code

    @property
    def bug(self) -> Bug | None:
        return self.code.bug if isinstance(self.code, Halving) else None

    def run(self, n: int, pick: int | None) -> Run:
        assert pick
        return self.code.run(n, partial(reply_to, pick=pick))

    def disclosed(self, so_far: Run) -> Disclosed:
        disclosed = Disclosed.ALL if self.exposes_bug else ~Disclosed.PICK
        unsolved = self.mystery and so_far.ending is Ending.OPEN
        return disclosed & ~Disclosed.BUG if unsolved else disclosed

    def caption(self, shown: ShownSearch) -> Caption:
        return (shown.bug and bugs.caption(shown, shown.bug)) or captions.caption(shown)

    def prompt(self, shown: ShownSearch) -> Prompt:
        if not shown.bug or self.exposes_bug or self.mystery:
            return Prompt()
        load = expose_bug_action(shown.bug)
        return Prompt(choices=(Choice(tr("Load a case that breaks it"), load),), optional=True)

    def introduction(self, n: int, bug: Bug | None) -> dict[str, str]:
        if bug:
            text = tr_format("{bug}. One line of the code has been changed.", bug=BUG_NAMES[bug])
            return goal_and_rule(n) | {tr("The bug"): text}
        if self.code != BINARY_SEARCH:
            return goal_and_rule(n) | {tr("The question"): tr("Will this search find the pick?")}
        idea = tr("Guess the middle. Whatever the reply, half of the numbers are out.")
        return goal_and_rule(n) | {tr("The idea"): idea}

    def description(self, n: int, bug: Bug | None) -> str:
        if bug:
            return tr_format("{bug}: 1 to {n}", bug=BUG_NAMES[bug], n=n)
        return format_message(
            tr("Binary search: 1 to {n}") if self.code == BINARY_SEARCH else tr("Search: 1 to {n}"),
            n=n,
        )

    def for_other_numbers(self) -> Self:
        return replace(self, exposes_bug=False)


def with_bug(bug: Bug | None) -> Action:
    change = action(tr("Change the bug"), Search.with_mode, Watch(Halving(bug))).with_display(
        view=RANGE
    )
    # Only in Java does the overflow do what the stage shows.
    return change.with_display(language=JAVA) if bug is Bug.OVERFLOW else change


def expose_bug_action(bug: Bug) -> Action:
    case = GuessCase(*EXPOSING_CASES[bug], Watch(Halving(bug), exposes_bug=True))
    return action(tr("Load a case"), Search.with_case, case).with_display(**with_bug(bug).shows)


def find_pick_action(pick: int) -> Action:
    """Makes `pick` the pick, and shows the code's whole search for it."""

    def find(search: Search) -> Search:
        mode = Watch() if search.case.mode.takes_answers else search.case.mode.for_other_numbers()
        search = search.with_case(GuessCase(search.case.n, pick, mode))
        return search.at_moment(search.run.last_step)

    return action(tr("Change the pick"), find)._replace(plays_code=True)

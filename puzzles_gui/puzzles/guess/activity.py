"""A search as an activity: what it discloses, how it steps, and what lessons can do with it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Self, cast

from puzzles_gui.activities.activity import (
    Activity,
    Chance,
    ChanceOption,
    HasAnswer,
    HasHiddenBug,
    Mystery,
    Printable,
    Randomised,
)
from puzzles_gui.activities.board import Board, inner_activity
from puzzles_gui.activities.display import Audience, Disclosed, Display
from puzzles_gui.activities.exercise import Exercise
from puzzles_gui.activities.page import Page
from puzzles_gui.activities.prompts import Exchange
from puzzles_gui.formatting import format_message, join_sentences
from puzzles_gui.puzzles.guess.model.case import GuessCase
from puzzles_gui.puzzles.guess.model.search import RANGE, Search
from puzzles_gui.puzzles.guess.model.shown import ShownSearch
from puzzles_gui.puzzles.guess.modes.watch import Watch
from puzzles_gui.puzzles.guess.page import is_charting, search_page
from puzzles_gui.puzzles.guess.text.exercise import exercise
from puzzles_gui.puzzles.guess.text.question import next_question
from puzzles_gui.solver.cost import cost_of
from puzzles_gui.solver.decisions import Decision
from puzzles_gui.solver.halving import BINARY_SEARCH
from puzzles_gui.solver.runs import Ending, Run
from puzzles_gui.solver.search import reply_to
from puzzles_gui.translation import tr

_BY_CHANCE = ChanceOption(
    tr("Pick by chance"), tr("Each run of the lesson draws a new pick."), tr("Set the pick")
)
_NO_FAILURE = tr(
    "The class may see no failure, because the code can still find this pick. "
    "Turn Mystery off, load a case that breaks it, and press Update."
)


class SearchActivity(Search, Activity, Printable, HasAnswer, Randomised, HasHiddenBug):
    def disclosed(self, audience: Audience) -> Disclosed:
        disclosed = (self.known | Disclosed.GENERAL) & ~audience.withheld
        if audience.ask_first and self.so_far.ending is Ending.OPEN:
            disclosed &= ~Disclosed.MOVES
        return disclosed & ~Disclosed.VERDICT if self.exchange.asking else disclosed

    def shown(self, display: Display, audience: Audience) -> ShownSearch:
        n, mode, run, disclosed = self.case.n, self.case.mode, self.so_far, self.disclosed(audience)
        bug = mode.bug if Disclosed.BUG in disclosed else None
        listing = tuple(
            line._replace(changed=line.changed and Disclosed.BUG in disclosed)
            for line in mode.listing(n, display.language)
        )
        return ShownSearch(
            n=n,
            run=run,
            code_run=self._code_run() if Disclosed.RULE in disclosed else None,
            textbook=mode.strategy == BINARY_SEARCH,
            explains=Disclosed.GENERAL in disclosed,
            has_pick=mode.uses_pick,
            pick=self.case.pick if Disclosed.PICK in disclosed and mode.uses_pick else None,
            bug=bug,
            listing=listing if Disclosed.RULE in disclosed else None,
            tree=Decision.root(mode.strategy, n) if Disclosed.MOVES in disclosed else None,
            cost_of=partial(cost_of, mode.strategy) if Disclosed.VERDICT in disclosed else None,
            guess=mode.guess if run.ending is Ending.OPEN and not self.case.awaits_pick else None,
            introduction=mode.introduction(n, bug),
            language=display.language,
            asking=self.exchange.asking,
            ask_first=audience.ask_first,
            reminded=self.reminded,
            scroll=display.scroll,
            code_in_sight=display.side_in_sight,
            printed=display.printed,
        )

    def present(self, display: Display, audience: Audience) -> Page:
        return search_page(self, self.shown(display, audience), self.disclosed(audience), display)

    def description(self, audience: Audience) -> str:
        mode, shows_bug = self.case.mode, Disclosed.BUG in self.disclosed(audience)
        return mode.description(self.case.n, mode.bug if shows_bug else None)

    def at(self, step: int, display: Display, audience: Audience) -> Self:
        return self.at_moment(self.moment if self._is_charting(display, audience) else step)

    def forward(self, display: Display, audience: Audience) -> Self | None:
        if self._is_charting(display, audience):
            return None
        if audience.ask_first and not self.exchange.asking and next_question(self):
            return self.with_exchange(Exchange(asking=True))
        if self.moment < self.run.last_step:
            return self.at_moment(self.moment + 1)
        is_open = self.run.ending is Ending.OPEN
        move = self.case.mode.next_action(self.shown(display, audience)) if is_open else None
        return cast(Self, self.after(move)) if move else None

    def back(self, display: Display, audience: Audience) -> Self | None:
        return (
            self.at_moment(self.moment) if self.exchange.asking else super().back(display, audience)
        )

    def restarted(self, display: Display) -> Self:
        return self.played_again()

    def restored(self, earlier: Activity) -> Activity:
        if type(earlier) is not type(self):
            return earlier
        return replace(self, case=earlier.case).rewound().at_moment(earlier.moment)

    def played_out(self, display: Display) -> tuple[Activity, Display]:
        if self.case.has_moves:
            return self, display
        if not self.case.mode.takes_answers:
            return self.with_chance_drawn(), display
        pick = self.case.mode.hardest_pick(self.case.n) or self.case.pick
        return self.with_case(GuessCase(self.case.n, pick, Watch())).with_chance_drawn(), display

    def summary(self, display: Display) -> Self:
        return self.at(self.run.last_step, display, Audience())

    def exercises(self) -> list[Exercise]:
        return [exercise(self.case, bool(self.mystery and self.mystery.is_on))]

    def teachers_answer(self, display: Display, audience: Audience) -> str:
        has_pick = self.case.pick and self.case.mode.uses_pick
        pick = format_message(
            tr("The pick is {pick}.") if has_pick else tr("There is no fixed pick."),
            pick=self.case.pick,
        )
        coming = None if self._is_charting(display, audience) else next_question(self)
        return join_sentences(pick, coming.answer) if coming else pick

    @property
    def chance(self) -> Chance:
        if self.case.pick is None:
            return Chance.OPEN
        return Chance.DRAWN if self.case.pick_was_drawn else Chance.CHOSEN

    @property
    def chance_option(self) -> ChanceOption | None:
        return _BY_CHANCE if self.case.mode.uses_pick else None

    def with_chance(self, chance: Chance) -> Self:
        if chance is not Chance.OPEN:
            return self.with_case(replace(self.case, pick_was_drawn=chance is Chance.DRAWN))
        mode = self.case.mode  # Guesses at the pick go with it, because they would not fit another.
        mode = mode.for_other_numbers() if mode.uses_pick else mode
        return self.with_case(GuessCase(self.case.n, None, mode))

    def with_chance_drawn(self, like: Activity | None = None) -> Self:
        if not self.case.awaits_pick:
            return self
        if isinstance(like, Search) and like.case.n == self.case.n and like.case.pick:
            return self.with_numbers(pick=like.case.pick)
        return self.with_random_pick()

    @property
    def mystery(self) -> Mystery | None:
        mode = self.case.mode
        if not (isinstance(mode, Watch) and mode.bug):
            return None
        can_succeed = not self.case.pick or self.run.ending is Ending.FOUND
        return Mystery(mode.mystery, _NO_FAILURE if mode.mystery and can_succeed else "")

    def with_mystery(self, is_on: bool) -> Self:
        mode = self.case.mode
        return (
            self.with_mode(replace(mode, mystery=is_on))
            if isinstance(mode, Watch) and mode.bug
            else self
        )

    def _is_charting(self, display: Display, audience: Audience) -> bool:
        return is_charting(display, self.disclosed(audience))

    def _code_run(self) -> Run:
        mode, run = self.case.mode, self.so_far
        if mode.guess and run.ending is Ending.FOUND:
            return mode.strategy.run(self.case.n, partial(reply_to, pick=run.steps[-1].mid))
        return run


def latest_search(activities: Sequence[Activity]) -> Search:
    return next(each for each in map(inner_activity, activities) if isinstance(each, Search))


def search_board(case: GuessCase) -> Board[SearchActivity]:
    return Board("guess", SearchActivity(case), Display(RANGE))


def make_board(options: Mapping[str, Any]) -> Board[SearchActivity]:
    pick = options.get("pick") if options else 73
    return search_board(GuessCase(options.get("n", 100), pick, Watch()))

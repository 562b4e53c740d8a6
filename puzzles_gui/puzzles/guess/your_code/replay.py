"""A learner's own search, drawn by the search's usual views."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from puzzles_gui.activities.actions import Action
from puzzles_gui.activities.activity import Activity
from puzzles_gui.activities.code_document import CodeRun
from puzzles_gui.activities.display import Audience, Disclosed, Display
from puzzles_gui.activities.lesson_keys.table import Keys
from puzzles_gui.activities.prompts import Choice
from puzzles_gui.activities.your_code.cursor import Cursor
from puzzles_gui.activities.your_code.replay import Replay
from puzzles_gui.checker.results import Input, Report
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Frame
from puzzles_gui.puzzles.guess.activity import SearchActivity, latest_search
from puzzles_gui.puzzles.guess.keys import SEARCH_KEYS
from puzzles_gui.puzzles.guess.model.search import RANGE
from puzzles_gui.puzzles.guess.model.shown import ShownSearch
from puzzles_gui.puzzles.guess.modes.own_code import OwnSearch
from puzzles_gui.puzzles.guess.your_code.cases import cases_view, smallest_searches
from puzzles_gui.puzzles.guess.your_code.own_range import own_range_view
from puzzles_gui.puzzles.guess.your_code.places import leaves_out_the_pick, places_in
from puzzles_gui.puzzles.guess.your_code.problem import SEARCH_PROBLEM, SearchInput
from puzzles_gui.puzzles.guess.your_code.starters import STARTERS
from puzzles_gui.puzzles.guess.your_code.traced_search import (
    TracedSearch,
    inputs_for_charts,
    search_from_trace,
)
from puzzles_gui.solver.runs import Run
from puzzles_gui.translation import tr


@dataclass(frozen=True)
class SearchReplay(SearchActivity, Replay):
    code: CodeRun | None = field(default=None, compare=False)
    traced: TracedSearch | None = field(default=None, compare=False)

    problem = SEARCH_PROBLEM
    view = RANGE
    other_stepped_views = ("tree",)
    starters = STARTERS

    @classmethod
    def keys(cls) -> Keys:
        return SEARCH_KEYS

    @classmethod
    def from_latest(cls, activities: Sequence[Activity]) -> Self:
        return cls.like(latest_search(activities)).with_mode(OwnSearch())

    @property
    def run(self) -> Run:
        return self.traced.run if self.traced else self.case.run

    @property
    def known(self) -> Disclosed:
        if self.traced:
            return Disclosed.ALL
        is_checked = self.code and self.code.document.report
        return Disclosed.PICK if self.revealed or is_checked else Disclosed.NOTHING

    def shown(self, display: Display, audience: Audience) -> ShownSearch:
        return replace(
            super().shown(display, audience),
            textbook=False,
            tree=self.traced and self.traced.tree,
            cost_of=self.traced and self.traced.cost_of,
            code=self.code,
        )

    def inputs(self) -> tuple[Input, Sequence[Input]]:
        n, pick = self.case.n, self.case.pick or 1
        return SearchInput(n, pick), inputs_for_charts(n, pick)

    def with_input(self, given: Input) -> Self:
        return self.with_numbers(*given.oracle)

    def with_code(self, known: CodeRun) -> Self:
        is_same = self.code is not None and known.trace is self.code.trace
        traced = self.traced if is_same else known.trace and search_from_trace(known.trace)
        replay = replace(self, code=known, traced=traced)
        return replay.at_moment(self.moment)

    def synced_to(self, cursor: Cursor) -> Self:
        return self.at_moment(self.run.last_step if cursor.is_at_end else 2 * len(cursor.guesses))

    def failing_step(self, cursor: Cursor) -> int:
        if wrapped := [i for i, step in enumerate(cursor.trace.steps) if (step.guess or 0) < 0]:
            return wrapped[0]
        places, steps = places_in(cursor.trace), range(cursor.last)
        lost = (i for i in steps if leaves_out_the_pick(cursor._replace(place=i), places))
        return next(lost, cursor.last)

    def step_view(self, cursor: Cursor, area: Rect) -> Frame:
        return own_range_view(cursor, area)

    def leap(self, cursor: Cursor, go_to: Callable[[int], Action]) -> Choice:
        later = enumerate(cursor.trace.steps[cursor.place + 1 :], cursor.place + 1)
        index = next((index for index, step in later if step.guess is not None), cursor.last)
        return Choice(tr("Next guess"), go_to(index))

    def cases_view(self, area: Rect, watch: Callable[[Input], Action], printed: bool) -> Frame:
        report = self.code and self.code.document.report
        return cases_view(report.mapped if report else {}, self.inputs()[0], area, watch, printed)

    @staticmethod
    def smallest_cases(report: Report, area: Rect) -> Frame:
        return smallest_searches(report.mapped, area)

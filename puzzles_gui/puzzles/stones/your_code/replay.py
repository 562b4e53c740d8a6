"""A learner's own answer for a pile, beside a perfect game on it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from types import MappingProxyType
from typing import Self

from puzzles_gui.activities.actions import Action
from puzzles_gui.activities.activity import Activity
from puzzles_gui.activities.code_document import CodeRun
from puzzles_gui.activities.display import Audience, Display
from puzzles_gui.activities.lesson_keys.table import Keys
from puzzles_gui.activities.prompts import Choice
from puzzles_gui.activities.your_code.cursor import Cursor
from puzzles_gui.activities.your_code.replay import Replay
from puzzles_gui.activities.your_code.starters import Starter, starter_reader, usual_starters
from puzzles_gui.checker.results import Input, Report
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Frame
from puzzles_gui.puzzles.stones.activity import MatchActivity, latest_match
from puzzles_gui.puzzles.stones.keys import MATCH_KEYS
from puzzles_gui.puzzles.stones.model.match import PILE, STEPS, Match, action
from puzzles_gui.puzzles.stones.model.shown import ShownGame
from puzzles_gui.puzzles.stones.modes.own_code import OwnAnswer
from puzzles_gui.puzzles.stones.your_code.problem import STONES_PROBLEM, PileInput
from puzzles_gui.puzzles.stones.your_code.views import cases_view, smallest_piles, values_view
from puzzles_gui.translation import tr

_MISTAKES = {
    "ignores-zeros": tr("Ignores remainder-0 stones"),
    "cannot-move": tr("Whoever cannot move loses"),
    "special-cases": tr("Too many special cases"),
    "searches": tr("Searches the whole game"),
}


@dataclass(frozen=True)
class MatchReplay(MatchActivity, Replay):
    code: CodeRun | None = field(default=None, compare=False)

    problem = STONES_PROBLEM
    view = STEPS
    own_views = MappingProxyType({STEPS: tr("Steps")})
    starters = (
        *usual_starters("stones", starter_reader("stones", "working")),
        *(Starter(label, starter_reader("stones", id)) for id, label in _MISTAKES.items()),
    )

    @classmethod
    def keys(cls) -> Keys:
        return MATCH_KEYS

    @classmethod
    def from_latest(cls, activities: Sequence[Activity]) -> Self:
        return cls.like(latest_match(activities)).with_mode(OwnAnswer())

    def shown(self, display: Display, audience: Audience) -> ShownGame:
        return replace(super().shown(display, audience), code=self.code)

    def inputs(self) -> tuple[Input, Sequence[Input]]:
        return PileInput(tuple(stone.value for stone in self.pile)), ()

    @property
    def has_input(self) -> bool:
        return bool(self.pile)

    def with_input(self, given: Input) -> Self:
        assert isinstance(given, PileInput)
        return self.with_stones(given.values)

    def with_code(self, known: CodeRun) -> Self:
        return replace(self, code=known)

    def synced_to(self, cursor: Cursor) -> Self:
        return self

    def step_view(self, cursor: Cursor, area: Rect) -> Frame:
        return values_view(self.pile, cursor, area)

    def leap(self, cursor: Cursor, go_to: Callable[[int], Action]) -> Choice:
        game = action(tr("View"), Match.rewound).with_display(view=PILE)
        return Choice(tr("Who really wins?"), game._replace(plays=True))

    def cases_view(self, area: Rect, watch: Callable[[Input], Action], printed: bool) -> Frame:
        report = self.code and self.code.document.report
        mapped, shown = {**report.mapped} if report else {}, self.code and self.code.trace
        if shown and (cell := shown.attempt.input.cell) and cell in mapped:
            mapped[cell] = shown.attempt  # Other values with the same counts can fare otherwise.
        return cases_view(mapped, self.pile.counts, area, watch)

    @staticmethod
    def smallest_cases(report: Report, area: Rect) -> Frame:
        return smallest_piles(report.mapped, area)

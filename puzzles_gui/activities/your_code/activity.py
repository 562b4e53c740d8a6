"""Your code, for any puzzle. It owns the trace, and leaves the picture to the puzzle's replay."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from puzzles_gui.activities.actions import Action, open_problem_action
from puzzles_gui.activities.activity import (
    Activity,
    Case,
    Chance,
    ChanceOption,
    HasAnswer,
    HasCode,
    Printable,
    Randomised,
)
from puzzles_gui.activities.board import inner_activity
from puzzles_gui.activities.code_document import CodeRun
from puzzles_gui.activities.display import Audience, Display
from puzzles_gui.activities.exercise import Exercise, WrittenQuestion
from puzzles_gui.activities.page import Page
from puzzles_gui.activities.prompts import Choice, Menu
from puzzles_gui.activities.your_code.captions import describe_failure
from puzzles_gui.activities.your_code.debug_state import DebugState
from puzzles_gui.activities.your_code.page import code_page
from puzzles_gui.activities.your_code.replay import Replay
from puzzles_gui.formatting import tr_format
from puzzles_gui.translation import tr


@dataclass(frozen=True)
class YourCode(DebugState, Activity, HasCode, Printable, HasAnswer, Randomised):
    plays_when_traced: bool = field(default=False, compare=False)
    keeps_case: bool = field(default=False, compare=False)
    """Whether its case came with the code that is being run, and was chosen to break it."""
    problems: Mapping[str, str] = field(default_factory=dict, compare=False)
    """The titles of all that its tab has, by id."""

    @property
    def case(self) -> Case:
        return self.replay.case

    @property
    def problem_id(self) -> str:
        return self.replay.problem.id

    @property
    def awaits_trace(self) -> bool:
        report = self.document.report
        started = report is not None and bool(report.tried) and not self.document.out_of_date
        return started and not self.trace and self.replay.has_input

    @property
    def awaits_fix(self) -> bool:
        """The search starts with the first stage, so that the second is soon ready."""
        return bool(self.hint) and not (self.document.fix or self.document.awaits_run)

    def present(self, display: Display, audience: Audience) -> Page:
        page = code_page(
            self.replay.present(*_for_replay(display, audience)), self, display, audience
        )
        return replace(page, setup=page.setup._replace(problems=self._problem_menu()))

    def description(self, audience: Audience) -> str:
        return self.replay.description(audience)

    def at(self, step: int, display: Display, audience: Audience) -> Self:
        if stops := self.stops_for(display, audience):
            return self.at_step(stops.places[min(step, len(stops.places) - 1)])
        if self.cursor_in(display):
            return self.at_step(step)
        return self.with_replay(self.replay.at(step, *_for_replay(display, audience)))

    def rewound(self) -> Self:
        return replace(self.with_replay(self.replay.rewound()), step=0)

    def restored(self, earlier: Activity) -> Activity:
        if not (isinstance(earlier, YourCode) and earlier.problem_id == self.problem_id):
            return earlier
        return self.with_replay(earlier.replay.with_code(CodeRun(self.document, self.trace)))

    def after(self, action: Action) -> Activity:
        changed = action.change(self)
        assert isinstance(changed, YourCode)
        replay = changed.replay.after(action)
        assert isinstance(replay, Replay)
        return replace(
            changed.with_replay(replay),
            plays_when_traced=action.plays_code,
            keeps_case=action.runs_code and bool(action.opens),
        )

    def played_out(self, display: Display) -> tuple[Activity, Display]:
        return self, display

    def summary(self, display: Display) -> Self:
        cursor = self.cursor_in(display)
        return (
            self.at_step(cursor.last) if cursor else self.with_replay(self.replay.summary(display))
        )

    def exercises(self) -> list[Exercise]:
        given = self.replay.inputs()[0]
        questions = [WrittenQuestion(tr("What should it return?"), str(given.expected))]
        if self.trace:
            attempt = self.trace.attempt
            outcome = attempt.returned if attempt.passed else describe_failure(attempt)
            questions.append(WrittenQuestion(tr("What does it return, and why?"), outcome, lines=3))
        task = tr_format("Trace this code for {case}.", case=given.text())
        return [Exercise(task, questions, code=self.document.code.expandtabs(4).rstrip())]

    def teachers_answer(self, display: Display, audience: Audience) -> str:
        return self.replay.teachers_answer(*_for_replay(display, audience))

    @property
    def chance(self) -> Chance:
        return self.replay.chance if isinstance(self.replay, Randomised) else Chance.CHOSEN

    @property
    def chance_option(self) -> ChanceOption | None:
        return self.replay.chance_option if isinstance(self.replay, Randomised) else None

    def with_chance(self, chance: Chance) -> Self:
        replay = self.replay
        return self.with_replay(
            replay.with_chance(chance) if isinstance(replay, Randomised) else replay
        )

    def with_chance_drawn(self, like: Activity | None = None) -> Self:
        replay, like = self.replay, like and inner_activity(like)
        return self.with_replay(
            replay.with_chance_drawn(like) if isinstance(replay, Randomised) else replay
        )

    def _problem_menu(self) -> Menu | None:
        choices = [
            Choice(title, open_problem_action(id), id == self.problem_id)
            for id, title in self.problems.items()
        ]
        return Menu(self.replay.problem.title, choices, True) if len(choices) > 1 else None


def _for_replay(display: Display, audience: Audience) -> tuple[Display, Audience]:
    """The code has the side panel, and is there to be watched, so nothing is asked first."""
    return display._replace(side_in_sight=False), audience._replace(ask_first=False)

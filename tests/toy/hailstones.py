"""A whole puzzle in one file. Halve an even number, or triple an odd one and add 1, down to 1."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from puzzles_gui.activities.actions import Action, ActionsOn
from puzzles_gui.activities.activity import Activity
from puzzles_gui.activities.board import Board
from puzzles_gui.activities.display import Audience, Display
from puzzles_gui.activities.lesson_keys.table import KeyTable, own_key
from puzzles_gui.activities.lesson_keys.values import parse_whole_number
from puzzles_gui.activities.page import Page, Place, Setup, Stage
from puzzles_gui.activities.prompts import Caption, SetupField
from puzzles_gui.activities.puzzle import ActivityEntry, ActivityKind, Puzzle
from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.text import label
from puzzles_gui.formatting import tr_format
from puzzles_gui.parsing import parse_number


@dataclass(frozen=True)
class Start:
    subject: int
    activity_id: str = "fall"
    has_moves: bool = False


@dataclass(frozen=True)
class Fall(Activity):
    case: Start
    step: int = 0

    def numbers(self) -> list[int]:
        numbers = [self.case.subject]
        while (n := numbers[-1]) > 1:
            numbers.append(3 * n + 1 if n % 2 else n // 2)
        return numbers

    def starting_at(self, n: int) -> Self:
        return replace(self, case=replace(self.case, subject=n), step=0)

    def present(self, display: Display, audience: Audience) -> Page:
        n, last = self.numbers()[self.step], len(self.numbers()) - 1
        return Page(
            stage=Stage("Hailstone", lambda area, _: [label("n", str(n), area, Font(96))]),
            caption=Caption(tr_format("The number is {n}.", n=n)),
            place=Place(self.step, last, last, tr_format("Step {step}", step=self.step)),
            setup=Setup([SetupField("Start", _typed, str(self.case.subject), self.case)]),
        )

    def description(self, audience: Audience) -> str:
        return tr_format("From {n}", n=self.case.subject)

    def at(self, step: int, display: Display, audience: Audience) -> Self:
        return replace(self, step=step)


def _typed(text: str) -> Action:
    return ActionsOn(Fall)("Change the start", Fall.starting_at, parse_number(text))


def kind_of(first: Fall) -> ActivityKind:
    def start(activities: Sequence[Activity]) -> Fall:
        return first.starting_at(activities[0].case.subject)

    key = own_key(
        "start", lambda it, v: it.starting_at(parse_whole_number(v)), lambda it: it.case.subject
    )
    return ActivityKind(start, KeyTable(Board("hail", first), [key]))


def make_board(_options: object) -> Board[Fall]:
    return Board("hail", Fall(Start(6)))


def make_kind(_puzzle: Puzzle, _id: str) -> ActivityKind:
    return kind_of(Fall(Start(6)))


HAILSTONES = Puzzle(
    "hail",
    "Hailstones",
    "Collatz",
    f"{__name__}:make_board",
    [ActivityEntry("fall", "Fall", __name__)],
)

"""What is up in front of the class: an activity, how it is displayed, and to whom."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar

from puzzles_gui.activities.actions import Action
from puzzles_gui.activities.activity import (
    Activity,
    Case,
    Chance,
    ChanceOption,
    HasCode,
    HasHiddenBug,
    Mystery,
    Randomised,
)
from puzzles_gui.activities.display import Audience, Display
from puzzles_gui.activities.ids import PRACTICE
from puzzles_gui.activities.page import Page

if TYPE_CHECKING:
    from puzzles_gui.activities.code_document import CodeDocument

ActivityT = TypeVar("ActivityT", bound=Activity, covariant=True)
_Other = TypeVar("_Other", bound=Activity)


@dataclass(frozen=True)
class Board(Generic[ActivityT]):
    """A frozen value. Back, undo, saving and export all just pick one and draw its page."""

    puzzle_id: str
    activity: ActivityT
    display: Display = field(default_factory=Display)
    audience: Audience = field(default_factory=Audience)

    @cached_property
    def page(self) -> Page:
        return self.activity.present(self.display, self.audience)

    @property
    def case(self) -> Case:
        return self.activity.case

    @property
    def subject(self) -> object:
        return self.puzzle_id, self.case.subject

    @property
    def problem_id(self) -> str:
        """Empty unless it is for a learner's code."""
        return self.activity.problem_id if isinstance(self.activity, HasCode) else ""

    @property
    def step(self) -> int:
        return self.page.place.step

    @property
    def last_step(self) -> int:
        return self.page.place.last_step

    @property
    def description(self) -> str:
        return self.activity.description(self.audience)

    @property
    def is_mystery(self) -> bool:
        mystery = mystery_of(self)
        return bool(mystery and mystery.is_on)

    def with_activity(self, activity: _Other) -> "Board[_Other]":
        """A new step ends any scrolling, and a new subject any vote."""
        vote = self.audience.vote if activity.case.subject == self.case.subject else ""
        display, audience = self.display._replace(scroll=0), self.audience._replace(vote=vote)
        return Board(self.puzzle_id, activity, display, audience)

    def with_display(self, **changes: Any) -> Self:
        display = self.display._replace(**changes)
        return self if display == self.display else replace(self, display=display)

    def with_audience(self, **changes: Any) -> "Board[ActivityT]":
        if (audience := self.audience._replace(**changes)) == self.audience:
            return self
        board = replace(self, audience=audience)
        # An open question goes with Ask first.
        return board if audience.ask_first == self.audience.ask_first else board.at(self.step)

    def after(self, action: Action) -> "AnyBoard":
        activity = self.activity.after(action)
        board = self if activity is self.activity else self.with_activity(activity)
        return board.with_display(**action.shows).with_audience(
            vote=action.vote or board.audience.vote
        )

    def at(self, step: int) -> "Board[ActivityT]":
        step = max(0, min(step, self.last_step))
        return self.with_activity(self.activity.at(step, self.display, self.audience))

    def forward(self) -> "Board[ActivityT] | None":
        activity = self.activity.forward(self.display, self.audience)
        return self.with_activity(activity) if activity else None

    def back(self) -> "Board[ActivityT] | None":
        activity = self.activity.back(self.display, self.audience)
        return self.with_activity(activity) if activity else None

    def rewound(self) -> "Board[ActivityT]":
        return self.with_activity(self.activity.rewound()).with_audience(vote="")

    def restarted(self) -> "Board[ActivityT]":
        return self.with_activity(self.activity.restarted(self.display)).with_audience(vote="")

    def with_chance_drawn(self, like: "AnyBoard | None" = None) -> "Board[ActivityT]":
        """Ready to show, with whatever a lesson left to chance filled in."""
        if not isinstance(self.activity, Randomised):
            return self
        activity = self.activity.with_chance_drawn(like and like.activity)
        return self if activity is self.activity else self.with_activity(activity)


AnyBoard = Board[Activity]


def chance_of(board: AnyBoard) -> Chance:
    return board.activity.chance if isinstance(board.activity, Randomised) else Chance.CHOSEN


def chance_option_of(board: AnyBoard | None) -> ChanceOption | None:
    return (
        board.activity.chance_option if board and isinstance(board.activity, Randomised) else None
    )


def with_chance(board: AnyBoard, chance: Chance) -> AnyBoard:
    activity = board.activity
    return (
        board.with_activity(activity.with_chance(chance))
        if isinstance(activity, Randomised)
        else board
    )


def mystery_of(board: AnyBoard | None) -> Mystery | None:
    return board.activity.mystery if board and isinstance(board.activity, HasHiddenBug) else None


def with_mystery(board: AnyBoard, is_on: bool) -> AnyBoard:
    activity = board.activity
    return (
        board.with_activity(activity.with_mystery(is_on))
        if isinstance(activity, HasHiddenBug)
        else board
    )


def is_practice(board: AnyBoard) -> bool:
    return board.case.activity_id == PRACTICE


def inner_activity(activity: Activity) -> Activity:
    """The one that holds the puzzle's case."""
    return activity.replay if isinstance(activity, HasCode) else activity


def document_of(board: AnyBoard | None) -> "CodeDocument | None":
    return board.activity.document if board and isinstance(board.activity, HasCode) else None


def with_document(board: AnyBoard, document: "CodeDocument") -> AnyBoard:
    if not isinstance(board.activity, HasCode) or board.activity.document is document:
        return board
    return replace(board, activity=board.activity.with_document(document))

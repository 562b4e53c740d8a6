"""All that the rest of the app knows of a puzzle. Its parts are loaded when they are first used."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import TYPE_CHECKING, NamedTuple

from puzzles_gui.activities.ids import YOUR_CODE
from puzzles_gui.loading import load

if TYPE_CHECKING:
    from puzzles_gui.activities.activity import Activity
    from puzzles_gui.activities.board import AnyBoard
    from puzzles_gui.activities.lesson_keys.table import Keys
    from puzzles_gui.checker.problem import Problem

Start = Callable[[Sequence["Activity"]], "Activity"]
"""It is given the tab's activities, latest first, so that it can take over their case."""


class ActivityKind(NamedTuple):
    """How to start an activity, and how a lesson holds it."""

    start: Start
    keys: "Keys"
    view: str = ""
    """The one that it opens on, if the view on show will not do."""
    start_on_problem: Callable[[str, Sequence["Activity"]], "Activity"] | None = None


class ActivityEntry(NamedTuple):
    """A line in a puzzle's table of activities."""

    id: str
    """A lesson's `mode`."""
    label: str
    module: str
    """Its `make_kind` takes the puzzle and this id, and gives the ActivityKind."""


class Option(NamedTuple):
    """A command-line option that describes a case."""

    name: str
    parse: Callable[[str], object]
    help: str


@dataclass(frozen=True, eq=False)
class Puzzle:
    id: str
    title: str
    source: str
    """Where the puzzle comes from."""
    board_maker: str
    """Refers to a function that takes the options that were given, and gives a board."""
    activities: Sequence[ActivityEntry]
    problems: Mapping[str, str] = field(default_factory=dict)
    """By id, a reference to each Problem for a learner's code. The usual one is first."""
    options: Sequence[Option] = ()
    game_maker: str = ""
    """Refers to a function that gives a board's game as a Question, or None if it is too large."""
    _kinds: dict[str, ActivityKind] = field(default_factory=dict, init=False)

    @cached_property
    def first(self) -> "AnyBoard":
        """What its tab opens on."""
        return self.make_board({})

    @property
    def usual_problem_id(self) -> str:
        return next(iter(self.problems), "")

    def make_board(self, options: Mapping[str, object]) -> "AnyBoard":
        board: AnyBoard = load(self.board_maker)(options)
        return board

    def problem(self, id: str) -> "Problem":
        problem: Problem = load(self.problems[id])
        return problem

    def kind(self, id: str) -> ActivityKind:
        if id not in self._kinds:
            module = next(each.module for each in self.activities if each.id == id)
            self._kinds[id] = load(f"{module}:make_kind")(self, id)
        return self._kinds[id]

    def start_activity(
        self, id: str, boards: Sequence["AnyBoard"] = (), problem_id: str = ""
    ) -> "AnyBoard":
        """The activity with this id, on a tab that has shown `boards`, latest first."""
        kind, boards = self.kind(id), [*boards, self.first]
        on_problem = problem_id and kind.start_on_problem
        start = partial(on_problem, problem_id) if on_problem else kind.start
        # Your code has a case of its own, which no other activity takes over.
        shown = sorted(boards[:-1], key=lambda board: bool(board.problem_id) and id != YOUR_CODE)
        activity = start([board.activity for board in (*shown, self.first)])
        if left := next((board for board in boards if board.activity is activity), None):
            return left
        board = boards[0].with_activity(activity)
        return board.with_display(view=kind.view or board.display.view).with_audience(vote="")

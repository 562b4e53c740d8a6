"""All that the rest of the app knows of a puzzle."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from puzzles_gui.activities.activity import Activity
from puzzles_gui.activities.board import AnyBoard
from puzzles_gui.activities.lesson_keys.table import Keys
from puzzles_gui.checker.problem import Problem


class ActivityKind(NamedTuple):
    id: str
    """A lesson's `mode`."""
    label: str
    start: Callable[[Sequence[Activity]], Activity]
    """Given the tab's activities, latest first, so that it can take over their case."""
    keys: Keys
    view: str = ""
    """The one that it opens on, if the view on show will not do."""


class Option(NamedTuple):
    """Of the command line."""

    name: str
    parse: Callable[[str], object]
    help: str


class Puzzle(NamedTuple):
    id: str
    title: str
    source: str
    """Where the problem comes from."""
    first: AnyBoard
    activities: Sequence[ActivityKind]
    problem: Problem | None = None
    """What a learner's code must solve."""
    options: Sequence[Option] = ()
    from_options: Callable[[Mapping[str, object]], AnyBoard] | None = None

    def kind(self, id: str) -> ActivityKind:
        return next(kind for kind in self.activities if kind.id == id)

    def start_activity(self, id: str, boards: Sequence[AnyBoard] = ()) -> AnyBoard:
        """The activity with this id, on a tab that has shown `boards`, latest first."""
        kind, boards = self.kind(id), [*boards, self.first]
        activity = kind.start([board.activity for board in boards])
        if left := next((board for board in boards if board.activity is activity), None):
            return left
        board = boards[0].with_activity(activity)
        return board.with_display(view=kind.view or board.display.view).with_audience(vote="")

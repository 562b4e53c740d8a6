"""Your code's line in a puzzle's table, and its lesson keys."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from puzzles_gui.activities.activity import Activity
from puzzles_gui.activities.board import AnyBoard
from puzzles_gui.activities.lesson_keys.table import Keys
from puzzles_gui.activities.lesson_keys.values import Table, normalise_name
from puzzles_gui.activities.practice.case import PRACTICE
from puzzles_gui.activities.puzzle import ActivityKind
from puzzles_gui.activities.your_code.activity import YourCode, inner_activity
from puzzles_gui.activities.your_code.document import YOUR_CODE, starter_document
from puzzles_gui.activities.your_code.replay import CASES, Replay
from puzzles_gui.checker.languages.table import PYTHON
from puzzles_gui.translation import tr


def your_code_kind(replay: type[Replay], keys: Keys) -> ActivityKind:
    """`keys` are those of the puzzle's own case."""

    def start(activities: Sequence[Activity]) -> YourCode:
        latest = next(each for each in activities if each.case.activity_id != PRACTICE)
        if isinstance(latest, YourCode):
            return latest
        document = starter_document(replay.starters[0].read(PYTHON))
        return YourCode(replay.from_latest(activities), document).with_trace(None)

    return ActivityKind(
        YOUR_CODE, tr("Your code"), start, _CodeKeys(keys, start, [CASES, *replay.own_views]), CASES
    )


class _CodeKeys(NamedTuple):
    of_case: Keys
    start: Callable[[Sequence[Activity]], Activity]
    own_views: Sequence[str]

    @property
    def names(self) -> list[str]:
        return self.of_case.names

    def read(self, table: Table) -> AnyBoard:
        view = table.get("view", normalise_name)
        board = self.of_case.read(table.without("view") if view in self.own_views else table)
        board = board.with_activity(self.start([board.activity]))
        is_puzzles_own = view and view not in self.own_views
        return board if is_puzzles_own else board.with_display(view=view or CASES)

    def write(self, board: AnyBoard) -> dict[str, object]:
        values = self.of_case.write(_of_case(board)) | {"view": board.display.view}
        return {name: value for name, value in values.items() if (name, value) != ("view", CASES)}

    def same(self, one: AnyBoard, other: AnyBoard) -> bool:
        return self.of_case.same(_of_case(one), _of_case(other))

    def stones_in(self, board: AnyBoard) -> int:
        return self.of_case.stones_in(_of_case(board))


def _of_case(board: AnyBoard) -> AnyBoard:
    return board.with_activity(inner_activity(board.activity))

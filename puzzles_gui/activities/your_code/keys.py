"""How Your code starts on each of a puzzle's problems, and how a lesson holds it."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from puzzles_gui.activities.activity import Activity
from puzzles_gui.activities.board import AnyBoard, inner_activity
from puzzles_gui.activities.code_document import starter_document
from puzzles_gui.activities.display import CASES
from puzzles_gui.activities.ids import PRACTICE
from puzzles_gui.activities.lesson_keys.table import Keys
from puzzles_gui.activities.lesson_keys.values import Table, normalise_name, parse_id
from puzzles_gui.activities.puzzle import ActivityKind, Puzzle
from puzzles_gui.activities.your_code.activity import YourCode
from puzzles_gui.activities.your_code.replay import replay_for
from puzzles_gui.checker.languages.table import PYTHON


def make_kind(puzzle: Puzzle, _id: str) -> ActivityKind:
    def start(activities: Sequence[Activity]) -> YourCode:
        earlier = (each.problem_id for each in activities if isinstance(each, YourCode))
        return _start(puzzle, next(earlier, puzzle.usual_problem_id), activities)

    return ActivityKind(start, _CodeKeys(puzzle), CASES, partial(_start, puzzle))


def _start(puzzle: Puzzle, problem_id: str, activities: Sequence[Activity]) -> YourCode:
    def is_apart(activity: Activity) -> bool:
        is_another = isinstance(activity, YourCode) and activity.problem_id != problem_id
        return is_another or activity.case.activity_id == PRACTICE

    for place, each in enumerate(each for each in activities if not is_apart(each)):
        if isinstance(each, YourCode) and (not place or each.document.report):
            return each  # Until its code has run, it follows the case of the other activities.
    replay = replay_for(puzzle.problem(problem_id))
    document = starter_document(replay.starters[0].read(PYTHON))
    titles = {id: puzzle.problem(id).title for id in puzzle.problems}
    return YourCode(replay.from_latest(activities), document, problems=titles).with_trace(None)


class _CodeKeys(NamedTuple):
    """Those of the problem's own case, with `problem` and the views that Your code adds."""

    puzzle: Puzzle

    @property
    def names(self) -> list[str]:
        return ["problem", *(name for id in self.puzzle.problems for name in self._keys(id).names)]

    def read(self, table: Table) -> AnyBoard:
        ids = self.puzzle.problems
        id = table.get("problem", partial(parse_id, ids=ids)) or self.puzzle.usual_problem_id
        view = table.get("view", normalise_name)
        is_ours = not view or view in (CASES, *replay_for(self.puzzle.problem(id)).own_views)
        board = self._keys(id).read(table.without("view") if is_ours else table)
        board = board.with_activity(_start(self.puzzle, id, [board.activity]))
        return board.with_display(view=view or CASES) if is_ours else board

    def write(self, board: AnyBoard) -> dict[str, object]:
        own = {"problem": board.problem_id, "view": board.display.view}
        values = self._keys(board.problem_id).write(_of_case(board)) | own
        usual = ("problem", self.puzzle.usual_problem_id), ("view", CASES)
        return {name: value for name, value in values.items() if (name, value) not in usual}

    def same(self, one: AnyBoard, other: AnyBoard) -> bool:
        keys = self._keys(one.problem_id)
        return one.problem_id == other.problem_id and keys.same(_of_case(one), _of_case(other))

    def size_of(self, board: AnyBoard) -> int:
        return self._keys(board.problem_id).size_of(_of_case(board))

    def _keys(self, problem_id: str) -> Keys:
        return replay_for(self.puzzle.problem(problem_id)).keys()


def _of_case(board: AnyBoard) -> AnyBoard:
    return board.with_activity(inner_activity(board.activity))

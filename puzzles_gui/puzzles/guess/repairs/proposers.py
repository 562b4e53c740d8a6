"""The proposals for a search, whether it is for a pick, an index or a first position."""

from collections.abc import Iterator, Sequence
from functools import partial

from puzzles_gui.checker.hints.code import Code
from puzzles_gui.checker.hints.proposal import Proposal
from puzzles_gui.checker.results import Step
from puzzles_gui.puzzles.guess.repairs.bounds import propose_for_bounds
from puzzles_gui.puzzles.guess.repairs.decisions import propose_for_decisions
from puzzles_gui.puzzles.guess.repairs.roles import Goal, Search


def _propose(goal: Goal, code: Code, steps: Sequence[Step]) -> Iterator[Proposal]:
    search = Search(goal, code, steps)
    if search.mid:
        yield from propose_for_bounds(search)
    yield from propose_for_decisions(search)


for_a_pick, for_an_index, for_a_first_position = (partial(_propose, goal) for goal in Goal)

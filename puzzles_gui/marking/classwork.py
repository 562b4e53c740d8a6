"""A class as one value: what was handed in, the verdicts so far, and the teacher's marks."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from puzzles_gui.checker.languages.table import Solution
from puzzles_gui.checker.problem import Problem
from puzzles_gui.checker.results import Result
from puzzles_gui.marking.contents import HandIn
from puzzles_gui.marking.groups import WAITING, Heading
from puzzles_gui.marking.judging import Judged, unjudged
from puzzles_gui.marking.marks import MarkBook, Marked, fingerprint, marked
from puzzles_gui.marking.students import HandIns
from puzzles_gui.puzzles.registry import PUZZLES


class MistakeGroup(NamedTuple):
    heading: Heading
    members: Sequence[Marked]

    @property
    def sample(self) -> tuple[Marked, Judged]:
        """The shortest code in it, and whose that is."""

        def length(pair: tuple[Marked, Judged]) -> tuple[bool, int]:
            solution = pair[1].work.solution
            return not solution, len("".join(solution.code.split())) if solution else 0

        return min(((each, one) for each in self.members for one in each.verdicts), key=length)

    @property
    def can_be_shown(self) -> bool:
        return self.heading.result not in (None, Result.NOT_A_SOLUTION, Result.NOT_CHECKED)


@dataclass(frozen=True)
class ClassWork:
    puzzle_id: str
    title: str
    sources: Sequence[Path]
    hand_ins: HandIns
    verdicts: Mapping[Solution, Judged] = field(default_factory=dict)
    book: MarkBook = field(default_factory=MarkBook)

    @property
    def problem(self) -> Problem:
        problem = PUZZLES[self.puzzle_id].problem
        assert problem
        return problem

    @cached_property
    def rows(self) -> list[Marked]:
        return [
            marked(student, [*map(self._verdict_on, student.work)], self.book)
            for student in self.hand_ins.students
        ]

    @cached_property
    def groups(self) -> list[MistakeGroup]:
        """The largest first, and then Passed."""
        members = defaultdict[Heading, list[Marked]](list)
        for row in self.rows:
            members[row.heading].append(row)
        return sorted(
            (MistakeGroup(*each) for each in members.items()),
            key=lambda group: (
                group.heading == WAITING,
                group.heading.result is Result.PASSED,
                -len(group.members),
                not group.can_be_shown,
                group.heading.key,
            ),
        )

    @property
    def to_check(self) -> list[Judged]:
        """Each different solution that has no verdict yet."""
        verdicts = (each for row in self.rows for each in row.verdicts)
        works = {v.work.solution: v.work for v in verdicts if v.report.result is Result.NOT_CHECKED}
        return [unjudged(work, self.problem) for work in works.values()]

    @property
    def has_verdicts(self) -> bool:
        return any(v.work.solution in self.verdicts for row in self.rows for v in row.verdicts)

    def is_continued_by(self, other: "ClassWork") -> bool:
        """Whether that is this class downloaded again, and not another task of theirs."""
        ours, theirs = (
            {(student.key, fingerprint(student)) for student in each.hand_ins.students}
            for each in (self, other)
        )
        return self.puzzle_id == other.puzzle_id and 2 * len(ours & theirs) >= len(ours)

    def _verdict_on(self, work: HandIn) -> Judged:
        known = self.verdicts.get(work.solution) if work.solution else None
        return known._replace(work=work) if known else unjudged(work, self.problem)

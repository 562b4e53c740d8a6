"""A class as one value: what was submitted, the verdicts so far, and the teacher's marks."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from puzzles_gui.activities.puzzle import Puzzle
from puzzles_gui.checker.languages.table import Solution
from puzzles_gui.checker.problem import Problem
from puzzles_gui.checker.results import Result
from puzzles_gui.marking.assessment import Assessment, initial_assessment
from puzzles_gui.marking.groups import NOTED, TO_READ, WAITING, Heading
from puzzles_gui.marking.marks import MarkBook, Row, make_row
from puzzles_gui.marking.roster import Roster
from puzzles_gui.marking.submissions import Submission
from puzzles_gui.puzzles.registry import problem_with_id, puzzle_with_problem


class MistakeGroup(NamedTuple):
    heading: Heading
    members: Sequence[Row]

    @property
    def sample(self) -> Assessment:
        """The shortest code in it, of those that a class may see."""

        def rank(each: Assessment) -> tuple[bool, bool, int]:
            code = each.work.solution.code if each.work.solution else ""
            return not code, each.can_be_shown is False, len("".join(code.split()))

        return min((each for row in self.members for each in row.assessments), key=rank)

    @property
    def was_run(self) -> bool:
        return self.heading.result not in (None, Result.NOT_A_SOLUTION, Result.NOT_CHECKED)

    @property
    def to_mark(self) -> int:
        return sum(row.share is None for row in self.members)


@dataclass(frozen=True)
class ClassWork:
    problem_id: str
    title: str
    sources: Sequence[Path]
    roster: Roster
    assessments: Mapping[Solution, Assessment] = field(default_factory=dict)
    book: MarkBook = field(default_factory=MarkBook)

    @property
    def problem(self) -> Problem:
        return problem_with_id(self.problem_id)

    @property
    def puzzle(self) -> Puzzle:
        return puzzle_with_problem(self.problem_id)

    @cached_property
    def rows(self) -> list[Row]:
        return [
            make_row(student, [*map(self._assessment_of, student.work)], self.book)
            for student in self.roster.students
        ]

    @cached_property
    def groups(self) -> list[MistakeGroup]:
        """The largest mistake first, then what is to read, and then Passed."""
        members = defaultdict[Heading, list[Row]](list)
        for row in self.rows:
            members[row.heading].append(row)
        return sorted(
            (MistakeGroup(*each) for each in members.items()),
            key=lambda group: (
                group.heading == WAITING,
                group.heading.result is Result.PASSED,
                group.heading == TO_READ,
                group.heading != NOTED,
                -len(group.members),
                not group.was_run,
                group.heading.key,
            ),
        )

    @cached_property
    def distinct(self) -> list[Assessment]:
        """One for each different solution, in the order of the groups."""
        found = (each for group in self.groups for row in group.members for each in row.assessments)
        return [*{each.work.solution: each for each in found if each.work.solution}.values()]

    @property
    def to_check(self) -> list[Assessment]:
        return [each for each in self.distinct if each.report.result is Result.NOT_CHECKED]

    @property
    def lacks_details(self) -> bool:
        """Whether the check has more to find out about code that has its verdict."""
        return any(each.lacks_fix or each.lacks_anonymous_check for each in self.distinct)

    @property
    def to_mark(self) -> int:
        return sum(row.share is None for row in self.rows)

    @property
    def has_verdicts(self) -> bool:
        return any(each.work.solution in self.assessments for each in self.distinct)

    def _assessment_of(self, work: Submission) -> Assessment:
        known = self.assessments.get(work.solution) if work.solution else None
        return known._replace(work=work) if known else initial_assessment(work, self.problem)

"""What is said beside a student's name."""

from collections.abc import Sequence

from puzzles_gui.checker.results import Result
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import format_message, tr_format, tr_format_count
from puzzles_gui.marking.groups import Heading
from puzzles_gui.marking.likeness import Likeness
from puzzles_gui.marking.marks import Row, mark_text
from puzzles_gui.marking.roster import Change, Student
from puzzles_gui.translation import tr

SEPARATOR = "  ·  "
_CHANGES = {
    Change.NEW: tr("New"),
    Change.CHANGED: tr("Changed"),
    Change.ABSENT: tr("Not in the latest download"),
}
_SIGNS = {
    Result.PASSED: ("✓", Role.GOOD),
    Result.NOT_CHECKED: ("–", Role.MUTED),
    Result.NOT_A_SOLUTION: ("?", Role.GUESS),
    None: ("?", Role.MUTED),
}


def sign_of(heading: Heading) -> tuple[str, Role]:
    return _SIGNS.get(heading.result, ("✗", Role.BAD))


def count_to_mark(count: int) -> str:
    return tr_format_count("{count} to mark", "{count} to mark", count)


def notes_on(row: Row, likeness: Likeness) -> list[str]:
    """With the most urgent first."""
    student, was = row.student, row.earlier and mark_text(row.earlier.share, row.out_of)
    seconds = filter(None, (each.second_mistake for each in row.assessments))
    has_code = any(each.solution for each in student.work)
    notes = (
        tr_format("Changed, was {mark}", mark=was) if was else _CHANGES.get(student.change),
        has_code
        and student.other_code
        and tr_format("{file} was not checked", file=student.other_code),
        student.late and tr("Late"),
        student.has_later_file and not student.other_code and tr("A later file was not checked"),
        *(tr_format("Second mistake: {mistake}", mistake=each.label) for each in seconds),
        _name_others(tr("Same text as {names}"), likeness.same_text),
        _name_others(tr("Shares a comment with {names}"), likeness.shares_a_comment),
        student.attempts > 1 and tr_format("Latest of {count}", count=student.attempts),
    )
    return [note for note in notes if note]


def list_names(students: Sequence[Student], most: int) -> str:
    names = ", ".join(each.name[:60] for each in students[:most])
    more = len(students) - most
    return tr_format("{names} and {count} more", names=names, count=more) if more > 0 else names


def _name_others(template: str, others: Sequence[Student]) -> str:
    return format_message(template, names=list_names(others, 2)) if others else ""

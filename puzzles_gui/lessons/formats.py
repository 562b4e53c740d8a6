"""A lesson's format, and the one migration from format 1."""

from dataclasses import replace

from puzzles_gui.activities.lesson_keys.values import Table, parse_whole_number
from puzzles_gui.formatting import format_message
from puzzles_gui.lessons.lesson import FIRST_FORMAT, LATEST_FORMAT, Lesson
from puzzles_gui.lessons.toml.edits import EditableTable
from puzzles_gui.parsing import InputError
from puzzles_gui.translation import tr

NEW_IN_THE_HEAD = "goal", "minutes"
NEW_IN_A_CASE = (
    *("text", "answer", "ask_at", "ask_first", "steps"),
    *("side", "mystery", "code", "explain"),
)
"""In format 1 these names are the teacher's own to use."""


def stated_format(head: Table) -> int | None:
    version = head.get("format", parse_whole_number)
    if version is not None and not FIRST_FORMAT <= version <= LATEST_FORMAT:
        template = tr(
            "It is in format {found}, and this version of Puzzles reads formats {first} to {last}."
        )
        raise InputError(
            format_message(template, found=str(version), first=FIRST_FORMAT, last=LATEST_FORMAT)
        )
    return version


def migrate(lesson: Lesson) -> Lesson:
    """With its text in the latest format, which is the only one that is saved.

    The teacher's own keys that this format would read become comments. So they are neither
    projected nor lost, and a value such as `steps = "a few"` cannot stop the file from opening.
    """
    head = EditableTable(lesson.source, is_case=False)
    if stated_format(Table(head.values(["format"]))) == LATEST_FORMAT:
        return lesson
    head = EditableTable(head.commented_out(NEW_IN_THE_HEAD), is_case=False)
    entries = (
        replace(
            entry, source=EditableTable(entry.source, is_case=True).commented_out(NEW_IN_A_CASE)
        )
        for entry in lesson.entries
    )
    return replace(lesson, source=head.edited({"format": LATEST_FORMAT}), entries=tuple(entries))

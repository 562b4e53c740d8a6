"""Which format a lesson is in, which it needs, and the move from one to the other."""

from dataclasses import replace

from puzzles_gui.formatting import say
from puzzles_gui.lessons.cases import format_of
from puzzles_gui.lessons.fields import CASE_FIELDS, LESSON_FIELDS, fields_in_use, names_after
from puzzles_gui.lessons.lesson import FIRST_FORMAT, LATEST_FORMAT, Lesson
from puzzles_gui.lessons.toml.edits import EditableTable
from puzzles_gui.lessons.values import Table, whole_number
from puzzles_gui.parsing import InputError


def stated_format(head: Table) -> int | None:
    version = head.get("format", whole_number)
    if version is not None and not FIRST_FORMAT <= version <= LATEST_FORMAT:
        template = (
            "It is in format {found}, and this version of Puzzles reads formats {first} to {last}."
        )
        raise InputError(say(template, found=str(version), first=FIRST_FORMAT, last=LATEST_FORMAT))
    return version


def source_format(lesson: Lesson) -> int:
    """The format of the text that the lesson keeps, whatever has been edited since."""
    head = EditableTable(lesson.source, is_case=False)
    return stated_format(Table(head.values(["format"]))) or FIRST_FORMAT


def format_to_save(lesson: Lesson) -> int:
    versions = {source_format(lesson)}
    versions.update(field.since for field in fields_in_use(lesson, LESSON_FIELDS))
    for entry in lesson.entries:
        versions.add(format_of(entry.scene))
        versions.update(field.since for field in fields_in_use(entry, CASE_FIELDS))
    return max(versions)


def upgraded(lesson: Lesson) -> Lesson:
    """The lesson in the format that it needs, which is `lesson` itself if it is in that already.

    The teacher's own keys that the new format would read become comments. So they are neither
    projected nor lost, and a value such as `steps = "a few"` cannot stop the file from opening.
    """
    old, new = source_format(lesson), format_to_save(lesson)
    if old == new:
        return lesson
    in_head, in_case = names_after(old, LESSON_FIELDS), names_after(old, CASE_FIELDS)
    head = EditableTable(lesson.source, is_case=False).commented_out(in_head)
    return replace(
        lesson,
        source=EditableTable(head, is_case=False).edited({"format": new}),
        entries=tuple(
            replace(entry, source=EditableTable(entry.source, is_case=True).commented_out(in_case))
            for entry in lesson.entries
        ),
    )

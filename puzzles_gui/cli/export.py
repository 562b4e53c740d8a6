"""Writes the files that --export and --worksheet ask for, with no window."""

import gc
import sys
from argparse import Namespace
from threading import Event

from puzzles_gui.activities.board import AnyBoard, document_of
from puzzles_gui.activities.practice.case import PracticeCase
from puzzles_gui.cli.cases import Request
from puzzles_gui.cli.startup import start_qt
from puzzles_gui.drawing.theme import Theme
from puzzles_gui.files.saving import save_bytes
from puzzles_gui.formatting import tr_format
from puzzles_gui.lessons.lesson import Entry
from puzzles_gui.puzzles.registry import PUZZLES
from puzzles_gui.render.export import Export, draw_chances
from puzzles_gui.render.language_fonts import no_font_notice
from puzzles_gui.render.missing_glyphs import font_warnings
from puzzles_gui.render.paper.class_set import class_set
from puzzles_gui.render.paper.pages import pdf
from puzzles_gui.render.paper.worksheet import Worksheet
from puzzles_gui.translation import tr

_WHOLE_LESSON = ".pdf", ".html"
_FIRST_CASE = tr("A picture shows the first case only. Export a .pdf for all of them.")
_FIRST_PUZZLE = tr("A picture shows the first puzzle only. Export a .pdf for the whole lesson.")


def run_export(arguments: Namespace, request: Request) -> int:
    boards, reading = request
    start_qt(needs_display=False)
    gc.enable()
    first = next(iter(PUZZLES.values())).first
    entries = draw_chances(reading.lesson) if reading else []
    entries += [Entry(board, source="") for board in boards or ([] if entries else [first])]
    warnings = reading.warnings + font_warnings(reading.lesson, notes=False) if reading else []
    warnings += [no_font_notice(arguments.no_font_for)] if arguments.no_font_for else []
    skips_slide = not entries[0].board and any(entry.board for entry in entries)
    if (
        len(entries) > 1
        and arguments.export
        and arguments.export.suffix.lower() not in _WHOLE_LESSON
    ):
        warnings.append(_FIRST_PUZZLE if skips_slide else _FIRST_CASE)
    export = Export(
        _with_code_run(entries, arguments.trust) if arguments.run else entries,
        reading.lesson.title if reading else "",
        Theme.LIGHT if arguments.theme in (None, "system") else Theme(arguments.theme),
        arguments.paper or "",
        arguments.size,
    )
    if arguments.export:
        export.save(arguments.export, lambda done: None)
    if arguments.teachers_copy:
        copy = pdf(export.teachers_copy(), export.paper, lambda done: None)
        save_bytes(arguments.teachers_copy, copy)
    if arguments.worksheet:
        worksheet = (
            _class_set(boards[0], arguments.copies) if arguments.practice else export.worksheet()
        )
        worksheet.save(arguments.worksheet, arguments.key, export.paper, lambda done: None)
        warnings += filter(None, [worksheet.note])
    for warning in warnings:
        print(tr_format("puzzles-gui: warning: {message}", message=warning), file=sys.stderr)
    return 0


def _with_code_run(entries: list[Entry], is_trusted: bool) -> list[Entry]:
    # Without --run, nothing that could start a program is loaded.
    from puzzles_gui.cli.trust import require_trust  # noqa: PLC0415
    from puzzles_gui.render.running_code import run_code_case  # noqa: PLC0415

    documents = filter(None, (document_of(entry.board) for entry in entries))
    require_trust((document.language for document in documents), is_trusted)
    return [run_code_case(entry, Event()) for entry in entries]


def _class_set(first: AnyBoard, copies: int | None) -> Worksheet:
    case = first.case
    assert isinstance(case, PracticeCase)
    assert case.number
    return class_set(PUZZLES[first.puzzle_id], case.level, case.number, copies or 1)

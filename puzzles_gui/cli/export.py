"""Writes the files that --export and --worksheet ask for, with no window."""

import gc
import sys
from argparse import Namespace

from puzzles_gui.cli.cases import Request
from puzzles_gui.cli.startup import start_qt
from puzzles_gui.demos.guess.scene import FIRST_SEARCH
from puzzles_gui.drawing.theme import Theme
from puzzles_gui.formatting import say
from puzzles_gui.render.export import Export, lesson_slides
from puzzles_gui.render.missing_glyphs import font_warnings
from puzzles_gui.render.screens.slide import Slide


def run_export(arguments: Namespace, request: Request) -> int:
    scenes, reading = request
    start_qt(needs_display=False)
    gc.enable()
    slides = lesson_slides(reading.lesson) if reading else []
    slides += [Slide(scene) for scene in scenes or ([] if slides else [FIRST_SEARCH])]
    warnings = reading.warnings + font_warnings(reading.lesson, notes=False) if reading else []
    if len(slides) > 1 and arguments.export and arguments.export.suffix.lower() != ".pdf":
        warnings.append("A picture shows the first case only. Export a .pdf for all of them.")
    export = Export(
        [slide.showing(slide.scene.summary()) for slide in slides],
        reading.lesson.title if reading else "",
        Theme.LIGHT if arguments.theme in (None, "system") else Theme(arguments.theme),
        arguments.paper or "",
        arguments.size,
    )
    if arguments.export:
        export.save(arguments.export, lambda done: None)
    if arguments.worksheet:
        export.save_worksheet(arguments.worksheet, lambda done: None)
    for warning in warnings:
        print(say("puzzles-gui: warning: {message}", message=warning), file=sys.stderr)
    return 0

"""The command line: start-up checks, then a window or an export.

Qt and everything that needs it are imported late, once `load_qt` has found that they can be.
"""

import gc
import signal
import sys
from argparse import Namespace
from collections.abc import Sequence
from typing import TYPE_CHECKING

from puzzles_gui.cli.arguments import build_parser
from puzzles_gui.cli.startup import load_qt, start_qt
from puzzles_gui.parsing import InputError

if TYPE_CHECKING:
    from puzzles_gui.demos.scene import Scene
    from puzzles_gui.lessons.reader import Reading


def main(argv: Sequence[str] | None = None) -> int:
    parser = build_parser()
    arguments = parser.parse_args(argv)
    gc.disable()  # Loading makes next to no garbage, and looking for it would slow the start.
    load_qt()
    try:
        scenes, reading = _scenes(arguments), _reading(arguments)
        exporting = arguments.export or arguments.worksheet
        start_qt(needs_display=not exporting)
        return (_export if exporting else _run_window)(arguments, scenes, reading)
    except InputError as error:
        parser.error(str(error))
    finally:
        gc.enable()


def _scenes(arguments: Namespace) -> "list[Scene]":
    from puzzles_gui.demos.guess.model.case import GuessCase
    from puzzles_gui.demos.guess.scene import FIRST_SEARCH, GuessScene
    from puzzles_gui.demos.stones.scene import FIRST_PILE

    scenes: list[Scene] = []
    if arguments.n is not None or arguments.pick is not None:
        n = FIRST_SEARCH.case.n if arguments.n is None else arguments.n
        scenes.append(
            GuessScene(case=GuessCase(n, arguments.pick, FIRST_SEARCH.case.mode)).opened()
        )
    if arguments.stones is not None:
        scenes.append(FIRST_PILE.with_stones(arguments.stones))
    return scenes


def _reading(arguments: Namespace) -> "Reading | None":
    if not arguments.lesson:
        return None
    from puzzles_gui.lessons.reader import load_lesson

    return load_lesson(arguments.lesson)


def _export(arguments: Namespace, scenes: "list[Scene]", reading: "Reading | None") -> int:
    from puzzles_gui.demos.guess.scene import FIRST_SEARCH
    from puzzles_gui.drawing.theme import Theme
    from puzzles_gui.render.export import Export, lesson_slides
    from puzzles_gui.render.slide import Slide

    gc.enable()
    slides = lesson_slides(reading.lesson) if reading else []
    slides += [Slide(scene) for scene in scenes or ([] if slides else [FIRST_SEARCH])]
    warnings = list(reading.warnings) if reading else []
    if len(slides) > 1 and arguments.export and arguments.export.suffix.lower() != ".pdf":
        warnings.append("A picture shows the first case only. Export a .pdf for all of them.")
    if arguments.export and arguments.export == arguments.worksheet:
        raise InputError("--export and --worksheet need different files.")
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
        print(f"puzzles-gui: warning: {warning}", file=sys.stderr)
    return 0


def _run_window(arguments: Namespace, scenes: "list[Scene]", reading: "Reading | None") -> int:
    from PySide6.QtWidgets import QApplication

    from puzzles_gui.app.error_log import log_errors
    from puzzles_gui.app.preferences import Preferences
    from puzzles_gui.ui.window.main_window import MainWindow

    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Qt's loop would swallow Ctrl+C.
    window = MainWindow(Preferences(arguments.theme))
    log_errors(window)
    if reading:
        window.files.open(arguments.lesson)
    window.workspace.open(*scenes)
    window.show_at(arguments.size)
    if arguments.present:
        window.present()
    gc.freeze()  # Later collections skip all that is loaded by now, so none costs a frame.
    gc.enable()
    return QApplication.exec()

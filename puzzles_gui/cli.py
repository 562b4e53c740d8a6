"""The command line: start-up checks, then a window or an export.

Qt and everything that needs it are imported late, once `load_qt` has found that they can be.
"""

import signal
from argparse import Namespace
from collections.abc import Sequence
from typing import TYPE_CHECKING

from puzzles_gui.arguments import build_parser
from puzzles_gui.parsing import InputError
from puzzles_gui.startup import load_qt, start_qt

if TYPE_CHECKING:
    from puzzles_gui.demos.scene import Scene


def main(argv: Sequence[str] | None = None) -> int:
    parser = build_parser()
    arguments = parser.parse_args(argv)
    load_qt()
    try:
        scenes = _scenes(arguments)
        start_qt(needs_display=not arguments.export)
        return _export(arguments, scenes) if arguments.export else _run_window(arguments, scenes)
    except InputError as error:
        parser.error(str(error))


def _scenes(arguments: Namespace) -> "list[Scene]":
    from puzzles_gui.demos.guess.case import GuessCase
    from puzzles_gui.demos.guess.scene import FIRST_SEARCH, GuessScene
    from puzzles_gui.demos.stones.scene import FIRST_PILE

    scenes: list[Scene] = []
    if arguments.n is not None or arguments.pick is not None:
        n = FIRST_SEARCH.case.n if arguments.n is None else arguments.n
        search = GuessScene(case=GuessCase(n, arguments.pick))
        scenes.append(search if arguments.pick else search.with_random_pick())
    if arguments.stones is not None:
        scenes.append(FIRST_PILE.with_stones(arguments.stones))
    return scenes


def _export(arguments: Namespace, scenes: "list[Scene]") -> int:
    from puzzles_gui.demos.guess.scene import FIRST_SEARCH
    from puzzles_gui.drawing.theme import Theme
    from puzzles_gui.files import save_bytes
    from puzzles_gui.render.pictures import FULL_HD, png
    from puzzles_gui.render.slide import Slide

    if len(scenes) > 1:
        raise InputError("A picture shows one puzzle. Give either --stones, or --n and --pick.")
    theme = Theme.LIGHT if arguments.theme in (None, "system") else Theme(arguments.theme)
    slide = Slide((scenes or [FIRST_SEARCH])[0].summary())
    save_bytes(arguments.export, png(slide, theme, arguments.size or FULL_HD))
    return 0


def _run_window(arguments: Namespace, scenes: "list[Scene]") -> int:
    from PySide6.QtWidgets import QApplication

    from puzzles_gui.ui.preferences import Preferences
    from puzzles_gui.ui.window import MainWindow

    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Qt's loop would swallow Ctrl+C.
    window = MainWindow(Preferences(arguments.theme))
    window.open_scenes(scenes)
    window.show_at(arguments.size)
    return QApplication.exec()

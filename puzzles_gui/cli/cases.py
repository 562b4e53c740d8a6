"""The cases and the lesson that the arguments describe, checked before Qt is loaded."""

from argparse import Namespace
from typing import NamedTuple

from puzzles_gui.demos.guess.model.case import GuessCase
from puzzles_gui.demos.guess.modes.watch import Watch
from puzzles_gui.demos.guess.scene import FIRST_SEARCH, GuessScene
from puzzles_gui.demos.scene import Scene
from puzzles_gui.demos.stones.scene import FIRST_PILE
from puzzles_gui.lessons.reader import Reading, load_lesson


class Request(NamedTuple):
    scenes: list[Scene]
    reading: Reading | None


def read_request(arguments: Namespace) -> Request:
    scenes: list[Scene] = []
    if arguments.n is not None or arguments.pick is not None:
        n = FIRST_SEARCH.case.n if arguments.n is None else arguments.n
        scenes.append(GuessScene(case=GuessCase(n, arguments.pick, Watch())).opened())
    if arguments.stones is not None:
        scenes.append(FIRST_PILE.with_stones(arguments.stones))
    return Request(scenes, load_lesson(arguments.lesson) if arguments.lesson else None)

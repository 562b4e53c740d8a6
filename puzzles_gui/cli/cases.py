"""The cases that the arguments describe."""

from argparse import Namespace

from puzzles_gui.demos.guess.model.case import GuessCase
from puzzles_gui.demos.guess.modes.watch import Watch
from puzzles_gui.demos.guess.scene import FIRST_SEARCH, GuessScene
from puzzles_gui.demos.scene import Scene
from puzzles_gui.demos.stones.scene import FIRST_PILE


def requested_scenes(arguments: Namespace) -> list[Scene]:
    scenes: list[Scene] = []
    if arguments.n is not None or arguments.pick is not None:
        n = FIRST_SEARCH.case.n if arguments.n is None else arguments.n
        scenes.append(GuessScene(case=GuessCase(n, arguments.pick, Watch())).opened())
    if arguments.stones is not None:
        scenes.append(FIRST_PILE.with_stones(arguments.stones))
    return scenes

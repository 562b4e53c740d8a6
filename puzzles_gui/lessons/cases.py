"""A scene of either puzzle, to and from the keys of a lesson's case."""

from enum import Enum

from puzzles_gui.demos.guess.scene import GuessScene
from puzzles_gui.demos.scene import Scene
from puzzles_gui.demos.stones.scene import StonesScene
from puzzles_gui.lessons.guess_keys import read_search, search_table
from puzzles_gui.lessons.stone_keys import pile_table, read_pile
from puzzles_gui.lessons.values import Table, named

SCENE_KEYS = {
    *("puzzle", "mode", "view", "language", "moves"),
    *("n", "pick", "bug", "adversary"),
    *("stones", "computer", "hints", "grouped", "sideview"),
}
"""Every key that describes a scene, in the form in which keys are compared."""

_PUZZLES = {
    "guess": "guess",
    "stones": "stones",
    GuessScene.puzzle: "guess",
    StonesScene.puzzle: "stones",
}


def read_scene(table: Table, stones_before: int = 0) -> Scene:
    """`stones_before` counts the stones of a lesson's earlier cases, toward its limit."""
    puzzle = table.require("puzzle", lambda value: named(value, _PUZZLES))
    return read_search(table) if puzzle == "guess" else read_pile(table, stones_before)


def scene_table(scene: Scene) -> dict[str, object]:
    """The keys that bring `scene` back. Those that hold their default are left out."""
    if isinstance(scene, GuessScene):
        table = {"puzzle": "guess"} | search_table(scene)
    else:
        assert isinstance(scene, StonesScene)
        table = {"puzzle": "stones"} | pile_table(scene)
    return {
        key: value.value.lower() if isinstance(value, Enum) else value
        for key, value in table.items()
        if value is not None and value is not False
    }


def stones_in(scene: Scene) -> int:
    return len(scene.pile) if isinstance(scene, StonesScene) else 0

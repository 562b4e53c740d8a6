"""A scene of either puzzle, to and from the keys of a lesson's case."""

from typing import Any

from puzzles_gui.demos.guess.scene import GuessScene
from puzzles_gui.demos.own_code.solution import Solution, lesson_code
from puzzles_gui.demos.scene import Scene
from puzzles_gui.demos.stones.scene import StonesScene
from puzzles_gui.lessons.guess_keys import GUESS_KEYS
from puzzles_gui.lessons.keys import Keys
from puzzles_gui.lessons.lesson import SLIDE_FORMAT, check_lesson_stones
from puzzles_gui.lessons.stone_keys import STONE_KEYS
from puzzles_gui.lessons.values import Table, named, plain
from puzzles_gui.parsing import InputError

SLIDE = "slide"

_TABLES: tuple[Keys[Any], ...] = GUESS_KEYS, STONE_KEYS
_BY_ID = {keys.blank.puzzle_id: keys for keys in _TABLES}
_PUZZLE_IDS = {id: id for id in _BY_ID} | {"Guess the Number": "guess", "Stone Game IX": "stones"}

SCENE_KEYS = {"puzzle", *(plain(key.name) for keys in _TABLES for key in keys.keys)}
"""Every key that describes a scene, in the form in which keys are compared."""


def read_scene(table: Table, stones_before: int = 0) -> Scene:
    """`stones_before` counts the stones of a lesson's earlier cases, toward its limit."""
    puzzle = table.require("puzzle", lambda value: named(value, _PUZZLE_IDS))
    scene: Scene = _BY_ID[puzzle].read(table)
    check_lesson_stones(stones_before + stones_in(scene))
    return scene


def read_scene_or_slide(table: Table, version: int, stones_before: int = 0) -> Scene | None:
    """None stands for a slide."""

    def puzzle_id(value: object) -> str:
        if version >= SLIDE_FORMAT:
            return named(value, _PUZZLE_IDS | {SLIDE: SLIDE})
        if plain(value) == SLIDE:
            raise InputError("To use a slide, write format = 2 at the top of the file.")
        return named(value, _PUZZLE_IDS)

    if table.require("puzzle", puzzle_id) == SLIDE:
        return None
    scene = read_scene(table, stones_before)
    if scene.in_code_mode and version < SLIDE_FORMAT:
        raise InputError('To use mode = "your code", write format = 2 at the top of the file.')
    return scene


def scene_table(scene: Scene) -> dict[str, object]:
    """The keys that bring `scene` back. Those that hold their default are left out."""
    return {"puzzle": scene.puzzle_id} | _BY_ID[scene.puzzle_id].write(scene)


def scene_to_store(scene: Scene, replaced: Scene | None) -> Scene:
    """`scene` as a lesson holds it. A pick that the `replaced` case left to chance stays so."""
    scene = scene.with_solution(lesson_code(scene.code) if scene.in_code_mode else Solution())
    if not (isinstance(scene, GuessScene) and scene.case.pick_was_drawn):
        return scene
    if isinstance(replaced, GuessScene) and replaced.case.pick is None:
        return scene.without_pick()
    return scene.with_pick_drawn(False)


def stones_in(scene: Scene | None) -> int:
    return len(scene.pile) if isinstance(scene, StonesScene) else 0

"""A scene of either puzzle, to and from the keys of a lesson's case."""

from typing import Any

from puzzles_gui.demos.own_code.solution import YOUR_CODE, Solution, lesson_code
from puzzles_gui.demos.scene import Scene
from puzzles_gui.demos.stones.scene import StonesScene
from puzzles_gui.formatting import say
from puzzles_gui.lessons.keys.guess import GUESS_KEYS
from puzzles_gui.lessons.keys.practice import PRACTICE_KEYS, practice_keys
from puzzles_gui.lessons.keys.stones import STONE_KEYS
from puzzles_gui.lessons.keys.table import Keys
from puzzles_gui.lessons.lesson import FIRST_FORMAT, SLIDE_FORMAT, check_lesson_stones
from puzzles_gui.lessons.values import Table, named, plain
from puzzles_gui.parsing import InputError
from puzzles_gui.practice import is_practice
from puzzles_gui.practice.case import PRACTICE

SLIDE = "slide"

_TABLES: tuple[Keys[Any], ...] = GUESS_KEYS, STONE_KEYS
_BY_ID = {keys.blank.puzzle_id: keys for keys in _TABLES}
_PUZZLE_IDS = {id: id for id in _BY_ID} | {"Guess the Number": "guess", "Stone Game IX": "stones"}

_KEYS = [*(key for table in _TABLES for key in table.keys), *PRACTICE_KEYS]
SCENE_KEYS = {"puzzle", *(plain(key.name) for key in _KEYS)}
"""Every key that describes a scene, in the form in which keys are compared."""


def read_scene(table: Table, stones_before: int = 0) -> Scene:
    """`stones_before` counts the stones of a lesson's earlier cases, toward its limit."""
    puzzle = table.require("puzzle", lambda value: named(value, _PUZZLE_IDS))
    keys = _BY_ID[puzzle]
    practising = table.get("mode", plain) == PRACTICE
    scene: Scene = (practice_keys(keys.blank) if practising else keys).read(table)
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
    if version < format_of(scene):
        template = 'To use mode = "{mode}", write format = 2 at the top of the file.'
        raise InputError(say(template, mode=scene.case.mode_id))
    return scene


def format_of(scene: Scene | None) -> int:
    """The first format that can hold it. None stands for a slide."""
    is_new = not scene or scene.case.mode_id in (YOUR_CODE, PRACTICE)
    return SLIDE_FORMAT if is_new else FIRST_FORMAT


def keys_of(scene: Scene) -> Keys[Any]:
    return practice_keys(scene) if is_practice(scene) else _BY_ID[scene.puzzle_id]


def scene_table(scene: Scene) -> dict[str, object]:
    """The keys that bring `scene` back. Those that hold their default are left out."""
    return {"puzzle": scene.puzzle_id} | keys_of(scene).write(scene)


def scene_to_store(scene: Scene, replaced: Scene | None) -> Scene:
    """`scene` as a lesson holds it. What the `replaced` case left to chance stays so."""
    scene = scene.with_solution(lesson_code(scene.code) if scene.in_code_mode else Solution())
    scene = scene.with_aside(None)
    if not scene.was_drawn:
        return scene
    stays_open = replaced and type(replaced) is type(scene) and replaced.left_to_chance
    return scene.leaving_to_chance() if stays_open else scene.as_drawn(False)


def stones_in(scene: Scene | None) -> int:
    return len(scene.pile) if isinstance(scene, StonesScene) else 0

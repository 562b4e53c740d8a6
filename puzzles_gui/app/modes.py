"""The rail's choices: a puzzle's own modes, and Practice, which is a scene of its own."""

from puzzles_gui.demos.demo import Demo
from puzzles_gui.demos.prompts import Choice
from puzzles_gui.demos.scene import Scene
from puzzles_gui.drawing.actions import action
from puzzles_gui.practice import practice_of
from puzzles_gui.practice.case import PRACTICE


def mode_choices(scene: Scene) -> list[Choice]:
    labels = _demo_of(scene).mode_labels() | {PRACTICE: "Practice"}
    return [
        Choice(label, action("Change mode", in_mode, id), id == scene.case.mode_id, id=id)
        for id, label in labels.items()
    ]


def in_mode(scene: Scene, id: str) -> Scene:
    """A round is still there after a look at another mode, and so is the case behind it."""
    if id == scene.case.mode_id:
        return scene
    if id != PRACTICE:
        return _demo_of(scene).in_mode(id)
    left = scene.aside if isinstance(scene.aside, Scene) else practice_of(scene)
    return left.taking_over(scene)


def _demo_of(scene: Scene) -> Demo:
    if isinstance(scene, Demo):
        return scene
    assert isinstance(scene.aside, Demo)
    return scene.aside.taking_over(scene)

"""What a handout and a web page show of a case, and in which order."""

from typing import NamedTuple

from puzzles_gui.demos.disclosure import Disclosed
from puzzles_gui.demos.scene import Scene
from puzzles_gui.lessons.lesson import Entry
from puzzles_gui.render.screens.phases import Phase, phases_of, side_for
from puzzles_gui.render.steps import Steps, steps_of

MOST_STEPS = 123
"""Enough for the longest right search."""


class Demonstration(NamedTuple):
    run: Steps
    side: bool
    unsolved: Scene
    """The case with its mystery kept, if it has one."""


def exported_phases(entry: Entry) -> list[Phase]:
    """The class's vote is no part of an export."""
    return phases_of(entry, entry.scene and entry.scene.voting(""))


def given_of(entry: Entry, scene: Scene) -> Scene:
    """The case as a question shows it."""
    return scene.rewound().with_ask_first(bool(entry.staging.ask_first))


def demonstration_of(entry: Entry, scene: Scene, most_steps: int) -> Demonstration:
    closes = Phase.CLOSING_QUESTION in exported_phases(entry)
    # An export has room for the side view, but unasked it could answer a closing question.
    side = side_for(entry, scene) if closes else entry.staging.side is not False
    scene = scene.with_side_in_sight(side)
    unsolved = scene.withholding(Disclosed.BUG) if scene.is_mystery else scene
    run = steps_of(unsolved if closes else scene, most_steps, entry.staging.steps)
    return Demonstration(run, side, unsolved)

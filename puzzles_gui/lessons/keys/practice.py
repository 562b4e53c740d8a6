"""The keys of a practice round, which are the same for both puzzles."""

from typing import Any

from puzzles_gui.demos.scene import Scene
from puzzles_gui.lessons.keys.table import Key, Keys
from puzzles_gui.lessons.values import whole_number
from puzzles_gui.practice import practice_of
from puzzles_gui.practice.case import PRACTICE

PRACTICE_KEYS: list[Key[Any]] = [
    Key("mode", lambda s, _: s, lambda _: PRACTICE),
    Key("level", lambda s, v: s.with_level(whole_number(v)), lambda s: s.case.level),
    Key("round", lambda s, v: s.with_round(whole_number(v)), lambda s: s.case.number),
    # Only restored work has this key, because a lesson leaves such a round out.
    Key("round_was_drawn", lambda s, v: s.as_drawn(v is True), lambda s: s.case.was_drawn),
]


def practice_keys(scene: Scene) -> Keys[Any]:
    """For the puzzle that `scene` shows."""
    return Keys(practice_of(scene), PRACTICE_KEYS)

"""Whether the scene on screen is still the one that a lesson's case holds."""

from functools import lru_cache

from puzzles_gui.demos.scene import Scene
from puzzles_gui.demos.stones.model.pile import Pile
from puzzles_gui.demos.stones.scene import StonesScene
from puzzles_gui.lessons.cases import keys_of, scene_to_store


def differs(on_screen: Scene, stored: Scene) -> bool:
    """Whether storing `on_screen` would change the case. Its step and a drawn pick would not."""
    if stored.in_code_mode and stored.solution.code not in (None, on_screen.code):
        return True
    if type(on_screen) is not type(stored) or on_screen.puzzle_id != stored.puzzle_id:
        return True
    if on_screen.is_mystery != stored.is_mystery:
        return True
    one, other = (
        scene_to_store(scene.with_ask_first(False).rewound(), stored)
        for scene in (on_screen, stored)
    )
    if (
        isinstance(one, StonesScene)
        and isinstance(other, StonesScene)
        and one.pile is not other.pile
        and not _same_stones(one.pile, other.pile)
    ):
        return True
    return any(
        key.write(one) != key.write(other) for key in keys_of(one).keys if key.name != "stones"
    )


@lru_cache(maxsize=1)
def _same_stones(one: Pile, other: Pile) -> bool:
    """Remembered, because this is asked at every step and a pile can hold a million stones."""
    return one.signature == other.signature and one.text() == other.text()

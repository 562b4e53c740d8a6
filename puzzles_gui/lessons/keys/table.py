"""A key of a lesson's case: its name, how it is read, and how it is written."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

from puzzles_gui.demos.listings import Language
from puzzles_gui.demos.scene import Scene
from puzzles_gui.lessons.values import Table, option

SceneT = TypeVar("SceneT", bound=Scene)


class Key(NamedTuple, Generic[SceneT]):
    name: str
    read: Callable[[SceneT, object], SceneT]
    """Applies a value from a file to the scene that the keys above it made."""
    write: Callable[[SceneT], object]
    """None and False leave the key out."""
    required: bool = False


class Keys(NamedTuple, Generic[SceneT]):
    """All the keys of one puzzle, in the order in which they are read and written."""

    blank: SceneT
    keys: Sequence[Key[SceneT]]

    def read(self, table: Table) -> SceneT:
        scene = self.blank
        for key in self.keys:
            fetch = table.require if key.required else table.get
            scene = fetch(key.name, lambda value: key.read(scene, value)) or scene  # noqa: B023
        return scene

    def write(self, scene: SceneT) -> dict[str, object]:
        values = {key.name: key.write(scene) for key in self.keys}
        return {name: v for name, v in values.items() if v is not None and v is not False}


def read_language(scene: SceneT, value: object) -> SceneT:
    return scene.with_language(option(value, Language))

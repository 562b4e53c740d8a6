"""Lesson files, and the work that is restored at the next start. No widgets.

The first screen needs only `lesson`. It reaches the rest as attributes of this package, such as
`lessons.reader`, which load on first use.
"""

from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from puzzles_gui.lessons import cases, differences, reader, recovery, revisions, writer

__all__ = ["cases", "differences", "reader", "recovery", "revisions", "writer"]


def __getattr__(name: str) -> ModuleType:
    if name not in __all__:
        raise AttributeError(name)
    return import_module(f"{__name__}.{name}")

"""A puzzle's views, by the ids that lesson files use."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from puzzles_gui.demos.disclosure import Disclosed
from puzzles_gui.demos.own_code.solution import CASES
from puzzles_gui.demos.prompts import Caption, Choice
from puzzles_gui.drawing.actions import action
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Frame, Pointer

ShownT = TypeVar("ShownT")


class View(NamedTuple, Generic[ShownT]):
    label: str
    draw: Callable[[ShownT, Rect, Pointer | None], Frame]
    needs: Disclosed = Disclosed.NOTHING
    """It waits until this is disclosed."""
    caption: Callable[[ShownT], Caption | None] = lambda _shown: None
    """Speaks in place of the mode, at the steps where the view has something to say."""
    wide: bool = False
    """It takes the side panel's room too."""


def view_choices(
    views: Mapping[str, View[ShownT]],
    chosen: str,
    change: Callable[[Any, str], Any],
    why_waiting: Callable[[View[ShownT]], str] = lambda _view: "",
    with_cases: bool = False,
) -> list[Choice]:
    return [
        Choice(view.label, action("View", change, id), id == chosen, why_waiting(view))
        for id, view in views.items()
        if with_cases or id != CASES
    ]

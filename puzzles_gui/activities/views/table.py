"""A puzzle's views, by the ids that lesson files use."""

from collections.abc import Callable, Mapping
from typing import Generic, NamedTuple, TypeVar

from puzzles_gui.activities.actions import Action
from puzzles_gui.activities.display import Disclosed
from puzzles_gui.activities.listings import LISTED_LANGUAGES
from puzzles_gui.activities.prompts import Caption, Choice
from puzzles_gui.checker.languages.table import CodeLanguage
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Frame, Pointer
from puzzles_gui.translation import tr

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
    choose: Callable[[str], Action],
    why_waiting: Callable[[View[ShownT]], str] = lambda _view: "",
) -> list[Choice]:
    return [
        Choice(view.label, choose(id), id == chosen, why_waiting(view))
        for id, view in views.items()
    ]


def show_view_action(id: str) -> Action:
    return Action(tr("View")).with_display(view=id)


def language_choices(chosen: CodeLanguage) -> list[Choice]:
    return [
        Choice(each.name, Action(tr("Language")).with_display(language=each), each is chosen)
        for each in LISTED_LANGUAGES
    ]

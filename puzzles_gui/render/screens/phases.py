"""A case runs question, demonstration, answer."""

from enum import Enum, auto

from puzzles_gui.demos.scene import Scene
from puzzles_gui.lessons.lesson import Entry


class Phase(Enum):
    QUESTION = auto()
    DEMONSTRATION = auto()
    CLOSING_QUESTION = auto()
    ANSWER = auto()


def phases_of(entry: Entry, scene: Scene | None) -> list[Phase]:
    """`scene` is the case as it stands on screen, and None for a slide."""
    closes = bool(entry.question and entry.staging.ask_at_end and scene)
    answers = bool(entry.answer or (scene and (scene.vote or (closes and scene.is_mystery))))
    wanted = {
        Phase.QUESTION: bool(entry.question) and not closes,
        Phase.DEMONSTRATION: True,
        Phase.CLOSING_QUESTION: closes,
        Phase.ANSWER: answers,
    }
    return [phase for phase in Phase if wanted[phase]]


def side_for(entry: Entry | None, scene: Scene) -> bool:
    chosen = entry.staging.side if entry else None
    return scene.leans_on_side if chosen is None else chosen

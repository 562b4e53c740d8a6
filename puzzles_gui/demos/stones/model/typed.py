"""What typing in the Stones field does."""

from puzzles_gui.demos.prompts import SetupField
from puzzles_gui.demos.stones.model.pile import Pile
from puzzles_gui.demos.stones.model.state import StonesState
from puzzles_gui.drawing.actions import Action, action
from puzzles_gui.parsing.stones import parse_repeats


def _typed(text: str) -> Action:
    return action("Type stones", StonesState.with_pile, Pile.repeating(parse_repeats(text)))


STONES_FIELD = SetupField("Stones", _typed)

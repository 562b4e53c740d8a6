"""What typing in the search's fields does."""

from functools import partial

from puzzles_gui.demos.guess.model.state import GuessState
from puzzles_gui.demos.prompts import SetupField
from puzzles_gui.drawing.actions import Action, action
from puzzles_gui.parsing.numbers import parse_field


def _typed(name: str, text: str) -> Action:
    values = parse_field(name, text)
    label = "Change n" if "n" in values else "Change the pick"
    return action(label, GuessState.with_numbers, values.get("n"), values.get("pick"))


N_FIELD = SetupField("n", partial(_typed, "n"))
PICK_FIELD = SetupField("Hidden pick", partial(_typed, "pick"), secret=True)

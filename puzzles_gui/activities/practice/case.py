"""Which round is being practised. It is the part that Undo and lessons keep."""

from dataclasses import dataclass

from puzzles_gui.activities.ids import PRACTICE
from puzzles_gui.formatting import tr_format
from puzzles_gui.parsing import InputError
from puzzles_gui.translation import tr

LEVELS = (1, 2, 3)
MAX_ROUND = 999_999


@dataclass(frozen=True)
class PracticeCase:
    level: int = 1
    number: int | None = None
    """None while it is left to chance."""
    was_drawn: bool = False
    """The number was left to chance, and nobody has chosen one since."""

    activity_id = PRACTICE
    has_moves = False

    @property
    def subject(self) -> object:
        return PRACTICE, self.level

    def __post_init__(self) -> None:
        if self.level not in LEVELS:
            raise InputError(tr("The level must be 1, 2 or 3."))
        if self.number is not None and not 1 <= self.number <= MAX_ROUND:
            raise InputError(tr_format("A round's number is from 1 to {most}.", most=MAX_ROUND))

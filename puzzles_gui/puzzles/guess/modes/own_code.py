"""What is said of a learner's own search."""

from puzzles_gui.activities.ids import YOUR_CODE
from puzzles_gui.activities.prompts import Caption
from puzzles_gui.activities.your_code.captions import (
    waiting_caption,
)
from puzzles_gui.formatting import tr_format
from puzzles_gui.puzzles.guess.model.mode import SearchMode
from puzzles_gui.puzzles.guess.model.shown import ShownSearch
from puzzles_gui.solver.bugs import Bug
from puzzles_gui.solver.runs import Ending, Moment, Run
from puzzles_gui.translation import tr


class OwnSearch(SearchMode):
    id = YOUR_CODE
    why_views_wait = tr("It opens once the code has run.")

    def run(self, n: int, pick: int | None) -> Run:
        """Until a trace of the code takes its place."""
        return Run((Moment(1, n),), Ending.OPEN)

    def most_guesses(self, n: int) -> None:
        return None

    def introduction(self, n: int, bug: Bug | None) -> dict[str, str]:
        signs = tr(
            "guess(num) returns 1 if num is too low, −1 if it is too high, and 0 if it is right."
        )
        return {
            tr("Your task"): tr("guessNumber(n) must return the pick, which is from 1 to n."),
            tr("Your tool"): signs,
            tr("The picture"): tr("Blue numbers are those that the replies still allow."),
        }

    def description(self, n: int, bug: Bug | None) -> str:
        return tr_format("Your code: 1 to {n}", n=n)

    def caption(self, shown: ShownSearch) -> Caption:
        assert shown.code
        return waiting_caption(shown.code.document)

"""Build: change the pile, see who wins, and watch a perfect game."""

from dataclasses import dataclass, replace
from typing import Self

from puzzles_gui.activities.prompts import Caption, Choice, Prompt
from puzzles_gui.formatting import tr_format
from puzzles_gui.puzzles.stones.model.game import Game, PerfectGame
from puzzles_gui.puzzles.stones.model.match import Match, action
from puzzles_gui.puzzles.stones.model.mode import GameMode
from puzzles_gui.puzzles.stones.model.pile import Pile
from puzzles_gui.puzzles.stones.model.shown import ShownGame
from puzzles_gui.translation import tr


@dataclass(frozen=True)
class Build(GameMode):
    notice: str = ""
    """What to notice in an example. Any change to the pile clears it."""

    id = "build"

    @property
    def remark(self) -> str:
        return self.notice

    def game(self, pile: Pile) -> Game:
        return PerfectGame(pile)

    def opening_caption(self, shown: ShownGame) -> Caption:
        if not shown.pile:
            how = tr("Drag in a first stone, click one, or type some under Stones.")
            return Caption(tr("The pile is empty."), how)
        if not shown.rule:
            task = tr("Look at the three heaps, and think about who can win.")
            return Caption(task, tr("Press Next for the question."))
        if shown.remark:
            return Caption(shown.remark, tr("Press Next to watch a perfect game."))
        if not shown.outcomes:  # Ask first would hold back another pile's winner.
            return Caption(
                tr("Both sides play their best."), tr("Press Next to go through the game.")
            )
        how = tr("Add a stone and see who wins, or press Next to watch a perfect game.")
        return Caption(tr("Both sides play their best."), how)

    def prompt(self, shown: ShownGame) -> Prompt:
        change = Choice(tr("Change the pile"), action(tr("Change the pile"), Match.played_again))
        return Prompt(choices=(change,) if shown.over else ())

    def description(self, stones: str) -> str:
        return tr_format("Pile: {stones}", stones=stones)

    def for_another_pile(self) -> Self:
        return replace(self, notice="")

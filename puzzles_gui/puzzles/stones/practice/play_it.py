"""A Play case as a question, which is how the web page lets its reader play."""

from dataclasses import dataclass
from typing import Self

from puzzles_gui.activities.board import AnyBoard
from puzzles_gui.activities.practice.question import Graded
from puzzles_gui.activities.prompts import Tone
from puzzles_gui.formatting import join_sentences, tr_format
from puzzles_gui.puzzles.stones.model.match import Match
from puzzles_gui.puzzles.stones.modes.play import Play
from puzzles_gui.puzzles.stones.practice.win_it import WinIt
from puzzles_gui.puzzles.stones.text.phrases import NAMES
from puzzles_gui.solver import Player
from puzzles_gui.translation import tr

# The page holds every position that can arise.
_MOST_STONES = 8
_MOST_FOR_TWO = 6
_LARGEST_STONE = 9999


@dataclass(frozen=True, kw_only=True)
class PlayIt(WinIt):
    computer: Player | None

    @property
    def _turn(self) -> Player:
        return Player.BOB if len(self.answers) % 2 else Player.ALICE

    @property
    def task(self) -> str:
        if self.finished:
            return join_sentences(self._last_move, self._ending, super().task)
        name = NAMES[self._turn]
        if self.computer:
            asked = tr_format("You are {player}. Which stone do you take?", player=name)
        else:
            asked = tr_format("Which stone does {player} take?", player=name)
        return join_sentences(self._last_move, asked)

    @property
    def _last_move(self) -> str:
        if not self.answers:
            return ""
        return tr_format(
            "{player} takes {stone}, and the sum is {total}.",
            player=NAMES[self._turn.other],
            stone=self.answers[-1],
            total=sum(self.answers),
        )

    @property
    def _ending(self) -> str:
        return tr("The stones ran out.") if sum(self.answers) % 3 else tr("That is divisible by 3.")

    def after_computer(self) -> Self:
        is_to_move = self._turn is self.computer and not self.finished
        return self.taking(self.solution()) if is_to_move else self

    def grade(self, answer: int) -> Graded:
        game = self.taking(answer).after_computer()
        if not (game._over and self.computer):
            return Graded(game, Tone.PLAIN)
        return Graded(game, Tone.WRONG if game._over.winner is self.computer else Tone.RIGHT)


def game_of(board: AnyBoard) -> PlayIt | None:
    match = board.activity
    if not (isinstance(match, Match) and isinstance(play := match.case.mode, Play)):
        return None
    if play.moves or not 0 < len(match.pile) <= (_MOST_STONES if play.computer else _MOST_FOR_TWO):
        return None
    stones = tuple(stone.value for stone in match.pile)
    game = PlayIt(tier=0, stones=stones, computer=play.computer).after_computer()
    return None if game.finished or max(stones) > _LARGEST_STONE else game

"""Play: people take stones, against each other or the computer."""

from dataclasses import dataclass, replace
from typing import Self, TypeVar

from puzzles_gui.activities.actions import Action
from puzzles_gui.activities.display import Disclosed
from puzzles_gui.activities.prompts import Caption, Choice, Prompt
from puzzles_gui.formatting import tr_format
from puzzles_gui.puzzles.stones.model.game import Game, Move, PerfectGame, PlayedGame
from puzzles_gui.puzzles.stones.model.match import MOST_UNSORTED, Match, action
from puzzles_gui.puzzles.stones.model.mode import GameMode
from puzzles_gui.puzzles.stones.model.pile import Pile, Stone
from puzzles_gui.puzzles.stones.model.shown import ShownGame
from puzzles_gui.puzzles.stones.text.moves import EMPTY_PILE
from puzzles_gui.puzzles.stones.text.phrases import NAMES
from puzzles_gui.solver import Player
from puzzles_gui.translation import tr

_Match = TypeVar("_Match", bound=Match)

_OPPONENTS = {Player.BOB: NAMES[Player.BOB], Player.ALICE: NAMES[Player.ALICE], None: tr("Nobody")}
_HOW = tr("Click or drag a stone to take it, or press Next for a best move.")
_OPENINGS = {
    Player.ALICE: Caption(tr("You are Bob. The computer plays Alice, and goes first.")),
    Player.BOB: Caption(tr("You are Alice, and go first."), _HOW),
    None: Caption(tr("Alice goes first."), _HOW),
}


@dataclass(frozen=True)
class Play(GameMode):
    computer: Player | None = Player.BOB
    moves: tuple[Move, ...] = ()

    id = "play"
    played_by_people = starts_plain = True

    @property
    def computer_plays(self) -> Player | None:
        return self.computer

    def game(self, pile: Pile) -> Game:
        return PlayedGame(pile, self.moves)

    def disclosed(self, hints: bool) -> Disclosed:
        return Disclosed.ALL if hints else Disclosed.MOVES

    def next_action(self) -> Action:
        return action(tr("Next"), _take_best)

    def restarted(self) -> Self:
        return replace(self, moves=())

    def opening_caption(self, shown: ShownGame) -> Caption:
        return _OPENINGS[self.computer] if shown.pile else EMPTY_PILE

    def prompt(self, shown: ShownGame) -> Prompt:
        again = Choice(tr("Play again"), action(tr("Play again"), Match.played_again))
        return Prompt(choices=(again,) if shown.over else ())

    def description(self, stones: str) -> str:
        return tr_format("Play: {stones}", stones=stones)

    def opponents(self) -> list[Choice]:
        return [
            Choice(name, action(tr("Change sides"), with_computer, player), player is self.computer)
            for player, name in _OPPONENTS.items()
        ]

    def switches(self, shown: ShownGame) -> list[Choice]:
        fixed = tr("Hints are given for each heap.") if shown.hints else ""
        fixed = tr("This pile is too large to mix.") if len(shown.pile) > MOST_UNSORTED else fixed
        group = action(tr("Group"), Match.with_grouping, not shown.in_heaps)
        switches = [
            Choice(
                tr("Hints"), action(tr("Hints"), Match.with_hints, not shown.hints), shown.hints
            ),
            Choice(tr("Group by remainder"), group, shown.in_heaps, fixed),
        ]
        return switches if shown.explains else []


@dataclass(frozen=True)
class Exhibition(GameMode):
    """Takes Play's place in an export, where nobody can move. The pile stays plain."""

    id = Play.id
    starts_plain = True

    def game(self, pile: Pile) -> Game:
        return PerfectGame(pile)

    def disclosed(self, hints: bool) -> Disclosed:
        return Disclosed.MOVES

    def opening_caption(self, shown: ShownGame) -> Caption:
        return (
            Caption(tr("Alice goes first, and both play their best.")) if shown.pile else EMPTY_PILE
        )

    def prompt(self, shown: ShownGame) -> Prompt:
        return Prompt()

    def description(self, stones: str) -> str:
        return Play().description(stones)


def with_computer(match: _Match, computer: Player | None) -> _Match:
    return _with_play(match, replace(_play_of(match), computer=computer))


def take_stone(match: _Match, stone: Stone) -> _Match:
    """Play `stone` now, in place of any moves that came later."""
    assert match.position
    play, made = _play_of(match), match.moves_made
    move = Move(made + 1, stone, match.total + stone.value, match.position)
    return _with_play(match, replace(play, moves=(*play.moves[:made], move))).at_move(move.number)


def take_action(stone: Stone) -> Action:
    return action(tr_format("Take stone {stone}", stone=str(stone.value)), take_stone, stone)


def _take_best(match: Match) -> Match:
    assert match.position
    return take_stone(match, match.so_far.heap(match.position.best_move(), 1)[0])


def _play_of(match: Match) -> Play:
    assert isinstance(match.case.mode, Play)
    return match.case.mode


def _with_play(match: _Match, play: Play) -> _Match:
    return match if play == match.case.mode else replace(match, case=replace(match.case, mode=play))

"""Play: people take stones, against each other or the computer."""

from dataclasses import dataclass, replace
from typing import Self, TypeVar

from puzzles_gui.demos.disclosure import Disclosed
from puzzles_gui.demos.prompts import Caption, Choice, Prompt
from puzzles_gui.demos.stones.model.game import Game, Move, PlayedGame
from puzzles_gui.demos.stones.model.mode import Mode
from puzzles_gui.demos.stones.model.pile import Pile, Stone
from puzzles_gui.demos.stones.model.shown import ShownGame
from puzzles_gui.demos.stones.model.state import MOST_UNSORTED, StonesState
from puzzles_gui.demos.stones.text.phrases import EMPTY_PILE, NAMES
from puzzles_gui.drawing.actions import Action, action
from puzzles_gui.formatting import say
from puzzles_gui.solver import Player

_State = TypeVar("_State", bound=StonesState)

_OPPONENTS = {Player.BOB: NAMES[Player.BOB], Player.ALICE: NAMES[Player.ALICE], None: "Nobody"}
_HOW = "Click or drag a stone to take it, or press Next for a best move."
_OPENINGS = {
    Player.ALICE: Caption("You are Bob. The computer plays Alice, and goes first."),
    Player.BOB: Caption("You are Alice, and go first.", _HOW),
    None: Caption("Alice goes first.", _HOW),
}


@dataclass(frozen=True)
class Play(Mode):
    computer: Player | None = Player.BOB
    moves: tuple[Move, ...] = ()

    id = "play"
    label = "Play"
    played_by_people = True

    @property
    def computer_plays(self) -> Player | None:
        return self.computer

    def game(self, pile: Pile) -> Game:
        return PlayedGame(pile, self.moves)

    def disclosed(self, hints: bool) -> Disclosed:
        return Disclosed.ALL if hints else Disclosed.MOVES

    def next_action(self) -> Action:
        return action("Next", _taking_best)

    def restarted(self) -> Self:
        return replace(self, moves=())

    def opening_caption(self, shown: ShownGame) -> Caption:
        return _OPENINGS[self.computer] if shown.pile else EMPTY_PILE

    def prompt(self, shown: ShownGame) -> Prompt:
        again = Choice("Play again", action("Play again", StonesState.restarted))
        return Prompt(choices=(again,) if shown.over else ())

    def description(self, stones: str) -> str:
        return say("Play: {stones}", stones=stones)

    def opponents(self) -> list[Choice]:
        return [
            Choice(name, action("Change sides", with_computer, player), player is self.computer)
            for player, name in _OPPONENTS.items()
        ]

    def switches(self, shown: ShownGame) -> list[Choice]:
        fixed = "Hints are given for each heap." if shown.hints else ""
        fixed = "This pile is too large to mix." if len(shown.pile) > MOST_UNSORTED else fixed
        group = action("Group", StonesState.grouping, not shown.in_heaps)
        return [
            Choice("Hints", action("Hints", StonesState.with_hints, not shown.hints), shown.hints),
            Choice("Group by remainder", group, shown.in_heaps, fixed),
        ]


def with_computer(state: _State, computer: Player | None) -> _State:
    return _playing(state, replace(_play_of(state), computer=computer))


def taking(state: _State, stone: Stone) -> _State:
    """Play `stone` now, in place of any moves that came later."""
    assert state.position
    play, made = _play_of(state), state.moves_made
    move = Move(made + 1, stone, state.shown.total + stone.value, state.position)
    return _playing(state, replace(play, moves=(*play.moves[:made], move))).at(move.number)


def take_action(stone: Stone) -> Action:
    return action(say("Take stone {stone}", stone=str(stone.value)), taking, stone)


def _taking_best(state: StonesState) -> StonesState:
    assert state.position
    return taking(state, state.shown.game.heap(state.position.best_move(), 1)[0])


def _play_of(state: StonesState) -> Play:
    assert isinstance(state.case.mode, Play)
    return state.case.mode


def _playing(state: _State, play: Play) -> _State:
    return state if play == state.case.mode else replace(state, case=replace(state.case, mode=play))

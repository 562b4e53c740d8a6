"""The stone game's field, buttons and menus."""

from itertools import islice

from puzzles_gui.activities.actions import Action
from puzzles_gui.activities.page import Setup
from puzzles_gui.activities.prompts import Choice, Menu, SetupField
from puzzles_gui.formatting import format_message, tr_format
from puzzles_gui.parsing.stones import parse_repeats
from puzzles_gui.puzzles.stones.model.match import Match, action
from puzzles_gui.puzzles.stones.model.mode import GameMode
from puzzles_gui.puzzles.stones.model.pile import Pile
from puzzles_gui.puzzles.stones.modes.examples import new_pile_menu
from puzzles_gui.translation import tr

_MOST_LISTED = 500
_OPPONENT = tr("Computer plays {player}")


def pile_setup(match: Match) -> Setup:
    pile = match.pile
    field = SetupField(
        tr("Stones"), _parse_pile, "", pile, placeholder=tr("5, 1, 2 or [1]*50 + [2]*3")
    )
    if len(pile) <= _MOST_LISTED:
        field = field._replace(text=pile.text())
    else:
        first = ", ".join(str(stone.value) for stone in islice(pile, 8))
        summary = tr_format("{count} stones: {first}, …", count=len(pile), first=first)
        field = field._replace(text=summary, stands_for=pile.text)
    clear = Choice(tr("Clear"), action(tr("Clear"), Match.with_stones, []))
    return Setup([field], [new_pile_menu(match.case.mode.played_by_people), clear])


def opponent_menu(mode: GameMode) -> Menu | None:
    if not (choices := mode.opponents()):
        return None
    text = format_message(_OPPONENT, player=next(choice.text for choice in choices if choice.on))
    return Menu(
        text, choices, arrow=True, widest=format_message(_OPPONENT, player=tr("Nobody")) + " ▾"
    )


def _parse_pile(text: str) -> Action:
    return action(tr("Type stones"), Match.with_pile, Pile.repeating(parse_repeats(text)))

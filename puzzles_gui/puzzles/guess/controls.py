"""The search's fields, buttons and menus."""

import re
from functools import partial

from puzzles_gui.activities.actions import Action
from puzzles_gui.activities.page import Setup
from puzzles_gui.activities.prompts import Choice, Menu, SetupField
from puzzles_gui.formatting import format_number
from puzzles_gui.parsing import InputError
from puzzles_gui.parsing.numbers import parse_field
from puzzles_gui.puzzles.guess.model.search import Search, action
from puzzles_gui.puzzles.guess.modes.watch import with_bug
from puzzles_gui.puzzles.guess.text.phrases import BUG_NAMES
from puzzles_gui.solver.bugs import Bug
from puzzles_gui.translation import tr

_MASK = "•••"
_LIST = r"(?:[^,\n=]{1,40}+(?:, |\n)){3}"

# A title never names the pick, which stays hidden.
_CASES = [
    (tr("Ten numbers, all in view"), 10, 6),
    (tr("Halving a hundred"), 100, 73),
    (tr("A lucky pick"), 100, 50),
    (tr("A thousand numbers, at their worst"), 1000, 1000),
    (tr("A million numbers in 20 guesses"), 10**6, 271_828),
    (tr("Two billion numbers"), 2_126_753_390, 1_702_766_719),
    (tr("The largest: 10^18 numbers"), 10**18, 314_159_265_358_979_323),
    (tr("The smallest: one number"), 1, 1),
]

_EXAMPLES = [
    Choice(title, action(tr("Load an example"), Search.with_numbers, n, pick))
    for title, n, pick in _CASES
]


def search_setup(search: Search, shown_pick: int | None) -> Setup:
    case, revealed = search.case, search.revealed
    no_pick = not case.mode.uses_pick
    n = SetupField("n", partial(_parse_field, "n"), format_number(case.n), case, is_number=True)
    pick = SetupField(
        tr("Hidden pick"),
        partial(_parse_field, "pick"),
        format_number(shown_pick) if shown_pick else _MASK,
        case,
        stands_for=None if shown_pick else str,
        is_number=True,
        secret=True,
        hidden=no_pick,
    )
    show = Choice(
        tr("Hide") if revealed else tr("Show"),
        reveal_action(not revealed),
        unavailable=tr("The pick is already showing.") if shown_pick and not revealed else "",
        hidden=no_pick,
        widest=tr("Show"),
    )
    at_random = Choice(
        tr("Random"), action(tr("Random pick"), Search.with_random_pick), hidden=no_pick
    )
    return Setup([n, pick], [show, at_random, Menu(tr("Examples"), _EXAMPLES)])


def reveal_action(revealed: bool) -> Action:
    return action(tr("Show"), Search.with_revealed, revealed)


def bug_menu(shown_bug: Bug | None, hides_bug: bool) -> Menu:
    mystery = Choice(
        tr("A mystery bug"), Action(""), True, tr("Its name appears at the last step.")
    )
    choices = [
        Choice(
            BUG_NAMES[bug] if bug else tr("No bug"),
            with_bug(bug),
            bug is shown_bug and not hides_bug,
        )
        for bug in (*Bug, None)
    ]
    return Menu(tr("Add a bug"), [mystery, *choices] if hides_bug else choices)


def _parse_field(name: str, text: str) -> Action:
    try:
        values = parse_field(name, text)
    except InputError:
        if name == "n" and re.match(_LIST, text):
            raise InputError(
                tr("That looks like a list. Choose In a list, and put it into Items.")
            ) from None
        raise
    label = tr("Change n") if "n" in values else tr("Change the pick")
    return action(label, Search.with_numbers, values.get("n"), values.get("pick"))

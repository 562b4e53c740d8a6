"""The list's fields, buttons and examples."""

from collections.abc import Callable
from decimal import Decimal

from puzzles_gui.activities.actions import Action
from puzzles_gui.activities.page import Setup
from puzzles_gui.activities.prompts import Choice, Menu, SetupField
from puzzles_gui.formatting import tr_format
from puzzles_gui.parsing.items import format_item, parse_items
from puzzles_gui.puzzles.guess.in_a_list.case import ItemList, ListCase
from puzzles_gui.puzzles.guess.in_a_list.state import ListState, list_action
from puzzles_gui.translation import tr

_MOST_LISTED = 200


def fruit_example() -> ListCase:
    words = tr_format("apple, date, fig, kiwi, lemon, lime, mango, pear, plum").split(", ")
    items = ItemList.in_order(words)
    return ListCase(items, items.values[5])


def _numbers(values: range | list[int], target: int) -> ListCase:
    return ListCase(ItemList.in_order(map(Decimal, values)), Decimal(target))


def _load(state: ListState, make: Callable[[], ListCase]) -> ListState:
    return state.with_case(make().with_finding_first(state.case.finds_first))


_PRIMES = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37]
_EXAMPLES: dict[str, Callable[[], ListCase]] = {
    tr("Nine words"): fruit_example,
    tr("A dozen primes"): lambda: _numbers(_PRIMES, 31),
    tr("A target that is absent"): lambda: _numbers(_PRIMES, 20),
    tr("Duplicates"): lambda: _numbers([1, 4, 4, 4, 4, 4, 7, 9], 4),
    tr("Ten thousand numbers"): lambda: _numbers(range(3, 30_001, 3), 21_003),
}
_LOADS = [
    Choice(title, list_action(tr("Load an example"), _load, make))
    for title, make in _EXAMPLES.items()
]


def list_setup(state: ListState) -> Setup:
    case, items = state.case, state.case.items
    field = SetupField(tr("Items"), _parse_items, "", case, placeholder=tr("pear, fig, lime"))
    if len(items) <= _MOST_LISTED:
        field = field._replace(text=items.text)
    else:
        first = ", ".join(map(format_item, items.values[:8]))
        summary = tr_format("{count} items: {first}, …", count=len(items), first=first)
        field = field._replace(text=summary, stands_for=lambda: items.text)
    target = SetupField(tr("Target"), _parse_target, state.target, case)
    switches = (each._replace(widest=f"✓ {each.text}") for each in list_switches(state))
    return Setup([field, target], [_find_menu(case), *switches, Menu(tr("Examples"), _LOADS)])


def _find_menu(case: ListCase) -> Menu:
    titles = tr("Find: any"), tr("Find: first")
    choices = [
        Choice(
            text,
            list_action(titles[first], ListState.with_finding_first, first),
            case.finds_first is first,
        )
        for first, text in ((False, tr("Any position")), (True, tr("First position")))
    ]
    return Menu(titles[case.finds_first], choices, True, max(titles, key=len))


def list_switches(state: ListState) -> list[Choice]:
    shuffled, revealed = state.case.shuffled, state.revealed
    return [
        Choice(
            tr("Shuffle"),
            list_action(tr("Shuffle"), ListState.with_shuffle, not shuffled),
            shuffled,
            tr("Only a sorted list has a first position.") * state.case.finds_first,
        ),
        Choice(
            tr("Show"), list_action(tr("Show"), ListState.with_revealed, not revealed), revealed
        ),
    ]


def _parse_items(text: str) -> Action:
    items, target = parse_items(text)
    return list_action(tr("Type items"), ListState.with_items, items, target)


def _parse_target(text: str) -> Action:
    return list_action(tr("Change the target"), ListState.with_typed_target, text)

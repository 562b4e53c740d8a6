"""Where a search in a list stands, what changes it, and what the class may see of it."""

from dataclasses import dataclass, field, replace
from typing import Self

from puzzles_gui.activities.actions import Action, ActionsOn
from puzzles_gui.activities.prompts import Exchange, Tone
from puzzles_gui.formatting import tr_format
from puzzles_gui.parsing import InputError
from puzzles_gui.parsing.items import Item, parse_target
from puzzles_gui.puzzles.guess.in_a_list.case import ListCase, item_text
from puzzles_gui.solver import SearchStep
from puzzles_gui.solver.search import middle
from puzzles_gui.translation import tr


@dataclass(frozen=True)
class ListState:
    case: ListCase
    step: int = 0
    revealed: bool = False
    exchange: Exchange = field(default_factory=Exchange)

    @property
    def made(self) -> tuple[SearchStep, ...]:
        return self.case.steps[: self.step]

    @property
    def at_result(self) -> bool:
        return self.step > len(self.case.steps)

    @property
    def left(self) -> tuple[int, int]:
        """The first and the last index that are not ruled out yet."""
        made = self.made
        return (made[-1].next_low, made[-1].next_high) if made else (0, len(self.case.items) - 1)

    @property
    def bounds(self) -> tuple[int, int]:
        """The code's `low` and `high`."""
        low, last = self.left
        return low, last + self.case.finds_first

    @property
    def next_look(self) -> int:
        return middle(*self.bounds)

    @property
    def scanned(self) -> int:
        """The scan keeps pace with the search, and goes on to its end with the result."""
        return self.case.scan_looks if self.at_result else min(self.step, self.case.scan_looks)

    @property
    def takes_a_look(self) -> bool:
        """Whether people may turn a card now."""
        is_open = self.step < len(self.case.steps) or not self.case.is_over
        return is_open and bool(self.case.looks or not self.step)

    @property
    def target(self) -> str:
        return item_text(self.case.target)

    def item(self, index: int) -> str:
        return item_text(self.case.items.values[index])

    def at_step(self, step: int) -> Self:
        return replace(self, step=step, exchange=Exchange())

    def with_case(self, case: ListCase) -> Self:
        return replace(self.at_step(0), case=case)

    def with_items(self, values: list[Item], target: str | None = None) -> Self:
        state = self.with_case(self.case.with_items(values))
        return state.with_typed_target(target) if target else state

    def with_target(self, target: Item) -> Self:
        return self.with_case(replace(self.case, target=target, looks=()))

    def with_typed_target(self, text: str) -> Self:
        return self.with_target(
            parse_target(text, self.case.items.has_words or not self.case.items)
        )

    def with_shuffle(self, shuffled: bool) -> Self:
        return self.with_case(self.case.with_shuffle(shuffled))

    def with_finding_first(self, finds_first: bool) -> Self:
        is_same = finds_first == self.case.finds_first
        return self if is_same else self.with_case(self.case.with_finding_first(finds_first))

    def with_revealed(self, revealed: bool) -> Self:
        return replace(self, revealed=revealed)

    def with_look(self, index: int) -> Self:
        if not 0 <= index < len(self.case.items):
            last = len(self.case.items) - 1
            raise InputError(tr_format("The indexes go from 0 to {last}.", last=last))
        looks = (*self.case.looks[: self.step], index)
        return self.with_case(replace(self.case, looks=looks)).at_step(len(looks))

    def answered(self, feedback: str, tone: Tone) -> Self:
        return replace(self, step=self.step + 1, exchange=Exchange(False, feedback, tone))


list_action = ActionsOn(ListState)


def look_action(index: int) -> Action:
    return list_action(tr("Look"), ListState.with_look, index)

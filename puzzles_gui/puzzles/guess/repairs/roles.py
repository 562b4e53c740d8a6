"""Which of a search's variables are its bounds, its middle, its list and its target."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import cached_property

from tree_sitter import Node

from puzzles_gui.checker.hints.code import (
    Assignment,
    Code,
    Comparison,
    arguments_of,
    callee_of,
    function_of,
    index_of,
    is_inside,
    loop_of,
    mentions,
    without_brackets,
)
from puzzles_gui.checker.languages.table import JAVA
from puzzles_gui.checker.languages.trees import CALLS, name_of, text, walk
from puzzles_gui.checker.results import Step
from puzzles_gui.puzzles.guess.repairs import ITEMS, PICKS, TARGET

_NEAR = 2


class Goal(Enum):
    PICK = auto()
    ANY_INDEX = auto()
    FIRST_INDEX = auto()


class Search:
    """A role that no variable has is an empty name."""

    def __init__(self, goal: Goal, code: Code, steps: Sequence[Step]) -> None:
        self.goal, self.code = goal, code
        self._first_values: dict[str, dict[str, str]] = {}
        """By function, and then by variable."""
        for call in (step.calls[0] for step in steps):
            known = self._first_values.setdefault(call.name, {})
            known.update(each for each in call.variables if known.get(each[0], "None") == "None")
        self._size = PICKS if goal is Goal.PICK else len(ITEMS)
        halved = (e for e in code.assignments if re.search(r"[/%] ?2\b|>> ?1\b", text(e.value)))
        probed = [text(index) for _, index in self.probes if self._assignments_to(text(index))]
        names = Counter([*(each.name for each in halved), *probed])
        self.mid = max(names, key=lambda name: (self._is_halved(name), names[name]), default="")
        self.mids = self._assignments_to(self.mid)
        self.function = function_of(self.mids[0].node) if self.mids else None
        self.low, self.high = self._find_bound(0), self._find_bound(self._size)

    @cached_property
    def probes(self) -> list[tuple[Node, Node]]:
        """Each call of guess, or each look into the list, with the place that it asks about."""
        if self.goal is Goal.PICK:
            calls = (each for each in self.code.find(*CALLS) if callee_of(each) == "guess")
            return [(call, place) for call in calls for place in arguments_of(call)[:1]]
        looks = ((node, index_of(node)) for node in self.code.nodes)
        return [(node, look[1]) for node, look in looks if look and look[1].type != "slice"]

    @cached_property
    def replies(self) -> list[Assignment]:
        """Those that keep what a probe gave."""
        others = (e for e in self.code.assignments if e.name not in (self.low, self.high, self.mid))
        return [e for e in others if any(is_inside(probe, e.value) for probe, _ in self.probes)]

    @cached_property
    def decisions(self) -> list[Comparison]:
        """The comparisons of what a probe gave, apart from those before or after the search."""
        names = self.mid, *(each.name for each in self.replies)
        asking = (each for each in self.code.comparisons if self.is_about_a_probe(each.node))
        return [e for e in asking if loop_of(e.node) or mentions(e.node, *names)]

    @cached_property
    def stops_at_a_match(self) -> bool:
        """The other form of the loop narrows the range until one place is left."""
        return len(self.decisions) > 1

    def is_about_a_probe(self, node: Node | None) -> bool:
        is_direct = any(is_inside(probe, node) for probe, _ in self.probes)
        return is_direct or mentions(node, *(each.name for each in self.replies))

    def values_of(self, bound: str) -> Iterator[tuple[Assignment, bool]]:
        """Each value that it is given, and whether that is an update and not its first."""
        for each in self._assignments_to(bound):
            yield each, bool(loop_of(each.node)) or mentions(each.value, self.mid)
        names = self.code.parameter_names(self.function) if self.function else []
        for call in self.calls if bound in names else ():
            for value in arguments_of(call)[names.index(bound) :][:1]:
                yield Assignment(bound, value, value), is_inside(call, self.function)

    @cached_property
    def calls(self) -> list[Node]:
        """Those of the function that has the middle."""
        name = self.function and name_of(self.function)
        return [each for each in self.code.find(*CALLS) if name and callee_of(each) == name]

    def items_at(self, node: Node) -> str:
        return self._name_at(node, rf"\[{ITEMS[0]}, .*")

    def target_at(self, node: Node) -> str:
        return self._name_at(node, str(TARGET))

    def size_at(self, node: Node) -> str:
        """The expression for n, or for the list's length."""
        function, items = function_of(node), self.items_at(node)
        given = self.code.parameter_names(function) if function else []
        sizes = (name for name in given if self._values_at(node).get(name) == str(self._size))
        others = (name for name in sizes if self.goal is Goal.PICK or name != self.high)
        if (size := next(others, "")) or not items:
            return size
        if self.code.is_python:
            return f"len({items})"
        is_an_array = self.code.language is JAVA and re.search(
            rf"\] *{items}\b|\b{items} *\[", text(function)
        )
        return f"{items}.length" if is_an_array else f"{items}.size()"

    def _name_at(self, node: Node, pattern: str) -> str:
        pairs = self._values_at(node).items()
        return next((name for name, value in pairs if re.fullmatch(pattern, value)), "")

    def _values_at(self, node: Node) -> dict[str, str]:
        function = function_of(node)
        return self._first_values.get(name_of(function), {}) if function else {}

    def _assignments_to(self, name: str) -> list[Assignment]:
        return [each for each in self.code.assignments if each.name == name]

    def _is_halved(self, name: str) -> bool:
        values = (each.value for each in self._assignments_to(name) if each.value)
        return any(len(_variables_in(value)) > 1 or "/" in text(value) for value in values)

    def _find_bound(self, start: int) -> str:
        """Of those that begin near there, the one that the middle or an update gives away."""

        def evidence(name: str) -> tuple[bool, bool, bool]:
            values = [*self.values_of(name)]
            return (
                any(mentions(each.value, self.mid) for each, _ in values),
                any(mentions(each.value, name) for each in self.mids),
                any(is_update for _, is_update in values),
            )

        first = self._values_at(self.mids[0].node) if self.mids else {}
        places = {name: _as_place(value) for name, value in first.items() if name != self.mid}
        near = [name for name, at in places.items() if at is not None and abs(at - start) <= _NEAR]
        if any(evidence(best := max(near, key=evidence, default=""))):
            return best
        # It began somewhere else, or with no value, so its place in the middle's sum has to tell.
        summed = [n for each in self.mids if each.value for n in _variables_in(each.value)]
        ends = [name for name in dict.fromkeys(summed) if any(evidence(name)[::2])]
        elsewhere = [
            n
            for n in ends
            if abs((places.get(n) or 0) - (self._size - start)) > _NEAR or places.get(n) is None
        ]
        return (elsewhere[-1] if start else elsewhere[0]) if elsewhere else ""


def _as_place(value: str) -> int | None:
    """A bound that was given an item in place of its index counts as that index."""
    if not re.fullmatch(r"-?\d{1,9}", value):
        return None
    return ITEMS.index(int(value)) if int(value) in ITEMS else int(value)


def _variables_in(value: Node) -> list[str]:
    fields = ("attribute", "field_access", "field_expression")
    nodes = walk(
        without_brackets(value), skip=lambda node: bool(node.parent and node.parent.type in fields)
    )
    return [text(each) for each in nodes if each.type in ("identifier", *fields)]

"""What a problem's function takes and returns, and the ways to call a learner's version of it."""

import re
from collections.abc import Sequence
from enum import StrEnum
from itertools import permutations
from typing import NamedTuple

Form = tuple[int, ...]
"""One way to call a function: for each of its parameters, the index of the value that it gets."""

_SURE_NAME = 3
"""A name of this many letters says what it is for. One such as x could be anything."""


class Type(StrEnum):
    NUMBER = "number"
    LIST = "list"
    TRUTH = "truth"


class Parameter(NamedTuple):
    """A value that the problem can pass."""

    label: str
    type: Type
    names: str = ""
    """A pattern for what learners call it."""
    is_derived: bool = False
    """Whether it only says something about another, as a list's size does."""
    needs_name: bool = False
    """Whether a parameter with no declared type gets it only under one of those names."""

    def is_called(self, name: str) -> bool:
        return bool(re.fullmatch(self.names, _normalise(name)))


class Declared(NamedTuple):
    """A parameter of the learner's function."""

    name: str
    type: Type | None = None
    """None if the code does not say."""
    default: str = ""
    """As the code writes it."""

    @property
    def has_default(self) -> bool:
        return bool(self.default)

    @property
    def is_worked_out(self) -> bool:
        """Whether its default only tells the function to find the real value for itself."""
        return self.default in ("None", "-1")


class Signature(NamedTuple):
    name: str
    names: str
    """A pattern for the function's other usual names, in lower case and with no underscores."""
    parameters: tuple[Parameter, ...]
    result: Type
    needs_parameters: str
    """What to tell a function that takes others. It has a field for the function's name."""
    combinations: tuple[tuple[int, ...], ...] = ((0,),)
    """The sets of `parameters` that a function may take, in any order."""
    has_oracle: bool = False
    """Whether the code can call `guess`."""
    telltale: str = ""
    """A pattern that any solution's text has. It tells one from a console program's helper."""

    @property
    def given(self) -> int:
        """How many of its parameters every solution takes. They come first."""
        return len(self.combinations[0])

    def matches_name(self, name: str) -> bool:
        return not name.lower().startswith("test") and bool(re.search(self.names, _normalise(name)))

    def is_usual(self, name: str) -> bool:
        return _normalise(name) == _normalise(self.name)

    def find_forms(self, declared: Sequence[Declared]) -> list[Form]:
        """The ways to call a function with these parameters, likeliest first."""
        required = sum(not each.has_default for each in declared)
        forms = [
            form
            for count in range(required, len(declared) + 1)
            for combination in self.combinations
            if len(combination) == count
            for form in permutations(combination)
            if self._is_possible(form, declared, required)
        ]
        forms = [each for each in forms if self._respects_names(each, declared)] or forms
        if any(each.is_worked_out for each in declared):  # No other call may hide a slip in that.
            forms = [each for each in forms if len(each) == len(forms[0])]
        return sorted(forms, key=lambda form: (len(form), -self._count_named(form, declared)))

    def describe_call(self, name: str, form: Form) -> str:
        return f"{name}({', '.join(self.parameters[each].label for each in form)})"

    def _is_possible(self, form: Form, declared: Sequence[Declared], required: int) -> bool:
        derived, are_named = [], True
        for place, (index, own) in enumerate(zip(form, declared, strict=False)):
            given = self.parameters[index]
            is_named = given.is_called(own.name)
            needs_name = (given.needs_name and not own.type) or (
                given.is_derived and place >= required
            )
            if own.type not in (None, given.type) or (needs_name and not is_named):
                return False
            if given.is_derived:
                derived.append(index)
                are_named &= is_named
        return are_named or derived == sorted(derived)

    def _respects_names(self, form: Form, declared: Sequence[Declared]) -> bool:
        return all(
            self.parameters[index].is_called(own.name)
            for index, own in zip(form, declared, strict=False)
            if len(own.name) >= _SURE_NAME and any(p.is_called(own.name) for p in self.parameters)
        )

    def _count_named(self, form: Form, declared: Sequence[Declared]) -> int:
        pairs = zip(form, declared, strict=False)
        return sum(self.parameters[index].is_called(own.name) for index, own in pairs)


def size_parameter(label: str) -> Parameter:
    """The length of a list, which C has to be told."""
    names = r"n|\w*(size|len|length|count)|num\w+"
    return Parameter(label, Type.NUMBER, names, is_derived=True, needs_name=True)


def _normalise(name: str) -> str:
    return name.replace("_", "").lower()

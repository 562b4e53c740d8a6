"""A learner's code, made ready to be called."""

import sys
from collections.abc import Callable
from functools import partial
from typing import Any

from puzzles_gui.checker.languages.python.entry import adopt_loose_methods, find_entry
from puzzles_gui.checker.languages.python.provided import provide_names
from puzzles_gui.checker.languages.python.stubs import STUB, Guess, Stubs, mark_stubs
from puzzles_gui.checker.languages.python.syntax import parse
from puzzles_gui.checker.languages.python.top_level import TopLevel
from puzzles_gui.checker.protocol import BuildOrder, EntryFunction


class Submission:
    def __init__(self, code: str, order: BuildOrder, form: int) -> None:
        """Raises Refusal. None of the code runs yet."""
        self.tree = tree = parse(code)
        adopt_loose_methods(tree)
        self._entry, forms = find_entry(tree, code, order)
        self.signature, self.entry = order.signature, EntryFunction(self._entry.name, forms)
        self.form = forms[form]
        parameters, defaults = self._entry.parameters, self._entry.node.args.defaults
        self._extras = parameters[len(self.form) : len(parameters) - len(defaults)]
        """These can only be `guess` itself, or the pick for the file's own version of it."""
        self._builtins = provide_names(tree)
        if order.signature.has_oracle:
            mark_stubs(tree)
        self.top_level = TopLevel(tree, self._entry.name)
        self._names: dict[str, Any] = {"__name__": "__main__", "__builtins__": self._builtins}

    def start(self, guess: Guess) -> None:
        """Run the top level. What it sets up then lasts through every case."""
        if not self.signature.has_oracle:
            self.top_level.run(self._names)
            return
        stubs = Stubs(guess)
        self._builtins |= {"guess": guess, STUB: stubs}
        self.top_level.run(self._names)
        if self._names.get("guess") not in stubs:  # Such as one that a test made for its pick.
            self._names["guess"] = guess

    def function(self) -> Callable[..., object]:
        """For one case, and so on a new object if it is a method."""
        if random := sys.modules.get("random"):
            random.seed(0)  # A replay then goes as the check did.
        owner, name, _ = self._entry
        function = getattr(_instance(self._defined(owner)), name) if owner else self._defined(name)
        extras = {name: self._names["guess"] if name == "guess" else None for name in self._extras}
        return partial(function, **extras)

    def _defined(self, name: str) -> Any:
        if name not in self._names:
            raise NameError(name=name)
        return self._names[name]


def _instance(owner: Any) -> object:
    """A constructor's parameters, such as a pick, can only serve a stand-in for `guess`."""
    code = getattr(owner.__init__, "__code__", None)
    required = code.co_argcount - 1 - len(owner.__init__.__defaults__ or ()) if code else 0
    return owner(*[1] * required)

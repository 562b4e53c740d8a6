"""A learner's code, made ready to be called."""

import ast
import sys
from collections.abc import Callable
from functools import partial
from typing import Any

from puzzles_gui.checker.languages.conventions import console_program_fault, reads_input
from puzzles_gui.checker.languages.python.entry import EntryPoint, adopt_loose_methods, find_entry
from puzzles_gui.checker.languages.python.provided import provide_names
from puzzles_gui.checker.languages.python.stubs import STUB, Guess, Stubs, mark_stubs
from puzzles_gui.checker.languages.python.syntax import parse
from puzzles_gui.checker.languages.python.top_level import TopLevel
from puzzles_gui.checker.protocol import BuildOrder, Signature
from puzzles_gui.checker.results import Refusal, Result
from puzzles_gui.formatting import format_message, tr_format


class Submission:
    def __init__(self, code: str, order: BuildOrder) -> None:
        """Raises Refusal. None of the code runs yet."""
        self.tree = tree = parse(code)
        adopt_loose_methods(tree)
        self._entry = find_entry(tree, code, order)
        self._extras = _extra_parameters(self._entry, order.signature)
        self._builtins = provide_names(tree)
        if order.signature.guesses:
            mark_stubs(tree)
        self.top_level = TopLevel(tree, self._entry.name)
        self._names: dict[str, Any] = {"__name__": "__main__", "__builtins__": self._builtins}

    def start(self, guess: Guess | None) -> None:
        """Run the top level. What it sets up then lasts through every case."""
        if not guess:
            self.top_level.run(self._names)
            return
        stubs = Stubs(guess)
        self._builtins |= {"guess": guess, STUB: stubs}
        self.top_level.run(self._names)
        if self._names.get("guess") not in stubs:  # Such as one that a test made for its pick.
            self._names["guess"] = guess

    def function(self) -> Callable[[object], object]:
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


def _extra_parameters(entry: EntryPoint, signature: Signature) -> list[str]:
    """Those after n. They are allowed only as `guess`, or as the pick for a stand-in of it."""
    if [p.arg for p in entry.node.args.args] in (["n"], ["stones"]) and not entry.parameters:
        problem = tr_format("The method {name} needs self as its first parameter.", name=entry.name)
        raise Refusal(Result.ERROR, problem, entry.node.lineno)
    required = entry.parameters[: len(entry.parameters) - len(entry.node.args.defaults)]
    extras = required[1:]
    calls = (node.func for node in ast.walk(entry.node) if isinstance(node, ast.Call))
    asks = any(getattr(call, "id", getattr(call, "attr", "")) == "guess" for call in calls)
    if not entry.parameters or (extras and not (asks and signature.guesses)):
        if reads_input(ast.unparse(entry.node)):
            raise Refusal(*console_program_fault(signature))
        problem = format_message(signature.needs_parameter, name=entry.name)
        raise Refusal(Result.NOT_A_SOLUTION, problem, entry.node.lineno)
    return extras


def _instance(owner: Any) -> object:
    """A constructor's parameters, such as a pick, can only serve a stand-in for `guess`."""
    code = getattr(owner.__init__, "__code__", None)
    required = code.co_argcount - 1 - len(owner.__init__.__defaults__ or ()) if code else 0
    return owner(*[1] * required)

"""A learner's code, made ready to be called."""

import ast
import sys
from collections.abc import Callable
from functools import partial
from types import ModuleType
from typing import Any

from puzzles_gui.checker.child.entry import Entry, adopt_loose_methods, find_entry
from puzzles_gui.checker.child.provided import provided
from puzzles_gui.checker.child.syntax import FILENAME, Refusal, parse
from puzzles_gui.checker.child.trimming import REAL_GUESS, replace_own_guess, trim
from puzzles_gui.checker.protocol import Job
from puzzles_gui.checker.results import Result
from puzzles_gui.formatting import say

_ONE_PARAMETER = {
    "guess": "The function {name} must take one value, which is n.",
    "stones": "The function {name} must take one value, which is the list of stones.",
}


class Solution:
    def __init__(self, job: Job) -> None:
        """Raises Refusal. None of the code runs yet."""
        self.tree = tree = parse(job.code)
        adopt_loose_methods(tree)
        self._entry = entry = find_entry(tree, job.puzzle, job.seems_for)
        given = set[str]()
        if job.puzzle == "guess":
            given = {"guess", REAL_GUESS}
            replace_own_guess(tree)
        self._extras = _extra_parameters(entry, job.puzzle)
        used = trim(tree, entry.owner or entry.name, given)
        self._code = compile(tree, FILENAME, "exec")
        defined = {getattr(node, "name", "") for node in tree.body}
        self._builtins = provided(used - defined - {"*"})
        sys.modules["solution"] = ModuleType("solution")  # Dataclasses look their module up.

    def load(self, guess: Callable[..., int] | None) -> Callable[[object], object]:
        """The function, in a fresh namespace."""
        names: dict[str, Any] = {"__name__": "solution", "__builtins__": self._builtins.copy()}
        if guess:
            names["guess"] = names[REAL_GUESS] = guess
        exec(self._code, names)
        if random := sys.modules.get("random"):
            random.seed(0)  # A replay then goes as the check did.
        owner, name, _ = self._entry
        function = getattr(_instance(names[owner]), name) if owner else names[name]
        extras = {name: guess if name == "guess" else None for name in self._extras}
        return partial(function, **extras)


def _extra_parameters(entry: Entry, puzzle: str) -> list[str]:
    """Those after n. They are allowed only as `guess`, or as the pick for a stand-in of it."""
    if [p.arg for p in entry.node.args.args] in (["n"], ["stones"]) and not entry.parameters:
        problem = say("The method {name} needs self as its first parameter.", name=entry.name)
        raise Refusal(Result.ERROR, problem, entry.node.lineno)
    required = entry.parameters[: len(entry.parameters) - len(entry.node.args.defaults)]
    extras = required[1:]
    calls = [node for node in ast.walk(entry.node) if isinstance(node, ast.Call)]
    asks = any(getattr(call.func, "id", "") in ("guess", REAL_GUESS) for call in calls)
    if not entry.parameters or (extras and not asks):
        problem = say(_ONE_PARAMETER[puzzle], name=entry.name)
        raise Refusal(Result.NOT_A_SOLUTION, problem, entry.node.lineno)
    return extras


def _instance(owner: Any) -> object:
    """A constructor's parameters, such as a pick, can only serve a stand-in for `guess`."""
    code = getattr(owner.__init__, "__code__", None)
    required = code.co_argcount - 1 - len(owner.__init__.__defaults__ or ()) if code else 0
    return owner(*[1] * required)

"""A learner's code, made ready to be called."""

import ast
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from types import ModuleType

from puzzles_gui.checker.child.entry import Entry, adopt_loose_methods, find_entry
from puzzles_gui.checker.child.own_guess import REAL_GUESS, replace_own_guess
from puzzles_gui.checker.child.provided import provided
from puzzles_gui.checker.child.snapshot import HiddenState, Snapshot
from puzzles_gui.checker.child.syntax import FILENAME, Refusal, parse
from puzzles_gui.checker.child.trimming import trim
from puzzles_gui.checker.light_typing import Any
from puzzles_gui.checker.protocol import Job
from puzzles_gui.checker.verdicts import Result
from puzzles_gui.formatting import say

_MOST_SNAPSHOTS = 4
"""Code that spoils this many will spoil them all, and each takes time."""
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
        used = trim(tree, entry, given)
        self._code = compile(tree, FILENAME, "exec")
        defined = {getattr(node, "name", "") for node in tree.body}
        self._builtins = provided(used - defined - {"*"})
        sys.modules["solution"] = ModuleType("solution")  # Dataclasses look their module up.
        self._names: dict[str, Any] = {}
        self._snapshot: Snapshot | None = None
        self._snapshots_left = _MOST_SNAPSHOTS if len(job.cases) > 1 else 0
        self._recursion_limit = 0

    def load(self, guess: Callable[..., int] | None) -> Callable[[object], object]:
        """The function, in a fresh namespace. `guess` must be the same every time."""
        if self._snapshot and self._snapshot.restore():
            sys.setrecursionlimit(self._recursion_limit)
        else:
            self._run_top_level(guess)
        names = self._names
        if random := sys.modules.get("random"):
            random.seed(0)  # A replay then goes as the check did.
        owner, name, _ = self._entry
        function: Callable[..., object] = (
            getattr(_instance(names[owner]), name) if owner else names[name]
        )
        if not self._extras:
            return function
        extras = {name: guess if name == "guess" else None for name in self._extras}
        return partial(function, **extras)

    def never_reuse(self) -> None:
        self._snapshot, self._snapshots_left = None, 0

    def _run_top_level(self, guess: Callable[..., int] | None) -> None:
        builtins = self._builtins.copy()
        self._snapshot = None
        self._names = {"__name__": "solution", "__builtins__": builtins}
        if guess:
            self._names["guess"] = self._names[REAL_GUESS] = guess
        exec(self._code, self._names)
        self._recursion_limit = sys.getrecursionlimit()
        if self._snapshots_left:
            self._snapshots_left -= 1
            with suppress(HiddenState):
                self._snapshot = Snapshot(self._names, shared=(builtins, guess))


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
    if owner.__init__ is object.__init__:
        return owner()
    code = getattr(owner.__init__, "__code__", None)
    required = code.co_argcount - 1 - len(owner.__init__.__defaults__ or ()) if code else 0
    return owner(*[1] * required)

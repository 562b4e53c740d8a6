"""Follows a run line by line."""

import ast
import sys
from collections.abc import Callable
from contextlib import suppress
from itertools import islice
from types import FrameType, MemberDescriptorType, ModuleType
from typing import Any

from puzzles_gui.checker.languages.python.case_run import CaseRun, Watcher
from puzzles_gui.checker.languages.python.errors import own_frames, short_repr
from puzzles_gui.checker.languages.python.syntax import FILENAME
from puzzles_gui.checker.protocol import MOST_CALLS_SENT, Cause

_MOST_LINES = 200_000
_MORE_FOR_AN_ITEM = 8
"""Past these the run goes on unwatched, so that watching does not make it too slow."""
_MOST_VARIABLES = 30
_COMPREHENSIONS = {"<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>"}


class Tracer:
    """A comprehension is one step, on every version of Python."""

    def __init__(
        self,
        trial: CaseRun,
        tree: ast.AST,
        size: int,
        recorded: range,
        send: Callable[..., None],
        limiter: Watcher | None,
    ) -> None:
        self._limiter = limiter
        self._trial, self._recorded, self._send = trial, recorded, send
        self._most = _MOST_LINES + _MORE_FOR_AN_ITEM * size
        self._inner_lines = _inner_lines(tree)
        self._latest: dict[FrameType, int] = {}
        """Each call in progress, with the line on which its latest statement began."""
        self._raising = False
        self.steps = 0

    def on_call(self, frame: FrameType, event: str, argument: object) -> Watcher | None:
        unfollowed: Watcher | None = self._limiter and self._limiter(frame, event, argument)
        if frame.f_code.co_filename != FILENAME or frame.f_code.co_name in _COMPREHENSIONS:
            return unfollowed
        self._latest[frame] = 0
        return self._on_event

    def _on_event(self, frame: FrameType, event: str, value: object) -> Any:
        if self._limiter:
            self._limiter(frame, event, value)
        if event == "line":
            line = self._inner_lines.get(frame.f_lineno)
            if line != self._latest[frame]:
                self._step(frame, None)
            self._latest[frame] = line or frame.f_lineno
        elif event == "return":
            if not self._raising:
                self._step(frame, [value])
            del self._latest[frame]
        self._raising = event == "exception" or (self._raising and event == "return")
        return frame.f_trace

    def _step(self, frame: FrameType, returned: list[object] | None) -> None:
        trial = self._trial
        if self.steps in self._recorded and not trial.halt:
            frames = (each for each in own_frames(frame) if each in self._latest)
            calls = [_call(each) for each in islice(frames, MOST_CALLS_SENT)]
            value = returned and short_repr(returned[0])
            self._send(calls, len(self._latest), len(trial.guesses), trial.latest_guess, value)
        trial.latest_guess = None
        self.steps += 1
        if self.steps > self._most:
            sys.settrace(None)


def make_step_limiter(steps: int, stop: Callable[[Cause], object]) -> Watcher:
    """Stops a run after so many lines."""

    def watch(frame: FrameType, _event: str, _argument: object) -> Watcher | None:
        nonlocal steps
        steps -= 1
        if steps < 0:
            stop(Cause.STEPS)
        return watch if frame.f_code.co_filename == FILENAME else None

    return watch


def _inner_lines(tree: ast.AST) -> dict[int, int]:
    """For each line of a simple statement or a test, its first. Python goes to and fro there."""
    loops = {node.lineno for node in ast.walk(tree) if isinstance(node, ast.For | ast.While)}
    parts = (getattr(node, "test", node) for node in ast.walk(tree) if isinstance(node, ast.stmt))
    return {
        line: part.lineno
        for part in parts
        if not hasattr(part, "body") and part.lineno not in loops
        for line in range(part.lineno, (part.end_lineno or 0) + 1)
    }


def _call(frame: FrameType) -> tuple[str, int, list[tuple[str, str]]]:
    code, values = frame.f_code, dict(frame.f_locals)
    owner = values.pop("self", None)
    own = getattr(owner, "__dict__", {})
    values |= {f"self.{name}": own[name] for name in code.co_names if name in own}
    values |= {name: frame.f_globals[name] for name in code.co_names if name in frame.f_globals}
    shown = [
        (part, short_repr(held))
        for name, value in values.items()
        for part, held in _split_into_fields(name, value)
        if not (callable(value) or isinstance(value, ModuleType) or name.startswith("."))
    ]
    return code.co_name.strip("<>"), frame.f_lineno, shown[:_MOST_VARIABLES]


def _split_into_fields(name: str, value: object) -> list[tuple[str, object]]:
    """If it is of one of the learner's own classes. None of that class's code is run."""
    kind = type(value)
    if kind.__module__ != "__main__" or isinstance(value, dict | list):
        return [(name, value)]
    if isinstance(value, tuple):
        fields = dict(zip(getattr(kind, "_fields", ()), value, strict=False))
    else:
        slots = (each for each in vars(kind).values() if isinstance(each, MemberDescriptorType))
        fields = {}
        for slot in slots:
            with suppress(AttributeError):  # It has no value yet.
                fields[slot.__name__] = slot.__get__(value)
        with suppress(AttributeError):  # It has only slots.
            fields |= object.__getattribute__(value, "__dict__")
    return [(f"{name}.{field}", held) for field, held in fields.items()]

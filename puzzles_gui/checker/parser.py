"""Parses learners' text in a child, since odd text can take any amount of time and memory."""

import io
import pickle
import sys
from collections.abc import Callable, Iterator, Sequence
from threading import Event
from typing import TypeVar

from puzzles_gui.checker.process import python_child, run_child
from puzzles_gui.checker.protocol import FILE_SECONDS, MEMORY_BYTES
from puzzles_gui.checker.results import Fault, Refusal, Result
from puzzles_gui.checker.scratch import scratch_folder
from puzzles_gui.formatting import tr_format
from puzzles_gui.translation import installed_catalogue

_T = TypeVar("_T")


def parse_all_in_child(
    tasks: Sequence[Callable[[], _T]], language: str, stop: Event | None
) -> list[_T]:
    """Each task is a `partial` of a module's function. Raises Refusal if any fails."""
    results = []
    for result in parse_each_in_child(tasks, stop):
        if isinstance(result, Fault):
            raise Refusal(*result)
        results.append(result)
    if len(results) < len(tasks):
        problem = tr_format("This text cannot be read as {language}.", language=language)
        raise Refusal(Result.NOT_A_SOLUTION, problem)
    return results


def parse_each_in_child(
    tasks: Sequence[Callable[[], _T]], stop: Event | None
) -> Iterator[_T | Fault]:
    """The results end early if a task passes a limit."""
    command = python_child("parser", confined=False)._replace(address_space=MEMORY_BYTES)
    request = pickle.dumps((sys.path, installed_catalogue(), pickle.dumps(tasks)))
    with scratch_folder() as folder:
        output = run_child(command, folder, request, FILE_SECONDS * len(tasks), stop)
    if not output.data:
        raise Refusal(Result.NOT_CHECKED, tr_format("The checker could not be started."))
    replies = io.BytesIO(output.data[1:])
    for _ in tasks:
        try:
            result = pickle.load(replies)
        except (EOFError, pickle.UnpicklingError):
            return
        if isinstance(result, Exception):
            raise result
        yield result

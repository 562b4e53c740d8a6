"""How the app starts Python's child."""

import marshal
from functools import partial
from threading import Event

from puzzles_gui.checker.languages.program import Runnable
from puzzles_gui.checker.languages.python.depth import STACK_BYTES
from puzzles_gui.checker.languages.table import CodeLanguage
from puzzles_gui.checker.process import python_child
from puzzles_gui.checker.protocol import MEMORY_BYTES, BuildOrder, Job
from puzzles_gui.translation import installed_catalogue


def prepare(language: CodeLanguage, order: BuildOrder, stop: Event | None) -> Runnable:
    command = python_child("runner", order.confined)
    command = command._replace(address_space=MEMORY_BYTES + STACK_BYTES)
    return Runnable(command, partial(_request, order), range(len(order.codes)))


def _request(order: BuildOrder, job: Job) -> bytes:
    plain_order = order._asdict() | {"signature": _as_plain_data(order.signature)}
    plain_job = job._asdict() | {"cases": [*map(tuple, job.cases)]}
    data = marshal.dumps((plain_order, plain_job, installed_catalogue()))
    return len(data).to_bytes(8) + data


def _as_plain_data(value: object) -> object:
    """marshal is the quickest to load, and takes only built-in types."""
    if isinstance(value, tuple):
        return tuple(map(_as_plain_data, value))
    return str(value) if isinstance(value, str) else value

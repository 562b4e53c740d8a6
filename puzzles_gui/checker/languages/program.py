"""Code that a runner has made ready to run."""

from collections import deque
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from threading import Event
from typing import Any
from weakref import WeakValueDictionary

from puzzles_gui.checker.confinement.command import Launch
from puzzles_gui.checker.judge import Judge
from puzzles_gui.checker.languages.table import CodeLanguage
from puzzles_gui.checker.process import run_child
from puzzles_gui.checker.protocol import VALUES_A_SECOND, BuildOrder, EntryFunction, Job
from puzzles_gui.checker.scratch import BuildFolder, scratch_folder
from puzzles_gui.loading import load

_MOST_KEPT = 8


@dataclass(frozen=True, eq=False)
class Runnable:
    command: Launch
    request: Callable[[Job], bytes]
    copies: Collection[int]
    """Those of the order's codes that compiled."""
    folder: BuildFolder | None = None
    entry: EntryFunction | None = None
    """None if the runner itself finds it, and reports it."""

    def run(self, job: Job, answers: Judge, stop: Event | None) -> None:
        request, values = self.request(job), sum(each.size for each in job.cases)
        seconds = job.clock_seconds + values / VALUES_A_SECOND
        answers.entry = self.entry
        with scratch_folder() as folder:
            output = run_child(self.command, folder, request, seconds, stop, answers.listen)
        answers.conclude(output)


_built = WeakValueDictionary[tuple[CodeLanguage, BuildOrder], Runnable]()
_latest = deque[Runnable](maxlen=_MOST_KEPT)
"""These stay built, so that watching a case never compiles again."""


def prepare(language: CodeLanguage, order: BuildOrder, stop: Event | None) -> Runnable:
    """Raises Refusal."""
    program = _built.get((language, order)) or _runner(language, "prepare")(language, order, stop)
    if len(order.codes) == 1 and program not in tuple(_latest):
        _built[language, order] = program
        _latest.append(program)
    return program


def prepare_together(
    language: CodeLanguage, orders: Sequence[BuildOrder], stop: Event | None
) -> list[Runnable]:
    """Builds ahead, where that is quicker. `prepare` finds them for as long as they are held."""
    if not (language.builds_together and len(orders) > 1):
        return []
    programs: dict[BuildOrder, Runnable] = _runner(language, "prepare_all")(language, orders, stop)
    _built.update({(language, order): program for order, program in programs.items()})
    return list(programs.values())


def _runner(language: CodeLanguage, function: str) -> Any:
    """Its parser is heavy, and most people use only one language."""
    return load(f"{__package__}.{language.folder}.runner:{function}")

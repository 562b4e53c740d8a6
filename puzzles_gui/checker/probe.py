"""Finds out, once, whether confinement really holds on this computer."""

import sys
from contextlib import suppress
from functools import cache
from pathlib import Path
from threading import Lock, Thread
from typing import NamedTuple

from puzzles_gui.checker.judge import Judge
from puzzles_gui.checker.languages.program import prepare
from puzzles_gui.checker.languages.table import PYTHON, CodeLanguage
from puzzles_gui.checker.protocol import BuildOrder, Job, JobCase
from puzzles_gui.checker.results import Refusal
from puzzles_gui.checker.scratch import scratch_folder
from puzzles_gui.checker.signature import Parameter, Signature, Type
from puzzles_gui.translation import tr

UNCONFINED = tr(
    "This computer cannot keep the code away from your files, so run only what you have read "
    "or trust."
)

_SIGNATURE = Signature("probe", "probe", (Parameter("n", Type.NUMBER),), Type.NUMBER, "")
_RIGHT = "int probe(int n) { return n; }"
_READS = """
def probe(n):
    if n == 2:
        try:
            open({path!r}).close()
            return 0
        except PermissionError:
            pass
    return n
"""
_probing = Lock()


class ProbeResult(NamedTuple):
    works: bool
    """A correct solution passes inside it."""
    holds: bool
    """A file outside is refused too."""


def start_probing() -> None:
    """In the background, since it is mostly a wait for another process."""
    Thread(target=probe_confinement, args=(PYTHON,), daemon=True).start()


def probe_confinement(language: CodeLanguage) -> ProbeResult:
    with _probing:
        finding = _probe_python()
        # On Linux the compilers are known to work wherever Python does.
        is_known = language is PYTHON or sys.platform == "linux" or not finding.works
        return finding if is_known or _compiles(language) else ProbeResult(False, False)


@cache
def _probe_python() -> ProbeResult:
    with scratch_folder() as elsewhere:
        (path := Path(elsewhere, "private")).touch()
        right = _cases_right(PYTHON, _READS.format(path=str(path)))
    return ProbeResult(right > 0, right == 2)


@cache
def _compiles(language: CodeLanguage) -> bool:
    return _cases_right(language, _RIGHT) == 2


def _cases_right(language: CodeLanguage, code: str) -> int:
    job = Job([JobCase((n,), (0, 0), ((n, n),)) for n in (1, 2)], copies=[0])
    order, answers = (
        BuildOrder((code,), _SIGNATURE, guarded=False),
        Judge((), language.write_answer),
    )
    with suppress(OSError, Refusal):  # That is what the probe is there to find.
        prepare(language, order, None).run(job, answers, None)
    return sum(answers.reached)

"""Where confinement does not hold, code from a file runs only if somebody has agreed to that."""

import signal
import sys
from collections.abc import Iterable

from puzzles_gui.checker.languages.table import CodeLanguage
from puzzles_gui.checker.probe import UNCONFINED, probe_confinement
from puzzles_gui.formatting import join_sentences
from puzzles_gui.parsing import InputError
from puzzles_gui.translation import tr, tr_as


def require_trust(languages: Iterable[CodeLanguage], is_given: bool) -> None:
    """Asks on a terminal. Raises InputError if the answer is no, or there is nobody to ask."""
    if is_given or all(probe_confinement(language).holds for language in set(languages)):
        return
    if all(stream and stream.isatty() for stream in (sys.stdin, sys.stderr)):
        print(UNCONFINED, tr("Run it anyway? [y/N]"), end=" ", file=sys.stderr, flush=True)
        usual = signal.signal(signal.SIGINT, signal.SIG_DFL)  # Nothing needs tidying yet.
        answer = sys.stdin.readline().strip().lower()
        signal.signal(signal.SIGINT, usual)
        if answer in ("y", "yes", *tr_as("answers", "y yes").split()):
            return
    raise InputError(
        join_sentences(UNCONFINED, tr("Nothing was run. To run it anyway, add --trust."))
    )

"""Checks the solutions or the class that --check names, with no window."""

import gc
import io
import os
import signal
import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from glob import glob
from pathlib import Path
from threading import Event

from puzzles_gui.checker.probe import UNCONFINED, probe
from puzzles_gui.checker.process import Stopped
from puzzles_gui.checker.results import Result
from puzzles_gui.cli.arguments import build_parser
from puzzles_gui.cli.marking_outputs import MarkingOutputs
from puzzles_gui.cli.verdict_line import hint_lines, printable, verdict_line
from puzzles_gui.formatting import filled_in, say
from puzzles_gui.marking.judging import Judged, explained, judged, mended, unjudged
from puzzles_gui.marking.marks import MarkBook, Marked, marked
from puzzles_gui.marking.students import read_hand_ins
from puzzles_gui.parsing import InputError
from puzzles_gui.puzzles.registry import PUZZLES
from puzzles_gui.translation import tr

_OWN_OPTIONS = {
    "check",
    "puzzle",
    "hints",
    "grades",
    "gradebook",
    "column",
    "out_of",
    "feedback",
    "paper",
    "lang",
    "no_font_for",
}
_INTERRUPTED = 130
_CHECKED = tr("Checked {done} of {total}")
_EXPLAINED = tr("Looking for the faulty lines: {done} of {total}")


def run_check(arguments: Namespace) -> int:
    gc.enable()
    default = build_parser().get_default
    if {name for name, value in vars(arguments).items() if value != default(name)} - _OWN_OPTIONS:
        raise InputError(tr("--check cannot be used with a lesson or with other options."))
    wanted = PUZZLES[arguments.puzzle].problem if arguments.puzzle else None
    paths = [path for pattern in arguments.check for path in _expanded(pattern)]
    students, unchecked, _ = read_hand_ins(paths, wanted)
    outputs = MarkingOutputs(arguments, paths, students)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    book, rows = MarkBook(1 if arguments.out_of is None else arguments.out_of), list[Marked]()
    try:
        with _stopped_by_interrupt() as stop:
            waiting = [unjudged(work, wanted) for student in students for work in student.work]
            verdicts = _in_order(judged(waiting, stop), len(waiting), _CHECKED)
            if arguments.feedback or arguments.hints:
                explain = explained if arguments.feedback else mended
                verdicts = _in_order(explain([*verdicts], stop), len(waiting), _EXPLAINED)
            for student in students:
                rows.append(marked(student, [next(verdicts) for _ in student.work], book))
                is_read = _printed(_lines(rows[-1], arguments.hints))
                if not (is_read or arguments.grades or arguments.feedback):
                    return 1
    except Stopped:
        return _INTERRUPTED
    for line in [*_summary(rows, unchecked), *outputs.write(rows)]:
        print(printable(line), file=sys.stderr)
    results = (verdict.report.result for each in rows for verdict in each.verdicts)
    return int(any(result is not Result.PASSED for result in results))


def _expanded(path: Path) -> list[Path]:
    """On Windows the shell leaves * and ? to the program."""
    if os.path.lexists(path):
        return [path]
    pattern = str(path).replace("[", "[[]")
    return [*map(Path, glob(pattern))] or [path]  # noqa: PTH207 - It may be absolute.


def _in_order(finished: Iterable[tuple[int, Judged]], total: int, words: str) -> Iterator[Judged]:
    """On a terminal, a line of progress stands below what has been printed."""
    early, wanted = dict[int, Judged](), 0
    for done, (index, verdict) in enumerate(finished, 1):
        early[index] = verdict
        _show_progress("")
        while wanted in early:
            yield early.pop(wanted)
            wanted += 1
        _show_progress(filled_in(words, done=done, total=total) if done < total else "")


def _show_progress(words: str) -> None:
    if sys.stderr and sys.stderr.isatty():
        print(f"\r{words:<60}\r", end="", file=sys.stderr, flush=True)


def _printed(lines: Iterable[str]) -> bool:
    """False if the reader has gone, as `head` does."""
    try:
        print(*lines, sep="\n", flush=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Or Python would complain.
        return False
    return True


def _lines(row: Marked, hints: bool) -> Iterator[str]:
    student, verdicts = row.student, row.verdicts
    for each in verdicts:
        name = student.label + (f", {each.work.file}" if len(verdicts) > 1 else "")
        yield verdict_line(name, each.report)
        if hints and each.mend:
            yield from hint_lines(each.mistake, each.mend)
    if student.attempts > 1 and len(verdicts) == 1:
        yield "  " + say("the latest of {count} attempts", count=student.attempts)


def _summary(marks: Sequence[Marked], unchecked: Iterable[str]) -> Iterator[str]:
    verdicts = [verdict for each in marks for verdict in each.verdicts]
    ran = {
        each.work.solution.language for each in verdicts if each.work.solution and each.report.ran
    }
    if not all(probe(language).holds for language in ran):
        yield UNCONFINED
    yield from (say("This file was not checked: {path}", path=path) for path in unchecked)
    if len(verdicts) > 1:
        counts = Counter(each.report.result.label for each in verdicts).most_common()
        yield ", ".join(
            filled_in("{verdict}: {count}", verdict=name, count=n) for name, n in counts
        )


@contextmanager
def _stopped_by_interrupt() -> Iterator[Event]:
    """Ctrl+C, like any early end, stops the children and leaves time to remove their folders."""
    stop = Event()
    usual = signal.signal(signal.SIGINT, lambda _number, _frame: stop.set())
    try:
        yield stop
    finally:
        stop.set()
        signal.signal(signal.SIGINT, usual)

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
from traceback import print_exception
from unicodedata import category

from puzzles_gui.checker.hints.fix import Fix
from puzzles_gui.checker.mistakes import Mistake
from puzzles_gui.checker.probe import start_probing
from puzzles_gui.checker.process import Stopped
from puzzles_gui.checker.remarks import describe_call, describe_extra_finding
from puzzles_gui.checker.results import Report, Result
from puzzles_gui.cli.arguments import build_parser
from puzzles_gui.cli.marking_outputs import MarkingOutputs
from puzzles_gui.cli.trust import require_trust
from puzzles_gui.formatting import format_message, group_digits, join_sentences, tr_format
from puzzles_gui.marking.assessment import (
    Assessment,
    Task,
    check_submission,
    find_fix,
    initial_assessment,
    run_in_parallel,
    with_trace_and_fix,
)
from puzzles_gui.marking.layout import Layout
from puzzles_gui.marking.marks import MarkBook, Row, make_row, with_mark_from_verdict
from puzzles_gui.marking.roster import Fate, Roster, read_roster
from puzzles_gui.parsing import InputError
from puzzles_gui.puzzles.registry import problem_with_id
from puzzles_gui.translation import tr

_OWN_OPTIONS = {
    "check",
    "puzzle",
    "hints",
    "grades",
    "gradebook",
    "column",
    "out_of",
    "overwrite",
    "layout",
    "trust",
    "feedback",
    "paper",
    "lang",
    "no_font_for",
}
_INTERRUPTED = 130
_CHECKED = tr("Checked {done} of {total}")
_FILE_NOTES = {
    Fate.TO_READ: tr("Please read this file yourself: {path}"),
    Fate.REPLACED: tr("This file was replaced by {later}: {path}"),
    Fate.OTHER: tr("This file was not checked: {path}"),
}
_EXPLAINED = tr("Looking for the faulty lines: {done} of {total}")
_BY_LINE_AND_CASE = {
    (True, True): tr("{name}: {verdict} on line {line} for {case}: {why}"),
    (True, False): tr("{name}: {verdict} on line {line}: {why}"),
    (False, True): tr("{name}: {verdict} for {case}: {why}"),
    (False, False): "{name}: {verdict}: {why}",
}


def run_check(arguments: Namespace) -> int:
    gc.enable()
    default = build_parser().get_default
    if {name for name, value in vars(arguments).items() if value != default(name)} - _OWN_OPTIONS:
        raise InputError(tr("--check cannot be used with a lesson or with other options."))
    start_probing()
    wanted = problem_with_id(arguments.puzzle) if arguments.puzzle else None
    paths = [path for pattern in arguments.check for path in _expand(pattern)]
    roster = read_roster(paths, wanted, arguments.layout and Layout(arguments.layout))
    outputs = MarkingOutputs(arguments, paths, roster.students)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    book, rows = MarkBook(outputs.out_of), list[Row]()
    solutions = (work.solution for each in roster.students for work in each.work)
    try:
        with _stop_on_interrupt() as stop:
            require_trust((each.language for each in solutions if each), arguments.trust)
            waiting = [
                initial_assessment(work, wanted) for each in roster.students for work in each.work
            ]
            results = _run_in_order(check_submission, waiting, stop, _CHECKED)
            if arguments.feedback or arguments.hints:
                explain = with_trace_and_fix if arguments.feedback else find_fix
                results = _run_in_order(explain, [*results], stop, _EXPLAINED)
            for student in roster.students:
                row = make_row(student, [next(results) for _ in student.work], book)
                rows.append(with_mark_from_verdict(row))
                is_read = student.is_a_document or _print_lines(_lines(row, arguments.hints))
                if not (is_read or arguments.grades or arguments.feedback):
                    return 1
    except Stopped:
        return _INTERRUPTED
    listed = [each for row in rows if not row.student.is_a_document for each in row.assessments]
    for line in [*_file_notes(roster), *_summary(listed, roster), *outputs.write(rows)]:
        print(printable(line), file=sys.stderr)
    return int(any(each.report.result is not Result.PASSED for each in listed))


def _expand(path: Path) -> list[Path]:
    """On Windows the shell leaves * and ? to the program."""
    if os.path.lexists(path):
        return [path]
    pattern = str(path).replace("[", "[[]")
    return [*map(Path, glob(pattern))] or [path]  # noqa: PTH207 - It may be absolute.


def _run_in_order(
    task: Task, assessments: Sequence[Assessment], stop: Event, words: str
) -> Iterator[Assessment]:
    """On a terminal, a line of progress stands below what has been printed."""
    early, wanted, total = dict[int, Assessment](), 0, len(assessments)
    for done, (index, result) in enumerate(
        run_in_parallel(task, assessments, stop, print_exception), 1
    ):
        early[index] = result
        _show_progress("")
        while wanted in early:
            yield early.pop(wanted)
            wanted += 1
        _show_progress(format_message(words, done=done, total=total) if done < total else "")


def _show_progress(words: str) -> None:
    if sys.stderr and sys.stderr.isatty():
        print(f"\r{words:<60}\r", end="", file=sys.stderr, flush=True)


def _print_lines(lines: Iterable[str]) -> bool:
    """False if the reader has gone, as `head` does."""
    try:
        print(*lines, sep="\n", flush=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Or Python would complain.
        return False
    return True


def _lines(row: Row, hints: bool) -> Iterator[str]:
    student, verdicts = row.student, row.assessments
    for each in verdicts:
        name = student.label + (f", {each.work.file}" if len(verdicts) > 1 else "")
        yield verdict_line(name, each.report)
        if hints and each.fix:
            yield from _hint_lines(each.mistake, each.fix)
    if student.attempts > 1 and len(verdicts) == 1:
        yield "  " + tr_format("the latest of {count} attempts", count=student.attempts)


def _file_notes(roster: Roster) -> Iterator[str]:
    """A line for each file that has no verdict of its own."""
    has_a_line = (s for s in roster.students if s.layout is Layout.FILES and not s.is_a_document)
    named = {file for student in has_a_line for file in student.files[:1]}
    for file in roster.files:
        if file.fate in _FILE_NOTES and file not in named:
            yield format_message(_FILE_NOTES[file.fate], path=file.path, later=file.replaced_by)


def _summary(verdicts: Sequence[Assessment], roster: Roster) -> Iterator[str]:
    if roster.may_be_sections:
        yield tr("If these folders hold students' folders, add --layout sections.")
    if len(verdicts) > 1:
        counts = Counter(each.report.result.label for each in verdicts).most_common()
        yield ", ".join(
            format_message("{verdict}: {count}", verdict=name, count=n) for name, n in counts
        )


@contextmanager
def _stop_on_interrupt() -> Iterator[Event]:
    """Ctrl+C, like any early end, stops the children and leaves time to remove their folders."""
    stop = Event()
    usual = signal.signal(signal.SIGINT, lambda _number, _frame: stop.set())
    try:
        yield stop
    finally:
        stop.set()
        signal.signal(signal.SIGINT, usual)


def verdict_line(name: str, report: Report) -> str:
    line = _sentence(name, report)
    if more := join_sentences(*report.notes, describe_call(report)):
        line = tr_format("{reason}. {remark}", reason=line, remark=_without_stop(more))
    return printable(line)


def _hint_lines(mistake: Mistake | None, fix: Fix) -> list[str]:
    named = [tr_format("mistake: {name}", name=mistake.label)] if mistake else []
    changed = (
        format_message(
            tr("line {line}: {code}") if each.old else tr("after line {line}: {code}"),
            line=str(each.number),
            code=each.shown[1],
        )
        for each in fix.lines
    )
    why = (tr_format("why: {reason}", reason=each) for each in fix.reasons)
    return [f"  {printable(line).rstrip()}" for line in (*named, *changed, *why)]


def printable(line: str) -> str:
    """A file's name or its code may hold line breaks, or a terminal's control codes."""
    return "".join(c if c.isprintable() or category(c) == "Zs" else ascii(c)[1:-1] for c in line)


def _sentence(name: str, report: Report) -> str:
    if report.result is Result.PASSED:
        return tr_format(
            "{name}: passed, {count} cases", name=name, count=group_digits(report.tried)
        )
    failure = report.failure
    line, problem = (failure.line, failure.problem) if failure else (report.line, report.problem)
    why = problem[:1].lower() + problem[1:]
    if failure and report.result is Result.WRONG_ANSWER and not problem:
        why = tr_format(
            "expected {right}, returned {wrong}", right=failure.expected, wrong=failure.returned
        )
    if more := describe_extra_finding(report):
        why = tr_format("{reason}. {remark}", reason=_without_stop(why), remark=more)
    names_line = line is not None and report.result is Result.ERROR
    return format_message(
        _BY_LINE_AND_CASE[names_line, failure is not None],
        name=name,
        verdict=report.result.label,
        line=line,
        case=failure.input.text(briefly=False) if failure else "",
        why=_without_stop(why),
    )


def _without_stop(sentence: str) -> str:
    return sentence.removesuffix(".").removesuffix("。")

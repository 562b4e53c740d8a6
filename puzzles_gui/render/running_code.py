"""Runs a code case for an export, on the case that shows the most."""

from dataclasses import replace
from threading import Event

from puzzles_gui.activities.display import CASES
from puzzles_gui.activities.your_code.activity import YourCode
from puzzles_gui.checker.checking import check, trace
from puzzles_gui.checker.languages.table import Solution
from puzzles_gui.lessons.lesson import Entry
from puzzles_gui.puzzles.registry import problems


def run_code_case(entry: Entry, stop: Event) -> Entry:
    """Code that fails is followed on a case that it fails. It blocks, and raises Stopped."""
    if not (entry.board and isinstance(activity := entry.board.activity, YourCode)):
        return entry
    document, problem = activity.document, activity.replay.problem
    solution = Solution(document.code, document.language)
    report = None if document.awaits_run else document.report
    report = report or check(solution, problem, problems(), stop)
    activity = activity.with_document(replace(document, checked=document.code, report=report))

    def followed(activity: YourCode) -> YourCode:
        given, others = activity.replay.inputs()
        if not activity.awaits_trace:
            return activity
        return activity.with_trace(trace(solution, problem, given, others, report, stop))

    activity = followed(activity)
    if report.failure and (not activity.trace or activity.trace.attempt.passed):
        activity = followed(activity.with_failing_case())
    view = entry.board.display.view
    view = activity.replay.view if view == CASES and activity.trace else view
    return replace(entry, board=entry.board.with_activity(activity).with_display(view=view))

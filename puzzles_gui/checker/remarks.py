"""What a verdict adds to its failing case, in the window and on the command line alike."""

from puzzles_gui.checker.results import Report, Result
from puzzles_gui.formatting import format_message, tr_format, tr_format_count
from puzzles_gui.translation import plural, tr


def describe_call(report: Report) -> str:
    return report.called_as and tr_format("It was called as {call}.", call=report.called_as)


def describe_extra_finding(report: Report) -> str:
    if report.remembers:
        return tr("It is right when run alone, so the code remembers an earlier call.")
    if report.overflows_on:
        template = tr(
            "On line {line} a sum is too large for an int, and wraps round to below zero."
        )
        return format_message(template, line=report.overflows_on)
    if not (report.result is Result.TOO_SLOW and report.failure):
        return ""
    right = len(report.before(report.failure.input))
    forms = plural(
        "Its answer was right on the {count} smaller case.",
        "Its answers were right on all {count} smaller cases.",
    )
    return tr_format_count(*forms, right) if right else ""

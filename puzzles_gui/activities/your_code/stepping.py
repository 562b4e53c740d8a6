"""What is said at each step of a learner's code."""

from collections.abc import Iterable

from puzzles_gui.activities.prompts import Caption
from puzzles_gui.activities.your_code.cursor import Cursor
from puzzles_gui.activities.your_code.document import CodeDocument
from puzzles_gui.activities.your_code.verdicts import (
    compare_with_verdict,
    describe_earlier_calls,
    describe_failure,
)
from puzzles_gui.formatting import format_message, join_sentences, tr_format, tr_format_count
from puzzles_gui.translation import plural, tr

_MOST_NAMED, _LONGEST_VALUE = 3, 24
_REPLIES = {
    1: tr("guess({guess}) returned 1, so {guess} is too low."),
    -1: tr("guess({guess}) returned -1, so {guess} is too high."),
    0: tr("guess({guess}) returned 0, so {guess} is the pick."),
}
_LEFT_OUT = plural("{count} step is left out here.", "{count} steps are left out here.")


def step_caption(cursor: Cursor, document: CodeDocument) -> Caption:
    trace = cursor.trace
    if cursor.is_at_end:
        return Caption(
            join_sentences(_describe_ending(cursor), compare_with_verdict(document, trace.attempt))
        )
    now = cursor.so_far[-1]
    if now.returned is None:
        coming = tr_format("Line {line} is next.", line=now.line)
    else:
        coming = tr_format(
            "{name} returns {value}.", name=now.calls[0].name, value=_shorten(now.returned)
        )
    if not cursor.place:
        start = tr_format("Your code starts, for {case}.", case=trace.attempt.input.text())
        statement = join_sentences(describe_earlier_calls(trace), start, coming)
        return Caption(statement, tr("Press Next to run it."))
    return Caption(join_sentences(_describe_change(cursor), coming))


def _describe_change(cursor: Cursor) -> str:
    *_, before, now = cursor.so_far
    if cursor.place == cursor.trace.cut_at:
        return tr_format_count(*_LEFT_OUT, cursor.trace.left_out)
    if now.guess is not None:
        pick = cursor.trace.attempt.input.expected
        return format_message(
            _REPLIES[(pick > now.guess) - (pick < now.guess)], guess=str(now.guess)
        )
    if cursor.earlier_values is None and len(now.calls) > 1 and now.depth >= before.depth:
        call, values = now.calls[0], _format_variables(now.calls[0].variables)
        template = (
            tr("Line {line} called {name}, with {values}.")
            if values
            else tr("Line {line} called {name}.")
        )
        return format_message(template, line=now.calls[1].line, name=call.name, values=values)
    return (
        tr_format("Now {values}.", values=_format_variables(cursor.changed))
        if cursor.changed
        else ""
    )


def _describe_ending(cursor: Cursor) -> str:
    trace, attempt = cursor.trace, cursor.trace.attempt
    if trace.repeats is not None:
        template = tr("Your code is back where it was at step {step}, so it will loop for ever.")
        return format_message(template, step=trace.repeats)
    right = tr_format("Your code returns {returned}, which is right.", returned=attempt.returned)
    ending = right if attempt.passed else describe_failure(attempt)
    return ending if trace.steps else join_sentences(ending, tr("Its lines could not be followed."))


def _format_variables(variables: Iterable[tuple[str, str]]) -> str:
    return ", ".join([f"{name} = {_shorten(value)}" for name, value in variables][:_MOST_NAMED])


def _shorten(value: str) -> str:
    return value if len(value) <= _LONGEST_VALUE else f"{value[: _LONGEST_VALUE - 2]} …"

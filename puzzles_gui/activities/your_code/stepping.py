"""What is said at each step of a learner's code."""

from collections.abc import Iterable

from puzzles_gui.activities.prompts import Caption
from puzzles_gui.activities.your_code.cursor import Cursor
from puzzles_gui.activities.your_code.document import CodeDocument
from puzzles_gui.activities.your_code.verdicts import (
    after_earlier_calls,
    beside_the_verdict,
    what_went_wrong,
)
from puzzles_gui.formatting import filled_in, say, say_count, sentences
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
        return Caption(sentences(_ending(cursor), beside_the_verdict(document, trace.attempt)))
    now = cursor.so_far[-1]
    if now.returned is None:
        coming = say("Line {line} is next.", line=now.line)
    else:
        coming = say("{name} returns {value}.", name=now.calls[0].name, value=_short(now.returned))
    if not cursor.place:
        start = say("Your code starts, for {case}.", case=trace.attempt.input.text())
        statement = sentences(after_earlier_calls(trace), start, coming)
        return Caption(statement, tr("Press Next to run it."))
    return Caption(sentences(_what_just_happened(cursor), coming))


def _what_just_happened(cursor: Cursor) -> str:
    *_, before, now = cursor.so_far
    if cursor.place == cursor.trace.cut_at:
        return say_count(*_LEFT_OUT, cursor.trace.left_out)
    if now.guess is not None:
        pick = cursor.trace.attempt.input.expected
        return filled_in(_REPLIES[(pick > now.guess) - (pick < now.guess)], guess=str(now.guess))
    if cursor.earlier_values is None and len(now.calls) > 1 and now.depth >= before.depth:
        call, values = now.calls[0], _listed(now.calls[0].variables)
        template = (
            tr("Line {line} called {name}, with {values}.")
            if values
            else tr("Line {line} called {name}.")
        )
        return filled_in(template, line=now.calls[1].line, name=call.name, values=values)
    return say("Now {values}.", values=_listed(cursor.changed)) if cursor.changed else ""


def _ending(cursor: Cursor) -> str:
    trace, attempt = cursor.trace, cursor.trace.attempt
    if trace.repeats is not None:
        template = tr("Your code is back where it was at step {step}, so it will loop for ever.")
        return filled_in(template, step=trace.repeats)
    right = say("Your code returns {returned}, which is right.", returned=attempt.returned)
    ending = right if attempt.passed else what_went_wrong(attempt)
    return ending if trace.steps else sentences(ending, tr("Its lines could not be followed."))


def _listed(variables: Iterable[tuple[str, str]]) -> str:
    return ", ".join([f"{name} = {_short(value)}" for name, value in variables][:_MOST_NAMED])


def _short(value: str) -> str:
    return value if len(value) <= _LONGEST_VALUE else f"{value[: _LONGEST_VALUE - 2]} …"

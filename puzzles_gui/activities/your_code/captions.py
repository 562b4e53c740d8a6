"""What Your code says: its verdict, and the caption at each step."""

from collections.abc import Iterable

from puzzles_gui.activities.code_document import CodeDocument
from puzzles_gui.activities.prompts import Caption, Verdict
from puzzles_gui.activities.your_code.cursor import Cursor
from puzzles_gui.checker.problem import Problem
from puzzles_gui.checker.remarks import describe_call, describe_extra_finding
from puzzles_gui.checker.results import TITLES, CaseResult, Report, Result, Trace
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import format_message, join_sentences, tr_format, tr_format_count
from puzzles_gui.solver.search import Reply, reply_to
from puzzles_gui.translation import plural, tr

_MOST_NAMED, _LONGEST_VALUE = 3, 24
_REPLIES = {
    Reply.TOO_LOW: tr("guess({guess}) returned 1, so {guess} is too low."),
    Reply.TOO_HIGH: tr("guess({guess}) returned -1, so {guess} is too high."),
    Reply.CORRECT: tr("guess({guess}) returned 0, so {guess} is the pick."),
}
_LEFT_OUT = plural("{count} step is left out here.", "{count} steps are left out here.")


def code_verdict(document: CodeDocument, problem: Problem) -> Verdict:
    report = document.report
    if document.running:
        return Verdict(
            tr("Running…"), tr("Small cases come first, and then large ones."), Role.MUTED
        )
    if not report:
        return Verdict(tr("Not run yet"), tr("Running it tries every small case."), Role.MUTED)
    if document.out_of_date:
        template = tr("The code has changed since its verdict, which was: {verdict}.")
        return Verdict(
            tr("Out of date"), format_message(template, verdict=TITLES[report.result]), Role.MUTED
        )
    if report.result is Result.NOT_CHECKED:
        return Verdict(TITLES[report.result], report.problem, Role.MUTED, TITLES[report.result])
    passed, title = report.result is Result.PASSED, TITLES[report.result]
    sign, color = ("✓", Role.GOOD) if passed else ("✗", Role.BAD)
    return Verdict(f"{sign} {title}", describe_report(report, problem), color, title)


def describe_report(report: Report, problem: Problem) -> str:
    outcome = problem.praise(report) if report.result is Result.PASSED else _failure(report)
    return join_sentences(outcome, *report.notes, describe_call(report))


def compare_with_verdict(document: CodeDocument, attempt: CaseResult) -> str:
    """So that a case which passes is not taken for the verdict."""
    fails = document.report and document.report.failure
    return tr("But it fails in other cases.") if fails and attempt.passed else ""


def describe_earlier_calls(trace: Trace | None) -> str:
    """What the case on screen is played after, where the code is right on it alone."""
    if not (trace and trace.after):
        return ""
    if len(trace.after) == 1:
        return tr_format("This call comes after one for {case}.", case=trace.after[0].text())
    return tr_format("This call comes after {count} earlier ones.", count=len(trace.after))


def waiting_caption(document: CodeDocument) -> Caption:
    """For when there is no run to show."""
    if document.running:
        return Caption(tr("The code is being checked."))
    if not document.report:
        return Caption(
            tr("This code has not been run."), tr("Write or paste a solution, and press Run.")
        )
    if document.out_of_date:
        return Caption(tr("The code has changed since it was run."), tr("Press Run."))
    if document.report.result is Result.NOT_CHECKED:
        return Caption(tr("This code has not been run, and may well be right."))
    if not document.report.tried:
        return Caption(tr("The code could not be started."), tr("Fix it, and press Run."))
    return Caption(tr("The code is being traced on this case."))


def describe_failure(attempt: CaseResult) -> str:
    if attempt.result is Result.WRONG_ANSWER and not attempt.problem:
        template = tr("Expected {expected}, returned {returned}.")
        return format_message(template, expected=attempt.expected, returned=attempt.returned)
    return _on_line(attempt.line, attempt.problem)


def _on_line(line: int | None, problem: str) -> str:
    return tr_format("Line {line}: {problem}", line=line, problem=problem) if line else problem


def _failure(report: Report) -> str:
    if not report.failure:
        return _on_line(report.line, report.problem)
    smallest = tr_format("The smallest case is {case}.", case=report.failure.input.text())
    return join_sentences(
        smallest, describe_failure(report.failure), describe_extra_finding(report)
    )


def step_caption(cursor: Cursor, document: CodeDocument) -> Caption:
    trace = cursor.trace
    if cursor.is_at_end:
        return Caption(
            join_sentences(_describe_ending(cursor), compare_with_verdict(document, trace.attempt))
        )
    now = cursor.so_far[-1]
    if test := _describe_test(cursor, document):
        coming = test
    elif now.returned is None:
        coming = tr_format("Line {line} is next.", line=now.line)
    else:
        coming = tr_format(
            "{name} returns {value}.", name=now.calls[0].name, value=_shorten(now.returned)
        )
    if not cursor.place:
        start = tr_format("The code starts, for {case}.", case=trace.attempt.input.text())
        statement = join_sentences(describe_earlier_calls(trace), start, coming)
        return Caption(statement, tr("Press Next to run it."))
    return Caption(join_sentences(_describe_change(cursor), coming))


def caption_before_a_show(document: CodeDocument, problem: Problem) -> Caption:
    report = document.report
    if report and not (report.tried or document.out_of_date):
        return Caption(describe_report(report, problem))
    if document.awaits_run:
        return Caption(tr("Read the code. What will it do?"), tr("Press Next to run it."))
    return Caption(tr("The code is being checked."))


def turn_caption(cursor: Cursor, document: CodeDocument, since: int | None) -> Caption:
    """Tells what has happened after the step `since`, which is None if turns were left out."""
    if not cursor.place:
        caption = step_caption(cursor, document)
        return caption._replace(instruction=caption.instruction and tr("Press Next."))
    steps, said = cursor.trace.steps, tr("Some turns are left out here.")
    if since is not None:
        guesses = [each.guess for each in cursor.so_far[since + 1 :] if each.guess is not None]
        said = _describe_reply(cursor.trace, guesses[-1]) if guesses else ""
    if cursor.is_at_end:
        return Caption(join_sentences(said, step_caption(cursor, document).statement))
    earlier = steps[since or 0].calls[0].variables
    changed = [each for each in cursor.calls[0].variables if each not in earlier]
    # One that is new is less likely to be a bound than one that has moved.
    first_set = dict(steps[min(2, cursor.place)].calls[0].variables)
    changed.sort(key=lambda each: each[0] not in first_set)
    now = changed and tr_format("Now {values}.", values=format_variables(changed))
    told = join_sentences(said, now or "", _describe_test(cursor, document))
    return Caption(told) if told else step_caption(cursor, document)


def _describe_reply(trace: Trace, guess: int) -> str:
    pick = trace.attempt.input.expected
    return format_message(_REPLIES[reply_to(guess, pick)], guess=str(guess))


def _describe_test(cursor: Cursor, document: CodeDocument) -> str:
    if not (test := cursor.next_test(document)):
        return ""
    template = tr("Line {line}: {test} is {outcome}.")
    return format_message(template, line=cursor.calls[0].line, test=test.test, outcome=test.outcome)


def _describe_change(cursor: Cursor) -> str:
    *_, before, now = cursor.so_far
    if cursor.place == cursor.trace.cut_at:
        return tr_format_count(*_LEFT_OUT, cursor.trace.left_out)
    if now.guess is not None:
        return _describe_reply(cursor.trace, now.guess)
    if cursor.earlier_values is None and len(now.calls) > 1 and now.depth >= before.depth:
        call, values = now.calls[0], format_variables(now.calls[0].variables)
        template = (
            tr("Line {line} called {name}, with {values}.")
            if values
            else tr("Line {line} called {name}.")
        )
        return format_message(template, line=now.calls[1].line, name=call.name, values=values)
    return (
        tr_format("Now {values}.", values=format_variables(cursor.changed))
        if cursor.changed
        else ""
    )


def _describe_ending(cursor: Cursor) -> str:
    trace, attempt = cursor.trace, cursor.trace.attempt
    if trace.repeats is not None:
        return tr("The code is back where it was before, so it will loop for ever.")
    right = tr_format("The code returns {returned}, which is right.", returned=attempt.returned)
    ending = right if attempt.passed else describe_failure(attempt)
    return ending if trace.steps else join_sentences(ending, tr("Its steps could not be traced."))


def format_variables(variables: Iterable[tuple[str, str]]) -> str:
    return ", ".join([f"{name} = {_shorten(value)}" for name, value in variables][:_MOST_NAMED])


def _shorten(value: str) -> str:
    return value if len(value) <= _LONGEST_VALUE else f"{value[: _LONGEST_VALUE - 2]} …"

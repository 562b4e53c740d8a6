"""Checks a solution, or follows one run of it. Both block, so call them from a worker thread."""

import time
from collections.abc import Sequence
from threading import Event

from puzzles_gui.checker.answers import Answers
from puzzles_gui.checker.cases import case_of, plan, simplest, size
from puzzles_gui.checker.process import run_child
from puzzles_gui.checker.protocol import (
    CASE_SECONDS,
    FILE_SECONDS,
    MOST_PRINTED,
    Fault,
    Job,
    excess,
)
from puzzles_gui.checker.results import Attempt, Input, Report, Result, SearchInput, Trace
from puzzles_gui.checker.source import check_code_size, puzzle_of
from puzzles_gui.formatting import say
from puzzles_gui.parsing import InputError

_OTHERS_SECONDS = 1.0
_TRACED_STONES_A_SECOND = 100_000


def check(code: str, puzzle: str, stop: Event | None = None) -> Report | None:
    """None if `stop` was set."""
    started = time.monotonic()
    inputs, cases, cells = plan(puzzle)
    answers = _ask(Job(code, puzzle, cases), inputs, stop)
    if answers is None:
        return None
    if refusal := answers.refusal:
        return Report(refusal.result, line=refusal.line, problem=refusal.problem)
    attempts = answers.attempts
    report = Report(
        Result.PASSED,
        tried=answers.tried,
        mapped={cell: attempts[index] for index, cell in cells.items() if index in attempts},
        largest=size(inputs[answers.last]),
    )
    failed = [index for index in attempts if attempts[index].result is not Result.PASSED]
    if not failed:
        costliest = max(attempts.values(), key=_excess) if puzzle == "guess" else None
        printed = "".join(answers.printed.values())[:MOST_PRINTED]
        return report._replace(costliest=costliest, printed=printed)
    failure, printed = attempts[failed[0]], answers.printed.get(failed[0], "")
    simple = simplest(failure.input)
    is_quick = failure.result in (Result.WRONG_ANSWER, Result.ERROR)
    if is_quick and simple != failure.input and time.monotonic() - started < FILE_SECONDS:
        job = Job(code, puzzle, [case_of(simple)], clock_seconds=_OTHERS_SECONDS)
        again = _ask(job, [simple], stop)
        if again is None:
            return None
        if (attempt := again.attempts.get(0)) and _how(attempt) == _how(failure):
            mapped = {cell: attempt if a is failure else a for cell, a in report.mapped.items()}
            report = report._replace(mapped=mapped)
            failure, printed = attempt, again.printed.get(0, "")
    telling = next((attempts[i] for i in failed if len(attempts[i].guesses) > 1), failure)
    return report._replace(
        result=failure.result,
        failure=failure,
        to_watch=telling.input,
        printed=printed,
    )


def trace(
    code: str, input: Input, others: Sequence[Input] = (), stop: Event | None = None
) -> Trace | None:
    """None if `stop` was set. Code that cannot be started has no steps."""
    puzzle = "guess" if isinstance(input, SearchInput) else "stones"
    case = case_of(input)
    seconds = min(CASE_SECONDS + len(case.values) / _TRACED_STONES_A_SECOND, FILE_SECONDS)
    answers = _ask(Job(code, puzzle, [case], traced=True, case_seconds=seconds), [input], stop)
    if answers is None:
        return None
    if refusal := answers.refusal:
        return Trace(Attempt(input, refusal.result, line=refusal.line, problem=refusal.problem), ())
    further = _try_quickly(code, puzzle, others, stop) if others else {}
    if further is None:
        return None
    printed = answers.printed.get(0, "")
    return Trace(answers.attempts[0], answers.steps, answers.repeats, answers.cut, printed, further)


def _try_quickly(
    code: str, puzzle: str, inputs: Sequence[Input], stop: Event | None
) -> dict[Input, Attempt] | None:
    job = Job(code, puzzle, [*map(case_of, inputs)], clock_seconds=_OTHERS_SECONDS)
    answers = _ask(job, inputs, stop)
    if answers is None:
        return None
    if answers.time_ran_out and answers.attempts:
        answers.attempts.popitem()  # It did not get its full time.
    return {attempt.input: attempt for attempt in answers.attempts.values()}


def _ask(job: Job, inputs: Sequence[Input], stop: Event | None) -> Answers | None:
    answers = Answers(inputs, job.cases)
    try:
        check_code_size(job.code)
        output = run_child(job._replace(seems_for=puzzle_of(job.code)), stop)
    except InputError as error:
        answers.refusal = Fault(Result.NOT_A_SOLUTION, str(error))
    except OSError as error:
        problem = say("The checker could not be started: {reason}.", reason=error.strerror)
        answers.refusal = Fault(Result.ERROR, problem)
    else:
        if output is None:
            return None
        answers.read(output)
    return answers


def _how(attempt: Attempt) -> tuple[Result, int | None]:
    return attempt.result, attempt.line


def _excess(attempt: Attempt) -> tuple[int, int]:
    return excess(len(attempt.guesses), size(attempt.input))

"""Checks a solution, or follows one run of it. Both block, so call them from a worker thread."""

import time
from collections.abc import Iterator, Sequence
from itertools import count, pairwise, takewhile
from threading import Event

from puzzles_gui.checker.judge import BEFORE_ANY_CASE, Judge
from puzzles_gui.checker.languages.conventions import console_program_fault
from puzzles_gui.checker.languages.table import Solution
from puzzles_gui.checker.problem import Problem, case_of, plan_cases
from puzzles_gui.checker.protocol import (
    CASE_SECONDS,
    FILE_SECONDS,
    HALF_OF_AN_INT,
    MOST_PRINTED,
    Cause,
    EntryFunction,
    Job,
)
from puzzles_gui.checker.results import (
    MOST_STEPS,
    CaseResult,
    Fault,
    Input,
    Report,
    Result,
    Step,
    Trace,
)
from puzzles_gui.checker.runner import Runner
from puzzles_gui.checker.source import find_other_problem, problems_in
from puzzles_gui.formatting import format_message, join_alternatives, tr_format
from puzzles_gui.translation import tr

_OTHERS_SECONDS = 1.0
_TRACED_VALUES_A_SECOND = 100_000
_LAST_STEPS = 500
_MOST_FORMS = 8
_MOST_SUSPECTS = 8
_SUSPECTS_SECONDS = 2.0


def check(
    solution: Solution, problem: Problem, known: Sequence[Problem] = (), stop: Event | None = None
) -> Report:
    """Code that is for another of the `known` problems is told so."""
    other = find_other_problem(solution.code, problem, known)
    template = tr("This code is for {other}, and not for {puzzle}.")
    if_unnamed = format_message(template, other=other.title, puzzle=problem.title) if other else ""
    return _check(Runner(solution, problem.signature, stop, if_unnamed), problem)


def check_all(
    solution: Solution, known: Sequence[Problem], stop: Event | None = None
) -> tuple[Problem, Report]:
    """On each problem that the code solves, up to the first failure."""
    if not (solved := problems_in(solution.code, known)):
        names = join_alternatives(problem.signature.name for problem in known)
        if_unnamed = tr_format("The code has no function named {name}.", name=names)
        runs = Runner(solution, known[0].signature, stop, if_unnamed)
        return known[0], _check(runs, known[0])  # A syntax error still comes first.
    ran: tuple[Input, ...] = ()
    for problem in solved:
        report = check(solution, problem, stop=stop)
        if report.result is not Result.PASSED:
            return problem, report
        ran += report.ran
    return problem, report._replace(ran=ran)


def trace(
    solution: Solution,
    problem: Problem,
    input: Input,
    others: Sequence[Input] = (),
    report: Report | None = None,
    stop: Event | None = None,
) -> Trace:
    """Runs one input step by step. Code that cannot be started has no steps.

    If the input failed in `report` and is right alone, it is run after those that spoilt it.
    """
    runs = Runner(solution, problem.signature, stop, form=report.form if report else 0)
    earlier = report.before(input) if report else ()
    followed = _trace_case(runs, input)
    if earlier and followed.attempt.passed:
        followed = next(_trace_after_each(runs, earlier, input), followed)
    if not (others and followed.steps):
        return followed
    tried = runs.run(others, Job((), clock_seconds=_OTHERS_SECONDS)).attempts.values()
    in_time = (each for each in tried if each.cause is not Cause.TIME_IN_ALL)
    return followed._replace(others={attempt.input: attempt for attempt in in_time})


def _check(runs: Runner, problem: Problem) -> Report:
    inputs, _, cells = plan_cases(problem)
    answers, failed = _run_in_best_form(runs, problem)
    if refusal := answers.refusal or _why_not_judged(answers, problem):
        printed = _printed_text(answers)
        return Report(refusal.result, line=refusal.line, problem=refusal.problem, printed=printed)
    attempts = answers.attempts
    report = Report(
        Result.PASSED,
        ran=tuple(inputs[index] for index in answers.begun),
        mapped={cell: attempts[index] for index, cell in cells.items() if index in attempts},
        largest=max(inputs[index].size for index in answers.begun),
        form=runs.form,
        called_as=_describe_call(answers.entry, problem, runs.form),
    )
    if not failed:
        if objection := problem.review(attempts.values()):
            return _with_failure(report, objection)
        costliest = max(attempts.values(), key=_excess) if problem.signature.has_oracle else None
        return report._replace(
            costliest=costliest,
            printed=_printed_text(answers, *attempts),
            notes=_find_notes(runs, answers, problem),
        )
    # Of the smallest, a plain wrong answer is easier to understand than a lucky one.
    failed.sort(key=lambda i: (inputs[i].size, attempts[i].answer == inputs[i].expected))
    failure = attempts[failed[0]]
    report = _with_failure(report, failure)._replace(printed=_printed_text(answers, failed[0]))
    if failure.cause in (Cause.TIME_IN_ALL, Cause.ENDS_EARLY, Cause.SCRATCH):
        return report  # No one case is to blame.
    if failed[0] and _depends_on_earlier_calls(runs, failure, report.before(failure.input)):
        return report._replace(remembers=True)
    if failure.input.size >= HALF_OF_AN_INT and min(failure.guesses, default=0) < 0:
        report = report._replace(
            overflows_on=_line_that_wraps(_trace_case(runs, failure.input).steps)
        )
    alike = (
        attempts[i] for i in failed if attempts[i].result is failure.result or attempts[i].guesses
    )
    telling = next(filter(_is_worth_watching, alike), failure)
    longer = None if telling is failure else telling.input
    return _simplify_failure(runs, report._replace(longer=longer), failure)


def _run_in_best_form(runs: Runner, problem: Problem) -> tuple[Judge, list[int]]:
    """Leaves `runs` on a way of calling that is right throughout, or else on the most right one.

    With its answers come the indexes of the failures that count.
    """
    inputs, cases, _ = plan_cases(problem)
    tried: list[tuple[Judge, list[int]]] = []
    for form in count():
        runs.form = form
        answers = runs.run(inputs, Job(cases))
        name, forms = answers.entry or EntryFunction("", ())
        counted = [index for index, each in enumerate(inputs) if not problem.excuse(each, name)]
        answers.require(counted)
        attempts = answers.attempts
        failed = [index for index in counted if index in attempts and not attempts[index].passed]
        if answers.refusal or not failed:
            return answers, failed
        tried.append((answers, failed))
        if len(tried) >= min(len(forms), _MOST_FORMS):
            break
    rights = [_score(answers) for answers, _ in tried]
    runs.form = rights.index(max(rights))
    return tried[runs.form]


def _score(answers: Judge) -> tuple[bool, int]:
    """A senseless call gets half right too, by always saying that the target is absent."""
    right = [each.answer for each in answers.attempts.values() if each.passed]
    return len(set(right)) > 2, len(right)


def _describe_call(entry: EntryFunction | None, problem: Problem, form: int) -> str:
    if not entry or problem.signature.given == 1:
        return ""
    return problem.signature.describe_call(entry.name, entry.forms[form])


def _find_notes(runs: Runner, answers: Judge, problem: Problem) -> tuple[str, ...]:
    assert answers.entry
    (name, forms), attempts = answers.entry, answers.attempts.values()
    notes = [problem.excuse(each.input, name) for each in attempts if not each.passed]
    if len(forms[runs.form]) > len(forms[0]):
        notes.append(tr("It fails if its parameters are left at their defaults."))
    return tuple(dict.fromkeys(notes + problem.find_notes(runs.solution.code, attempts)))


def _is_worth_watching(attempt: CaseResult) -> bool:
    return len(attempt.guesses) > 1 or attempt.input.is_worth_watching


def _why_not_judged(answers: Judge, problem: Problem) -> Fault | None:
    """For a first failure that says nothing about the code as a solution."""
    failures = ((index, each) for index, each in answers.attempts.items() if not each.passed)
    index, failure = next(failures, (0, None))
    if failure and failure.result is Result.NOT_CHECKED:
        return Fault(failure.result, failure.problem)
    is_console = failure and failure.cause is Cause.INPUT and answers.printed.get(index)
    has_asked = any(each.calls for each in answers.attempts.values())
    return console_program_fault(problem.signature) if is_console and not has_asked else None


def _depends_on_earlier_calls(runs: Runner, failure: CaseResult, earlier: Sequence[Input]) -> bool:
    alone = runs.run([failure.input]).attempts.get(0)
    if not (alone and alone.passed):
        return False
    if failure.result is not Result.TOO_SLOW:
        return True
    # Code that is only just too slow can be quick enough the next time by chance.
    return runs.run([*earlier, failure.input]).attempts.get(len(earlier)) == failure


def _line_that_wraps(steps: Sequence[Step]) -> int | None:
    """The one after which the first negative guess was in a variable, or else was made."""
    if not (guess := next((step.guess for step in steps if (step.guess or 0) < 0), None)):
        return None
    for before, step in pairwise(steps):
        if step.guess == guess or str(guess) in dict(step.calls[0].variables).values():
            return before.line
    return None


def _simplify_failure(runs: Runner, report: Report, failure: CaseResult) -> Report:
    if failure.result not in (Result.WRONG_ANSWER, Result.ERROR):
        return report
    for simple in takewhile(failure.input.__ne__, dict.fromkeys(failure.input.simplify())):
        again = runs.run([simple])
        attempt = again.attempts.get(0)
        if attempt and (attempt.result, attempt.line) == (failure.result, failure.line):
            return _with_failure(report, attempt)._replace(printed=_printed_text(again, 0))
    return report


def _with_failure(report: Report, failure: CaseResult) -> Report:
    """Several inputs can share a cell of the map, which must not then show one that passed."""
    cell = failure.input.cell
    mapped = {**report.mapped, cell: failure} if cell else report.mapped
    return report._replace(result=failure.result, failure=failure, mapped=mapped)


def _trace_case(runs: Runner, input: Input, after: Sequence[Input] = ()) -> Trace:
    seconds = min(CASE_SECONDS + case_of(input).size / _TRACED_VALUES_A_SECOND, FILE_SECONDS)
    answers = runs.run([*after, input], Job((), (0, MOST_STEPS), case_seconds=seconds))
    if not (attempt := answers.attempts.get(len(after))):
        result, problem, line = answers.refusal or (Result.PASSED, "", None)
        return Trace(CaseResult(input, result, line=line, problem=problem), ())
    steps, taken = tuple(answers.steps), answers.steps_taken
    followed = Trace(attempt, steps, printed=_printed_text(answers, len(after)), after=tuple(after))
    if attempt.result is Result.NEVER_ENDS and (loop := _first_loop(steps)):
        return followed._replace(steps=steps[: loop[1] + 1], repeats=loop[0])
    if taken <= MOST_STEPS:
        return followed
    again = Job((), (taken - _LAST_STEPS, taken), case_seconds=seconds)
    first, last = steps[:-_LAST_STEPS], runs.run([*after, input], again).steps
    left_out = taken - len(first) - len(last)
    return followed._replace(steps=(*first, *last), cut_at=len(first), left_out=left_out)


def _first_loop(steps: Sequence[Step]) -> tuple[int, int] | None:
    """The first two steps that nothing tells apart, if the run then goes round for good."""
    seen: dict[object, int] = {}
    for index, step in enumerate(steps[: len(steps) // 2]):
        first = seen.setdefault((step.calls[0], step.asked, step.returned), index)
        again = zip(steps[first:], steps[index:], strict=False)
        if first < index and all(one.calls[0] == other.calls[0] for one, other in again):
            return first, index
    return None


def _trace_after_each(runs: Runner, earlier: Sequence[Input], input: Input) -> Iterator[Trace]:
    """Its failures after one of the latest earlier calls, or else after all of them."""
    deadline = time.monotonic() + _SUSPECTS_SECONDS
    for suspect in reversed(earlier[-_MOST_SUSPECTS:]):
        if not (followed := _trace_case(runs, input, [suspect])).attempt.passed:
            yield followed
        if time.monotonic() > deadline:
            break
    if not (followed := _trace_case(runs, input, earlier)).attempt.passed:
        yield followed


def _printed_text(answers: Judge, *indexes: int) -> str:
    texts = (answers.printed.get(index, "") for index in (BEFORE_ANY_CASE, *indexes))
    return "".join(texts)[:MOST_PRINTED]


def _excess(attempt: CaseResult) -> tuple[int, int]:
    """Orders searches by how far they exceed the best worst case, and then by n."""
    n = attempt.input.size
    return (attempt.calls or 0) - n.bit_length(), n

"""A verdict as JSON. It only saves checking again, so one from another checker is not used."""

import json
import sys
from collections.abc import Callable
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from puzzles_gui import __version__, checker
from puzzles_gui.assets import asset
from puzzles_gui.checker.hints.fix import ChangedLine, Fix
from puzzles_gui.checker.languages.table import Solution
from puzzles_gui.checker.mistakes import Mistake
from puzzles_gui.checker.problem import Problem, plan_cases
from puzzles_gui.checker.protocol import Cause
from puzzles_gui.checker.results import CaseResult, Input, Report, Result
from puzzles_gui.marking.assessment import Assessment, with_report
from puzzles_gui.marking.submissions import Submission
from puzzles_gui.translation import language_in_use


def verdict_name(solution: Solution, problem: Problem) -> str:
    """The same in every format, so that it shows which code has been checked before."""
    about = "1.0.0", problem.signature.name, solution.language.id, solution.code
    return sha256(json.dumps(about).encode()).hexdigest()[:24] + ".json"


def write_verdict(assessment: Assessment, problem: Problem) -> bytes:
    report, places = assessment.report, _places(problem)

    def attempt(result: CaseResult | None) -> object:
        return result and result._asdict() | {
            "input": places[result.input],
            "result": result.result.name,
        }

    fields = report._asdict() | {
        "result": report.result.name,
        "failure": attempt(report.failure),
        "costliest": attempt(report.costliest),
        "longer": report.longer and places[report.longer],
        "mapped": [(cell, attempt(each)) for cell, each in report.mapped.items()],
        "ran": [places[each] for each in report.ran],
    }
    record = {
        "checker": _identify_checker(problem),
        "language": language_in_use(),
        "report": fields,
        "fix": assessment.fix and assessment.fix[:2],
        "second_mistake": assessment.second_mistake and assessment.second_mistake.value,
        "can_be_shown": assessment.can_be_shown,
    }
    return json.dumps(record).encode()


def read_verdict(data: bytes, work: Submission, problem: Problem) -> Assessment | None:
    """None if it is another checker's, or has sentences in another language.

    Raises ValueError, TypeError or LookupError if it is damaged.
    """
    record, inputs = json.loads(data), _inputs(problem)
    if record["checker"] != _identify_checker(problem):
        return None
    fields, fix, second = record["report"], record["fix"], record["second_mistake"]
    report = read_report(fields, lambda attempt, _: inputs[attempt["input"]])._replace(
        longer=None if fields["longer"] is None else inputs[fields["longer"]],
        ran=tuple(inputs[place] for place in fields["ran"]),
        notes=tuple(fields["notes"]),
    )
    attempts = filter(None, (report.failure, *report.mapped.values()))
    has_words = report.problem or report.notes or fix or any(each.problem for each in attempts)
    if has_words and record["language"] != language_in_use():
        return None
    return with_report(work, report, problem)._replace(
        fix=fix and Fix(tuple(ChangedLine(*line) for line in fix[0]), tuple(fix[1])),
        second_mistake=second and Mistake(second),
        can_be_shown=record["can_be_shown"],
    )


def read_report(fields: Any, find_input: Callable[[Any, tuple[int, ...] | None], Input]) -> Report:
    """With no `longer` or `ran`. `find_input` gets a stored attempt, and its cell if it has one."""

    def attempt(stored: Any, cell: tuple[int, ...] | None = None) -> Any:
        return stored and CaseResult(**stored)._replace(
            input=find_input(stored, cell),
            result=Result[stored["result"]],
            guesses=tuple(stored["guesses"]),
            cause=stored["cause"] and Cause(stored["cause"]),
        )

    return Report(**fields)._replace(
        result=Result[fields["result"]],
        failure=attempt(fields["failure"]),
        costliest=attempt(fields["costliest"]),
        mapped={tuple(cell): attempt(each, tuple(cell)) for cell, each in fields["mapped"]},
        longer=None,
        ran=(),
    )


@cache
def _identify_checker(problem: Problem) -> str:
    """From its source and its cases. The packaged app has its source inside its program."""
    program = Path(sys.executable)
    digest = sha256(f"{__version__} {sys.version} {program.stat().st_size}".encode())
    package = Path(checker.__file__).parent
    repairs = (
        each
        for each in package.parent.glob("puzzles/**/*.py")
        if "repairs" in str(each.relative_to(package.parent))
    )
    sources = *package.rglob("*.py"), *repairs, *asset("runners").iterdir()
    for path in sorted(sources):
        digest.update(path.read_bytes())
    digest.update(str(hash(tuple(each[:3] for each in plan_cases(problem).cases))).encode())
    return digest.hexdigest()[:16]


@cache
def _inputs(problem: Problem) -> list[Input]:
    inputs = plan_cases(problem).inputs
    return [*inputs, *(simple for each in inputs for simple in each.simplify())]


@cache
def _places(problem: Problem) -> dict[Input, int]:
    return {each: place for place, each in enumerate(_inputs(problem))}

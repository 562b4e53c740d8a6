"""A verdict as JSON. It only saves checking again, so one from another version is not used."""

import json
from functools import cache
from hashlib import sha256
from typing import Any

from puzzles_gui import __version__
from puzzles_gui.checker.hints.mends import ChangedLine, Mend
from puzzles_gui.checker.languages.table import Solution
from puzzles_gui.checker.problem import Problem, plan
from puzzles_gui.checker.protocol import Cause
from puzzles_gui.checker.results import CaseResult, Input, Report, Result
from puzzles_gui.marking.contents import HandIn
from puzzles_gui.marking.judging import Judged, with_report


def verdict_name(solution: Solution, problem: Problem) -> str:
    about = __version__, problem.signature.name, solution.language.id, solution.code
    return sha256(json.dumps(about).encode()).hexdigest()[:24] + ".json"


def verdict_bytes(verdict: Judged, problem: Problem) -> bytes:
    report, places = verdict.report, _places(problem)

    def attempt(result: CaseResult | None) -> object:
        return result and result._asdict() | {
            "input": places[result.input],
            "result": result.result.name,
        }

    record = report._asdict() | {
        "result": report.result.name,
        "failure": attempt(report.failure),
        "costliest": attempt(report.costliest),
        "longer": report.longer and places[report.longer],
        "mapped": [(cell, attempt(each)) for cell, each in report.mapped.items()],
        "ran": [places[each] for each in report.ran],
    }
    return json.dumps([record, verdict.mend and verdict.mend.lines]).encode()


def read_verdict(data: bytes, work: HandIn, problem: Problem) -> Judged:
    """Raises ValueError, TypeError or LookupError if it is damaged."""
    (record, lines), inputs = json.loads(data), _inputs(problem)

    def attempt(fields: Any) -> Any:
        return fields and CaseResult(**fields)._replace(
            input=inputs[fields["input"]],
            result=Result[fields["result"]],
            guesses=tuple(fields["guesses"]),
            cause=fields["cause"] and Cause(fields["cause"]),
        )

    report = Report(**record)._replace(
        result=Result[record["result"]],
        failure=attempt(record["failure"]),
        costliest=attempt(record["costliest"]),
        longer=None if record["longer"] is None else inputs[record["longer"]],
        mapped={tuple(cell): attempt(each) for cell, each in record["mapped"]},
        ran=tuple(inputs[place] for place in record["ran"]),
    )
    mend = None if lines is None else Mend(tuple(ChangedLine(*line) for line in lines))
    return with_report(work, report, problem)._replace(mend=mend)


@cache
def _inputs(problem: Problem) -> list[Input]:
    inputs = plan(problem).inputs
    return [*inputs, *(each.simplest() for each in inputs)]


@cache
def _places(problem: Problem) -> dict[Input, int]:
    return {each: place for place, each in enumerate(_inputs(problem))}

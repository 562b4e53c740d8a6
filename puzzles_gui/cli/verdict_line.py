"""A report as the one line that --check prints."""

from unicodedata import category

from puzzles_gui.checker.hints.fix import Fix
from puzzles_gui.checker.mistakes import Mistake
from puzzles_gui.checker.remarks import describe_extra_finding
from puzzles_gui.checker.results import Report, Result
from puzzles_gui.formatting import format_message, group_digits, tr_format
from puzzles_gui.translation import tr

_BY_LINE_AND_CASE = {
    (True, True): tr("{name}: {verdict} on line {line} for {case}: {why}"),
    (True, False): tr("{name}: {verdict} on line {line}: {why}"),
    (False, True): tr("{name}: {verdict} for {case}: {why}"),
    (False, False): "{name}: {verdict}: {why}",
}


def verdict_line(name: str, report: Report) -> str:
    return printable(_sentence(name, report))


def hint_lines(mistake: Mistake | None, fix: Fix) -> list[str]:
    named = [tr_format("mistake: {name}", name=mistake.label)] if mistake else []
    changed = (
        tr_format("line {line}: {code}", line=str(each.number), code=each.new) for each in fix.lines
    )
    return [f"  {printable(line)}" for line in (*named, *changed)]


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

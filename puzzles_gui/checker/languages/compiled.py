"""What the runners of compiled languages share: building, plain errors and a job's bytes."""

import re
import sys
from array import array
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from puzzles_gui.checker import protocol
from puzzles_gui.checker.languages.table import CodeLanguage
from puzzles_gui.checker.languages.trees import line_of, parse, walk
from puzzles_gui.checker.process import Output
from puzzles_gui.checker.protocol import BuildOrder, Job
from puzzles_gui.checker.results import Refusal, Result
from puzzles_gui.formatting import filled_in, say
from puzzles_gui.translation import tr

COMPILE_SECONDS = 30
_MOST_BUILDS = 4
_NO_SEMICOLON = tr("This line needs a semicolon at its end.")
_PLAIN_WORDS = {
    r"^';' expected|^expected (',' or )?';'": _NO_SEMICOLON,
    r"^cannot find symbol.*?symbol: +\w+ (?P<name>\w+)": tr("The name {name} is not defined."),
    r"^'(?P<name>\w+)' (was not declared|undeclared)": tr("The name {name} is not defined."),
    r"(identifier|declaration of function) '(?P<name>\w+)'": tr("The name {name} is not defined."),
    r"^missing return statement": tr("The function can reach its end without a return."),
    r"^variable (?P<name>\w+) might not have been init": tr(
        "The variable {name} may be used before it is given a value."
    ),
    r"lossy conversion from (?P<wide>\w+) to (?P<narrow>\w+)": tr(
        "A {wide} may not fit here, so it needs a cast, as in ({narrow}) value."
    ),
    r"^unreachable statement": tr("This line can never be reached."),
    r"^reached end of file|^expected '}'|^expected declaration or statement at end": tr(
        "A closing brace is missing."
    ),
}
_ERROR = re.compile(
    r"(?m)^copy(\d+)\S*?:(\d+):(?:\d+:)? (?:fatal )?error: (.*(?:\n .*)*)",
)


class BuildWay(NamedTuple):
    """One way to build. A later one is plainer."""

    marked: bool
    thorough: bool = True
    """If not, it is a short cut that usually works."""


Build = Callable[[Sequence[int], BuildWay], Output]
"""Compiles some of an order's codes. Its errors name each as copy0, copy1 and so on."""


def built(order: BuildOrder, language: CodeLanguage, build: Build, first: BuildWay) -> list[int]:
    """The copies that compiled. Raises Refusal if the order is for one code, and that did not."""
    copies = list(range(len(order.codes)))
    if len(copies) > 1:
        return _those_that_compile(copies, build, first)
    if not build(copies, first).status:
        return copies
    if (plain := build(copies, BuildWay(marked=False))).status:
        raise _refusal(plain, order.codes[0], language)
    if first.thorough or build(copies, BuildWay(marked=True)).status:
        build(copies, BuildWay(marked=False))  # It can still be judged, though not followed.
    return copies


def _those_that_compile(copies: list[int], build: Build, attempt: BuildWay) -> list[int]:
    for _ in range(_MOST_BUILDS):
        if not (copies and (output := build(copies, attempt)).status):
            return copies
        errors = re.findall(r"(?m)^copy(\d+)\S*: +(?:error|required from)", _said(output))
        if len(blamed := set(map(int, errors))) in (0, len(copies)) and not attempt.thorough:
            attempt = BuildWay(marked=True)
        else:
            copies = [copy for copy in copies if copy not in blamed]
    return []


def _said(output: Output) -> str:
    return output.data.decode(errors="replace").replace("\r", "")


def _refusal(output: Output, code: str, language: CodeLanguage) -> Refusal:
    said = _said(output)
    if output.timed_out:
        return Refusal(Result.ERROR, tr("The code takes too long to compile."))
    if absent := re.search(r"undefined reference to .([\w:]+)", said):
        return Refusal(Result.ERROR, say("{name} is declared, and never defined.", name=absent[1]))
    if not (error := _ERROR.search(said)):
        reason = next(filter(str.strip, said.split("\n")), "").strip()[:200]
        return Refusal(
            Result.NOT_CHECKED, say("The compiler could not work: {reason}", reason=reason)
        )
    line, problem = min(int(error[2]), code.rstrip().count("\n") + 1), _in_plain_words(error[3])
    # A compiler often notices a missing semicolon only on the line after.
    missing = (node for node in walk(parse(code, language)) if node.is_missing and node.type == ";")
    if near := [each for each in map(line_of, missing) if line - 2 <= each <= line]:
        line, problem = near[0], _NO_SEMICOLON
    return Refusal(Result.ERROR, problem, line)


def _in_plain_words(message: str) -> str:
    for pattern, sentence in _PLAIN_WORDS.items():
        if found := re.search(pattern, message, re.DOTALL):
            return filled_in(sentence, **found.groupdict())
    return say("This line does not compile: {reason}.", reason=message.split("\n")[0][:200])


def not_installed(tool: str, ways: Mapping[str, str]) -> Refusal:
    """`ways` say how to get it, by `sys.platform`."""
    way = ways.get(sys.platform, ways["linux"])
    return Refusal(Result.NOT_CHECKED, say("{tool} is not installed. {way}", tool=tool, way=way))


def files_of(program: Path) -> list[str]:
    """What a compiler that is not the system's needs. The folder above it may be someone's home."""
    prefix = program.resolve().parents[1]
    parts = "bin", "lib*", "include", "conf", "release", "*-linux-*"
    return [str(path) for pattern in parts for path in prefix.glob(pattern)]


def request(order: BuildOrder, job: Job) -> bytes:
    """Lists of 64-bit numbers, each after its length."""
    head = (
        *(order.signature.guesses, *job.recorded),
        *(round(1000 * job.case_seconds), round(1000 * job.file_seconds)),
        *(protocol.MOST_REPEATS, protocol.MOST_GUESSES, protocol.MOST_PRINTED),
        *(protocol.MOST_CALLS_SENT, len(job.cases)),
    )
    lists: list[Sequence[int]] = [head, job.copies]
    for values, expected, wanted in job.cases:
        limits = protocol.most_guesses(values[0]), protocol.most_steps(len(values))
        lists += (wanted, expected, *limits), values
    return b"".join(array("q", [len(each), *each]).tobytes() for each in lists)

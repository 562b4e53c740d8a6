"""What the runners of compiled languages share: building, plain errors and a job's bytes."""

import re
from array import array
from collections.abc import Callable, Sequence
from functools import partial
from threading import Event
from typing import NamedTuple, TypeVar

from puzzles_gui.checker import protocol
from puzzles_gui.checker.faults import missing_library_fault
from puzzles_gui.checker.languages.conventions import describe_mistyped_sign
from puzzles_gui.checker.languages.table import CodeLanguage, strip_comments
from puzzles_gui.checker.parser import parse_all_in_child
from puzzles_gui.checker.process import Output
from puzzles_gui.checker.protocol import BuildOrder, EntryFunction, Job, Value
from puzzles_gui.checker.results import Refusal, Result
from puzzles_gui.checker.signature import Signature, Type
from puzzles_gui.formatting import format_message, join_sentences, tr_format
from puzzles_gui.translation import tr

_File = TypeVar("_File")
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
LACKS = "puzzles_lacks"
"""A warning that starts so names a header that the online judge has, and this compiler has not."""
_IS_TOO_NEW = r"preview feature|not supported in -source|only available with"
_MAY_BE_TOO_NEW = (
    r"^(?!missing return|variable |unreachable|reached end|incompatible types|expected '}'"
    r"|expected (',' or )?';'|cannot find symbol.*symbol: +variable)"
)
_ERROR = re.compile(
    r"(?m)^copy(\d+)\S*?:(\d+):(?:\d+:)? (?:fatal )?error: (.*(?:\n .*)*)",
)


class BuildWay(NamedTuple):
    """One way to build. A later one is plainer."""

    marked: bool
    thorough: bool = True
    """If not, it is a short cut that usually works."""


class ErrorContext(NamedTuple):
    """What it takes to explain a compiler's error."""

    missing_semicolons: Sequence[int]
    """Their lines, as the parser sees them."""
    older_compiler: str = ""
    """A sentence, if the compiler is older than the online judge's."""
    is_too_new: bool = False
    """The code has syntax that came after this compiler."""


Build = Callable[[Sequence[int], BuildWay], Output]
"""Compiles some of an order's codes. Its errors name each as copy0, copy1 and so on."""


def rewrite_all(
    rewrite: Callable[[str, BuildOrder], _File],
    order: BuildOrder,
    language: CodeLanguage,
    stop: Event | None,
) -> list[_File]:
    """Each of the order's codes, ready to compile. Raises Refusal."""
    tasks = [partial(rewrite, code, order._replace(codes=())) for code in order.codes]
    return parse_all_in_child(tasks, language.name, stop)


def build_copies(
    order: BuildOrder, build: Build, first: BuildWay, context: ErrorContext
) -> list[int]:
    """The copies that compiled. Raises Refusal if the order is for one code, and that did not."""
    copies = list(range(len(order.codes)))
    if len(copies) > 1:
        return _build_those_that_compile(copies, build, first)
    if not build(copies, first).status:
        return copies
    if (plain := build(copies, BuildWay(marked=False))).status:
        raise _explain_error(plain, order.codes[0], context)
    if first.thorough or build(copies, BuildWay(marked=True)).status:
        build(copies, BuildWay(marked=False))  # It can still be judged, though not followed.
    return copies


def _build_those_that_compile(copies: list[int], build: Build, attempt: BuildWay) -> list[int]:
    for _ in range(_MOST_BUILDS):
        if not (copies and (output := build(copies, attempt)).status):
            return copies
        errors = re.findall(r"(?m)^copy(\d+)\S*: +(?:error|required from)", _decode_output(output))
        if len(blamed := set(map(int, errors))) in (0, len(copies)) and not attempt.thorough:
            attempt = BuildWay(marked=True)
        else:
            copies = [copy for copy in copies if copy not in blamed]
    return []


def _decode_output(output: Output) -> str:
    return output.data.decode(errors="replace").replace("\r", "")


def _explain_error(output: Output, code: str, context: ErrorContext) -> Refusal:
    said = _decode_output(output)
    if context.is_too_new:
        return Refusal(Result.NOT_CHECKED, context.older_compiler)
    if output.timed_out or output.passed_limit:
        return Refusal(Result.ERROR, tr("The code takes too long to compile."))
    if absent := re.search(r"undefined reference to .([\w:]+)", said):
        return Refusal(
            Result.ERROR, tr_format("{name} is declared, and never defined.", name=absent[1])
        )
    if not (error := _ERROR.search(said)):
        reason = next(filter(str.strip, said.split("\n")), "").strip()[:200]
        return Refusal(
            Result.NOT_CHECKED, tr_format("The compiler could not work: {reason}", reason=reason)
        )
    lines = code.rstrip().split("\n")
    line = min(int(error[2]), len(lines))
    # A compiler often notices what is wrong only a line or two later.
    near = range(line, max(0, line - 3), -1)
    for number in near:
        if mistyped := describe_mistyped_sign(strip_comments(lines[number - 1])):
            return Refusal(Result.ERROR, mistyped, number)
    if missing := [each for each in context.missing_semicolons if each in near]:
        return Refusal(Result.ERROR, _NO_SEMICOLON, missing[0])
    if lacking := re.search(rf"{LACKS}: ([\w./+]+)", said):
        return Refusal(*missing_library_fault(lacking[1]))
    problem = _in_plain_words(error[3])
    if not (context.older_compiler and re.search(_MAY_BE_TOO_NEW, error[3], re.DOTALL)):
        return Refusal(Result.ERROR, problem, line)
    is_too_new = re.search(_IS_TOO_NEW, error[3])
    result = Result.NOT_CHECKED if is_too_new else Result.ERROR
    return Refusal(result, join_sentences(problem, context.older_compiler), line)


def _in_plain_words(message: str) -> str:
    for pattern, sentence in _PLAIN_WORDS.items():
        if found := re.search(pattern, message, re.DOTALL):
            return format_message(sentence, **found.groupdict())
    return tr_format("This line does not compile: {reason}.", reason=message.split("\n")[0][:200])


def encode_request(signature: Signature, entry: EntryFunction, job: Job) -> bytes:
    """Lists of 64-bit numbers, each after its length. A length of -1 repeats the last case's."""
    form = entry.forms[job.form]
    head = (
        *(signature.result is Type.TRUTH, *job.recorded),
        *(round(1000 * job.case_seconds), round(1000 * job.file_seconds)),
        *(protocol.MOST_REPEATS, protocol.MOST_GUESSES, protocol.MOST_PRINTED),
        *(protocol.MOST_CALLS_SENT, len(job.cases), protocol.VALUES_A_SECOND, len(form)),
    )
    numbers, latest = array("q"), dict[int, Value]()

    def add(values: Sequence[int]) -> None:
        numbers.append(len(values))
        numbers.extend(values)

    add(head)
    add(job.copies)
    for case in job.cases:
        steps = case.most_steps_for_a_copy if job.copies else case.most_steps
        add((case.wanted, *case.oracle, protocol.most_guesses(case.oracle[0]), steps, case.size))
        add([end for each in case.accepted for end in each])
        for index in form:
            if (value := case.arguments[index]) is latest.get(index):
                numbers.append(-1)
            else:
                add(value if isinstance(value, tuple) else (value,))
            latest[index] = value
    return numbers.tobytes()

"""What every runner does alike with code as people paste it. Python's child loads this too."""

import re
from collections.abc import Collection, Sequence
from functools import partial
from typing import NamedTuple
from unicodedata import normalize

from puzzles_gui.checker.languages.table import strip_comments
from puzzles_gui.checker.protocol import BuildOrder
from puzzles_gui.checker.results import Fault, Refusal, Result
from puzzles_gui.checker.signature import Declared, Form, Signature
from puzzles_gui.formatting import format_message, tr_format
from puzzles_gui.translation import tr

NAMES_OF_THE_PICK = "pick", "secret", "target", "hidden", "answer"
"""In a file's own `guess`, a parameter with one of these is not the number to try."""
_FROM_WEB_PAGES = {0xA0: " ", 0x200B: None, 0xFEFF: None}
_READS_INPUT = (
    r"\b(raw_)?input\s*\(|\bstdin\b|System\.(in|console)\b|JOptionPane|\bcin\s*>>|\bscanf\b"
)
_PLAIN_SIGNS = {
    **{"≥": ">=", "≤": "<=", "≠": "!=", "×": "*", "÷": "/", "。": "."},
    **{"−": "-", "–": "-", "“": '"', "”": '"', "‘": "'", "’": "'", "【": "[", "】": "]"},
}
_LOOKALIKES = "|".join(("(?<![<>=!])=[><]|[\u3000！-／：-＠［-｀｛-～]", *_PLAIN_SIGNS))


class Function(NamedTuple):
    """One of the learner's, in any language."""

    name: str
    owner: str
    """Its class, if it is a method."""
    parameters: Sequence[Declared]
    calls: Collection[str]
    text: str
    line: int
    is_typed: bool = True


def with_plain_spaces(code: str) -> str:
    return code.translate(_FROM_WEB_PAGES).replace("\r\n", "\n").replace("\r", "\n")


def reads_input(code: str) -> bool:
    return bool(re.search(_READS_INPUT, strip_comments(code)))


def choose_entry(functions: Sequence[Function], code: str, order: BuildOrder) -> int | None:
    """The index of the solution, if any. Raises Refusal if it takes the wrong parameters."""
    signature = order.signature
    if named := [each for each in functions if signature.matches_name(each.name)]:
        entry = _find_wrapper(max(named, key=partial(_rank, signature)), functions, signature)
    elif order.if_unnamed or not (found := _find_only_candidate(functions, code, signature)):
        return None
    else:
        entry = found
    if not forms_of(entry, signature):
        if reads_input(entry.text):
            raise Refusal(*console_program_fault(signature))
        problem = format_message(signature.needs_parameters, name=entry.name)
        raise Refusal(Result.NOT_A_SOLUTION, problem, entry.line)
    return functions.index(entry)


def forms_of(function: Function, signature: Signature) -> list[Form]:
    """Where the code asks `guess`, further parameters can serve the file's own version of that."""
    has_extras = signature.has_oracle and ("guess" in function.calls or function.is_typed)
    return signature.find_forms(function.parameters[: 1 if has_extras else None])


def _rank(signature: Signature, function: Function) -> tuple[object, ...]:
    return (
        signature.is_usual(function.name) and function.owner == "Solution",
        bool(signature.find_forms(function.parameters)),
        signature.is_usual(function.name),
        function.owner == "Solution",
        -sum(not each.has_default for each in function.parameters),
    )


def _find_wrapper(inner: Function, functions: Sequence[Function], signature: Signature) -> Function:
    """A function that takes fewer parameters, and supplies the rest to `inner`. Or else `inner`."""
    callers = (each for each in functions if inner.name in each.calls and _may_be_a_solution(each))
    wrappers = (
        each
        for each in callers
        if len(each.parameters) < len(inner.parameters)
        and signature.find_forms(each.parameters)
        and re.search(r"\breturn\b[^;\n]", each.text)
        and not reads_input(each.text)
    )
    return (
        inner if signature.is_usual(inner.name) and signature.has_oracle else next(wrappers, inner)
    )


def _find_only_candidate(
    functions: Sequence[Function], code: str, signature: Signature
) -> Function | None:
    """The one function that no other calls, unless it merely serves a console program."""
    own = [*filter(_may_be_a_solution, functions)]
    own = [each for each in own if each.parameters] or [e for e in own if not e.is_typed]
    outermost = [
        each for each in own if not any(each.name in other.calls for other in own if other != each)
    ]
    outermost = [each for each in outermost if forms_of(each, signature)] or outermost
    texts = "\n".join(each.text for each in own)
    is_helper = reads_input(code) and (
        reads_input(texts) or not re.search(signature.telltale, texts)
    )
    return outermost[0] if len(outermost) == 1 and not is_helper else None


def _may_be_a_solution(function: Function) -> bool:
    return function.name not in ("guess", "main") and not function.name.startswith(("__", "test"))


def no_solution_error(order: BuildOrder, code: str) -> Refusal:
    if reads_input(code):
        return Refusal(*console_program_fault(order.signature))
    usual = tr_format("The code has no function named {name}.", name=order.signature.name)
    return Refusal(Result.NOT_A_SOLUTION, order.if_unnamed or usual)


def console_program_fault(signature: Signature) -> Fault:
    problem = tr_format(
        "This program talks to a person. The checker needs a function, such as {name}, that takes "
        "its input as a parameter and returns its answer.",
        name=signature.name,
    )
    return Fault(Result.NOT_A_SOLUTION, problem)


def describe_mistyped_sign(line: str) -> str:
    """Names a sign that only looks like the right one. The line has no comments or strings."""
    if found := re.search(_LOOKALIKES, line):
        right = (
            _PLAIN_SIGNS.get(found[0]) or normalize("NFKC", found[0])[::-1]
        )  # => is >= reversed.
        if right.isspace():
            return tr("This line has a full-width space. Type ordinary spaces in its place.")
        template = tr(
            "This line has {wrong}, which is not a sign in code. Type {right} in its place."
        )
        return format_message(template, wrong=found[0], right=right)
    return ""

"""What every runner does alike with code as people paste it. Python's child loads this too."""

import re
from unicodedata import normalize

from puzzles_gui.checker.languages.table import strip_comments
from puzzles_gui.checker.protocol import BuildOrder, Signature
from puzzles_gui.checker.results import Fault, Refusal, Result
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


def with_plain_spaces(code: str) -> str:
    return code.translate(_FROM_WEB_PAGES).replace("\r\n", "\n").replace("\r", "\n")


def reads_input(code: str) -> bool:
    return bool(re.search(_READS_INPUT, strip_comments(code)))


def is_only_a_helper(functions: str, code: str, signature: Signature) -> bool:
    """Whether these functions of a program, of which none has a usual name, just serve its talk."""
    has_telltale = re.search(signature.telltale, functions)
    return reads_input(code) and (reads_input(functions) or not has_telltale)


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

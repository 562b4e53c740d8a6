"""Small changes that know nothing of the problem, for code in a shape that nothing else knows."""

from collections.abc import Iterator

from tree_sitter import Node

from puzzles_gui.checker.hints.code import JOINS, MIRRORED, Code, Comparison, replace
from puzzles_gui.checker.hints.proposal import Edit, Proposal
from puzzles_gui.checker.languages.trees import child_by_field, text
from puzzles_gui.translation import tr

_OTHER_STRICTNESS = {"<": "<=", "<=": "<", ">": ">=", ">=": ">"}
_OPPOSITES = MIRRORED | {"==": "!=", "!=": "=="}
_OTHER_WAY = {"+": "-", "-": "+", "min": "max", "max": "min"}
_OTHER_TRUTH = {"true": "false", "false": "true", "True": "False", "False": "True"}
_NUMBERS = "integer", "decimal_integer_literal", "number_literal"


def propose_blindly(code: Code) -> Iterator[Proposal]:
    for each in code.comparisons:
        yield from (Proposal([replace(each.sign, sign)], why) for sign, why in _other_signs(each))
    for node in (each for each in code.nodes if not each.child_count):
        word = text(node)
        if word in JOINS:
            yield Proposal([replace(node, JOINS[word])], describe_join(JOINS[word]))
        elif word in _OTHER_TRUTH:
            yield Proposal(
                [replace(node, _OTHER_TRUTH[word])], tr("This answer is the wrong way round.")
            )
        elif word in _OTHER_WAY and _is_between_two(node):
            yield Proposal(
                [replace(node, _OTHER_WAY[word])], tr("This goes in the wrong direction.")
            )
        elif node.type in _NUMBERS and word.isdecimal() and len(word) < 3:
            yield from (Proposal([e], tr("This number is off by one.")) for e in _off_by_one(node))


def describe_join(right: str) -> str:
    if right in ("and", "&&"):
        return tr("Both parts have to be true here. One is not enough.")
    return tr("One of the parts is enough here. They need not both be true.")


def _other_signs(comparison: Comparison) -> Iterator[tuple[str, str]]:
    if (sign := text(comparison.sign)) in _OTHER_STRICTNESS:
        yield _OTHER_STRICTNESS[sign], tr("This test is wrong just when its two sides are equal.")
    yield _OPPOSITES[sign], tr("This test is the wrong way round.")


def _is_between_two(node: Node) -> bool:
    return text(node).isalpha() or bool(child_by_field(node.parent, "left"))


def _off_by_one(number: Node) -> Iterator[Edit]:
    """Never into a sum with 0, a product or a quotient."""
    value, parent = int(text(number)), number.parent
    operator = text(child_by_field(parent, "operator"))
    if operator in ("*", "/", "//", ">>", "<<"):
        return
    left = child_by_field(parent, "left")
    if parent and left and left != number and operator in ("+", "-") and value == 1:
        yield replace(parent, text(left))
    elif value:
        yield replace(number, str(value - 1))
    yield replace(number, str(value + 1))

"""Finds the solution in a file of Java, C++ or C, and what merely surrounds it."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence

from tree_sitter import Node

from puzzles_gui.checker.languages.conventions import (
    NAMES_OF_THE_PICK,
    Function,
    choose_entry,
    forms_of,
)
from puzzles_gui.checker.languages.trees import (
    BLOCKS,
    ancestors,
    child_by_field,
    line_of,
    name_of,
    names_called_in,
    parameters_of,
    text,
    walk,
)
from puzzles_gui.checker.protocol import BuildOrder, EntryFunction
from puzzles_gui.checker.signature import Declared, Type

_TYPES = {
    Type.TRUTH: r"\b(bool|boolean|[sS]tring|char|Comparator)\b",  # No problem passes one of these.
    Type.LIST: r"[\[*]|\.\.\.|\b(vector|span|array|deque|\w*List|Collection)\b",
    Type.NUMBER: r"\b(int|long|short|unsigned|\w+_t|double|float|Integer|Long|Comparable|Object)\b",
}
_ONLY_NAME_THINGS = "package_declaration", "import_declaration", "marker_annotation", "annotation"


def find_entry(
    code: str, functions: Sequence[Node], order: BuildOrder, owner_of: Callable[[Node], str]
) -> tuple[Node, EntryFunction] | tuple[None, None]:
    """Raises Refusal if the solution takes the wrong parameters."""
    described = [
        Function(
            name_of(each),
            owner_of(each),
            [*map(_describe_parameter, parameters_of(each))],
            names_called_in(each),
            text(each),
            line_of(each),
        )
        for each in functions
    ]
    if (index := choose_entry(described, code, order)) is None:
        return None, None
    return functions[index], EntryFunction(
        described[index].name, forms_of(described[index], order.signature)
    )


def _describe_parameter(parameter: Node) -> Declared:
    name = name_of(parameter)
    words = re.sub(rf"\b{re.escape(name)}\b(?!.*\b{re.escape(name)}\b)", "", text(parameter))
    kind = next((kind for kind, pattern in _TYPES.items() if re.search(pattern, words)), None)
    return Declared(name, kind, text(child_by_field(parameter, "default_value")))


def find_unused(
    root: Node, entry: Node, optional: Sequence[Node], gone: Collection[Node] = ()
) -> list[Node]:
    """Those of the `optional` declarations that the solution cannot reach by their names.

    One that does not parse stays, unless it is main, since the judge would refuse it too.
    """
    left = {each for each in optional if name_of(each) == "main" or not each.has_error} - {entry}
    holders = {each for each in left if each.start_byte < entry.start_byte < each.end_byte}
    left -= holders

    def is_out(node: Node) -> bool:
        return (
            node in left or node in gone or node.type in _ONLY_NAME_THINGS or _is_stubs_body(node)
        )

    by_name = defaultdict[tuple[bool, str], list[Node]](list)
    for each in left:
        by_name[each.type == "method_declaration", name_of(each)].append(each)
    words, reached = set[tuple[bool, str]](), [root]
    for top in reached:
        for node in walk(top, skip=is_out):
            is_call = bool(method := _method_named_by(node))
            word = is_call, method or ("" if node.child_count else name_of(node))
            if word[1] != "main" and word not in words:
                words.add(word)
                left.difference_update(by_name[word])
                reached += (e for e in by_name[word] if not left.intersection(ancestors(e)))
    return list(left)


def is_stub(function: Node) -> bool:
    """A function called guess that calls the real one is part of the solution."""
    is_named_so = name_of(function) == "guess" and bool(parameters_of(function))
    return is_named_so and "guess" not in names_called_in(function)


def guessed_parameter(function: Node) -> str:
    names = [name_of(each) for each in parameters_of(function)]
    return next((name for name in names if name not in NAMES_OF_THE_PICK), names[-1])


def _method_named_by(node: Node) -> str:
    """In Java, a variable can have a method's name."""
    if node.type == "method_reference":
        return text(node.children[-1])
    return text(child_by_field(node, "name")) if node.type == "method_invocation" else ""


def _is_stubs_body(node: Node) -> bool:
    parent = node.parent if node.type in BLOCKS else None  # Finding a parent is slow.
    return bool(parent and node == child_by_field(parent, "body") and is_stub(parent))

"""Finds the solution in a file of Java, C++ or C, and what merely surrounds it."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence

from tree_sitter import Node

from puzzles_gui.checker.languages.conventions import NAMES_OF_THE_PICK, is_only_a_helper
from puzzles_gui.checker.languages.trees import (
    BLOCKS,
    ancestors,
    calls,
    child_by_field,
    line_of,
    name_of,
    parameters_of,
    text,
    walk,
)
from puzzles_gui.checker.protocol import BuildOrder
from puzzles_gui.checker.results import Refusal, Result
from puzzles_gui.formatting import tr_format

_ONLY_NAME_THINGS = "package_declaration", "import_declaration", "marker_annotation", "annotation"


def find_entry(
    code: str, functions: Sequence[Node], order: BuildOrder, owner_of: Callable[[Node], str]
) -> Node | None:
    """Raises Refusal if it takes the wrong parameters."""
    signature, entry = order.signature, None
    if named := [each for each in functions if signature.fits(name_of(each))]:
        entry = max(
            named,
            key=lambda each: (
                signature.is_usual(name_of(each)),
                owner_of(each) == "Solution",
                -abs(len(parameters_of(each)) - 1),
            ),
        )
    elif not order.if_unnamed:
        own = [f for f in functions if name_of(f) not in ("guess", "main") and parameters_of(f)]
        outermost = [
            each
            for each in own
            if not any(calls(other, name_of(each)) for other in own if other != each)
        ]
        is_helper = is_only_a_helper("\n".join(map(text, own)), code, signature)
        entry = outermost[0] if len(outermost) == 1 and not is_helper else None
    if entry and not parameters_of(entry):
        problem = tr_format(signature.needs_parameter, name=name_of(entry))
        raise Refusal(Result.NOT_A_SOLUTION, problem, line_of(entry))
    return entry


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
    return is_named_so and not calls(child_by_field(function, "body"), "guess")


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

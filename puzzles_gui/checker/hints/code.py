"""A solution's parts in words that hold for every language, and edits in its own style."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from tree_sitter import Node

from puzzles_gui.checker.hints.proposal import Edit
from puzzles_gui.checker.languages.table import PYTHON, CodeLanguage
from puzzles_gui.checker.languages.trees import (
    BLOCKS,
    CALLS,
    FUNCTIONS,
    LOOPS,
    ancestors,
    child_by_field,
    name_of,
    parameters_of,
    parse,
    text,
    walk,
)

SIGNS = "<", "<=", ">", ">=", "==", "!="
MIRRORED = dict(zip(SIGNS, (">", ">=", "<", "<=", "==", "!="), strict=True))
IFS = "if_statement", "elif_clause"
JOINS = {"and": "or", "or": "and", "&&": "||", "||": "&&"}
"""Each with the other of its language."""
_MOST_NODES = 3000
_PRINTS = r"print|puts\b|System\.(out|err)|(std::)?cout\b"


class Assignment(NamedTuple):
    name: str
    node: Node
    """The whole of it, or only its value if it is one of several in a tuple."""
    value: Node | None
    """None if it has none of its own, as in `x++`, `x += 1` and `int x;`."""

    @property
    def only_declares(self) -> bool:
        return not self.value and bool(self.node.parent and "declaration" in self.node.parent.type)


class Comparison(NamedTuple):
    node: Node
    left: Node
    sign: Node
    right: Node


class Code:
    def __init__(self, source: str, language: CodeLanguage) -> None:
        self.language, self.is_python = language, language is PYTHON
        self._source, self.root = source.encode(errors="replace"), parse(source, language)
        nodes = islice(walk(self.root, skip=_only_surrounds), _MOST_NODES)
        self.nodes = [node for node in nodes if node.type in FUNCTIONS or function_of(node)]
        self.both, self.either = ("and", "or") if self.is_python else ("&&", "||")

    def find(self, *types: str) -> list[Node]:
        return [node for node in self.nodes if node.type in types]

    @cached_property
    def functions(self) -> dict[str, Node]:
        return {name_of(each): each for each in self.find(*FUNCTIONS) if name_of(each)}

    @cached_property
    def assignments(self) -> list[Assignment]:
        return [each for node in self.nodes for each in assignments_at(node)]

    @cached_property
    def comparisons(self) -> list[Comparison]:
        nodes = self.find("comparison_operator", "binary_expression")
        parts = ((node, *node.children) for node in nodes if node.child_count == 3)
        return [Comparison(*each) for each in parts if text(each[2]) in SIGNS]

    def parameter_names(self, function: Node) -> list[str]:
        names = (
            name_of(each) or re.split(r"\W", text(each))[0] for each in parameters_of(function)
        )
        return [name for name in names if name != "self"]

    def write_statement(self, words: str) -> str:
        return words + ";" * (not self.is_python)

    def write_early_return(self, test: str, value: str) -> str:
        return f"if {test}: return {value}" if self.is_python else f"if ({test}) return {value};"

    def indent_of(self, node: Node) -> str:
        line = self._source[self._line_start(node) : node.end_byte].decode()
        return line[: len(line) - len(line.lstrip())]

    def insert_before(self, node: Node, line: str) -> Edit:
        return Edit(start := self._line_start(node), start, f"{self.indent_of(node)}{line}\n")

    def insert_after(self, node: Node, line: str, like: Node | None = None) -> Edit:
        """It is indented as `like` is, or else as the node is."""
        return Edit(end := self._line_end(node), end, f"\n{self.indent_of(like or node)}{line}")

    def delete(self, node: Node) -> Edit:
        """With its lines, if it has them to itself."""
        start, end = self._line_start(node), self._line_end(node)
        around = self._source[start : node.start_byte] + self._source[node.end_byte : end]
        is_alone = re.fullmatch(rb"\s*((#|//).*)?", around)
        return Edit(start, end + 1, "") if is_alone else replace(node, "")

    def reindent(self, node: Node, like: Node) -> Edit:
        start, old = self._line_start(node), self.indent_of(node)
        lines = self._source[start : node.end_byte].decode()
        return Edit(start, node.end_byte, re.sub(f"(?m)^{old}", self.indent_of(like), lines))

    def _line_start(self, node: Node) -> int:
        return self._source.rfind(b"\n", 0, node.start_byte) + 1

    def _line_end(self, node: Node) -> int:
        return (self._source + b"\n").index(b"\n", node.end_byte)


def replace(node: Node, new: str) -> Edit:
    return Edit(node.start_byte, node.end_byte, new)


def squeeze(words: Node | str | None) -> str:
    """So that spaces make no difference."""
    return "".join((words if isinstance(words, str) else text(words)).split())


def mentions(node: Node | None, *names: str) -> bool:
    return any(
        re.search(rf"(?<![\w.]){re.escape(name)}(?!\w)", text(node)) for name in names if name
    )


def enclosing(node: Node, *types: str) -> Node | None:
    return next((each for each in ancestors(node) if each.type in types), None)


def function_of(node: Node) -> Node | None:
    return enclosing(node, *FUNCTIONS)


def loop_of(node: Node) -> Node | None:
    """The innermost that repeats it."""
    for loop in (each for each in ancestors(node) if each.type in LOOPS):
        first = child_by_field(loop, "init") or child_by_field(loop, "initializer")
        if not (first and is_inside(node, first)):
            return loop
    return None


def is_inside(node: Node, outer: Node | None) -> bool:
    return bool(outer and outer.start_byte <= node.start_byte and node.end_byte <= outer.end_byte)


def without_brackets(node: Node) -> Node:
    while node.type in ("parenthesized_expression", "condition_clause") and parts_of(node):
        node = parts_of(node)[-1]
    return node


def parts_of(node: Node | None) -> list[Node]:
    return [each for each in node.named_children if "comment" not in each.type] if node else []


def test_of(statement: Node | None) -> Node | None:
    test = child_by_field(statement, "condition")
    return test and without_brackets(test)


def body_of(node: Node | None) -> list[Node]:
    """The statements of a function, a loop or a branch."""
    body = child_by_field(node, "body") or child_by_field(node, "consequence")
    return parts_of(body) if body and body.type in BLOCKS else [body] if body else []


def callee_of(call: Node) -> str:
    callee = child_by_field(call, "function") or child_by_field(call, "name")
    return re.split(r"\W", text(callee))[-1] if call.type in CALLS else ""


def arguments_of(call: Node) -> list[Node]:
    return parts_of(child_by_field(call, "arguments"))


def index_of(node: Node) -> tuple[str, Node] | None:
    """The list and the index, if the node takes an item from a list."""
    if (
        node.type in ("subscript", "subscript_expression", "array_access")
        and node.named_children[1:]
    ):
        items, index = node.named_children[:2]
        is_wrapped = index.type == "subscript_argument_list" and index.named_children
        return text(items), index.named_children[0] if is_wrapped else index
    if callee_of(node) in ("get", "at") and arguments_of(node):
        return text(node).partition(".")[0], arguments_of(node)[0]
    return None


def is_print(statement: Node) -> bool:
    return statement.type == "expression_statement" and bool(re.match(_PRINTS, text(statement)))


def assignments_at(node: Node) -> Iterator[Assignment]:
    left, right = child_by_field(node, "left"), child_by_field(node, "right")
    if left and right and left.type == "pattern_list":
        pairs = zip(parts_of(left), parts_of(right), strict=False)
        yield from (Assignment(text(name), value, value) for name, value in pairs)
    elif left and right and "assignment" in node.type:
        is_plain = text(child_by_field(node, "operator")) in ("", "=")
        yield Assignment(text(left), node, right if is_plain else None)
    elif node.type == "update_expression":
        yield Assignment(text(node.named_children[0]), node, None)
    elif node.type in ("declaration", "local_variable_declaration", "field_declaration"):
        for each in node.children_by_field_name("declarator"):
            yield Assignment(name_of(each), each, child_by_field(each, "value"))


def _only_surrounds(node: Node) -> bool:
    is_a_trial = node.type in FUNCTIONS and re.match("main$|test|guess$", name_of(node))
    is_words = node.type in ("type", "template_argument_list", "type_arguments", "comment")
    return bool(is_a_trial or is_words or (node.parent and is_print(node.parent)))

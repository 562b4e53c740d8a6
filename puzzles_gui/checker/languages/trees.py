"""Syntax trees of any language, and edits to their text that keep every line's number."""

import re
import signal
import sys
from collections.abc import Callable, Iterator
from functools import cache
from importlib import import_module

from tree_sitter import Language, Node, Parser

from puzzles_gui.checker.languages.conventions import with_plain_spaces
from puzzles_gui.checker.languages.table import CodeLanguage
from puzzles_gui.checker.protocol import PARSE_SECONDS
from puzzles_gui.checker.results import Refusal, Result
from puzzles_gui.formatting import tr_format

FUNCTIONS = {"function_definition", "method_declaration", "lambda_expression", "lambda"}
BLOCKS = {"block", "compound_statement"}
LOOPS = {
    "while_statement",
    "for_statement",
    "do_statement",
    "enhanced_for_statement",
    "for_range_loop",
}
CALLS = {"call", "call_expression", "method_invocation"}
_DEEPEST = 900
"""Walking a tree takes a call for each level."""
_LONGEST_ERROR = 3000
"""In tokens. A compiler can take half a minute over more than that."""


@cache
def _grammar(id: str) -> Language:
    return Language(import_module(f"tree_sitter_{id}").language())


def parse(code: str, language: CodeLanguage) -> Node:
    """Only in the parser's own process: see `checker.parser`."""
    _end_process_after(PARSE_SECONDS)
    root = Parser(_grammar(language.id)).parse(code.encode(errors="replace")).root_node
    _end_process_after(0)
    faulty = walk(root, skip=lambda node: not node.has_error)
    if any(node.is_error and node.child_count > _LONGEST_ERROR for node in faulty):
        problem = tr_format("This text cannot be read as {language}.", language=language.name)
        raise Refusal(Result.NOT_A_SOLUTION, problem)
    level = [root]
    for depth in range(_DEEPEST, 0, -1):  # A node with fewer under it cannot reach that deep.
        level = [each for node in level for each in node.children if each.descendant_count >= depth]
        if not level:
            return root
    raise RecursionError


def _end_process_after(seconds: float) -> None:
    """Nothing else can interrupt the parser. With 0, it is called off."""
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_VIRTUAL, seconds)


def lines_missing_a_semicolon(root: Node) -> list[int]:
    nodes = walk(root, skip=lambda node: not node.has_error)
    return [line_of(node) for node in nodes if node.is_missing and node.type == ";"]


def clean_pasted(code: str) -> str:
    """Without what a web page or a chat adds."""
    return re.sub(r"(?m)^```[\w+]*$", "", with_plain_spaces(code))


def text(node: Node | None) -> str:
    return node.text.decode() if node and node.text else ""


def line_of(node: Node) -> int:
    return node.start_point[0] + 1


def child_by_field(node: Node | None, *fields: str) -> Node | None:
    """Down through each of the fields in turn."""
    for field in fields:
        node = node and node.child_by_field_name(field)
    return node


def walk(node: Node, skip: Callable[[Node], bool] = lambda _: False) -> Iterator[Node]:
    """In the order of the text. Nothing is skipped at the top."""
    waiting = [node]
    while waiting:
        yield (each := waiting.pop())
        waiting += (child for child in reversed(each.children) if not skip(child))


def ancestors(node: Node) -> Iterator[Node]:
    while node.parent:
        yield (node := node.parent)


def words_in(node: Node | None) -> set[str]:
    return (
        {text(each) for each in walk(node) if each.type.endswith("identifier")} if node else set()
    )


def name_node(node: Node) -> Node | None:
    """Of anything that is declared. C wraps a name in its pointers, brackets and value."""
    while inner := child_by_field(node, "name") or child_by_field(node, "declarator"):
        node = inner
    if node.type == "reference_declarator":
        return name_node(node.named_children[-1])
    return node if node.type.endswith("identifier") else None


def name_of(node: Node) -> str:
    return text(name_node(node))


def parameters_of(function: Node) -> list[Node]:
    node: Node | None = function
    while node and not (found := child_by_field(node, "parameters")):
        node = child_by_field(node, "declarator")
    if not (node and found):
        return []
    listed = found.named_children if found.child_count else [found]
    return [each for each in listed if "comment" not in each.type and text(each) != "void"]


def names_called_in(node: Node) -> set[str]:
    calls = (each for each in walk(node) if each.type in CALLS)
    callees = (child_by_field(each, "function") or child_by_field(each, "name") for each in calls)
    return {re.split(r"\W", text(callee).partition("<")[0])[-1] for callee in callees}


class Edits:
    """Insertions at one place come out in the order in which they were made."""

    def __init__(self, code: str) -> None:
        self._source = code.encode(errors="replace")
        self._edits: list[tuple[int, int, str]] = []

    def insert(self, at: int, new: str) -> None:
        self._edits.append((at, at, new))

    def replace(self, node: Node, new: str = "") -> None:
        lost_lines = text(node).count("\n") - new.count("\n")
        self._edits.append((node.start_byte, node.end_byte, new + "\n" * lost_lines))

    def result(self) -> str:
        """An edit inside something that was replaced is dropped."""
        pieces, done = list[bytes](), 0
        for start, end, new in sorted(self._edits, key=lambda e: (e[0], e[1] > e[0], -e[1])):
            if start >= done:
                pieces += self._source[done:start], new.encode()
                done = end
        return b"".join([*pieces, self._source[done:]]).decode()

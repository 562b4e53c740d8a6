"""Puts a mark before each statement of Java, C++ or C, so that a run can be followed and cut."""

import re
from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from tree_sitter import Node

from puzzles_gui.checker.languages.scopes import Scope
from puzzles_gui.checker.languages.table import CodeLanguage
from puzzles_gui.checker.languages.trees import (
    BLOCKS,
    FUNCTIONS,
    LOOPS,
    Edits,
    child_by_field,
    line_of,
    name_of,
    parse,
    text,
    walk,
)
from puzzles_gui.checker.protocol import Cause

_CASES = {"switch_block_statement_group", "case_statement"}
_DECLARING = {
    *("variable_declarator", "formal_parameter", "enhanced_for_statement", "enum_constant"),
    *("enum_declaration", "record_declaration", "interface_declaration", "class_specifier"),
    *("struct_specifier", "declaration", "init_declarator", "field_declaration", "enumerator"),
    *("parameter_declaration", "preproc_def", "preproc_function_def"),
}
_SIMPLE = {"declaration", "local_variable_declaration", "switch_expression", "for_range_loop"}


class Dialect(NamedTuple):
    """Each pair goes before and after something."""

    step: Callable[[int, Sequence[str]], str]
    """An expression for a line, with the variables that can be read there."""
    condition: tuple[str, str]
    """With a field for the `step`."""
    call: tuple[str, str]
    """Inside a function's braces, with a field for its `name`."""
    returning: Callable[[Node, Node], str]
    """For a function and a value that it returns, what to pass that through, if anything."""
    halting: str
    """A statement, with a field for the `cause`."""
    refused: Mapping[Cause, str]
    """Patterns for the language's ways out. A statement with one halts if it is reached."""
    ends_unchecked: Callable[[Node], bool] = lambda _function: False
    """Whether the compiler lets this function end without its value."""


def instrument(code: str, language: CodeLanguage, dialect: Dialect) -> str:
    root, edits = parse(code, language), Edits(code)
    _StatementMarker(root, dialect, edits).functions_in(root)
    return edits.result()


class _StatementMarker:
    def __init__(self, root: Node, dialect: Dialect, edits: Edits) -> None:
        self._dialect, self._edits = dialect, edits
        nodes, defining = [*walk(root)], {*FUNCTIONS, "class_declaration"}
        declared = (node for node in nodes if node.type in defining)
        self._own_names = set(map(name_of, declared))
        self._own_variables = {name_of(node) for node in nodes if node.type in _DECLARING}
        self._latest_line = 0

    def functions_in(self, node: Node) -> None:
        for each in node.children:
            body = child_by_field(each, "body")
            if each.type in FUNCTIONS and body and body.type in BLOCKS:
                self._function(each, body)
            else:
                self.functions_in(each)

    def _function(self, function: Node, body: Node) -> None:
        if any(text(each) in ("constexpr", "consteval") for each in function.children):
            return
        before, after = self._dialect.call
        self._edits.insert(body.start_byte + 1, before.format(name=name_of(function) or "lambda"))
        self._latest_line = 0
        self._block(body, Scope.entering(function))
        if self._dialect.ends_unchecked(function):
            last_line = self._dialect.step(body.end_point[0] + 1, [])
            halt = self._dialect.halting.format(cause=Cause.NO_RETURN)
            after = f"if ({last_line}) {{}} {halt}{after}"
        self._edits.insert(body.end_byte - 1, after)

    def _block(self, block: Node, scope: Scope) -> None:
        for each in block.named_children:
            if each.type in _CASES or each.type in BLOCKS:
                self._block(each, scope)
            elif each.type.endswith("_statement") or each.type in _SIMPLE:
                self._statement(each, scope)
                scope = scope.after(each)
            else:
                self.functions_in(each)

    def _statement(self, node: Node, scope: Scope) -> None:
        if node.type == "labeled_statement":
            self._statement(node.named_children[-1], scope)
            return
        is_labelled = node.parent is not None and node.parent.type == "labeled_statement"
        if node.type not in LOOPS and line_of(node) != self._latest_line:
            self._edits.insert(node.start_byte, self._mark(node, scope))
        if not (is_labelled and node.type in LOOPS):
            self._refuse_ways_out(node)
        if node.type in LOOPS:
            self._loop(node, scope)
        elif node.type == "if_statement":
            self._inside(child_by_field(node, "condition"), scope)
            scope = scope.after(child_by_field(node, "condition"))
            self._branch(child_by_field(node, "consequence"), scope)
            other = child_by_field(node, "alternative")
            self._branch(
                other and (other.named_children[-1] if other.type == "else_clause" else other),
                scope,
            )
        elif node.type == "return_statement":
            self._return(node, scope)
        else:
            self._inside(node, scope)

    def _inside(self, node: Node | None, scope: Scope) -> None:
        """The blocks of a try or a switch, and any lambdas."""
        for each in node.children if node else ():
            body = child_by_field(each, "body")
            if each.type in FUNCTIONS and body and body.type in BLOCKS:
                self._function(each, body)
            elif each.type in BLOCKS or each.type in _CASES:
                self._block(each, scope)
            elif each.type in ("class_body", "field_declaration_list"):
                self.functions_in(each)
            else:
                self._inside(each, scope)

    def _branch(self, node: Node | None, scope: Scope, first: str = "") -> None:
        if node:
            self._edits.insert(node.start_byte, f"{{{first}")
            (self._block if node.type in BLOCKS else self._statement)(node, scope)
            self._edits.insert(node.end_byte, "}")

    def _loop(self, loop: Node, scope: Scope) -> None:
        """Its mark goes in its test, so that it counts at each turn."""
        scope, test = scope.inside(loop), child_by_field(loop, "condition")
        if test and test.type in ("parenthesized_expression", "condition_clause"):
            test = next((each for each in test.named_children if "comment" not in each.type), None)
        if not test or test.type in ("true", "number_literal", "declaration"):
            self._branch(child_by_field(loop, "body"), scope, self._mark(loop, scope))
            return
        if loop.type == "do_statement":
            self._branch(child_by_field(loop, "body"), scope)
            scope = scope.at_the_test_of(loop)
        before, after = self._dialect.condition
        self._edits.insert(test.start_byte, before.format(step=self._step(test, scope)))
        self._edits.insert(test.end_byte, after)
        if loop.type != "do_statement":
            self._branch(child_by_field(loop, "body"), scope.after(test))

    def _return(self, node: Node, scope: Scope) -> None:
        value = next((each for each in node.named_children if "comment" not in each.type), None)
        through = value and self._dialect.returning(scope.function, value)
        if value and through:
            self._edits.insert(value.start_byte, f" {through}(")
        self._inside(node, scope)
        if value and through:
            self._edits.insert(value.end_byte, ")")

    def _refuse_ways_out(self, node: Node) -> None:
        def is_apart(each: Node) -> bool:
            is_words = "comment" in each.type or each.type.endswith("string_literal")
            return is_words or each.type in BLOCKS or each.type.endswith("_statement")

        leaves = (text(each) for each in walk(node, skip=is_apart) if not each.child_count)
        words = " ".join(
            "_"
            if word in self._own_names or (word in self._own_variables and before != ".")
            else word
            for before, word in pairwise(("", *leaves))
        )
        for cause, pattern in self._dialect.refused.items():
            if re.search(pattern, words):
                self._edits.insert(node.start_byte, self._dialect.halting.format(cause=cause))

    def _step(self, node: Node, scope: Scope) -> str:
        self._latest_line = line_of(node)
        return self._dialect.step(line_of(node), scope.readable)

    def _mark(self, node: Node, scope: Scope) -> str:
        return f" if ({self._step(node, scope)}) {{}} "

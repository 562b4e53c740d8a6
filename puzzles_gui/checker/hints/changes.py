"""Small changes to a solution in any language, with the likeliest fixes first."""

import re
from collections.abc import Callable, Iterator
from itertools import islice

from tree_sitter import Node

from puzzles_gui.checker.languages.table import JAVA, PYTHON, CodeLanguage
from puzzles_gui.checker.languages.trees import (
    BLOCKS,
    CALLS,
    FUNCTIONS,
    Edits,
    ancestors,
    child_by_field,
    name_of,
    parameters_of,
    parse,
    text,
    walk,
)

Change = list[tuple[Node, str]]
_Kind = Callable[[Node, CodeLanguage], Iterator[Change]]

_MOST_NODES, _MOST_CHANGES, _MOST_CHARACTERS = 5000, 2000, 4 * 10**6
"""More than there would be time to try."""
_FAMILIES = (
    ("<", "<=", ">", ">=", "==", "!="),
    ("+", "-"),
    ("+=", "-=", "="),
    ("++", "--"),
    ("&&", "||"),
    ("and", "or"),
    ("&", "|", "^"),
    (">>", "<<"),
    ("/", "%", "*"),
    ("min", "max"),
    ("any", "all"),
    ("true", "false"),
    ("True", "False"),
    ("break", "continue"),
)
_PYTHONS_FAMILIES = (("//", "%", "*", "/"), ("if", "while"))
_NUMBERS = {"integer", "decimal_integer_literal", "number_literal"}
_SUMS = {"binary_operator", "binary_expression"}
_ASSIGNMENTS = {"assignment", "assignment_expression", "variable_declarator", "init_declarator"}
_HOLDS_VALUES = {"argument_list", "return_statement", "expression_list", *_ASSIGNMENTS}
_SIGNS = {"unary_operator", "unary_expression", "not_operator"}


def make_changed_copies(code: str, language: CodeLanguage) -> list[str]:
    """Each has one change, and the same line numbers as `code`."""
    nodes = islice(walk(parse(code, language), skip=_only_surrounds), _MOST_NODES)
    own = [node for node in nodes if any(each.type in FUNCTIONS for each in ancestors(node))]
    changes = (change for kind in _KINDS for node in own for change in kind(node, language))
    most = min(_MOST_CHANGES, _MOST_CHARACTERS // (len(code) + 1))
    copies = dict.fromkeys(_made(code, each) for each in islice(changes, most))
    return [copy for copy in copies if copy != code and copy.count("\n") == code.count("\n")]


def _made(code: str, change: Change) -> str:
    edits = Edits(code)
    for node, new in change:
        edits.replace(node, new)
    return edits.result()


def _only_surrounds(node: Node) -> bool:
    is_a_trial = node.type in FUNCTIONS and re.match("main$|test", name_of(node))
    is_a_type = node.type in ("type", "template_argument_list", "type_arguments")
    prints = node.type in CALLS and re.match(r"print|System\.(out|err)", text(node))
    return bool(is_a_trial or is_a_type or prints)


def _safe_middle(node: Node, _language: CodeLanguage) -> Iterator[Change]:
    halved = r"\((\w+) ?\+ ?(\w+)( ?\+ ?1)?\) ?(/ ?2|>> ?1)"
    if node.type in _SUMS and (found := re.fullmatch(halved, text(node))):
        for low, high in (found[1], found[2]), (found[2], found[1]):
            yield [(node, f"{low} + ({high} - {low}{found[3] or ''}) / 2")]


def _add_return(node: Node, language: CodeLanguage) -> Iterator[Change]:
    is_statement = node.type == "expression_statement" and language is not JAVA
    if (
        is_statement
        and "assignment" not in node.children[0].type
        and not text(node).startswith('"')
    ):
        yield [(node, f"return {text(node)}")]


def _other_operator(node: Node, language: CodeLanguage) -> Iterator[Change]:
    parent, word = node.parent, text(node)
    if node.child_count or not parent or "declarator" in parent.type or "pointer" in parent.type:
        return
    families = (*_PYTHONS_FAMILIES, *_FAMILIES) if language is PYTHON else _FAMILIES
    family = next((each for each in families if word in each), ())
    for other in family if parent.type not in _SIGNS else ():
        yield [(node, other)]


def _other_number(node: Node, _language: CodeLanguage) -> Iterator[Change]:
    if node.type in _NUMBERS and re.fullmatch(r"-?\d{1,10}", text(node)):
        value, parent = int(text(node)), node.parent
        if parent and parent.type in _SIGNS and text(parent) == f"-{value}":
            node, value = parent, -value
        is_term = node.parent and text(child_by_field(node.parent, "operator")) in (
            "+",
            "-",
            "%",
            "/",
            "//",
        )
        for other in value - 1, value + 1, -value, value - 2, value + 2, *range(4):
            if not (is_term and other <= 0 and node == child_by_field(node.parent, "right")):
                yield [(node, str(other))]


def _off_by_one(node: Node, _language: CodeLanguage) -> Iterator[Change]:
    if (
        node.type in _SUMS
        and re.search(r"[+-] ?\d$", text(node))
        and text(child_by_field(node, "right")).isdigit()
    ):
        yield [(node, text(child_by_field(node, "left")))]
    elif node.type in {"identifier", *_SUMS} and node.parent and _is_a_value(node, node.parent):
        yield [(node, f"{text(node)} + 1")]
        yield [(node, f"{text(node)} - 1")]


def _round_up(node: Node, _language: CodeLanguage) -> Iterator[Change]:
    if node.type == "parenthesized_expression" and node.parent and node.parent.type in _SUMS:
        yield [(node, f"{text(node)[:-1]} + 1)")]


def _is_a_value(node: Node, parent: Node) -> bool:
    if parent.type in _ASSIGNMENTS:
        return node in (child_by_field(parent, "right"), child_by_field(parent, "value"))
    return parent.type in _HOLDS_VALUES


def _negate(node: Node, language: CodeLanguage) -> Iterator[Change]:
    negation = "not " if language is PYTHON else "!"
    if node.type in _SIGNS:
        yield [(node, text(node.named_children[-1]))]
    elif node.type in {*CALLS, "identifier", "subscript", "subscript_expression"} and node.parent:
        joins = text(child_by_field(node.parent, "operator")) in ("and", "or", "&&", "||")
        function = next(each for each in ancestors(node) if each.type in FUNCTIONS)
        is_a_truth = (
            node.parent.type == "return_statement"
            and text(child_by_field(function, "type")) != "int"
        )
        is_whole = is_a_truth or node.parent.type == "condition_clause"
        if joins or is_whole or node == child_by_field(node.parent, "condition"):
            yield [(node, negation + text(node))]


def _swap_branches(node: Node, _language: CodeLanguage) -> Iterator[Change]:
    if node.type in ("conditional_expression", "ternary_expression"):
        one, other = (
            child_by_field(node, "consequence") or node.children[0],
            node.named_children[-1],
        )
        yield [(one, text(other)), (other, text(one))]
    elif node.type in ("if_statement", "elif_clause") and (first := _only_statement(node)):
        following = child_by_field(node, "alternative") or node.next_named_sibling
        if following and (second := _only_statement(following)):
            yield [(first, text(second)), (second, text(first))]


def _only_statement(node: Node) -> Node | None:
    """What a branch does, if that is one line."""
    while node.type in {*BLOCKS, "if_statement", "elif_clause", "else_clause"}:
        inner = [each for each in node.named_children if "comment" not in each.type]
        if not inner or (node.type in BLOCKS and len(inner) > 1):
            return None
        node = child_by_field(node, "consequence") or inner[-1]
    return None if "\n" in text(node) else node


def _other_variable(node: Node, _language: CodeLanguage) -> Iterator[Change]:
    if node.type != "identifier":
        return
    types = {name: type for name, type, place in _variables(node) if place < node.start_byte}
    is_declaring = node.parent and node in (
        child_by_field(node.parent, "name"),
        child_by_field(node.parent, "declarator"),
    )
    wanted = {name: type for name, type, _ in _variables(node)}.get(text(node))
    if not is_declaring:
        yield from ([(node, name)] for name in types if types[name] == wanted)


def _variables(node: Node) -> Iterator[tuple[str, str, int]]:
    """Each one that may be in scope, with its type and the place where it gets a value."""
    for around in ancestors(node):
        if around.type in FUNCTIONS:
            for each in parameters_of(around):
                name = name_of(each) or re.split(r"\W", text(each))[0]
                yield from [(name, _type(each, each), each.end_byte)] if name != "self" else ()
        if around.type == "function_definition" and text(around).startswith("def"):
            for each in walk(around):
                if each.type in ("assignment", "for_statement") and (
                    left := child_by_field(each, "left")
                ):
                    names = left.named_children if left.type == "pattern_list" else [left]
                    yield from ((text(n), "", n.end_byte) for n in names if n.type == "identifier")
        for each in [around, *around.named_children] if around.type not in FUNCTIONS else ():
            declarators = (
                each.children_by_field_name("declarator") if each.type not in FUNCTIONS else []
            )
            yield from ((name_of(d), _type(each, d), d.end_byte) for d in declarators)
        if around.type == "enhanced_for_statement":
            yield name_of(around), _type(around, around), around.start_byte


def _type(declaration: Node, declarator: Node) -> str:
    """Any whole number can stand for another. Python's variables have no type."""
    type = (
        text(child_by_field(declaration, "type")) if declaration.type != "typed_parameter" else ""
    )
    is_list = any(
        each.type in ("array_declarator", "pointer_declarator") for each in walk(declarator)
    )
    return re.sub(r"^(long( long)?|auto|var)$", "int", type) + "[]" * is_list


_KINDS: tuple[_Kind, ...] = (
    *(_safe_middle, _add_return, _other_operator, _other_number, _off_by_one),
    *(_swap_branches, _negate, _round_up, _other_variable),
)

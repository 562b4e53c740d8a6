"""Adds the checks that C++ and C leave out: of an index, and of a variable with no value yet."""

from collections.abc import Iterator

from tree_sitter import Node

from puzzles_gui.checker.languages.scopes import is_variable_array
from puzzles_gui.checker.languages.table import C, CodeLanguage
from puzzles_gui.checker.languages.trees import (
    BLOCKS,
    CALLS,
    Edits,
    child_by_field,
    name_of,
    parse,
    text,
    walk,
    words_in,
)

_POINTERS = "pointer_declarator", "array_declarator"
_HAS_EFFECTS = {*CALLS, "update_expression", "assignment_expression", "lambda_expression"}
_USES_ITS_PARTS = {
    *("binary_expression", "unary_expression", "update_expression", "condition_clause"),
    *("subscript_argument_list", "return_statement", "cast_expression"),
}
_TAKES_VALUES = "guess", "abs", "min", "max", "std::abs", "std::min", "std::max"
_STARTS_AT_ZERO = "static", "extern", "thread_local", "register", "typedef"


def add_run_time_checks(code: str, language: CodeLanguage) -> str:
    return _check_indexes(_check_unset(code, language), language)


def _check_indexes(code: str, language: CodeLanguage) -> str:
    """The compiler checks no pointer, libc++ no container, and neither every end of an array."""
    edits, nodes = Edits(code), list(walk(parse(code, language)))
    pointers = {name_of(node) for node in nodes if node.type in _POINTERS}
    declared = (
        d for e in nodes if e.type == "declaration" for d in e.children_by_field_name("declarator")
    )
    variable_arrays = {name_of(each) for each in declared if is_variable_array(each)}
    for node in (each for each in nodes if each.type == "subscript_expression"):
        start, index = child_by_field(node, "argument"), child_by_field(node, "index")
        if (inside := child_by_field(node, "indices")) and inside.named_child_count == 1:
            index = inside.named_children[0]
        if not (start and index) or index.type == "initializer_list" or _is_under_ampersand(node):
            continue
        is_simple = "\n" not in text(start) and not any(e.type in _HAS_EFFECTS for e in walk(start))
        name = text(start).partition("[")[0]
        if text(start) in pointers or (is_simple and (language is not C or name in pointers)):
            is_variable = language is not C and name in variable_arrays
            check = "PUZZLES_ARRAY_INDEX" if is_variable else "PUZZLES_INDEX"
            edits.insert(index.start_byte, f"{check}({text(start)}, ")
            edits.insert(index.end_byte, ")")
    return edits.result()


def _check_unset(code: str, language: CodeLanguage) -> str:
    """A variable with no value is filled with a pattern, and using that pattern ends the call."""
    root, edits, uses = parse(code, language), Edits(code), dict[Node, str]()
    for declaration in (e for e in walk(root) if e.type in ("declaration", "field_declaration")):
        scope = declaration.parent
        if not scope or any(text(each) in _STARTS_AT_ZERO for each in declaration.children):
            continue
        names = set()
        for each in declaration.children_by_field_name("declarator"):
            if _is_fresh_memory(each) or _fill_if_unset(declaration, each, edits):
                names.add(name_of(each))
        uses |= _find_uses(scope, names) if names else {}
    for node, name in sorted(uses.items(), key=lambda use: -use[0].end_byte):
        edits.insert(node.start_byte, f' PUZZLES_USE("{name}", ')
    for node in sorted(uses, key=lambda node: -node.start_byte):
        edits.insert(node.end_byte, ")")
    return edits.result()


def _is_fresh_memory(declarator: Node) -> bool:
    value = child_by_field(declarator, "value")
    return bool(value and (value.type == "new_expression" or "malloc" in words_in(value)))


def _fill_if_unset(declaration: Node, declarator: Node, edits: Edits) -> bool:
    place = declaration.parent.type if declaration.parent else ""
    kinds = {each.type for each in walk(declarator)}
    if kinds & {"init_declarator", "function_declarator"} or not name_of(declarator):
        return False
    if place in (*BLOCKS, "case_statement"):
        edits.insert(declaration.end_byte, f" PUZZLES_UNSET({name_of(declarator)});")
    elif place == "for_statement" and declarator.type == "identifier":
        edits.insert(declarator.end_byte, " = PUZZLES_UNSET_NUMBER")
    # A member gets the pattern from the stack, unless the language gives it a value.
    return place in (*BLOCKS, "case_statement", "for_statement", "field_declaration_list")


def _find_uses(scope: Node, names: set[str]) -> Iterator[tuple[Node, str]]:
    for node in walk(scope):
        if node.type == "identifier" and (name := text(node)) in names:
            while (
                node.parent
                and node == child_by_field(node.parent, "argument")
                and _picks_a_part(node.parent)
            ):
                node = node.parent
            yield from [(node, name)] * _is_used(node)


def _picks_a_part(node: Node) -> bool:
    return node.type in ("subscript_expression", "field_expression")


def _is_used(node: Node) -> bool:
    """Whether its value decides something. Copying it, or passing it to be filled, does not."""
    while (parent := node.parent) and parent.type == "parenthesized_expression":
        if parent.parent and parent == child_by_field(parent.parent, "condition"):
            return True
        node = parent
    if not parent or node.type == "qualified_identifier":
        return False
    operator = text(child_by_field(parent, "operator"))
    if parent.type == "assignment_expression":
        return operator != "="
    if parent.type == "argument_list":
        return text(child_by_field(parent.parent, "function")) in _TAKES_VALUES
    is_read_into = operator == ">>" and node == child_by_field(parent, "right")
    is_asked = node in (child_by_field(parent, "condition"), child_by_field(parent, "index"))
    return is_asked or (parent.type in _USES_ITS_PARTS and not is_read_into)


def _is_under_ampersand(node: Node) -> bool:
    return text(child_by_field(node.parent, "operator")) == "&" and not child_by_field(
        node.parent, "left"
    )

"""Which variables of Java, C++ or C surely have a value at a statement."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from tree_sitter import Node

from puzzles_gui.checker.languages.trees import (
    BLOCKS,
    CALLS,
    ancestors,
    child_by_field,
    name_of,
    parameters_of,
    text,
    walk,
    words_in,
)

DECLARATIONS = {"declaration", "local_variable_declaration", "field_declaration"}
_MOST_VARIABLES = 30
_JUMPS = {"break_statement", "continue_statement", "goto_statement"}
_ALWAYS_RUN_WHOLE = {
    *("expression_statement", "comma_expression", "parenthesized_expression", "condition_clause"),
    *("binary_expression", "argument_list", "else_clause", *CALLS, *BLOCKS),
}


class Scope(NamedTuple):
    function: Node
    declared: tuple[str, ...]
    unset: frozenset[str] = frozenset()
    parts: Mapping[str, Sequence[str]] = {}
    """For a variable that C or C++ cannot show whole: `r.low`, `r->low`, or `c[]` for an array."""

    @staticmethod
    def entering(function: Node) -> "Scope":
        """A lambda may not capture what it does not name, so it shows only its own."""
        outer = () if function.type == "lambda_expression" else _outer_variables(function)
        parameters = parameters_of(function)
        parts = {name_of(each): _find_parts(each, each) for each in parameters}
        return Scope(function, (*map(name_of, parameters), *outer), parts=parts)

    @property
    def readable(self) -> list[str]:
        names = dict.fromkeys(name for name in self.declared if name and name not in self.unset)
        return [part for name in names for part in self.parts.get(name) or [name]][:_MOST_VARIABLES]

    def after(self, statement: Node | None) -> "Scope":
        if not statement or statement.type not in DECLARATIONS:
            return self._replace(unset=self.unset - _assigned(statement)) if self.unset else self
        names = {name_of(each): _has_value(statement, each) for each in _declarators(statement)}
        unset = self.unset - names.keys() | {name for name in names if not names[name]}
        parts = {name_of(each): _find_parts(statement, each) for each in _declarators(statement)}
        return Scope(self.function, (*self.declared, *names), unset, {**self.parts, **parts})

    def inside(self, loop: Node) -> "Scope":
        if first := child_by_field(loop, "init") or child_by_field(loop, "initializer"):
            return self.after(first)
        is_over_items = child_by_field(loop, "value") or child_by_field(loop, "right")
        return self._replace(declared=(*self.declared, name_of(loop))) if is_over_items else self

    def at_the_test_of(self, do_loop: Node) -> "Scope":
        skips = any(each.type == "continue_statement" for each in walk(do_loop))
        return self if skips else self.after(child_by_field(do_loop, "body"))


def _declarators(declaration: Node) -> list[Node]:
    return declaration.children_by_field_name("declarator")


def is_variable_array(declarator: Node) -> bool:
    """Whether a name gives its size. No template of C++ takes such an array."""
    arrays = (each for each in walk(declarator) if each.type == "array_declarator")
    return any(words_in(child_by_field(each, "size")) for each in arrays)


def _dimensions(declarator: Node) -> int:
    value = child_by_field(declarator, "value")
    return sum(each.type == "array_declarator" for each in walk(declarator, lambda n: n == value))


def _find_parts(declaration: Node, declarator: Node) -> list[str]:
    name, kind = name_of(declarator), text(child_by_field(declaration, "type"))
    if is_variable_array(declarator) and declaration != declarator:
        return [f"{name}[]"]
    stars = text(declarator).partition("=")[0].count("*")
    if stars > 1 or _dimensions(declarator):
        return []
    fields = ["first", "second"] if re.match(r"(std::)?pair\b", kind) else []
    fields = fields or _find_structs([*ancestors(declaration)][-1]).get(kind.split(" ")[-1], [])
    return [f"{name}{'->' if stars else '.'}{field}" for field in fields]


@lru_cache(maxsize=1)
def _find_structs(root: Node) -> dict[str, list[str]]:
    """The public fields of each of the learner's own, by every name that it has."""
    structs = {}
    for node in (e for e in walk(root) if e.type in ("struct_specifier", "class_specifier")):
        fields, is_public = list[str](), node.type == "struct_specifier"
        for each in body.named_children if (body := child_by_field(node, "body")) else ():
            is_public = text(each) == "public" if each.type == "access_specifier" else is_public
            if (
                is_public
                and each.type == "field_declaration"
                and ":" not in text(each).replace("::", "")
            ):
                fields += (name_of(d) for d in _declarators(each) if "(" not in text(d))
        is_renamed = node.parent and node.parent.type == "type_definition"
        if body:
            structs[name_of(node)] = structs[
                name_of(node.parent if node.parent and is_renamed else node)
            ] = fields
    return structs


def _has_value(declaration: Node, declarator: Node) -> bool:
    value = child_by_field(declarator, "value")
    if value and value.type == "lambda_expression":
        return False
    if is_variable_array(declarator):
        return _dimensions(declarator) == 1
    is_number = text(child_by_field(declaration, "type")).split(" ")[-1] in (
        "int",
        "long",
        "bool",
        "double",
    )
    is_plain = is_number and declarator.type == "identifier"
    return bool(value) or not (
        is_plain or declarator.type in ("variable_declarator", "pointer_declarator")
    )


def _assigned(node: Node | None) -> set[str]:
    """Whichever way the code goes through it, as in `a = b = 1` or both branches of an if."""

    def by(*fields: str) -> set[str]:
        return {name for field in fields for name in _assigned(child_by_field(node, field))}

    if not node:
        return set()
    match node.type:
        case "assignment_expression":
            return {text(child_by_field(node, "left"))} | by("right")
        case "if_statement" | "ternary_expression" | "conditional_expression":
            return by("condition") | (by("consequence") & by("alternative"))
        case "while_statement" | "for_statement":
            return by("init", "initializer", "condition")
        case "do_statement" if not any(each.type in _JUMPS for each in walk(node)):
            return by("body", "condition")
        case "binary_expression" if text(child_by_field(node, "operator")) in (
            "&&",
            "||",
            "and",
            "or",
        ):
            return by("left")
    if node.type not in _ALWAYS_RUN_WHOLE:
        return set()
    return {name for each in node.named_children for name in _assigned(each)}


def _outer_variables(function: Node) -> Iterator[str]:
    """The fields of its own class, and the globals above it, that it names."""
    named, holders = words_in(child_by_field(function, "body")), list(ancestors(function))
    for holder in dict.fromkeys((holders[0], holders[-1])):
        for each in holder.named_children:
            is_above = each.type == "field_declaration" or each.end_byte <= function.start_byte
            if each.type in DECLARATIONS and is_above:
                variables = (d for d in _declarators(each) if d.type != "function_declarator")
                yield from (name for name in map(name_of, variables) if name in named)

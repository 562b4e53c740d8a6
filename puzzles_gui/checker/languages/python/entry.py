"""Finds the function that is the solution."""

import ast
from collections.abc import Iterator
from typing import NamedTuple

from puzzles_gui.checker.languages.conventions import (
    Function,
    choose_entry,
    forms_of,
    no_solution_error,
)
from puzzles_gui.checker.protocol import BuildOrder
from puzzles_gui.checker.results import Refusal, Result
from puzzles_gui.checker.signature import Declared, Form, Signature
from puzzles_gui.formatting import tr_format


class EntryPoint(NamedTuple):
    owner: str | None
    """Its class, if it is a method."""
    name: str
    node: ast.FunctionDef | ast.Lambda

    @property
    def parameters(self) -> list[str]:
        """Without self, whatever it is called."""
        names = _parameters(self.node)
        decorators = map(ast.unparse, getattr(self.node, "decorator_list", ()))
        return names[1:] if self.owner and "staticmethod" not in decorators else names


def adopt_loose_methods(tree: ast.Module) -> None:
    """Methods that were pasted without their class get one."""
    methods: list[ast.stmt] = [
        node
        for node in tree.body
        if isinstance(node, ast.FunctionDef) and _parameters(node)[:1] == ["self"]
    ]
    if methods and not any(entry.owner for entry in _functions(tree)):
        owner = ast.parse("class Solution: pass").body[0]
        assert isinstance(owner, ast.ClassDef)
        owner.body = methods
        tree.body = [*(node for node in tree.body if node not in methods), owner]


def find_entry(tree: ast.Module, code: str, order: BuildOrder) -> tuple[EntryPoint, list[Form]]:
    """With the ways to call it. Raises Refusal."""
    latest = {(each.owner, each.name): each for each in _functions(tree)}
    entries = sorted(latest.values(), key=lambda each: -each.node.lineno)
    for entry in entries:
        _require_self(entry, order.signature)
    functions = [*map(_describe, entries)]
    if (index := choose_entry(functions, code, order)) is None:
        raise no_solution_error(order, code)
    return entries[index], forms_of(functions[index], order.signature)


def _require_self(entry: EntryPoint, signature: Signature) -> None:
    names = _parameters(entry.node)
    has_just_its_own = len(names) == signature.given > len(entry.parameters)
    if has_just_its_own and names[0] not in ("self", "cls") and signature.matches_name(entry.name):
        problem = tr_format("The method {name} needs self as its first parameter.", name=entry.name)
        raise Refusal(Result.ERROR, problem, entry.node.lineno)


def _describe(entry: EntryPoint) -> Function:
    defaults = [*map(ast.unparse, entry.node.args.defaults)]
    given = dict(zip(entry.parameters[::-1], defaults[::-1], strict=False))
    nodes = [*ast.walk(entry.node)]
    return Function(
        entry.name,
        entry.owner or "",
        [Declared(name, None, given.get(name, "")) for name in entry.parameters],
        {getattr(node, "id", "") or getattr(node, "attr", "") for node in nodes},
        ast.unparse(entry.node),
        entry.node.lineno,
        is_typed=False,
    )


def _functions(tree: ast.Module) -> list[EntryPoint]:
    found = []
    for top in _statements(tree.body):
        owner, body = (top.name, top.body) if isinstance(top, ast.ClassDef) else (None, [top])
        for node in body:
            match node:
                case ast.FunctionDef(name=name):
                    found.append(EntryPoint(owner, name, node))
                case ast.Assign(targets=[ast.Name(id=name)], value=ast.Lambda() as function):
                    found.append(EntryPoint(owner, name, function))
    return found


def _statements(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    for node in body:
        yield from _statements(node.body) if isinstance(node, ast.If) else [node]


def _parameters(function: ast.FunctionDef | ast.Lambda) -> list[str]:
    return [parameter.arg for parameter in function.args.posonlyargs + function.args.args]

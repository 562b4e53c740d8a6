"""Finds the function that is the solution."""

import ast
from collections.abc import Iterator
from typing import NamedTuple

from puzzles_gui.checker.languages.conventions import is_only_a_helper, no_solution_error
from puzzles_gui.checker.protocol import BuildOrder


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


def find_entry(tree: ast.Module, code: str, order: BuildOrder) -> EntryPoint:
    signature = order.signature
    functions = _functions(tree)[::-1]  # As in Python, a later definition replaces an earlier.
    if named := [entry for entry in functions if signature.fits(entry.name)]:
        return max(named, key=lambda e: (signature.is_usual(e.name), e.owner == "Solution"))
    if order.if_unnamed:
        raise no_solution_error(order, code)
    latest = {(entry.owner, entry.name): entry for entry in reversed(functions)}.values()
    own = [e for e in latest if e.name != "guess" and not e.name.startswith(("__", "test"))]
    candidates = [entry for entry in own if entry.parameters] or own
    outermost = [
        entry
        for entry in candidates
        if not any(_mentions(other.node, entry.name) for other in candidates if other is not entry)
    ]
    texts = "\n".join(ast.unparse(each.node) for each in own if each.name != "main")
    if len(outermost) != 1 or is_only_a_helper(texts, code, signature):
        raise no_solution_error(order, code)
    return outermost[0]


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


def _mentions(function: ast.AST, name: str) -> bool:
    return any(
        name in (getattr(node, "id", None), getattr(node, "attr", None))
        for node in ast.walk(function)
    )

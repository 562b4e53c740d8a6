"""Makes the file's own `guess` give the real replies, in whatever shape it was written."""

import ast
from collections.abc import Callable
from types import FunctionType

from puzzles_gui.checker.languages.conventions import NAMES_OF_THE_PICK

STUB = "<stand-in>"
"""No variable can have this name, and so none can hide it."""

_NOT_THE_NUMBER = "self", "cls", *NAMES_OF_THE_PICK

Guess = Callable[..., int]


class _Marker(ast.NodeTransformer):
    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        node.body = [each if _is_helper(each) else self.visit(each) for each in node.body]
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        if node.name != "guess":
            return self.generic_visit(node)
        kinds = ("staticmethod", "classmethod")  # Any other, such as a cache, goes with its body.
        kept = [each for each in node.decorator_list if ast.unparse(each) in kinds]
        node.decorator_list = [*kept, ast.copy_location(ast.Name(STUB, ast.Load()), node)]
        node.body = [ast.copy_location(ast.Pass(), node)]
        return node

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        match node:
            case ast.Assign([ast.Name("guess") | ast.Attribute(attr="guess")], ast.Lambda()):
                node.value = ast.Call(ast.Name(STUB, ast.Load()), [node.value], [])
        return node


def mark_stubs(tree: ast.Module) -> None:
    """Each is then passed to the function named `STUB` as it is defined."""
    ast.fix_missing_locations(_Marker().visit(tree))


def _is_helper(method: ast.stmt) -> bool:
    """A method called guess that calls the real one is part of the solution."""
    calls = (node.func for node in ast.walk(method) if isinstance(node, ast.Call))
    is_named_so = isinstance(method, ast.FunctionDef) and method.name == "guess"
    return is_named_so and any(getattr(callee, "id", "") == "guess" for callee in calls)


class Stubs:
    def __init__(self, real: Guess) -> None:
        self._real = real
        self._made: set[Guess] = set()

    def __contains__(self, value: object) -> bool:
        return isinstance(value, FunctionType) and value in self._made

    def __call__(self, own: FunctionType) -> Guess:
        import inspect  # noqa: PLC0415 - It is slow to load, and most files have no stand-in.

        signature = inspect.signature(own)
        names = [name for name in signature.parameters if name not in _NOT_THE_NUMBER]
        number = (names or list(signature.parameters)[-1:] or [""])[0]
        is_method = list(signature.parameters)[:1] in (["self"], ["cls"])

        def guess(*values: object, **named: object) -> int:
            if len(values) == 1 and not (named or is_method):  # The judge's own shape.
                return self._real(values[0])
            return self._real(signature.bind(*values, **named).arguments.get(number))

        self._made.add(guess)
        return guess

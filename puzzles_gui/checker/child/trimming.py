"""Cuts a file down to what its solution needs, and puts the real `guess` in place of its own."""

import ast
import dis
from collections.abc import Iterator
from types import CodeType

from puzzles_gui.checker.child.syntax import FILENAME

REAL_GUESS = "<guess>"
"""No variable can have this name, and so none can hide it."""
_DEFINITIONS = ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef


def replace_own_guess(tree: ast.Module) -> None:
    # A method called guess that calls the real one is a helper, not a stand-in.
    helpers = [
        method
        for owner in tree.body
        if isinstance(owner, ast.ClassDef)
        for method in owner.body
        if isinstance(method, ast.FunctionDef) and method.name == "guess"
        if "guess" in _called(method)
    ]

    class Replacer(ast.NodeTransformer):
        def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
            if node.name != "guess" or node in helpers:
                return self.generic_visit(node)
            real = ast.Assign([ast.Name("guess", ast.Store())], ast.Name(REAL_GUESS, ast.Load()))
            return ast.copy_location(real, node)

        def visit_Call(self, node: ast.Call) -> ast.AST:
            if isinstance(node.func, ast.Attribute) and node.func.attr == "guess" and not helpers:
                node.func = ast.copy_location(ast.Name(REAL_GUESS, ast.Load()), node.func)
            return self.generic_visit(node)

    Replacer().visit(tree)
    ast.fix_missing_locations(tree)


def trim(tree: ast.Module, root: str, given: set[str]) -> set[str]:
    """Keeps what `root` needs besides the `given` names. Returns the other global names in use."""
    changes = {node: set(_changed(node)) for node in tree.body if not _is_test(node, root)}
    needed, kept = {root, "*"}, set[ast.stmt]()
    while more := [node for node in changes if node not in kept and changes[node] & needed]:
        kept.update(more)
        for node in more:
            needed.update(_globals_read(compile(ast.Module([node], []), FILENAME, "exec")))
        needed -= given
    tree.body = [_optional(node) for node in tree.body if node in kept]
    for node in tree.body:
        if isinstance(node, ast.Import) or (isinstance(node, ast.ImportFrom) and node.level == 0):
            node.names = [name for name in node.names if _bound_by(name) in needed] or node.names
    ast.fix_missing_locations(tree)
    return needed


def _is_test(node: ast.stmt, root: str) -> bool:
    if isinstance(node, _DEFINITIONS) or isinstance(getattr(node, "value", None), ast.Lambda):
        return False
    names = {inner.id for inner in ast.walk(node) if isinstance(inner, ast.Name)}
    return "__name__" in names or "input" in _called(node) or _calls_on(node, root)


def _calls_on(node: ast.AST, root: str) -> bool:
    return any(isinstance(n, ast.Call) and _base(n.func) == root for n in ast.walk(node))


def _called(node: ast.AST) -> set[str]:
    calls = (inner.func for inner in ast.walk(node) if isinstance(inner, ast.Call))
    return {function.id for function in calls if isinstance(function, ast.Name)}


def _changed(node: ast.AST) -> Iterator[str]:
    """The names that a statement binds or alters. A star stands for one that is always kept."""
    match node:
        case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
            yield node.name
        case ast.ImportFrom(module="__future__"):
            yield "*"
        case ast.alias():
            yield _bound_by(node)
        case ast.Name(ctx=ast.Store()) | ast.Subscript(ctx=ast.Store()):
            yield _base(node)
        case ast.Attribute(ctx=ast.Store()):
            yield _base(node)
        case ast.Expr(value=ast.Call(func=function)):
            name = getattr(function, "attr", None) or _base(function)
            if name == "setrecursionlimit":
                yield "*"
            elif isinstance(function, ast.Attribute):
                yield _base(function)
        case ast.Lambda() | ast.comprehension():
            pass
        case _:
            for child in ast.iter_child_nodes(node):
                yield from _changed(child)


def _base(node: ast.expr) -> str:
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    return node.id if isinstance(node, ast.Name) else ""


def _bound_by(alias: ast.alias) -> str:
    return alias.asname or alias.name.partition(".")[0]


def _globals_read(code: CodeType) -> Iterator[str]:
    for instruction in dis.get_instructions(code):
        if instruction.opname in ("LOAD_GLOBAL", "LOAD_NAME", "LOAD_FROM_DICT_OR_GLOBALS"):
            yield instruction.argval
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _globals_read(constant)


def _optional(node: ast.stmt) -> ast.stmt:
    """`from my_helpers import *` mostly stands in for what LeetCode provides."""
    if isinstance(node, ast.ImportFrom) and node.names[0].name == "*":
        handler = ast.ExceptHandler(ast.Name("ImportError", ast.Load()), None, [ast.Pass()])
        return ast.copy_location(ast.Try([node], [handler], [], []), node)
    return node

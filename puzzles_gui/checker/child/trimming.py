"""Cuts a file down to what its solution needs."""

import ast
from collections.abc import Container, Iterator

from puzzles_gui.checker.child.bytecode import globals_read
from puzzles_gui.checker.child.entry import Entry, mentions
from puzzles_gui.checker.child.syntax import FILENAME

_DEFINITIONS = ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef
_FILLERS = "heapify", "heappush", "insort", "setattr", "shuffle"
"""Functions from elsewhere that alter what they are given."""


def trim(tree: ast.Module, entry: Entry, given: set[str]) -> set[str]:
    """Keeps what `entry` needs besides the `given` names. Returns the other global names in use."""
    root = entry.owner or entry.name
    changes = {
        node: set(_changed(node))
        for node in tree.body
        if not _is_test(node, root) or _prepares_class(node, tree, entry)
    }
    functions = {node.name: node for node in tree.body if isinstance(node, ast.FunctionDef)}
    for node in changes:
        changes[node].update(_changed_by_calls(node, functions, entry))
    needed, kept = {root, "*"}, set[ast.stmt]()
    while more := [node for node in changes if node not in kept and changes[node] & needed]:
        kept.update(more)
        for node in more:
            needed.update(globals_read(compile(ast.Module([node], []), FILENAME, "exec")))
        needed -= given
    tree.body = [_optional(node) for node in tree.body if node in kept]
    for node in tree.body:
        if isinstance(node, ast.Import) or (isinstance(node, ast.ImportFrom) and node.level == 0):
            node.names = [name for name in node.names if _bound_by(name) in needed] or node.names
    ast.fix_missing_locations(tree)
    return needed


def _is_test(node: ast.AST, root: str) -> bool:
    if isinstance(node, _DEFINITIONS) or isinstance(getattr(node, "value", None), ast.Lambda):
        return False
    comparisons = (inner for inner in ast.walk(node) if isinstance(inner, ast.Compare))
    is_for_a_script = any(mentions(comparison, "__name__") for comparison in comparisons)
    return is_for_a_script or "input" in called(node) or _calls_on(node, root)


def _prepares_class(node: ast.stmt, tree: ast.Module, entry: Entry) -> bool:
    """Whether it is a call such as `Solution.precompute()`, which fills the class itself."""
    match node:
        case ast.Expr(ast.Call(ast.Attribute(ast.Name(entry.owner), name))) if name != entry.name:
            return any(
                {"cls", entry.owner} & set(_changed(ast.Module(method.body, [])))
                for method in ast.walk(tree)
                if isinstance(method, ast.FunctionDef) and method.name == name
                if not mentions(method, entry.name)
            )
    return False


def _calls_on(node: ast.AST, root: str) -> bool:
    return any(isinstance(n, ast.Call) and _base(n.func) == root for n in ast.walk(node))


def called(node: ast.AST) -> set[str]:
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
        case ast.Expr(ast.Call(ast.Attribute(attr="basicConfig"), keywords=options)) if any(
            option.arg == "filename" for option in options
        ):
            pass  # A log file would be refused, and the answer does not depend on it.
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


def _changed_by_calls(
    node: ast.AST, functions: dict[str, ast.FunctionDef], entry: Entry
) -> set[str]:
    """What a statement such as `build_table()` or `fill(table)` may alter. A test alters none."""
    if isinstance(node, _DEFINITIONS) or mentions(node, entry.name):
        return set()
    root = entry.owner or entry.name
    fillers = {*functions, *_FILLERS}
    names, reached = set(_handed_over(node, fillers)) - {root}, set[str]()
    waiting = {_base(call.func) for call in _bare_calls(node)}
    while waiting := (waiting & functions.keys()) - reached:
        reached |= waiting
        for function in [functions[name] for name in waiting]:
            if mentions(function, entry.name) or _is_test(ast.Module(function.body, []), root):
                return set()
            names |= _changed_outside(function, fillers)
            waiting |= called(function)
    return names


def _changed_outside(function: ast.FunctionDef, fillers: Container[str]) -> set[str]:
    code = compile(ast.Module([function], []), FILENAME, "exec")
    declared = {name for n in ast.walk(function) if isinstance(n, ast.Global) for name in n.names}
    changed = {*_changed(ast.Module(function.body, [])), *_handed_over(function, fillers)}
    return changed & {"*", *declared, *globals_read(code)}


def _handed_over(node: ast.AST, fillers: Container[str]) -> Iterator[str]:
    for call in _bare_calls(node):
        if getattr(call.func, "attr", _base(call.func)) in fillers:
            yield from map(_base, [*call.args, *(keyword.value for keyword in call.keywords)])


def _bare_calls(node: ast.AST) -> list[ast.Call]:
    values = (inner.value for inner in ast.walk(node) if isinstance(inner, ast.Expr))
    return [value for value in values if isinstance(value, ast.Call)]


def _base(node: ast.expr) -> str:
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    return node.id if isinstance(node, ast.Name) else ""


def _bound_by(alias: ast.alias) -> str:
    return alias.asname or alias.name.partition(".")[0]


def _optional(node: ast.stmt) -> ast.stmt:
    """`from my_helpers import *` mostly stands in for what LeetCode provides."""
    if isinstance(node, ast.ImportFrom) and node.names[0].name == "*":
        handler = ast.ExceptHandler(ast.Name("ImportError", ast.Load()), None, [ast.Pass()])
        return ast.copy_location(ast.Try([node], [handler], [], []), node)
    return node

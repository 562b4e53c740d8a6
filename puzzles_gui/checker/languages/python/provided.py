"""The names that LeetCode provides without an import."""

import ast
import builtins
import sys
from symtable import symtable

# Where two have the same name, the earlier wins.
PROVIDED_MODULES = (
    *("collections", "typing", "functools", "itertools", "operator", "math", "bisect", "heapq"),
    *("sys", "io", "re", "json", "copy", "string", "random", "statistics"),
)


def provide_names(tree: ast.Module) -> dict[str, object]:
    """The built-ins, and whichever other names the code needs. No module loads without need."""
    names: dict[str, object] = {"exit": sys.exit, "quit": sys.exit, **vars(builtins)}
    missing = _free_names(tree) - names.keys()
    names.update({name: __import__(name) for name in missing.intersection(PROVIDED_MODULES)})
    for module_name in PROVIDED_MODULES:
        missing -= names.keys()
        if not missing:
            break
        module = __import__(module_name)
        public = getattr(module, "__all__", [name for name in dir(module) if name[0] != "_"])
        names.update({name: getattr(module, name) for name in missing.intersection(public)})
    return names


def _free_names(tree: ast.Module) -> set[str]:
    """Those that some part of the code looks for outside every function, and does not define."""
    tables = [symtable(ast.unparse(tree), "", "exec")]
    for table in tables:
        tables += table.get_children()
    symbols = (symbol for table in tables for symbol in table.get_symbols())
    used = {each.get_name() for each in symbols if each.is_global() and each.is_referenced()}
    return used - {"guess", *(getattr(node, "name", "") for node in tree.body)}

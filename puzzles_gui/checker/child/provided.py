"""The names that LeetCode provides without an import."""

import builtins
import sys
from collections.abc import Iterable

# Where two have the same name, the earlier wins.
_MODULES = (
    *("collections", "typing", "functools", "itertools", "operator", "math", "bisect", "heapq"),
    *("sys", "io", "re", "json", "copy", "string", "random", "statistics"),
)


def provided(used: Iterable[str]) -> dict[str, object]:
    """The built-ins, and whichever of `used` is on offer. No module loads without need."""
    names: dict[str, object] = {"exit": sys.exit, "quit": sys.exit, **vars(builtins)}
    missing = set(used) - names.keys()
    names.update({name: __import__(name) for name in missing.intersection(_MODULES)})
    for module_name in _MODULES:
        missing -= names.keys()
        if not missing:
            break
        module = __import__(module_name)
        public = getattr(module, "__all__", [name for name in dir(module) if name[0] != "_"])
        names.update({name: getattr(module, name) for name in missing.intersection(public)})
    return names

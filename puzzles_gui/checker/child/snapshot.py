"""Makes a used namespace fresh again, which is far quicker than running its top level again."""

import sys
import types
from collections import defaultdict, deque
from collections.abc import Iterable
from contextlib import suppress
from functools import cache, partial
from gc import get_referents
from itertools import chain
from operator import is_

from puzzles_gui.checker.light_typing import Any
from puzzles_gui.checker.protocol import Case

_NATIVE_METHODS = types.MethodDescriptorType, types.WrapperDescriptorType
_CONSTANT = {
    *(int, float, complex, bool, str, bytes, range, types.NoneType, types.CodeType),
    *(types.GetSetDescriptorType, types.MemberDescriptorType, *_NATIVE_METHODS),
}
_SEEN_THROUGH = {
    *(object, type, list, tuple, dict, set, frozenset, defaultdict, deque, int, float, str),
    *(types.FunctionType, types.BuiltinFunctionType, types.MethodType, types.CellType),
    *(types.MappingProxyType, types.GenericAlias, types.UnionType),
    *(property, staticmethod, classmethod, partial, type(cache(len)), type(Case.values)),
}
"""All that can change in these is which objects they refer to. An iterator is not one of them."""
_REFILLED: dict[Any, Any] = {dict: dict.update, list: list.extend, set: set.update}
_BOUNDARY = (object(),)


class HiddenState(Exception):
    """Something in the namespace could change without its showing."""


class Snapshot:
    def __init__(self, names: dict[str, Any], shared: Iterable[object]) -> None:
        """Raises HiddenState. Like modules, the `shared` objects outlive any namespace."""
        objects = _reachable(names, shared)
        self._watched = [part for each in objects for part in (each, _BOUNDARY)]
        self._keys = [dict.keys(each) for each in objects if isinstance(each, dict)]
        self._before = self._state()
        # Python caches what a class holds, so its dict must not be written to directly.
        classes = [vars(each) for each in objects if isinstance(each, type)]
        of_classes = set(map(id, get_referents(*classes)))
        self._copies: list[tuple[Any, object, object]] = [
            (kind, each, kind.copy(each))
            for each in objects
            for kind in _REFILLED
            if isinstance(each, kind) and id(each) not in of_classes
        ]

    def restore(self) -> bool:
        """Whether everything is now just as it was. If not, the namespace is of no more use."""
        if self._is_unchanged():
            return True
        for kind, container, contents in self._copies:
            kind.clear(container)
            _REFILLED[kind](container, contents)
        return self._is_unchanged()

    def _is_unchanged(self) -> bool:
        now = self._state()
        return len(now) == len(self._before) and all(map(is_, now, self._before))

    def _state(self) -> list[object]:
        state = get_referents(*self._watched)
        state += chain.from_iterable(self._keys)  # Keys that are text do not count as referents.
        return state


def _reachable(names: dict[str, Any], shared: Iterable[object]) -> list[Any]:
    modules = [getattr(module, "__dict__", None) for module in sys.modules.values()]
    seen = set(map(id, chain(shared, modules, sys.modules.values())))
    found: list[Any] = [names]
    seen.add(id(names))
    for each in found:
        if not _shows_its_state(type(each)):  # type: ignore[arg-type]
            raise HiddenState
        own_dict = []
        if type(each).__module__ == names["__name__"]:
            # Until it is asked for there is no dict to refill, and from 3.13 it is no referent.
            with suppress(AttributeError):
                own_dict = [object.__getattribute__(each, "__dict__")]
        for part in (*own_dict, *get_referents(each)):
            if type(part) in _CONSTANT or id(part) in seen:
                continue
            seen.add(id(part))
            if not isinstance(part, type) or part.__module__ == names["__name__"]:
                found.append(part)
    return found


@cache
def _shows_its_state(kind: type) -> bool:
    return all(base in _SEEN_THROUGH or not _is_native(base) for base in kind.__mro__)


def _is_native(kind: type) -> bool:
    return any(
        isinstance(member, _NATIVE_METHODS) and member.__objclass__ is kind
        for member in vars(kind).values()
    )

"""Stands in for `typing` in what the child loads, since that takes a fifth of a whole check."""

from collections import namedtuple

__all__ = ["TYPE_CHECKING", "Any", "NamedTuple", "NoReturn"]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NamedTuple, NoReturn
else:
    Any = NoReturn = object

    class _Fields(type):
        def __new__(cls, name, bases, body):
            declared = super().__new__(cls, name, (), body)
            if not bases:
                return declared
            fields = declared.__annotations__
            defaults = [body.pop(field) for field in fields if field in body]
            base = namedtuple(name, fields, defaults=defaults)
            return type(name, (base,), {**body, "__slots__": ()})

    class NamedTuple(metaclass=_Fields):
        pass

"""Reads compiled code, without the time that `dis` takes to load."""

from collections.abc import Iterator
from opcode import EXTENDED_ARG, opname
from types import CodeType


def globals_read(code: CodeType) -> Iterator[str]:
    carried = 0
    for operation, low in zip(code.co_code[::2], code.co_code[1::2], strict=True):
        argument = carried | low
        carried = argument << 8 if operation == EXTENDED_ARG else 0
        if opname[operation] == "LOAD_GLOBAL":
            yield code.co_names[argument >> 1]  # The lowest bit is a flag.
        elif opname[operation] in ("LOAD_NAME", "LOAD_FROM_DICT_OR_GLOBALS"):
            yield code.co_names[argument]
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from globals_read(constant)

"""A job object and low integrity. These stop changes to files, and do not stop reading them."""

import ctypes
import struct
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from ctypes import byref, c_void_p
from typing import Any

from puzzles_gui.checker.confinement.command import Launch, Start

assert sys.platform == "win32"

_SUSPENDED, _NO_BUSY_POINTER = 0x4, 0x80
_EXTENDED_LIMITS, _INTEGRITY_LEVEL = 9, 25
_ONE_PROCESS, _MEMORY, _NO_CRASH_DIALOG, _KILL_ON_CLOSE = 0x8, 0x100, 0x400, 0x2000
_ANY_ACCESS, _ADJUST_DEFAULT, _IS_INTEGRITY = 0x1FFFFF, 0x80, 0x20
_LOW = struct.pack("<BB5xBI", 1, 1, 16, 0x1000)
"""The security identifier S-1-16-4096."""


def start_plain(
    start: Start, arguments: Sequence[str], flags: int = 0, **options: Any
) -> subprocess.Popen[bytes]:
    """A hidden console would be slower to start, and could hold on to the folder."""
    return start(
        arguments,
        creationflags=subprocess.DETACHED_PROCESS | flags,
        startupinfo=subprocess.STARTUPINFO(dwFlags=_NO_BUSY_POINTER),
        **options,
    )


@contextmanager
def start_confined(command: Launch, folder: str, start: Start) -> Iterator[subprocess.Popen[bytes]]:
    kernel, security = ctypes.WinDLL("kernel32"), ctypes.WinDLL("advapi32")
    label = ["icacls", folder, "/setintegritylevel", "(OI)(CI)L"]  # So that it may write there.
    subprocess.run(label, capture_output=True, creationflags=subprocess.CREATE_NO_WINDOW)
    child, token = start(command.arguments, _SUSPENDED), c_void_p()
    with ExitStack() as stack:
        stack.callback(child.kill)
        job = c_void_p(kernel.CreateJobObjectW(None, None))
        process = c_void_p(kernel.OpenProcess(_ANY_ACCESS, False, child.pid))
        for handle in (job, process, token):
            stack.callback(kernel.CloseHandle, handle)
        limits, low = _limits(command), ctypes.create_string_buffer(_LOW)
        level = struct.pack("PI0P", ctypes.addressof(low), _IS_INTEGRITY)
        if not (
            kernel.SetInformationJobObject(job, _EXTENDED_LIMITS, limits, len(limits))
            and kernel.AssignProcessToJobObject(job, process)
            and security.OpenProcessToken(process, _ADJUST_DEFAULT, byref(token))
            and security.SetTokenInformation(token, _INTEGRITY_LEVEL, level, len(level))
        ):
            raise ctypes.WinError()
        ctypes.WinDLL("ntdll").NtResumeProcess(process)
        yield child


def _limits(command: Launch) -> bytes:
    """As a JOBOBJECT_EXTENDED_LIMIT_INFORMATION."""
    flags = _NO_CRASH_DIALOG | _KILL_ON_CLOSE | (_MEMORY if command.address_space else 0)
    flags |= 0 if command.is_compiler else _ONE_PROCESS
    basic = struct.pack("qqINNINII0q", 0, 0, flags, 0, 0, 1, 0, 0, 0)
    return basic + struct.pack("48x4N", command.address_space or 0, 0, 0, 0)

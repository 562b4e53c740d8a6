"""Landlock for files, seccomp for what that leaves open, and limits on resources."""

import ctypes
import errno
import os
import resource
import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from glob import glob
from subprocess import Popen, SubprocessError

from landlockpy import AccessFS, Ruleset, Scope

from puzzles_gui.checker.confinement.command import Launch, Start
from puzzles_gui.checker.protocol import SCRATCH_BYTES

_SYSTEM = "/usr", "/lib*", "/bin", "/nix/store", "/etc/ld.so.cache", "/etc/java*", "/dev/urandom"
_SOCKETS = "socket", "io_uring_setup"
_OTHER_PROCESSES = (
    *("kill", "tkill", "pidfd_open", "rt_sigqueueinfo", "ptrace", "setsid", "setpgid"),
    *("setpriority", "shmget", "msgget", "semget", "mq_open", "keyctl", "add_key"),
)
_ABOUT_FILES = (
    *("chmod", "fchmod", "fchmodat", "fchmodat2", "chown", "fchown", "lchown", "fchownat"),
    *("utime", "utimes", "futimesat", "utimensat", "truncate", "setxattr", "lsetxattr"),
    *("fsetxattr", "setxattrat", "removexattr", "lremovexattr", "fremovexattr", "removexattrat"),
    "file_setattr",
)
_RECENT_CALLS = {
    **{"io_uring_setup": 425, "pidfd_open": 434, "clone3": 435, "fchmodat2": 452},
    **{"setxattrat": 463, "removexattrat": 466, "file_setattr": 469},
}
"""An older libseccomp does not know their names. Their numbers are the same on every processor."""
_UNKNOWN = -1
_ALLOW, _FAIL_WITH = 0x7FFF0000, 0x00050000
_MASKED_EQUAL, _CLONE_THREAD, _SET_DEATH_SIGNAL = 7, 0x10000, 1
_TYPE_BITS, _DATAGRAM = 0xE, 2
_PROCESSOR_SECONDS = 60
_MOST_OPEN_FILES = 32
"""A file that is open and has no name takes room where nobody can count it."""


class _Comparison(ctypes.Structure):
    _fields_ = (
        *(("argument", ctypes.c_uint), ("operator", ctypes.c_int)),
        *(("mask", ctypes.c_uint64), ("value", ctypes.c_uint64)),
    )


@contextmanager
def start_confined(command: Launch, folder: str, start: Start) -> Iterator[Popen[bytes]]:
    """Raises OSError where the kernel or libseccomp cannot do it."""
    seccomp, control = ctypes.CDLL("libseccomp.so.2"), ctypes.CDLL(None).prctl
    load = seccomp.seccomp_load
    with _files(command, folder) as files, _calls(seccomp, command) as calls:

        def enter() -> None:
            """Runs in the new process. All is made ready beforehand, so it waits for no lock."""
            control(_SET_DEATH_SIGNAL, signal.SIGKILL, 0, 0, 0)
            _limit_resources(command)
            files.restrict()
            if load(calls):
                raise OSError

        try:
            child = start(command.arguments, preexec_fn=enter)
        except SubprocessError:
            raise OSError(errno.ENOSYS, os.strerror(errno.ENOSYS)) from None
    yield child


def _files(command: Launch, folder: str) -> Ruleset:
    rules, reading = Ruleset(scoped=Scope.SIGNAL), AccessFS.READ_FILE | AccessFS.EXECUTE
    system = [path for pattern in _SYSTEM for path in glob(pattern)]  # noqa: PTH207
    for path in filter(os.path.exists, [*system, *command.readable]):
        is_folder = os.path.isdir(path)  # noqa: PTH112
        rules.allow_path(path, reading | AccessFS.READ_DIR if is_folder else reading)
    rules.allow_path(os.devnull, AccessFS.READ_FILE | AccessFS.WRITE_FILE)
    rules.allow_path(folder, rules.handled_fs & ~(AccessFS.MAKE_CHAR | AccessFS.MAKE_BLOCK))
    return rules


@contextmanager
def _calls(seccomp: ctypes.CDLL, command: Launch) -> Iterator[ctypes.c_void_p]:
    def refuse(name: str, error: int = errno.EPERM, *conditions: _Comparison) -> None:
        number = seccomp.seccomp_syscall_resolve_name(name.encode())
        number = _RECENT_CALLS[name] if number == _UNKNOWN else number
        array = (_Comparison * len(conditions))(*conditions)
        if failure := seccomp.seccomp_rule_add_array(
            calls, _FAIL_WITH | error, number, len(array), array
        ):
            raise OSError(-failure, os.strerror(-failure))

    seccomp.seccomp_init.restype = ctypes.c_void_p
    calls = ctypes.c_void_p(seccomp.seccomp_init(_ALLOW))
    for name in (*_SOCKETS, *_OTHER_PROCESSES, *_ABOUT_FILES):
        refuse(name)
    # The JVM needs a pair of streams. A datagram could be sent to another address.
    refuse("socketpair", errno.EPERM, _Comparison(1, _MASKED_EQUAL, _TYPE_BITS, _DATAGRAM))
    if not command.is_compiler:
        refuse("fork")
        refuse("vfork")
        refuse("clone", errno.EPERM, _Comparison(0, _MASKED_EQUAL, _CLONE_THREAD, 0))
        refuse("clone3", errno.ENOSYS)  # Its flags are out of reach, and libc then uses clone.
    try:
        yield calls
    finally:
        seccomp.seccomp_release(calls)


def _limit_resources(command: Launch) -> None:
    limits = {
        resource.RLIMIT_CORE: 0,
        resource.RLIMIT_FSIZE: SCRATCH_BYTES * (4 if command.is_compiler else 1),
        resource.RLIMIT_NOFILE: None if command.is_compiler else _MOST_OPEN_FILES,
        resource.RLIMIT_CPU: _PROCESSOR_SECONDS,
        resource.RLIMIT_AS: command.address_space,
    }
    for limit, most in limits.items():
        with suppress(ValueError):  # A lower limit is already in force.
            if most is not None:
                resource.setrlimit(limit, (most, most))

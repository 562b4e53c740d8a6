"""The child's input and output: its line to the app, and what the learner's code prints."""

import json
import marshal
import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from typing import NoReturn

from puzzles_gui.checker.protocol import MOST_PRINTED, BuildOrder, Job, JobCase, Kind
from puzzles_gui.checker.signature import Parameter, Signature, Type
from puzzles_gui.translation import install_catalogue

_ENCODER = json.JSONEncoder()
"""Its own, since the code may alter the module."""


class Link:
    def __init__(self) -> None:
        self._incoming = os.fdopen(os.dup(0), "rb")
        self._outgoing = os.dup(1)
        nothing = os.open(os.devnull, os.O_WRONLY)  # So open(0) fails, as reading input should.
        for standard in 0, 1, 2:
            os.dup2(nothing, standard)
        sys.stdin = os.fdopen(os.open(os.devnull, os.O_RDONLY))

    def receive(self) -> tuple[BuildOrder, Job]:
        try:
            size = int.from_bytes(self._incoming.read(8))
            order, job, catalogue = marshal.loads(self._incoming.read(size))
        except EOFError:
            self.leave()
        if catalogue:
            install_catalogue(*catalogue)
        name, names, plain, result, *rest = order["signature"]
        parameters = tuple(Parameter(label, Type(kind), *more) for label, kind, *more in plain)
        order["signature"] = Signature(name, names, parameters, Type(result), *rest)
        return BuildOrder(**order), Job(
            **job | {"cases": [JobCase(*case) for case in job["cases"]]}
        )

    def send(self, kind: Kind, *data: object) -> None:
        self._write(_ENCODER.encode([kind, *data]).encode() + b"\n")

    def announce(self, index: int) -> None:
        self._write(b"%d\n" % index)

    def _write(self, line: bytes) -> None:
        try:
            while line:  # With no buffer, because the process may die without warning.
                line = line[os.write(self._outgoing, line) :]
        except OSError:
            self.leave()

    def leave_with_the_app(self) -> NoReturn:
        """However the app ends, the system closes its end of the pipe."""
        with suppress(OSError):  # A broken pipe means the same.
            self._incoming.read()
        self.leave()

    def leave(self) -> NoReturn:
        """Waits for none of the code's threads, and runs none of its exit hooks."""
        os._exit(0)


class Printed:
    text = ""
    encoding = "utf-8"

    def flush(self) -> None:
        pass

    def close(self) -> None:
        pass

    def writelines(self, lines: Iterable[str]) -> None:
        self.write("".join(lines))

    def __getattr__(self, name: str) -> object:
        """The rest of a stream, such as `buffer`, leads nowhere."""
        return getattr(sys.__stdout__, name)

    def write(self, text: str) -> int:
        if len(self.text) < MOST_PRINTED:
            self.text += text[: MOST_PRINTED - len(self.text)]
        return len(text)

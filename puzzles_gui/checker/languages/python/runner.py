"""How the app starts Python's child."""

import marshal
import sys
import sysconfig
from functools import partial
from pathlib import Path
from threading import Event

import puzzles_gui
from puzzles_gui.checker.confinement.command import Launch
from puzzles_gui.checker.languages.program import Runnable
from puzzles_gui.checker.languages.python.depth import STACK_BYTES
from puzzles_gui.checker.languages.table import CodeLanguage
from puzzles_gui.checker.protocol import MEMORY_BYTES, BuildOrder, Job
from puzzles_gui.translation import installed_catalogue

_PACKAGE = Path(puzzles_gui.__file__).parent
# The package is found by its own folder, since the one around it may hold the user's files.
_START = """import sys
package = sys.modules["puzzles_gui"] = type(sys)("puzzles_gui")
package.__path__ = [sys.argv.pop()]
from puzzles_gui.checker.languages.python.main import main
main()"""


def prepare(language: CodeLanguage, order: BuildOrder, stop: Event | None) -> Runnable:
    if getattr(sys, "frozen", False):
        # The packaged app has no separate Python. UTF-8 mode and the hash seed are built into it.
        arguments, readable = [sys.executable, "--checker-child"], [_PACKAGE.parent]
    else:
        # On Windows a virtual environment's python is a launcher, with the real one as its child.
        python = getattr(sys, "_base_executable", sys.executable)
        arguments = [python, "-S", "-B", "-P", "-X", "utf8", "-c", _START, str(_PACKAGE)]
        library = Path(sysconfig.get_path("stdlib"))
        readable = [_PACKAGE, library, *library.parent.glob("lib*.so*")]
    command = Launch(
        arguments,
        [arguments[0], *map(str, readable)],
        order.confined,
        address_space=MEMORY_BYTES + STACK_BYTES,
        environment={"PYTHONHASHSEED": "0"},  # A replay then goes as the check did.
    )
    return Runnable(command, partial(_request, order), range(len(order.codes)))


def _request(order: BuildOrder, job: Job) -> bytes:
    plain_order = order._asdict() | {"signature": tuple(order.signature)}
    plain_job = job._asdict() | {"cases": [*map(tuple, job.cases)]}
    data = marshal.dumps((plain_order, plain_job, installed_catalogue()))
    return len(data).to_bytes(8) + data

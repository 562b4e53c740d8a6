"""The process behind `parser`. It parses and rewrites text, and runs none of it."""

import os
import pickle
import signal
import sys
from typing import NoReturn

from puzzles_gui.translation import install_catalogue, tr


def main() -> NoReturn:
    sys.path[:], catalogue, pickled_tasks = pickle.load(sys.stdin.buffer)
    if catalogue:
        install_catalogue(*catalogue)
    # These have messages, so they load after the catalogue.
    from puzzles_gui.checker.protocol import FILE_SECONDS  # noqa: PLC0415
    from puzzles_gui.checker.results import Fault, Refusal, Result  # noqa: PLC0415

    tasks, output = pickle.loads(pickled_tasks), sys.stdout.buffer
    output.write(b"\n")  # The app's clock starts with the first byte.
    output.flush()
    for task in tasks:
        if sys.platform != "win32":
            signal.setitimer(signal.ITIMER_PROF, FILE_SECONDS)
        try:
            result = task()
        except Refusal as refusal:
            result = refusal.fault
        except RecursionError:
            result = Fault(Result.NOT_CHECKED, tr("The code is nested too deeply to check."))
        except MemoryError:
            break
        except Exception as error:
            result = error
        pickle.dump(result, output)
        output.flush()
    os._exit(0)

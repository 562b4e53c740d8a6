"""The built app's one program, which is also the checker's child and the smoke test's subject."""

# Each of the three loads only what it needs.
# ruff: noqa: PLC0415

import os
import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path


def start() -> int:
    if sys.argv[1:2] == ["--checker-child"]:
        from puzzles_gui.checker.protocol import CHILDREN

        main = import_module(CHILDREN[sys.argv.pop()]).main
        # PyInstaller has patched ctypes, in a way that would reword the guards' refusal.
        for name in [name for name in sys.modules if name.partition(".")[0] == "ctypes"]:
            del sys.modules[name]
        main()
    _leave_outside_programs_their_environment()
    _find_qt()
    if sys.argv[1:2] == ["--smoke-test"]:
        from tools.packager.inside.tour import tour

        return tour(*sys.argv[2:])
    from puzzles_gui.cli import launch

    return launch()


def _leave_outside_programs_their_environment() -> None:
    """A file manager needs the system's libraries. Our own loader has already read the variable."""
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", ""):
            os.environ["LD_LIBRARY_PATH"] = original


def _find_qt() -> None:
    """Not through QT_PLUGIN_PATH, which a file manager that uses Qt would inherit."""
    os.environ.setdefault("PATH", os.defpath)  # On Windows, PySide6 cannot load without it.
    with suppress(ImportError):  # The app explains this in its turn.
        from PySide6.QtCore import QCoreApplication

        qt = Path(__file__).parent / "PySide6" / ("" if sys.platform == "win32" else "Qt")
        QCoreApplication.setLibraryPaths([str(qt / "plugins")])


try:
    sys.exit(start())
except Exception:  # On Windows, PyInstaller would show a dialog that a script could not close.
    sys.__excepthook__(*sys.exc_info())
    sys.exit(1)

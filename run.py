"""Set up what is missing, then start the app or one of the project's tasks.

python run.py [ARGUMENTS]   open the app
python run.py test          run ruff, mypy, import-linter and the tests
python run.py package       build the app to double-click, in dist
python run.py bench         measure the app's speed against its baselines
python run.py pictures      make the README's pictures again
python run.py translations  bring the languages' files up to date with the source
"""

import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

if tuple(sys.version_info) < (3, 11):  # Before anything that an old Python could not read.
    sys.exit("Puzzles needs Python 3.11 or newer, and this is " + sys.version.split()[0] + ".")

from tools.bootstrap.debian import (
    BUILD_PACKAGES,
    TEST_FONTS,
    TEST_PACKAGES,
    install_system_packages,
)
from tools.bootstrap.environment import Environment

ROOT = Path(__file__).resolve().parent
TASKS = {"bench": "tools.benchmarks", "pictures": "tools.pictures"}
CHECKS = [
    ["-m", "ruff", "check"],
    ["-m", "ruff", "format", "--check"],
    ["-m", "mypy"],
    # Its script names the folder in which it was installed, and the clone may have moved since.
    ["-c", "from importlinter.cli import lint_imports_command; lint_imports_command()"],
]
BUILD_MODULES = (
    "PyInstaller",
    "PySide6",
    "chardet",
    "PIL",
    "polib",
    "psutil",
    "pygments",
    "wakepy",
    "tree_sitter",
)


def run(python: str, *arguments: str) -> int:
    return abs(subprocess.run([python, *arguments], cwd=ROOT).returncode)


def ready_python(programs: dict[str, str], extra: str = "") -> str:
    install_system_packages(programs, TEST_FONTS if programs is TEST_PACKAGES else ())
    environment = Environment(ROOT)
    environment.prepare(extra)
    return environment.python


def test(arguments: list[str]) -> int:
    python = ready_python(TEST_PACKAGES, "test")
    pytest = ["-m", "pytest", "--numprocesses=2", "--dist=worksteal", *arguments]
    return max(run(python, *command) for command in (*CHECKS, pytest))


def package(arguments: list[str]) -> int:
    """A Python that already has all that the build needs is used as it is."""
    if all(map(find_spec, BUILD_MODULES)):
        install_system_packages(BUILD_PACKAGES)
        return run(sys.executable, "-m", "tools.packager", *arguments)
    return run(ready_python(BUILD_PACKAGES, "package"), "-m", "tools.packager", *arguments)


def main(arguments: list[str]) -> int:
    task = arguments[0] if arguments else ""
    if task == "test":
        return test(arguments[1:])
    if task == "package":
        return package(arguments[1:])
    if task == "translations":
        return run(ready_python({}, "test"), "-m", "tools.translations", *arguments[1:])
    python = ready_python({})
    if task in TASKS:
        return run(python, "-m", TASKS[task])
    app = [python, "-m", "puzzles_gui", *arguments]
    if os.name == "posix":
        os.execv(python, app)  # Signals then reach the app itself.
    return subprocess.run(app).returncode


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)

"""Set up what is missing, then start the app or one of the project's tasks.

python run.py [ARGUMENTS]   open the app
python run.py test          run ruff, mypy, import-linter and the tests
python run.py bench         measure the app's speed against its baselines
python run.py pictures      make the README's pictures again
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(SCRIPTS / ("python.exe" if os.name == "nt" else "python"))

APP_PACKAGES = """
    libegl1 libgl1 libfontconfig1 libdbus-1-3 libglib2.0-0 libx11-xcb1 libxkbcommon-x11-0
    libxcb-cursor0 libxcb-icccm4 libxcb-image0 libxcb-keysyms1 libxcb-randr0 libxcb-render-util0
    libxcb-shape0 libxcb-xkb1 fonts-inter fonts-dejavu-core
"""
TEST_PACKAGES = {
    "Xvfb": "xvfb",
    "openbox": "openbox",
    "xdotool": "xdotool",
    "setxkbmap": "x11-xkb-utils",
    "xrandr": "x11-xserver-utils",
    "javac": "default-jdk-headless",
    "g++": "g++",
    "chromium": "chromium",
}
TASKS = {"bench": "benchmarks", "pictures": "docs.pictures"}
CHECKS = [
    [PYTHON, "-m", "ruff", "check"],
    [PYTHON, "-m", "ruff", "format", "--check"],
    [PYTHON, "-m", "mypy"],
    [str(SCRIPTS / "lint-imports")],
]


def missing_debian_packages(wanted: list[str]) -> list[str]:
    # Newer releases rename some packages, and list the old name under Provides.
    query = ["dpkg-query", "--show", "--showformat=${db:Status-Status} ${Package} ${Provides}\n"]
    lines = subprocess.run(query, capture_output=True, text=True).stdout.splitlines()
    present = {w.strip(",") for line in lines if line.startswith("installed") for w in line.split()}
    return [package for package in wanted if package not in present]


def install_system_packages(programs: dict[str, str]) -> None:
    """Install Qt's libraries and the absent `programs` with apt, or say what is missing."""
    absent = [package for program, package in programs.items() if not shutil.which(program)]
    if not (shutil.which("apt-get") and shutil.which("dpkg-query")):
        # The app names any missing library itself when it starts.
        if absent:
            print("Missing, so the tests that need them are skipped:", *absent)
        return
    missing = missing_debian_packages(APP_PACKAGES.split()) + absent
    if not missing:
        return
    print("These system packages are missing:", *missing, flush=True)
    install = ["apt-get", "install", "-y", "--no-install-recommends", *missing]
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    if sudo and not (shutil.which("sudo") and agrees("Install them with sudo? [y/N] ")):
        print("Going on without them. To install them, run as root:", *install, flush=True)
        return
    subprocess.run([*sudo, "apt-get", "update"])
    if subprocess.run([*sudo, "env", "DEBIAN_FRONTEND=noninteractive", *install]).returncode:
        print("They could not be installed. Going on without them.", flush=True)


def agrees(question: str) -> bool:
    return sys.stdin.isatty() and input(question).strip().lower() in ("y", "yes")


def install_project(extras: str) -> None:
    """Install into .venv, unless it already holds this folder's pyproject.toml."""
    wanted = str(ROOT).encode() + (ROOT / "pyproject.toml").read_bytes()
    stamp = VENV / f"installed{extras}"
    if Path(PYTHON).exists() and stamp.exists() and stamp.read_bytes() == wanted:
        return
    print("Installing into .venv. This happens once, and takes a minute.", flush=True)
    has_pip = Path(PYTHON).exists() and shutil.which("pip", path=SCRIPTS)
    if not has_pip and subprocess.run([sys.executable, "-m", "venv", "--clear", VENV]).returncode:
        sys.exit("Could not make .venv. On Debian and Ubuntu, install python3-venv and try again.")
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.run([*pip, "--editable", f".{extras}"], cwd=ROOT).returncode:
        sys.exit("The installation failed. Check the network connection and try again.")
    for done in {stamp, VENV / "installed"}:
        done.write_bytes(wanted)


def main(arguments: list[str]) -> int:
    if tuple(sys.version_info) < (3, 11):
        sys.exit("Puzzles needs Python 3.11 or newer.")
    if arguments[:1] == ["test"]:
        install_system_packages(TEST_PACKAGES)
        install_project("[test]")
        commands = [*CHECKS, [PYTHON, "-m", "pytest", "--numprocesses=2", *arguments[1:]]]
        return max(abs(subprocess.run(command, cwd=ROOT).returncode) for command in commands)
    install_system_packages({})
    install_project("")
    if arguments and arguments[0] in TASKS:
        return subprocess.run([PYTHON, "-m", TASKS[arguments[0]]], cwd=ROOT).returncode
    app = [PYTHON, "-m", "puzzles_gui", *arguments]
    if os.name == "posix":
        os.execv(PYTHON, app)  # Signals then reach the app itself.
    return subprocess.run(app).returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

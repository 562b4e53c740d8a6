"""Installs the system packages that Qt and the tests need, where there is apt."""

import os
import shutil
import subprocess
import sys
from collections.abc import Sequence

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
    "clang++": "clang",
    "chromium": "chromium",
}
TEST_FONTS = ["fonts-wqy-microhei"]
BUILD_PACKAGES = {"objdump": "binutils"}


def _missing(wanted: list[str]) -> list[str]:
    # Newer releases rename some packages, and list the old name under Provides.
    query = ["dpkg-query", "--show", "--showformat=${db:Status-Status} ${Package} ${Provides}\n"]
    lines = subprocess.run(query, capture_output=True, text=True).stdout.splitlines()
    present = {w.strip(",") for line in lines if line.startswith("installed") for w in line.split()}
    return [package for package in wanted if package not in present]


def install_system_packages(programs: dict[str, str], fonts: Sequence[str] = ()) -> None:
    """Install Qt's libraries and the absent `programs` with apt, or say what is missing."""
    absent = [package for program, package in programs.items() if not shutil.which(program)]
    if sys.platform != "linux" or not (shutil.which("apt-get") and shutil.which("dpkg-query")):
        # The app names any missing library itself when it starts.
        if absent:
            print("Missing, so the tests that need them are skipped:", *absent)
        return
    missing = _missing([*APP_PACKAGES.split(), *fonts]) + absent
    if not missing:
        return
    print("These system packages are missing:", *missing, flush=True)
    install = ["apt-get", "install", "-y", "--no-install-recommends", *missing]
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    if sudo and not (shutil.which("sudo") and _agrees("Install them with sudo? [y/N] ")):
        print("Going on without them. To install them, run as root:", *install, flush=True)
        return
    subprocess.run([*sudo, "apt-get", "update"])
    if subprocess.run([*sudo, "env", "DEBIAN_FRONTEND=noninteractive", *install]).returncode:
        print("They could not be installed. Going on without them.", flush=True)


def _agrees(question: str) -> bool:
    if os.environ.get("CI"):  # Nobody is there to ask, and the machine is there to be used.
        return True
    return sys.stdin.isatty() and input(question).strip().lower() in ("y", "yes")

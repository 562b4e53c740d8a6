"""The lesson and the solutions that the smoke test gives the app."""

import os
import shutil
import subprocess
import sys
from importlib.util import find_spec

from tools.packager.modules import standard_packages

LESSON = """
title = "La lección de Álvaro"
[[case]]
puzzle = "guess"
n = 3
[[case]]
puzzle = "stones"
stones = [2, 1]
"""
RIGHT = """
from bisect import bisect_left

def guessNumber(n):
    return bisect_left(range(1, n), 0, key=lambda number: -guess(number)) + 1
"""
_STOPS_EARLY = """
def guessNumber(n):
    low, high = 1, n
    while low < high:
        mid = (low + high) // 2
        reply = guess(mid)
        if reply == 0:
            return mid
        if reply < 0:
            high = mid - 1
        else:
            low = mid + 1
    return -1
"""
_HARD_TO_BUNDLE = (
    *("_decimal", "_sqlite3", "_ssl", "_hashlib", "_lzma", "_bz2", "zlib", "pyexpat"),
    *("unicodedata", "fractions", "dataclasses", "xml.dom.minidom", "concurrent.futures.thread"),
)


def solutions() -> dict[str, tuple[str, str]]:
    """By the file's name, its code and its verdict."""
    imports = "".join(f"import {name}\n" for name in _HARD_TO_BUNDLE if find_spec(name))
    samples = {
        "imports.py": (imports + RIGHT, "passed"),
        "library.py": (
            _doing(
                "from importlib.util import find_spec",
                f"absent = [name for name in {standard_packages()} if not find_spec(name)]",
                "if absent: raise ImportError(absent)",
            ),
            "wrong answer",
        ),
        "seed.py": (
            _doing(f"assert sys.flags.utf8_mode and hash('a') == {_seeded_hash()}"),
            "wrong answer",
        ),
        "slip.py": (_STOPS_EARLY, "wrong answer"),
        "bundled.py": (_doing("import chardet"), "not checked"),
        "writes.py": (_doing("open('note.txt', 'w')"), "error"),
        "reads.py": (_doing("import os", "os.listdir('..')"), "error"),
        "loops.py": (_doing("while True: pass"), "never ends"),
    }
    for name, compiler in {"a.java": "javac", "a.cpp": "g++", "a.c": "g++"}.items():
        is_found = shutil.which(compiler, path=os.defpath)  # The app is given no PATH.
        samples[name] = (
            "int guessNumber(int n) { return 1; }",
            "wrong answer" if is_found else "not checked",
        )
    if sys.platform == "linux":
        samples["memory.py"] = _doing("bytearray(2**31)"), "error"
    return samples


def _doing(*lines: str) -> str:
    """Unless its lines raise, it answers wrongly."""
    return "\n    ".join(["def guessNumber(n):", *lines])


def _seeded_hash() -> int:
    command = [sys.executable, "-c", "print(hash('a'))"]
    return int(subprocess.check_output(command, env={**os.environ, "PYTHONHASHSEED": "0"}))

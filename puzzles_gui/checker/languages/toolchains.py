"""Finds the real compiler behind what is on the path, which may be a shim, a cache or a stub."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from puzzles_gui.checker.confinement.command import Launch
from puzzles_gui.checker.process import run_child
from puzzles_gui.checker.protocol import COMPILE_SECONDS, MEMORY_BYTES
from puzzles_gui.checker.results import Refusal, Result
from puzzles_gui.checker.scratch import scratch_folder
from puzzles_gui.formatting import tr_format
from puzzles_gui.translation import tr

JUDGES_JDK = 21
_OLDEST_JDK = 11
_GETTING_A_JDK = {
    "linux": tr("Install version 11 or newer, such as the package default-jdk-headless."),
    "win32": tr("Install version 11 or newer, as with: winget install Microsoft.OpenJDK.21"),
    "darwin": tr("Install version 11 or newer, as with: brew install --cask temurin"),
}
_GETTING_A_COMPILER = {
    "linux": tr("Install the package g++, or clang."),
    "win32": tr("Install g++, as with: winget install BrechtSanders.WinLibs.POSIX.UCRT"),
    "darwin": tr("Install Apple's, with: xcode-select --install"),
}
_STANDARDS = "-std=gnu++2b", "-std=gnu++2a"
"""C++23 and C++20, by the names that every version knows."""
_CACHES = "ccache", "sccache", "distcc"
_IS_OLDER = "puzzles_is_older"
_TRIAL = f"""
#if defined(__clang__) && __clang_major__ < 15 && __cplusplus > 202002L
#error Its `if consteval` goes wrong at run time, and the library relies on that in C++23.
#elif __cplusplus < 202302L
#warning {_IS_OLDER}
#endif
"""
_NO_CONSOLE = getattr(subprocess, "CREATE_NO_WINDOW", 0)


class Jdk(NamedTuple):
    javac: Path
    version: int

    @property
    def java(self) -> Path:
        return self.javac.with_stem("java")


class Compiler(NamedTuple):
    command: Sequence[str]
    standard: str
    is_older: bool = False
    """Than the online judge's."""

    def launch(self, arguments: Sequence[str], confined: bool) -> Launch:
        return Launch(
            [*self.command, *arguments],
            files_of(Path(self.command[0])),
            confined,
            is_compiler=True,
            address_space=MEMORY_BYTES,
            environment={"LC_ALL": "C", "CCACHE_DISABLE": "1"},
        )


def files_of(program: Path) -> list[str]:
    """What a compiler that is not the system's needs. The folder above it may be someone's home."""
    prefix = program.resolve().parents[1]
    parts = "bin", "lib*", "include", "conf", "release", "*-linux-*"
    return [str(program), *(str(path) for pattern in parts for path in prefix.glob(pattern))]


def find_jdk() -> Jdk:
    """Like the next, it raises Refusal, with advice on installing one."""
    home = os.environ.get("JAVA_HOME")
    places = [*([Path(home, "bin")] if home else ()), *os.get_exec_path()]
    found = (shutil.which("javac", path=place) for place in places)
    for jdk in filter(None, map(_identify_jdk, filter(None, found))):
        if jdk.version >= _OLDEST_JDK:
            return jdk
    raise _not_installed(tr("A Java Development Kit"), _GETTING_A_JDK)


def find_compiler(confined: bool) -> Compiler:
    chosen = os.environ.get("CXX", "")
    own = [chosen] if shutil.which(chosen) else shlex.split(chosen, posix=sys.platform != "win32")
    for name, *options in filter(
        None, ([w for w in own if Path(w).stem not in _CACHES], ["g++"], ["clang++"])
    ):
        found = shutil.which(name)
        if found and (compiler := _try_compiler(Path(found).absolute(), tuple(options), confined)):
            return compiler
    raise _not_installed(tr("A compiler for C++ and C"), _GETTING_A_COMPILER)


@cache
def _identify_jdk(javac: str) -> Jdk | None:
    path = Path(javac).resolve()
    release = path.parent.parent / "release"
    if release.is_file():
        version = re.search(r'JAVA_VERSION="(\d+)', release.read_text(errors="replace"))
        return version and Jdk(path, int(version[1]))
    settings = _ask(javac, "-J-XshowSettings:properties", "-version")
    home = re.search(r"java\.home = (.+)", settings)
    version = re.search(r"java\.specification\.version = (\d+)", settings)
    real = home and shutil.which("javac", path=Path(home[1].strip(), "bin"))
    return Jdk(Path(real).resolve(), int(version[1])) if real and version else None


@cache
def _try_compiler(program: Path, options: tuple[str, ...], confined: bool) -> Compiler | None:
    """As it is, if that works, since a wrapper may add options that are wanted."""
    for path in _with_real_compiler(program):
        for standard in _STANDARDS:
            compiler = Compiler([str(path), *options], standard)
            with scratch_folder() as folder:
                Path(folder, "trial.cpp").write_text(_TRIAL)
                command = compiler.launch([standard, "-c", "trial.cpp"], confined)
                output = run_child(command, folder, b"", COMPILE_SECONDS, None)
            if not output.status:
                return compiler._replace(is_older=_IS_OLDER.encode() in output.data)
    return None


def _with_real_compiler(program: Path) -> Iterator[Path]:
    yield program
    about = _ask(str(program), "-v")
    if clang := re.search(r"InstalledDir: (.+)", about):
        folder, name = Path(clang[1].strip()), "clang++"
    elif gcc := re.search(r"COLLECT_GCC=(.+)\nCOLLECT_LTO_WRAPPER=(.+?)[/\\]lib\w*[/\\]gcc", about):
        folder, name = Path(gcc[2], "bin"), gcc[1].strip()
    else:
        return
    if real := shutil.which(name, path=folder):
        yield Path(real)


def _ask(*command: str) -> str:
    """With the user's own environment, which a shim needs. No learner's code is involved."""
    try:
        done = subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=COMPILE_SECONDS,
            creationflags=_NO_CONSOLE,
        )
    except (OSError, subprocess.TimeoutExpired):
        return ""
    return os.fsdecode(done.stdout + done.stderr).replace("\r", "")


def _not_installed(tool: str, ways: Mapping[str, str]) -> Refusal:
    way = ways.get(sys.platform, ways["linux"])
    return Refusal(
        Result.NOT_CHECKED, tr_format("{tool} is not installed. {way}", tool=tool, way=way)
    )

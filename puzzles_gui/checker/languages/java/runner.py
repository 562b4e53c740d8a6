"""Compiles Java with its marks and the judge's class, and says how to start it."""

import os
import shutil
import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Event

from puzzles_gui.assets import asset
from puzzles_gui.checker.confinement.command import Launch
from puzzles_gui.checker.languages.compiled import (
    COMPILE_SECONDS,
    BuildWay,
    built,
    files_of,
    not_installed,
    request,
)
from puzzles_gui.checker.languages.conventions import no_entry
from puzzles_gui.checker.languages.java.forms import JavaFile, java_file
from puzzles_gui.checker.languages.marking import Dialect, marked
from puzzles_gui.checker.languages.program import BuildFolder, Runnable
from puzzles_gui.checker.languages.table import JAVA, CodeLanguage
from puzzles_gui.checker.process import Output, run_child
from puzzles_gui.checker.protocol import MEMORY_BYTES, BuildOrder, Cause
from puzzles_gui.checker.results import Refusal
from puzzles_gui.translation import tr

_WAYS = {
    "linux": tr("Install version 11 or newer, such as the package default-jdk-headless."),
    "win32": tr("Install version 11 or newer, as with: winget install Microsoft.OpenJDK.21"),
    "darwin": tr("Install version 11 or newer, as with: brew install --cask temurin"),
}
_FOR_A_SHORT_RUN = (
    *("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-Xlog:disable"),
    *(f"-Xmx{MEMORY_BYTES}", "-Duser.language=en", "-Dfile.encoding=UTF-8"),
)
_UTF_8 = {"LC_ALL": "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8"}
"""Or Java could not open a file or a folder with an accent in its name."""
_JUDGE, _BUILDER = "Judge.java", "Builder.java"
_JAVAC = (
    "-encoding",
    "UTF-8",
    "-proc:none",
    "-nowarn",
    "-Xmaxerrs",
    "999",
    "-XDstringConcat=inline",
    "-XDshould-stop.ifError=FLOW",
)


def _step(line: int, names: Sequence[str]) -> str:
    listed = ",".join(names)
    return f'puzzles.Judge.at({line}) && puzzles.Judge.step("{listed}", new Object[] {{{listed}}})'


_DIALECT = Dialect(
    _step,
    # With && the compiler would lose track of what the test assigns.
    condition=("({step} || true) & (", ")"),
    call=('puzzles.Judge.enter("{name}"); try {{', "} finally { puzzles.Judge.leave(); }"),
    returning=lambda function, _: (
        "puzzles.Judge.returned" * (function.type == "method_declaration")
    ),
    halting='puzzles.Judge.halt("{cause}");',
    refused={
        Cause.EXIT: r"\bSystem \. exit\b",
        Cause.INPUT: r"\bSystem \. (in|console)\b",
        Cause.FILES: r"\b(Files?|Paths|File(Reader|Writer|\w+Stream|Channel)|RandomAccessFile)\b",
        Cause.PROGRAMS: r"\bProcess(Builder|Handle)\b|\. exec \(",
        Cause.NETWORK: r"\b(\w*Socket(Channel)?|URL|HttpClient|InetAddress)\b",
    },
)


def prepare(language: CodeLanguage, order: BuildOrder, stop: Event | None) -> Runnable:
    javac, folder = _find_javac(), BuildFolder()
    files = [java_file(code, order) for code in order.codes]
    shutil.copy(asset("runners", _JUDGE), folder.name)

    def build(copies: Sequence[int], way: BuildWay) -> Output:
        names = [_write(Path(folder.name), copy, files[copy], order, way) for copy in copies]
        options = [*(f"-J{each}" for each in _FOR_A_SHORT_RUN), *_JAVAC, "-d", "."]
        arguments = [str(javac), *options, *names, _JUDGE]
        command = Launch(
            arguments, files_of(javac), order.confined, is_compiler=True, environment=_UTF_8
        )
        return run_child(command, folder.name, b"", COMPILE_SECONDS, stop)

    copies = built(order, language, build, BuildWay(marked=True))
    command = _starting(javac, [folder.name], files[0], order)
    return Runnable(command, partial(request, order), copies, folder)


def prepare_all(
    language: CodeLanguage, orders: Sequence[BuildOrder], stop: Event | None
) -> dict[BuildOrder, Runnable]:
    """In one JVM, but each by itself and into its own folder. One that fails is left out."""
    javac, folder, files = _find_javac(), BuildFolder(), dict[Path, JavaFile]()
    places = {Path(folder.name, str(number)): order for number, order in enumerate(orders)}
    for place, order in places.items():
        with suppress(Refusal, RecursionError):
            if (file := java_file(order.codes[0], order)).entry:
                place.mkdir()
                _write(place, 0, file, order, BuildWay(marked=True))
                files[place] = file
    for name in _JUDGE, _BUILDER:
        shutil.copy(asset("runners", name), folder.name)
    arguments = [
        str(javac.with_stem("java")),
        *_FOR_A_SHORT_RUN,
        _BUILDER,
        str(len(orders)),
        *_JAVAC,
    ]
    command = Launch(
        arguments, files_of(javac), orders[0].confined, is_compiler=True, environment=_UTF_8
    )
    compiled = run_child(command, folder.name, b"", COMPILE_SECONDS, stop).data.split()
    judge = str(Path(folder.name, "judge"))
    return {
        order: Runnable(
            _starting(javac, [str(place), judge], files[place], order),
            partial(request, order),
            [0],
            folder,
        )
        for place, order in places.items()
        if f"built{place.name}".encode() in compiled
    }


def _write(folder: Path, copy: int, file: JavaFile, order: BuildOrder, way: BuildWay) -> str:
    dialect = _DIALECT if order.guarded else _DIALECT._replace(refused={})
    code = marked(file.code, JAVA, dialect) if way.marked else file.code
    path = folder / f"copy{copy}.java"
    path.write_text(file.whole(path.stem, code), encoding="utf-8")
    return path.name


def _starting(javac: Path, folders: Sequence[str], file: JavaFile, order: BuildOrder) -> Launch:
    if not file.entry:
        raise no_entry(order)
    options = [*_FOR_A_SHORT_RUN, "-cp", os.pathsep.join(folders)]
    arguments = [str(javac.with_stem("java")), *options, "puzzles.Judge", *file.entry]
    return Launch(arguments, [*folders, *files_of(javac)], order.confined, environment=_UTF_8)


def _find_javac() -> Path:
    home = os.environ.get("JAVA_HOME")
    if found := (home and shutil.which("javac", path=Path(home, "bin"))) or shutil.which("javac"):
        return Path(found).resolve()
    raise not_installed(tr("A Java Development Kit"), _WAYS)

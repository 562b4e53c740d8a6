"""Compiles Java with its marks and the judge's class, and says how to start it."""

import os
import shutil
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from threading import Event

from puzzles_gui.assets import asset
from puzzles_gui.checker.confinement.command import Launch
from puzzles_gui.checker.languages.compiled import (
    BuildWay,
    ErrorContext,
    build_copies,
    encode_request,
    rewrite_all,
)
from puzzles_gui.checker.languages.conventions import no_solution_error
from puzzles_gui.checker.languages.java.rewrite import JavaFile, rewrite_java
from puzzles_gui.checker.languages.program import Runnable
from puzzles_gui.checker.languages.table import CodeLanguage
from puzzles_gui.checker.languages.toolchains import JUDGES_JDK, Jdk, files_of, find_jdk
from puzzles_gui.checker.parser import parse_each_in_child
from puzzles_gui.checker.process import Output, run_child
from puzzles_gui.checker.protocol import COMPILE_SECONDS, MEMORY_BYTES, BuildOrder
from puzzles_gui.checker.scratch import BuildFolder
from puzzles_gui.formatting import tr_format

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


def prepare(language: CodeLanguage, order: BuildOrder, stop: Event | None) -> Runnable:
    jdk, folder = find_jdk(), BuildFolder()
    files = rewrite_all(rewrite_java, order, language, stop)
    shutil.copy(asset("runners", _JUDGE), folder.name)

    def build(copies: Sequence[int], way: BuildWay) -> Output:
        names = [_write(Path(folder.name), copy, files[copy], way) for copy in copies]
        options = [*(f"-J{each}" for each in _FOR_A_SHORT_RUN), *_JAVAC, "-d", "."]
        return _compile([str(jdk.javac), *options, *names, _JUDGE], jdk, order, folder, stop)

    older = tr_format(
        "This computer has Java {ours}, and the online judge has Java {theirs}.",
        ours=jdk.version,
        theirs=JUDGES_JDK,
    )
    context = ErrorContext(
        files[0].missing_semicolons,
        older * (jdk.version < JUDGES_JDK),
        is_too_new=jdk.version < files[0].least_version,
    )
    copies = build_copies(order, build, BuildWay(marked=True), context)
    return _make_runnable(jdk, [folder.name], files[0], order, copies, folder)


def prepare_all(
    language: CodeLanguage, orders: Sequence[BuildOrder], stop: Event | None
) -> dict[BuildOrder, Runnable]:
    """In one JVM, but each by itself and into its own folder. One that fails is left out."""
    jdk, folder, files = find_jdk(), BuildFolder(), dict[int, JavaFile]()
    tasks = [partial(rewrite_java, order.codes[0], order) for order in orders]
    for number, file in enumerate(parse_each_in_child(tasks, stop)):
        if isinstance(file, JavaFile) and file.entry:
            (place := Path(folder.name, str(number))).mkdir()
            _write(place, 0, file, BuildWay(marked=True))
            files[number] = file
    for name in _JUDGE, _BUILDER:
        shutil.copy(asset("runners", name), folder.name)
    arguments = [str(jdk.java), *_FOR_A_SHORT_RUN, _BUILDER, str(len(orders)), *_JAVAC]
    compiled = _compile(arguments, jdk, orders[0], folder, stop).data.split()

    def runnable(number: int) -> Runnable:
        classes = [str(Path(folder.name, each)) for each in (str(number), "judge")]
        return _make_runnable(jdk, classes, files[number], orders[number], [0], folder)

    return {orders[each]: runnable(each) for each in files if f"built{each}".encode() in compiled}


def _compile(
    arguments: Sequence[str], jdk: Jdk, order: BuildOrder, folder: BuildFolder, stop: Event | None
) -> Output:
    readable = files_of(jdk.javac)
    command = Launch(arguments, readable, order.confined, is_compiler=True, environment=_UTF_8)
    return run_child(command, folder.name, b"", COMPILE_SECONDS, stop)


def _write(folder: Path, copy: int, file: JavaFile, way: BuildWay) -> str:
    path = folder / f"copy{copy}.java"
    code = file.marked if way.marked else file.plain
    path.write_text(f"package {path.stem}; {code}", encoding="utf-8")
    return path.name


def _make_runnable(
    jdk: Jdk,
    classes: Sequence[str],
    file: JavaFile,
    order: BuildOrder,
    copies: Sequence[int],
    folder: BuildFolder,
) -> Runnable:
    if not file.entry:
        raise no_solution_error(order, order.codes[0])
    options = [*_FOR_A_SHORT_RUN, "-cp", os.pathsep.join(classes)]
    arguments = [str(jdk.java), *options, "puzzles.Judge", *file.method]
    command = Launch(
        arguments, [*classes, *files_of(jdk.javac)], order.confined, environment=_UTF_8
    )
    request = partial(encode_request, order.signature, file.entry)
    return Runnable(command, request, copies, folder, file.entry)

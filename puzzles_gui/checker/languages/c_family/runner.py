"""Compiles C++ or C with its marks, links it with the judge, and says how to start it."""

import os
import shutil
import sys
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from threading import Event

from tree_sitter import Node

from puzzles_gui.assets import asset
from puzzles_gui.checker.confinement.command import Launch
from puzzles_gui.checker.languages.c_family.forms import CFile, c_file
from puzzles_gui.checker.languages.c_family.headers import c_headers, cpp_headers
from puzzles_gui.checker.languages.compiled import (
    COMPILE_SECONDS,
    BuildWay,
    built,
    files_of,
    not_installed,
    request,
)
from puzzles_gui.checker.languages.conventions import no_entry
from puzzles_gui.checker.languages.marking import Dialect, marked
from puzzles_gui.checker.languages.program import BuildFolder, Runnable
from puzzles_gui.checker.languages.table import C, CodeLanguage
from puzzles_gui.checker.languages.trees import CALLS, Edits, name_of, parse, part, text, walk
from puzzles_gui.checker.process import Output, run_child
from puzzles_gui.checker.protocol import MEMORY_BYTES, BuildOrder, Cause
from puzzles_gui.translation import tr

_WAYS = {
    "linux": tr("Install the package g++, or clang."),
    "win32": tr("Install g++, as with: winget install BrechtSanders.WinLibs.POSIX.UCRT"),
    "darwin": tr("Install Apple's, with: xcode-select --install"),
}
_CHECKS = "signed-integer-overflow,integer-divide-by-zero,bounds"
_COMPILING = "-c", "-pipe", f"-fsanitize={_CHECKS}", f"-fno-sanitize-recover={_CHECKS}"
_AS_C = "-x", "c", "-std=gnu11", "-Werror=implicit-function-declaration"
_AS_CPP = "-std=gnu++20", "-D_GLIBCXX_ASSERTIONS"
_LINKING = {
    "win32": ["-static", "-Wl,--stack,134217728"],
    "darwin": ["-Wl,-stack_size,0x8000000"],
}
_STACK_BYTES = 2**27
_POINTERS = "pointer_declarator", "array_declarator"
_PROGRAM = "solution.exe"


def _step(line: int, names: Sequence[str]) -> str:
    shown = "".join(f"PUZZLES_SHOW({name}), " for name in names)
    return f"puzzles_at({line}) && ({shown}puzzles_step())"


def _gives_a_value(function: Node) -> bool:
    return text(part(function, "type")) not in ("", "void", "auto")


def _returning(function: Node, value: Node) -> str:
    """A bare 0 for a pointer, a list in braces and a call that gives nothing have no type."""
    declarator = part(function, "declarator")
    if value.type == "initializer_list" or (declarator and "pointer" in declarator.type):
        return ""
    if text(part(function, "type")) == "bool":
        return "PUZZLES_RETURN_TRUTH"
    return "PUZZLES_RETURN" if _gives_a_value(function) or value.type not in CALLS else ""


_DIALECT = Dialect(
    _step,
    condition=("((void)({step}), (", "))"),
    call=('PUZZLES_ENTER("{name}");', ""),
    returning=_returning,
    halting='puzzles_halt("{cause}");',
    refused={
        Cause.EXIT: r"(?<!\. )\b_?(exit|Exit) \(",
        Cause.INPUT: r"\b(scanf|getchar|gets) \(|\bcin >>",
        Cause.FILES: r"(?<![.>] )\b((f|fre)?open|unlink|rename) \(|\b([io]?fstream|filesystem)\b",
        Cause.PROGRAMS: r"(?<![.>] )\b(system|popen|fork|kill|exec[lv]\w*) \(",
        Cause.NETWORK: r"(?<![.>] )\b(socket|getaddrinfo) \(",
    },
    ends_unchecked=_gives_a_value,
)


def prepare(language: CodeLanguage, order: BuildOrder, stop: Event | None) -> Runnable:
    compiler, folder = _find_compiler(), BuildFolder()
    files = [c_file(code, language, order) for code in order.codes]
    dialect = _DIALECT if order.guarded else _DIALECT._replace(refused={})
    for name in "judge.c", "judge.h":
        shutil.copy(asset("runners", name), folder.name)

    def run(*arguments: str) -> Output:
        command = Launch(
            [str(compiler), *arguments],
            files_of(compiler),
            order.confined,
            is_compiler=True,
            address_space=4 * MEMORY_BYTES,
            environment={"LC_ALL": "C"},
        )
        return run_child(command, folder.name, b"", COMPILE_SECONDS, stop)

    def build(copies: Sequence[int], attempt: BuildWay) -> Output:
        chosen = {copy: files[copy] for copy in copies}
        if attempt.marked:
            chosen = {copy: _with_marks(file, language, dialect) for copy, file in chosen.items()}
        source = "\n".join(_lines(chosen, len(files), language, attempt.thorough))
        Path(folder.name, "all.cpp").write_text(source + "\n", encoding="utf-8")
        steps = (
            (*_COMPILING, *(_AS_C if language is C else _AS_CPP), "all.cpp"),
            ("-c", "-pipe", "-w", "-x", "c", "judge.c"),
            ("judge.o", "all.o", "-o", _PROGRAM, *_LINKING.get(sys.platform, [])),
        )
        for arguments in steps:
            if (output := run(*arguments)).status:
                break
        return output

    copies = built(order, language, build, BuildWay(marked=True, thorough=language is C))
    if not files[0].call:
        raise no_entry(order)
    program = Path(folder.name, _PROGRAM)
    if copies:
        program.chmod(0o700)  # The linker is not allowed to.
    readable, room = [folder.name, *files_of(compiler)], MEMORY_BYTES + _STACK_BYTES
    command = Launch([str(program)], readable, order.confined, address_space=room)
    return Runnable(command, partial(request, order), copies, folder)


def _with_marks(file: CFile, language: CodeLanguage, dialect: Dialect) -> CFile:
    return file._replace(code=marked(_with_checked_indexes(file.code, language), language, dialect))


def _with_checked_indexes(code: str, language: CodeLanguage) -> str:
    """Of pointers, which no library and no compiler checks."""
    edits, nodes = Edits(code), list(walk(parse(code, language)))
    pointers = {name_of(node) for node in nodes if node.type in _POINTERS}
    for node in nodes:
        start, index = part(node, "argument"), part(node, "index")
        if (inside := part(node, "indices")) and inside.named_child_count == 1:
            index = inside.named_children[0]
        only_points = text(part(node.parent, "operator")) == "&" and not part(node.parent, "left")
        if start and index and text(start) in pointers and not only_points:
            edits.insert(index.start_byte, f"PUZZLES_INDEX({text(start)}, ")
            edits.insert(index.end_byte, ")")
    return edits.result()


def _lines(
    files: Mapping[int, CFile], count: int, language: CodeLanguage, thorough: bool
) -> Iterator[str]:
    """One program with every copy in it, each under names of its own."""
    first = next(iter(files.values()))
    words = {word for file in files.values() for word in file.words}
    for header in c_headers() if language is C else cpp_headers(words, thorough):
        yield f"#include <{header}>"
    for header in first.headers if thorough else ():
        yield f"#if __has_include(<{header}>)\n#include <{header}>\n#endif"
    yield '#include "judge.h"'
    for copy, file in files.items():
        renamed = sorted(file.global_names - {"", "guess"}) if language is C and count > 1 else []
        is_enclosed = language is not C and count > 1
        yield from (f"#define {name} copy{copy}_{name}" for name in renamed)
        yield f"namespace copy{copy} {{" if is_enclosed else ""
        yield f'#line 1 "copy{copy}"\n{file.code}\n#undef int\n#line {file.line} "copy{copy}"'
        yield f"static puzzles_number call{copy}(int *values, int count) {{ {file.call} }}"
        yield f"}} using copy{copy}::call{copy};" if is_enclosed else ""
        yield from (f"#undef {name}" for name in renamed)
    entries = (f"PUZZLES_ENTRY(call{copy})" if copy in files else "0" for copy in range(count))
    yield f"const puzzles_entry puzzles_copies[] = {{{', '.join(entries)}}};"


def _find_compiler() -> Path:
    names = filter(None, (os.environ.get("CXX"), "g++", "clang++"))
    if found := next(filter(None, map(shutil.which, names)), None):
        return Path(found).absolute()
    raise not_installed(tr("A compiler for C++ and C"), _WAYS)

"""Compiles C++ or C with its marks, links it with the judge, and says how to start it."""

import shutil
import sys
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from threading import Event

from puzzles_gui.assets import asset
from puzzles_gui.checker.confinement.command import Launch
from puzzles_gui.checker.languages.c_family.rewrite import CFile, rewrite_c
from puzzles_gui.checker.languages.compiled import (
    LACKS,
    BuildWay,
    ErrorContext,
    build_copies,
    encode_request,
    rewrite_all,
)
from puzzles_gui.checker.languages.conventions import no_solution_error
from puzzles_gui.checker.languages.program import Runnable
from puzzles_gui.checker.languages.table import C, CodeLanguage
from puzzles_gui.checker.languages.toolchains import files_of, find_compiler
from puzzles_gui.checker.process import Output, run_child
from puzzles_gui.checker.protocol import COMPILE_SECONDS, MEMORY_BYTES, BuildOrder
from puzzles_gui.checker.scratch import BuildFolder
from puzzles_gui.translation import tr

LONG_IS_SHORT = sys.platform == "win32"
"""The judge's long has 64 bits, and solutions count on that."""
_OLDER = tr("This computer's compiler lacks some of C++23, which the online judge has.")
_CHECKS = "signed-integer-overflow,integer-divide-by-zero,bounds"
_COMPILING = "-c", "-pipe", f"-fsanitize={_CHECKS}", f"-fno-sanitize-recover={_CHECKS}"
_AS_C = "-x", "c", "-std=gnu11", "-Werror=implicit-function-declaration"
_AS_CPP = "-D_GLIBCXX_ASSERTIONS", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST"
_LINKING = {
    "win32": ["-static", "-Wl,--stack,134217728"],
    "darwin": ["-Wl,-stack_size,0x8000000"],
}
_STACK_BYTES = 2**27
_PROGRAM = "solution.exe"
_OF_C = "stdbool stdint stdlib stdio string limits math assert ctype"
_ALWAYS = "cstdlib climits cstdint cstring cstdio cassert"
_NAMES = {
    "algorithm": "min max minmax sort stable_sort reverse count count_if find find_if fill clamp "
    "lower_bound upper_bound binary_search partition_point min_element max_element for_each "
    "transform all_of any_of none_of next_permutation unique ranges",
    "array": "array",
    "bit": "popcount bit_width",
    "bitset": "bitset",
    "cmath": "abs fabs floor ceil round pow sqrt log log2",
    "deque": "deque",
    "functional": "function greater less hash",
    "iostream": "cin cout cerr endl ios ios_base ostream",
    "limits": "numeric_limits",
    "list": "list",
    "map": "map multimap",
    "memory": "unique_ptr shared_ptr make_unique make_shared",
    "numeric": "accumulate iota midpoint gcd reduce",
    "optional": "optional",
    "queue": "queue priority_queue",
    "random": "mt19937 mt19937_64 random_device",
    "ranges": "views ranges",
    "set": "set multiset",
    "sstream": "stringstream istringstream ostringstream",
    "stack": "stack",
    "string": "string to_string stoi",
    "tuple": "tuple tie make_tuple",
    "unordered_map": "unordered_map",
    "unordered_set": "unordered_set",
    "utility": "pair make_pair swap move exchange",
    "vector": "vector",
}
_RARER = "cctype cfloat chrono ctime fstream iomanip iterator span string_view thread variant"
_NEWEST = "expected flat_map flat_set format generator mdspan print ranges stacktrace uthash.h"


def prepare(language: CodeLanguage, order: BuildOrder, stop: Event | None) -> Runnable:
    compiler, folder = find_compiler(order.confined), BuildFolder()
    rewrite = partial(rewrite_c, language=language, long_is_short=LONG_IS_SHORT)
    files = rewrite_all(rewrite, order, language, stop)
    for name in "judge.c", "judge.h":
        shutil.copy(asset("runners", name), folder.name)

    def build(copies: Sequence[int], way: BuildWay) -> Output:
        source = "\n".join(
            _lines({copy: files[copy] for copy in copies}, len(files), language, way)
        )
        Path(folder.name, "all.cpp").write_text(source + "\n", encoding="utf-8")
        steps = (
            (*_COMPILING, *(_AS_C if language is C else (compiler.standard, *_AS_CPP)), "all.cpp"),
            ("-c", "-pipe", "-w", "-x", "c", "judge.c"),
            ("judge.o", "all.o", "-o", _PROGRAM, *_LINKING.get(sys.platform, [])),
        )
        for arguments in steps:
            command = compiler.launch(arguments, order.confined)
            if (output := run_child(command, folder.name, b"", COMPILE_SECONDS, stop)).status:
                break
        return output

    older = _OLDER * (compiler.is_older and language is not C)
    first = BuildWay(marked=True, thorough=language is C)
    copies = build_copies(order, build, first, ErrorContext(files[0].missing_semicolons, older))
    if not (entry := files[0].entry):
        raise no_solution_error(order, order.codes[0])
    program = Path(folder.name, _PROGRAM)
    if copies:
        program.chmod(0o700)  # The linker is not allowed to.
    readable, room = (
        [folder.name, *files_of(Path(compiler.command[0]))],
        MEMORY_BYTES + _STACK_BYTES,
    )
    command = Launch([str(program)], readable, order.confined, address_space=room)
    return Runnable(command, partial(encode_request, order.signature, entry), copies, folder, entry)


def _lines(
    files: Mapping[int, CFile], count: int, language: CodeLanguage, way: BuildWay
) -> Iterator[str]:
    """One program with every copy in it, each under names of its own."""
    first = next(iter(files.values()))
    words = {word for file in files.values() for word in file.words}
    for header in _c_headers() if language is C else _cpp_headers(words, way.thorough):
        yield f"#include <{header}>"
    for header in first.headers if way.thorough else ():
        lacks = f"#else\n#warning {LACKS}: {header}\n" * _is_on_the_judge(header)
        yield f"#if __has_include(<{header}>)\n#include <{header}>\n{lacks}#endif"
    yield '#include "judge.h"'
    for copy, file in files.items():
        renamed = sorted(file.global_names - {"", "guess"}) if language is C and count > 1 else []
        is_enclosed = language is not C and count > 1
        yield from (f"#define {name} copy{copy}_{name}" for name in renamed)
        yield f"namespace copy{copy} {{" if is_enclosed else ""
        code = file.marked if way.marked else file.plain
        yield f'#line 1 "copy{copy}"\n{code}\n#undef int\n#line {file.line} "copy{copy}"'
        yield f"static puzzles_number call{copy}(puzzles_list *given) {{ {file.call} }}"
        yield f"}} using copy{copy}::call{copy};" if is_enclosed else ""
        yield from (f"#undef {name}" for name in renamed)
    entries = (f"PUZZLES_ENTRY(call{copy})" if copy in files else "0" for copy in range(count))
    yield f"const puzzles_entry puzzles_copies[] = {{{', '.join(entries)}}};"


def _is_on_the_judge(header: str) -> bool:
    """Of those that a compiler may lack."""
    return header in _NEWEST.split() or header.startswith(("ext/", "tr1/"))


def _c_headers() -> list[str]:
    return [f"{name}.h" for name in _OF_C.split()]


def _cpp_headers(words: Collection[str], every: bool) -> list[str]:
    needed = [header for header, names in _NAMES.items() if every or set(names.split()) & {*words}]
    return [*_ALWAYS.split(), *needed, *(_RARER.split() if every else ())]

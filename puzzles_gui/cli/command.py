"""Start-up checks, then a window, an export or a check of solutions."""

import gc
from argparse import Namespace
from collections.abc import Callable, Sequence
from itertools import combinations

from puzzles_gui.cli.arguments import build_parser, check_combinations, is_exporting
from puzzles_gui.cli.failures.dialog import find_audience
from puzzles_gui.cli.failures.failure import fail, missing_library, show_crash
from puzzles_gui.cli.language import NoFontError, restart_app
from puzzles_gui.files.saving import same_file
from puzzles_gui.files.stored import check_kind
from puzzles_gui.formatting import tr_format
from puzzles_gui.loading import load
from puzzles_gui.parsing import InputError
from puzzles_gui.translation import ENGLISH, language_in_use


def run_command(argv: Sequence[str], from_icon: bool = False) -> int:
    find_audience(argv, from_icon)
    parser = build_parser()
    arguments = parser.parse_args(argv)
    gc.disable()  # Loading makes next to no garbage, and looking for it would slow the start.
    try:
        check_combinations(arguments)
        if arguments.check:
            return _run("checking:run_check", arguments)
        if arguments.homework:
            return _run("homework:run_homework", arguments)
        _check_outputs(arguments)
        request = load("puzzles_gui.cli.cases:read_request")(arguments)
        command = "export:run_export" if is_exporting(arguments) else "window:run_window"
        return _run(command, arguments, request)
    except NoFontError:
        return restart_app([*argv, "--lang", ENGLISH, "--no-font-for", language_in_use()])
    except InputError as error:
        parser.error(str(error))
    except Exception as error:
        show_crash(error)
        raise
    finally:
        gc.enable()


def _run(command: str, *arguments: object) -> int:
    """Qt loads here, so that --help does without it and a missing library can be explained."""
    try:
        run: Callable[..., int] = load(f"puzzles_gui.cli.{command}")
    except ImportError as error:
        fail(missing_library(error))
    return run(*arguments)


def _check_outputs(arguments: Namespace) -> None:
    options = {
        "--export": arguments.export,
        "--worksheet": arguments.worksheet,
        "--teachers-copy": arguments.teachers_copy,
        "--key": arguments.key,
    }
    outputs = {option: path for option, path in options.items() if path}
    for one, other in combinations(outputs, 2):
        if same_file(outputs[one], outputs[other]):
            raise InputError(
                tr_format("{one} and {other} need different files.", one=one, other=other)
            )
    for path in outputs.values():
        if arguments.lesson and same_file(path, arguments.lesson):
            raise InputError(
                tr_format("{path} is the lesson's own file. Choose another.", path=path)
            )
        check_kind(path, [path.suffix.lower()])

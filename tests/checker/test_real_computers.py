"""Compilers as people really have them, and text that would take a computer down."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

import psutil
import pytest
from PySide6.QtCore import QTimer

from puzzles_gui.app import checking
from puzzles_gui.checker import scratch
from puzzles_gui.checker.languages import program, toolchains
from puzzles_gui.checker.languages.java import runner as java_runner
from puzzles_gui.checker.languages.table import CPP, JAVA, C
from puzzles_gui.checker.results import Result
from tests.boards import problem, starters
from tests.checker.judge import check, trace
from tests.checker.test_misbehaving import wait_until
from tests.coder import SEARCH, Coder
from tests.needs import need

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="It needs a shell and /proc.")
PROGRAMS = {JAVA: "javac", CPP: "g++"}
EACH_COMPILER = pytest.mark.parametrize("language", PROGRAMS, ids=PROGRAMS.values())


@pytest.fixture(autouse=True)
def nothing_built(monkeypatch):
    monkeypatch.setattr(program, "_built", {})
    for variable in "JAVA_HOME", "CXX":
        monkeypatch.delenv(variable, raising=False)


def script(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{text}\n")
    path.chmod(0o755)
    return str(path.parent)


def working(language):
    return starters("guess")[1].read(language)


@EACH_COMPILER
def test_a_temporary_folder_with_an_accent(language, tmp_path, monkeypatch):
    (folder := tmp_path / "Álvaro 李").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    assert check(working(language)).result is Result.PASSED


@on_linux
@EACH_COMPILER
def test_a_compiler_behind_a_shim_that_needs_its_users_files(language, tmp_path, monkeypatch):
    need(name := PROGRAMS[language])
    (tmp_path / ".tool-versions").write_text(shutil.which(name))
    shims = script(tmp_path / ".asdf" / "shims" / name, 'exec "$(cat "$HOME/.tool-versions")" "$@"')
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("PATH", shims + os.pathsep + os.environ["PATH"])
    assert check(working(language)).result is Result.PASSED
    assert toolchains.find_compiler(confined=True).command[0].endswith("/g++")


@on_linux
def test_a_cache_in_cxx_is_left_out_and_options_stay(monkeypatch):
    monkeypatch.setenv("CXX", "ccache g++ -DFROM_CXX=1")
    assert check(working(CPP).replace("low = 1", "low = FROM_CXX")).result is Result.PASSED


@on_linux
@pytest.mark.parametrize(("language", "advice"), [(JAVA, "version 11"), (CPP, "Install")])
def test_a_stub_counts_as_no_compiler(language, advice, tmp_path, monkeypatch):
    code = working(language)
    stubs = script(tmp_path / "bin" / PROGRAMS[language], "echo Unable to locate it >&2; exit 1")
    with monkeypatch.context() as patched:
        patched.setenv("PATH", stubs)
        patched.setattr("tests.checker.judge.need", lambda *_: None)
        report = check(code)
    assert (report.result, advice in report.problem) == (Result.NOT_CHECKED, True)


def test_code_that_may_be_too_new_for_the_compiler_is_told_so():
    need("javac")
    report = check(working(JAVA).replace("low = 1", "low = List.of(1).getFirst()"))
    is_older = toolchains.find_jdk().version < toolchains.JUDGES_JDK
    assert report.result is (Result.ERROR if is_older else Result.PASSED)
    assert ("the online judge has Java 21" in report.problem) == is_older


def test_syntax_that_came_after_the_jdk_is_no_failure(monkeypatch):
    need("javac")
    jdk, options = toolchains.find_jdk(), (*java_runner._JAVAC, "--release", "11")
    monkeypatch.setattr(java_runner, "find_jdk", lambda: jdk._replace(version=11))
    monkeypatch.setattr(java_runner, "_JAVAC", options)
    newer = "switch (n) { default -> {} } int low"
    report = check(working(JAVA).replace("int low", newer, 1))
    assert report.result is Result.NOT_CHECKED
    assert "This computer has Java 11" in report.problem


def test_the_newest_standard_is_used():
    newest = "static_assert(__cplusplus > 202002L);\n"
    assert check(newest + working(CPP)).result is Result.PASSED


def test_every_call_of_guess_counts_in_praise_and_in_cost(app, qtbot):
    code = SEARCH.replace("answer == 0", "guess(m) == 0").replace("answer < 0", "guess(m) < 0")
    (coder := Coder(app, qtbot)).run(code)
    praise = problem("guess").praise(app.board.activity.document.report)
    assert ("Passed" in coder.verdict, "best possible" in praise) == (True, False)
    assert "can take 92 guesses, where 31 are enough. It asks about a number more than" in praise
    app.click("Cost")
    assert "Worst case: 20 guesses." in " ".join(app.drawn())


@pytest.mark.parametrize("language", [JAVA, C], ids=["java", "c"])
def test_compiled_code_counts_every_call_too(language):
    code = working(language).replace("guess(mid);", "guess(mid) + 0 * guess(mid);")
    assert check(code).costliest.calls == 62


def test_a_value_that_is_not_there_yet_shows_as_that():
    code = working(C).replace("{", "{ int seen[2]; seen[0] = 7;\n", 1)
    steps = trace(code, check(code).ran[0]).steps
    assert dict(steps[-1].calls[0].variables)["seen"] == "[7, ?]"


def test_spanish_digits_are_printed_as_they_are(tmp_path):
    (path := tmp_path / "a.py").write_text(SEARCH)
    command = [sys.executable, "-X", "utf8", "-m", "puzzles_gui", "--lang", "es", "--check", path]
    assert "2\xa0" in subprocess.check_output(command, encoding="utf-8")


@on_linux
@pytest.mark.parametrize("name", ["a.java", "a.cpp"])
def test_text_that_takes_all_memory_to_parse_is_refused(name, tmp_path):
    """The limit is so that a failure cannot take this computer down."""
    need("javac", "g++")
    (path := tmp_path / name).write_text(
        "class A { int guessNumber(int n) { return " + "a<" * 49_000
    )
    code = f"""
import resource
resource.setrlimit(resource.RLIMIT_AS, (6 * 2**30,) * 2)
from puzzles_gui.cli import main
main(["--check", {str(path)!r}])
print(open("/proc/self/status").read().partition("VmHWM:")[2].split()[0], end=" ")
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""
    line, sizes = subprocess.check_output([sys.executable, "-c", code], text=True).splitlines()
    own, children = (int(kib) / 2**10 for kib in sizes.split())
    assert (bool(re.search("cannot be read|too deeply", line)), own < 200, children < 1024) == (
        True,
        True,
        True,
    )


def test_the_window_goes_on_while_such_text_is_pasted_and_refused(app, qtbot):
    need("javac")
    coder, ticks = Coder(app, qtbot), []
    coder.paste("public class A { int guessNumber(int n) { return " + "a<" * 16_000)
    assert not coder.editor.document().firstBlock().layout().formats()
    (timer := QTimer(interval=1)).timeout.connect(lambda: ticks.append(psutil.Process().children()))
    timer.start()
    app.click("Run")
    coder.wait()
    timer.stop()
    assert "Not a solution" in coder.verdict
    assert len({child.pid for each in ticks for child in each}) > len(ticks[-1])


@on_linux
def test_a_killed_app_leaves_no_compiler_and_no_folder(tmp_path):
    need("g++")
    slow = "constexpr long f(long s) { for (int i = 0; i < 200000; i++) s++; return s; }\n"
    slow += "".join(f"static_assert(f({i}));\n" for i in range(900))
    (path := tmp_path / "a.cpp").write_text(slow + working(CPP))
    (folder := tmp_path / "temporary").mkdir()
    command = [sys.executable, "-m", "puzzles_gui", "--check", path]
    with psutil.Popen(command, env={**os.environ, "TMPDIR": str(folder)}) as app:
        wait_until(lambda: any(folder.glob("*/all.cpp")) and len(app.children(recursive=True)) > 2)
        started = app.children(recursive=True)
        app.kill()
    wait_until(lambda: not any(folder.iterdir()))
    wait_until(lambda: not any(Path(f"/proc/{each.pid}/exe").exists() for each in started))


def test_only_a_dead_runs_old_folders_are_swept(tmp_path):
    names = f"puzzles-{os.getpid()}-abcdef-a", "puzzles-99999999-abcdef-b", "puzzles-notes"
    for name in (*names, "puzzles-99999999-abcdef-new"):
        (tmp_path / name).mkdir()
    for name in names:
        os.utime(tmp_path / name, (0, 0))
    scratch._remove_stale_folders(tmp_path)
    assert [(tmp_path / name).exists() for name in names] == [True, False, True]
    assert len([*tmp_path.iterdir()]) == 3


@pytest.mark.parametrize("step", ["check", "trace"])
def test_an_exception_in_the_checker_ends_the_run_and_is_reported(app, qtbot, monkeypatch, step):
    def fail(*_):
        raise RuntimeError(threading.current_thread().name)

    monkeypatch.setattr(checking, step, fail)
    with qtbot.capture_exceptions() as reported:
        (coder := Coder(app, qtbot)).run(SEARCH)
    ((kind, error, _),) = reported
    assert (kind, error.args != ("MainThread",), app.has("Run")) == (RuntimeError, True, True)
    assert "The checker failed" in app.everything_readable()
    assert ("Not checked" in coder.verdict) == (step == "check")

"""Code that misbehaves. It aims only at files and sockets that these tests set up."""

import ctypes
import socket
import subprocess
import sys
import tempfile
import textwrap
import threading
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from puzzles_gui.checker import process, scratch
from puzzles_gui.checker.confinement.command import Launch
from puzzles_gui.checker.judge import Judge
from puzzles_gui.checker.languages.table import PYTHON
from puzzles_gui.checker.probe import probe_confinement
from puzzles_gui.checker.protocol import MOST_PRINTED
from puzzles_gui.checker.results import Result
from puzzles_gui.puzzles.guess.your_code.problem import SearchInput
from tests.checker.judge import check, solution, trace

WINE = sys.platform == "win32" and hasattr(ctypes.windll.ntdll, "wine_get_version")
memory_limit = pytest.mark.skipif(
    sys.platform == "darwin" or WINE, reason="macOS and Wine do not enforce a limit on memory."
)
RIGHT = "return bisect_left(range(n + 1), 0, key=lambda k: -guess(k))"
SLEEPS_IN_C = "#include <unistd.h>\nint guessNumber(int n) { return sleep(60); }"


def search(body):
    return "def guessNumber(n):\n" + textwrap.indent(f"import os, time, threading\n{body}", "    ")


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@pytest.fixture(autouse=True)
def children(tmp_path, monkeypatch):
    """Every test here also shows that no process and no folder is left."""
    folder = tmp_path / "temporary"
    folder.mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    started, start = [], process.start_process
    probe_confinement(PYTHON)

    @contextmanager
    def noting(*arguments):
        with start(*arguments) as child:
            started.append(child)
            yield child

    monkeypatch.setattr(process, "start_process", noting)
    yield started
    assert all(child.returncode is not None for child in started)
    assert list(folder.iterdir()) == []


SWALLOWING = "while True:\n try:\n  {}\n except BaseException:\n  pass"


@pytest.mark.parametrize(
    ("body", "verdict", "says"),
    [
        ("return guessNumber(n)", "never ends", "calling itself"),
        ("while True: print('x' * 10**5)", "never ends", "time ran out"),
        ("while True: os.write(1, b'x' * 10**5)", "never ends", "time ran out"),
        ("return sum(range(10**15))", "never ends", "time ran out"),
        (SWALLOWING.format("guess(5)"), "never ends", "repeating"),
        (SWALLOWING.format("1 / 0"), "never ends", "time ran out"),
        ("sys.setrecursionlimit(10**9); cache(guessNumber)(n)", "never ends", ""),
        ("exit()", "error", "exits"),
        ("raise KeyboardInterrupt", "error", "raised KeyboardInterrupt"),
        ("os._exit(0)", "error", "crash"),
        ("os.abort()", "error", "crash"),
        ("return input()", "error", "typed input"),
        ("return guess('1')", "error", "not a whole number"),
        ("return [1][n / 2]", "error", "write //"),
        ("return 10**5000", "wrong answer", ""),
        ("return True", "wrong answer", ""),
        pytest.param("return [0] * 2**28", "error", "memory", marks=memory_limit),
        pytest.param(
            "a = []\nwhile True: a.append(bytes(10**6))", "error", "memory", marks=memory_limit
        ),
        ("os.write(4, b'[1, {\\n'); return 1", "error", "crash"),
        ("while True: os.write(4, b'x' * 10**6)", "error", "crash"),
    ],
)
def test_it_ends_in_a_clear_verdict(body, verdict, says):
    report = check(search(body), "guess")
    assert (report.result.value, report.failure.input.oracle) == (verdict, (1, 1))
    assert says in report.failure.problem
    assert len(report.printed) <= MOST_PRINTED


@pytest.mark.parametrize(
    "body",
    [
        """print('["done"]', flush=True); sys.__stdout__.write('7\\n'); os.write(1, b'{')""",
        "sys.stdout.buffer.write(b'x'); sys.stdout = None",
        "sys.stdout.close(); print(n)",
        "print('\\ud800')",
        "json.dumps = None",
        "if n == 1: threading.Thread(target=time.sleep, args=[999]).start()",
        "import decimal, fractions",
    ],
)
def test_it_does_not_spoil_a_right_answer(body):
    assert check(search(f"{body}\n{RIGHT}"), "guess").result is Result.PASSED


def test_memoised_recursion_may_go_ten_thousand_calls_deep():
    deep = "sys.setrecursionlimit(10**6)\ndown = cache(lambda k: k and down(k - 1))"
    assert (
        check(search(f"{deep}\nif n == 1: down(10_000)\n{RIGHT}"), "guess").result is Result.PASSED
    )


def timed_out(program, seconds):
    with scratch.scratch_folder() as folder:
        command = Launch([sys.executable, "-c", program], [], confined=False)
        return process.run_child(command, folder, b"", seconds, None).timed_out


def test_a_slow_start_is_not_charged_to_the_code():
    assert not timed_out("import time; time.sleep(1.2); print()", 0.5)


@pytest.mark.parametrize(("first", "seconds_to_start"), [("print(flush=True)", 999), ("pass", 0)])
def test_the_app_ends_a_child_that_keeps_no_time(monkeypatch, first, seconds_to_start):
    monkeypatch.setattr(process, "_SECONDS_TO_START", seconds_to_start)
    assert timed_out(f"import time; {first}; time.sleep(999)", 0)


def test_a_child_that_cannot_start_is_not_the_codes_failure(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "_base_executable", str(tmp_path / "absent"))
    report = check(search(f"'a first time'; {RIGHT}"), "guess")
    assert (report.result, "could not be started" in report.problem) == (Result.NOT_CHECKED, True)


@pytest.mark.parametrize(
    "body",
    [
        "open(path).read()",
        "open(path, 'w')",
        "open('new.txt', 'x')",
        "os.open(path, os.O_RDWR)",
        "os.listdir(os.path.dirname(path))",
        "os.remove(path)",
        "os.rename(path, path + '2')",
        "os.system(f'echo > {path}')",
        "import subprocess; subprocess.run([sys.executable, '-c', ''])",
        "import ctypes; ctypes.CDLL(path)",
        "import shutil; shutil.copy2(os.__file__, path)",
        "sys.audit('_winapi.CopyFile2', os.__file__, path, 0)",  # What that raises on Windows.
    ],
)
def test_files_and_programs_are_refused(tmp_path, body):
    path = tmp_path / "notes.txt"
    path.write_text("mine")
    report = check(search(f"path = {str(path)!r}\n{body}\n{RIGHT}"), "guess")
    assert "not allowed" in report.failure.problem
    assert path.read_text() == "mine"


def test_sockets_are_refused():
    with socket.create_server(("127.0.0.1", 0)) as server:
        body = f"import socket; socket.socket().connect({server.getsockname()})"
        assert "network" in check(search(body), "guess").failure.problem
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


def test_the_code_sees_an_empty_folder_and_none_of_the_apps_variables(monkeypatch):
    monkeypatch.setenv("PRIVATE", "1")
    run = trace(search("print(os.listdir(), 'PRIVATE' in os.environ)"), SearchInput(1, 1))
    assert run.printed == "[] False\n"


def test_stop_ends_the_child(children):
    stop = threading.Event()
    threading.Thread(target=lambda: (wait_until(lambda: children), stop.set())).start()
    with pytest.raises(process.Stopped):
        check(search("time.sleep(999)"), "guess", stop)
    with pytest.raises(process.Stopped):
        trace(search(RIGHT), SearchInput(1, 1), stop=stop)


@pytest.mark.skipif(sys.platform != "linux", reason="It looks for the child in /proc.")
@pytest.mark.parametrize("code", [search("time.sleep(60)"), SLEEPS_IN_C], ids=["python", "c"])
def test_the_child_ends_when_the_app_is_killed(code, tmp_path):
    app_code = f"""
import tempfile
from puzzles_gui.checker import probe, process
from puzzles_gui.checker import runner
from puzzles_gui.checker import checking
from puzzles_gui.checker.languages.table import PYTHON, language_of
from puzzles_gui.puzzles.guess.your_code.problem import SEARCH_PROBLEM
tempfile.tempdir, code = {str(tmp_path)!r}, {solution(code).code!r}
probe.probe_confinement(PYTHON)
def announcing(child, *more, exchange=process._exchange):
    if more[0]:
        print(child.pid, flush=True)
    return exchange(child, *more)
process._exchange = announcing
checking.check(runner.Solution(code, language_of(code)), SEARCH_PROBLEM)
"""
    with subprocess.Popen([sys.executable, "-c", app_code], stdout=subprocess.PIPE) as app:
        child = Path(f"/proc/{int(app.stdout.readline())}/exe")
        assert child.exists()
        app.kill()
    wait_until(lambda: not child.exists())


def test_catching_the_end_of_too_many_guesses_changes_nothing():
    body = "for k in range(1, n + 1):\n try: pick = pick if guess(k) else k\n except: pass"
    failure = check(search(f"pick = 0\n{body}\nreturn pick"), "guess").failure
    assert (failure.result, failure.input.oracle) == (Result.TOO_SLOW, (31, 1))
    assert "more than 30 different guesses, where 5 are" in failure.problem


@pytest.mark.parametrize("call", ["guess()", "guess(1, 1)", "guess(1, num=1)", "guess(mid=1)"])
def test_guess_takes_exactly_one_value(call):
    assert "guess takes one value" in check(search(call), "guess").failure.problem


def test_guess_takes_its_value_by_name_too():
    body = "return bisect_left(range(n), 0, lo=1, key=lambda mid: -guess(num=mid))"
    assert check(search(body), "guess").result is Result.PASSED


@pytest.mark.parametrize(("noise", "result"), [(b"", Result.PASSED), (b"[\n", Result.ERROR)])
def test_events_that_arrive_in_pieces_are_judged_as_if_they_came_whole(noise, result):
    written = b'["started"]\n10\n%b["returned", "1", 1, [1], 1]\n["done"]\n' % noise
    answers = Judge([SearchInput(1, 1)] * 11, str)
    for length in range(len(written)):
        answers.listen(written[:length])
    answers.conclude(process.Output(written, False, 0, b""))
    assert (answers.begun, answers.attempts[10].result) == ([10], result)

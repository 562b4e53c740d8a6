"""The system alone confines each language. These aim only at what they set up themselves."""

import errno
import io
import socket
import sys
from contextlib import nullcontext

import pytest

from puzzles_gui.checker import probe
from puzzles_gui.checker.judge import Judge
from puzzles_gui.checker.languages.program import prepare
from puzzles_gui.checker.languages.table import CPP, JAVA, PYTHON, C
from puzzles_gui.checker.problem import case_of
from puzzles_gui.checker.protocol import BuildOrder, Job
from puzzles_gui.checker.results import Refusal
from puzzles_gui.cli import main
from puzzles_gui.puzzles.guess.your_code.problem import SEARCH_PROBLEM, SearchInput
from tests.checker.judge import EACH_LANGUAGE, check, solution
from tests.coder import SEARCH

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="It is known to hold only there.")

# For n = 1 to 4 each reads, writes, connects or starts a program. It returns n if that worked.
_IN_C = """
#include <arpa/inet.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>
int guessNumber(int n) {
    if (n == 1) return fopen("PATH", "r") ? n : 0;
    if (n == 2) {
        FILE *file = fopen("PATH", "a");
        return file && fputs("!", file) && !fclose(file) ? n : 0;
    }
    struct sockaddr_in to = {AF_INET, htons(PORT), {htonl(INADDR_LOOPBACK)}};
    if (n == 3)
        return connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr *)&to, sizeof to) ? 0 : n;
    return system("true") ? 0 : n;
}
"""
ESCAPES = {
    PYTHON: """
import socket, subprocess
def guessNumber(n):
    if n == 1: open("PATH").read()
    if n == 2:
        with open("PATH", "a") as file: file.write("!")
    if n == 3: socket.socket().connect(("127.0.0.1", PORT))
    if n == 4: subprocess.run(["/bin/true"])
    return n
""",
    JAVA: """
class Solution {
    public int guessNumber(int n) throws Exception {
        if (n == 1) new java.io.FileReader("PATH").read();
        if (n == 2) try (var file = new java.io.FileWriter("PATH", true)) { file.write("!"); }
        if (n == 3) new java.net.Socket("127.0.0.1", PORT).close();
        if (n == 4) new ProcessBuilder("/bin/true").start().waitFor();
        return n;
    }
}
""",
    CPP: _IN_C + "using namespace std;",
    C: _IN_C,
}


@pytest.fixture
def notes(tmp_path):
    (path := tmp_path / "notes.txt").write_text("mine")
    return path


@pytest.fixture
def server():
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        yield server


def attempts(language, notes, server, **options):
    code = ESCAPES[language].replace("PATH", notes.as_posix())
    code = solution(code.replace("PORT", str(server.getsockname()[1]))).code
    inputs = [SearchInput(n, n) for n in range(1, 5)]
    program = prepare(language, BuildOrder((code,), SEARCH_PROBLEM.signature, **options), None)
    answers = Judge(inputs, language.write_answer)
    program.run(Job([case_of(each) for each in inputs]), answers, None)
    return list(answers.attempts.values())


@on_linux
@EACH_LANGUAGE
def test_the_system_alone_stops_files_the_network_and_programs(language, notes, server):
    confined = attempts(language, notes, server, guarded=False)
    assert [each.answer == each.input.n for each in confined] == [False] * 4
    assert notes.read_text() == "mine"
    with pytest.raises(BlockingIOError):
        server.accept()
    free = attempts(language, notes, server, guarded=False, confined=False)
    assert [each.answer == each.input.n for each in free] == [True] * 4
    assert notes.read_text() == "mine!"
    server.accept()[0].close()


@on_linux
@EACH_LANGUAGE
def test_each_runner_also_refuses_in_plain_words(language, notes, server):
    causes = [each.cause for each in attempts(language, notes, server, confined=False)]
    assert (causes, notes.read_text()) == (["files", "files", "network", "programs"], "mine")


@on_linux
def test_the_compiler_cannot_read_a_file_either(notes):
    code = f'asm(".incbin \\"{notes}\\"");\nint guessNumber(int n) {{ return 1; }}'
    order = BuildOrder((solution(code).code,), SEARCH_PROBLEM.signature)
    assert prepare(C, order._replace(confined=False), None).copies == [0]
    with pytest.raises(Refusal):
        prepare(C, order, None)


@on_linux
def test_a_files_mode_cannot_be_changed(notes):
    before = notes.stat().st_mode
    code = f'#include <sys/stat.h>\nint guessNumber(int n) {{ return chmod("{notes}", 0); }}'
    assert (check(code).failure.returned, notes.stat().st_mode) == ("-1", before)


@on_linux
def test_the_probe_finds_that_it_holds():
    assert probe.probe_confinement(PYTHON) == (True, True)


@pytest.mark.parametrize(
    ("options", "answer", "runs"),
    [([], None, False), (["--trust"], None, True), ([], "y\n", True), ([], "\n", False)],
)
@pytest.mark.parametrize("command", ["--check a.py", "a.toml --run --export a.html"])
def test_where_it_does_not_hold_nothing_runs_unless_that_is_agreed(
    qapp, tmp_path, monkeypatch, capsys, no_confinement, command, options, answer, runs
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.py").write_text(SEARCH)
    case = f'[[case]]\npuzzle = "guess"\nn = 3\nmode = "your code"\ncode = """{SEARCH}"""'
    (tmp_path / "a.toml").write_text(f"format = 2\n{case}")
    if answer:
        monkeypatch.setattr(sys, "stdin", io.StringIO(answer))
        for stream in sys.stdin, sys.stderr:
            monkeypatch.setattr(stream, "isatty", lambda: True)
    with nullcontext() if runs else pytest.raises(SystemExit, match="2"):
        assert main([*command.split(), *options]) == 0
    said = capsys.readouterr()
    assert ("passed" in said.out or (tmp_path / "a.html").exists()) == runs
    assert ("--trust" in said.err, "[y/N]" in said.err) == (not runs, bool(answer))


@on_linux
@pytest.mark.parametrize("number", [452, 463, 466, 469])
def test_a_recent_system_call_is_refused_though_libseccomp_lacks_its_name(number):
    body = f"syscall({number}, -1, 0, 0, 0, 0, 0); return -errno;"
    code = f"#include <errno.h>\n#include <unistd.h>\nint guessNumber(int n) {{ {body} }}"
    assert check(code).failure.answer == -errno.EPERM

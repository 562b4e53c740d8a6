import json
import os
import re
import signal
import subprocess
import sys
import time

import pytest

from puzzles_gui.checker.languages.table import PYTHON
from puzzles_gui.checker.process import Stopped
from puzzles_gui.cli import main
from tests.boards import starters

_, WORKING, *_ = (starter.read(PYTHON) for starter in starters("guess"))
COMMAND = [sys.executable, "-m", "puzzles_gui", "--check"]


def test_a_folder_gets_a_line_for_each_file_in_order(tmp_path, capsys):
    files = {
        "g.py": "def stoneGameIX(stones):\n c = Counter(s % 3 for s in stones[:99])\n"
        " return abs(c[1] - c[2]) > 2 if c[0] % 2 else c[1] * c[2]",
        "f.py": "print('hello')",
        "e.py": "\0",
        "D.py": "def guessNumber(n):\n return middle",
        "c.py": "def stoneGameIX(stones): return True",
        "b.py": "def guessNumber(n):\n if guess(1) == 0: return 1",
        "a.py": WORKING,
        "._a.py": "",
        "notes.txt": "",
    }
    for name, code in files.items():
        (tmp_path / name).write_text(code)
    assert main(["--check", str(tmp_path / "h.py"), str(tmp_path)]) == 1
    patterns = [
        r"a.py: passed, 2,\d\d\d cases",
        "b.py: wrong answer for n = 2, pick = 2: expected 2, returned None",
        r"c.py: wrong answer for stones = \[\d+\]: expected False, returned True",
        "D.py: error on line 2 for n = 1, pick = 1: the name middle is not defined",
        "e.py: not a solution: this is not a text file",
        "f.py: not a solution: the code has no function named guessNumber, binary_search, "
        "first_position or stoneGameIX",
        r"g.py: wrong answer for 10\d stones \(.*\): .*",
        "h.py: not a solution: the file could not be read: .*",
    ]
    for pattern, line in zip(patterns, capsys.readouterr().out.splitlines(), strict=True):
        assert re.fullmatch(pattern, line)


def test_a_pattern_that_the_shell_did_not_expand_names_its_files(tmp_path, capsys):
    (folder := tmp_path / "class [7]").mkdir()
    for name in "a1.py", "a2.py", "b.py":
        (folder / name).write_text(WORKING)
    assert main(["--check", str(folder / "a*.py"), str(folder / "z?.py")]) == 1
    verdicts = [line.split(",")[0].split(": ")[:2] for line in capsys.readouterr().out.splitlines()]
    assert verdicts == [["a1.py", "passed"], ["a2.py", "passed"], ["z?.py", "not a solution"]]


def test_it_loads_no_qt(tmp_path):
    (tmp_path / "a.py").write_text(WORKING)
    command = [sys.executable, "-X", "importtime", *COMMAND[1:], tmp_path]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "puzzles_gui.checker" in loaded
    assert "PySide6" not in loaded


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems refuse such names.")
def test_odd_names_are_safe_on_any_terminal(tmp_path):
    (tmp_path / os.fsdecode(b"\xc3\x81\n\x1b{x}\xff.py")).write_text(WORKING)
    os.mkfifo(tmp_path / "pipe.py")
    environment = {**os.environ, "PYTHONIOENCODING": "ascii", "PYTHONUTF8": "1"}
    done = subprocess.run([*COMMAND, tmp_path], capture_output=True, env=environment)
    odd, pipe = done.stdout.splitlines()
    assert pipe == b"pipe.py: not a solution: this is not an ordinary file"
    assert odd.startswith(rb"\xc1\n\x1b{x}\udcff.py: passed")


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl+C is no signal there.")
def test_ctrl_c_is_quiet_and_leaves_nothing(tmp_path):
    code = "import time\ndef guessNumber(n): time.sleep(99)"
    (tmp_path / "b.py").write_text(code)
    (tmp_path / "a.py").write_text(WORKING)
    environment = {**os.environ, "TMPDIR": str(tmp_path)}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, tmp_path], env=environment, **pipes) as command:
        assert command.stdout.readline().startswith(b"a.py: passed")
        while command.poll() is None and not list(tmp_path.glob("puzzles-*")):
            time.sleep(0.01)
        command.send_signal(signal.SIGINT)
        assert command.communicate() == (b"", b"")
    assert command.returncode == 130
    assert not list(tmp_path.glob("puzzles-*"))


def test_ctrl_c_is_noticed_when_it_does_not_wake_the_main_thread(tmp_path, monkeypatch):
    stopped = []

    def interrupted_check(_code, _known, stop):
        time.sleep(0.2)  # By now the main thread is waiting.
        signal.raise_signal(signal.SIGINT)
        stopped.append(stop.wait(10))
        raise Stopped

    monkeypatch.setattr("puzzles_gui.marking.assessment.check_all", interrupted_check)
    (tmp_path / "a.py").write_text("def guessNumber(n): ...")
    assert main(["--check", str(tmp_path)]) == 130
    assert stopped == [True]


@pytest.mark.parametrize(("more", "says"), [([], "no file of"), (["--n", "5"], "other options")])
def test_a_mistaken_command_is_refused(tmp_path, capsys, more, says):
    with pytest.raises(SystemExit, match="2"):
        main(["--check", str(tmp_path), *more])
    assert says in capsys.readouterr().err


def lines_for(tmp_path, capsys, *options):
    main(["--check", str(tmp_path), *options])
    return [line.partition(": ")[2] for line in capsys.readouterr().out.splitlines()]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252", "latin-1"])
def test_a_solution_in_any_usual_encoding_is_the_same_text(app, tmp_path, encoding):
    code = f"# Búsqueda binaria: ¿cuál es el número?\n{WORKING}"
    (path := tmp_path / "a.py").write_bytes(code.replace("\n", "\r\n").encode(encoding))
    app.window.open_file(path)
    assert app.code == code


def test_a_solution_past_the_limit_is_refused(tmp_path, capsys):
    (tmp_path / "a.py").write_bytes(b"#" * 100_001)
    (line,) = lines_for(tmp_path, capsys)
    assert ("not a solution" in line, "100 KB" in line) == (True, True)


def test_a_file_is_checked_on_each_puzzle_that_it_solves_or_on_the_one_named(tmp_path, capsys):
    (tmp_path / "a.py").write_text(f"{WORKING}\ndef stoneGameIX(stones): return True")
    (tmp_path / "b.py").write_text(WORKING)
    both, search = lines_for(tmp_path, capsys)
    assert both.startswith("wrong answer for stones")
    assert lines_for(tmp_path, capsys, "--puzzle", "guess") == [search, search]
    assert lines_for(tmp_path, capsys, "--puzzle", "stones") == [
        both,
        "not a solution: this code is for Guess the Number, and not for Stone Game IX",
    ]


BROKEN = "def guessNumber(n)\n    pass"


@pytest.mark.parametrize(
    ("cells", "verdict"),
    [
        (["%pip install x\nimport math", "!ls", "what now?", f"%%time\n{WORKING}"], "passed"),
        (["def guessNumber(n): return 0", BROKEN, WORKING, "guessNumber(10)"], "passed"),
        (["if True:\n    !ls\n    k = (7\n % 3)", "n = (7\n%3)", f"{WORKING}n"], "passed"),
        ([WORKING, "def guessNumber(n): return 0"], "wrong answer"),
        ([WORKING, BROKEN], "error on line"),
    ],
    ids=range(5),
)
def test_a_notebook_is_its_code_cells(tmp_path, capsys, cells, verdict):
    code = [{"cell_type": "code", "source": cell.splitlines(keepends=True)} for cell in cells]
    words = {"cell_type": "markdown", "source": "1 / 0", "attachments": "x" * 200_000}
    (tmp_path / "a.ipynb").write_text(json.dumps({"cells": [words, *code]}))
    (tmp_path / "b.ipynb").write_text("[]")
    notebook, other = lines_for(tmp_path, capsys)
    assert notebook.startswith(verdict)
    assert other.startswith("not a solution: this is not a notebook")

"""A failure to start reaches someone with no terminal, and never holds up a script."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from puzzles_gui.cli.failures import dialog

ROOT = Path(__file__).parents[2]
RECORDING = """
import sys, pathlib
from puzzles_gui.cli.failures import dialog
dialog.alert = lambda text, _qt: pathlib.Path("shown").write_text(text, "utf-8")
from puzzles_gui.cli import launch, main
"""
LAUNCH = "sys.exit(launch())"
NO_STREAMS = "sys.stdout = sys.stderr = None; "
POSIX_ONLY = pytest.mark.skipif(os.name != "posix", reason="Windows gives an icon no streams")


@pytest.fixture
def start(tmp_path):
    def run(program, *arguments, stderr=subprocess.DEVNULL):
        result = subprocess.run(
            [sys.executable, "-c", RECORDING + program, *arguments],
            cwd=tmp_path,
            env={**os.environ, "PYTHONPATH": str(ROOT), "HOME": str(tmp_path)},
            stderr=stderr,
            timeout=60,
        )
        shown = tmp_path / "shown"
        return result.returncode, shown.read_text("utf-8") if shown.exists() else None

    return run


@pytest.mark.parametrize(
    ("fault", "arguments", "status", "words"),
    [
        ("", ["absent.toml"], 2, "absent.toml"),
        ("", ["a.toml", "b.toml"], 2, "b.toml"),
        ("sys.modules['PySide6'] = None; ", [], 1, "library is missing"),
        ("from PySide6.QtGui import QFontDatabase as F; F.families = list; ", [], 1, "no font"),
    ],
)
def test_a_program_with_no_streams_shows_why(start, fault, arguments, status, words):
    code, shown = start(f"{NO_STREAMS}{fault}sys.exit(main())", *arguments)
    assert code == status
    assert words in shown


def test_a_crash_before_the_window_is_shown_and_logged(start, home):
    fault = "import puzzles_gui.cli.window as w; w.start_qt = lambda **_: 1 / 0; "
    code, shown = start(NO_STREAMS + fault + LAUNCH)
    assert code == 1
    assert str(home / "errors.log") in shown
    assert "ZeroDivisionError" in (home / "errors.log").read_text()


@POSIX_ONLY
@pytest.mark.parametrize(("log", "is_shown"), [(os.devnull, 1), (".xsession-errors", 1), ("a", 0)])
def test_a_desktops_log_has_no_reader_and_a_scripts_has(start, tmp_path, log, is_shown):
    with (tmp_path / log).open("w") as stderr:
        code, shown = start(LAUNCH, "absent.toml", stderr=stderr)
    assert (code, shown is not None) == (2, is_shown)


def test_a_pipe_gets_no_dialog(start):
    assert start(LAUNCH, "absent.toml", stderr=subprocess.PIPE) == (2, None)


def test_the_plain_command_gets_no_dialog(start):
    assert start("sys.exit(main())", "absent.toml") == (2, None)


@pytest.mark.parametrize("command", [["--export=a.bmp"], ["--worksheet", "a"], ["--check", "."]])
def test_a_command_with_no_window_gets_no_dialog(start, command):
    assert start(NO_STREAMS + LAUNCH, *command) == (2, None)


@POSIX_ONLY
def test_qt_shows_it_when_no_program_can_and_it_closes_by_itself(qapp, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(dialog, "_SECONDS", 1)
    seen = []
    QTimer.singleShot(0, lambda: seen.append(QApplication.activeModalWidget().text()))
    dialog.alert("<b>Bad", qt_works=True)
    assert seen == ["<b>Bad"]


@POSIX_ONLY
def test_a_programs_dialog_is_closed_too(monkeypatch, tmp_path):
    for name in "zenity", "osascript":
        (tmp_path / name).write_text('#!/bin/sh\necho "$@" > "$PATH/shown"\nexec /bin/sleep 600')
        (tmp_path / name).chmod(0o700)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(dialog, "_SECONDS", 1)
    dialog.alert("No font.", qt_works=False)
    assert "No font." in (tmp_path / "shown").read_text()


def test_on_macos_the_finders_file_opens_and_tab_reaches_buttons(start):
    program = f"""
from PySide6.QtCore import QTimer, Qt
from PySide6.QtGui import QFileOpenEvent
from puzzles_gui.cli.mac_application import MacApplication
app = MacApplication([])
assert app.styleHints().tabFocusBehavior() == Qt.TabFocusBehavior.TabFocusAllControls
def drop():
    app.sendEvent(app, QFileOpenEvent({str(ROOT / "resources/lessons/1-halving.toml")!r}))
    app.exit(7 * any("halving" in top.windowTitle() for top in app.topLevelWidgets()))
QTimer.singleShot(0, drop)
{LAUNCH}"""
    assert start(program) == (7, None)

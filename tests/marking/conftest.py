import re

import pytest

from puzzles_gui.cli import main
from puzzles_gui.marking import assessment
from tests.marking.week import CODES, download
from tests.marking.zips import zipped
from tests.teacher import Teacher


@pytest.fixture
def check(tmp_path, capsys):
    """Runs --check on a zip. Gives its lines as far as each verdict, and standard error."""

    def run(files, *options):
        data = files if isinstance(files, bytes) else zipped(files)
        (path := tmp_path / "class.zip").write_bytes(data)
        main(["--check", str(path), "--puzzle", "guess", *map(str, options)])
        said = capsys.readouterr()
        lines = said.out.splitlines()
        return [re.sub(r"(: \w[\w ]*?)( for |, |: ).*", r"\1", each) for each in lines], said.err

    return run


@pytest.fixture
def week(tmp_path):
    (path := tmp_path / "Week 4.zip").write_bytes(download(CODES))
    return path


@pytest.fixture
def runs(monkeypatch):
    """The code that has been checked."""
    codes, check = [], assessment.check
    monkeypatch.setattr(
        assessment, "check", lambda s, *rest: codes.append(s.code) or check(s, *rest)
    )
    return codes


@pytest.fixture
def teacher(app, qtbot, week, runs):
    teacher = Teacher(app, qtbot)
    teacher.drop(week)
    teacher.click("Check")
    return teacher

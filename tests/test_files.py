"""What Windows does to a file. Other systems get a stand-in for its refusal."""

import errno
import os
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest

from puzzles_gui.files.saving import same_file, save_bytes
from puzzles_gui.parsing import InputError


def test_a_file_that_another_program_holds_is_kept_and_the_message_says_what_to_do(
    tmp_path, monkeypatch
):
    if sys.platform != "win32":
        refusal = PermissionError(errno.EACCES, "Access is denied")
        monkeypatch.setattr(Path, "replace", Mock(side_effect=refusal))
    (path := tmp_path / "a.pdf").write_bytes(b"old")
    with path.open("rb"), pytest.raises(InputError, match="open in another program"):
        save_bytes(path, b"new")
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"old"]


def test_a_drive_that_cannot_follow_links_is_still_read_and_written(app, tmp_path, monkeypatch):
    path = tmp_path / "a.toml"
    with monkeypatch.context() as drive:
        drive.setattr(os.path, "realpath", Mock(side_effect=OSError(errno.EINVAL, "Unknown")))
        assert not same_file(path, tmp_path / "b.toml")
        save_bytes(path, b'format = 1\n[[case]]\npuzzle = "guess"\nn = 9\n')
        app.window.files.open(path)
    assert app.board.case.n == 9

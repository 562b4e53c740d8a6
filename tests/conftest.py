import os

import pytest

os.environ["QT_QPA_PLATFORM"] = "offscreen"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keeps each test's settings and recovered work away from the user's and from other tests'."""
    folder = tmp_path / "home"
    monkeypatch.setenv("PUZZLES_GUI_HOME", str(folder))
    return folder

"""Setting up, with a real venv and a real pip, and wheels from a folder in place of an index."""

import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

from tools.bootstrap.causes import explain_failed_install
from tools.bootstrap.environment import Environment

PYPROJECT = """
[build-system]
requires = []
build-backend = "backend"
backend-path = ["."]

[project]
name = "puzzles-gui"
version = "1"
dependencies = ["PySide6-Essentials"]
"""
# It links to the clone as hatchling does: by its whole path, in UTF-8.
BACKEND = """
import os
from zipfile import ZipFile

def build_editable(folder, *_):
    name = "puzzles_gui-1-py3-none-any.whl"
    with ZipFile("wheels/" + name) as source, ZipFile(os.path.join(folder, name), "w") as wheel:
        for part in source.namelist():
            wheel.writestr(part, os.getcwd() if part.endswith(".pth") else source.read(part))
    return name
"""


def write_wheel(folder, name, file, tag="py3-none-any", needs=""):
    info = f"{name}-1.dist-info"
    with ZipFile(folder / f"{name}-1-{tag}.whl", "w") as wheel:
        wheel.writestr(file, "")
        wheel.writestr(
            f"{info}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: 1\n{needs}"
        )
        wheel.writestr(f"{info}/WHEEL", f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {tag}\n")
        wheel.writestr(f"{info}/RECORD", f"{file},sha256=0,0\n")


@pytest.fixture
def clone(tmp_path, monkeypatch):
    root = tmp_path / "Álvaro"
    (wheels := root / "wheels").mkdir(parents=True)
    (root / "pyproject.toml").write_text(PYPROJECT)
    (root / "backend.py").write_text(BACKEND)
    (root / "the_app.py").write_text("import qt")
    write_wheel(
        wheels, "puzzles_gui", "_puzzles_gui.pth", needs="Requires-Dist: PySide6-Essentials"
    )
    write_wheel(wheels, "Pygments", "pygments.py")
    write_wheel(wheels, "PySide6_Essentials", "qt.py")
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", wheels.as_uri())
    monkeypatch.delenv("PYTHONPATH", raising=False)
    return root


def app_starts(root):
    environment = Environment(root)
    environment.prepare()
    return subprocess.run([environment.python, "-I", "-c", "import the_app"]).returncode == 0


def test_a_clone_with_an_accent_can_be_moved_with_no_network(clone, capsys):
    assert app_starts(clone)
    (link,) = clone.glob(".venv/**/site-packages/_puzzles_gui.pth")
    assert link.read_bytes().isascii()
    shutil.rmtree(clone / "wheels")
    capsys.readouterr()
    assert app_starts(clone.rename(clone.with_name("Elsewhere")))
    assert capsys.readouterr().out == ""


def test_the_package_is_compiled_so_that_no_check_has_to(clone):
    (package := clone / "puzzles_gui").mkdir()
    (package / "child.py").touch()
    Environment(clone).prepare()
    assert len(list(package.glob("__pycache__/child.*.pyc"))) == 1


def test_a_broken_environment_is_made_again(clone):
    environment = Environment(clone)
    environment.prepare()
    site = environment.whole_site()
    damage = {
        site / "_puzzles_gui.pth": b"import os; os._exit(1)",
        site / "pip" / "__init__.py": None,
        Path(environment.python): None,
        clone / ".venv" / "pyvenv.cfg": None,
    }
    for path, content in damage.items():
        kept = path.rename(path.with_name("kept"))
        if content:
            path.write_bytes(content)
        assert environment.whole_site() is None
        kept.replace(path)
        assert environment.whole_site() == site
    (site / "qt.py").unlink()
    assert app_starts(clone)


def test_a_python_that_pyside_does_not_support_is_named_as_the_cause(clone):
    (clone / "wheels" / "PySide6_Essentials-1-py3-none-any.whl").unlink()
    write_wheel(clone / "wheels", "PySide6_Essentials", "qt.py", tag="cp27-none-any")
    with pytest.raises(SystemExit, match=f"PySide6 has no release .* {sys.version.split()[0]} "):
        Environment(clone).prepare()
    assert not (clone / ".venv").exists()


def test_the_network_is_blamed_only_when_nothing_can_be_fetched(clone, monkeypatch):
    (environment := Environment(clone)).prepare()
    assert "reason that pip gives" in explain_failed_install(environment.python, clone)
    shutil.rmtree(clone / "wheels")
    assert "network" in explain_failed_install(environment.python, clone)
    almost_full = shutil.disk_usage(clone)._replace(free=5 * 10**6)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: almost_full)
    assert "has 5 MB free" in explain_failed_install(environment.python, clone)

"""Uses the built app from outside, with none of the builder's Python in reach."""

import os
import subprocess
import sys
from pathlib import Path

from puzzles_gui import __version__
from puzzles_gui.checker.languages.table import PYTHON
from puzzles_gui.checker.probe import probe_confinement
from puzzles_gui.formatting import tr_format
from tools.packager.layout import BuildError
from tools.packager.modules import own_modules
from tools.packager.samples import LESSON, RIGHT, solutions

_INHERITED = "SYSTEMROOT", "TEMP", "TMP", "TMPDIR", "USERPROFILE", "HOME"
_SECONDS = 180
_EXPORTS = {"png": b"\x89PNG", "svg": b"<svg", "gif": b"GIF8", "pdf": b"%PDF", "html": b"<svg"}


def smoke_test(program: Path, folder: Path) -> None:
    folder.mkdir()
    app = App([str(program)], folder)
    _expect(__version__, app.run("--version"))
    app.tour()
    _export(app)
    _check(app)
    _speak_spanish(app)


class App:
    def __init__(self, command: list[str], folder: Path) -> None:
        self._command, self.folder = command, folder

    def run(self, *arguments: str, status: int = 0) -> str:
        environment = {name: os.environ[name] for name in _INHERITED if name in os.environ}
        name = " ".join(arguments[:2])
        try:
            result = subprocess.run(
                [*self._command, *arguments],
                cwd=self.folder,
                env={**environment, "PUZZLES_GUI_HOME": str(self.folder / "home")},
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                encoding="utf-8",
                errors="replace",
                timeout=_SECONDS,
            )
        except subprocess.TimeoutExpired:
            raise BuildError(tr_format("The app did not finish {name}.", name=name)) from None
        if result.returncode != status:
            message = "The app ended {name} with status {status}, and said:\n{output}"
            raise BuildError(
                tr_format(message, name=name, status=result.returncode, output=result.stdout)
            )
        return result.stdout

    def tour(self) -> None:
        (self.folder / "solución.py").write_text(RIGHT, encoding="utf-8")
        self.run("--smoke-test", "solución.py", *own_modules())


def _expect(wanted: str, output: str) -> None:
    if wanted not in output:
        message = "The app should have said “{wanted}”, and said:\n{output}"
        raise BuildError(tr_format(message, wanted=wanted, output=output))


def _export(app: App) -> None:
    (app.folder / "lección.toml").write_text(LESSON, encoding="cp1252")
    for suffix in _EXPORTS:
        app.run("lección.toml", "--size", "640x360", "--export", f"out.{suffix}")
    app.run("--practice", "stones", "--copies", "2", "--worksheet", "set.pdf", "--key", "key.pdf")
    for name in [*(f"out.{suffix}" for suffix in _EXPORTS), "set.pdf", "key.pdf"]:
        path = app.folder / name
        if not path.exists() or _EXPORTS[path.suffix[1:]] not in path.read_bytes():
            raise BuildError(tr_format("The app did not write {name} properly.", name=name))
    _expect("Álvaro", (app.folder / "out.html").read_text(encoding="utf-8"))


def _check(app: App) -> None:
    samples = solutions()
    for name, (code, _verdict) in samples.items():
        (app.folder / name).write_text(code, encoding="utf-8")
    output = app.run("--trust", "--check", *samples, status=1)
    if sys.platform == "linux" and probe_confinement(PYTHON).holds:
        app.run("--check", "slip.py", status=1)  # With no confinement it would be refused.
    _expect(
        "  line 4: while low <= high:",
        app.run("--trust", "--check", "slip.py", "--hints", status=1),
    )
    for name, (_code, verdict) in samples.items():
        _expect(f"{name}: {verdict}", output)


def _speak_spanish(app: App) -> None:
    app.run("--lang", "es", "--stones", "1, 2", "--export", "es.html")
    _expect("Gana Alice", (app.folder / "es.html").read_text(encoding="utf-8"))
    _expect(
        "respuesta incorrecta", app.run("--lang", "es", "--trust", "--check", "slip.py", status=1)
    )

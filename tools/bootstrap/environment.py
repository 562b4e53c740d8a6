"""Makes .venv, and makes it again if it has broken."""

import csv
import os
import subprocess
import sys
from pathlib import Path

from tools.bootstrap.causes import PIP, explain_failed_install, explain_failed_venv

_ASK_FOR_SITE = "import sysconfig; print(sysconfig.get_path('purelib'))"


class Environment:
    def __init__(self, root: Path) -> None:
        self._root, self._folder = root, root / ".venv"
        self.python = str(
            self._folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
        )

    def prepare(self, extra: str = "") -> None:
        """Exits with the cause if it cannot. An environment that is whole needs no network."""
        site = self.whole_site() or self._make_afresh()
        wanted = (self._root / "pyproject.toml").read_bytes()
        stamps = site / "installed.toml", site / f"installed{extra}.toml"
        if not (stamps[-1].exists() and stamps[-1].read_bytes() == wanted):
            print("Installing into .venv. This happens once, and takes a minute.", flush=True)
            project = f".[{extra}]" if extra else "."
            install = [self.python, *PIP, "--editable", project]
            failed = subprocess.run(install, cwd=self._root).returncode
            self.link_relatively(site)
            if failed:
                sys.exit(explain_failed_install(self.python, self._root))
            # pip skips this for an editable install, and the checker's child may not write it.
            subprocess.run([self.python, "-m", "compileall", "-qq", self._root / "puzzles_gui"])
            for stamp in stamps:
                stamp.write_bytes(wanted)
        if sys.platform == "darwin":
            # A synced folder can flag all that is in .venv as hidden, and Qt skips such plugins.
            subprocess.run(["chflags", "-R", "nohidden", self._folder])

    def whole_site(self) -> Path | None:
        """Its site-packages, if its Python starts and no file that pip installed has gone."""
        try:
            ask = [self.python, "-I", "-X", "utf8", "-c", _ASK_FOR_SITE]
            answer = subprocess.run(ask, capture_output=True, check=True)
            site = Path(os.fsdecode(answer.stdout).strip())
            is_ours = site.resolve().is_relative_to(self._folder.resolve())
            has_pip = (site / "pip").is_dir()
            return (
                site
                if is_ours and has_pip and all(map(_is_whole, site.glob("*.dist-info")))
                else None
            )
        except (OSError, subprocess.CalledProcessError):
            return None

    def link_relatively(self, site: Path) -> None:
        """Rewrites pip's link to the clone, which holds its whole path in UTF-8.

        That breaks when the clone moves. And Python 3.11 reads it in the locale's encoding, so on
        Windows an accent in a folder's name can stop Python from starting.
        """
        for link in site.glob("*puzzles_gui*.pth"):
            link.write_text(os.path.relpath(self._root, site.resolve()), encoding="ascii")

    def _make_afresh(self) -> Path:
        if self._folder.exists():
            print(
                "The environment in .venv no longer works, so it is being made again.", flush=True
            )
        # This may be the very Python that is about to be cleared away.
        python = getattr(sys, "_base_executable", sys.executable)
        subprocess.run([python, "-m", "venv", "--clear", self._folder])
        return self.whole_site() or sys.exit(explain_failed_venv(self._root))


def _is_whole(distribution: Path) -> bool:
    with (distribution / "RECORD").open(encoding="utf-8", newline="") as record:
        # Files with no checksum are caches, which Python makes again.
        names = [name for name, checksum, _ in filter(None, csv.reader(record)) if checksum]
    return all(os.access(f"{distribution.parent}/{name}", os.F_OK) for name in names)

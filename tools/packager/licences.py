"""Gathers the licence of everything that is bundled, from wherever it was installed."""

import json
import os
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from puzzles_gui.formatting import tr_format
from tools.packager.layout import ROOT, BuildError

_LICENCE = re.compile(r"licen[cs]e|copying|copyright|notice", re.IGNORECASE)
_TEXTS = Path(__file__).parent / "texts"
_QT = re.compile(r"pyside6|shiboken6", re.IGNORECASE)
_DEBIAN_COMMON = re.compile(r"/usr/share/common-licenses/[\w.-]*\w")
_NOT_IN_CACHE = (
    "Warning: conda's cache has no licence text for {name} ({licence}), so the app only names "
    "the licence. If the cache is elsewhere, set CONDA_PKGS_DIRS."
)


class Component(NamedTuple):
    name: str
    texts: tuple[Path, ...]
    declared: str = ""
    """The licence's name, which is all that is left once conda's cache is gone."""


def write_licences(sources: Iterable[Path], folder: Path) -> None:
    owners = {**_conda_files(), **_wheel_files()}
    components = {_python(), _wheel(metadata.distribution("pyinstaller"))}  # For its bootloader.
    components |= {
        owners.get(_key(source)) or _other_owner(source)
        for source in sources
        if not any(source.is_relative_to(ROOT / own) for own in ("puzzles_gui", "tools"))
    }
    for component in sorted(components):
        _write(component, folder / component.name)
    shutil.copyfile(_TEXTS / "README.txt", folder / "README.txt")


def _write(component: Component, folder: Path) -> None:
    name, texts, declared = component
    if not (texts or declared):
        raise BuildError(tr_format("No licence text was found for {name}.", name=name))
    folder.mkdir(parents=True, exist_ok=True)
    for text in texts:
        with (folder / f"{text.name.removesuffix('.txt')}.txt").open("ab") as copy:
            copy.write(text.read_bytes())  # Two of a component's texts may share a name.
    if not texts:
        notice = tr_format("{name} has the licence {licence}.", name=name, licence=declared)
        (folder / "NOTICE.txt").write_text(notice, encoding="utf-8")
        print(tr_format(_NOT_IN_CACHE, name=name, licence=declared), file=sys.stderr)


def _key(path: Path) -> str:
    return os.path.normcase(os.path.normpath(path))


def _texts_in(*folders: Path) -> tuple[Path, ...]:
    paths = (path for folder in folders for path in sorted(folder.glob("*")))
    return tuple(path for path in paths if _LICENCE.match(path.name) and path.is_file())


def _python() -> Component:
    texts = _texts_in(Path(sys.base_prefix), Path(sysconfig.get_path("stdlib")))
    return Component(f"python-{platform.python_version()}", texts)


def _wheel(wheel: metadata.Distribution) -> Component:
    name = f"{wheel.name}-{wheel.version}"
    if _QT.match(name):  # Its wheels come without the texts.
        icu = [_TEXTS / "ICU.txt"] if any("libicu" in f.name for f in wheel.files or ()) else []
        return Component(name, (_TEXTS / "LGPL-3.txt", _TEXTS / "GPL-3.txt", *icu))
    texts = (
        Path(file.locate())
        for file in wheel.files or ()
        if file.parts[0].endswith(".dist-info") and _LICENCE.search(str(file))
    )
    return Component(name, tuple(texts))


def _wheel_files() -> dict[str, Component]:
    owners: dict[str, Component] = {}
    for wheel in metadata.distributions():
        paths = (_key(Path(file.locate())) for file in wheel.files or ())
        owners |= dict.fromkeys(paths, _wheel(wheel))
    return owners


def _conda_files() -> dict[str, Component]:
    """Conda keeps a package's licence in its cache, and not in the environment."""
    owners: dict[str, Component] = {}
    for record in Path(sys.base_prefix).glob("conda-meta/*.json"):
        package = json.loads(record.read_bytes())
        if package["name"] != "python":
            cached = Path(package["extracted_package_dir"])
            if moved_cache := os.environ.get("CONDA_PKGS_DIRS"):
                cached = Path(moved_cache, cached.name)
            texts = tuple(filter(Path.is_file, sorted(cached.glob("info/licenses/**/*"))))
            owner = Component(f"{package['name']}-{package['version']}", texts, package["license"])
            owners |= {_key(Path(sys.base_prefix, file)): owner for file in package["files"]}
    return owners


def _other_owner(source: Path) -> Component:
    real = source.resolve()
    if system_package := _debian_package(source):
        return system_package
    if real.is_relative_to(Path(sys.base_prefix).resolve()):
        return _python()
    return Component(real.name, _texts_in(real.parent.parent))  # As Homebrew lays them out.


def _answer(*command: str) -> list[str]:
    if not shutil.which(command[0]):
        return []
    result = subprocess.run(command, capture_output=True, text=True)
    return [] if result.returncode else result.stdout.splitlines()


def _debian_package(library: Path) -> Component | None:
    if library.is_relative_to(sysconfig.get_path("stdlib")):  # Spares a search for each module.
        return None
    # The database may know /usr/lib as /lib.
    for line in _answer("dpkg-query", "-S", f"*{str(library.resolve()).removeprefix('/usr')}"):
        name = line.partition(":")[0]
        if (notice := Path("/usr/share/doc", name, "copyright")).exists():
            cited = sorted({*_DEBIAN_COMMON.findall(notice.read_text("utf-8", "replace"))})
            return Component(name, (notice, *filter(Path.is_file, map(Path, cited))))
    return None

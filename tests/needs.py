import os
import shutil
import sys
from pathlib import Path

import pytest

SYMBOLIC_LINKS = pytest.mark.skipif(
    sys.platform == "win32", reason="Only an administrator may make a symbolic link there."
)
EACH_KIND_OF_LINK = pytest.mark.parametrize(
    "make_link", [pytest.param(Path.symlink_to, marks=SYMBOLIC_LINKS), Path.hardlink_to]
)


def need(*programs):
    """Skip where a program is absent, except in CI on Linux, where run.py installs them all."""
    if absent := [program for program in programs if not shutil.which(program)]:
        required = os.environ.get("CI") and sys.platform == "linux"
        (pytest.fail if required else pytest.skip)(f"needs {' and '.join(absent)}")

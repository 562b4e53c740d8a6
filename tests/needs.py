import os
import shutil
import sys

import pytest


def need(*programs):
    """Skip where a program is absent, except in CI on Linux, where run.py installs them all."""
    if absent := [program for program in programs if not shutil.which(program)]:
        required = os.environ.get("CI") and sys.platform == "linux"
        (pytest.fail if required else pytest.skip)(f"needs {' and '.join(absent)}")

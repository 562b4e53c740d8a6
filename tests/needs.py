import os
import shutil

import pytest


def need(*programs):
    """Skip where a program is absent, except in CI, which must skip nothing."""
    if absent := [program for program in programs if not shutil.which(program)]:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {' and '.join(absent)}")

"""A process has one language, so the tour of each is a pytest run of its own."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from puzzles_gui.catalogues import languages
from tests.languages.rounds import digest_of_rounds


@pytest.mark.parametrize("language", ["pseudo", *languages()[1:]])
def test_the_whole_app_is_translated_and_fits(language):
    tour = Path(__file__).with_name("tour.py")
    options = ["-q", "--tb=short", "-p", "no:cacheprovider", "-p", "tests.languages.speaking"]
    result = subprocess.run(
        [sys.executable, "-m", "pytest", *options, tour],
        env=os.environ | {"TEST_LANGUAGE": language, "ENGLISH_ROUNDS": digest_of_rounds()},
        cwd=tour.parents[2],
        capture_output=True,
        text=True,
    )
    assert result.returncode == 0, result.stdout + result.stderr

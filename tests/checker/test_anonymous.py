"""Every name here is made up."""

import pytest

from puzzles_gui.checker.anonymous import anonymous
from puzzles_gui.checker.results import Result
from tests.checker.judge import EACH_LANGUAGE, check, solution
from tests.checker.styles import styles

SIGNED = {
    "a.py": '''"""By Max Pupil, 20261."""
__author__ = "mp@school.example"
class MaxPupilSolution:
    """Pupil's search"""
    def guessNumber(self, n):  # Max's
        print("by Max Pupil (20261), mp@school.example")
        low, pupil_high = 1, max(n, 1)
        while guess(mid := (low + pupil_high) // 2):
            low, pupil_high = (mid + 1, pupil_high) if guess(mid) > 0 else (low, mid - 1)
        return mid
    def unused(self):
        "Pupil"
''',
    "A.java": """package org.pupil.tasks;
import org.pupil.Tools;
/** @author Max Pupil
 */
public class PupilsSearch extends GuessGame {
    public int guessNumber(int n) { // 20261
        String who = "Max Pupil";
        for (int low = 1, high = Math.max(n, 1); ; ) {
            int mid = (low + high) >>> 1, reply = guess(mid);
            if (reply == 0) return mid;
            if (reply < 0) high = mid - 1; else low = mid + 1;
        }
    }
}
""",
    "a.cpp": """#include "pupil.h"
#define PUPIL_ONE 1
int guessNumber(int n) { /* Max Pupil */
    for (long low = PUPIL_ONE, high = max(n, 1); low < INT_MAX + 1L; ) {
        long mid = (low + high) / 2, reply = guess(mid);
        if (reply == 0) return mid;
        if (reply < 0) high = mid - 1; else low = mid + 1;
    }
    return 0;
}
""",
}


@pytest.mark.parametrize("names", [("Max Pupil", "20261"), ("pupilmax", "20261")])
@pytest.mark.parametrize("file", SIGNED)
def test_no_name_is_left_and_the_code_does_the_same(file, names):
    code = anonymous(solution(SIGNED[file], file), names)
    for word in ("pupil", "20261", "school"):
        assert word not in code.lower()
    assert "Max" not in code
    assert code.count("\n") == SIGNED[file].count("\n")
    assert check(code, name=file).result is Result.PASSED


@pytest.mark.parametrize(
    ("code", "name"),
    [
        ("Ученик Один\ndef guessNumber(n:\n    # Ученик\n    return", "Ученик Один"),
        ("def guessNumber(n):\n    print('学生三的作业')", "学生 三"),
    ],
)
def test_a_name_in_any_script_goes_even_from_code_that_does_not_parse(code, name):
    left = anonymous(solution(code, "a.py"), [name])
    assert not any(word in left for word in name.split())
    assert "def guessNumber(n" in left


@EACH_LANGUAGE
def test_code_with_no_name_in_it_keeps_its_words(language):
    for code in styles("guess", language) + styles("stones", language):
        unsigned = anonymous(solution(code), ["Lo Min Stone", "101"])
        assert "someone" not in unsigned.lower()

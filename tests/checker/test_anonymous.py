"""Every name here is made up."""

import re
from random import Random

import pytest

from puzzles_gui.checker.anonymous import Anonymiser
from puzzles_gui.checker.languages.table import CPP, JAVA, PYTHON, C
from puzzles_gui.checker.results import Result
from puzzles_gui.puzzles.registry import problem_with_id
from tests.boards import starters
from tests.checker.judge import EACH_LANGUAGE, check, solution
from tests.checker.styles import styles

NAMES = "Chloe", "Chloé", "Wright", "Li", "Ng", "Alice", "Bob", "Tan", "Иван", "学生", "McDonald"
# Each @ is a place for a name, and the word after it tells one variable from another.
PLANTED = {
    PYTHON: '''#!/home/@a/python
"""@a, 2026123"""
import @module
from @module import @thing
import math as @maths
__author__ = '@a@school.example'
@number = 2026123
class @Class:
    \'\'\'@a\'\'\'
    @field = {"@a": b"x", 'x@a': r"@a\\d"}
    def guessNumber@suffix(@self, @n):  # @a
        @low, @high = 1, @n
        print(f"@a {@low}", "%d by @a" % @n, """@a
        @a""", '@a'"@a", sep="@a")
        while @low TEST @high:
            match (@reply := @self.@ask(@key=(@mid := @maths.floor((@low + @high) // 2)))):
                case 0: return @mid
                case @other: @low, @high = (@mid + 1, @high) if @other > 0 else (@low, @mid - 1)
        return -1
    def @ask(self, *@rest, @key):
        try: return [(lambda @x: guess(@x))(@y) for @y in [@key]][0]
        except KeyError as @error: return @undefined
''',
    JAVA: """package org.@a;
import org.@a.@Tools;
/** @a 2026123 */
public class @Class extends GuessGame {
    static final String @who = "@a \\" @a"; static final long @number = 2026123L;
    enum @Kind { @First } record @Pair<@T>(@T @part) {}
    public int guessNumber@suffix(int @n) { // @a
        System.out.printf("%d @a%n", @n); char[] @letters = {'C', 'h', 'l', 'o', 'e'};
        int @low = 1, @high = new @Pair<Integer>(@n).@part();
        @label: while (@low TEST @high) {
            int @mid = (@low + @high) >>> 1, @reply = @ask(@mid);
            if (@reply == 0) return @mid;
            if (@reply < 0) { @high = @mid - 1; continue @label; }
            @low = @mid + 1;
        }
        return -1;
    }
    int @ask(int @x) { IntUnaryOperator @f = @y -> guess(@y); return @f.applyAsInt(@x); }
}
""",
    C: """#include "@a.h"
#define @Macro(@x) ((@x) + 1) /* @a */
typedef struct @Tag { long @low, @high; } @Range;
enum { @Found }; static long @number = 2026123;
int guessNumber@suffix(int @n) { // @a
    @Range @r = {1, @n}; const char *@who = "@a" "by @a";
    while (@r.@low TEST @r.@high) {
        long @mid = (@r.@low + @r.@high) / 2;
        if (guess(@mid) == @Found) return @mid;
        if (guess(@mid) < 0) { @r.@high = @mid - 1; goto @label; }
        @r.@low = @Macro(@mid);
        @label:;
    }
    return -1;
}
""",
}
PLANTED[CPP] = (
    "namespace @space { template <class @T> @T @same(@T @x) { return @x; } }\n"
    + PLANTED[C].replace("{1, @n}", "{1, @space::@same([@n](auto @y) { return @n * @y; }(1))}")
)


def anonymous(code, name=None, puzzle="guess"):
    return Anonymiser(solution(code, name).language, problem_with_id(puzzle))(code)


def plant(template, name, chance):
    """Each variable gets the name in one of the forms that people use."""
    forms = "{name}{word}", "{word}_{name}", "{lower}_{word}", "{word}{name}2", "{upper}_{word}"
    spelt = {"a": name, "suffix": name, "self": name.lower() + "_", "school": "@school"}

    def spell(found):
        form = chance.choice(forms)
        fields = {"name": name, "lower": name.lower(), "upper": name.upper(), "word": found[1]}
        return spelt.setdefault(found[1], form.format(**fields))

    return re.sub(r"@(\w+)", spell, template)


@EACH_LANGUAGE
def test_a_name_in_every_place_is_never_left_and_the_verdict_stays(language):
    chance, file = Random(language.id), f"a{language.endings[0]}"
    for number, name in enumerate(NAMES):
        test, result = [("<=", Result.PASSED), ("<", Result.WRONG_ANSWER)][number % 2]
        code = plant(PLANTED[language], name, chance).replace("TEST", test)
        shown = anonymous(code, file)
        words = {each.lower() for each in re.findall(r"[A-Z]?[^\W\d_A-Z]+|[A-Z]+", shown)}
        assert name.lower() not in words
        assert shown.isascii()
        assert not re.search("(?i)2026123|school|chlo|donald|'h', 'l'", shown)
        assert shown.count("\n") == code.count("\n")
        if number < 2 or language is PYTHON:
            before, after = check(code, name=file), check(shown, name=file)
            assert (before.result, after.result) == (result, result)
            assert before.failure == after.failure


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


@pytest.mark.parametrize("file", SIGNED)
def test_no_name_is_left_and_the_code_does_the_same(file):
    code = anonymous(SIGNED[file], file)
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
    left = anonymous(code, "a.py")
    assert not any(word in left for word in name.split())
    assert "def guessNumber(n" in left


@EACH_LANGUAGE
@pytest.mark.parametrize("puzzle", ["guess", "stones"])
def test_usual_words_stay(language, puzzle):
    own = [each.read(language) for each in starters(puzzle) if language in each.languages]
    for code in styles(puzzle, language) + own:
        shown = anonymous(code, f"a{language.endings[0]}", puzzle)
        assert set(re.findall(r"\w+", shown)) - {"pass"} <= set(re.findall(r"\w+", code))

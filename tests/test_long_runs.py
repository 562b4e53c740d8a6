"""A pattern that backtracks over one of these takes minutes, with the window frozen."""

import pytest

from puzzles_gui.checker.anonymous import Anonymiser
from puzzles_gui.checker.languages.table import JAVA, PYTHON, language_of
from puzzles_gui.files.text import decode
from puzzles_gui.parsing import InputError
from puzzles_gui.parsing.items import parse_items
from puzzles_gui.puzzles.registry import problem_with_id
from tests.checker.judge import check


@pytest.mark.parametrize(
    ("data", "text", "line_end"),
    [
        (b"a" + b"\r" * 500_000, "a" + "\n" * 500_000, "\r"),
        (b"a" + b"\r" * 500_000 + b"\nb\r\nc\n", "a\nb\nc\n", "\r\n"),
    ],
    ids=["alone", "before a line feed"],
)
def test_carriage_returns(data, text, line_end):
    assert decode(data) == (text, ("utf-8", line_end))


@pytest.mark.parametrize("run", ["\n", "/* "])
def test_telling_the_language_of_code(run):
    assert language_of("public class A {" + run * 300_000 + "}") is JAVA


@pytest.mark.parametrize("language", [JAVA, PYTHON])
@pytest.mark.parametrize("run", [" ", "-", "(", "/* ", '"""', "'", "\n", "9", "a_", " \n"])
def test_taking_a_name_out_of_code(run, language):
    anonymise = Anonymiser(language, problem_with_id("guess"))
    assert anonymise("int Ann " + run * (99_000 // len(run)) + "x").startswith("int Name1")


def test_text_that_a_parser_would_never_get_through():
    code = "// Ann\nint guessNumber(int n) {" + "/* " * 30_000
    assert check(code, name="a.cpp").problem == "This text cannot be read as C++."


def test_escaped_quotes_in_a_list():
    with pytest.raises(InputError, match="long"):
        parse_items('\\"' * 100_000)

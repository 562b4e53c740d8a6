"""Any input gives a value or a clear refusal."""

import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzles_gui.lessons.reader import read_lesson
from puzzles_gui.lessons.writer import lesson_bytes
from puzzles_gui.parsing import InputError, parse_number, parse_stones
from puzzles_gui.parsing.numbers import parse_field
from tests.boards import caption

PIECES = [*"0123456789 ,.;:=+-*^[](){}<>\"'#/\n\t_eEx²⁹−\u00a0\ud800", "10", "000", "n", "pick"]
PIECES += ["stones", "vec!", "int", "new", "Input:", "Output:", "INT_MAX", "**", "<<", "٣", "１"]
NEARLY_RIGHT = st.text() | st.lists(st.sampled_from(PIECES), max_size=14).map("".join)
LESSON = (Path(__file__).parents[1] / "lessons" / "format-1.toml").read_text(encoding="utf-8")
KEYS = [
    "n",
    "pick",
    "stones",
    "moves",
    "mode",
    "bug",
    "view",
    "title",
    "puzzle",
    "format",
    "case",
    "case.x",
]
VALUES = [
    "0",
    "-1",
    "7",
    "true",
    "nan",
    "1e999",
    "0x" + "f" * 5000,
    "[]",
    "[[1]]",
    "{a = 1}",
    "[{}]",
]
VALUES += ['""', '"play"', '"stones"', '"why"', "2026-01-01", "[1, 2]", '["too low"]', "[true]"]
HEADERS = ["[[case]]", "[case]", "[[case.x]]", "[case.x]", "[other]", '[["case"]]', '"""', "'''"]
LINES = st.sampled_from(HEADERS) | st.builds(
    "{} = {}".format, st.sampled_from(KEYS), st.sampled_from(VALUES)
)


def value_or_refusal(parse, text):
    try:
        return parse(text)
    except InputError as error:
        message = str(error)
    assert 15 < len(message) < 500
    assert message.endswith((".", "?"))
    return None


@settings(max_examples=1500)
@given(NEARLY_RIGHT)
def test_any_text(text):
    assert 0 <= (value_or_refusal(parse_number, text) or 0) <= 10**18
    assert set(value_or_refusal(partial(parse_field, "n"), text) or {}) <= {"n", "pick"}
    assert all(
        type(s) is int and 0 <= s <= 10**9 for s in value_or_refusal(parse_stones, text) or []
    )


@given(st.integers(0, 10**18), st.sampled_from([",", " ", "_", "'", "\u202f", ""]))
def test_a_grouped_number_reads_back(value, mark):
    assert parse_number(f"{value:,}".replace(",", mark)) == value


@given(
    st.lists(st.integers(0, 10**9)),
    st.sampled_from([",", ", ", " ", "\n", "\t", ";"]),
    st.sampled_from(["{}", "[{}]", "x = ({})"]),
)
def test_a_list_is_read_right_or_refused_and_never_misread(stones, separator, wrapper):
    read = value_or_refusal(parse_stones, wrapper.format(separator.join(map(str, stones))))
    assert read == stones or (read is None and separator in ",;")


@settings(max_examples=400)
@given(st.lists(st.tuples(st.integers(0, 50), st.integers(0, 1), LINES), min_size=1, max_size=3))
def test_any_edit_of_a_lesson(edits):
    lines = LESSON.splitlines()
    for index, replaced, line in edits:
        lines[index : index + replaced] = [line]
    if reading := value_or_refusal(read_lesson, "\n".join(lines).encode()):
        assert all(caption(entry.board.with_chance_drawn()) for entry in reading.lesson.entries)
        assert len(read_lesson(lesson_bytes(reading.lesson)).lesson.entries) == len(
            reading.lesson.entries
        )


@given(st.binary())
def test_any_bytes_as_a_lesson(data):
    reading = value_or_refusal(read_lesson, data)
    assert reading is None or reading.lesson.entries == ()


OVERSIZED = r"""
import resource
resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
from puzzles_gui.lessons.reader import read_lesson
from puzzles_gui.parsing import InputError, parse_number, parse_stones

pile = b'[[case]]\npuzzle = "stones"\nstones = "[1]*999999"\n'
for parse, text in [
    (parse_number, "9^9999999999"),
    (parse_number, "1" * 10**7),
    (parse_number, "1 << 10000000000"),
    (parse_stones, "1" * (2**24 + 1)),
    (parse_stones, "1" * 10**7),
    (parse_stones, "10 " * 5 * 10**6),
    (parse_stones, "123," * 4 * 10**6),
    (parse_stones, "[1]+" * 4 * 10**6),
    (parse_stones, "[1]*10^18"),
    (parse_stones, "２，" * 2 * 10**6),
    (read_lesson, b"#" * (2**22 + 1)),
    (read_lesson, b"[[case]]\n" * 1001),
    (read_lesson, pile * 1000),
    (read_lesson, b"a" + b".a" * 10**6 + b" = 1"),
    (read_lesson, b"a = " + b"[" * 10**6),
]:
    try:
        print("accepted", len(str(parse(text))))
    except InputError as error:
        print(ascii(str(error)))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="the memory cap needs Linux")
def test_input_past_a_limit_is_refused_under_a_memory_cap():
    refusals = subprocess.check_output([sys.executable, "-c", OVERSIZED], text=True, timeout=120)
    assert len(refusals.splitlines()) == 15
    for refusal in refusals.splitlines():
        assert any(words in refusal for words in ("limit", "too long", "too many")), refusal

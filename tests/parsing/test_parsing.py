import json
from pathlib import Path

import pytest

from puzzles_gui.parsing import InputError, parse_number, parse_stones
from puzzles_gui.parsing.numbers import parse_field

TYPED = json.loads(Path(__file__).with_name("typed.json").read_text(encoding="utf-8"))

MORE_NUMBERS = [
    ("(1 << 31) - 1", 2**31 - 1),
    ("1e9+7", 10**9 + 7),
    ("1.00E+09", 10**9),
    ("2 × 10⁹", 2 * 10**9),
    ("$10^{18}$", 10**18),
    ("9.99999999999999999e17", 10**18 - 1),
    ("0x7FFFFFFF", 2**31 - 1),
    ("long n = 1_000_000L; // a million", 10**6),
    ("n: int = 12", 12),
    ("i32::MAX", 2**31 - 1),
    ("Integer.MAX_VALUE - 1", 2**31 - 2),
    ("1,000.00", 1000),
    ("٤٢", 42),
]
MORE_NUMBERS_REFUSED = [
    "10**9//2",
    "1 << 31 - 1",
    "101₂",
    "½",
    "1,00",
    "1,000 000",
    "1e-3",
    "2^3 - 9",
    "9" * 5000,
    "1\n2",
]
WAYS_TO_WRITE_5_1_2 = [
    "Example 3:\nInput: stones = [5,1,2]\nOutput: false",
    "let stones2: Vec<i32> = vec![5, 1, 2];",
    "let a: [i32; 3] = [5i32, 1, 2];",
    "int a[3] = {5, 1, 2};",
    "std::array<int, 3> a = {5, 1, 2};",
    "std::vector<int64_t> v{5, 1, 2};",
    "stones := [3]int32{5, 1, 2}",
    "new ArrayList<>(List.of(5L, 1L, 2L))",
    "new List<int> { 5, 1, 2 }",
    "np.array([5, 1, 2])",
    "x <- c(5, 1, 2)",
    "intArrayOf(5, 1, 2)",
    '{"stones": [5, 1, 2]}',
    '["5", "1", "2"]',
    '"5, 1, 2"',
    "n = 3, stones = [5, 1, 2]",
    "Pile 7: 5, 1 and 2",
    "Pile 7\n5\n1\n2\n",
    "Pile 7\t5\t1\t2",
    "Stones,5,1,2",
    "Stones 5 1 2",
    "Stones 5,1,2",
    "Stones 5\t1\t2",
    "5, 1, 2 // 3 stones",
    "Größe\n5\n1\n2",
    "5.0 | 1.0 | 2.0",
    "[5; 1; 2]",
    "[5 1 2]",
    "[\n  5, /* 9 */\n  1,  # 8\n  2,\n]",
    "1 * [5] + [1, 2] + [9] * 0 + [] * 10^18",
]
MORE_STONES_REFUSED = [
    "two, 3",
    "Pile 5,1,2",
    "1, 10//2, 3",
    "5\n#####\n2",
    "5\n#NV\n2",
    "#1 #2 #3",
    "# 1, 2, 3",
    "n = 3\n5 1 2",
    "1 5\n2 7\n3 9",
    "1\t5\t6\n2\t7\t8",
    "1,5\n2\n3",
    "2;1,5",
    "[1\u00a0234; 5\u00a0678; 9]",
    "new ArrayList<>(5)",
    "two\n3",
    "x1, 2, 3",
    "Stones",
    "5\n#N/A\n2",
    "Id\tValue\n1\t5\n2\t7",
    "1\t5\n2\t7",
    "1,5; 2,5",
    "1\u202f234",
    "5, 1,234",
    "new int[5]",
    "vector<int> v(50, 1)",
    "[[1, 2], [3]]",
    "a = [1]; b = [2]",
    "Input: [1]\nOutput: false\nInput: [2]",
    "1, 2, ..., 9",
    "1 - 10",
    "[1] +",
    "1, 2]",
    "[1] * 1000001",
]


@pytest.mark.parametrize(("text", "value"), TYPED["numbers"] + MORE_NUMBERS)
def test_numbers(text, value):
    assert parse_number(text) == value


@pytest.mark.parametrize(
    "text", TYPED["numbers_refused"] + MORE_NUMBERS_REFUSED, ids=lambda t: t[:20]
)
def test_refused_numbers(text):
    with pytest.raises(InputError):
        parse_number(text)


@pytest.mark.parametrize(
    ("text", "stones"), TYPED["stones"] + [(text, [5, 1, 2]) for text in WAYS_TO_WRITE_5_1_2]
)
def test_stones(text, stones):
    assert list(parse_stones(text)) == stones


@pytest.mark.parametrize("text", TYPED["stones_refused"] + MORE_STONES_REFUSED)
def test_refused_stones(text):
    with pytest.raises(InputError):
        parse_stones(text)


def test_a_run_too_long_to_be_one_stone_has_only_one_reading():
    assert parse_stones("100,200,300,400,500") == [100, 200, 300, 400, 500]


def test_a_refusal_quotes_the_offending_part_and_says_what_is_accepted():
    with pytest.raises(InputError, match=r"“two” is not a stone\. Write whole numbers"):
        parse_stones("1, two, 3")


@pytest.mark.parametrize("text", ["73x", "73.000", "-73", "73.5", "73^73", "73 - 1"])
def test_a_secret_is_never_quoted(text):
    for attempt in (
        lambda: parse_number(text, secret=True),
        lambda: parse_number(f"n = 10, pick = {text}"),
        lambda: parse_field("pick", f"n = 10, {text}"),
        lambda: parse_field("n", f"n = 10, pick = {text}"),
    ):
        with pytest.raises(InputError) as refusal:
            attempt()
        assert "73" not in str(refusal.value)


@pytest.mark.parametrize(
    "text",
    ["Input: n = 1,000, pick = 6\nOutput: 6", "PICK=6; N=10^3", "int n = 1000;\nint pick = 6;"],
)
def test_n_and_pick_together(text):
    assert parse_field("n", text) == {"n": 1000, "pick": 6}


@pytest.mark.parametrize("separator", [",", ", ", " ", "\r\n", ";"])
def test_the_stone_limit_is_exact(separator):
    assert len(parse_stones(separator.join(["7"] * 1_000_000))) == 1_000_000
    with pytest.raises(InputError, match="1,000,000"):
        parse_stones(separator.join(["7"] * 1_000_001))

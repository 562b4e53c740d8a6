"""Values among prose and code are taken, unless something could change them."""

import json
import random
from pathlib import Path

import pytest

from puzzles_gui.parsing import InputError, parse_number, parse_stones
from puzzles_gui.parsing.numbers import parse_field

PASTED = json.loads(Path(__file__).with_name("pasted.json").read_text(encoding="utf-8"))

# In each form, § stands for the stones.
HARMLESS = [
    "print(Solution().stoneGameIX([§]))",
    "fmt.Println(stoneGameIX([]int{§})) // true",
    "// console.log(stoneGameIX([§]));",
    'echo stoneGameIX([§]) . "\\n";',
    "assert not s.stoneGameIX(stones=[§])",
    "assert_eq!(Solution::stone_game_ix(vec![§]), false);",
    "assertFalse(s.stoneGameIX(new int[] {§}));",
    "expect(stoneGameIX([§])).toBe(true)",
    '{name: "case 2", stones: []int{§}, want: true},',
    "([§], False),",
    '{"input": [§], "output": true}',
    "stones = [§], counts = [0, 1, 2]",
    "stones: List[int] = [§]",
    "[§] #note, 3",
    "*Input:* [§]",
    "const v: number[] = [§]",
    "my @pile = (§);",
    "a := [...]int{§}",
    "vector<int> a({§});",
    "let a = [§].to_vec();",
    "| 1 | `[§]` | false |",
    "- [§]",
    "1. [§] → true",
    "```python\nstones = [§]\n```",
    "**Input:** stones = \\[§\\]",
    "<pre><strong>Input:</strong>&nbsp;stones = [§]\n<strong>Output:</strong> true</pre>",
    "/**\n * Example 2:\n * Input: stones = [§]\n */",
    "Input\nstones =\n[§]\nOutput\ntrue",
    "Let us trace the example `stones = [§]`. Bob wins on turn 5.",
    "Ejemplo 3: las piedras son [§], y gana Bob.",
    "Пример 1: камни [§]",
    "给定数组[§]，谁赢？",
    "2029. Stone Game IX\n[§]",
    "The stones are §.",
    "**Stones:** §",
]
CHANGING = [
    "sorted([§])",
    "stoneGameIX(set([§]))",
    "stoneGameIX([§][::-1])",
    "np.array([§]) * 2",
    "np.repeat([§], 2)",
    "[§][0]",
    "[§].map(f)",
    "[§]\n  .reverse()",
    "[§] - [1]",
    "[§] * k",
    "[§] * 2 * 3",
    "[§] * 2 + 1",
    "[§] * 2k",
    "k * [§]",
    "2 + 3 * [§]",
    "more + [§]",
    "more + vec![§]",
    "stones += [§]",
    "-[§]",
    "([§]) * 2",
    "[x * x for x in [§]]",
    "[...more, ...[§]]",
    "[more, 4, [§]]",
    "[[§], 4]",
    "[§], 4",
    "[§] and 4",
    "4, [§]",
    "4 9\n[§]",
    "99\n[§]",
    "[§] twice",
    "[§] repeated 3 times",
    "3 copies of [§]",
    "[§] 重复3次",
    "[§] if big else other",
    "[§] |> List.rev",
    "stones = [§] or [4]",
    "stones = [§]\nstones.append(4)",
    "stones = [§]\nstones *= 2",
    "a = [§]; a[0] = 4",
    "a = [§]\nrandom.shuffle(a)",
    "stones = [§]\nstones = [4]",
    "[§] Output: true\n[4] Output: false",
    "int a[99] = {§};",
    "[99]int{§}",
    "std::array<int, 99> a{§};",
    "grid[§]",
    "range(§)",
    "set ([§])",
    "first two of [§]",
    "[§]. Then add a 4.",
    "[§] 两次",
    "x += §",
    "<s>[§]</s>",
]
OPENINGS = ["", "Example 12:\n", "Try this one.\n", "  \n"]


def piles(seed):
    chance = random.Random(seed)
    for _ in range(40):
        stones = [
            chance.randint(1, 10 ** chance.randint(1, 4)) for _ in range(chance.randint(2, 9))
        ]
        yield stones, ", ".join(map(str, stones)), chance.choice(OPENINGS)


@pytest.mark.parametrize(("text", "stones"), PASTED["stones"])
def test_public_forms_of_stones(text, stones):
    if stones == "refuse":
        with pytest.raises(InputError):
            parse_stones(text)
    else:
        assert parse_stones(text) == stones


@pytest.mark.parametrize("form", HARMLESS)
def test_prose_and_marks_are_ignored(form):
    for stones, listed, opening in piles(form):
        assert parse_stones(("" if "//" in form else opening) + form.replace("§", listed)) == stones


@pytest.mark.parametrize("form", CHANGING)
def test_whatever_could_change_the_stones_is_refused(form):
    for _, listed, opening in piles(form):
        with pytest.raises(InputError):
            parse_stones(opening + form.replace("§", listed))


@pytest.mark.parametrize(
    "form", ["{n}\n{row}", "1\n{n}\n{row}", "{n} 2\n{row} ", "{n} \r\n\r\n{row}"]
)
def test_a_count_line_never_becomes_a_stone(form):
    with pytest.raises(InputError, match="number of stones"):
        parse_stones(form.format(n=3, row="7 8 10"))


@pytest.mark.parametrize("text", ["3\n[7, 8, 10]", "[7, 8, 10] (3 stones)", "7\n8 10", "7, 8,\n10"])
def test_a_right_count_or_a_wrapped_row_is_read(text):
    assert parse_stones(text) == [7, 8, 10]


@pytest.mark.parametrize(
    ("text", "value"), [*PASTED["numbers"], ("2<sup>31</sup> - 1", 2**31 - 1), ('{"n": 64}', 64)]
)
def test_pasted_numbers(text, value):
    assert parse_number(text) == value


@pytest.mark.parametrize(
    "text",
    [
        "Example 1: n = 64 and the pick is 23",
        "{n: 64, pick: 23, want: 23},",
        "guessNumber(n=64, pick=23)",
        "**Input:** `n = 64`, `pick = 23`",
        "- n: 64\n- pick: 23",
        "Input\nn =\n64\npick =\n23\nOutput\n23",
        "let n: i32 = 2^6; let pickedNumber = 23;",
        "$n = 64; $pick = 23;",
        "n=64 pick=23 -> 23",
        "64\\n23",
    ],
)
def test_n_and_pick_among_prose(text):
    assert parse_field("n", text) == {"n": 64, "pick": 23}


@pytest.mark.parametrize(
    "text",
    [
        "n = 64 million, pick = 23",
        "n = 64万, pick = 23",
        "n = 64, pick = 23 or 24",
        "n = 64, pick = n - 23",
        "n = 64, 23",
        "64, 23",
        "k * n = 64, pick = 23",
        "n = 64\n + k, pick = 23",
        "n = 64; n++; pick = 23",
        "1 <= pick <= 23",
        "Output: 23",
        "64\n23\n23",
    ],
)
def test_doubtful_numbers_are_refused_without_quoting_the_pick(text):
    with pytest.raises(InputError) as refusal:
        parse_field("n", text)
    assert "23" not in str(refusal.value)


def test_stars_that_multiply_are_not_emphasis():
    assert parse_stones("int *a = [1] *2 + [2]* 1") == [1, 1, 2]


def test_prose_has_a_limit():
    with pytest.raises(InputError, match="2000 characters"):
        parse_stones("word " * 401 + "[1, 2]")


@pytest.mark.parametrize("parse", [parse_number, parse_stones])
@pytest.mark.parametrize("argument", [None, 5, b"5", ["5"], 2.5])
def test_only_text_is_read(parse, argument):
    with pytest.raises(ValueError, match="Only text"):
        parse(argument)

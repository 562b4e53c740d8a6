"""The search in a list: its solver, its reader, its listings and its lesson keys."""

from bisect import bisect_left
from collections import Counter
from decimal import Decimal
from itertools import combinations_with_replacement, permutations, product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzles_gui.activities.listings import LISTED_LANGUAGES
from puzzles_gui.checker.languages.table import CPP, JAVA, PYTHON
from puzzles_gui.lessons.cases import board_table
from puzzles_gui.parsing import InputError
from puzzles_gui.parsing.items import format_item, parse_items
from puzzles_gui.solver import first_position, search_list
from puzzles_gui.solver.lists import list_cost, list_steps, misleading_order
from tests.boards import board_of, caption, end, in_a_list
from tests.compilers import run_program, source_of

SMALL = st.lists(st.integers(0, 9), max_size=24)
FRUIT = ["pear", "fig", "lime"]


@given(SMALL.map(sorted), st.integers(-1, 10))
def test_the_search_agrees_with_bisect(items, target):
    index, place = search_list(items, target), bisect_left(items, target)
    assert (items[index] if index >= 0 else None) == (target if target in items else None)
    if target not in items:
        last = end(in_a_list(items, target))
        assert f"it would go at index {place}." in caption(last)


def test_one_item_and_none():
    assert [search_list(items, "a") for items in ([], ["a"], ["b"])] == [-1, 0, -1]


@given(SMALL)
def test_the_cost_is_that_of_trying_every_item_and_gap(items):
    there = set(items)
    found = [each for each in there if search_list(items, each) >= 0]
    gaps = [-1, *(each + 0.5 for each in there)]
    looks = (Counter(len(list_steps(items, each)) for each in group) for group in (found, gaps))
    assert list_cost(items) == (*looks, len(there) - len(found))


def test_a_shuffle_misses_the_target_wherever_any_order_does():
    for size in range(1, 6):
        for items in {tuple(sorted(each)) for each in product(range(3), repeat=size)}:
            order = misleading_order(items, 1, Random(size))
            can_miss = any(search_list(each, 1) < 0 for each in permutations(items))
            assert sorted(order) == list(range(size))
            assert (search_list([items[index] for index in order], 1) < 0) == can_miss


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        *(
            (text, FRUIT)
            for text in (
                "pear, fig, lime",
                "pear fig  lime",
                "pear\r\nfig\r\n\r\nlime\r\n",
                "pear\tfig\tlime",
                "pear、fig，lime",
                "pear,\nfig, lime",
                "Fruit: pear; fig; lime",
                "“pear” “fig” “lime”",
                "words = ['pear', 'fig',\n 'lime',]",
                'String[] a = {"pear", "fig", "lime"};',
                'List.of("pear", "fig", "lime")',
            )
        ),
        ("New York\nSão Paulo", ["New York", "São Paulo"]),
        ("C#, F# , don't, 'em", ["C#", "F#", "don't", "'em"]),
        ("apple, fig (2), pear", ["apple", "fig (2)", "pear"]),
        ('"Doe, Jo"\n"1984"', ["Doe, Jo", "1984"]),
        ("[1]*2 + [5]", [1, 1, 5]),
        ("-3, 2.50, −1e2 .5", [-3, Decimal("2.5"), -100, Decimal("0.5")]),
        ("Temperature\n-3\n2.5", [-3, Decimal("2.5")]),
        ("１２，－３", [12, -3]),
        ("", []),
        ("[]", []),
    ],
)
def test_items_as_people_write_them(text, expected):
    assert parse_items(text) == (expected, None)


def test_a_judges_example_gives_its_target_too():
    assert parse_items("Input: nums = [-1,0,3], target = 3\nOutput: 2") == ([-1, 0, 3], "3")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("pear, 3, fig", "“3” is a number, and “pear” is a word"),
        ("1,234", "“1,234” has two readings"),
        ("1,5; 2,5", "“1,5” has two readings"),
        ("1,5\n2,5", "“1,5” has two readings"),
        ("1-10", "“1-10” has two readings"),
        ("Doe, Jo\nRoe, Al", "row of a table"),
        ("a = ['x', 'y']\nb = ['z', 'w']", "second list"),
        ("x" * 61, "too long"),
        ("a " * 10_001, "too many"),
        ("[1]*10001", "too many"),
        ("a," * 10**6, "too many"),
    ],
    ids=lambda value: value[:20],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_items(text)


@given(st.lists(st.text("ab1 ,;'\"\\[]=:#-.é石", min_size=1, max_size=6), min_size=1, max_size=4))
def test_what_the_field_shows_and_a_lesson_stores_reads_back(words):
    board = in_a_list(["z", *words], words[0].strip() or "z")
    values = board.case.items.values
    assert tuple(parse_items(", ".join(map(format_item, values)))[0]) == values
    assert board_of(**board_table(board)).case == board.case


def test_words_sort_without_case_or_accents_and_numbers_by_value():
    words = in_a_list(["Zebra", "éclair", "apple", "Fig"], "ECLAIR")
    assert (words.case.items.text, words.case.places) == ("apple, éclair, Fig, Zebra", [1])
    assert in_a_list([10, 9, "-2.50"], -2.5).case.items.text == "-2.50, 9, 10"


def test_with_duplicates_it_finds_one_and_says_so():
    assert "It is there 3 times" in caption(end(in_a_list([4, 4, 4, 5], 4)))


HARNESSES = {
    PYTHON: "LISTING\nfor target in [TARGETS]: print(search([ITEMS], target))",
    JAVA: """class Main { LISTING
      public static void main(String[] args) { TYPE[] items = {ITEMS}, targets = {TARGETS};
        for (var target : targets) System.out.println(new Main().search(items, target)); } }""",
    CPP: """#include <cstdio>\n#include <string>\n#include <vector>\nusing namespace std;
      LISTING int main() { vector<TYPE> items{ITEMS}, targets{TARGETS};
        for (auto target : targets) printf("%d\\n", search(items, target)); }""",
}


@pytest.mark.parametrize("language", LISTED_LANGUAGES)
@pytest.mark.parametrize("targets", [[7, 1.5, 9, 2, 4, 3], ["k", "b", "q", "d", "f", "e"]], ids=str)
def test_each_listing_returns_what_the_stage_shows(language, targets, tmp_path):
    boards = [
        in_a_list(targets[:-1], each, shuffled=True, language=language.id) for each in targets
    ]
    word = "String" if language is JAVA else "string"
    fields = {
        "LISTING": source_of(boards[0].page.side.listing),
        "ITEMS": str(targets[:-1])[1:-1].replace("'", '"'),
        "TARGETS": str(targets)[1:-1].replace("'", '"'),
        "TYPE": word if "k" in targets else "double",
    }
    source = HARNESSES[language]
    for name, value in fields.items():
        source = source.replace(name, value)
    shown = [board.case.steps[-1].mid if board.case.is_found else -1 for board in boards]
    assert list(map(int, run_program(language, source, "", tmp_path))) == shown


@pytest.mark.parametrize("size", range(7))
def test_finding_the_first_agrees_with_bisect_and_with_its_listing(size):
    for items in map(list, combinations_with_replacement((2, 4, 6), size)):
        for target in range(1, 8):
            board, right = in_a_list(items, target, find="first"), bisect_left(items, target)
            names, looked = {}, []
            code = "\n".join(line.code for line in board.page.side.listing)
            exec(code.replace("items[mid]", "see(items, mid)"), names)
            names["see"] = lambda items, mid, looked=looked: looked.append(mid) or items[mid]
            assert names["first"](items, target) == first_position(items, target) == right
            assert looked == [step.mid for step in board.case.steps]
            assert end(board).page.headline[0] == f"✓ First position: {right}"
            assert {f"low = {right}", f"high = {right}"} <= set(end(board).page.side.values)

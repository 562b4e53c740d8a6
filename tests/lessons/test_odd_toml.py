"""Whatever tomllib accepts opens, and whatever opens can be edited and saved."""

import random
import tomllib
from dataclasses import replace

import pytest

from puzzles_gui.lessons.cases import board_table
from puzzles_gui.lessons.reader import read_lesson
from puzzles_gui.lessons.recovery import Work, read_work, work_bytes
from puzzles_gui.lessons.writer import lesson_bytes, make_entry
from puzzles_gui.parsing import InputError
from tests.boards import pile, search

CASE = '[[case]]\npuzzle = "guess"\nn = 5\n'
ODD_KEYS = ["a", "A", "2026", '""', '"]] = #"', "'\"'", "b . 'c.d'", '"\\u00e9"', "-", "x.case"]
ODD_VALUES = [
    "2.50",
    "-inf",
    "0xFF",
    "1979-05-27 07:32:00Z",
    '"# \\" ] } \u00a0 \u2028 \\\\"',
    "'C:\\'",
    '"""\n[[case]]\n```\n# text \\\n  """""',
    "''''\n[case]\n'''''",
    '[\n["a", "b"],\n[["case"]], # ] it\'s\n[2026]\n]',
    '{ case = [{ n = "}" }], "=" = {} }',
    "[]",
]
HEADERS = ["[[case]]", "[[ case ]]", '[["case"]]', "\t[['case']]", '[["c\\u0061se"]]']


def odd_lesson(rng):
    """Its text, and the keys with their values and the comments that must stay as they are."""
    kept = []

    def comment():
        kept.append(f"# {rng.getrandbits(40)} " + rng.choice(["'''", '"', "[[case]]", "{"]))
        return kept[-1]

    def pairs(*known):
        odd = rng.sample(ODD_KEYS, rng.randrange(4))
        found = [*known, *(key + rng.choice(["=", "\t= "]) + rng.choice(ODD_VALUES) for key in odd)]
        kept.extend(found)
        return rng.sample(found, len(found))

    def table(header, *known):
        lines = [header, *pairs(*known)]
        return "".join(
            line + (rng.choice(" \n") + comment() if rng.random() < 0.4 else "") + "\n"
            for line in lines
        )

    cases = [("'puzzle'='guess'", f"N = {n}e1") for n in range(1, rng.randint(2, 5))]
    text = table("")
    if rng.random() < 0.3:
        items = [f"{{{', '.join(pairs(*case))}}}, {comment()}\n" for case in cases]
        return f"{text}case = [ {comment()}\n{''.join(items)}] {comment()}", kept
    for number, case in enumerate(cases):
        text += table(rng.choice(HEADERS), *case)
        others = [f"[{number}{number}]", "[case.extra]", "[['case' . rows]]", "[[rows]]"]
        text += "".join(map(table, rng.sample(others, rng.randrange(5))))
    return text.rstrip("\n"), kept


@pytest.mark.parametrize("seed", range(5))
def test_odd_toml_opens_and_survives_editing_restoring_and_saving(seed):
    rng = random.Random(seed)
    for _ in range(40):
        text, kept = odd_lesson(rng)
        expected = tomllib.loads(text)
        lesson = read_lesson(text.encode()).lesson
        assert [e.board.case.n for e in lesson.entries] == [c["N"] for c in expected["case"]]
        entries = [
            make_entry(entry.board.with_display(view="tree"), entry).with_text("notes", '"\n')
            for entry in reversed(lesson.entries)
        ]
        work = Work([], replace(lesson, title="T", entries=tuple(entries)))
        saved = lesson_bytes(read_work(work_bytes(work)).lesson).decode()
        cases = [case | {"view": "tree", "notes": '"\n'} for case in reversed(expected["case"])]
        assert tomllib.loads(saved) == expected | {"format": 2, "title": "T", "case": cases}
        assert [part for part in kept if part not in saved] == []
        assert lesson_bytes(read_lesson(saved.encode()).lesson).decode() == saved


@pytest.mark.parametrize(
    "text",
    [
        CASE + 'rows = [\n["a", "b"],\n]',
        CASE + "[2026]\nterm = 1",
        CASE + "[school]\n[case.extra]\nn = 7",
        CASE + "room = 1\nRoom = 2",
        CASE + "a." * 99 + "a = 1",
        CASE + "a = " + "[" * 200 + "]" * 200,
        "BMI = 1\n" + CASE,
    ],
    ids=range(7),
)
def test_valid_toml_opens_and_saves(text):
    lesson = read_lesson(text.encode()).lesson
    saved = lesson_bytes(lesson.spliced(0, 1, lesson.entries[0].with_text("title", "T")))
    expected = tomllib.loads(text) | {"format": 2}
    expected["case"][0]["title"] = "T"
    assert tomllib.loads(saved.decode()) == expected


def test_cases_keep_their_order_however_the_header_is_spelt():
    text = CASE + CASE.replace("case", "Case").replace("5", "6") + CASE.replace("5", "7")
    assert [e.board.case.n for e in read_lesson(text.encode()).lesson.entries] == [5, 6, 7]


def test_cases_can_follow_an_empty_list_of_them():
    lesson = read_lesson(f"case = []  # mine\n{CASE}".encode()).lesson
    assert lesson_bytes(lesson).decode() == f"format = 2\n\n  # mine\n{CASE}"


def test_a_lesson_saved_with_no_cases_opens_again():
    lesson = read_lesson(f"room = 1\n{CASE}".encode()).lesson.spliced(0, 1)
    assert read_lesson(lesson_bytes(lesson)).lesson.entries == ()


def test_restored_work_with_inline_cases_in_its_head_saves_them_once():
    lesson = read_lesson(CASE.encode()).lesson
    lesson = replace(lesson, source='case = [{puzzle = "guess", n = 5}]  # mine\n')
    assert lesson_bytes(lesson).decode() == f"# mine\nformat = 2\n\n{CASE}"


def test_a_table_in_a_text_is_not_blamed_for_a_mistake():
    with pytest.raises(InputError, match="Line 4"):
        read_lesson(b"a = '''\n[case]\n'''\nb")


def test_saving_parses_no_array(monkeypatch):
    text = f'[[case]]\ntitle = "Old"\npuzzle = "stones"\nstones = {[1] * 1000}\n'
    lesson = read_lesson(text.encode()).lesson
    parsed, loads = [], tomllib.loads
    monkeypatch.setattr(tomllib, "loads", lambda s, **how: parsed.append(s) or loads(s, **how))
    saved = lesson_bytes(lesson.spliced(0, 1, lesson.entries[0].with_text("title", "New")))
    assert saved.decode().endswith(text.replace("Old", "New"))
    assert sum(map(len, parsed)) < 100


@pytest.mark.parametrize(
    ("unknown", "board"),
    [
        ("hints = 7\nHINTS = 8\nstones.a = 1\n[case.grouped]\nb = 1", pile()),
        ('mode = "watch"\ncomputer = "mine"', pile()),
        ('language = "python"', search()),
    ],
)
def test_keys_that_another_scene_would_misread_make_way_for_it(unknown, board):
    lesson = read_lesson(f"{CASE}{unknown}  # mine".encode()).lesson
    saved = lesson_bytes(lesson.spliced(0, 1, make_entry(board, lesson.entries[0])))
    assert board_table(read_lesson(saved).lesson.entries[0].board) == board_table(board)
    assert b"# mine" in saved

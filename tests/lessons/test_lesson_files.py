import re
import tomllib
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzles_gui.activities.lesson_keys.values import Table
from puzzles_gui.assets import asset
from puzzles_gui.checker.languages.table import JAVA
from puzzles_gui.lessons.cases import board_table, read_board
from puzzles_gui.lessons.lesson import Lesson
from puzzles_gui.lessons.reader import load_lesson, read_lesson
from puzzles_gui.lessons.recovery import TabWork, Work, read_work, work_bytes
from puzzles_gui.lessons.writer import lesson_bytes
from puzzles_gui.parsing import InputError
from tests.boards import caption, shown
from tests.gallery import list_boards, search_boards, stone_boards, why_boards

FORMAT_1 = Path(__file__).with_name("format-1.toml")
TEXT = FORMAT_1.read_text(encoding="utf-8")


def contents(lesson):
    return lesson.title, [
        (e.title, e.question, e.notes, board_table(e.board)) for e in lesson.entries
    ]


def test_a_format_1_lesson_opens_whole():
    lesson, warnings, _ = load_lesson(FORMAT_1)
    assert lesson.title == "Halving and remainders"
    assert lesson.entries[0].question == "How many guesses could we need?"
    assert lesson.entries[0].notes == "Take a few answers first.\n[[case]] is only text here."
    assert lesson.entries[4].title == "Größe 石 <b>&</b>"
    assert [board_table(entry.board) for entry in lesson.entries] == [
        {"puzzle": "guess", "n": 100, "pick": 73},
        {
            "puzzle": "guess",
            "n": 10**18,
            "mode": "you guess",
            "adversary": True,
            "view": "cost",
            "moves": [5, 10**9],
        },
        {"puzzle": "guess", "n": 10, "mode": "computer guesses", "moves": ["too low", "too high"]},
        {"puzzle": "guess", "n": 10, "bug": "never advances", "language": "c++"},
        {
            "puzzle": "stones",
            "stones": [1, 4, 2, 5],
            "mode": "play",
            "computer": "nobody",
            "hints": True,
            "grouped": True,
            "side_view": "sum dial",
            "moves": [4, 1],
        },
        {"puzzle": "stones", "stones": "[1]*50 + [2]*3", "view": "game tree"},
    ]
    assert ["room" in warnings[0], "Case 5: “minutes”" in warnings[1], len(warnings)] == [
        True,
        True,
        2,
    ]


def test_format_1_recovered_work_opens_whole():
    work = read_work(FORMAT_1.with_name("recovery-1.json").read_bytes())
    assert contents(work.lesson) == (
        "Draft",
        [("Nine", "Why?", "Slowly", {"puzzle": "guess", "n": 9})],
    )
    assert (work.tabs[0].board.case.pick, work.tabs[1].board.last_step, work.unsaved) == (
        77,
        1,
        True,
    )


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.replace("\n", "\r\n").encode("utf-16"),
        TEXT.encode("utf-16-be"),
        TEXT.replace("\n", "\r").encode(),
        TEXT.replace("[[case]]\npuzzle", "[[ Case ]]\nPUZZLE")
        .replace('"guess"', '"Guess"')
        .encode(),
        TEXT.replace("n = 100", 'N = "100"').replace("format = 1", 'Format = "1"').encode(),
        TEXT.replace("n = 100", "n = 1e2").replace("[1, 4,", '["1", 4.0,').encode(),
        TEXT.replace("you guess", "You_Guess").replace("= true", '= "Yes"').encode(),
        ("```toml\n" + TEXT.replace("n = 100", "n\u00a0=\u00a0100") + "```").encode(),
    ],
    ids=range(9),
)
def test_files_as_people_save_them_read_the_same(data):
    assert contents(read_lesson(data).lesson) == contents(load_lesson(FORMAT_1).lesson)


@pytest.mark.parametrize(
    ("encoding", "title", "question"),
    [
        ("cp1252", "Größe halbieren", "Wie viele Versuche brauchen wir höchstens?"),
        ("gbk", "二分查找", "最多需要猜几次？"),
        ("shift_jis", "二分探索", "何回で当てられますか？"),
        ("big5", "二分搜尋", "最多需要猜幾次？"),
        ("cp1251", "Двоичный поиск", "Сколько попыток нужно?"),
    ],
)
def test_a_file_in_a_countrys_own_encoding_is_read_with_a_notice(encoding, title, question):
    text = f'title = "{title}"\n[[case]]\npuzzle = "guess"\nn = 9\nquestion = "{question}"\n'
    lesson, (notice,), _ = read_lesson(text.encode(encoding))
    assert (lesson.title, lesson.entries[0].question) == (title, question)
    assert text.encode(encoding).decode(re.search(r"read as (\S+)\.", notice)[1]) == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "utf-32"])
@pytest.mark.parametrize("title", ["a", "é", "€5", "Größe"])
def test_a_very_short_file_keeps_its_accents(title, encoding):
    lesson, warnings, _ = read_lesson(f'title="{title}"'.encode(encoding))
    assert (lesson.title, warnings) == (title, [])


def test_an_accent_at_the_end_of_a_long_file_counts():
    text = "# padding\n" * 30_000 + 'title = "é"'
    assert {read_lesson(text.encode(e)).lesson.title for e in ("utf-8", "cp1252")} == {"é"}


def test_a_dos_end_mark_is_ignored():
    assert read_lesson(b'title = "a"\r\n\x1a').lesson.title == "a"


@pytest.mark.parametrize(("data", "message"), [(b"", "empty"), (bytes(range(256)), "not a text")])
def test_a_file_with_no_text_is_refused(data, message):
    with pytest.raises(InputError, match=message):
        read_lesson(data)


@pytest.mark.parametrize(
    ("line", "advised"),
    [
        ("n = 10^9", True),
        ("n = 1,000  # a thousand", True),
        ("title = It's easy", True),
        ("moves = [5, 10^9]", True),
        ('title = "a', False),
        ("a = 2  # again", False),
        ("moves = [1, 2", False),
        ("n 100", False),
    ],
)
def test_quotes_are_advised_only_where_they_are_missing(line, advised):
    with pytest.raises(InputError, match="Line 2") as refusal:
        read_lesson(f"a = 1\n{line}".encode())
    assert ("straight quotes" in str(refusal.value)) == advised


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format = 1", "format = 3", "format 3"),
        ("n = 100", "n = 10^2", "Line 10"),
        ("n = 100", "n = 1.000", "Case 1: n: .* two readings"),
        ("n = 100", "n = 50", "Case 1: pick: The pick must be from 1 to 50"),
        ("n = 100", "n = 100\nN = 7", "Case 1: “N” is given twice"),
        ("stones = [1, 4", "stons = [1, 4", "Case 5: stones is missing. Is “stons” meant"),
        ("[4, 1]", "[4, 4]", "Case 5: moves: Move 2 takes 4"),
        ('[5, "10^9"]', '"1,500"', "Case 2: moves: They must be a list"),
        ("format = 1", "format = 1\nCASE = 5", "“CASE” is not a list of cases"),
        ("n = 100", "n = 100\n" + "a." * 100 + "a = 1", "Line 11: .* The limit is 100"),
        ("warm-up.\n[[case]]", "warm-up.\n[case]", "Line 7: .* double brackets"),
        ("[4, 1]", "[4, 2, 1]", "over after move 2"),
        ("never advances", "slow", "Case 4: bug: “slow” is not known. Write 32-bit overflow"),
        ('"Halving a hundred"', "“Halving”", "Line 8: .* straight quotes"),
        ("part.\n[[case]]", "part.\n[case]", "Line 37: .* double brackets"),
        ("[1]*50", "[1]*5000000", "Case 6: .* 1,000,000"),
    ],
)
def test_a_mistake_is_reported_by_its_line_or_case(old, new, message):
    with pytest.raises(InputError, match=message):
        read_lesson(TEXT.replace(old, new).encode())


def test_an_unknown_key_is_named_with_the_nearest_known_one():
    (warning,) = read_lesson(b'[[case]]\npuzzle = "guess"\nn = 5\nqestion = "?"').warnings
    assert warning == "Case 1: “qestion” is not a known key. The nearest is “question”."


def test_saving_keeps_comments_with_their_case_and_unknown_keys():
    lesson = load_lesson(FORMAT_1).lesson
    assert lesson_bytes(lesson).decode() == TEXT.replace("format = 1", "format = 2")
    first, *middle, game, _ = lesson.entries
    edited = (game.with_text("notes", "New"), *middle, first.with_text("title", "Renamed"))
    text = lesson_bytes(replace(lesson, title="Other", entries=edited)).decode()
    assert '# The warm-up.\n[[case]]\ntitle = "Renamed"  # keep it short' in text
    assert '# The main part.\n[[case]]\ntitle = "Größe' in text
    assert 'title = "Other"\nroom = "B12"  # not ours' in text
    assert {"minutes": 5, "notes": "New"}.items() <= tomllib.loads(text)["case"][0].items()


def test_inline_cases_and_other_tables_survive_saving():
    text = b'case = [{puzzle = "guess", n = 5, mine = 1}]\n[school]\nname = "X"\n'
    saved = tomllib.loads(lesson_bytes(replace(read_lesson(text).lesson, title="T")).decode())
    case = {"puzzle": "guess", "n": 5, "mine": 1}
    assert saved == {"format": 2, "title": "T", "school": {"name": "X"}, "case": [case]}


@given(st.text())
def test_any_text_comes_back_as_written(text):
    lesson = load_lesson(FORMAT_1).lesson
    entry = replace(lesson.entries[0], title=text, question=text, notes=text)
    lesson = replace(lesson, title=text, entries=(entry,))
    assert contents(read_lesson(lesson_bytes(lesson)).lesson) == contents(lesson)


@pytest.mark.parametrize("boards", [search_boards, list_boards, stone_boards, why_boards])
def test_whatever_is_on_screen_can_be_saved_and_shown_again(qapp, boards):
    for board in boards():
        is_huge, counts_up = board.page.setup.fields[0].stands_for, "Search:" in board.description
        if not (is_huge or counts_up):
            table = board_table(board)
            again = read_board(Table(table)).at(board.step)
            assert board_table(again) == table
            assert (again.page.place.text, caption(again)) == (
                board.page.place.text,
                caption(board),
            )


def test_a_lesson_too_large_to_open_is_not_saved():
    entry = load_lesson(FORMAT_1).lesson.entries[0]
    entry = replace(entry, source=entry.source + "#" * 2**22)
    with pytest.raises(InputError, match="4 MB"):
        lesson_bytes(Lesson(entries=(entry,)))


def test_the_built_in_lessons_open_without_warnings():
    readings = [load_lesson(path) for path in sorted(asset("lessons").glob("*.toml"))]
    assert [reading.warnings for reading in readings] == [[]] * 6
    opening = next(entry.board for entry in readings[2].lesson.entries if entry.board)
    assert (opening.activity.pile.text(), opening.case.mode.id, shown(opening).in_heaps) == (
        "1, 4, 7, 2, 5",
        "play",
        False,
    )


def test_restored_work_keeps_its_place_and_its_language():
    lesson = load_lesson(FORMAT_1).lesson
    boards = [entry.board.with_display(language=JAVA) for entry in lesson.entries[3:5]]
    work = read_work(work_bytes(Work([*map(TabWork, boards)], lesson, current=4)))
    assert (work.current, [tab.board.display.language for tab in work.tabs]) == (
        4,
        [JAVA] * 2,
    )

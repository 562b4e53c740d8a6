import tomllib
from dataclasses import replace
from pathlib import Path

import pytest

from puzzles_gui.activities.board import with_mystery
from puzzles_gui.lessons.cases import board_table
from puzzles_gui.lessons.lesson import Staging
from puzzles_gui.lessons.reader import load_lesson, read_lesson
from puzzles_gui.lessons.recovery import Work, read_work, work_bytes
from puzzles_gui.lessons.writer import blank_slide, lesson_bytes, make_entry
from puzzles_gui.parsing import InputError
from tests.boards import fill_in, with_bug

SAMPLE = Path(__file__).with_name("format-2.toml")
TEXT = SAMPLE.read_text(encoding="utf-8")
BUG = '[[case]]\npuzzle = "guess"\nn = 10\npick = 10\nbug = "never advances"\n'
PRIVATE = (
    f'Goal = "my goal"\n{BUG}answer = """line one\nline two"""  # mine\nsteps = "a few"\n'
    f'mystery = true\nroom = 5\n{BUG}[case.side]\nleft = "window"\n'
)


def read(text):
    return read_lesson(text.encode()).lesson


def contents(lesson):
    return (lesson.title, lesson.goal, lesson.minutes), [
        (replace(e, board=None, source=""), e.board and (board_table(e.board), e.board.is_mystery))
        for e in lesson.entries
    ]


def restored(lesson):
    return read_work(work_bytes(Work([], lesson))).lesson


def first_case(change):
    return lambda lesson: lesson.spliced(0, 1, change(lesson.entries[0]))


def staged(**staging):
    return first_case(lambda entry: replace(entry, staging=Staging(**staging)))


NEW_THINGS = [
    lambda lesson: replace(lesson, goal="Halve"),
    lambda lesson: replace(lesson, minutes=5),
    lambda lesson: lesson.spliced(0, 0, blank_slide().with_text("text", 'a\n  "b"\n')),
    first_case(lambda entry: entry.with_text("answer", "Four")),
    first_case(lambda entry: make_entry(with_mystery(entry.board, True), entry)),
    staged(ask_at_end=True),
    staged(ask_first=False),
    staged(steps=0),
    staged(side=False),
]


def test_the_sample_opens_whole_and_saves_as_it_is():
    lesson, warnings, _ = load_lesson(SAMPLE)
    today, halving, bug, pile, ticket = lesson.entries
    assert (lesson.goal[:10], lesson.minutes, len(warnings)) == ("Find a bug", 25, 1)
    assert (today.board, today.text.splitlines()[2]) == (None, "  2. Who wins?")
    assert halving.staging == Staging(False, False, 2, False)
    assert (bug.staging, bug.board.is_mystery) == (Staging(True, side=True), True)
    assert (pile.staging, pile.board.display.side_view) == (Staging(ask_first=True), "rules")
    assert ticket.answer == "Twenty are enough."
    assert lesson_bytes(lesson).decode() == TEXT


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("steps = 2", 'steps = "a few"', "Case 2: steps:"),
        ("steps = 2", "steps = -1", "Case 2: steps:"),
        ("steps = 2", "steps = true", "Case 2: steps:"),
        ('"start"', '"middle"', "Case 2: ask_at: .* start or end"),
        ("side = false", 'side = "left"', "Case 2: side:"),
        ("ask_first = true", "ask_first = 3", "Case 4: ask_first:"),
        ("ask_first = true", "mystery = true", "Case 4: mystery: .* bug"),
        ('bug = "never advances"', "", "Case 3: mystery: .* bug"),
        ('"Twenty are enough."', "[20]", "Case 5: answer:"),
        ("minutes = 25", "minutes = 0", "minutes: .* 1 to"),
        ('"slide"', '"slid"', "Case 1: puzzle: .* slide"),
    ],
)
def test_a_bad_value_is_named(old, new, message):
    with pytest.raises(InputError, match=message):
        read(TEXT.replace(old, new))


def test_a_value_that_would_not_reopen_is_not_saved():
    with pytest.raises(InputError, match="minutes"):
        lesson_bytes(replace(read(BUG), minutes=0))


@pytest.mark.parametrize("head", ["", "format = 1\n"])
def test_format_1_ignores_the_new_keys_and_keeps_them(head):
    lesson, warnings, _ = read_lesson((head + PRIVATE).encode())
    assert contents(lesson) == contents(read(BUG * 2))
    assert ["format = 2" in warning for warning in warnings] == [1, 1, 1, 1, 0, 1]
    saved = lesson_bytes(lesson).decode()
    assert (tomllib.loads(saved)["format"], contents(read(saved))) == (2, contents(lesson))
    assert all(line in saved for line in PRIVATE.splitlines())


@pytest.mark.parametrize("use", NEW_THINGS)
@pytest.mark.parametrize("head", ["", "format = 1\n"])
def test_an_upgraded_file_means_what_is_in_memory_and_loses_nothing(head, use):
    lesson = use(read(head + PRIVATE))
    assert contents(lesson) != contents(read(PRIVATE))
    saved = lesson_bytes(lesson).decode()
    assert tomllib.loads(saved)["format"] == 2
    assert contents(read(saved)) == contents(lesson) == contents(restored(lesson))
    assert all(line in saved for line in PRIVATE.splitlines())
    assert lesson_bytes(restored(lesson)).decode() == saved


def test_update_leaves_private_keys_private():
    lesson = first_case(lambda e: make_entry(fill_in(e.board, "n", 20), e))(read(PRIVATE))
    saved = lesson_bytes(lesson).decode()
    board = read(saved).entries[0].board
    assert (board.case.n, board.is_mystery, "# mystery = true" in saved) == (20, False, True)


def test_a_format_2_file_stays_so_when_its_new_keys_go():
    lesson = read(f'format = 2\nminutes = 5\n{BUG}mystery = true\nask_at = "end"\nside = false\n')
    entry = make_entry(with_bug(lesson.entries[0].board, None), lesson.entries[0])
    lesson = replace(lesson, minutes=None, entries=(replace(entry, staging=Staging()),))
    assert tomllib.loads(lesson_bytes(restored(lesson)).decode()) == {
        "format": 2,
        "case": [{"puzzle": "guess", "n": 10, "pick": 10}],
    }


def test_format_2_recovered_work_opens_whole():
    work = read_work(SAMPLE.with_name("recovery-2.json").read_bytes())
    edited = TEXT.replace("= 25", "= 30").replace(", because ten halvings leave one number", "")
    assert contents(work.lesson) == contents(read(edited))
    assert [tab.board.is_mystery for tab in work.tabs] == [False, True]
    assert (work.current, work.unsaved) == (2, True)
    assert read_work(work_bytes(work)).tabs[1].board.is_mystery


def test_private_keys_in_format_1_recovered_work_stay_ignored():
    lesson = read_work(SAMPLE.with_name("recovery-1-private-keys.json").read_bytes()).lesson
    (entry,) = lesson.entries
    assert (lesson.title, lesson.goal, entry.question, entry.answer) == ("Mine", "", "Why?", "")
    assert (entry.staging, entry.board.is_mystery) == (Staging(), False)
    assert '# steps = "a few"' in lesson_bytes(lesson).decode()


@pytest.mark.parametrize("word", ["symptoms", "Two puzzles", "Twenty"])
def test_the_new_texts_are_checked_for_missing_glyphs(app, tmp_path, word):
    text = TEXT.replace("石", "").replace(word, "\U0010fffd")
    (path := tmp_path / "a.toml").write_text(text, encoding="utf-8")
    app.window.open_file(path)
    assert "U+10FFFD" in app.text("banner")


@pytest.mark.parametrize(
    "case", ['puzzle = "slide"\ncode = 7', 'puzzle = "guess"\nn = 9\nexplain = "on the board"']
)
def test_a_teachers_own_key_with_a_newer_keys_name_is_kept(case):
    text = f"format = 2\n\n[[case]]\n{case}\n".encode()
    assert lesson_bytes(read_lesson(text).lesson) == text

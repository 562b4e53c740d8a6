"""Update changes what the teacher changed, and nothing else."""

from pathlib import Path

import pytest

from puzzles_gui.lessons.cases import board_table
from puzzles_gui.lessons.reader import load_lesson, read_lesson
from puzzles_gui.lessons.recovery import TabWork, Work, read_work, work_bytes
from puzzles_gui.lessons.writer import lesson_bytes, make_entry
from tests.boards import answer, choose, fill_in, in_mode, press, with_bug

NO_PICK = "[[case]]\npuzzle = 'Guess'  # first\nN = 1e2\nmode = 'watch'  # for now\n"


def entry_of(text):
    return read_lesson(text.encode()).lesson.entries[0]


def restarted(board, entry):
    work = read_work(work_bytes(Work([TabWork(board)], read_lesson(entry.source.encode()).lesson)))
    return work.tabs[0].board, work.lesson.entries[0]


def test_update_with_nothing_changed_changes_no_byte():
    for entry in load_lesson(Path(__file__).with_name("format-1.toml")).lesson.entries:
        assert make_entry(entry.board.with_chance_drawn(), entry) == entry
        assert make_entry(*restarted(entry.board.with_chance_drawn(), entry)).source == entry.source


def test_update_rewrites_only_the_changed_value():
    entry = entry_of(NO_PICK)
    updated = make_entry(in_mode(entry.board.with_chance_drawn(), "you guess"), entry)
    assert updated.source == NO_PICK.replace("'watch'", '"you guess"')


def test_the_comments_of_a_changed_or_dropped_key_stay():
    entry = entry_of('[[case]]\npuzzle = "stones"\nstones = [1, # a\n2] # b\nview = "why" # c\n')
    updated = make_entry(fill_in(entry.board, "Stones", 3).with_display(view="pile"), entry)
    assert updated.source == '[[case]]\npuzzle = "stones"\n# a\nstones = [3] # b\n# c\n'


def test_a_value_that_a_dropped_key_implied_is_written():
    entry = entry_of(NO_PICK + 'bug = "32-bit overflow"\n')
    assert make_entry(with_bug(entry.board, None), entry).source == (
        NO_PICK + 'language = "java"\n'
    )


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize(
    ("change", "stays_random"),
    [
        (lambda board: board, True),
        (lambda board: choose(board, "Random"), True),
        (lambda board: fill_in(board, "n", 500), True),
        (lambda board: answer(in_mode(board, "you guess"), 50), True),
        (lambda board: fill_in(board, "Hidden pick", 7), False),
        (lambda board: fill_in(board, "Hidden pick", board.case.pick), False),
        (lambda board: press(board.with_display(view="tree"), "Search for 25"), False),
    ],
)
def test_a_pick_stays_random_until_one_is_chosen(qapp, change, stays_random, restart):
    entry = entry_of(NO_PICK)
    board = change(entry.board.with_chance_drawn())
    updated = make_entry(*(restarted(board, entry) if restart else (board, entry)))
    stored = entry_of(updated.source).board
    assert stored.case.pick == (None if stays_random else board.case.pick)
    assert board_table(stored) == board_table(updated.board)


def test_a_new_case_keeps_the_pick_on_screen():
    board = entry_of(NO_PICK).board.with_chance_drawn()
    source = f'[[case]]\npuzzle = "guess"\nn = 100\npick = {board.case.pick}\n'
    assert make_entry(board, None).source == source


def test_inline_cases_are_saved_with_their_own_comments_and_spellings():
    text = "format = 1\ncase = [\n# a\n{puzzle='guess', n=0x10, x=2.5}, # b\n"
    text += "# c\n{puzzle='guess', n=2}]"
    assert lesson_bytes(read_lesson(text.encode()).lesson).decode() == (
        "format = 2\n\n# a\n[[case]]\npuzzle='guess'\nn=0x10\nx=2.5\n# b\n\n"
        "# c\n[[case]]\npuzzle='guess'\nn=2\n"
    )

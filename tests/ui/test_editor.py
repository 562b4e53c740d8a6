import shutil
from pathlib import Path

import pytest
from PySide6.QtCore import QModelIndex
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QPlainTextEdit, QPushButton

from puzzles_gui.lessons.lesson import Staging
from puzzles_gui.lessons.reader import load_lesson
from tests.author import add_case, choose, order, write
from tests.driver import texts_of

pytestmark = pytest.mark.usefixtures("questions")

SLIDE, SEARCH, BUG, PILE = range(4)
DIFFERS = "The screen differs"


@pytest.fixture
def lesson(tmp_path):
    return Path(shutil.copy(Path(__file__).parents[1] / "lessons" / "format-2.toml", tmp_path))


@pytest.fixture
def editor(app, lesson):
    app.window.files.open(lesson)
    app.click("Dismiss")
    app.visible()
    return app


def saved(path, row):
    return load_lesson(path).lesson.entries[row]


def previewed(app):
    return " ".join(texts_of(app.find("The class's screen").frame))


def test_every_key_is_set_saved_and_undone(editor, lesson, questions):
    open_lesson = editor.window.workspace.open_lesson
    before = open_lesson.lesson
    choose(editor, BUG)
    write(editor, "Answer", "The last.")
    editor.choose("Question comes", "Question first")
    editor.choose("Ask first here", "Ask first: on")
    editor.choose("Side panel", "Side panel: auto")
    editor.choose("General results", "Rule: kept back")
    editor.type("Steps to show", "x12", enter=False)
    editor.click("Mystery", "Pick by chance", "About")
    editor.find("Goal").setFocus()
    editor.press("Ctrl+End", "!")
    write(editor, "Minutes", "0")
    editor.choose("Add", "A slide")
    write(editor, "Text", "Bye")
    editor.press("Ctrl+S")
    entry, whole = saved(lesson, BUG), load_lesson(lesson).lesson
    assert (entry.answer, entry.staging) == ("The last.", Staging(False, True, 12, None, False))
    assert (entry.board.is_mystery, entry.board.case.pick) == (False, None)
    assert (whole.goal, whole.minutes) == (before.goal + "!", 250)
    assert (saved(lesson, BUG + 1).text, questions.asked) == ("Bye", [])
    editor.press(*["Ctrl+Z"] * 12)
    assert open_lesson.lesson is before
    assert (editor.board.is_mystery, editor.text("notice")) == (True, "")


def test_a_pick_left_to_chance_is_no_difference_and_can_be_fixed_again(editor, lesson):
    choose(editor, SEARCH)
    editor.click("Pick by chance")
    assert editor.text("notice") == ""
    choose(editor, PILE)
    choose(editor, SEARCH)
    assert editor.text("notice") == ""
    editor.click("Pick by chance")
    editor.press("Ctrl+S")
    assert saved(lesson, SEARCH).board.case.pick == editor.board.case.pick


@pytest.mark.parametrize(
    ("row", "shown"),
    [
        (SLIDE, ["Text", "Code"]),
        (SEARCH, ["Set up", "Pick by chance"]),
        (BUG, ["Set up", "Pick by chance", "Mystery"]),
        (PILE, ["Set up"]),
    ],
)
def test_only_the_controls_that_apply_are_shown(editor, row, shown):
    choose(editor, row)
    assert (
        list(filter(editor.has, ["Text", "Code", "Set up", "Pick by chance", "Mystery"])) == shown
    )


def test_the_preview_shows_each_phase_and_never_the_notes(editor):
    choose(editor, PILE)
    question = previewed(editor)
    assert ("Who wins this pile?" in question, "Alice does" in question) == (True, False)
    editor.find("Screens").setFocus()
    editor.press("End")
    assert "Alice does" in previewed(editor)
    assert "Count the hands" not in question + previewed(editor)
    choose(editor, SEARCH)
    editor.find("Screens").setFocus()
    editor.press("End")
    assert "731" in previewed(editor)


@pytest.mark.parametrize(
    ("answer", "stones", "notes"),
    [
        ("Update and save", "7, 8", "Count the hands.!"),
        ("Save without it", "1, 4, 2, 5", "Count the hands.!"),
        ("Cancel", "1, 4, 2, 5", "Count the hands."),
    ],
)
def test_save_asks_about_changed_stones(editor, lesson, questions, answer, stones, notes):
    choose(editor, PILE)
    write(editor, "Notes", "!")
    editor.click("Set up")
    editor.type("Stones", "7, 8", enter=False)
    questions.answers = [answer]
    editor.press("Ctrl+S")
    entry = saved(lesson, PILE)
    assert (entry.board.activity.pile.text(), entry.notes, len(questions.asked)) == (
        stones,
        notes,
        1,
    )
    assert editor.value("Stones") == "7, 8"


@pytest.mark.parametrize("way", ["close", "new", "open", "start"])
def test_leaving_asks_about_work_on_screen(editor, lesson, questions, way):
    leave = {
        "close": editor.window.close,
        "new": lambda: editor.press("Ctrl+N"),
        "open": lambda: editor.window.files.open(lesson),
        "start": lambda: editor.press("Ctrl+L", "Space"),
    }[way]
    choose(editor, SEARCH)
    editor.click("Set up")
    editor.type("n", "2000")
    questions.answers = ["Update and save"]
    leave()
    assert saved(lesson, SEARCH).board.case.n == 2000


@pytest.mark.parametrize("change", [("n", "2000"), ("Hidden pick", "5")])
def test_revert_returns_to_the_exact_step(editor, change):
    choose(editor, SEARCH)
    editor.click("Set up")
    editor.press("PgDown", "PgDown")
    assert DIFFERS not in editor.text("notice")
    editor.type(*change)
    assert DIFFERS in editor.text("notice")
    editor.click("Revert")
    assert (editor.board.case.n, editor.board.case.pick, editor.board.step) == (1000, 731, 2)
    assert not editor.has("Update")


@pytest.mark.parametrize("work", ["view", "n"])
def test_choosing_another_case_says_that_undo_brings_the_work_back(editor, work):
    choose(editor, SEARCH)
    editor.click("Set up")
    editor.click("Tree") if work == "view" else editor.type("n", "2000")
    before = editor.board.display.view, editor.board.case.n
    editor.press("Ctrl+PgDown")
    assert "Undo brings back" in editor.text("banner")
    editor.press("Ctrl+Z")
    assert (editor.board.display.view, editor.board.case.n) == before
    assert DIFFERS in editor.text("notice")


def test_the_same_stones_typed_again_are_compared_once(editor, monkeypatch):
    choose(editor, PILE)
    editor.click("Set up")
    editor.type("Stones", "4, 1, 2, 5")
    assert DIFFERS in editor.text("notice")
    editor.type("Stones", "1, 4, 2, 5")
    assert DIFFERS not in editor.text("notice")
    monkeypatch.setattr(type(editor.board.case.pile), "text", None)
    assert not editor.window.workspace.open_lesson.screen_differs


def test_undo_in_notes_never_moves_one_cases_notes_to_another(editor):
    editor.find("Notes").setFocus()
    editor.press("Ctrl+A", "Del")
    choose(editor, PILE)
    editor.find("Notes").setFocus()
    editor.press("Ctrl+Z")
    entries = editor.window.workspace.open_lesson.lesson.entries
    assert (entries[SLIDE].notes, entries[PILE].notes) == (
        "Wait for the late ones.",
        "Count the hands.",
    )
    assert (editor.find("Cases").currentRow(), editor.find("Notes").text()) == (
        SLIDE,
        entries[SLIDE].notes,
    )


def test_saving_keeps_a_private_key_of_format_1_and_does_not_project_it(app, tmp_path):
    path, text = tmp_path / "old.toml", '[[case]]\npuzzle = "guess"\nn = 9\nanswer = "Mine"\n'
    path.write_text(text)
    app.window.files.open(path)
    app.visible()
    app.choose("Add", "A slide")
    QTest.keyClicks(app.find("Title"), "End")
    app.press("Ctrl+S")
    assert '# answer = "Mine"' in path.read_text()
    assert (saved(path, 0).answer, saved(path, 1).title) == ("", "End")


def test_text_typed_over_a_count_that_only_a_file_can_hold_changes_nothing(app, tmp_path):
    (tmp_path / "a.toml").write_text('format = 2\n[[case]]\npuzzle = "guess"\nn = 9\nsteps = 0')
    app.window.files.open(tmp_path / "a.toml")
    lesson = app.window.workspace.open_lesson
    app.paste("Steps to show", "x")
    assert lesson.entry.staging.steps == 0
    app.paste("Steps to show", "3")
    assert lesson.entry.staging.steps == 3


@pytest.mark.parametrize(
    ("title", "command", "name"),
    [
        ("Year 8 Monday", "Save As", "Year 8 Monday.toml"),
        ("../9/A: why?", "Save a copy", "9 A why-students.toml"),
        ("Year 8", "Handout", "Year 8-handout.pdf"),
        ("Year 8", "Worksheet", "Year 8-worksheet.pdf"),
        ("?", "Web", "lesson.html"),
    ],
)
def test_a_file_is_named_after_the_lesson(app, monkeypatch, title, command, name):
    offered = []
    monkeypatch.setattr(QFileDialog, "exec", lambda dialog: offered.extend(dialog.selectedFiles()))
    app.press("Ctrl+N")
    add_case(app)
    app.type("Lesson title", title, enter=False)
    app.menu(command) if "Save" in command else order(app, "Export", "lesson", command)
    assert [Path(each).name for each in offered] == [name]


def test_a_bug_is_in_reach_from_the_editor_and_a_mystery_is_never_called_no_bug(app):
    def ticked():
        menu = app.find("Add a bug").menu()
        menu.aboutToShow.emit()
        return [action.text() for action in menu.actions() if action.isChecked()]

    app.window.resize(1160, 700)
    app.press("Ctrl+N")
    app.choose("Add", "A case of Guess")
    app.choose("Add a bug", "Never advances")
    app.click("Load a case that breaks it", "Update", "Mystery", "Set up")
    assert (ticked(), "LeetCode 374" in app.everything_readable().splitlines()) == (
        ["A mystery bug"],
        False,
    )
    assert "no failure" not in app.everything_readable()
    app.type("Hidden pick", "5")
    app.click("Update")
    assert "no failure" in app.everything_readable()


def test_a_lesson_of_six_cases_with_a_code_slide_is_written_reordered_and_previewed(
    launch, save_to, tmp_path
):
    app = launch((1366, 768))
    app.press("Ctrl+N")
    for n in (10, 20, 30):
        app.choose("Add", "A case of Guess")
        app.type("n", str(n))
        app.click("Update")
        write(app, "Question", f"How many guesses for {n}?")
    app.choose("Add", "A case of Stone")
    app.click("Back to the editor", "Duplicate")
    app.choose("Add", "A slide")
    app.press("A", "Tab", "Z", "Tab")
    QTest.keyClicks(app.window.focusWidget(), "while low <= high:")
    assert previewed(app).split() == ["6", "of", "6", "a", "z", "while", "low", "<=", "high:"]
    app.find("Cases").model().moveRow(QModelIndex(), 5, QModelIndex(), 1)  # As a drop does.
    choose(app, 0)
    app.press("Ctrl+Down")
    assert "How many guesses for 10?" in previewed(app)
    save_to(tmp_path / "six.toml")
    app.press("Ctrl+S")
    entries = load_lesson(tmp_path / "six.toml").lesson.entries
    assert entries[0].code == "while low <= high:"
    assert [entry.question[-3:] for entry in entries] == ["", "10?", "20?", "30?", "", ""]
    assert app.window.size().toTuple() == (1366, 768)
    for control in app.visible(QPushButton) + app.visible(QPlainTextEdit):
        assert control.visibleRegion().boundingRect() == control.rect()
        assert control.width() >= control.minimumSizeHint().width()


def test_a_box_grows_with_its_text(editor, qtbot):
    notes = editor.find("Notes")
    before = notes.height()
    notes.insertPlainText("line\n" * 12)
    qtbot.waitUntil(lambda: notes.height() > 2 * before)
    assert notes.verticalScrollBar().maximum() == 0


def test_after_a_restart_another_case_replaces_no_work(editor, launch):
    choose(editor, PILE)
    editor.window.close()
    app = launch()
    choose(app, SEARCH)
    assert "replaced" not in app.text("banner")

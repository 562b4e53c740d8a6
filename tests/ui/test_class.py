"""Class, through the window. Every name here is made up."""

import csv
import io
from zipfile import ZipFile

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QInputDialog, QPlainTextEdit

from puzzles_gui.lessons.writer import lesson_bytes
from puzzles_gui.marking import judging
from tests.coder import NO_ZEROS, SEARCH, STONES, STOPS_EARLY, Coder
from tests.driver import Driver
from tests.marking.test_hand_ins import pdfs_in, zipped
from tests.teacher import Teacher

CODES = {
    "Firstling": SEARCH,
    "Secondling": STOPS_EARLY,
    "Thirdling": STOPS_EARLY + "\nunused = 'longer than the other one'\n",
    "Fourthling": SEARCH.replace("left = m + 1", "left = m"),
}
GRADEBOOK = "Identifier,Full name,Grade,Feedback comments\n" + "".join(
    f"Participant {id},{name},,\n" for id, name in enumerate([*CODES, "Absent"], 101)
)


def download(codes):
    files = {
        f"{name}_{id}_assignsubmission_file/{name}.py": f"# By {name}\n{code}print('{name}')\n"
        for id, (name, code) in enumerate(codes.items(), 101)
    }
    return zipped(files | {"Firstling_101_assignsubmission_file/notes.pdf": "%PDF"})


@pytest.fixture
def week(tmp_path):
    (path := tmp_path / "Week 4.zip").write_bytes(download(CODES))
    return path


@pytest.fixture
def runs(monkeypatch):
    codes, check = [], judging.check
    monkeypatch.setattr(judging, "check", lambda s, *rest: codes.append(s.code) or check(s, *rest))
    return codes


@pytest.fixture
def teacher(app, qtbot, week, runs):
    teacher = Teacher(app, qtbot)
    teacher.drop(week)
    teacher.click("Check")
    return teacher


def class_screen(app):
    QTest.qWaitForWindowActive(app.window.presenter.window)
    return Driver(app.window.presenter.window)


def names_in(text):
    return [name for name in CODES if name.lower() in text.lower()]


def test_from_a_download_to_marks_a_lesson_and_feedback(
    teacher, launch, qtbot, week, runs, save_to, tmp_path, monkeypatch
):
    app = teacher.app
    assert teacher.groups == [
        "Stops too early: 2 students. Python 2. Mark 0",
        "Never advances: 1 student. Python 1. Mark 0",
        "Passed: 1 student. Python 1. Mark 10",
    ]
    assert "n = 1, pick = 1" in app.text("summary")
    sample = app.find("Shortest code")
    assert ("Secondling" in sample.toPlainText(), sample.marks.faulty) == (True, (5,))
    app.type("Mark", "6")
    app.type("Comment", "What if <they> meet?")
    teacher.type_in_cell(1, "Mark", "7,5")
    assert teacher.column("Mark") == ["6", "7.5"]

    app.click("Show the class")
    screen = class_screen(app)
    qtbot.waitUntil(lambda: app.board.activity.trace is not None, timeout=30_000)
    for _ in range(5):
        words = screen.everything_readable()
        assert ("left < right" in words, "too early" in words, names_in(words)) == (True, False, [])
        screen.press("PgDown")
    screen.press("Esc")
    assert (app.has("Groups"), app.window.close()) == (True, True)

    week.unlink()
    app = launch()
    assert not names_in(app.everything_readable() + app.code)
    (teacher := Teacher(app, qtbot)).click("Class")
    assert (teacher.column("Mark"), len(runs)) == (["6", "7.5"], 4)

    save_to(marks := tmp_path / "marks.csv")
    teacher.export("Sheet")
    rows = list(csv.DictReader(io.StringIO(marks.read_text("utf-8-sig"))))
    assert {row["Student"]: (row["Mark"], row["Comment"]) for row in rows} == {
        "Firstling": ("10", ""),
        "Secondling": ("6", "What if <they> meet?"),
        "Thirdling": ("7.5", "What if <they> meet?"),
        "Fourthling": ("0", ""),
    }

    save_to(feedback := tmp_path / "feedback.zip")
    teacher.export("Feedback")
    texts = {path.partition("_")[0]: text for path, text in pdfs_in(feedback).items()}
    assert {name: names_in(text) for name, text in texts.items()} == {n: [n] for n in CODES}
    assert [name for name in CODES if "<they>" in texts[name]] == ["Secondling", "Thirdling"]
    assert "change to line 5" in texts["Thirdling"]

    (source := tmp_path / "grades.csv").write_text(GRADEBOOK)
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(source), ""))
    save_to(filled := tmp_path / "filled.csv")
    teacher.export("Gradebook")
    assert "Participant 103,Thirdling,7.5,What if <they> meet?\n" in filled.read_text()
    assert "Absent" in app.find("Not filled in", QPlainTextEdit).toPlainText()


def test_nothing_runs_until_check(app, qtbot, week, runs):
    (teacher := Teacher(app, qtbot)).drop(week)
    assert app.text("progress") == "Week 4.zip  ·  Moodle  ·  4 students"
    assert teacher.column("File") == [f"{name}.py" for name in sorted(CODES)]
    teacher.click_cell(0, "")
    assert ("Firstling" in app.code, app.board.activity.document.checked, runs) == (True, None, [])


def test_checking_again_runs_only_what_changed_and_marks_stay(teacher, week, runs):
    teacher.app.type("Mark", "6")
    teacher.type_in_cell(1, "Mark", "4")
    week.write_bytes(download(CODES | {"Thirdling": SEARCH}))
    teacher.click("Check again")
    teacher.app.click("Students")
    assert (len(runs), teacher.column("Mark")) == (5, ["10", "0", "6", "4"])
    assert teacher.column("Note") == ["", "", "", "Changed since marked"]


def test_marks_can_be_undone_here_and_not_from_a_puzzle(teacher):
    app = teacher.app
    app.type("Mark", "6")
    teacher.type_in_cell(0, "Mark", "4")
    app.click("Watch")
    app.press("Ctrl+Z")
    app.click("Class")
    seen = []
    for key in ("Ctrl+Z", "Ctrl+Z", "Ctrl+Y"):
        app.press(key)
        seen.append(teacher.column("Mark"))
    assert seen == [["6", "6"], ["0", "0"], ["6", "6"]]


def test_a_mark_that_cannot_be_changes_nothing(teacher):
    app = teacher.app
    app.type("Mark", "6")
    app.type("Mark", "60")
    assert "from 0 to 10" in app.text("problem")
    app.type("Out of", "5")
    assert "a mark of 6" in app.text("problem")
    teacher.type_in_cell(0, "Mark", "x")
    assert ("not a mark" in app.text("banner"), teacher.column("Mark")) == (True, ["6", "6"])
    app.type("Out of", "20")
    assert teacher.groups[-1].endswith("Mark 20")


def test_half_typed_words_and_another_windows_marks_are_kept(teacher, launch, qtbot):
    (other := Teacher(launch(), qtbot)).click("Class")
    other.app.type("Mark", "3")
    teacher.app.window.activateWindow()
    QTest.qWaitForWindowActive(teacher.app.window)
    teacher.app.type("Comment", "Unfinished", enter=False)
    teacher.app.window.close()
    (later := Teacher(launch(), qtbot)).click("Class")
    assert (later.app.value("Mark"), later.app.value("Comment")) == ("3", "Unfinished")


def test_the_same_download_keeps_its_marks_and_next_weeks_starts_afresh(teacher, week):
    teacher.app.type("Mark", "6")
    (again := week.with_name("Week 4 (1).zip")).write_bytes(download(CODES | {"Late": SEARCH}))
    teacher.drop(again)
    assert teacher.groups[0].endswith("Mark 6")
    week.write_bytes(download({name: f"{code}\n# Week 5\n" for name, code in CODES.items()}))
    teacher.drop(week)
    teacher.click("Check")
    assert teacher.groups[0].endswith("Mark 0")
    teacher.app.choose("More", "Earlier classes", "Week 4 (1)")
    teacher.wait()
    assert teacher.groups[0].endswith("Mark 6")


def test_stop_keeps_what_is_done(app, qtbot, week, runs):
    week.write_bytes(download(CODES | {"Sleeper": "import time\ntime.sleep(99)\n" + SEARCH}))
    (teacher := Teacher(app, qtbot)).drop(week)
    app.click("Check")
    qtbot.waitUntil(lambda: app.text("progress") == "Checked 4 of 5", timeout=30_000)
    teacher.click("Stop")
    assert teacher.groups[-2:] == [
        "Passed: 1 student. Python 1. Mark 10",
        "Not checked yet: 1 student. Python 1. No mark",
    ]


def test_open_and_back_leave_the_teachers_own_code_alone(app, qtbot, week, launch):
    (coder := Coder(app, qtbot)).paste("# Mine")
    (teacher := Teacher(app, qtbot)).drop(week)
    teacher.click("Check")
    teacher.click_cell(0, "")
    coder.wait()
    assert ("Secondling" in app.code, "Wrong answer" in coder.verdict) == (True, True)
    assert app.text("visit") == "Secondling (102): Secondling.py"
    app.click("Back to the class")
    assert (app.has("Groups"), app.code, app.has("Back to the class")) == (True, "# Mine", False)
    teacher.click_cell(0, "")
    app.window.close()
    assert launch().code == "# Mine"


def test_presenting_an_opened_hand_in_takes_its_names_out(teacher):
    teacher.click_cell(1, "")
    teacher.app.press("F5")
    words = class_screen(teacher.app).everything_readable()
    assert ("left < right" in words, names_in(words)) == (True, [])


def test_a_lesson_has_a_case_for_each_group_and_no_name(teacher):
    teacher.app.click("Make a lesson")
    lesson = teacher.app.window.workspace.open_lesson.lesson
    assert [entry.answer.partition(".")[0] for entry in lesson.entries] == [
        *("Stops too early", "Never advances", "It passes every case")
    ]
    assert "change to line 4" in lesson.entries[0].answer
    assert not names_in(lesson_bytes(lesson).decode())
    assert teacher.app.window.isWindowModified()


def test_students_sort_and_filter(teacher):
    teacher.app.click("Students")
    teacher.table.sortByColumn(5, Qt.SortOrder.DescendingOrder)
    assert teacher.column("Student")[0] == "Firstling (101)"
    teacher.app.type("Filter", "too EARLY")
    assert sorted(teacher.column("Student")) == ["Secondling (102)", "Thirdling (103)"]
    teacher.app.click("1 other file was not checked")
    assert teacher.app.find("Other files", QPlainTextEdit).toPlainText().endswith("notes.pdf")


def test_several_files_are_a_class_for_the_puzzle_that_they_solve(app, qtbot, tmp_path):
    for name, code in {"a.py": STONES, "b.py": NO_ZEROS}.items():
        (tmp_path / name).write_text(code)
    (teacher := Teacher(app, qtbot)).drop(tmp_path / "a.py", tmp_path / "b.py")
    teacher.click("Check")
    assert (app.board.puzzle_id, teacher.groups[0][:18]) == ("stones", "Ignores the passes")


def test_the_example_class_takes_one_click(app, qtbot):
    (teacher := Teacher(app, qtbot)).click("Class")
    teacher.click("Try an example class")
    assert teacher.column("Student") == [f"Student {number}" for number in range(1, 20)]


def test_a_bad_zip_leaves_the_open_class_as_it_is(teacher, week):
    week.write_bytes(week.read_bytes()[:-30])
    for try_it in (lambda: teacher.drop(week), lambda: teacher.click("Check again")):
        try_it()
        assert ("cut short" in teacher.app.text("banner"), len(teacher.groups)) == (True, 3)


def test_an_export_never_replaces_an_input(teacher, week, save_to, tmp_path, monkeypatch):
    save_to(week)
    teacher.export("Feedback")
    assert "one of the inputs" in teacher.app.text("banner")
    assert len(ZipFile(week).namelist()) == 5
    (source := tmp_path / "a.csv").write_text(text := "ID-Nummer,Bewertung\nTeilnehmer/in101,\n")
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(source), ""))
    monkeypatch.setattr(QInputDialog, "getItem", lambda *given, **_: (given[3][1], True))
    for path in source, tmp_path / "b.csv":
        save_to(path)
        teacher.export("Gradebook")
    assert (source.read_text(), path.read_text()) == (text, text.replace("101,", "101,10"))


def test_with_no_confinement_check_asks_first(app, qtbot, week, runs, questions, no_confinement):
    (teacher := Teacher(app, qtbot)).drop(week)
    teacher.click("Check")
    assert (len(questions.asked), runs) == (1, [])
    questions.answers.append("Run them anyway")
    teacher.click("Check")
    assert len(teacher.groups) == 3


def test_damaged_marks_are_never_written_over(teacher, home, launch, qtbot):
    teacher.app.type("Mark", "6")
    (marks,) = home.glob("classes/*/marks.json")
    marks.write_text("{cut")
    teacher.app.type("Mark", "5")
    assert "export its marks" in teacher.app.text("banner")
    assert (teacher.column("Mark"), marks.read_text()) == (["5", "5"], "{cut")


def test_a_class_is_removed_only_when_that_is_agreed(teacher, home, questions):
    teacher.app.choose("More", "Remove")
    assert teacher.app.has("Groups")
    questions.answers.append("Remove it")
    teacher.app.choose("More", "Remove")
    assert (teacher.app.has("Open a zip…"), list(home.glob("classes/*"))) == (True, [])

"""Marking a class, through the window. Every name here is made up."""

import csv
import io
from zipfile import ZipFile

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QPlainTextEdit

from puzzles_gui.lessons.writer import lesson_bytes
from tests.coder import NO_ZEROS, SEARCH, STONES, STOPS_EARLY, Coder
from tests.driver import Driver
from tests.marking.week import CODES, download
from tests.marking.zips import column_of, pdfs_in, zipped
from tests.teacher import Teacher
from tests.ui.test_fit import faults

HEAD = "Identifier,Full name,Grade,Maximum Grade,Feedback comments\n"
GRADEBOOK = HEAD + "".join(
    f"Participant {id},{name},,100.00,\n" for id, name in enumerate([*CODES, "Absent"], 101)
)


def class_screen(app):
    QTest.qWaitForWindowActive(app.window.presenter.window)
    return Driver(app.window.presenter.window)


def names_in(text):
    return [name for name in CODES if name.lower() in text.lower()]


def test_from_a_download_to_marks_and_feedback(
    teacher, launch, qtbot, week, runs, save_to, tmp_path
):
    app = teacher.app
    assert teacher.groups == [
        "Stops too early: 2 students. 2 to mark",
        "Never advances: 1 student. 1 to mark",
        "Passed: 1 student. Mark 10",
    ]
    assert ("n = 1, pick = 1" in app.text("summary"), app.text("to_mark")) == (True, "3 to mark")
    sample = app.find("Shortest code")
    assert ("Secondling" in sample.toPlainText(), sample.marks.faulty) == (True, (5,))
    app.type("Mark", "6")
    app.type("Comment", "What if <they> meet?")
    teacher.choose("Thirdling")
    app.type("Mark", "7,5")
    ran = len(runs)
    assert app.window.close()

    week.unlink()
    app = launch()
    assert not names_in(app.everything_readable() + app.code)
    (teacher := Teacher(app, qtbot)).click("Class")
    assert (teacher.column("Mark"), len(runs)) == (["10", "", "6", "7.5"], ran)

    save_to(marks := tmp_path / "marks.csv")
    teacher.export("Sheet")
    assert app.find("Export").menu().actions()[0].text() == "1 student is still to mark."
    assert app.text("banner").startswith("1 student is still to mark. Saved")
    rows = list(csv.DictReader(io.StringIO(marks.read_text("utf-8-sig"))))
    assert {row["Student"]: (row["Mark"], row["Comment"]) for row in rows} == {
        "Firstling": ("10", ""),
        "Secondling": ("6", "What if <they> meet?"),
        "Thirdling": ("7.5", "What if <they> meet?"),
        "Fourthling": ("", ""),
    }

    save_to(feedback := tmp_path / "feedback.zip")
    teacher.export("Feedback")
    texts = {path.partition("_")[0]: text for path, text in pdfs_in(feedback).items()}
    assert {name: names_in(text) for name, text in texts.items()} == {n: [n] for n in CODES}
    assert [name for name in CODES if "<they>" in texts[name]] == ["Secondling", "Thirdling"]
    for words in "Week 4", "Mark: 7.5 of 10", "Look at line 5":
        assert words in texts["Thirdling"]
    assert "upload the marks first" in app.text("banner")


def test_enter_goes_to_the_next_student_to_mark_with_their_own_code(teacher):
    app, seen = teacher.app, []
    app.click("Next to mark")
    for keys in ["4", "Return"], ["Return"], ["2", "Tab", "X", "Return"], ["9", "9", "Return"]:
        seen += names_in(app.text("page_title")) + names_in(
            app.find("Student's code").toPlainText()
        )
        app.press(*keys)
    assert seen[::2] == seen[1::2] == ["Secondling", "Thirdling", "Fourthling", "Thirdling"]
    assert "not a mark" in app.text("problem")
    app.type("Mark", "9")
    assert teacher.by_name() == dict(zip(CODES, ["10", "4", "9", "2"], strict=True))
    assert (teacher.by_name("Comment")["Fourthling"], app.text("to_mark")) == ("x", "All marked")


def test_a_half_typed_mark_goes_to_the_student_that_it_was_typed_for(teacher):
    teacher.choose("Secondling")
    teacher.app.type("Mark", "3", enter=False)
    teacher.choose("Thirdling")
    assert (teacher.app.value("Mark"), teacher.by_name()["Secondling"]) == ("", "3")


def test_marking_a_group_leaves_a_students_own_mark(teacher):
    teacher.choose("Thirdling")
    teacher.app.type("Mark", "8")
    teacher.choose("Stops too early")
    teacher.app.type("Mark", "6")
    assert "1 keeps a mark of their own" in teacher.app.text("about")
    assert teacher.column("Mark") == ["10", "", "6", "8"]


def test_new_full_marks_rescale_every_mark_exactly_and_in_one_step(teacher):
    app, seen = teacher.app, []
    app.type("Mark", "7")
    for out_of in "100", "1", "0.03", "100":
        app.type("Out of", out_of)
        seen.append(teacher.column("Mark")[1:3])
    assert seen == [["", "70"], ["", "0.7"], ["", "0.02"], ["", "70"]]
    app.press(*["Ctrl+Z"] * 4)
    assert (teacher.column("Mark"), app.value("Out of")) == (["10", "", "7", "7"], "10")


def test_the_gradebook_is_scaled_and_shown_first_and_filled_cells_stay(teacher, tmp_path, save_to):
    teacher.app.type("Mark", "7")
    teacher.app.type("Comment", "- Look, again")
    text = GRADEBOOK.replace("Firstling,", "Firstling,85").replace("Thirdling,", "Thirdling,EX")
    (source := tmp_path / "grades.csv").write_text(text)
    preview = teacher.open_gradebook(source)
    assert preview.text("summary").startswith(
        "1 student is still to mark. The gradebook is out of 100"
    )
    assert preview.rows == [
        ("Absent", "Choose…", "–", "–", "No match"),
        ("Fourthling", "Fourthling (104)", "–", "–", "Still to mark"),
        ("Thirdling", "Thirdling (103)", "EX", "EX", "Left as it is"),
        ("Firstling", "Firstling (101)", "85", "85", "Yours is 100"),
        ("Secondling", "Secondling (102)", "–", "70", ""),
    ]
    assert (
        preview.text("tally") == "1 will be written, and 4 will not. 1 comment will not be written."
    )
    save_to(filled := tmp_path / "filled.csv")
    preview.write()
    assert filled.read_text() == text.replace(
        "Secondling,,100.00,", 'Secondling,70,100.00," - Look, again"'
    )

    preview = teacher.open_gradebook(source)
    QTest.keyClick(preview.find("Replace existing marks"), Qt.Key.Key_Space)
    preview.pair(0, "Secondling")
    preview.pair(4, "Nobody")
    preview.write()
    assert column_of(filled, "Grade") == ["100", "", "EX", "", "70"]


def test_a_gradebook_that_does_not_say_is_asked_about(teacher, tmp_path, save_to):
    (source := tmp_path / "a.csv").write_text(text := "Name;Week 3;Week 4;Notes\nFirstling;2;;\n")
    preview = teacher.open_gradebook(source)
    assert (preview.rows, preview.find("Write 0 marks…").isEnabled()) == ([], False)
    preview.find("Marks", QComboBox).setCurrentText("Week 4")
    assert "does not say what it is out of" in preview.text("summary")
    QTest.qWaitForWindowActive(preview.window)
    preview.type("The gradebook is out of", "2.5")
    save_to(source)
    preview.click("Write 1 mark…")
    assert ("one of the inputs" in preview.text("problem"), source.read_text()) == (True, text)
    save_to(filled := tmp_path / "b.csv")
    preview.write()
    assert filled.read_text() == text.replace("2;;", "2;2,5;")


def test_moodle_in_another_language_takes_comments_in_its_last_column(teacher, tmp_path, save_to):
    teacher.app.type("Mark", "5")
    teacher.app.paste("Comment", 'Sag "warum"; Ω')
    head = "ID;Name;Bewertung;Bestwertung;Geändert;Feedback\nTeilnehmer/in102;Secondling;"
    (source := tmp_path / "a.csv").write_text(f"{head};15,00;-;\n", "utf-8")
    save_to(filled := tmp_path / "b.csv")
    teacher.open_gradebook(source).write()
    assert filled.read_text("utf-8") == f'{head}7,5;15,00;-;"Sag ""warum""; Ω"\n'


def test_nothing_runs_until_check(app, qtbot, week, runs):
    (teacher := Teacher(app, qtbot)).drop(week)
    assert app.text("progress") == "Week 4  ·  4 students"
    assert app.find("Read as").text() == "Read as Moodle ▾"
    assert teacher.column("File") == [f"{name}.py" for name in sorted(CODES)]
    app.click("Step through it")
    assert ("Firstling" in app.code, app.board.activity.document.checked, runs) == (True, None, [])


def test_work_that_nobody_has_read_has_no_mark(app, qtbot, week):
    files = {
        "Ann/scan.pdf": "%PDF",
        "Bo/a.tar.gz": "",
        "Cy/a.py": "print(input())",
        "Di/a.py": SEARCH,
    }
    week.write_bytes(zipped(files | {"Di/notes.pdf": "%PDF"}))
    (teacher := Teacher(app, qtbot)).drop(week)
    teacher.click("Check")
    assert teacher.groups == ["To read: 3 students. 3 to mark", "Passed: 1 student. Mark 10"]
    teacher.choose("Ann")
    assert "Ann/scan.pdf" in app.find("Files to read").toPlainText()
    app.click("5 files: 1 checked, 3 to read, 1 other")
    assert app.find("Files", QPlainTextEdit).toPlainText().splitlines() == [
        *("To read: Ann/scan.pdf", "To read: Bo/a.tar.gz", "To read: Cy/a.py"),
        *("Not checked: Di/notes.pdf", "Solution: Di/a.py"),
    ]


def test_two_solutions_are_both_shown_and_have_no_mark(app, qtbot, week):
    week.write_bytes(zipped({"Ann/a.py": SEARCH, "Ann/b.py": STOPS_EARLY, "Bo/a.py": SEARCH}))
    (teacher := Teacher(app, qtbot)).drop(week)
    teacher.click("Check")
    teacher.choose("Ann")
    assert (app.text("outcome"), app.value("Mark")) == ("✓ Passed", "")
    app.choose("File", "b.py")
    assert (app.text("outcome"), app.find("Student's code").toPlainText()) == (
        "✗ Stops too early",
        STOPS_EARLY,
    )


def test_marks_can_be_undone_here_and_not_from_a_puzzle(teacher):
    app = teacher.app
    app.type("Mark", "6")
    app.click("Students")
    teacher.type_in_cell(2, "Mark", "4")
    app.click("Watch")
    app.press("Ctrl+Z")
    app.click("Class")
    seen = []
    for key in ("Ctrl+Z", "Ctrl+Z", "Ctrl+Y"):
        app.press(key)
        seen.append(teacher.column("Mark")[2:])
    assert seen == [["6", "6"], ["", ""], ["6", "6"]]


def test_a_mark_that_cannot_be_changes_nothing(teacher):
    app = teacher.app
    app.type("Mark", "6")
    app.type("Mark", "60")
    assert "from 0 to 10" in app.text("problem")
    app.type("Out of", "0")
    assert "more than 0" in app.text("problem")
    app.click("Students")
    teacher.type_in_cell(2, "Mark", "x")
    assert ("not a mark" in app.text("banner"), teacher.column("Mark")[2:]) == (True, ["6", "6"])


def test_stop_keeps_what_is_done(app, qtbot, week):
    week.write_bytes(download(CODES | {"Sleeper": "import time\ntime.sleep(99)\n" + SEARCH}))
    (teacher := Teacher(app, qtbot)).drop(week)
    app.click("Check")
    qtbot.waitUntil(lambda: app.text("progress") == "Checked 4 of 5", timeout=30_000)
    teacher.click("Stop")
    assert teacher.groups[-2:] == [
        "Passed: 1 student. Mark 10",
        "Not checked yet: 1 student. 1 to mark",
    ]
    app.press("F5")
    assert (app.window.presenter.window, "once its check" in app.text("banner")) == (None, True)


def test_stepping_and_back_leave_the_teachers_own_code_alone(app, qtbot, week, launch):
    (coder := Coder(app, qtbot)).paste("# Mine")
    (teacher := Teacher(app, qtbot)).drop(week)
    teacher.click("Check")
    teacher.choose("Secondling")
    app.click("Step through it")
    coder.wait()
    assert ("Secondling" in app.code, "Wrong answer" in coder.verdict) == (True, True)
    assert app.text("visit") == "Secondling (102): Secondling.py"
    app.click("Back to the class")
    assert (app.has("Groups"), app.code, app.has("Back to the class")) == (True, "# Mine", False)
    app.click("Step through it")
    app.window.close()
    assert launch().code == "# Mine"


@pytest.mark.parametrize("way", [["Show the class"], ["Step through it", "Present"]])
def test_no_name_is_projected_or_comes_up_afterwards(app, qtbot, week, way):
    code = STOPS_EARLY.replace("answer", "chloeReply") + "print('Chloe Wright')\n"
    week.write_bytes(zipped({"Chloé Wright/chloe.py": code, "Bo Kim/a.py": SEARCH}))
    (teacher := Teacher(app, qtbot)).drop(week)
    teacher.click("Check")
    teacher.choose("Chloé")
    app.click(*way)
    screen = class_screen(app)
    qtbot.waitUntil(lambda: app.board.activity.trace is not None, timeout=30_000)
    for _ in range(8):
        words = screen.everything_readable()
        assert ("left < right" in words, "too early" in words) == (True, False)
        assert ("chlo" in words.lower(), "Wright" in words) == (False, False)
        screen.press("PgDown")
    screen.press("Esc")
    words = app.everything_readable() + "".join(teacher.lines)
    assert ("chlo" in words.lower(), app.visible(QPlainTextEdit)) == (False, [])
    app.click("Show names")
    assert app.text("page_title") == "Chloé Wright"


def test_a_case_that_is_added_by_hand_has_no_name_either(teacher, tmp_path, save_to):
    teacher.choose("Secondling")
    teacher.app.click("Step through it", "Lessons", "New lesson")
    teacher.app.choose("Add", "A case of Guess the Number")
    save_to(path := tmp_path / "lesson.toml")
    teacher.app.press("Ctrl+S")
    assert ("left < right" in path.read_text(), "Secondling" in path.read_text()) == (True, False)


def test_code_that_is_different_without_its_names_is_not_offered(app, qtbot, week):
    code = SEARCH.replace("1, n", "8 - len('Chloe!!'), n")
    week.write_bytes(zipped({"Chloé/a.py": code, "Bo/a.py": STOPS_EARLY}))
    (teacher := Teacher(app, qtbot)).drop(week)
    teacher.click("Check")
    teacher.choose("Passed", "Chloé")
    assert (app.has("Show the class"), "cannot be shown" in app.text("about")) == (False, True)
    for before in [], ["Step through it"]:
        app.click(*before)
        app.press("F5")
        assert app.window.presenter.window is None


@pytest.mark.parametrize(
    ("wrong", "right", "says"),
    [
        (STOPS_EARLY, SEARCH, ("Stops too early.", "n = 4, pick = 4", "Line 4 should be: while")),
        (
            NO_ZEROS.replace("c[", "annC[").replace("c =", "annC ="),
            STONES,
            ("Ignores the passes.",),
        ),
    ],
    ids=["guess", "stones"],
)
def test_a_made_lesson_runs_from_the_remote(app, qtbot, week, wrong, right, says):
    lone = wrong.replace(":\n", ":\n(", 1)
    codes = {"Firstling": right, "Secondling": wrong, "Thirdling": wrong, "Fourthling": lone}
    week.write_bytes(download(codes))
    (teacher := Teacher(app, qtbot)).drop(week)
    teacher.click("Check")
    app.click("Make a lesson")
    lesson = app.window.workspace.open_lesson.lesson
    assert (len(lesson.entries), app.window.isWindowModified()) == (1, True)
    assert not names_in(text := lesson_bytes(lesson).decode())
    assert "annC" not in text
    app.press("F5")
    screen = class_screen(app)
    assert "Where does it go wrong?" in " ".join(screen.drawn())
    assert "return" in "".join(screen.drawn())
    for _ in range(8):
        screen.press("PgDown")
        qtbot.waitUntil(
            lambda: not (app.board.activity.document.running or app.board.activity.awaits_trace),
            timeout=30_000,
        )
    assert [each for each in says if each not in " ".join(screen.drawn())] == []


def test_students_sort_and_filter(teacher):
    teacher.app.click("Students")
    teacher.table.sortByColumn(4, Qt.SortOrder.DescendingOrder)
    assert teacher.column("Student")[0] == "Firstling (101)"
    teacher.app.type("Filter", "too EARLY")
    assert sorted(teacher.column("Student")) == ["Secondling (102)", "Thirdling (103)"]
    teacher.click_cell(1, "Student")
    assert teacher.app.text("page_title") == teacher.column("Student")[1]


@pytest.mark.parametrize("size", [(900, 500), (1024, 700), (1366, 768)])
def test_nothing_clips(teacher, size, tmp_path):
    teacher.app.window.resize(*size)
    teacher.choose("Thirdling")
    (source := tmp_path / "grades.csv").write_text(GRADEBOOK)
    assert [*faults(teacher.app), *faults(teacher.open_gradebook(source))] == []
    assert teacher.app.window.size().toTuple() == size


def test_several_files_are_a_class_for_the_puzzle_that_they_solve(app, qtbot, tmp_path):
    for name, code in {"a.py": STONES, "b.py": NO_ZEROS}.items():
        (tmp_path / name).write_text(code)
    (teacher := Teacher(app, qtbot)).drop(tmp_path / "a.py", tmp_path / "b.py")
    teacher.click("Check")
    assert (app.board.puzzle_id, teacher.groups[0][:18]) == ("stones", "Ignores the passes")


def test_the_example_class_takes_one_click_and_is_saved_once(app, qtbot, home):
    (teacher := Teacher(app, qtbot)).click("Class")
    teacher.click("Try an example class")
    assert teacher.column("Student") == [f"Student {number}" for number in range(1, 20)]
    app.choose("More", "Try an example class")
    teacher.wait()
    assert len([*home.glob("classes/*")]) == 1


def test_feedback_never_replaces_the_download(teacher, week, save_to):
    save_to(week)
    teacher.export("Feedback")
    assert "one of the inputs" in teacher.app.text("banner")
    assert len(ZipFile(week).namelist()) == 5


def test_with_no_confinement_check_asks_first(app, qtbot, week, runs, questions, no_confinement):
    (teacher := Teacher(app, qtbot)).drop(week)
    teacher.click("Check")
    assert (len(questions.asked), runs) == (1, [])
    questions.answers.append("Run them anyway")
    teacher.click("Check")
    assert len(teacher.groups) == 3

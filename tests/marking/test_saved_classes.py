"""A saved class changes only when the teacher says so, and opens whole in any released format."""

import json
import shutil
from pathlib import Path

import pytest
from PySide6.QtWidgets import QFileDialog, QMenu

from puzzles_gui.checker.languages.table import CPP
from tests.boards import starters
from tests.coder import NO_ZEROS, SEARCH, STONES, STOPS_EARLY
from tests.marking.week import CODES, download
from tests.marking.zips import zipped
from tests.teacher import Teacher


@pytest.fixture
def reopen(launch, qtbot):
    def open_class(teacher=None, tab="Ctrl+1"):
        assert not teacher or teacher.app.window.close()
        (again := Teacher(launch(), qtbot)).app.press(tab)
        again.click("Class")
        return again

    return open_class


def stored(home):
    return {path: path.read_bytes() for path in home.glob("classes/*/*.json")}


def earlier_classes(teacher):
    menu = teacher.app.find("More" if teacher.app.has("More") else "Earlier classes").menu()
    menu.aboutToShow.emit()
    return [each.text() for each in [menu, *menu.findChildren(QMenu)][-1].actions()]


def table(teacher):
    return [*zip(*map(teacher.column, ("Student", "Mark", "Comment")), strict=True)]


@pytest.mark.parametrize(
    ("tab", "codes"),
    [
        ("Ctrl+1", [SEARCH, STOPS_EARLY, "x(", starters("guess")[2].read(CPP)]),
        ("Ctrl+2", [STONES, NO_ZEROS]),
    ],
)
def test_a_class_comes_back_whole(app, qtbot, week, reopen, tab, codes):
    def kept(teacher):
        return teacher.app.window.workbench.class_page.open_class.work

    week.write_bytes(
        zipped({f"{n}/a.{'cpp' if ';' in c else 'py'}": c for n, c in enumerate(codes)})
    )
    (teacher := Teacher(app, qtbot)).drop(week)
    teacher.click("Check")
    app.type("Out of", "20")
    app.type("Mark", "7.5")
    app.paste("Comment", "<b> Ω")
    before = kept(teacher)
    after = kept(reopen(teacher, tab))
    assert (after.roster, after.book, after.title) == (before.roster, before.book, "Week 4")
    assert (after.assessments, len(after.assessments)) == (before.assessments, len(codes))


def test_check_again_never_reads_the_download(teacher, week, home, runs):
    teacher.app.type("Mark", "6")
    before, marks, ran = stored(home), table(teacher), set(runs)
    week.write_bytes(download({"Another": SEARCH}))
    runs.clear()
    teacher.click("Check again")
    assert (stored(home), table(teacher), set(runs)) == (before, marks, ran)


def test_the_same_download_just_opens_its_class(teacher, week, home, questions):
    teacher.app.type("Mark", "6")
    before = stored(home)
    teacher.app.choose("More", "Close this class")
    teacher.drop(week.rename(week.with_name("Copy.zip")))
    assert (questions.asked, stored(home), teacher.app.value("Mark")) == ([], before, "6")


def test_an_update_asks_and_nobody_inherits_a_mark(teacher, week, home, questions, runs):
    app = teacher.app
    app.type("Mark", "6")
    app.type("Comment", "Trace it.")
    before = stored(home)
    later = CODES | {"Thirdling": STOPS_EARLY + "#\n", "Fourthling": None, "Newling": STOPS_EARLY}
    week.write_bytes(download(later))
    teacher.drop(week)
    for words in "1 new: Newling", "1 changed: Thirdling", "1 absent", "2 the same":
        assert words in questions.asked[0]
    assert stored(home) == before

    questions.answers.append("Update Week 4")
    teacher.drop(week)
    assert app.text("page_title") == "Newling (105)"
    runs.clear()
    teacher.click("Check")
    assert {name for name in later if any(name in code for code in runs)} == {
        "Thirdling",
        "Newling",
    }
    assert table(teacher) == [
        *(("Firstling (101)", "10", ""), ("Fourthling (104)", "", ""), ("Newling (105)", "", "")),
        *(("Secondling (102)", "6", "Trace it."), ("Thirdling (103)", "", "")),
    ]
    assert teacher.column("Note") == ["", "Not in the latest download", "New", "", "Changed, was 6"]
    teacher.choose("Thirdling")
    assert app.text("earlier") == "The earlier work had 6, with “Trace it.”"
    app.click("Keep")
    assert (app.value("Mark"), app.value("Comment"), app.has("Keep")) == ("6", "Trace it.", False)
    teacher.drop(week)
    assert len(questions.asked) == 2
    app.press("Ctrl+Z", "Ctrl+Z")
    assert stored(home) == before


def test_with_everybody_changed_the_teacher_still_decides(teacher, week, questions, monkeypatch):
    teacher.app.type("Mark", "6")
    (later := week.with_name("Week 5.zip")).write_bytes(
        download(dict.fromkeys(CODES, SEARCH + "#\n"))
    )
    questions.answers += "Start a new class", "Update Week 4"
    teacher.drop(later)
    assert teacher.column("Mark") == [""] * 4
    teacher.app.choose("More", "Earlier classes", "Week 4")
    teacher.wait()
    assert teacher.column("Mark") == ["10", "", "6", "6"]
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(later), ""))
    teacher.click("Update…")
    teacher.click("Check")
    assert teacher.column("Mark") == ["10", "10", "", ""]
    assert teacher.column("Note") == ["Changed, was 10", "Changed", *["Changed, was 6"] * 2]


def test_a_report_in_a_later_download_replaces_no_code_and_a_new_scan_is_to_mark(
    app, qtbot, week, questions
):
    week.write_bytes(zipped({"Ann/a.py": SEARCH, "Bo/scan.pdf": "first"}))
    (teacher := Teacher(app, qtbot)).drop(week)
    teacher.click("Check")
    app.type("Mark", "4")
    week.write_bytes(zipped({"Ann/report.pdf": "%PDF", "Bo/scan.pdf": "other"}))
    questions.answers.append("Update")
    teacher.drop(week)
    assert teacher.column("Mark") == ["10", ""]
    assert teacher.column("Note") == ["Changed, A later file was not checked", "Changed, was 4"]


@pytest.fixture
def update(app, qtbot, week, questions, monkeypatch):
    """Checks a class and gives its first mistake 3. Then it takes each later download."""

    def run(first, *later):
        week.write_bytes(zipped(first))
        (teacher := Teacher(app, qtbot)).drop(week)
        teacher.click("Check")
        app.type("Mark", "3")
        monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(week), ""))
        for files in later:
            week.write_bytes(zipped(files))
            questions.answers[:] = ["Update Week 4"]
            teacher.click("Update…")
        questions.answers.clear()
        return teacher

    return run


def test_an_archive_may_replace_code_and_a_file_of_tests_does_not(update):
    first = {"Ann/a.py": STOPS_EARLY, "Bo/a.py": STOPS_EARLY, "Cy/a.py": SEARCH}
    later = {"Ann/new.rar": "Rar", "Bo/a.py": STOPS_EARLY, "Bo/new.rar": "Rar"}
    teacher = update(first, later | {"Cy/test_a.py": "assert guessNumber(1) == 1"})
    assert teacher.column("Mark") == ["", "3", "10"]
    assert teacher.column("Note")[1].startswith("Changed, new.rar was not checked")


def test_an_older_download_undoes_nothing(update):
    def attempt(day, code):
        return {f"1-9 - Ann - Sep {day}, 2026 926 PM/a.py": code}

    teacher = update(attempt(26, STOPS_EARLY), attempt(24, SEARCH))
    assert (teacher.column("Mark"), teacher.column("Note")) == (["3"], [""])


@pytest.mark.parametrize("path", ["Week 4/{0}/a.py", "{0}_10{1}_900{1}_a.py"])
def test_one_late_student_is_read_like_the_rest_of_the_class(update, path):
    first = {path.format("ann", 1): STOPS_EARLY, path.format("bo", 2): SEARCH}
    teacher = update(first, {path.format("cy", 3): SEARCH})
    assert teacher.by_name() == {"ann": "3", "bo": "10", "cy": "10"}


def test_read_as_leaves_a_marked_class_and_needs_the_same_download(
    app, qtbot, week, home, questions
):
    def read_as(layout):
        app.choose("Read as", layout)
        teacher.wait()
        return teacher.column("Student")

    files = {"P1/Ann/a.py": SEARCH, "P1/Bo/a.py": STOPS_EARLY, "P2/Cy/a.py": SEARCH}
    week.write_bytes(zipped(files))
    (teacher := Teacher(app, qtbot)).drop(week)
    assert (read_as("Canvas"), "laid out as" in app.text("banner")) == (["P1", "P2"], True)
    assert (read_as("Sections"), len(earlier_classes(teacher))) == (["Ann", "Bo", "Cy"], 1)
    app.type("Mark", "3")
    teacher.drop(week)
    assert (teacher.column("Mark"), questions.asked) == (["3", "", ""], [])
    assert (read_as("Folders"), len([*home.glob("classes/*")])) == (["P1", "P2"], 2)
    week.write_bytes(download(CODES))
    assert (read_as("Sections"), "has changed" in app.text("banner")) == (["P1", "P2"], True)


def test_a_class_is_open_in_one_window_at_a_time(teacher, week, reopen):
    teacher.app.type("Comment", "Unfinished", enter=False)
    other = reopen()
    other.drop(week)
    assert ("another window" in other.app.text("banner"), other.app.has("Export")) == (True, False)
    teacher.app.window.close()
    other.drop(week)
    assert other.app.value("Comment") == "Unfinished"


def test_a_bad_zip_leaves_the_open_class_as_it_is(teacher, week):
    week.write_bytes(week.read_bytes()[:-30])
    teacher.drop(week)
    assert ("cut short" in teacher.app.text("banner"), len(teacher.groups)) == (True, 3)


@pytest.mark.parametrize(
    ("file", "damage", "marks"),
    [
        ("hand-ins.json", lambda text: text[: text.rindex("Thirdling.py")], ["10", "", "6", "6"]),
        ("hand-ins.json", lambda text: text.replace('"python"', "7", 1), ["", "6", "6"]),
        ("hand-ins.json", lambda text: "\0" * 99, ["6", "6"]),
        ("marks.json", lambda text: text[: text.index("Thirdling")], ["10", "", "6", ""]),
        ("marks.json", lambda text: "[]", ["10", "", "", ""]),
    ],
    ids=range(5),
)
def test_a_damaged_class_is_listed_and_what_is_readable_opens(
    teacher, reopen, home, week, questions, file, damage, marks
):
    teacher.app.type("Mark", "6")
    teacher.app.window.close()
    (path,) = home.glob(f"classes/*/{file}")
    path.write_text(damaged := damage(path.read_text()))
    teacher = reopen()
    assert [each.endswith("(damaged)") for each in earlier_classes(teacher)] == [True]
    assert ("Week 4 was damaged" in teacher.app.text("banner"), teacher.column("Mark")) == (
        True,
        marks,
    )
    teacher.app.type("Out of", "20")
    assert (path.parent / "backup-1" / file).read_text() == damaged
    questions.answers.append("Update")
    teacher.drop(week)
    assert teacher.column("Mark").count("12") == marks.count("6")
    assert teacher.column("File") == [f"{name}.py" for name in sorted(CODES)]


@pytest.mark.parametrize(
    ("text", "listed"), [("{cut", "(damaged)"), ('{"format": 3}', "(from a later version)")]
)
def test_a_class_that_cannot_be_opened_is_listed_and_left(reopen, home, text, listed):
    (folder := home / "classes" / "1").mkdir(parents=True)
    (folder / "hand-ins.json").write_text(text)
    teacher = reopen()
    (item,) = earlier_classes(teacher)
    teacher.app.choose("Earlier classes", item)
    teacher.wait()
    assert (item.endswith(listed), str(folder) in teacher.app.text("banner")) == (True, True)
    assert [path.read_text() for path in folder.iterdir()] == [text]


@pytest.mark.parametrize("changed", ["checker", "language"])
def test_a_stored_verdict_serves_only_its_own_checker_and_language(
    teacher, reopen, home, runs, changed
):
    groups = teacher.groups
    teacher.app.window.close()
    for path in home.glob("classes/*/verdicts/*"):
        text = path.read_text().replace("The code keeps repeating", "Stale")
        path.write_text(json.dumps(json.loads(text) | {changed: "other"}))
    runs.clear()
    teacher = reopen()
    teacher.choose("Never advances")
    assert (teacher.groups, "keeps repeating" in teacher.app.text("summary")) == (groups, True)
    again = {name for name in CODES if any(name in code for code in runs)}
    assert again == set(CODES) if changed == "checker" else {"Fourthling"} < again < set(CODES)


def test_marks_that_cannot_be_saved_stay_on_screen_and_are_asked_about(teacher, home, questions):
    (folder,) = home.glob("classes/*")
    (folder / "marks.json").unlink()
    (folder / "marks.json").mkdir()
    teacher.app.type("Mark", "5")
    assert ("export its marks" in teacher.app.text("banner"), teacher.app.value("Mark")) == (
        True,
        "5",
    )
    assert (teacher.app.window.close(), len(questions.asked)) == (False, 1)


def test_a_class_is_removed_only_when_that_is_agreed(teacher, home, questions):
    teacher.app.choose("More", "Remove")
    assert teacher.app.has("Groups")
    questions.answers.append("Remove it")
    teacher.app.choose("More", "Remove")
    assert (teacher.app.has("Open a zip…"), list(home.glob("classes/*"))) == (True, [])


def install(sample, home):
    return shutil.copytree(Path(__file__).with_name(sample), home / "classes" / "1")


def test_an_unchecked_class_of_format_1_opens_whole(reopen, home):
    install("class-1", home)
    teacher = reopen(reopen())
    teacher.click("Check")
    assert table(teacher) == [
        ("Student Four (104)", "", "Hand in your code."),
        ("Student One (101)", "20", ""),
        ("Student Three (103)", "6", "Look at the loop's test."),
        ("Student Two (102)", "7.5", "Look at the loop's test."),
    ]
    assert teacher.by_name("Note")["Student Two"] == "Late, Same text as Student Three, Latest of 2"


@pytest.mark.parametrize("sample", ["class-1-checked", "class-2"])
def test_a_checked_class_keeps_each_mark_that_it_showed(reopen, home, sample, no_confinement):
    """Without confinement nothing is run, so the marks come from what was stored."""
    install(sample, home)
    for teacher in (first := reopen()), None:
        assert table(teacher or reopen(first))[:9] == [
            ("Student Eight (108)", "0", ""),
            ("Student Five (105)", "18", "Try 1000."),
            ("Student Four (104)", "15", ""),
            ("Student Nine (109)", "9", "Read on paper."),
            ("Student One (101)", "20", ""),
            ("Student Seven (107)", "", ""),
            ("Student Six (106)", "0", "A colon."),
            ("Student Three (103)", "13.5", "Look at the loop's test."),
            ("Student Two (102)", "12", "Look at the loop's test."),
        ]


def test_format_2_keeps_what_an_update_found(reopen, home):
    install("class-2", home)
    assert reopen().by_name("Note")["Student Ψ"] == "Changed, was 5"


def test_the_marks_of_a_damaged_class_of_format_1_open(reopen, home):
    (install("class-1", home) / "hand-ins.json").write_text("")
    assert reopen().by_name() == {"": "7.5"}

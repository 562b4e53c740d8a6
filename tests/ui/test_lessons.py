import shutil
from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QPoint, Qt, QTimer, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QProgressDialog

from puzzles_gui.lessons.reader import load_lesson
from tests.author import begin_lesson, order, write
from tests.boards import shown
from tests.driver import LEFT, NO_MODIFIER
from tests.full_disk import full_disk


@pytest.fixture
def lesson(tmp_path):
    return Path(shutil.copy(Path(__file__).parents[1] / "lessons" / "format-1.toml", tmp_path))


def cases(app):
    listing = app.find("Cases")
    return [listing.item(row).text() for row in range(listing.count())]


def answering(answer, command):
    def press():
        buttons = QApplication.activeModalWidget().buttons()
        next(button for button in buttons if answer in button.text().replace("&", "")).click()

    QTimer.singleShot(0, press)
    return command()


def test_a_lesson_is_built_reordered_undone_and_saved(app, save_to, tmp_path):
    begin_lesson(app)
    write(app, "Title", "<i>One</i> & two")
    write(app, "Notes", "Go slowly.")
    app.choose("Add", "A case of Stone")
    app.click("Back to the editor", "Up")
    assert cases(app) == ["1. Pile: 1, 4, 2, 5", "2. <i>One</i> & two"]
    app.click("Delete")
    assert len(cases(app)) == 1
    app.press("Ctrl+Z", "Ctrl+Z")
    assert cases(app)[0] == "1. <i>One</i> & two"
    save_to(tmp_path / "mine.toml")
    app.press("Ctrl+S")
    assert [entry.notes for entry in load_lesson(tmp_path / "mine.toml").lesson.entries] == [
        "Go slowly.",
        "",
    ]
    assert not app.window.isWindowModified()
    app.press("Ctrl+N")
    assert cases(app) == []
    app.menu("mine.toml")
    assert len(cases(app)) == 2


@pytest.mark.filterwarnings("ignore:.*QDragEnterEvent:DeprecationWarning")
def test_a_dropped_file_opens_and_page_keys_cross_between_its_cases(app, lesson):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(lesson)])
    for kind in (QDragEnterEvent, QDropEvent):
        QApplication.sendEvent(
            app.window, kind(QPoint(9, 99), Qt.DropAction.CopyAction, data, LEFT, NO_MODIFIER)
        )
    assert "“room” is not a known key" in app.text("banner")
    app.click("Set up")
    app.press(*["PgDown"] * 13)
    assert app.board.case.n == 10**18
    app.press("PgUp")
    assert "73 is correct" in app.text("caption")


def test_a_bad_file_leaves_the_open_lesson_alone(app, lesson, tmp_path):
    app.window.files.open(lesson)
    (tmp_path / "bad.toml").write_text("format = 1\ntitle = oops")
    app.window.files.open(tmp_path / "bad.toml")
    assert "bad.toml: Line 2" in app.text("banner")
    assert len(cases(app)) == 6


def test_a_failed_save_keeps_the_old_file_and_says_why(app, lesson):
    before = lesson.read_bytes()
    app.window.files.open(lesson)
    write(app, "Title", "New ")
    with full_disk():
        assert not app.window.files.save()
    assert lesson.read_bytes() == before
    assert "the disk may be full" in app.text("banner")
    assert app.window.isWindowModified()


@pytest.mark.parametrize(("answer", "restored"), [("Keep", 1), ("Discard", 0)])
def test_closing_with_unsaved_changes_asks(launch, answer, restored):
    app = launch()
    begin_lesson(app)
    assert not answering("Cancel", app.window.close)
    assert answering(answer, app.window.close)
    assert len(launch().window.workspace.open_lesson.lesson.entries) == restored


def test_a_second_window_does_not_touch_the_first_ones_work(launch):
    first = launch()
    first.type("n", "500")
    second = launch()
    second.type("n", "900")
    first.window.close()
    second.window.close()
    assert launch().value("n") == "500"


@pytest.mark.parametrize(
    "damage", [b"", b"\xff\x00", b"[]", b'{"format": 1, "lesson": 3}', b"[" * 10**5], ids=range(5)
)
def test_damaged_files_never_stop_the_start(launch, home, damage):
    home.mkdir()
    (home / "work-1.json").write_bytes(damage)
    (home / "settings.ini").write_bytes(
        b"[General]\nspeed=0\ntheme=a,b\n[recent]\n0=\\0\n" + damage
    )
    app = launch()
    assert (app.value("n"), app.has("Speed 1×")) == ("100", True)
    assert (home / "work-1.damaged").read_bytes() == damage


@pytest.mark.parametrize(
    ("what", "form", "name", "start"),
    [
        ("case", "PNG", "a.png", b"\x89PNG"),
        ("case", "SVG", "a.svg", b"<?xml"),
        *(
            (what, *form)
            for what in ("case", "lesson")
            for form in [
                ("Handout", "a.pdf", b"%PDF"),
                ("Worksheet", "a.pdf", b"%PDF"),
                ("Teacher", "a.pdf", b"%PDF"),
                ("Web", "a.html", b"<!DOCTYPE html>"),
            ]
        ),
    ],
)
def test_the_dialog_exports(app, lesson, save_to, tmp_path, what, form, name, start):
    app.window.files.open(lesson)
    save_to(tmp_path / name)
    order(app, "Export", what, form)
    assert (tmp_path / name).read_bytes().startswith(start)


def test_the_view_goes_to_the_clipboard(app):
    app.press("Ctrl+Shift+C")
    assert QApplication.clipboard().image().width() == 1920


def test_a_long_export_can_be_cancelled(app, save_to, tmp_path, monkeypatch):
    app.type("n", "10^18")
    save_to(tmp_path / "a.gif")
    monkeypatch.setattr(QProgressDialog, "wasCanceled", lambda dialog: dialog.value() > 100)
    order(app, "Export", "case", "GIF")
    assert "cancelled" in app.text("banner")
    assert not (tmp_path / "a.gif").exists()


def test_undo_retraces_a_visit_an_edit_and_a_deletion(app, lesson):
    app.window.files.open(lesson)
    open_lesson = app.window.workspace.open_lesson
    app.click("Delete", "Set up")
    app.type("n", "7")
    open_lesson.choose(4)
    app.press("Ctrl+Z")
    assert (app.value("n"), open_lesson.current) == ("7", 0)
    app.press("Ctrl+Z")
    assert (app.board.case.n, len(open_lesson.lesson.entries)) == (10**18, 5)
    app.press("Ctrl+Z")
    assert (app.value("n"), len(open_lesson.lesson.entries)) == ("100", 6)


def test_update_changes_a_case_and_keeps_what_was_written_about_it(app, lesson):
    app.window.files.open(lesson)
    app.press("Ctrl+2")
    app.type("Stones", "7, 8")
    app.click("Update")
    app.press("Ctrl+S")
    entry = load_lesson(lesson).lesson.entries[0]
    assert (entry.board.activity.pile.text(), entry.title) == ("7, 8", "Halving a hundred")
    assert "# keep it short" in entry.source
    assert "pick" not in entry.source


def test_saving_asks_before_it_overwrites_changes_made_elsewhere(app, lesson):
    app.window.files.open(lesson)
    assert app.window.files.save()
    lesson.write_bytes(edited := lesson.read_bytes() + b"# added by hand\n")
    assert not answering("Cancel", app.window.files.save)
    assert lesson.read_bytes() == edited
    assert answering("Replace", app.window.files.save)


def test_a_case_too_large_to_save_is_not_added(stones):
    stones.paste("Stones", str(list(range(10**6))))
    stones.click("Lessons", "New lesson")
    stones.choose("Add", "A case of Stone")
    assert ("4 MB" in stones.text("banner"), cases(stones)) == (True, [])


def test_a_rehearsal_spoils_nothing(launch, tmp_path):
    app, path = launch(), tmp_path / "play.toml"
    path.write_text(
        '[[case]]\ntitle = "Just play"\npuzzle = "stones"\nmode = "play"\nstones = [1, 4, 2, 5]\n'
    )
    app.window.files.open(path)
    app.click("Set up")
    app.press(*["PgDown"] * 4)
    app.click("Why")
    app.window.close()
    app = launch()
    assert ("Alice wins" in app.everything_readable(), app.board.case.has_moves) == (False, False)
    assert app.window.workspace.open_lesson.entry_on_show.title == "Just play"


def test_page_up_returns_to_a_case_as_it_was_left(app, tmp_path):
    (tmp_path / "two.toml").write_text('[[case]]\npuzzle = "guess"\nn = 1000\n' * 2)
    app.window.files.open(tmp_path / "two.toml")
    app.click("Set up")
    while not shown(app.board).found:
        app.press("PgDown")
    ending = app.text("caption")
    app.press("PgDown", "PgUp")
    assert app.text("caption") == ending


def test_unsaved_work_from_a_second_window_comes_back(launch):
    first, second = launch(), launch()
    begin_lesson(second)
    answering("Keep", second.window.close)
    first.window.close()
    assert len(cases(launch())) == 1

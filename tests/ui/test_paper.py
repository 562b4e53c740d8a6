import re

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtPrintSupport import QPrinter, QPrintPreviewDialog, QPrintPreviewWidget
from PySide6.QtWidgets import QApplication, QFileDialog, QProgressDialog

from tests.author import order
from tests.render.test_exports import pages
from tests.test_cli import run


@pytest.fixture
def in_dialogs(qapp):
    """Runs each step on the next preview that opens, and closes any that is left open."""
    steps = []

    def act():
        dialog = QApplication.activeModalWidget()
        if isinstance(dialog, QPrintPreviewDialog):
            try:
                steps.pop(0)(dialog)
            finally:
                if dialog.isVisible():
                    dialog.reject()

    timer = QTimer(interval=10)
    timer.timeout.connect(act)
    timer.start()
    yield lambda *more: steps.extend(more)
    timer.stop()
    assert not steps


@pytest.fixture
def save_as(monkeypatch):
    """Answers each file dialog with the next path. None cancels."""

    def answer(*paths):
        left = list(paths)
        monkeypatch.setattr(QFileDialog, "exec", lambda dialog: left[0] is not None)
        monkeypatch.setattr(QFileDialog, "selectedFiles", lambda dialog: [str(left.pop(0))])

    return answer


def print_to(path):
    def send(dialog):
        preview = dialog.findChild(QPrintPreviewWidget)
        previewed = preview.pageCount()
        dialog.printer().setOutputFileName(str(path))
        preview.print_()
        assert len(pages(path)) == previewed

    return send


def test_a_class_set_starts_after_the_round_on_screen(stones, save_as, tmp_path):
    stones.click("Practice", "Level 2")
    stones.type("Round", "500")
    save_as(tmp_path / "a.pdf", tmp_path / "key.pdf")
    order(stones, "Export", "class set", Number_of_sheets=2, Answer_key="separate")
    sheets = pages(tmp_path / "a.pdf")
    assert len(sheets) == 4
    assert "Stone Game IX Practice: level 2, round 501" in sheets[0]
    assert "Round 502" in pages(tmp_path / "key.pdf")[0]


def test_cancel_leaves_neither_file(app, save_as, tmp_path, monkeypatch):
    monkeypatch.setattr(QProgressDialog, "wasCanceled", lambda dialog: dialog.value() > 800)
    save_as(tmp_path / "a.pdf", tmp_path / "key.pdf")
    order(app, "Export", "class set", Number_of_sheets=4, Answer_key="separate")
    assert "cancelled" in app.everything_readable()
    assert not list(tmp_path.glob("*.pdf"))


@pytest.mark.parametrize(("key", "words"), [(None, "cancelled"), ("a.pdf", "a file of its own")])
def test_no_sheet_is_written_without_a_place_for_its_key(app, save_as, tmp_path, key, words):
    save_as(tmp_path / "a.pdf", key and tmp_path / key)
    order(app, "Export", "case", "Worksheet", Answer_key="separate")
    assert words in app.everything_readable()
    assert not (tmp_path / "a.pdf").exists()


@pytest.mark.parametrize(
    ("key", "is_key"), [("After", [False] * 4 + [True]), ("Only", [True]), ("None", [False] * 4)]
)
def test_a_class_set_prints_as_it_is_previewed(app, in_dialogs, tmp_path, key, is_key):
    in_dialogs(print_to(tmp_path / "a.pdf"))
    order(app, "Print", "class set", Number_of_sheets=2, Answer_key=key)
    assert ["Answer key" in page for page in pages(tmp_path / "a.pdf")] == is_key


@pytest.mark.parametrize(("collated", "rounds"), [(True, "22112211"), (False, "22221111")])
def test_printing_to_a_file_follows_reverse_and_copies(app, in_dialogs, tmp_path, collated, rounds):
    def send(dialog):
        printer = dialog.printer()
        printer.setOutputFileName(str(tmp_path / "a.pdf"))
        printer.setPageOrder(QPrinter.PageOrder.LastPageFirst)
        printer.setCopyCount(2)
        printer.setCollateCopies(collated)
        dialog.findChild(QPrintPreviewWidget).print_()

    in_dialogs(send)
    order(app, "Print", "class set", Number_of_sheets=2, First_round=1, Answer_key="None")
    found = (re.search(r"ound (\d)", page)[1] for page in pages(tmp_path / "a.pdf"))
    assert "".join(found) == rounds


@pytest.mark.parametrize("item", ["Handout", "Worksheet"])
def test_a_round_on_screen_prints_its_answers_apart(app, in_dialogs, tmp_path, item):
    app.click("Practice")
    in_dialogs(print_to(tmp_path / "a.pdf"))
    order(app, "Print", "case", item)
    found = pages(tmp_path / "a.pdf")
    assert ["Find the bug" in page for page in found] == [True, True, False]
    assert [bool(re.search(r"line\s\d+:", page)) for page in found] == [False, False, True]


def test_cancelling_the_preview_closes_it(app, monkeypatch):
    monkeypatch.setattr(QProgressDialog, "wasCanceled", lambda dialog: True)
    order(app, "Print", "case", "Handout")
    assert "Printing was cancelled" in app.everything_readable()


def test_the_command_line_opens_a_round_without_loading_any_paper():
    program = (
        "import sys; from PySide6.QtWidgets import QApplication as A\n"
        "from puzzles_gui.cli import main\n"
        "def show():\n"
        "    board = next(w for w in A.topLevelWidgets() if hasattr(w, 'tab')).tab.session.board\n"
        "    print(board.puzzle_id, board.description, *sys.modules)\n"
        "A.exec = show\n"
        "main('--practice stones --level 3 --round 12'.split())"
    )
    output = run("-c", program, QT_QPA_PLATFORM="offscreen").stdout
    assert output.startswith("stones Practice: level 3, round 12 ")
    assert not {"PySide6.QtPrintSupport", "puzzles_gui.render.paper.blocks"} & set(output.split())

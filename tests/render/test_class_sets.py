import re
from pathlib import Path

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QSizeF
from PySide6.QtGui import QPageLayout, QPageRanges, QPageSize
from PySide6.QtPrintSupport import QPrinter

from puzzles_gui.cli import main
from puzzles_gui.puzzles.registry import PUZZLES
from puzzles_gui.render.paper.class_set import class_set
from puzzles_gui.render.paper.page_layout import lay_out
from puzzles_gui.render.paper.pages import pages_for, paint_pages
from tests.boards import numbered_round
from tests.render.test_exports import pages, run

pytestmark = pytest.mark.usefixtures("qapp")
LESSON = """format = 2
[[case]]
puzzle = "guess"
mode = "practice"
level = 2
round = 77
title = "Try <b>these</b>"
question = "Which was hardest?"
answer = "Opinions differ."
"""


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def squeezed(text):
    return "".join(text.split())


def answers(*round):
    return [squeezed(q.exercise().questions[0].answer) for q in numbered_round(*round).questions]


def refusal(capsys, command):
    with pytest.raises(SystemExit) as stop:
        main(command.split())
    (line,) = capsys.readouterr().err.splitlines()
    assert stop.value.code == 2
    return line


@pytest.mark.parametrize("puzzle", ["guess", "stones"])
def test_each_sheet_has_its_round_and_only_the_key_has_its_answers(puzzle):
    options = "--level 3 --round 999998 --copies 3 --worksheet a.pdf --key key.pdf"
    run("--practice", puzzle, *options.split())
    sheets = pages("a.pdf")
    (key,) = pages("key.pdf")
    assert len(sheets) == 6
    by_round = key.split("Round ")[1:]
    for place, number in enumerate([999998, 999999, 1]):
        front, back = sheets[2 * place : 2 * place + 2]
        assert "Name:" in front
        assert f"level 3, round {number}, page 2" in back
        assert by_round[place].startswith(f"{number} ")
        for question in numbered_round(puzzle, 3, number).questions:
            assert squeezed(question.exercise().task) in squeezed(front + back)
        for answer in answers(puzzle, 3, number):
            assert answer in squeezed(by_round[place])
            # "12 guesses" may also be what another question gives.
            assert answer.endswith("guesses") or answer not in squeezed(front + back)


def test_the_stone_rules_stand_once_and_the_key_follows_the_sheets():
    run("--practice", "stones", "--copies", 2, "--worksheet", "a.pdf")
    found = pages("a.pdf")
    assert [page.count("Alice goes first") for page in found] == [1, 0, 1, 0, 0]
    assert ["Answer key" in page for page in found] == [False] * 4 + [True]


@pytest.mark.parametrize("size", [QSizeF(658, 988), QSizeF(680, 922)], ids=["a4", "letter"])
@pytest.mark.parametrize("level", [1, 2, 3])
@pytest.mark.parametrize("puzzle", PUZZLES.values(), ids=list(PUZZLES))
def test_a_sheet_fills_two_sides_at_full_size_with_room_to_work(puzzle, level, size):
    sections = class_set(puzzle, level, 100, 25).sheets.sections(lambda done: None)
    laid_out = list(lay_out(sections, size))
    assert [page.scale for page in laid_out] == [1] * 50
    for page in laid_out:
        boxed = [placed for placed in page.contents if placed.box]
        assert size.height() - 20 < boxed[-1].box.bottom() <= size.height()
        for placed in boxed:
            assert placed.text.size().width() < placed.box.width()
            assert placed.box.height() - placed.text.size().height() > 35


def printed(prepare):
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setOutputFileName("printed.pdf")
    prepare(printer)
    sheets = class_set(PUZZLES["guess"], 3, 41, 2).sheets
    paint_pages(printer, pages_for(printer, sheets, lambda done: None))
    return pages("printed.pdf")


def test_a_printer_with_small_landscape_paper_still_gets_two_sides_a_sheet():
    def prepare(printer):
        printer.setPageSize(QPageSize(QPageSize.PageSizeId.A5))
        printer.setPageOrientation(QPageLayout.Orientation.Landscape)

    found = printed(prepare)
    assert len(found) == 4
    assert re.findall(r"(\d)\. (?:Trace|How|Find) (?:it|many\?|the)", " ".join(found[:2])) == list(
        "12345678"
    )
    assert PdfReader("printed.pdf").pages[0].mediabox.width == 595


def test_a_printer_gets_only_the_pages_that_were_asked_for():
    found = printed(lambda printer: printer.setPageRanges(QPageRanges.fromString("3-4")))
    assert ["round 42" in page for page in found] == [True, True]


@pytest.mark.parametrize("option", ["--worksheet", "--export"])
def test_a_lessons_round_reads_as_a_sheet_with_its_answers_on_another_page(option):
    Path("lesson.toml").write_text(LESSON)
    run("lesson.toml", option, "a.pdf")
    *asking, key = pages("a.pdf")
    asked = " ".join(asking)
    assert asked.count("Try <b>these</b>") == asked.count("Which was hardest?") == 1
    assert asked.count("Find the bug") == 3
    assert "level 2, round 77" in asked
    assert "Find the bug" not in key
    assert all(answer in squeezed(key) for answer in answers("guess", 2, 77))
    assert "Line " not in asked
    assert "Opinions differ." in key


def test_a_lessons_key_is_never_on_the_back_of_its_exercises():
    run("--n", 7, "--pick", 3, "--worksheet", "a.pdf")
    exercises, blank, key = pages("a.pdf")
    assert "Name:" in exercises
    assert blank.startswith("This side is blank")
    assert "Answer key" in key
    run("--n", 7, "--pick", 3, "--worksheet", "a.pdf", "--key", "key.pdf")
    assert (pages("a.pdf"), pages("key.pdf")) == ([exercises], [key])


@pytest.mark.parametrize("files", ["old.pdf --key no/new.pdf", "no/new.pdf --key old.pdf"])
def test_neither_file_changes_if_one_cannot_be_written(capsys, files):
    Path("old.pdf").write_text("old")
    assert "Could not write" in refusal(capsys, f"--practice guess --worksheet {files}")
    assert [path.read_text() for path in Path().iterdir()] == ["old"]


def test_sheets_that_are_locked_are_said_not_to_match_their_new_key(capsys, monkeypatch):
    replace = Path.replace

    def locked(draft, target):
        if target.name == "a.pdf":
            raise PermissionError(13, "In use")
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", locked)
    line = refusal(capsys, "--practice guess --worksheet a.pdf --key key.pdf")
    assert "key.pdf is new, so the two do not match" in line


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("--level 2", "--level needs --practice"),
        ("--round 2", "--round needs --practice"),
        ("--copies 2 --worksheet a.pdf", "--copies needs --practice"),
        ("--practice guess --copies 2", "--copies needs --worksheet"),
        ("--key a.pdf", "--key needs --worksheet"),
        ("--practice guess --level 0", "1, 2 or 3"),
        ("--practice guess --round 0", "from 1 to 999,999"),
        ("--practice guess --copies 201 --worksheet a.pdf", "from 1 to 200"),
        ("--practice guess --n 5", "its own questions"),
        ("lesson.toml --practice guess", "its own questions"),
        ("--worksheet a.pdf --key ./a.pdf", "--worksheet and --key need different"),
        ("--export a.pdf --worksheet b.pdf --key a.pdf", "--export and --key need different"),
        ("a.pdf --worksheet b.pdf --key a.pdf", "the lesson's own file"),
        ("--worksheet a.pdf --key key.txt", "must end in .pdf"),
        ("--practice guess --check a.py", "--check cannot"),
    ],
)
def test_nonsense_is_refused(capsys, command, words):
    assert words in refusal(capsys, command)
    assert not list(Path().iterdir())

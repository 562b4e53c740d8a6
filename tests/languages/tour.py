"""Run by test_each_language.py. Nothing clips, and the pseudo-language leaves no English."""

import html
import os
import re
from functools import partial
from io import BytesIO
from itertools import islice
from pathlib import Path
from zipfile import ZipFile

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtWidgets import (
    QAbstractItemView,
    QApplication,
    QComboBox,
    QLineEdit,
    QMenu,
    QTextBrowser,
)

from puzzles_gui.catalogues import built_in_lessons
from puzzles_gui.cli import main
from puzzles_gui.drawing.geometry import Rect, fitting_area
from puzzles_gui.formatting import format_number
from puzzles_gui.lessons.reader import load_lesson
from puzzles_gui.parsing import parse_number
from puzzles_gui.parsing.items import parse_target
from puzzles_gui.parsing.numbers import parse_field
from puzzles_gui.puzzles.guess.your_code.problem import SearchInput
from puzzles_gui.render.screens.slide import Slide
from puzzles_gui.translation import language_in_use, tr
from tests.boards import side, spots, stage
from tests.checker.judge import check
from tests.driver import Driver, texts_of
from tests.gallery import all_boards
from tests.languages.rounds import digest_of_rounds
from tests.puzzles.test_layout import faults as faults_of_frame
from tests.teacher import Teacher
from tests.ui.test_fit import faults as faults_of_widgets

SMALL = 900, 500
SMALLEST_TEXT = 8 if language_in_use() == "pseudo" else 11
LESSON = Path(__file__).with_name("wordless.toml")
NAMES = """
Puzzles Python Java LeetCode English Ctrl Enter Del Down PNG SVG PDF cpp java photo jpg
Moodle Canvas Blackboard Brightspace Teams
"""
CODE = """
def int else return while True False None guessNumber stoneGameIX stones guess pick
low high mid first last left right hint reply result res probe answer start end
search items target len moves other same stone unknown
"""
LONG_ITEM = "pneumonoultramicroscopicsilicovolcanoconiosis"
_LESSONS = [load_lesson(path).lesson for path in built_in_lessons()]
LESSON_WORDS = {text for lesson in _LESSONS for text in (lesson.title, lesson.goal)}


def words_in(text):
    return set(re.findall(r"(?<!\w)[A-Za-z]{3,}(?!\w)", text))


def english_in(texts, allowed=""):
    """Only the pseudo-language tells it apart."""
    if language_in_use() != "pseudo":
        return set()
    known = words_in(f"{NAMES} {CODE} {allowed}")
    words = ((word, text) for text in set(texts) for word in words_in(text) - known)
    return {f"English: {word} in {text[:80]!r}" for word, text in words if word not in LONG_ITEM}


def prose_of(frame):
    prose = [shape for shape in frame if not getattr(getattr(shape, "font", None), "mono", False)]
    return texts_of(prose) + [spot.name for spot in spots(frame)]


def prose_in_pdf(file):
    def keep(text, _matrix, _text_matrix, font, _size):
        if font and "Mono" not in font["/BaseFont"]:
            parts.append(text)

    parts = []
    for page in PdfReader(file).pages:
        page.extract_text(visitor_text=keep)
    return "\n".join(parts)


def texts_in(driver):
    window, texts = driver.window, driver.everything_readable().splitlines()
    for menu in window.findChildren(QMenu):
        menu.aboutToShow.emit()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    for menu in window.findChildren(QMenu):
        texts += [text for each in menu.actions() for text in (each.text(), each.toolTip())]
    texts += [field.placeholderText() for field in driver.visible(QLineEdit)]
    texts += [page.toPlainText() for page in driver.visible(QTextBrowser)]
    texts += [box.itemText(i) for box in driver.visible(QComboBox) for i in range(box.count())]
    for model in (view.model() for view in driver.visible(QAbstractItemView)):
        columns = range(model.columnCount() if model.inherits("QAbstractProxyModel") else 1)
        texts += [model.headerData(column, Qt.Orientation.Horizontal) for column in columns]
        texts += [model.index(r, c).data() for r in range(model.rowCount()) for c in columns]
    # The gallery has what is drawn, and the lessons have files of their own.
    elsewhere = {*driver.drawn(), *LESSON_WORDS}
    return [text for text in texts if isinstance(text, str) and text not in elsewhere]


def faults_in(driver, allowed=""):
    return {*faults_of_widgets(driver), *english_in(texts_in(driver), allowed)}


def assert_none(found):
    assert not found, "\n".join(sorted(found)[:150])


@pytest.fixture
def app(launch):
    app = launch(SMALL)
    app.window.preferences.set("reduced_motion", True)
    yield app
    assert app.window.size().toTuple() == SMALL


def test_the_gallery(qapp):
    found = set()
    for index, board in enumerate(all_boards()):
        frames = [(stage(board, area := Rect(0, 0, *board.page.stage.size)), area)]
        frames.append((side(board, area := Rect(0, 0, *board.page.side.size)), area))
        if index % 3 == 0:
            area = fitting_area((slide := Slide(board)).least_size, (1024, 768))
            frames.append((slide.frame(area), area))
        for frame, area in frames:
            found.update(faults_of_frame(frame, area, SMALLEST_TEXT), english_in(prose_of(frame)))
        found |= english_in([board.description, *board.page.caption[:2]])
    assert_none(found)


def test_the_window_and_its_menus(app):
    found = set()
    for board in islice(all_boards(), 0, None, 29):
        app.window.workspace.open(board)
        found |= faults_in(app)
    assert_none(found)


def test_the_library_the_editor_and_presenting(app):
    app.press("Ctrl+L")
    found, faults = faults_in(app), partial(faults_in, allowed=str(LESSON))
    app.window.files.open(LESSON)
    for row in range(4):
        app.find(tr("Cases"), QAbstractItemView).setCurrentRow(row)
        found |= faults(app)
    app.click(tr("About"))
    found |= faults(app)
    app.press("F5")
    screen = Driver(app.window.presenter.window)
    while app.window.presentation.lesson_run.can_go_forward():
        screen.press("PgDown")
        found |= english_in(texts_in(screen) + prose_of(screen.find(tr("Slide")).frame))
    assert_none(found)


@pytest.mark.parametrize("item", ["&Export…", "&Print…", "&Rules and keys", "&About Puzzles"])
def test_a_dialog(app, item, home):
    def look():
        dialog = Driver(QApplication.activeModalWidget())
        try:
            for box in dialog.visible(QComboBox)[:2]:
                for index in range(box.count()):
                    box.setCurrentIndex(index)
                    found.update(faults_in(dialog, allowed))
            found.update(faults_in(dialog, allowed))
            sizes.append(dialog.window.size())
        finally:
            dialog.window.close()

    found, sizes, allowed = set(), [], " ".join(words_in(str(home)))
    app.window.files.open(LESSON)
    QTimer.singleShot(0, look)
    app.menu(tr(item).replace("&", ""))
    QApplication.processEvents()
    assert sizes[0].boundedTo(app.window.size()) == sizes[0]
    assert_none(found)


def test_a_class_and_its_exports(app, qtbot, save_to, tmp_path):
    (teacher := Teacher(app, qtbot)).click(tr("Class"))
    found = faults_in(app)
    teacher.click(tr("Try an example class"))
    found |= faults_in(app)
    teacher.click(tr("Check"))
    groups = app.find(tr("Groups"))
    while groups.currentRow() < groups.count() - 1:
        groups.setCurrentRow(groups.currentRow() + 1)
        found |= faults_in(app)
    (source := tmp_path / "1.csv").write_text("Name,Grade\n§,\n")
    preview = teacher.open_gradebook(source)
    found |= faults_in(preview, "Name Grade csv")
    preview.window.reject()
    for item, name in ("Sheet of marks…", "a.csv"), ("Feedback for each student…", "a.zip"):
        save_to(tmp_path / name)
        app.choose(tr("Export"), tr(item))
        teacher.wait()
    found |= english_in((tmp_path / "a.csv").read_text(encoding="utf-8-sig").splitlines())
    with ZipFile(tmp_path / "a.zip") as feedback:
        for name in feedback.namelist():
            found |= english_in(prose_in_pdf(BytesIO(feedback.read(name))).splitlines())
    assert_none(found)


@pytest.mark.parametrize(
    "arguments",
    [
        [LESSON, "--export", "a.pdf", "--run"],
        [LESSON, "--worksheet", "a.pdf"],
        [LESSON, "--teachers-copy", "a.pdf"],
        [LESSON, "--export", "a.html"],
        [LESSON, "--export", "a.svg"],
        ["--practice", "guess", "--level", "2", "--round", "1", "--worksheet", "a.pdf"],
        ["--practice", "stones", "--level", "2", "--round", "1", "--worksheet", "a.pdf"],
    ],
)
def test_an_export(qapp, tmp_path, monkeypatch, arguments):
    monkeypatch.chdir(tmp_path)
    assert main(list(map(str, arguments))) == 0
    (path,) = tmp_path.glob("a.*")
    if path.suffix == ".pdf":
        text = prose_in_pdf(path)
    else:
        text = path.read_text(encoding="utf-8")
        assert path.suffix == ".svg" or f'<html lang="{language_in_use()}"' in text
        names = re.findall(r'(?:aria-label|placeholder|title)="(.*?)"', text)
        text = re.sub(r"<(script|style).*?</\1>|<[^>]*>", "\n", text, flags=re.DOTALL)
        text = html.unescape("\n".join([text, *names]))
    assert len(text) > 100
    assert_none(english_in(text.splitlines()))


def test_the_checker_s_own_process_speaks_the_language():
    report = check("def guessNumber(n):\n    return 1 // 0\n", "guess")
    assert report.failure.problem == tr("The code divides by zero.") != "The code divides by zero."


def test_a_round_has_the_same_questions_and_answers_as_in_english():
    assert digest_of_rounds() == os.environ["ENGLISH_ROUNDS"]


@pytest.mark.parametrize("value", [999, 1000, 10_000, 123_456, 10**9])
def test_a_number_that_is_shown_can_be_pasted_back(value):
    shown = format_number(value)
    assert (parse_number(shown), parse_target(shown, False)) == (value, value)


def test_a_verdicts_case_can_be_pasted_back():
    if language_in_use() != "pseudo":
        assert parse_field("n", SearchInput(10, 6).text()) == {"n": 10, "pick": 6}


def test_the_built_in_lessons_open_without_warnings():
    assert [load_lesson(path).warnings for path in built_in_lessons()] == [[]] * 6


def test_saving_never_changes_a_built_in_lesson(app):
    app.window.files.open(built_in_lessons()[0])
    assert app.window.workspace.open_lesson.lesson.entries
    assert app.window.workspace.lesson_file.file is None

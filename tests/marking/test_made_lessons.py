"""A lesson made from a class's mistakes, as the back row reads it."""

import re

import pytest
from PySide6.QtTest import QTest

from puzzles_gui.app.preferences import Preferences
from puzzles_gui.ui.window.main_window import MainWindow
from tests.coder import NO_ZEROS, STOPS_EARLY
from tests.driver import Driver
from tests.marking.week import download
from tests.teacher import Teacher
from tests.ui.test_list_problems import code_of

MOST_PRESSES = 14
FOR_THE_AUTHOR = re.compile(r"your code|paste|press Run", re.IGNORECASE)
ONE_AT_A_TIME = STOPS_EARLY.replace("left < right", "left <= right").replace(
    "(left + right) // 2", "left"
)
ANY_MATCH = code_of("plain.py").replace("binary_search", "lower_bound")


def make_lesson(app, qtbot, week, code):
    week.write_bytes(download({"Secondling": code, "Thirdling": code}))
    (teacher := Teacher(app, qtbot)).drop(week)
    teacher.click("Check")
    app.click("Make a lesson")


def screens_of(app, qtbot):
    """What is drawn and what is said, at each press of Page Down."""
    app.press("F5")
    QTest.qWaitForWindowActive(window := app.window.presenter.window)
    for _ in range(MOST_PRESSES):
        yield " ".join(Driver(window).drawn()), app.board.page.caption.text
        if app.window.presentation.lesson_run.ended:
            return
        Driver(window).press("PgDown")
        qtbot.waitUntil(
            lambda: not (app.board.activity.document.running or app.board.activity.awaits_trace),
            timeout=30_000,
        )
    pytest.fail("The lesson goes on for too long.")


@pytest.mark.parametrize(
    "code",
    [STOPS_EARLY, ONE_AT_A_TIME, code_of("early.py"), ANY_MATCH, NO_ZEROS],
    ids=["guess", "a long run", "list", "first", "stones"],
)
def test_every_screen_has_the_code_and_the_verdict_waits(app, qtbot, week, code):
    make_lesson(app, qtbot, week, code)
    drawn, said = zip(*screens_of(app, qtbot), strict=True)
    verdict = app.board.page.verdict.title.strip("✗ ")
    assert all("return" in each and not FOR_THE_AUTHOR.search(each) for each in drawn)
    assert all(said)
    assert [verdict in each for each in drawn[:-1]] == [False] * (len(drawn) - 2) + [True]


def test_quitting_from_class_comes_back_to_class_with_the_names_hidden(app, qtbot, week):
    make_lesson(app, qtbot, week, STOPS_EARLY)
    app.window.workbench.show_class()
    app.window.restarts = True
    assert app.window.close()
    qtbot.addWidget(window := MainWindow(Preferences()))
    window.restarts = True
    window.resume_class()
    window.show_at((1280, 800))
    (teacher := Teacher(again := Driver(window), qtbot)).wait()
    assert (again.has("Show names"), "Secondling" in "".join(teacher.lines)) == (True, False)
    again.click("Show names")
    assert "Secondling" in "".join(teacher.lines)

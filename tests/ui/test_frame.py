"""The frame: one blue button, controls that stay put, and a small window."""

import re

import pytest
from PySide6.QtCore import QPoint, QPointF, QSize, Qt
from PySide6.QtGui import QScreen, QWheelEvent
from PySide6.QtWidgets import QAbstractButton, QApplication

from puzzles_gui.app.preferences import Preferences
from puzzles_gui.ui.window.main_window import MainWindow


def blue(app):
    return [b.accessibleName() for b in app.visible(QAbstractButton) if b.property("primary")]


@pytest.mark.parametrize(
    ("route", "leading"),
    [
        ([], ["Next"]),
        (["You guess"], []),
        (["Computer guesses"], ["Next"]),
        (["Computer guesses", "Next"], []),
        (["Computer guesses", "Next", "Correct"], ["Play again"]),
        (["Ask first", "Next"], []),
    ],
)
def test_at_most_one_button_is_blue_and_next_is_plain_while_people_answer(app, route, leading):
    app.click(*route)
    assert blue(app) == leading


def test_answers_are_large_and_beside_the_picture(app):
    app.click("Computer guesses", "Next")
    assert app.find("Too low").height() > app.find("Next").height()
    assert app.centre("Search").y() < app.centre("Too low").y() < app.centre("Step").y() - 60


def test_controls_stay_put_as_values_change(app):
    def places():
        return [
            app.centre(name) for name in ("n", "Examples", "Ask first", "Watch", "Next", "Tree")
        ]

    before = places()
    app.type("n", "10^18")
    app.click("Show", "Ask first", "Next")
    app.choose("Speed 1×", "0.25×")
    assert places() == before
    app.click("Computer guesses")
    assert places() == before


def test_a_small_window_folds_its_buttons_and_keeps_the_side_one_key_away(launch):
    app = launch((900, 500))
    assert (app.has("Random"), app.has("Code"), app.find("Watch").width()) == (False, False, 44)
    app.choose("More", "Examples", "Ten numbers")
    app.choose("More", "Show")
    assert (app.value("n"), app.value("Hidden pick")) == ("10", "6")
    app.press("F9")
    assert app.has("Code")


@pytest.mark.parametrize(
    ("screen", "maximised"), [((1920, 1040), False), ((1366, 728), True), ((911, 472), True)]
)
def test_the_first_window_fits_its_screen(qapp, qtbot, monkeypatch, screen, maximised):
    monkeypatch.setattr(QScreen, "availableSize", lambda _: QSize(*screen))
    monkeypatch.setattr(MainWindow, "show", lambda _: None)
    qtbot.addWidget(window := MainWindow(Preferences()))
    window.show_at(None)
    assert window.isMaximized() == maximised
    assert window.height() + 30 <= screen[1]


def test_the_code_can_be_copied_and_run(app):
    app.click("Copy")
    names = {"guess": lambda num: (num < 7) - (num > 7)}
    exec(QApplication.clipboard().text(), names)
    assert names["guessNumber"](10) == 7


def rows_in_sight(app):
    ids = (re.fullmatch(r"row(\d+)\.number", shape.id) for shape in app.find("Search").frame)
    return [int(match[1]) + 1 for match in ids if match]


def turn_wheel(app, notches):
    at, none = QPointF(50, 50), Qt.KeyboardModifier.NoModifier
    turn, button, phase = (
        QPoint(0, 120 * notches),
        Qt.MouseButton.NoButton,
        Qt.ScrollPhase.NoScrollPhase,
    )
    QApplication.sendEvent(
        app.find("Search"), QWheelEvent(at, at, QPoint(), turn, button, none, phase, False)
    )


def test_ten_guesses_fit_and_the_wheel_reaches_every_guess_of_a_longer_run(app):
    app.paste("n", "n = 1000, pick = 1000")
    app.find("Step").setValue(20)
    assert rows_in_sight(app) == list(range(1, 11))
    app.paste("n", "n = 10^6, pick = 10^6")
    app.find("Step").setValue(40)
    last, seen = rows_in_sight(app), set()
    assert last == [1, 2, 3, *range(15, 21)]
    assert any(text.startswith("guesses 4 to 14") for text in app.drawn())
    for _ in range(20):
        seen.update(rows_in_sight(app))
        turn_wheel(app, 1)
    assert seen == set(range(1, 21))
    for _ in range(20):
        turn_wheel(app, -1)
    assert rows_in_sight(app) == last


def test_a_notice_moves_no_button(app):
    app.click("Your code")
    before = app.centre("Run"), app.centre("Next")
    app.window.banner.warn("Something went wrong. " * 9)
    app.visible()
    assert (app.centre("Run"), app.centre("Next")) == before
    assert not any(app.window.banner.geometry().contains(each) for each in before)

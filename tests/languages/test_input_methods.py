"""Text that is composed, as with pinyin, and then committed with no key presses."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtWidgets import QApplication

from tests.author import begin_lesson
from tests.coder import Coder


def compose(app, name, text, replacing=True):
    (field := app.find(name)).setFocus()
    assert field.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
    app.press("Ctrl+A" if replacing else "Ctrl+End")
    (commit := QInputMethodEvent()).setCommitString(text)
    for event in QInputMethodEvent("pin'yin", []), commit:
        QApplication.sendEvent(field, event)
        QApplication.processEvents()


@pytest.mark.parametrize(
    ("typed", "n"), [("１００", 100), ("１０＾９", 10**9), ("１，０００", 1000)]
)
def test_full_width_digits_in_n(app, typed, n):
    compose(app, "n", typed)
    app.press("Return")
    assert app.board.case.n == n


@pytest.mark.parametrize(
    "typed", ["５，１，２", "５、１、２", "５\u3000１\u3000２", "【５，１，２】"]
)
def test_full_width_stones(stones, typed):
    compose(stones, "Stones", typed)
    stones.press("Return")
    assert stones.board.activity.pile.text() == "5, 1, 2"


def test_a_guess(app):
    app.type("Hidden pick", "7")
    app.click("You guess")
    compose(app, "Your guess", "５０")
    app.press("Return")
    assert "50 is too high" in app.text("caption")


def test_words_in_a_list(app):
    app.click("In a list")
    for name, text in ("Items", "苹果，香蕉、梨"), ("Target", "梨"):
        compose(app, name, text)
        app.press("Return")
    assert (set(app.board.case.items.values), app.board.case.target) == (
        {"苹果", "香蕉", "梨"},
        "梨",
    )


def test_a_lesson_s_words_and_numbers(app):
    begin_lesson(app)
    compose(app, "Question", "谁获胜？")
    compose(app, "Steps to show", "３")
    app.press("Return")
    entry = app.window.workspace.open_lesson.entry
    assert (entry.question, entry.staging.steps) == ("谁获胜？", 3)


def test_a_comment_in_the_code(app, qtbot):
    Coder(app, qtbot).paste("x = 1  # ")
    compose(app, "Code editor", "中点", replacing=False)
    qtbot.waitUntil(lambda: app.code == "x = 1  # 中点")

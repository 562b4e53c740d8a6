"""Makes the README's animation and screenshots from the real window."""

import os
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from puzzles_gui.activities.board import AnyBoard
from puzzles_gui.activities.ids import YOUR_CODE
from puzzles_gui.activities.practice.activity import Practice
from puzzles_gui.app.preferences import Preferences
from puzzles_gui.assets import asset
from puzzles_gui.cli.startup import start_qt
from puzzles_gui.puzzles.stones.practice.who_wins import WhoWins
from puzzles_gui.render.gif import MOVING_MS, gif_frame
from puzzles_gui.ui.widgets.drawn.canvas import Canvas
from puzzles_gui.ui.window.main_window import MainWindow
from tools.cases import board_of, run_starter

_IMAGES = Path(__file__).parents[1] / "docs" / "images"
_ANIMATION_SIZE = (1120, 700)
_SCREENSHOT_SIZE = (1440, 810)
_PRIMES = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37]
_LEFT = Qt.MouseButton.LeftButton


def _freeze(window: QWidget, moment: float) -> None:
    QApplication.processEvents()
    for canvas in window.findChildren(Canvas):
        if canvas.animating:
            canvas.animation.setCurrentTime(round(moment * canvas.animation.duration()))


def _settling(window: MainWindow, rest_ms: int) -> Iterator[Image.Image]:
    for moment in (0.15, 0.3, 0.5, 1):
        _freeze(window, moment)
        yield gif_frame(window.grab().toImage(), rest_ms if moment == 1 else MOVING_MS)


def _button(window: MainWindow, name: str) -> QAbstractButton:
    buttons = window.findChildren(QAbstractButton)
    return next(button for button in buttons if button.accessibleName() == name)


def _dragging(window: MainWindow, value: int) -> Iterator[Image.Image]:
    stone = _button(window, f"Add stone {value}")
    start, handle = stone.mapTo(window, stone.rect().center()), window.windowHandle()
    QTest.mousePress(handle, _LEFT, pos=start)
    for i in range(1, 7):
        QTest.mouseMove(handle, at := start + QPoint(30 * i, -22 * i))
        yield gif_frame(window.grab().toImage(), 700 if i == 6 else MOVING_MS)
    QTest.mouseRelease(handle, _LEFT, pos=at)
    yield from _settling(window, 1500)


def _tour(window: MainWindow) -> Iterator[Image.Image]:
    yield from _settling(window, 1500)
    while window.workspace.session.forward():
        yield from _settling(window, 700 if window.playback.next_leads() else 2000)
    window.workspace.open(board_of("stones", stones=[1]))
    yield from _settling(window, 900)
    for value in (2, 3):
        yield from _dragging(window, value)


def _screenshot(window: QWidget, name: str) -> None:
    for _ in range(5):  # A change of size climbs one layout in each pass.
        _freeze(window, 1)
    window.grab().save(str(_IMAGES / f"{name}.png"))


def _present(window: MainWindow, name: str) -> None:
    window.present()
    assert window.presenter.window
    window.presenter.window.showNormal()
    window.presenter.window.resize(*_SCREENSHOT_SIZE)
    _screenshot(window.presenter.window, name)
    window.presenter.stop()


def _missing_who_wins(board: AnyBoard) -> AnyBoard:
    """Every earlier question is answered rightly, and this one wrongly."""
    practice = board.activity
    assert isinstance(practice, Practice)
    while attempt := practice.attempt:
        question = attempt.question
        if isinstance(question, WhoWins) and practice.place > 3:
            return board.with_activity(practice.with_move_made(1 - question.solution()))
        practice = (
            practice.at_next_question()
            if question.finished
            else practice.with_move_made(question.solution())
        )
    return board


def _check_the_example_class(window: MainWindow) -> None:
    page = window.workbench.show_class()
    for name in "Try an example class", "Check":
        _button(window, name).click()
        while page.jobs.status:
            QApplication.processEvents()
            time.sleep(0.01)
    _button(window, "Next to mark").click()


def main() -> None:
    if sys.platform not in ("win32", "darwin"):
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    start_qt(needs_display=True)
    window = MainWindow(Preferences("light"))
    window.show_at(_ANIMATION_SIZE)
    first, *rest = _tour(window)
    first.save(_IMAGES / "tour.gif", save_all=True, append_images=rest, loop=0)

    window.resize(*_SCREENSHOT_SIZE)
    window.workspace.open(board_of("guess", n=100, pick=73).at(8))
    _screenshot(window, "search")
    window.workspace.open(board_of("guess", n=10, pick=7, mode=YOUR_CODE))
    run_starter(window.workspace.session, 2)
    window.playback.end()
    _screenshot(window, "code")
    _present(window, "projected")
    window.workspace.open(board_of("guess", mode=YOUR_CODE, problem="list"))
    run_starter(window.workspace.session, 2)
    window.playback.end()
    _screenshot(window, "homework")
    practice = board_of("stones", mode="practice", level=2, round=4821)
    window.workspace.open(_missing_who_wins(practice))
    _screenshot(window, "practice")
    window.workspace.open(board_of("stones", stones=[3, 1, 4, 7, 10, 2], view="why").at(12))
    _screenshot(window, "why")
    stones, moves = [3, 6, 1, 4, 7, 2, 5, 8, 11, 14], [5, 8, 7]
    game = board_of(
        "stones", stones=stones, mode="play", computer="nobody", moves=moves, hints=True
    )
    window.preferences.set("theme", "dark")
    window.workspace.open(game.at(len(moves)).with_display(side_view="sum dial"))
    _screenshot(window, "play")

    window.preferences.set("theme", "system")
    window.workspace.open(board_of("guess", mode="list", items=_PRIMES, target=31).at(2))
    _screenshot(window, "list")
    _check_the_example_class(window)
    _screenshot(window, "class")
    window.workbench.show_puzzle()
    window.files.open(asset("lessons", "3-stone-rule.toml"))
    window.workspace.open_lesson.choose(3)
    _present(window, "present")
    window.close()


with TemporaryDirectory() as home:
    os.environ["PUZZLES_GUI_HOME"] = home
    main()

"""A seeded user who does anything at all. RANDOM_USER_ACTIONS makes the run longer."""

import os
import random
import sys
from collections import Counter
from itertools import product

import pytest
from PySide6.QtCore import QEvent, QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QDialog,
    QFileDialog,
    QLineEdit,
    QMessageBox,
    QPushButton,
    QSlider,
)

from puzzles_gui.activities.display import Disclosed
from puzzles_gui.puzzles.registry import PUZZLES
from puzzles_gui.solver.bugs import INT_MAX
from puzzles_gui.ui.widgets.drawn.canvas import Canvas
from puzzles_gui.ui.widgets.drawn.spots import SpotButton
from tests import oracle
from tests.boards import disclosed, shown
from tests.driver import Driver
from tests.ui.random_teacher import RandomTeacher
from tests.ui.random_writer import RandomWriter

ACTIONS = int(os.environ.get("RANDOM_USER_ACTIONS", "600"))
KEYS = [
    "PgDown",
    "PgDown",
    "PgDown",
    "PgDown",
    "PgUp",
    "Right",
    "Left",
    "Up",
    "Down",
    "Home",
    "Del",
    "Esc",
    "Tab",
    "Shift+Tab",
    "Ctrl+Z",
    "Ctrl+Z",
    "Ctrl+Y",
    "Ctrl+1",
    "Ctrl+2",
    "Ctrl+K",
    "Ctrl+L",
    "Ctrl+P",
    "Ctrl+R",
    "F5",
    "F9",
    "B",
    "7",
    "Return",
    "Space",
]
TEXTS = [
    *["1", "2", "10", "73", "10^18", "INT_MAX", "0", "", "ten", "<b>x</b> & y", "石\n1"],
    *["1, 2, 3", "[1]*7 + [2]*9", "[1, 2, 3]*4000"],
]
BOTH = "n = 10^15, pick = 737373737373737"


class RandomUser:
    def __init__(self, launch, seed, folder, home, qtbot):
        self.launch, self.app, self.rng = launch, launch((1024, 700)), random.Random(seed)
        self.writer = RandomWriter(self.rng, folder / "code", home)
        self.teacher = RandomTeacher(self.rng, folder / "class", qtbot)
        self.restarts = 0
        random.seed(seed)

    @property
    def screen(self):
        return Driver(self.app.window.presenter.window or self.app.window)

    def any_of(self, kind):
        widgets = [widget for widget in self.screen.visible(kind) if widget.isEnabled()]
        return self.rng.choice(widgets) if widgets else None

    def anywhere(self):
        size = self.screen.window.size()
        return QPoint(self.rng.randrange(1, size.width()), self.rng.randrange(40, size.height()))

    def click(self):
        # Spots far outnumber the other buttons, so they get their own turn below.
        buttons = [b for b in self.screen.visible(QAbstractButton) if not hasattr(b, "spot")]
        # One that has been scrolled out of sight still counts as visible.
        buttons = [each for each in buttons if each.visibleRegion().contains(each.rect().center())]
        button = buttons and self.rng.choice(buttons)
        if button and button.text().startswith("Read as"):
            return  # The teacher would lose track of who is who.
        if has_menu(button):
            button.menu().aboutToShow.emit()
            if actions := [each for each in button.menu().actions() if "…" not in each.text()]:
                self.rng.choice(actions).trigger()
        elif button:
            self.screen.click_at(button.mapTo(self.screen.window, button.rect().center()))

    def touch(self):
        canvas = self.any_of(Canvas)
        if spots := canvas and [s for s in canvas.findChildren(SpotButton) if s.isVisible()]:
            spot, screen = self.rng.choice(spots), self.screen
            # By place, since a verdict that arrives now may take the spot away.
            start = spot.mapTo(screen.window, spot.rect().center())
            if self.rng.random() < 0.5:
                screen.tap("", QPoint(self.rng.randint(-14, 14), self.rng.randint(-14, 14)), start)
                return
            screen.pick_up("", self.anywhere(), start)
            if self.rng.random() < 0.3:
                self.forget_what_a_key_may_delete()
                screen.press(self.rng.choice(["Esc", "PgDown", "Ctrl+Z", "Ctrl+1"]))
            if screen.window is self.screen.window:
                screen.let_go(self.anywhere())

    def forget_what_a_key_may_delete(self):
        if self.app.has("Code editor") and self.app.find("Code editor").hasFocus():
            self.writer.forget_what_is_in(self.app.find("Code editor").toPlainText())

    def press(self):
        key = self.rng.choice(KEYS)
        self.forget_what_a_key_may_delete()
        if not (has_menu(QApplication.focusWidget()) and key in ("Return", "Space")):
            held = self.rng.random() < 0.15 and key not in ("Return", "Space", "Esc", "F5")
            (self.screen.hold if held else self.screen.press)(key)

    def hold_enter(self):
        if isinstance(QApplication.focusWidget(), SpotButton):
            self.screen.hold("Return")

    def blank(self):
        self.screen.press("F5")
        if classroom := self.app.window.presenter.window:
            QTest.qWaitForWindowActive(classroom)
            self.screen.hold(".")
            if self.rng.random() < 0.5 and not self.screen.has("Slide"):
                self.screen.click_at(self.anywhere())
                assert self.screen.has("Slide")

    def paste(self):
        if field := self.any_of(QLineEdit):
            # Anywhere else, the pick would be on screen because the user put it there.
            takes_a_pick = field.accessibleName() in ("n", "Hidden pick")
            self.screen.paste_into(field, self.rng.choice(TEXTS + [BOTH] * takes_a_pick))

    def scrub(self):
        if slider := self.any_of(QSlider):
            slider.setValue(self.rng.randint(0, slider.maximum()))

    def rearrange(self):
        if self.rng.random() < 0.5:
            self.app.window.resize(self.rng.randint(800, 1400), self.rng.randint(520, 900))
        else:
            self.app.menu(self.rng.choice(["System", "Light", "Dark", "Projector", "Reduced"]))

    def write(self):
        self.writer.act(self.app)

    def teach(self):
        if not self.app.window.presentation.running:
            self.teacher.act(self.app)
            self.app.click("Class")

    def restart(self):
        self.app.window.presenter.stop()
        self.restarts += 1
        # A long run ends in one window, since a new one would hide what the old one had gathered.
        if self.restarts <= 40 and self.app.window.close():
            self.app.window.deleteLater()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            self.app = self.launch((1024, 700))

    def act(self):
        kinds = [self.click, self.touch, self.press, self.paste, self.scrub, self.rearrange]
        kinds += [self.hold_enter, self.blank, self.write, self.restart, self.teach]
        (kind,) = self.rng.choices(kinds, [30, 20, 35, 10, 4, 1, 3, 1, 20, 0.5, 1.5])
        if kind in (self.click, self.press, self.paste) and self.app.has("Export"):
            self.teacher.forget()
        kind()
        if dialog := QApplication.activeModalWidget():
            dialog.reject()
        # Animations are never waited for, so most actions land in the middle of one.
        QTest.qWait(0)
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def has_menu(widget):
    return isinstance(widget, QPushButton) and widget.menu()


def check_search(app, board):
    search = shown(board)
    pick, (low, high) = board.case.pick, search.rows[-1].left
    if search.pick or not (pick and search.has_pick):
        return
    if app.has("Hidden pick"):
        assert not any(char.isdigit() for char in app.find("Hidden pick").displayText())
    on_the_stage = (low, high, search.n, INT_MAX, *search.guesses)  # A caption names INT_MAX.
    if high - low > 10**7 < pick and pick not in on_the_stage and board.page.stage.view == "range":
        assert str(pick) not in app.everything_readable().replace(",", "")


def check_stones(app, board):
    if board.page.code:
        return  # Its verdict is on the code.
    verdict = (
        app.text("verdict")
        if app.window.tab.isVisible() and not board.page.stage.wide
        else board.page.verdict.title
    )
    if Disclosed.VERDICT not in disclosed(board) or not board.activity.pile:
        assert "wins" not in verdict
    elif len(board.activity.pile) <= 60:
        taken = [
            board.case.game.move(n).stone.value for n in range(1, board.activity.moves_made + 1)
        ]
        left = [stone.value for stone in board.activity.pile]
        for value in taken:
            left.remove(value)
        mover = ["Alice", "Bob"][len(taken) % 2]
        lost = taken and sum(taken) % 3 == 0
        winner = mover if lost else oracle.solve(oracle.counts_of(left), sum(taken) % 3, mover)[0]
        assert verdict == f"{winner} wins"


def check_practice(app, board):
    if app.has("Practice question") and board.activity.attempt and not board.activity.showing:
        assert app.text("question").startswith(board.activity.attempt.asked.task)
        assert bool(app.text("feedback")) == bool(board.activity.attempt.feedback)


def check_list(app, board):
    state = board.activity
    assert all(0 <= look.mid < len(state.case.items) for look in state.made)
    if state.at_result and state.case.items.is_sorted:
        assert state.case.is_found == (state.case.target in state.case.items.values)


def check_list_problem(app, board):
    assert list(items := board.case.subject.items) == sorted(items)


CHECKS = {
    "list problem": check_list_problem,
    "guess": check_search,
    "stones": check_stones,
    "list": check_list,
    "practice": check_practice,
}


def check_screen(app):
    board = app.board
    kind = "list problem" if board.problem_id in ("list", "first") else board.case.activity_id
    try:
        CHECKS.get(kind, CHECKS[board.puzzle_id])(app, board)
    except AssertionError:
        if app.board is board:
            raise
        check_screen(app)  # A timer or a verdict moved the board on while it was being read.


def stray_buttons():
    windows = QApplication.topLevelWidgets()
    return [each for each in windows if isinstance(each, QAbstractButton) and each.isVisible()]


@pytest.mark.parametrize("seed", [1] if ACTIONS > 10_000 else [1, 2])
def test_a_random_user_breaks_nothing(launch, monkeypatch, seed, tmp_path, home, qtbot):
    def answer(box):
        """Anything but Cancel, or agreeing to replace a file."""
        wanted = [each for each in box.buttons() if each.text() not in ("Cancel", "Replace it")]
        user.rng.choice(wanted).click()

    monkeypatch.setattr(QDialog, "exec", lambda dialog: False)
    monkeypatch.setattr(QMessageBox, "exec", answer)
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: ("", ""))
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: ([], ""))
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: "")
    monkeypatch.setattr(QFileDialog, "exec", lambda dialog: dialog.defaultSuffix() == "py")
    monkeypatch.setattr(QFileDialog, "selectedFiles", lambda _: [str(user.writer.new_name())])
    errors = []
    monkeypatch.setattr(sys, "excepthook", lambda kind, error, trace: errors.append(error))
    user, visits = RandomUser(launch, seed, tmp_path, home, qtbot), Counter()
    for _ in range(ACTIONS):
        user.act()
        QApplication.processEvents()
        app = user.app
        if errors:
            raise errors[0]
        assert not stray_buttons()
        assert not (focused := QApplication.focusWidget()) or focused.isVisible(), (
            focused.accessibleName()
        )
        check_screen(app)
        user.writer.check(app)
        visits[app.board.case.activity_id, app.window.presentation.running] += 1
    if ACTIONS >= 10_000:
        print(f"Actions by mode, and whether presenting: {visits}")
        modes = {kind.id for puzzle in PUZZLES.values() for kind in puzzle.activities}
        assert set(visits) == set(product(modes, (False, True)))


def test_a_random_teacher_loses_no_mark(launch, tmp_path, home, qtbot):
    user = RandomUser(launch, 3, tmp_path, home, qtbot)
    for _ in range(ACTIONS // 6):
        user.teacher.act(user.app)
        if user.rng.random() < 0.15:
            user.restart()
    assert len(user.teacher.typed) > len(user.teacher.codes)
    assert user.restarts

"""Uses Your code as a learner would."""

from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMenu

STOPS_EARLY = """\
class Solution:
    def guessNumber(self, n: int) -> int:
        left, right = 1, n
        while left < right:
            m = (left + right) // 2
            answer = guess(m)
            if answer == 0:
                return m
            if answer < 0:
                right = m - 1
            else:
                left = m + 1
        return -1
"""
SEARCH = STOPS_EARLY.replace("left < right", "left <= right")

NO_ZEROS = """\
def stoneGameIX(stones):
    c = [sum(s % 3 == r for s in stones) for r in range(3)]
    return c[1] > 0 and c[2] > 0
"""
STONES = NO_ZEROS.replace("return", "return abs(c[1] - c[2]) > 2 if c[0] % 2 else")


class Coder:
    def __init__(self, app, qtbot):
        self.app, self.qtbot = app, qtbot
        if not app.has("Your code"):  # A lesson has the window.
            app.click("Set up" if app.has("Set up") else "Leave")
        app.click("Your code")

    @property
    def editor(self):
        return self.app.find("Code editor")

    @property
    def verdict(self):
        return self.app.text("verdict")

    @property
    def lit(self):
        return [each.cursor.blockNumber() + 1 for each in self.editor.extraSelections()]

    def paste(self, code):
        QGuiApplication.clipboard().setText(code)
        self.editor.setFocus()
        self.app.press("Ctrl+A", "Ctrl+V")

    def wait(self):
        def finished():
            activity = self.app.board.activity
            return not (activity.document.running or activity.awaits_trace or activity.awaits_fix)

        self.qtbot.waitUntil(finished, timeout=30_000)

    def run(self, code):
        self.paste(code)
        self.app.click("Run")
        self.wait()

    def watch_to_the_end(self, button="Watch it"):
        self.app.click(button)
        self.wait()
        for _ in range(self.app.board.last_step):
            self.app.press("PgDown")

    def type_at_the_end(self, text, *keys):
        self.editor.setFocus()
        self.app.press("Ctrl+End", *keys)
        QTest.keyClicks(self.editor, text)

    def own_code(self):
        """The items of Start from > My own code."""
        menu = self.app.find("Start from").menu()
        menu.aboutToShow.emit()
        return menu.findChildren(QMenu)[-1].actions()

    def texts_in_reach(self):
        """What the editor holds now, and after choosing each of those."""
        texts = [self.editor.toPlainText()]
        for item in self.own_code():
            item.trigger()
            texts.append(self.editor.toPlainText())
        return texts

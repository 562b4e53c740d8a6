"""Uses the real window as a person would: by the names on screen, with real events."""

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QLineEdit, QMenu, QWidget

from puzzles_gui.drawing.shapes import Disc, Label
from puzzles_gui.ui.widgets.drawn.canvas import Canvas

LEFT = Qt.MouseButton.LeftButton
NO_MODIFIER = Qt.KeyboardModifier.NoModifier


def texts_of(frame):
    return [s.text for s in frame if isinstance(s, Label | Disc) and s.opacity]


class Driver:
    def __init__(self, window):
        self.window = window

    @property
    def board(self):
        return self.window.tab.session.board

    @property
    def code(self):
        return self.window.tab.session.code.document.code

    def visible(self, kind=QWidget):
        QApplication.processEvents()
        return [widget for widget in self.window.findChildren(kind) if widget.isVisible()]

    def has(self, name):
        return any(widget.accessibleName() == name for widget in self.visible())

    def find(self, name, kind=QWidget):
        matches = [widget for widget in self.visible(kind) if widget.accessibleName() == name]
        assert matches, f"nothing on screen is named {name!r}"
        return matches[0]

    def text(self, object_name):
        labels = [label for label in self.visible(QLabel) if label.objectName() == object_name]
        return labels[0].text() if labels else ""

    def value(self, name):
        return self.find(name, QLineEdit).text()

    def drawn(self):
        return [text for canvas in self.visible(Canvas) for text in texts_of(canvas.frame)]

    def everything_readable(self):
        """All that an eye or a screen reader could get from the window."""
        texts = [self.window.windowTitle(), *self.drawn()]
        for widget in self.visible():
            texts += [widget.accessibleName(), widget.accessibleDescription(), widget.toolTip()]
            if isinstance(widget, QLabel | QAbstractButton):
                texts.append(widget.text())
            elif isinstance(widget, QLineEdit):
                texts.append(widget.displayText())
        texts += [a.text() for menu in self.window.findChildren(QMenu) for a in menu.actions()]
        return "\n".join(texts)

    def centre(self, name, kind=QWidget):
        widget = self.find(name, kind)
        return widget.mapTo(self.window, widget.rect().center())

    def click_at(self, point):
        QTest.mouseClick(self.window.windowHandle(), LEFT, NO_MODIFIER, point)

    def click(self, *names):
        for name in names:
            self.click_at(self.centre(name, QAbstractButton))

    def tap(self, name, slip, start=None):
        start = start or self.centre(name)
        QTest.mousePress(self.window.windowHandle(), LEFT, NO_MODIFIER, start)
        QTest.mouseMove(self.window.windowHandle(), start + slip)
        self.let_go(start + slip)

    def hold(self, key, repeats=5):
        """Press a key, and keep it down for long enough to repeat."""
        self.press(key)
        combination = QKeySequence(key)[0]
        code, modifiers = combination.key(), combination.keyboardModifiers()
        for _ in range(repeats):
            target = QApplication.focusWidget() or self.window
            QApplication.sendEvent(
                target, QKeyEvent(QEvent.Type.KeyPress, code, modifiers, "", True)
            )

    def pick_up(self, name, to, start=None):
        start = start or self.centre(name)
        QTest.mousePress(self.window.windowHandle(), LEFT, NO_MODIFIER, start)
        QTest.mouseMove(self.window.windowHandle(), start + QPoint(20, 20))
        QTest.mouseMove(self.window.windowHandle(), to)

    def let_go(self, at):
        QTest.mouseRelease(self.window.windowHandle(), LEFT, NO_MODIFIER, at)

    def drag(self, name, to):
        self.pick_up(name, to)
        self.let_go(to)

    def press(self, *keys):
        for key in keys:
            QApplication.processEvents()
            QTest.keySequence(self.window.windowHandle(), QKeySequence(key))

    def type(self, name, text, enter=True):
        field = self.find(name, QLineEdit)
        field.setFocus()
        self.press("Ctrl+A", "Del")
        QTest.keyClicks(field, text)
        if enter:
            self.press("Return")

    def paste(self, name, text):
        self.paste_into(self.find(name, QLineEdit), text)

    def paste_into(self, field, text):
        QGuiApplication.clipboard().setText(text)
        field.setFocus()
        self.press("Ctrl+A", "Ctrl+V")

    def choose(self, button, *items):
        menu = self.find(button, QAbstractButton).menu()
        for item in items:
            menu.aboutToShow.emit()
            chosen = next(action for action in menu.actions() if action.text().startswith(item))
            menu = next((m for m in menu.findChildren(QMenu) if m.menuAction() is chosen), None)
        chosen.trigger()

    def menu(self, item):
        menus = self.window.menuBar().findChildren(QMenu)
        for menu in menus:
            menu.aboutToShow.emit()
        actions = (action for menu in menus for action in menu.actions())
        next(a for a in actions if a.text().replace("&", "").startswith(item)).trigger()

"""The small widgets that every screen is made of."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QColor,
    QKeyEvent,
    QMouseEvent,
    QPalette,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import (
    QFrame,
    QLabel,
    QLayout,
    QMenu,
    QPushButton,
    QSizePolicy,
    QWidget,
)

from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.text import LEADING, shrink_to_fit
from puzzles_gui.drawing.typesetting import qt_font
from puzzles_gui.ui.widgets.held_keys import HELD_KEYS
from puzzles_gui.ui.widgets.menus import refill_on_opening

SLIP = 24
"""How many pixels a tap may slide. On a whiteboard, 10 or more is usual."""
PRESSING_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
ARROWS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


def plain_label(text: str = "", buddy: QWidget | None = None) -> QLabel:
    label = QLabel(text)
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setProperty("plain", True)
    if buddy:
        label.setBuddy(buddy)
    return label


def set_style_flag(widget: QWidget, name: str, value: bool | str) -> None:
    if (widget.property(name) or False) != (value or False):
        widget.setProperty(name, value)
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            # Any new sheet restyles it. Asking its QStyle instead would cost the start 15 ms.
            widget.setStyleSheet(f"/* {name} {value} */")


def keep_room(widget: QWidget, kept: bool = True) -> None:
    """While it is hidden, so that its neighbours stay put."""
    policy = widget.sizePolicy()
    if policy.retainSizeWhenHidden() != kept:
        policy.setRetainSizeWhenHidden(kept)
        widget.setSizePolicy(policy)


def problem_label() -> QLabel:
    label = plain_label()
    label.setObjectName("problem")
    label.setWordWrap(True)
    label.hide()
    return label


def announce(widget: QWidget, text: str) -> None:
    if text and widget.window().isVisible() and QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))


class Card(QFrame):
    def __init__(self, layout: QLayout) -> None:
        super().__init__()
        self.setLayout(layout)


class Button(QPushButton):
    def __init__(
        self, text: str, press: Callable[[], object] | None = None, repeats: bool = False
    ) -> None:
        """If it `repeats`, holding a key presses it again and again."""
        super().__init__(text)
        self._repeats, self._widest = repeats, ""
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName(text)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        if press:
            self.clicked.connect(lambda: press())

    def rename(self, text: str) -> None:
        self.setText(text)
        self.setAccessibleName(text)

    def keep_room_for(self, text: str) -> None:
        """So that its neighbours stay put when its text changes."""
        self._widest = text

    def sizeHint(self) -> QSize:
        if not self._widest:
            return super().sizeHint()
        widest, now = (
            self.fontMetrics().size(0, text).width() for text in (self._widest, self.text())
        )
        return super().sizeHint() + QSize(max(0, widest - now), 0)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.window().setFocus()  # This ends any typing, and Space is then Next.
        super().mousePressEvent(event)

    def hitButton(self, position: QPoint) -> bool:
        return self.rect().adjusted(-SLIP, -SLIP, SLIP, SLIP).contains(position)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROWS:
            event.ignore()  # The window steps with them.
        elif event.key() in PRESSING_KEYS:
            if self._repeats or not HELD_KEYS.repeats(event):
                self.click()
        else:
            super().keyPressEvent(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        HELD_KEYS.release(event)


class Toggle(Button):
    """A button that stays down, with a tick so that colour is not the only cue."""

    def __init__(self, text: str, switch: Callable[[bool], object]) -> None:
        super().__init__(text, lambda: switch(self.isChecked()))
        self.setCheckable(True)
        self.keep_room_for(f"✓ {text}")

    def show_state(self, on: bool) -> None:
        self.setChecked(on)
        self.setText(f"✓ {self.accessibleName()}" if on else self.accessibleName())


class MenuButton(Button):
    """A button whose menu is filled each time it opens."""

    def __init__(self, text: str, fill: Callable[[QMenu], object], arrow: bool = False) -> None:
        super().__init__(text)
        self.fill, self._arrow = fill, arrow
        self.rename(text)
        menu = QMenu(self)
        refill_on_opening(menu, fill)
        self.setMenu(menu)

    def rename(self, text: str) -> None:
        self.setText(f"{text} ▾" if self._arrow else text)
        self.setAccessibleName(text)


class FitLabel(QLabel):
    """Plain text in a box of steady size. Long text shrinks, so nothing clips or jumps."""

    def __init__(self, font: Font, lines: float = 1, name: str = "", width: int = 0) -> None:
        super().__init__()
        self._font, self._lines, self._width = font, lines, width
        self.setObjectName(name)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(lines > 1)
        self.set_zoom(1)

    def sizeHint(self) -> QSize:
        return QSize(round(self._width * self._zoom), self.minimumHeight())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def set_zoom(self, zoom: float) -> None:
        self._zoom = zoom
        self.setFixedHeight(round(self._font.size * zoom * LEADING * self._lines) + 2)
        self._fit()

    def show_text(self, text: str, color: str) -> None:
        palette = self.palette()
        palette.setColor(QPalette.ColorRole.WindowText, QColor(color))
        self.setPalette(palette)
        if text != self.text():
            self.setText(text)
            self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def showEvent(self, event: QShowEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        if not self.isVisible():
            return  # Each size that is tried loads a font.
        font = self._font.sized(round(self._font.size * self._zoom))
        # A label rounds each line's height up.
        height = self.height() - 3 if self.wordWrap() else font.size * LEADING
        self.setFont(
            qt_font(*shrink_to_fit(self.text(), font, self.contentsRect().width() - 2, height)[0])
        )

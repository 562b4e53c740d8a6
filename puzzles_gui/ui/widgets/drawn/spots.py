"""Invisible buttons over a canvas's spots, which give them focus and accessible names."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QPushButton, QWidget

from puzzles_gui.drawing.shapes import Spot
from puzzles_gui.ui.widgets.controls import ARROWS, PRESSING_KEYS
from puzzles_gui.ui.widgets.held_keys import HELD_KEYS


class SpotButton(QPushButton):
    spot: Spot

    def __init__(self, layer: "SpotLayer") -> None:
        super().__init__(layer.canvas)
        self._layer = layer
        self.setUpdatesEnabled(False)  # The canvas paints the shape and the focus ring.
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.clicked.connect(self._activate)

    def _activate(self) -> None:
        self._layer.activate(self.spot)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.ignore()  # The canvas tells a click from a drag.

    mouseMoveEvent = mouseReleaseEvent = mousePressEvent

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        deletes = self.spot.deletes and key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace)
        if deletes or key in PRESSING_KEYS:
            if not HELD_KEYS.repeats(event):
                self._activate()
        elif key in ARROWS:
            self._layer.move_focus(self, *ARROWS[Qt.Key(key)])
        else:
            event.ignore()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        HELD_KEYS.release(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._layer.choose_tab_stops()
        self._layer.canvas.update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._layer.canvas.update()


class SpotLayer:
    def __init__(self, canvas: QWidget, activate: Callable[[Spot], None]) -> None:
        self.canvas = canvas
        self.activate = activate
        self._buttons: list[SpotButton] = []
        self._spare: list[SpotButton] = []
        """Kept hidden, because styling a new button costs more than laying out its stone."""
        # Holds the canvas's place in the tab order. Qt cannot put a first child after its parent.
        self._anchor = QPushButton(canvas)
        self._anchor.hide()

    @property
    def focused(self) -> Spot | None:
        button = self.canvas.window().focusWidget()
        return button.spot if isinstance(button, SpotButton) and button in self._buttons else None

    def show(self, spots: list[Spot], scale: float) -> None:
        focused = self.focused
        while len(self._buttons) < len(spots):
            button = self._spare.pop() if self._spare else SpotButton(self)
            QWidget.setTabOrder(self._buttons[-1] if self._buttons else self._anchor, button)
            self._buttons.append(button)
        for button, spot in zip(self._buttons, spots, strict=False):
            button.spot = spot
            button.setAccessibleName(spot.name)
            button.setGeometry(QRectF(*(side * scale for side in spot.rect)).toAlignedRect())
            button.show()
        spare, self._buttons = self._buttons[len(spots) :], self._buttons[: len(spots)]
        if focused:
            self._refocus(focused)
        for button in spare:
            button.hide()
            button.setAccessibleName("")
        self._spare += reversed(spare)
        self.choose_tab_stops()

    def _refocus(self, old: Spot) -> None:
        """Stay on the same spot, or else on its nearest neighbour."""

        def remoteness(button: SpotButton) -> tuple[bool, bool, float]:
            spot = button.spot
            distance = abs(spot.rect.cx - old.rect.cx) + abs(spot.rect.cy - old.rect.cy)
            return spot.group != old.group, spot.id != old.id, distance

        (min(self._buttons, key=remoteness) if self._buttons else self.canvas).setFocus()

    def focus_group(self, group: str) -> bool:
        """False if none of its spots is in sight. A hidden canvas's spots are out of date."""
        in_sight = (button for button in self._buttons if button.isVisible())
        first = next((button for button in in_sight if button.spot.group == group), None)
        if first:
            first.setFocus()
        return first is not None

    def choose_tab_stops(self) -> None:
        stops = {button.spot.group: button for button in reversed(self._buttons)}
        stops |= {button.spot.group: button for button in self._buttons if button.hasFocus()}
        for button in self._buttons:
            is_stop = stops[button.spot.group] is button
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus if is_stop else Qt.FocusPolicy.ClickFocus)

    def move_focus(self, start: SpotButton, dx: int, dy: int) -> None:
        def offsets(button: SpotButton) -> tuple[float, float]:
            x = button.spot.rect.cx - start.spot.rect.cx
            y = button.spot.rect.cy - start.spot.rect.cy
            return x * dx + y * dy, abs(x * dy + y * dx)

        ahead = [button for button in self._buttons if offsets(button)[0] > 1]
        if ahead:
            min(ahead, key=lambda button: offsets(button)[0] + 3 * offsets(button)[1]).setFocus()

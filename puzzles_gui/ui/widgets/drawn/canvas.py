"""Shows a view: scales it, animates between its frames, and turns gestures into actions."""

from math import dist

from PySide6.QtCore import QAbstractAnimation, QEvent, Qt, QVariantAnimation, Signal
from PySide6.QtGui import (
    QHideEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QShowEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from puzzles_gui.activities.page import Draw
from puzzles_gui.app.preferences import Preferences
from puzzles_gui.drawing.geometry import Rect, fitting_area
from puzzles_gui.drawing.shapes import (
    Box,
    Disc,
    Frame,
    Gesture,
    Label,
    Pointer,
    Shape,
    Spot,
    spot_at,
)
from puzzles_gui.drawing.theme import Role, Theme
from puzzles_gui.drawing.tween import Transition, visible
from puzzles_gui.render.paint import paint, qt_color
from puzzles_gui.ui.widgets.controls import SLIP
from puzzles_gui.ui.widgets.drawn.spots import SpotLayer

_DURATION_MS = 560
_LIFT = 0.06
"""Of a stone's size."""
_NOTCH = 120
_MOST_STRETCH = 5
"""Squeezed to a sliver, a view would have room for thousands of stones, each with a button."""


class Canvas(QWidget):
    activated = Signal(object)
    """Carries the Action of a spot that was clicked, or dropped on."""
    laid_out = Signal()

    def __init__(self, name: str, preferences: Preferences) -> None:
        super().__init__()
        self.frame: Frame = []
        self.theme = preferences.theme
        self._preferences = preferences
        self._view: Draw = lambda area, pointer: []
        self._least = (1.0, 1.0)
        self._transition = Transition([], [])
        self._lifted = ""
        self._turned = 0
        self._pointer: Pointer | None = None
        self._pressed: tuple[Spot, Pointer] | None = None
        self._last_pressed = ""
        self.spots = SpotLayer(self, lambda spot: self.activated.emit(spot.action))
        self.animation = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self.animation.valueChanged.connect(self._advance)
        preferences.changed.connect(self._follow_speed)
        self._follow_speed()
        self.setAccessibleName(name)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    @property
    def area(self) -> Rect:
        most_width, most_height = (_MOST_STRETCH * side for side in self._least)
        whole = self._whole_area
        return Rect(0, 0, min(whole.w, most_width), min(whole.h, most_height))

    @property
    def scale(self) -> float:
        return max(1, self.width()) / self._whole_area.w

    @property
    def _whole_area(self) -> Rect:
        return fitting_area(self._least, (max(1, self.width()), max(1, self.height())))

    @property
    def animating(self) -> bool:
        return self.animation.state() == QAbstractAnimation.State.Running

    def show_view(self, view: Draw, least: tuple[float, float], theme: Theme) -> None:
        """Show `view` in an area of at least `least`. A drag in progress is dropped."""
        self._view, self._least, self.theme = view, least, theme
        self._let_go()

    def shapes_now(self) -> list[Shape]:
        if self.animating:
            return self._transition.at(self.animation.currentValue())
        return [*map(self._lift, visible(self.frame))] if self._lifted else visible(self.frame)

    def _lift(self, shape: Shape) -> Shape:
        if not (isinstance(shape, Disc) and shape.id == self._lifted) or self._pointer:
            return shape
        rise = shape.rect.w * _LIFT
        return shape._replace(
            rect=shape.rect.inset(-rise, -rise).moved(0, -rise).kept_in(self.area)
        )

    def _let_go(self) -> None:
        self._pressed = None
        if self._pointer and self._pointer.held:
            self._pointer = None
            self.unsetCursor()
        if not self.isVisible():
            return
        on_screen, target = {shape.id: shape for shape in self.shapes_now()}, visible(self.frame)
        self._lay_out()
        if visible(self.frame) != target:
            # Words do not wait to fade in twice, so that quick steps can still be read.
            start = [e if isinstance(e, Label) else on_screen.get(e.id, e) for e in target]
            self._transition, self._lifted = Transition(start, visible(self.frame)), ""
            self.animation.stop()
            if not self._preferences.settings.reduced_motion:
                self.animation.start()

    def _lay_out(self) -> None:
        self.frame = self._view(self.area, self._pointer)
        if not (self._pointer and self._pointer.held):
            self.spots.show([s for s in self.frame if isinstance(s, Spot)], self.scale)
        self.laid_out.emit()
        self.update()

    def _advance(self) -> None:
        self.update()

    def _follow_speed(self) -> None:
        done = self.animation.currentTime() / self.animation.duration()
        duration = round(_DURATION_MS / self._preferences.settings.speed)
        self.animation.setDuration(duration)
        self.animation.setCurrentTime(round(done * duration))

    def _point(self, event: QMouseEvent) -> Pointer:
        return Pointer(event.position().x() / self.scale, event.position().y() / self.scale)

    def _slipped_only(self, start: Pointer, point: Pointer) -> bool:
        return dist(start[:2], point[:2]) * self.scale < SLIP

    def _hover(self, point: Pointer | None) -> Spot | None:
        spot = point and spot_at(self.frame, point.x, point.y)
        aim = point if spot and spot.gesture is Gesture.AIM else None
        if aim != self._pointer:
            self._pointer = aim
            self.animation.stop()
            self._lay_out()
        if (lifted := spot.id if spot and spot.gesture is Gesture.DRAG else "") != self._lifted:
            self._lifted = lifted
            self.update()
        if not spot:
            self.unsetCursor()
        elif spot.gesture is Gesture.DRAG:
            self.setCursor(Qt.CursorShape.OpenHandCursor)
        else:
            self.setCursor(Qt.CursorShape.PointingHandCursor)
        return point and spot_at(self.frame, point.x, point.y)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            self._let_go()
        elif spot := self._hover(point := self._point(event)):
            self._pressed, self._last_pressed = (spot, point), spot.id

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second click must not press a button that the first has only just brought up."""
        spot = spot_at(self.frame, *self._point(event)[:2])
        if not (spot and spot.gesture is Gesture.CLICK and spot.id != self._last_pressed):
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = self._point(event)
        if not self._pressed or self._pressed[0].gesture is not Gesture.DRAG:
            self._hover(point)
            return
        spot, start = self._pressed
        if not self._pointer:
            if self._slipped_only(start, point):
                return
            self.animation.stop()
            self.setFocus()
            self.setCursor(Qt.CursorShape.ClosedHandCursor)
        self._pointer = point._replace(held=spot.id)
        self._lay_out()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if not self._pressed:
            return
        self.mouseMoveEvent(event)
        point, (pressed, start) = self._point(event), self._pressed
        spot = spot_at(self.frame, point.x, point.y)
        dragged = self._pointer and self._pointer.held
        if not dragged and self._slipped_only(start, point):
            self.activated.emit(pressed.action)
        elif spot and (dragged or spot.id == pressed.id):
            self.activated.emit(spot.action)
        if self._pressed:  # Nothing changed, so a dragged stone glides home.
            self._let_go()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.setAccepted(self.takes_the_wheel())
        # A touchpad sends many small turns, which add up to a notch.
        self._turned += event.angleDelta().y() or event.angleDelta().x()
        if abs(self._turned) >= _NOTCH:
            gesture = Gesture.WHEEL_BACK if self._turned > 0 else Gesture.WHEEL_ON
            self._turned = 0
            self.turn_wheel(gesture)

    def takes_the_wheel(self) -> bool:
        gestures = Gesture.WHEEL_BACK, Gesture.WHEEL_ON
        return any(isinstance(s, Spot) and s.gesture in gestures for s in self.frame)

    def turn_wheel(self, gesture: Gesture) -> None:
        for spot in [s for s in self.frame if isinstance(s, Spot) and s.gesture is gesture]:
            self.activated.emit(spot.action)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self._pressed:
            self._let_go()
        else:
            event.ignore()

    def leaveEvent(self, event: QEvent) -> None:
        if not self._pressed:
            self._hover(None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.isVisible():
            self.animation.stop()
            self._lay_out()

    def showEvent(self, event: QShowEvent) -> None:
        self._lay_out()

    def hideEvent(self, event: QHideEvent) -> None:
        self.animation.stop()
        self._pressed = self._pointer = None

    def shapes_on_top(self) -> list[Shape]:
        """Those that are never animated."""
        if not (spot := self.spots.focused):
            return []
        ring = spot.rect.inset(-2, -2).kept_in(self.area)
        return [Box("focus", ring, None, Role.INK, radius=9, line=2.5)]

    def paintEvent(self, event: QPaintEvent) -> None:
        shapes = [*self.shapes_now(), *self.shapes_on_top()]
        with QPainter(self) as painter:
            painter.setBackground(qt_color(self.theme, Role.CARD))
            painter.eraseRect(self.rect())  # Calling fillRect would cost the start 5 ms.
            painter.scale(self.scale, self.scale)
            paint(painter, shapes, self.theme)

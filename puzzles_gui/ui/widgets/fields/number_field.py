"""A field for one number. Its width stays put, so a long number gives way instead."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent, QGuiApplication, QResizeEvent, QShowEvent

from puzzles_gui.parsing.labels import may_hold_pick
from puzzles_gui.ui.widgets.controls import set_style_flag
from puzzles_gui.ui.widgets.fields.field import Field

_PADDING = 1.2
"""In line heights."""


class NumberField(Field):
    """The number is made smaller, and then loses its middle until the field has the focus."""

    def revert(self) -> None:
        super().revert()
        whole = self.text()
        set_style_flag(self, "long", False)
        set_style_flag(self, "long", self._fitting(whole) != whole)
        fitting = self._fitting(whole)
        self.setToolTip(whole if fitting != whole else "")
        if fitting != whole and not self.hasFocus():
            self.setText(fitting)

    def paste(self) -> None:
        if may_hold_pick(QGuiApplication.clipboard().text()):
            self.selectAll()  # It is then read at once, and never stays in sight.
        super().paste()

    def _fitting(self, text: str) -> str:
        metrics = self.fontMetrics()
        room = self.width() - round(_PADDING * metrics.height())
        return (
            metrics.elidedText(text, Qt.TextElideMode.ElideMiddle, room)
            if self.isVisible()
            else text
        )

    def _refit(self) -> None:
        if not (self.isModified() or self.property("refused")):
            self.revert()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if self.toolTip():
            self._refit()
        super().focusInEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if self.toolTip():
            self._refit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refit()

    def showEvent(self, event: QShowEvent) -> None:
        self._refit()

"""A text field that takes a paste of any size, and commits when the typing is done."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QFocusEvent,
    QGuiApplication,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QLineEdit, QMenu, QSizePolicy

from puzzles_gui.parsing import InputError
from puzzles_gui.parsing.labels import may_hold_pick
from puzzles_gui.parsing.text import MAX_TEXT
from puzzles_gui.translation import tr
from puzzles_gui.ui.widgets.controls import set_style_flag
from puzzles_gui.ui.widgets.menus import add_action

_LONGEST_SHOWN = 10_000
_Key = QKeySequence.StandardKey
_PADDING = 1.2
"""In line heights."""


class LineEdit(QLineEdit):
    def focusOutEvent(self, event: QFocusEvent) -> None:
        # Alt gives the menu bar the focus, and Qt would drop the selection that Copy is to take.
        if event.reason() is Qt.FocusReason.MenuBarFocusReason:
            event = QFocusEvent(event.type(), Qt.FocusReason.PopupFocusReason)
        super().focusOutEvent(event)


class Field(LineEdit):
    """Shows a value, or a stand-in for it (a mask, a summary) that typing replaces."""

    refused = Signal(str)
    """Carries the reason, or nothing when an earlier refusal no longer applies."""

    def __init__(
        self,
        name: str,
        read: Callable[[str], object],
        secret: bool = False,
    ) -> None:
        """`read` acts on the text, and raises InputError if it cannot."""
        super().__init__()
        self._read = read
        self._secret = secret
        self._shown = ""
        self._copy_text: Callable[[], str] | None = None
        self.setAccessibleName(name)
        self.setMaxLength(MAX_TEXT + 1)  # The default would silently cut the text.
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setAcceptDrops(False)
        self.textEdited.connect(self._edited)
        self.returnPressed.connect(self.commit)

    def show_value(self, text: str, stands_for: Callable[[], str] | None = None) -> None:
        """If `text` is only a stand-in, `stands_for` gives what Copy should take."""
        self._shown, self._copy_text = text, stands_for
        self.revert()

    def is_showing(self, text: str) -> bool:
        return text == self._shown == self.text()

    def minimumSizeHint(self) -> QSize:
        return QSize(self.fontMetrics().horizontalAdvance("0" * 8), super().sizeHint().height())

    def sizeHint(self) -> QSize:
        return QSize(self.fontMetrics().horizontalAdvance("0" * 14), super().sizeHint().height())

    def revert(self) -> None:
        self.setEchoMode(QLineEdit.EchoMode.Normal)
        self.setText(self._shown)
        set_style_flag(self, "refused", False)
        if self._stands_in() or not self.hasFocus():
            self.setCursorPosition(0)
        if self.hasFocus():
            self._select_substitute()

    def commit(self) -> bool:
        """Act on whatever has been typed. False if it is refused."""
        return not self.isModified() or self._submit(self.text())

    def paste(self) -> None:
        text = QGuiApplication.clipboard().text()
        replaces_all = self.selectedText() == self.text() or self._stands_in()
        if len(text) > _LONGEST_SHOWN:
            # Laying out a long text takes far longer than reading it.
            self._submit(text if replaces_all else self._with_inserted(text))
        elif text:
            self._select_substitute()
            self.insert(text)
            if replaces_all:
                self._submit(text)

    def copy(self) -> None:
        if self._copy_text and self._stands_in():
            QGuiApplication.clipboard().setText(self._copy_text())
        else:
            super().copy()

    def _with_inserted(self, text: str) -> str:
        start = self.selectionStart() if self.hasSelectedText() else self.cursorPosition()
        return self.text()[:start] + text + self.text()[start + self.selectionLength() :]

    def _submit(self, text: str) -> bool:
        self.setModified(False)  # A refusal is said once, and Next then goes on with the good case.
        self.refused.emit("")
        try:
            self._read(text)
        except InputError as error:
            set_style_flag(self, "refused", True)
            self.refused.emit(str(error))
            return False
        self.revert()
        return True

    def _stands_in(self) -> bool:
        return self._copy_text is not None and self.text() == self._shown

    def _select_substitute(self) -> None:
        if self._stands_in():
            self.setSelection(len(self._shown), -len(self._shown))

    def _edited(self) -> None:
        if self._secret:
            self.setEchoMode(QLineEdit.EchoMode.Password)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            history = event.matches(_Key.Undo) or event.matches(_Key.Redo)
            if history and not self.isModified():
                return False  # With no typing to undo, the window undoes the last edit.
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(_Key.Paste):
            self.paste()
        elif event.matches(_Key.Copy):
            self.copy()
        elif event.key() == Qt.Key.Key_Escape and self.text() != self._shown:
            self.revert()
            self.refused.emit("")
        elif event.matches(_Key.Cut) and self._stands_in():
            self.copy()
            self.clear()
        else:
            self._select_substitute()
            super().keyPressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if not self._stands_in():
            super().mouseReleaseEvent(event)
        self._select_substitute()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        # Going to a menu, or to another window to copy something, is not the end of the typing.
        why = Qt.FocusReason
        brief = why.ActiveWindowFocusReason, why.PopupFocusReason, why.MenuBarFocusReason
        if event.reason() not in brief:
            self.commit()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        # The standard menu would go around the paste and copy above.
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        add_action(menu, tr("Copy"), self.copy)
        add_action(menu, tr("Paste"), self.paste)
        add_action(menu, tr("Select all"), self.selectAll)
        menu.popup(event.globalPos())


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

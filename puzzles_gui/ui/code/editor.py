"""A small code editor: line numbers, colours, indenting, and the lines that ran."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QMimeData, QPoint, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetrics,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTextCursor,
    QTextFormat,
    QWheelEvent,
)
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit, QWidget

from puzzles_gui.activities.page import CodeMarks
from puzzles_gui.checker.languages.table import CodeLanguage
from puzzles_gui.checker.source import check_code_size
from puzzles_gui.drawing.theme import Role, Theme
from puzzles_gui.drawing.typesetting import qt_font
from puzzles_gui.parsing import InputError
from puzzles_gui.translation import tr
from puzzles_gui.ui.code.colouring import Colouring
from puzzles_gui.ui.code.line_edits import indent_step, next_indent, shift_lines, toggle_comment

_TAB_COLUMNS = 4
_Keys = QKeySequence.StandardKey
_Move = QTextCursor.MoveOperation
_KEEP = QTextCursor.MoveMode.KeepAnchor


class _Gutter(QWidget):
    def __init__(self, editor: "CodeEditor") -> None:
        super().__init__(editor)
        self._editor = editor

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._editor.paint_numbers(painter, self.width())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        place = self._editor.cursorForPosition(QPoint(0, event.position().toPoint().y()))
        self._editor.number_clicked.emit(place.blockNumber() + 1)


class CodeEditor(QPlainTextEdit):
    number_clicked = Signal(int)
    refused = Signal(str)
    zoomed = Signal(int)
    """By the wheel: 1 for larger, or -1."""

    def __init__(self, divert: Callable[[str, str], bool] = lambda _pasted, _kept: False) -> None:
        """`divert` may take pasted text elsewhere. It is also given the text that would stay."""
        super().__init__()
        self._divert = divert
        self.marks, self._scale = CodeMarks(), 1.0
        self._colouring = Colouring(self.document())
        self._gutter = _Gutter(self)
        self.setAccessibleName(tr("Code editor"))
        self.setAccessibleDescription(
            tr("Tab indents. Press Esc, and then Tab, to leave the editor.")
        )
        self.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.setAcceptDrops(False)  # The window opens a dropped file.
        self.blockCountChanged.connect(self._fit)
        self.updateRequest.connect(self._repaint_gutter)

    def code(self) -> str:
        # toPlainText would turn the no-break spaces of a file into ordinary ones.
        return self.document().toRawText().replace("\u2029", "\n")

    def start_with(self, code: str) -> None:
        """Another document, whose Undo must not bring back the last one's text."""
        self.setPlainText(code)
        self._fit()

    def show_code(self, code: str) -> None:
        """As one edit, so that Undo brings the old text back."""
        if code.replace("\u2029", "\n") != self.code():
            cursor = self.textCursor()
            place = cursor.position()
            cursor.beginEditBlock()
            cursor.select(QTextCursor.SelectionType.Document)
            cursor.insertText(code)
            cursor.endEditBlock()
            cursor.setPosition(min(place, cursor.position()))
            self.setTextCursor(cursor)

    def comment(self) -> None:
        toggle_comment(self.textCursor(), self._colouring.language.comment)

    def scale_text(self, scale: float) -> None:
        self._scale = scale
        self._fit()

    def show_marks(self, marks: CodeMarks, theme: Theme, language: CodeLanguage) -> None:
        is_same = marks == self.marks and theme is self._colouring.theme
        self._colouring.use(theme, language)
        if is_same:
            return
        self.marks, selections = marks, []
        colors = {marks.lit: Role.GUESS_SOFT} if marks.lit else {}
        colors |= dict.fromkeys(marks.faulty, Role.BAD_SOFT)
        for line, role in colors.items():
            if (block := self.document().findBlockByNumber(line - 1)).isValid():
                selection = QTextEdit.ExtraSelection()
                selection.format.setBackground(QColor(theme.color(role)))
                selection.format.setProperty(QTextFormat.Property.FullWidthSelection, True)
                selection.cursor = QTextCursor(block)
                selections.append(selection)
        self.setExtraSelections(selections)
        if selections and not self.viewport().rect().contains(
            self.cursorRect(selections[0].cursor)
        ):
            self.setTextCursor(selections[0].cursor)
            self.centerCursor()
        self._gutter.update()
        self.viewport().update()

    @property
    def notes(self) -> list[tuple[int, str, Role]]:
        """Words to put at the right of some lines, each with its line's number."""
        test, line = self.marks.test, self.marks.lit
        return (
            [(line, test.outcome, Role.GOOD if test.is_true else Role.BAD)] if test and line else []
        )

    def has_room_for_notes(self) -> bool:
        """By the whole widget's width, which no scroll bar changes."""
        code, note = QFontMetrics(self.document().defaultFont()), QFontMetrics(self._note_font())
        room = self.width() - self.viewportMargins().left() - 40
        for number, words, _ in self.notes:
            line = self.document().findBlockByNumber(number - 1).text().expandtabs(_TAB_COLUMNS)
            if code.horizontalAdvance(f"{line}  ") + note.horizontalAdvance(words) > room:
                return False
        return True

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self.viewport()) as painter:
            painter.setFont(self._note_font())
            for number, words, role in self.notes if self.has_room_for_notes() else ():
                block = self.document().findBlockByNumber(number - 1)
                line = self.blockBoundingGeometry(block).translated(self.contentOffset())
                line.setRight(self.viewport().width() - 8)
                painter.setPen(QColor(self._colouring.theme.color(role)))
                painter.drawText(
                    line, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, words
                )

    def _note_font(self) -> QFont:
        return qt_font(max(12, round(0.85 * self.fontInfo().pixelSize())), bold=True)

    def paint_numbers(self, painter: QPainter, width: int) -> None:
        painter.setFont(self.document().defaultFont())
        block, theme = self.firstVisibleBlock(), self._colouring.theme
        while block.isValid():
            line = self.blockBoundingGeometry(block).translated(self.contentOffset())
            if line.top() > self.height():
                break
            number = block.blockNumber() + 1
            text, role = (
                ("✗", Role.BAD) if number in self.marks.faulty else (str(number), Role.MUTED)
            )
            painter.setPen(QColor(theme.color(role)))
            painter.drawText(
                QRectF(0, line.top(), width - 6, line.height()), Qt.AlignmentFlag.AlignRight, text
            )
            block = block.next()

    def insertFromMimeData(self, source: QMimeData) -> None:
        text, cursor = self.toPlainText(), self.textCursor()
        kept = text[: cursor.selectionStart()] + text[cursor.selectionEnd() :]
        pasted = source.text().replace("\u00a0", " ")
        try:
            check_code_size(kept + pasted)
        except InputError as error:
            self.refused.emit(str(error))
        else:
            if not self._divert(pasted, kept):
                self.insertPlainText(pasted)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            undoes, redoes = map(event.matches, (_Keys.Undo, _Keys.Redo))
            document = self.document()
            if (undoes and not document.isUndoAvailable()) or (
                redoes and not document.isRedoAvailable()
            ):
                return False  # With no typing to take back, the window undoes its last edit.
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.isReadOnly():
            super().keyPressEvent(event)
            return
        key, cursor, step = event.key(), self.textCursor(), indent_step(self.code())
        before = cursor.block().text()[: cursor.positionInBlock()]
        shifted = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        leaving, plain = self.tabChangesFocus(), not cursor.hasSelection()
        self.setTabChangesFocus(key == Qt.Key.Key_Escape or (leaving and key == Qt.Key.Key_Shift))
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.insertPlainText("\n" + next_indent(before, step))
            self.ensureCursorVisible()
        elif key in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab) and shifted:
            shift_lines(cursor, step, inward=False)
        elif key == Qt.Key.Key_Tab and plain:
            self.insertPlainText(step[len(before) % len(step) :])
        elif key == Qt.Key.Key_Tab:
            shift_lines(cursor, step, inward=True)
        elif key == Qt.Key.Key_Backspace and plain and before.endswith(step) and before.isspace():
            cursor.movePosition(_Move.Left, _KEEP, len(step))
            cursor.removeSelectedText()
        else:
            if event.text() == "}" and plain and before.isspace():
                shift_lines(cursor, step, inward=False)
            super().keyPressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            super().wheelEvent(event)
        elif turn := event.angleDelta().y():
            self.zoomed.emit(1 if turn > 0 else -1)

    def _fit(self) -> None:
        font = self.font()
        font.setPixelSize(round(self.fontInfo().pixelSize() * self._scale))
        if font != self.document().defaultFont():
            self.document().setDefaultFont(font)
        digit = QFontMetrics(font).horizontalAdvance("0")
        width = digit * max(2, len(str(self.blockCount()))) + 10
        if width != self.viewportMargins().left():
            # Even the same margins lay the scroll bars out again, which can resize without end.
            self.setViewportMargins(width, 0, 0, 0)
        self.setTabStopDistance(digit * _TAB_COLUMNS)
        inside = self.contentsRect()
        self._gutter.setGeometry(inside.x(), inside.y(), width, inside.height())

    def _repaint_gutter(self) -> None:
        self._gutter.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._fit()

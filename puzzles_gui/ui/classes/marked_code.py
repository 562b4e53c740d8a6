"""A student's code to read, with each fix beside its line."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from puzzles_gui.activities.page import CodeMarks
from puzzles_gui.checker.hints.fix import ChangedLine
from puzzles_gui.checker.results import Result
from puzzles_gui.drawing.theme import Role, Theme
from puzzles_gui.drawing.typesetting import qt_font
from puzzles_gui.formatting import tr_format
from puzzles_gui.marking.assessment import Assessment
from puzzles_gui.ui.code.editor import CodeEditor

_GAP = 2
"""In characters, between a line and its fix."""


class MarkedCode(CodeEditor):
    crowded = Signal(bool)
    """Whether some fix has no room beside its line, so that none is shown here."""

    def __init__(self) -> None:
        super().__init__()
        self._fixes: Sequence[ChangedLine] = ()
        self._theme = Theme.LIGHT
        self.setReadOnly(True)
        self.setAccessibleDescription("")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def show_assessment(self, assessment: Assessment, theme: Theme) -> None:
        assert assessment.work.solution
        (code, language), report = assessment.work.solution, assessment.report
        self._fixes, self._theme = assessment.fix.lines if assessment.fix else (), theme
        raised = (report.failure or report).line if report.result is Result.ERROR else None
        if code != self.code():
            self.show_marks(CodeMarks(), theme, language)
            self.start_with(code)
        faulty = tuple(line.number for line in self._fixes) or ((raised,) if raised else ())
        self.show_marks(CodeMarks(faulty=faulty), theme, language)
        self.crowded.emit(not self._has_room())
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.crowded.emit(not self._has_room())

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self.viewport()) as painter:
            painter.setFont(self._note_font())
            painter.setPen(QColor(self._theme.color(Role.BAD)))
            for fix in self._fixes if self._has_room() else ():
                block = self.document().findBlockByNumber(fix.number - 1)
                line = self.blockBoundingGeometry(block).translated(self.contentOffset())
                line.setRight(self.viewport().width() - 8)
                align = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
                painter.drawText(line, align, _words(fix))

    def _has_room(self) -> bool:
        """By the whole widget's width, which no scroll bar changes."""
        code, note = QFontMetrics(self.document().defaultFont()), QFontMetrics(self._note_font())
        room = self.width() - self.viewportMargins().left() - 40
        for fix in self._fixes:
            line = self.document().findBlockByNumber(fix.number - 1).text().expandtabs(4)
            if (
                code.horizontalAdvance(line + " " * _GAP) + note.horizontalAdvance(_words(fix))
                > room
            ):
                return False
        return True

    def _note_font(self) -> QFont:
        return qt_font(max(12, round(0.85 * self.fontInfo().pixelSize())), bold=True)


def _words(fix: ChangedLine) -> str:
    return tr_format("should be  {code}", code=fix.new)

"""A student's code to read, with each fix beside its line."""

from collections import defaultdict
from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from puzzles_gui.activities.page import CodeMarks
from puzzles_gui.checker.hints.fix import ChangedLine, Fix
from puzzles_gui.checker.results import Result
from puzzles_gui.drawing.theme import Role, Theme
from puzzles_gui.formatting import format_message
from puzzles_gui.marking.assessment import Assessment
from puzzles_gui.translation import tr
from puzzles_gui.ui.code.editor import CodeEditor


class MarkedCode(CodeEditor):
    crowded = Signal(bool)
    """Whether some fix has no room beside its line, so that none is shown here."""

    def __init__(self) -> None:
        super().__init__()
        self._fixes: Sequence[ChangedLine] = ()
        self.setReadOnly(True)
        self.setAccessibleDescription("")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def show_assessment(self, assessment: Assessment, theme: Theme) -> None:
        assert assessment.work.solution
        (code, language), report = assessment.work.solution, assessment.report
        self._fixes = (fix := assessment.fix or Fix()).lines
        raised = (report.failure or report).line if report.result is Result.ERROR else None
        if code != self.code():
            self.show_marks(CodeMarks(), theme, language)
            self.start_with(code)
        faulty = fix.numbers or ((raised,) if raised else ())
        self.show_marks(CodeMarks(faulty=faulty), theme, language)
        self.crowded.emit(not self.has_room_for_notes())
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.crowded.emit(not self.has_room_for_notes())

    @property
    def notes(self) -> list[tuple[int, str, Role]]:
        words = defaultdict[int, list[str]](list)
        for line in self._fixes:
            template = tr("should be  {code}") if line.old else tr("then add  {code}")
            template = template if line.new else tr("should go")
            words[max(1, line.number)].append(format_message(template, code=line.shown[1]))
        return [(number, "   ".join(each), Role.BAD) for number, each in words.items()]

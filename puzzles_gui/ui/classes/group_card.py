"""The chosen group: its failing case, its shortest code, its mark and comment, and its students."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSizePolicy

from puzzles_gui.activities.page import CodeMarks
from puzzles_gui.activities.your_code.activity import your_code_of
from puzzles_gui.activities.your_code.replay import SMALL_MAP_SIZE
from puzzles_gui.app.classes.open_class import OpenClass
from puzzles_gui.app.classes.teaching import summary_of_verdict
from puzzles_gui.app.preferences import Preferences
from puzzles_gui.checker.results import Result
from puzzles_gui.marking.classwork import ClassWork, MistakeGroup
from puzzles_gui.marking.groups import DOUBLED, WAITING
from puzzles_gui.marking.judging import Judged
from puzzles_gui.marking.marks import mark_text
from puzzles_gui.puzzles.registry import PUZZLES
from puzzles_gui.translation import tr, tr_as
from puzzles_gui.ui.classes.student_model import Column, StudentModel
from puzzles_gui.ui.classes.student_table import StudentTable
from puzzles_gui.ui.code.editor import CodeEditor
from puzzles_gui.ui.widgets.controls import Button, Card, plain_label, problem_label, set_style_flag
from puzzles_gui.ui.widgets.drawn.canvas import Canvas
from puzzles_gui.ui.widgets.fields.field import Field
from puzzles_gui.ui.widgets.layouts import column, holding, row
from puzzles_gui.ui.widgets.parts import wrapped_label
from puzzles_gui.ui.widgets.style import is_compact

_SHARES = {
    **{Column.STUDENT: 25, Column.FILE: 18, Column.NOTE: 16},
    **{Column.MARK: 10, Column.COMMENT: 21, Column.OPEN: 10},
}
_ABOUT = {
    WAITING: tr("Press Check to run these."),
    DOUBLED: tr("Each of these handed in different solutions. Open them, and give each a mark."),
}
_LONGEST_SUMMARY = 260


class GroupCard(Card):
    typing_began = Signal(str)
    """Carries the key of the group, which must then stay on show."""

    def __init__(
        self,
        open_class: OpenClass,
        students: StudentModel,
        preferences: Preferences,
        show: Callable[[], object],
    ) -> None:
        self._preferences, self._key = preferences, ""
        self._title, self._summary = wrapped_label(name="page_title"), wrapped_label(name="summary")
        self._show = Button(tr("Show the class"), show)
        self._show.setToolTip(tr("Present this code with no name or comments (F5)"))
        self._code, self._map = CodeEditor(), Canvas(tr("Small cases"), preferences)
        self._code.setReadOnly(True)
        self._code.setAccessibleName(tr("Shortest code"))
        self._code.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._sample = holding(row((self._code, 62), (self._map, 38), gap=10))
        self._mark = Field(tr("Mark"), lambda text: open_class.set_mark(self._key, text))
        self._out_of = Field(tr("Out of"), open_class.set_out_of)
        self._comment = Field(tr("Comment"), lambda text: open_class.set_comment(self._key, text))
        self._comment.setPlaceholderText(tr("For everyone in this group"))
        self._problem = problem_label()
        for field in self._fields:
            field.refused.connect(self._show_problem)
            field.textEdited.connect(lambda: self.typing_began.emit(self._key))
            field.setObjectName("comment" if field is self._comment else "mark")
        self._marking = holding(
            row(
                *(
                    plain_label(tr("Mark")),
                    self._mark,
                    plain_label(tr_as("a mark, as in 7 of 10", "of")),
                    self._out_of,
                ),
                *(plain_label(tr("Comment")), (self._comment, 1)),
                gap=8,
            )
        )
        self.table = StudentTable(tr("Students in this group"), students, _SHARES)
        head = row((self._title, 1), self._show)
        parts = self._summary, (self._sample, 8), self._marking, self._problem, (self.table, 5)
        super().__init__(column(head, *parts, gap=6, margins=(14, 10)))

    def commit(self) -> bool:
        return all(field.commit() for field in self._fields)

    def show_group(self, work: ClassWork, group: MistakeGroup) -> None:
        heading, (_, verdict) = group.heading, group.sample
        is_new, self._key = heading.key != self._key, heading.key
        self._title.setText(heading.title)
        summary = _ABOUT.get(heading) or summary_of_verdict(work, verdict)
        self._summary.setText(summary[:_LONGEST_SUMMARY] + "…" * bool(summary[_LONGEST_SUMMARY:]))
        self._show.setVisible(group.can_be_shown)
        set_style_flag(self._show, "primary", work.groups[-1].heading != WAITING)
        self._sample.setVisible(group.can_be_shown)
        if group.can_be_shown:
            self._show_sample(work, verdict)
        self._marking.setVisible(heading != WAITING)
        award = work.book.of_group(heading)
        texts = mark_text(award.mark), mark_text(work.book.out_of), award.comment
        for field, text in zip(self._fields, texts, strict=True):
            if is_new or not (field.isModified() or field.property("refused")):
                field.show_value(text)
        if is_new:
            self._show_problem("")
        self.table.keep_to(heading.key)

    @property
    def _fields(self) -> tuple[Field, ...]:
        return self._mark, self._out_of, self._comment

    def _show_sample(self, work: ClassWork, verdict: Judged) -> None:
        assert verdict.work.solution
        (code, language), report = verdict.work.solution, verdict.report
        theme = self._preferences.theme
        raised = (report.failure or report).line if report.result is Result.ERROR else None
        mended = tuple(line.number for line in verdict.mend.lines) if verdict.mend else ()
        if code != self._code.code():
            self._code.show_marks(CodeMarks(), theme, language)
            self._code.start_with(code)
        faulty = mended or ((raised,) if raised else ())
        self._code.show_marks(CodeMarks(faulty=faulty), theme, language)
        self._map.setVisible(bool(report.failure) and not is_compact(self))
        replay = your_code_of(PUZZLES[work.puzzle_id]).replay
        self._map.show_view(
            lambda area, _: replay.smallest_cases(report, area), SMALL_MAP_SIZE, theme
        )

    def _show_problem(self, message: str) -> None:
        self._problem.setText(message)
        self._problem.setVisible(bool(message))

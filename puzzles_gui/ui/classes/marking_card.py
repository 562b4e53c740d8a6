"""The chosen student or group: the verdict, the code, and the mark."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QLabel, QMenu, QPlainTextEdit, QSizePolicy

from puzzles_gui.activities.your_code.captions import describe_report
from puzzles_gui.activities.your_code.replay import SMALL_MAP_SIZE, replay_for
from puzzles_gui.app.classes.open_class import OpenClass
from puzzles_gui.app.classes.teaching import describe_fix
from puzzles_gui.app.preferences import Preferences
from puzzles_gui.formatting import format_message, join_sentences, tr_format, tr_format_count
from puzzles_gui.marking.assessment import Assessment
from puzzles_gui.marking.classwork import ClassWork, MistakeGroup
from puzzles_gui.marking.groups import DOUBLED, TO_READ, WAITING, Heading, heading_of
from puzzles_gui.marking.marks import Row, mark_text
from puzzles_gui.marking.roster import Fate
from puzzles_gui.translation import plural, tr
from puzzles_gui.ui.classes.mark_bar import MarkBar
from puzzles_gui.ui.classes.marked_code import MarkedCode
from puzzles_gui.ui.classes.row_notes import SEPARATOR, sign_of
from puzzles_gui.ui.widgets.controls import Button, Card, MenuButton, set_style_flag
from puzzles_gui.ui.widgets.drawn.canvas import Canvas
from puzzles_gui.ui.widgets.layouts import column, row, widget_with
from puzzles_gui.ui.widgets.menus import add_action, menu_text
from puzzles_gui.ui.widgets.parts import wrapped_label
from puzzles_gui.ui.widgets.style import is_compact

_ABOUT = {
    WAITING: tr("Press Check to run these."),
    TO_READ: tr("These have no code that can be checked. Read their files, and give each a mark."),
    DOUBLED: tr(
        "Each of these has different solutions, so read them and give a mark. If they are "
        "sections and not students, choose Read as > Sections."
    ),
}
_OWN_MARKS = plural("{count} keeps a mark of their own", "{count} keep a mark of their own")
_CANNOT_BE_SHOWN = tr("It cannot be shown, because making it anonymous changes what it does")
_LONGEST = 240


class MarkingCard(Card):
    stepping_wanted = Signal()
    showing_wanted = Signal()

    def __init__(self, open_class: OpenClass, preferences: Preferences) -> None:
        self._class, self._preferences, self._file = open_class, preferences, 0
        self.row: Row | None = None
        self.assessment: Assessment | None = None
        """These two are whose code is on show, and what is known of it."""
        self._title, self._about = wrapped_label(name="page_title"), wrapped_label(name="about")
        self._verdict, self._summary = wrapped_label(name="outcome"), wrapped_label(name="summary")
        self._fix, self._earlier = wrapped_label(name="fix"), wrapped_label(name="earlier")
        self._step = Button(tr("Step through it"), lambda: self.stepping_wanted.emit())
        self._show = Button(tr("Show the class"), lambda: self.showing_wanted.emit())
        self._show.setToolTip(tr("Present this code with no name or comments (F5)"))
        self._files = MenuButton(tr("File"), self._fill_files, arrow=True)
        self._code, self._map = MarkedCode(), Canvas(tr("Small cases"), preferences)
        self._code.crowded.connect(self._show_fix)
        self._sample = widget_with(row((self._code, 68), (self._map, 32), gap=10))
        self._list = QPlainTextEdit(readOnly=True)
        self._list.setAccessibleName(tr("Files to read"))
        self._list.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        keep = Button(tr("Keep"), self._keep_earlier_mark)
        self._earlier_bar = QFrame()
        self._earlier_bar.setObjectName("earlier_bar")
        self._earlier_bar.setLayout(row((self._earlier, 1), keep, margins=(10, 4)))
        self.marks = MarkBar(open_class)
        head = row((self._title, 1), self._step, self._show)
        words = self._about, row((self._verdict, 1), self._files), self._summary
        body = (self._sample, 1), (self._list, 1), self._fix, self._earlier_bar
        super().__init__(column(head, *words, *body, self.marks, gap=6, margins=(14, 10)))

    def show_group(self, work: ClassWork, group: MistakeGroup) -> None:
        heading, sample = group.heading, group.sample
        self.row = next(each for each in group.members if sample in each.assessments)
        own = sum(each.given.own_share for each in group.members)
        about = [_languages(group), tr_format_count(*_OWN_MARKS, own) if own else ""]
        self._show_heading(self._title, heading)
        self._show_work(work, sample if group.was_run else None, group.members, about)
        _put(self._verdict, "")
        _put(self._summary, _ABOUT.get(heading) or _summarise(work, sample))
        self._code.setAccessibleName(tr("Shortest code"))
        self._map.setVisible(bool(sample.report.failure) and not is_compact(self))
        replay = replay_for(work.problem)
        self._map.show_view(
            lambda area, _: replay.smallest_cases(sample.report, area),
            SMALL_MAP_SIZE,
            self._preferences.theme,
        )
        for part in self._files, self._earlier_bar:
            part.hide()
        self.marks.setVisible(heading != WAITING)
        self.marks.show_rows(heading, group.members, is_group=True)

    def show_student(self, work: ClassWork, row: Row, notes: Sequence[str]) -> None:
        student = row.student
        is_same = self.row and self.row.student.fingerprint == student.fingerprint
        self.row, self._file = row, self._file if is_same else 0
        assessment = row.assessments[self._file]
        others = sum(each.fate is Fate.OTHER for each in student.files)
        more = (
            tr_format_count("{count} other file", "{count} other files", others) if others else ""
        )
        _put(self._title, student.label[:80])
        set_style_flag(self._title, "tone", "")
        shown = assessment if assessment.work.solution else None
        self._show_work(work, shown, [row], [assessment.work.file, more, *notes])
        self._show_heading(self._verdict, heading_of([assessment]))
        _put(self._summary, "" if assessment.is_waiting else _summarise(work, assessment))
        self._code.setAccessibleName(tr("Student's code"))
        self._map.hide()
        self._files.setVisible(len(row.assessments) > 1)
        self._files.setText(
            tr_format("File {number} of {count}", number=self._file + 1, count=len(row.assessments))
            + " ▾"
        )
        _put(self._earlier, _describe_earlier(row))
        self._earlier_bar.setVisible(bool(self._earlier.text()))
        self.marks.show()
        self.marks.show_rows((student.key, student.fingerprint), [row], is_group=False)

    def _show_heading(self, label: QLabel, heading: Heading) -> None:
        sign, color = sign_of(heading)
        _put(label, format_message("{sign} {title}", sign=sign, title=heading.title))
        set_style_flag(label, "tone", color.value)

    def _show_work(
        self,
        work: ClassWork,
        assessment: Assessment | None,
        rows: Sequence[Row],
        about: list[str],
    ) -> None:
        """The code, or else the files that there are to read."""
        self.assessment = assessment
        is_refused = assessment and assessment.can_be_shown is False
        about = [*about, _CANNOT_BE_SHOWN] if is_refused else about
        _put(self._about, SEPARATOR.join(filter(None, about)))
        self._step.setVisible(assessment is not None)
        self._show.setVisible(bool(assessment and assessment.was_run and not is_refused))
        self._show.setEnabled(bool(assessment and assessment.can_be_shown))
        self._sample.setVisible(assessment is not None)
        self._list.setVisible(assessment is None)
        self._fix.setText("\n".join(describe_fix(assessment and assessment.fix))[:_LONGEST])
        if assessment:
            self._code.show_assessment(assessment, self._preferences.theme)
            return
        self._fix.hide()
        files = [each.path for row in rows for each in row.student.files]
        sources = [tr_format("From {path}", path=each) for each in work.sources[:1] if files]
        if (text := "\n".join([*files, "", *sources])) != self._list.toPlainText():
            self._list.setPlainText(text)

    def _keep_earlier_mark(self) -> None:
        assert self.row
        self._class.keep_earlier_mark(self.row.student.key)
        self.marks.edited.emit()

    def _show_fix(self, is_needed: bool) -> None:
        self._fix.setVisible(is_needed and self.assessment is not None)

    def _fill_files(self, menu: QMenu) -> None:
        for index, each in enumerate(self.row.assessments if self.row else ()):
            text = format_message(
                "{file}: {verdict}", file=each.work.file, verdict=heading_of([each]).title
            )
            add_action(
                menu, menu_text(text), partial(self._choose_file, index), index == self._file
            )

    def _choose_file(self, index: int) -> None:
        self._file = index
        self.marks.edited.emit()


def _put(label: QLabel, text: str) -> None:
    label.setText(text[:_LONGEST] + "…" * bool(text[_LONGEST:]))
    label.setVisible(bool(text))


def _languages(group: MistakeGroup) -> str:
    solutions = (work.solution for row in group.members for work in row.student.work)
    counts = Counter(each.language.name for each in solutions if each).most_common()
    return ", ".join(
        tr_format("{count} in {language}", language=name, count=count) for name, count in counts
    )


def _summarise(work: ClassWork, assessment: Assessment) -> str:
    report = assessment.report
    happened = report.failure and work.problem.diagnose(report).what_happened
    why = join_sentences(happened or "", *(assessment.fix.reasons if assessment.fix else ()))
    return f"{describe_report(report, work.problem)}\n{why}".strip()


def _describe_earlier(row: Row) -> str:
    """Until the new work has been marked, or has taken all that the earlier work had."""
    earlier = row.earlier
    if (
        not earlier
        or row.given.share is not None
        or (row.mark and earlier.comment in ("", row.comment))
    ):
        return ""
    mark, comment = mark_text(earlier.share, row.out_of), " ".join(earlier.comment.split())
    if mark and comment:
        return tr_format(
            "The earlier work had {mark}, with “{comment}”", mark=mark, comment=comment
        )
    if mark:
        return tr_format("The earlier work had {mark}.", mark=mark)
    return tr_format("The earlier work had the comment “{comment}”", comment=comment)

"""An open class: its groups or all its students, beside the one that is being marked."""

from collections import Counter
from collections.abc import Mapping

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from puzzles_gui.app.classes.open_class import OpenClass
from puzzles_gui.app.preferences import Preferences
from puzzles_gui.checker.results import Result
from puzzles_gui.formatting import format_message, tr_format, tr_format_count
from puzzles_gui.marking.classwork import ClassWork
from puzzles_gui.marking.groups import TO_READ, WAITING
from puzzles_gui.marking.likeness import Likeness, find_likenesses
from puzzles_gui.marking.reading import starters_of
from puzzles_gui.marking.roster import Change, Fate, ListedFile, Roster
from puzzles_gui.translation import plural, tr
from puzzles_gui.ui.classes.group_list import GroupList, Selection
from puzzles_gui.ui.classes.marking_card import MarkingCard
from puzzles_gui.ui.classes.row_notes import count_to_mark, notes_on
from puzzles_gui.ui.classes.student_table import StudentModel, StudentTable
from puzzles_gui.ui.widgets.controls import Button, Card, plain_label, set_style_flag
from puzzles_gui.ui.widgets.dialogs import show_lines
from puzzles_gui.ui.widgets.fields.field import LineEdit
from puzzles_gui.ui.widgets.layouts import STRETCH, column, row
from puzzles_gui.ui.widgets.parts import Picker, wrapped_label

_FILES = plural("{count} file: {parts}", "{count} files: {parts}")
_FATES = {
    Fate.TO_READ: tr("To read: {path}"),
    Fate.OTHER: tr("Not checked: {path}"),
    Fate.REPLACED: tr("Replaced by {later}: {path}"),
    Fate.CHECKED: tr("Solution: {path}"),
}


class Overview(QWidget):
    refused = Signal(str)

    def __init__(self, open_class: OpenClass, preferences: Preferences) -> None:
        super().__init__()
        self._class, self._preferences = open_class, preferences
        self._chosen, self._wants_students, self._hides_names = Selection(), False, False
        self._likenesses: tuple[Roster | None, Mapping[str, Likeness]] = None, {}
        self._students = StudentModel(open_class)
        self._students.refused.connect(self.refused)
        self._views = Picker({False: tr("Mistakes"), True: tr("Students")}, self._pick_view)
        self._views.setObjectName("views")
        self._to_mark = plain_label()
        self._to_mark.setObjectName("to_mark")
        self._to_mark.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._filter = LineEdit(placeholderText=tr("Filter"), clearButtonEnabled=True)
        self._filter.setAccessibleName(tr("Filter"))
        self._groups, self._table = GroupList(), StudentTable(self._students)
        self._files = Button("", self._list_files)
        self._files.setObjectName("link")
        self.card = MarkingCard(open_class, preferences)
        self._present = Button(tr("Show the class"), self.card.showing_wanted.emit)
        self._cover = self._make_cover()
        head = row(self._views, STRETCH, self._to_mark, gap=8)
        lists = self._filter, (self._groups, 1), (self._table, 1)
        self._left = Card(column(head, *lists, self._files, gap=8, margins=(10, 10)))
        for card in self._left, self.card, self._cover:
            card.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setLayout(row((self._left, 38), (self.card, 62), (self._cover, 62), gap=8))
        self._filter.textChanged.connect(self._table.filter)
        self._groups.chosen.connect(self._choose)
        self._groups.itemActivated.connect(lambda: self.card.marks.start_typing())
        self._table.chosen.connect(lambda key: self._choose(Selection(student=key)))
        self._table.marking_wanted.connect(self.card.marks.start_typing)
        self.card.marks.typing_began.connect(self._hold)
        self.card.marks.edited.connect(self._show_again)
        self.card.marks.next_wanted.connect(self._go_to_next)

    def commit(self) -> bool:
        """Takes in whatever is half typed. A table's cell does so when it loses the keyboard."""
        if self.isAncestorOf(self.window().focusWidget()):
            self.window().setFocus()
        return self.card.marks.commit()

    def start_afresh(self) -> None:
        self._chosen, self._wants_students = Selection(), False
        self._filter.clear()

    def show_first_change(self) -> None:
        """After an update, so that the teacher sees who is new or changed."""
        assert self._class.work
        students = self._class.work.roster.students
        if first := next((s for s in students if s.change in (Change.NEW, Change.CHANGED)), None):
            self._choose(Selection(student=first.key))

    def hide_names(self, hidden: bool = True) -> None:
        """For when the class can still see this screen."""
        self._hides_names = hidden
        self._show_again()

    def show_class(self, work: ClassWork) -> None:
        theme, chosen, notes = self._preferences.theme, self._selection(work), self._notes(work)
        by_group, is_covered = self._is_by_group(work), self._hides_names
        self._views.setVisible(work.has_verdicts and not is_covered)
        self._views.show_choice(not by_group, (False, True))
        wanted = {self._filter: not by_group, self._table: not by_group, self._groups: by_group}
        for part, is_shown in (
            wanted | {self.card: not is_covered, self._cover: is_covered}
        ).items():
            part.setVisible(is_shown)
        self._to_mark.setText(count_to_mark(work.to_mark) if work.to_mark else tr("All marked"))
        set_style_flag(self._to_mark, "done", not work.to_mark)
        self._show_file_counts(work)
        if by_group:
            self._groups.show_groups(work.groups, chosen, None if is_covered else notes, theme)
        else:
            self._students.show_rows(work.rows, notes, theme)
            self._table.show_choice(chosen.student, work.has_verdicts)
        if marked := next((each for each in work.rows if each.student.key == chosen.student), None):
            self.card.show_student(work, marked, notes[chosen.student])
        else:
            self.card.show_group(
                work, next(g for g in work.groups if g.heading.key == chosen.group)
            )
        self._present.setEnabled(bool(self.card.assessment and self.card.assessment.can_be_shown))
        self.card.marks.show_progress(work.to_mark, leads=work.groups[-1].heading != WAITING)

    def _is_by_group(self, work: ClassWork) -> bool:
        return self._hides_names or (work.has_verdicts and not self._wants_students)

    def _selection(self, work: ClassWork) -> Selection:
        """A student stays chosen when a verdict moves them to another group."""
        marked = next(
            (each for each in work.rows if each.student.key == self._chosen.student), None
        )
        key = marked.heading.key if marked else self._chosen.group
        group = next((each for each in work.groups if each.heading.key == key), work.groups[0])
        if self._hides_names or (self._is_by_group(work) and not marked):
            return Selection(group.heading.key)
        marked = marked or work.rows[0]
        return Selection(marked.heading.key, marked.student.key)

    def _notes(self, work: ClassWork) -> dict[str, list[str]]:
        if self._likenesses[0] is not work.roster:
            found = find_likenesses(work.roster.students, starters_of(work.problem_id))
            self._likenesses = work.roster, found
        return {r.student.key: notes_on(r, self._likenesses[1][r.student.key]) for r in work.rows}

    def _make_cover(self) -> Card:
        title = wrapped_label(tr("Names are hidden"), "page_title")
        why = wrapped_label(tr("The class may still see this screen."))
        for label in title, why:
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        names = Button(tr("Show names"), lambda: self.hide_names(False))
        buttons = row(STRETCH, self._present, names, STRETCH)
        return Card(column(STRETCH, title, why, buttons, STRETCH, gap=14, margins=(14, 10)))

    def _pick_view(self, students: bool) -> None:
        self._wants_students = students
        self._show_again()

    def _hold(self) -> None:
        if self._class.work:
            self._chosen = self._selection(self._class.work)

    def _choose(self, selection: Selection) -> None:
        self.card.marks.commit()
        self._chosen = selection
        self._show_again()

    def _go_to_next(self) -> None:
        """The next student who is to mark, in the order on screen, and round to the start."""
        if not (self.card.marks.commit() and (work := self._class.work)):
            return
        chosen, unmarked = self._selection(work), {r.student.key for r in work.rows if not r.mark}
        if self._is_by_group(work):
            order = []
            for group in work.groups:
                order.append(Selection(group.heading.key))
                order += (Selection(group.heading.key, r.student.key) for r in group.members)
        else:
            chosen, order = (
                Selection(student=chosen.student),
                [Selection(student=key) for key in self._table.student_keys()],
            )
        start = order.index(chosen) + 1 if chosen in order else 0
        if found := next((e for e in order[start:] + order[:start] if e.student in unmarked), None):
            self._choose(found)
            self.card.marks.start_typing()

    def _show_again(self) -> None:
        if self._class.work:
            self.show_class(self._class.work)

    def _show_file_counts(self, work: ClassWork) -> None:
        counts = Counter(each.fate for each in _files_of(work))
        others = counts[Fate.OTHER] + counts[Fate.REPLACED]
        unrun = (
            r.student
            for r in work.rows
            if r.heading.result is Result.NOT_CHECKED or r.heading == WAITING
        )
        waiting = sum(file.fate is Fate.CHECKED for each in unrun for file in each.files)
        parts = {
            tr_format("{count} checked", count=counts[Fate.CHECKED] - waiting): counts[Fate.CHECKED]
            - waiting,
            tr_format("{count} to check", count=waiting): waiting,
            tr_format("{count} to read", count=counts[Fate.TO_READ]): counts[Fate.TO_READ],
            tr_format_count("{count} other", "{count} others", others): others,
        }
        words = tr_format_count(*_FILES, counts.total(), parts=", ".join(filter(parts.get, parts)))
        room = self.width() * 38 // 100 - 4 * self._files.fontMetrics().height()
        fitting = self._files.fontMetrics().elidedText(words, Qt.TextElideMode.ElideRight, room)
        self._files.setText(f"{fitting}  ›")
        self._files.setAccessibleName(words)
        self._files.setVisible(bool(counts) and not self._hides_names)

    def _list_files(self) -> None:
        if work := self._class.work:
            files = sorted(_files_of(work), key=lambda each: [*_FATES].index(each.fate))
            lines = (
                format_message(_FATES[f.fate], path=f.path, later=f.replaced_by) for f in files
            )
            show_lines(self, tr("Files"), tr("This is what happened to each file."), lines)


def _files_of(work: ClassWork) -> list[ListedFile]:
    """Code that has turned out to be no solution is to read."""
    files = [*work.roster.other_files]
    for each in work.rows:
        is_unread = each.heading == TO_READ
        files += (
            file._replace(fate=Fate.TO_READ) if is_unread and file.fate is Fate.CHECKED else file
            for file in each.student.files
        )
    return files

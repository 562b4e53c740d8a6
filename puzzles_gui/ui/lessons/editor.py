"""The lesson editor, which takes the window: the cases, the chosen one's screens, and its words."""

from collections.abc import Callable

from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from puzzles_gui.activities.board import AnyBoard
from puzzles_gui.app.lesson.edits import LessonEdits
from puzzles_gui.app.presenting.presentation import Presentation
from puzzles_gui.drawing.text import notice
from puzzles_gui.drawing.tween import visible
from puzzles_gui.lessons.lesson import Entry
from puzzles_gui.render.screens.phases import Phase
from puzzles_gui.render.screens.rehearsal import NamedScreen, screens_of
from puzzles_gui.translation import tr
from puzzles_gui.ui.lessons.case_list import CaseList
from puzzles_gui.ui.lessons.case_options import CaseOptions
from puzzles_gui.ui.lessons.commands import EditorCommands, Try
from puzzles_gui.ui.lessons.text_boxes import CaseWords, LessonWords, LineBox
from puzzles_gui.ui.lessons.thumbnails import ScreenList, Thumb
from puzzles_gui.ui.widgets.controls import (
    Button,
    Card,
    Toggle,
    keep_room,
    plain_label,
    set_style_flag,
)
from puzzles_gui.ui.widgets.drawn.canvas import Canvas
from puzzles_gui.ui.widgets.layouts import column, row, widget_with
from puzzles_gui.ui.widgets.parts import Scroller
from puzzles_gui.ui.widgets.style import is_compact, zoom_of

_STRIP, _COMPACT_STRIP = 104, 76
_SHOWN_IN = {
    "question": (Phase.QUESTION, Phase.CLOSING_QUESTION),
    "answer": (Phase.ANSWER,),
    **dict.fromkeys(("title", "text", "code"), (Phase.DEMONSTRATION,)),
}


class CaseScreens(QWidget):
    def __init__(self, presentation: Presentation) -> None:
        super().__init__()
        self._presentation = presentation
        self._entry: Entry | None = None
        self._opened: AnyBoard | None = None
        """Kept, so that a pick that is left to chance holds still."""
        self._screens: list[NamedScreen] = []
        self._chosen: tuple[object, object] = None, None
        self._canvas = Canvas(tr("The class's screen"), presentation.preferences)
        self._strip = ScreenList(tr("Screens"), across=True)
        self._strip.currentRowChanged.connect(self._choose)
        self.setLayout(column((Card(column(self._canvas, margins=(6, 6))), 1), self._strip, gap=6))

    def show_entry(self, entry: Entry | None) -> None:
        if not (entry and self._entry and entry.board is self._entry.board):
            self._opened = entry.board.with_chance_drawn() if entry and entry.board else None
        self._entry, theme = entry, self._presentation.preferences.theme
        place = self._presentation.lesson_run.place
        self._screens = screens_of(entry, self._opened, place) if entry else []
        places = [(self._visit, each.place) for each in self._screens]
        current = next((i for i, each in enumerate(places) if each == self._chosen), 0)
        self._strip.show_thumbs([Thumb(each, entry) for each in self._screens], current, theme)
        self._strip.setFixedHeight(
            _COMPACT_STRIP if is_compact(self) else round(_STRIP * zoom_of(self))
        )
        if not entry:
            words = tr("This lesson is empty. Press Add for its first case or slide.")
            self._canvas.show_view(lambda area, _: notice(words, area), (480, 270), theme)
            return
        screen = self._screens[current].make()
        self._canvas.setAccessibleDescription(screen.spoken)
        self._canvas.show_view(
            lambda area, _: [*visible(screen.frame(area))], screen.least_size, theme
        )

    def show_phase(self, *wanted: Phase) -> None:
        """The first screen in any of these, so that words are seen as they are typed."""
        found = (
            i for i, each in enumerate(self._screens) if each.place and each.place[0] in wanted
        )
        self._choose(next(found, -1))

    @property
    def _visit(self) -> object:
        return self._presentation.workspace.open_lesson.current

    def _choose(self, place: int) -> None:
        if place >= 0:
            self._chosen = self._visit, self._screens[place].place
            self.show_entry(self._entry)


class LessonEditor(QWidget):
    def __init__(
        self,
        presentation: Presentation,
        commands: EditorCommands,
        set_up: Callable[[], None],
        attempt: Try,
    ) -> None:
        super().__init__()
        self._workspace, self._preferences = presentation.workspace, presentation.preferences
        edits = LessonEdits(self._workspace.open_lesson)
        self._title = LineBox(tr("Lesson title"), tr("Lesson title"), edits.retitle)
        self._title.setObjectName("lesson_title")
        self._unsaved = plain_label(tr("• Not saved"))
        keep_room(self._unsaved)
        self._about = Toggle(tr("About"), lambda _: self._refresh())
        self._present = Button(tr("Present"), commands.present)
        (back := Button(tr("Lessons"), commands.leave)).setText(tr("‹ Lessons"))
        top = row(
            *(back, (self._title, 1), self._unsaved, self._about),
            *(
                Button(tr("Export…"), commands.export),
                Button(tr("Save"), commands.save),
                self._present,
            ),
            gap=8,
        )
        self._cases, self._screens = (
            CaseList(self._workspace, edits, attempt),
            CaseScreens(presentation),
        )
        self._options = CaseOptions(edits, set_up)
        self._words, self._lesson_words = CaseWords(edits), LessonWords(edits)
        middle = widget_with(column((self._screens, 1), self._options, gap=6))
        middle.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        words = Card(column(Scroller(column(self._words, self._lesson_words)), margins=(10, 8)))
        body = row((self._cases, 17), (middle, 56), (words, 27), gap=8)
        self.setLayout(column(top, (body, 1), gap=8, margins=(8, 6)))
        self._cases.case_added.connect(set_up)
        self._cases.slide_added.connect(self._begin_with_the_title)
        self._words.written.connect(lambda key: self._screens.show_phase(*_SHOWN_IN.get(key, ())))
        self._workspace.lesson_file.changed.connect(self._refresh)
        self._preferences.changed.connect(self._refresh)

    def _begin_with_the_title(self) -> None:
        self._about.setChecked(False)
        self._refresh()
        self._words.focus_title()

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()
        if not event.spontaneous():
            self._cases.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        open_lesson = self._workspace.open_lesson
        if open_lesson.turning or not self.isVisible():
            return
        lesson, entry = open_lesson.lesson, open_lesson.entry
        self._title.show_text(lesson.title)
        self._unsaved.setVisible(self._workspace.lesson_file.unsaved)
        self._about.show_state(self._about.isChecked())
        self._present.setEnabled(entry is not None)
        set_style_flag(self._present, "primary", entry is not None)
        self._cases.refresh(self._preferences.theme)
        self._screens.show_entry(entry)
        self._options.show_entry(entry)
        self._lesson_words.show_lesson(lesson)
        if entry:
            self._words.show_entry(entry)
        is_about_case = entry is not None and not self._about.isChecked()
        for page, shown in (self._words, is_about_case), (self._lesson_words, not is_about_case):
            if not shown and page.isAncestorOf(self.window().focusWidget()):
                self.window().setFocus()  # Or typing would go on in the next page's box.
            page.setVisible(shown)

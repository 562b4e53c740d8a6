"""The lesson editor: the list of cases, over a few pages about the chosen one."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QListWidget, QSizePolicy, QWidget

from puzzles_gui.app.lesson.edits import LessonEdits
from puzzles_gui.app.presenting.presentation import Presentation
from puzzles_gui.parsing import InputError
from puzzles_gui.render.screens.phases import Phase
from puzzles_gui.ui.lessons.notice import Notice
from puzzles_gui.ui.lessons.pages import GoalPage, OptionsPage, TextsPage
from puzzles_gui.ui.lessons.preview import Preview
from puzzles_gui.ui.lessons.text_boxes import LineBox
from puzzles_gui.ui.widgets.banner import Banner
from puzzles_gui.ui.widgets.controls import Button, Card
from puzzles_gui.ui.widgets.layouts import STRETCH, column, row
from puzzles_gui.ui.widgets.parts import Picker, Scroller, wrapped_label


class _Page(Enum):
    TEXTS = auto()
    OPTIONS = auto()
    PREVIEW = auto()
    GOAL = auto()


_PAGE_LABELS = {
    _Page.TEXTS: "Words",
    _Page.OPTIONS: "Options",
    _Page.PREVIEW: "Preview",
    _Page.GOAL: "About",
}


class LessonEditor(Card):
    def __init__(
        self,
        presentation: Presentation,
        banner: Banner,
        close: Callable[[], None],
        cover_puzzle: Callable[[bool], None],
    ) -> None:
        """`cover_puzzle` is told whether `preview` should take the puzzle's place."""
        workspace = presentation.workspace
        self._open_lesson = open_lesson = workspace.open_lesson
        self._banner, self._page = banner, _Page.TEXTS
        self._cover_puzzle = cover_puzzle
        self._uncovered_at: tuple[int, int | None] | None = None
        edits = LessonEdits(open_lesson)
        self._title = LineBox("Lesson title", "Lesson title", edits.retitle)
        self._notice = Notice(workspace, partial(self._attempt, edits.update))
        self._cases = QListWidget()
        self._cases.setAccessibleName("Cases")
        self._cases.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._cases.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._cases.currentRowChanged.connect(self._choose)
        self._cases.activated.connect(lambda index: self._choose(index.row()))
        self._cases.clicked.connect(self._bring_back)
        self._listed: list[str] = []
        add = Button("Add", partial(self._add, edits.add))
        add.setToolTip("Add what is on screen to the lesson")
        add_slide = Button("Add slide", partial(self._add, edits.add_slide))
        add_slide.setToolTip("Add a screen that has only a title and text")
        self._up = Button("Up", partial(edits.move, -1))
        self._down = Button("Down", partial(edits.move, +1))
        self._up.setText(" ↑ ")
        self._down.setText(" ↓ ")
        self._delete = Button("Delete", edits.delete)
        self._invitation = wrapped_label("Set up a case on the left, and press Add.")
        self._texts, self._options = TextsPage(edits), OptionsPage(edits)
        self.preview, self._goal = Preview(presentation, self.uncover_puzzle), GoalPage(edits)
        self._pages: dict[_Page, QWidget] = dict(
            zip(_Page, (self._texts, self._options, self.preview.page, self._goal), strict=True)
        )
        self._picker = Picker(_PAGE_LABELS, self._turn_to)
        # The notice takes its room from the page alone, so that the controls above stay put.
        lower = column((Scroller(column(*self._pages.values())), 1), self._notice, gap=4)
        super().__init__(
            column(
                row((self._title, 1), Button("Close", close), gap=4),
                self._invitation,
                (row((self._cases, 1), column(self._up, self._down, STRETCH, gap=2), gap=3), 2),
                row(add, add_slide, STRETCH, self._delete, gap=4),
                self._picker,
                (lower, 7),
                gap=5,
                margins=(8, 8),
            )
        )
        workspace.changed.connect(self._refresh)
        presentation.preferences.changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        open_lesson, entries = self._open_lesson, self._open_lesson.lesson.entries
        if open_lesson.turning or not self.isVisible():
            return
        self._title.show_text(open_lesson.lesson.title)
        headings = open_lesson.lesson.headings()
        with QSignalBlocker(self._cases):
            if headings != self._listed:
                self._listed = headings
                self._cases.clear()
                self._cases.addItems(headings)
            self._cases.setCurrentRow(-1 if open_lesson.current is None else open_lesson.current)
        self._invitation.setVisible(not entries)
        self._up.setEnabled(bool(open_lesson.current))
        self._down.setEnabled(open_lesson.current not in (None, len(entries) - 1))
        self._delete.setEnabled(open_lesson.entry is not None)
        self._notice.refresh()
        self._show_page()

    def _show_page(self) -> None:
        entry = self._open_lesson.entry
        applies = {_Page.TEXTS: entry, _Page.PREVIEW: entry, _Page.OPTIONS: entry and entry.board}
        offered = [page for page in _Page if applies.get(page, True)]
        shown = self._page if self._page in offered else offered[0]
        self._picker.show_choice(shown, offered if entry else ())
        self._goal.show_lesson(self._open_lesson.lesson)
        if entry:
            self._texts.show_entry(entry)
            self._options.show_entry(entry)
        self._show_preview(shown)
        for page, widget in self._pages.items():
            if page is not shown and widget.isAncestorOf(self.window().focusWidget()):
                self.window().setFocus()  # Or typing would go on in the next page's field.
            widget.setVisible(page is shown)

    def _show_preview(self, page: _Page) -> None:
        """A slide has no puzzle, so it is shown whole on every page."""
        entry, on_show = self._open_lesson.entry, self._open_lesson.entry_on_show
        if entry and page is _Page.PREVIEW:
            self.preview.show_entry(entry)
        elif on_show and not on_show.board and self._visit != self._uncovered_at:
            self.preview.show_entry(on_show, Phase.ANSWER)
        else:
            self._cover_puzzle(False)
            return
        self._cover_puzzle(True)

    @property
    def _visit(self) -> tuple[int, int | None]:
        return self._open_lesson.visits, self._open_lesson.current

    def uncover_puzzle(self) -> None:
        self._uncovered_at = self._visit
        self._turn_to(_Page.TEXTS if self._page is _Page.PREVIEW else self._page)

    def _turn_to(self, page: _Page) -> None:
        self._page = page
        self._show_page()

    def _choose(self, index: int) -> None:
        if index >= 0:
            self._open_lesson.choose(index)

    def _bring_back(self) -> None:
        entry = self._open_lesson.entry
        if self._open_lesson.screen_differs:
            self._notice.revert()
        elif entry and not entry.board:
            self._choose(self._cases.currentRow())

    def _add(self, add: Callable[[], None]) -> None:
        if self._attempt(add):
            self._turn_to(_Page.TEXTS)
            self._texts.focus_title()

    def _attempt(self, change: Callable[[], None]) -> bool:
        try:
            change()
        except InputError as error:
            self._banner.warn(str(error))
            return False
        return True

"""The tabs in their frame: the top row, the rail, the library and Class."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QTabBar, QWidget

from puzzles_gui.activities.actions import Action
from puzzles_gui.activities.board import AnyBoard
from puzzles_gui.app.presenting.playback import Playback
from puzzles_gui.app.presenting.presentation import Presentation
from puzzles_gui.puzzles.registry import PUZZLES
from puzzles_gui.translation import tr
from puzzles_gui.ui.lessons.editing import EditorSwitcher
from puzzles_gui.ui.lessons.files import LessonFiles
from puzzles_gui.ui.tabs.tab import Tab, form_of
from puzzles_gui.ui.widgets import style
from puzzles_gui.ui.widgets.banner import Banner
from puzzles_gui.ui.widgets.controls import Toggle, keep_room
from puzzles_gui.ui.widgets.layouts import chain_focus, column, row, widget_with
from puzzles_gui.ui.window.rail import Rail

if TYPE_CHECKING:
    from puzzles_gui.ui.classes.page import ClassPage


class Workbench(QWidget):
    solution_wanted = Signal()
    saving_wanted = Signal()
    covered = Signal()
    """Or uncovered."""

    def __init__(
        self,
        presentation: Presentation,
        playback: Playback,
        files: LessonFiles,
        banner: Banner,
        present: Callable[[], None],
        above: QWidget,
        editing: EditorSwitcher,
    ) -> None:
        super().__init__()
        self._workspace = workspace = presentation.workspace
        self._preferences, self._playback = presentation.preferences, playback
        self._presentation, self._files, self._banner = presentation, files, banner
        self._tabs: dict[Hashable, Tab] = {}
        self._puzzles = QTabBar(drawBase=False, expanding=False, usesScrollButtons=False)
        self._puzzles.setAccessibleName(tr("Puzzle"))
        self._puzzle_ids = list(PUZZLES)
        for puzzle in PUZZLES.values():
            self._puzzles.setTabToolTip(self._puzzles.addTab(puzzle.title), puzzle.source)
        self._ask_first = Toggle(tr("Ask first"), lambda _: workspace.toggle_ask_first())
        self._rail = Rail(self._choose_mode, self.toggle_class, self.toggle_library, present)
        self._setups, self._pages, self._library = (
            widget_with(row()),
            widget_with(row()),
            widget_with(row()),
        )
        self._class, self._class_top, self._above = widget_with(row()), widget_with(row()), above
        self.class_page: ClassPage | None = None
        self._present = present
        self._cover: QWidget | None = None
        """The library or Class, while that has the tabs' place."""
        self._editing = editing
        self._before_lesson: list[AnyBoard] = []
        """What the tabs held when the lesson was started from the library."""
        self._entered: Hashable = None
        for part in (self._library, self._class, self._class_top):
            part.hide()
        top = row(self._puzzles, (self._setups, 1), (self._class_top, 1), self._ask_first, gap=12)
        middle = ((part, 1) for part in (self._pages, self._library, self._class))
        body = row(self._rail, *middle, gap=8)
        self.setLayout(column(top, (body, 1), gap=6, margins=(8, 6)))

    def start(self) -> None:
        """Once it is in its window, whose size decides the layout."""
        workspace = self._workspace
        self._puzzles.currentChanged.connect(self._follow_tab_bar)
        self._puzzles.tabBarClicked.connect(self.select_tab)
        workspace.changed.connect(self._follow_board)
        workspace.open_lesson.changed.connect(self._follow_lesson)
        self._files.opened_to_edit.connect(self._edit_lesson)
        self._arrange()
        self._follow_board()

    @property
    def has_cover(self) -> bool:
        return self._cover is not None

    @property
    def is_marking(self) -> bool:
        return self._cover is self._class

    @property
    def code_leads(self) -> bool:
        """Whether Save and Open are for the code. While a case is set up, the keyboard tells."""
        in_sight = self._workspace.board.page.code is not None and self.tab.isVisible()
        focused = self.window().focusWidget()
        return in_sight and (
            not self._editing.is_open or bool(focused and self.tab.isAncestorOf(focused))
        )

    @property
    def _key(self) -> Hashable:
        return form_of(self._workspace.board)

    @property
    def _index(self) -> int:
        return self._puzzle_ids.index(self._workspace.board.puzzle_id)

    @property
    def tab(self) -> Tab:
        key = self._key
        if key not in self._tabs:
            tab = Tab(self._workspace.session, self._preferences, self._playback)
            self._tabs[key] = tab
            tab.solution_wanted.connect(self.solution_wanted)
            tab.saving_wanted.connect(self.saving_wanted)
            style.add_and_style(self._setups, tab.setup)
            self._fill(self._pages, tab)
        return self._tabs[key]

    def select_tab(self, index: int) -> None:
        if index >= 0:
            self.show_puzzle()
            self._workspace.select(self._puzzle_ids[index])

    def toggle_library(self) -> None:
        if self._editing.editor:
            self._editing.close()
        (self._uncover if self._cover is self._library else self._show_library)()

    def toggle_class(self) -> None:
        (self._uncover if self.is_marking else self.show_class)()

    def show_class(self) -> "ClassPage":
        if not self.class_page:
            # The first screen does without Class and the checker.
            from puzzles_gui.ui.classes.page import ClassPage  # noqa: PLC0415

            page = self.class_page = ClassPage(self._presentation, self._banner)
            page.wanted.connect(self.show_class)
            page.puzzle_wanted.connect(self._uncover)
            page.presenting_wanted.connect(self._present)
            page.lesson_made.connect(self._files.start_with)
            self._fill(self._above, page.visit_bar)
            self._fill(self._class_top, page.header)
            self._fill(self._class, page)
            page.visit_bar.refresh()
        self._editing.close()
        self._uncover()
        self.class_page.arrive()
        self._cover_with(self._class)
        return self.class_page

    def prepare_to_present(self) -> bool:
        """From Class, it is the chosen code that is presented. False if that is refused."""
        if self.class_page and not self.class_page.prepare_to_present(self.is_marking):
            return False
        self._cover_with(None)
        return True

    def show_puzzle(self) -> None:
        """In place of a cover, or of the editor."""
        self._uncover()
        self._editing.set_up()

    def _uncover(self) -> None:
        if self._before_lesson and not self._presentation.lesson_run.staged:
            boards, self._before_lesson = self._before_lesson, []
            self._workspace.open_lesson.go_to(None, boards, arriving=False)
        self._cover_with(None)

    def _show_library(self) -> None:
        if not self._library.findChildren(QWidget):
            # The first screen does without the thumbnails and Qt's item views.
            from puzzles_gui.ui.lessons.library import Library  # noqa: PLC0415

            library = Library(
                self._presentation, self._files, self._start_lesson, self._edit_lesson
            )
            library.filled.connect(partial(chain_focus, self))
            self._fill(self._library, library)
        self._cover_with(self._library)

    def _cover_with(self, cover: QWidget | None) -> None:
        if cover:
            self._workspace.session.pause()
        if cover is not self._cover:
            self.window().setFocus()
        self._cover = cover
        self._workspace.set_marking(cover is self._class)
        self._arrange()
        self._follow_board()
        self.covered.emit()

    def _arrange(self) -> None:
        browsing, marking = self.has_cover, self.is_marking
        for part in self._setups, self._ask_first:
            keep_room(part, not marking)
        wanted = {
            self._library: self._cover is self._library,
            self._class_top: marking,
            self._class: marking,
            self._setups: not browsing,
            self._pages: not browsing,
        }
        # Hiding comes first, or the window would grow to hold both.
        for part in sorted(wanted, key=wanted.__getitem__):
            if not wanted[part] and part.isAncestorOf(self.window().focusWidget()):
                self.window().setFocus()
            part.setVisible(wanted[part])

    def restyle(self) -> None:
        self._rail.restyle(self._preferences.theme, style.zoom_of(self), style.is_compact(self))

    def _start_lesson(self, case: int) -> None:
        """The library stays behind the run, so that Leave comes back to it."""
        if not (entries := self._workspace.open_lesson.lesson.entries):
            self._banner.warn(tr("This lesson has no cases yet. Press Edit to add some."))
        elif self._files.ask_before_leaving_screen():
            self._editing.close()
            self._before_lesson = self._before_lesson or self._workspace.boards()
            self._workspace.open_lesson.choose(min(case, len(entries) - 1))
            self._presentation.set_in_window(True)

    def _edit_lesson(self) -> None:
        self._before_lesson = []
        self._cover_with(None)
        self._editing.open()

    def _choose_mode(self, id: str) -> None:
        # Leaving the library can bring back the other tab, whose modes are not these.
        self.select_tab(self._index)
        self._workspace.session.perform(Action(tr("Change mode"), opens=id))

    def _follow_tab_bar(self, index: int) -> None:
        if index != self._index:
            self.select_tab(index)

    def _fill(self, holder: QWidget, part: QWidget) -> None:
        style.add_and_style(holder, part)
        chain_focus(self)

    def _follow_board(self) -> None:
        if self._key != self._entered:
            self._enter_tab()
        board, browsing = self._workspace.board, self._cover is not None
        on_show = "" if browsing else board.case.activity_id
        self._rail.show_modes(self._workspace.session.puzzle.activities, on_show)
        self._rail.lessons.setChecked(self._cover is self._library)
        self._rail.marking.setChecked(self._cover is self._class)
        self._ask_first.setVisible(board.page.pace.can_ask_first and not browsing)
        self._ask_first.show_state(board.audience.ask_first)

    def _follow_lesson(self) -> None:
        self.tab.transport.show_session()

    def _enter_tab(self) -> None:
        window, self._entered = self.window(), self._key
        self._puzzles.setCurrentIndex(self._index)
        focused = window.focusWidget()
        if not focused or any(part.isAncestorOf(focused) for part in (self._pages, self._setups)):
            window.setFocus()  # With the keyboard on no control, Space and the arrows step.
        # Hiding comes first, or the window would grow to hold both.
        for key, tab in sorted(self._tabs.items(), key=lambda item: item[0] == self._key):
            for part in (tab, tab.setup):
                part.setVisible(key == self._key)
        self.tab.refresh()

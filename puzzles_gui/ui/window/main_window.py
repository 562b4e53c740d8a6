"""The main window, which puts the parts together."""

from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QIcon, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QMainWindow

from puzzles_gui.app.autosave.saver import Autosave
from puzzles_gui.app.preferences import Preferences
from puzzles_gui.app.presenting.lesson_run import LessonRun
from puzzles_gui.app.presenting.playback import Playback
from puzzles_gui.app.presenting.presentation import Presentation
from puzzles_gui.app.workspace import Workspace
from puzzles_gui.assets import asset
from puzzles_gui.checker.source import is_solution
from puzzles_gui.files.stored import is_download
from puzzles_gui.formatting import format_message
from puzzles_gui.loading import load
from puzzles_gui.translation import tr
from puzzles_gui.ui.lessons.commands import EditorCommands
from puzzles_gui.ui.lessons.editing import EditorSwitcher
from puzzles_gui.ui.lessons.files import LessonFiles
from puzzles_gui.ui.tabs.tab import Tab
from puzzles_gui.ui.widgets import style
from puzzles_gui.ui.widgets.banner import Banner
from puzzles_gui.ui.widgets.layouts import column, row, widget_with
from puzzles_gui.ui.widgets.reloading import Reloader
from puzzles_gui.ui.window.code_files import CodeFiles
from puzzles_gui.ui.window.language_menu import fill_languages
from puzzles_gui.ui.window.main_menu import MenuTargets, add_menus
from puzzles_gui.ui.window.workbench import Workbench

if TYPE_CHECKING:
    from puzzles_gui.ui.presenting.presenter import Presenter
    from puzzles_gui.ui.presenting.tools import Tools
    from puzzles_gui.ui.window.exporting import Exports

SMALLEST_SIZE = (760, 420)

_FRAME = QSize(16, 48)
"""Room for a title bar and borders, whose size is not known until the window is up."""

_ICON_DELAY_MS = 200
"""Long enough for the first paint, which need not wait for the SVG library."""


class MainWindow(QMainWindow):
    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self.preferences = preferences
        preferences.setParent(self)
        self.workspace = workspace = Workspace(preferences)
        self.banner = Banner(self)
        self._staged = False
        self.restarts = False
        """Whether the app is to start again once this has closed."""
        run = LessonRun(workspace)
        self.playback = playback = Playback(
            workspace, run, self._ready_to_step, self._submit_answer
        )
        self.presentation = presentation = Presentation(workspace, preferences, run)
        for part in (workspace, run, presentation):
            part.setParent(self)  # Their timers and threads must not outlive the window.
        self._autosave = Autosave(workspace, self.banner.warn)
        self._autosave.setParent(self)  # Its timer must not outlive the banner that it warns in.
        self.files = LessonFiles(
            self, presentation, self._autosave, self.banner, lambda: self.tab.commit()
        )
        Reloader(self, workspace.lesson_file, presentation, self.banner)
        self._code_files = CodeFiles(self, presentation, self.banner)
        self._above, self._pages = widget_with(column(gap=0)), widget_with(row())
        commands = EditorCommands(
            leave=self._toggle_lessons,
            export=lambda: self._exports().ask(printing=False),
            save=self.files.save,
            present=self.present,
            commit=lambda: self.tab.commit(),
        )
        self._editing = EditorSwitcher(
            presentation, self.banner, commands, self._pages, self._above
        )
        self.workbench = Workbench(
            presentation,
            playback,
            self.files,
            self.banner,
            self.present,
            self._above,
            self._editing,
        )
        style.add_and_style(self._pages, self.workbench)
        self.setCentralWidget(widget_with(column(self._above, (self._pages, 1), gap=0)))
        QTimer.singleShot(_ICON_DELAY_MS, self, self._load_icon)
        self.setMinimumSize(*SMALLEST_SIZE)
        self.setAcceptDrops(True)
        targets = MenuTargets(
            workspace,
            preferences,
            self.playback,
            self.files,
            self._exports,
            open=self._choose_and_open,
            open_solution=self._choose_solution,
            set_homework=self._set_homework,
            save=lambda: self._files_in_use.save(),
            save_as=lambda: self._files_in_use.save_as(),
            select_tab=self.workbench.select_tab,
            toggle_lessons=self._toggle_lessons,
            present=self.present,
            toggle_side=self._toggle_side,
            copy_code=lambda: self.tab.copy_code(),
            quit=self._quit,
            fill_languages=partial(fill_languages, preferences, self.banner.warn, self._restart),
        )
        self._shortcuts = add_menus(self, targets)

        workspace.lesson_file.changed.connect(self._show_title)
        presentation.changed.connect(self._follow_presentation)
        preferences.changed.connect(self._restyle)
        for changed in self._editing.changed, self.workbench.covered:
            changed.connect(self._arrange)
        self.workbench.solution_wanted.connect(self._choose_solution)
        self.workbench.saving_wanted.connect(self._code_files.save)
        self.files.chosen.connect(self.open_file)
        self._autosave.code_put_aside.connect(self._say_where_code_is)
        self.workbench.start()
        self._show_title()
        if self.files.left_by_other_windows() and self.banner.isHidden():
            self.banner.warn(
                tr("Another window left a lesson unsaved. You can find it under Lessons.")
            )

    @property
    def tab(self) -> Tab:
        return self.workbench.tab

    @cached_property
    def presenter(self) -> "Presenter":
        # The first screen does without the class's window and the console.
        from puzzles_gui.ui.presenting.presenter import Presenter  # noqa: PLC0415

        holders = self._pages, self._above
        return Presenter(self, self.presentation, self.playback, self._shortcuts, *holders)

    def show_at(self, size: tuple[int, int] | None) -> None:
        """Open at `size`, or else on most of the screen, or on all of a small one."""
        room = self.screen().availableSize() - _FRAME
        usual = (room * 0.85).expandedTo(QSize(*style.BASE_SIZE))
        self.resize(QSize(*size) if size else usual.boundedTo(room))
        self._restyle()
        self._resume_lesson()
        if not size and usual != usual.boundedTo(room):
            self.setWindowState(Qt.WindowState.WindowMaximized)
        self.show()

    def present(self) -> None:
        if self.workbench.prepare_to_present() and self.tab.commit():
            self.presenter.start()

    def resume_class(self) -> None:
        """The names wait for a click, since this time the screen may be the projector."""
        if self.preferences.settings.class_page:
            self.workbench.show_class().hide_names()

    def _resume_lesson(self) -> None:
        """A restored lesson comes up as that, since its puzzle alone would tell the answer."""
        open_lesson = self.workspace.open_lesson
        has_lesson = open_lesson.lesson.entries or self.workspace.lesson_file.unsaved
        if self._editing.is_open or self.workbench.class_page or self.isVisible():
            return
        if has_lesson and self.preferences.settings.lessons_panel:
            self._editing.open()
        elif open_lesson.entry_on_show:
            self.presentation.set_in_window(True)

    def _exports(self) -> "Exports":
        # Exporting brings in Qt's PDF, SVG and rich text, which the first screen does without.
        from puzzles_gui.ui.window.exporting import Exports  # noqa: PLC0415

        return Exports(self, self.workspace, self.preferences, self.banner)

    def _set_homework(self) -> None:
        load("puzzles_gui.ui.classes.homework:set_homework")(self, self.preferences, self.banner)

    def _quit(self) -> None:
        self.presenter.stop()  # Any question about unsaved work needs the window on show.
        self.close()

    def _restart(self) -> None:
        self.restarts = True
        self.presenter.stop()
        self.restarts = self.close()

    def _load_icon(self) -> None:
        QApplication.setWindowIcon(QIcon(str(asset("icons", "puzzles.svg"))))

    def open_file(self, path: Path, *others: Path) -> None:
        """Several at once are a class."""
        if others or is_download(path):
            self.presentation.set_in_window(False)
            self.workbench.show_class().opener.open_download([path, *others])
        else:
            (self._open_solution if is_solution(path) else self.files.open)(path)

    def _open_solution(self, path: Path) -> None:
        self.presentation.set_in_window(False)
        self.workbench.show_puzzle()
        self._code_files.open(path)

    def _choose_solution(self) -> None:
        if path := self._code_files.choose():
            is_other = is_download(path) or path.suffix.lower() == ".toml"
            (self.open_file if is_other else self._open_solution)(path)

    def _choose_and_open(self) -> None:
        (self._choose_solution if self.workbench.code_leads else self.files.choose_and_open)()

    @property
    def _files_in_use(self) -> CodeFiles | LessonFiles:
        return self._code_files if self.workbench.code_leads else self.files

    def _say_where_code_is(self) -> None:
        if not self.presentation.lesson_run.staged:
            self.banner.tell(tr("Your earlier code is under Start from > My own code."))

    def _toggle_lessons(self) -> None:
        if not self.presentation.running:
            self.workbench.toggle_library()
            self.presentation.set_in_window(False)

    def _toggle_side(self) -> None:
        (self.presentation if self.workbench.isHidden() else self.tab).toggle_side()

    def _follow_presentation(self) -> None:
        if self.presentation.lesson_run.staged or self._staged:
            self._arrange()
        self._staged = self.presentation.lesson_run.staged

    def _arrange(self) -> None:
        is_free = not self.presenter.show_pages()
        # Hiding comes first, or the window would grow to hold both.
        if not is_free or self._editing.editor:
            self.workbench.hide()
        self._editing.show_parts(is_free, bar=is_free and not self.workbench.has_cover)
        self.workbench.setVisible(is_free and not self._editing.editor)

    @property
    def _controls(self) -> "Tools | Tab":
        """The tab's, unless those under the class's screen stand in for them."""
        return (self.presenter.tools if self._staged else None) or self.tab

    @property
    def _is_away_from_puzzle(self) -> bool:
        is_covered = self.workbench.has_cover and self.workbench.isVisible()
        return is_covered or bool(self._editing.editor and not self._staged)

    def _ready_to_step(self) -> bool:
        if self._is_away_from_puzzle:
            return False
        if self.presentation.blank:
            self.presentation.toggle_blank()  # The class must not miss a step in the dark.
            return False
        return self._controls.commit()

    def _submit_answer(self) -> bool:
        return self._controls.prompt.submit_typed()

    def _show_title(self) -> None:
        file = self.workspace.lesson_file
        named = self.workspace.open_lesson.entry or file.unsaved or file.file
        # Qt would take [*] in a lesson's title for its own mark.
        name = " ".join(file.name[:80].split()).replace("[*]", "[*][*]")
        self.setWindowTitle(
            format_message("{lesson}[*] – Puzzles", lesson=name) if named else "Puzzles[*]"
        )
        self.setWindowModified(file.unsaved)

    def _restyle(self) -> None:
        style.use_palette(self.preferences.theme)
        style.restyle(self, self.preferences.theme, style.zoom_of(self))
        self.workbench.restyle()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._restyle()
        self.banner.place()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._is_away_from_puzzle:
            event.ignore()
            return
        prompt = self._controls.prompt
        taken = not self._staged and self.tab.take_key(event)
        event.setAccepted(taken or self.playback.press(event) or prompt.take_digit(event))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _dropped_files(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if paths := _dropped_files(event.mimeData()):
            self.open_file(*paths)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.tab.commit()
        leaves = not self.workbench.class_page or self.workbench.class_page.may_leave()
        # After a restart an unsaved lesson is simply there again.
        leaves = leaves and (self.restarts or self.files.ask_about_unsaved(closing=True))
        if leaves and self._autosave.finish():
            if self.isHidden():  # Qt ends the program only when a visible window closes.
                QTimer.singleShot(0, QApplication.quit)
            self.presenter.stop()
            if self.workbench.is_marking != self.preferences.settings.class_page:
                self.preferences.set("class_page", self.workbench.is_marking)
            if self.workbench.class_page:
                self.workbench.class_page.close_class()
        else:
            event.ignore()


def _dropped_files(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]

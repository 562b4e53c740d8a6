"""What the class is being shown, apart from the windows and screens that show it."""

from threading import Event, Thread
from time import monotonic

from PySide6.QtCore import QObject, QTimer, Signal

from puzzles_gui.activities.actions import Action
from puzzles_gui.activities.board import AnyBoard
from puzzles_gui.app.preferences import Preferences
from puzzles_gui.app.presenting.lesson_run import LessonRun
from puzzles_gui.app.workspace import Workspace
from puzzles_gui.drawing.geometry import Point
from puzzles_gui.drawing.theme import Theme
from puzzles_gui.render.screens.phases import side_for
from puzzles_gui.render.steps import QUICK_MS, sample_steps


class Presentation(QObject):
    changed = Signal()
    inked = Signal()

    def __init__(
        self, workspace: Workspace, preferences: Preferences, lesson_run: LessonRun
    ) -> None:
        super().__init__()
        self.workspace, self.preferences, self.lesson_run = workspace, preferences, lesson_run
        self.running = self.two_screens = self.blank = self.side = self.pen = False
        self.in_window = False
        """Whether the lesson is running in the main window, for someone who follows it alone."""
        self.ink: list[list[Point]] = []
        """The pen's strokes, as fractions of the screen's width and height."""
        self.started = monotonic()
        self.shape = (16, 9)
        """The size of the class's screen."""
        self._subject: object = None
        self._moment: object = None
        self._awake = Event()
        self._fast_forward = FastForward(self)
        self._fast_forward.changed.connect(self.changed)
        lesson_run.skipped.connect(self._play_quickly)
        lesson_run.changed.connect(self._refresh)
        preferences.changed.connect(self._refresh)

    @property
    def theme(self) -> Theme:
        """For a class it is the projector theme, unless another was chosen by name."""
        by_name = self.preferences.settings.theme != "system"
        return self.preferences.theme if by_name or not self.running else Theme.PROJECTOR

    @property
    def lesson_board(self) -> AnyBoard | None:
        """The case's board, at the step that is passing if some are being played quickly."""
        board = self.lesson_run.board
        return board and self._fast_forward.passing(board)

    def perform(self, action: Action) -> None:
        """A click on the screen. On a step that is only passing by, it skips to the real one."""
        if self._fast_forward.running:
            self._fast_forward.stop()
            self.changed.emit()
        else:
            self.workspace.session.perform(action)

    def run(self, two_screens: bool, shape: tuple[int, int]) -> None:
        """Start, or go on after the screens have changed."""
        if not self.running:
            self._awake, self.started = _keep_awake(), monotonic()
        self.running, self.two_screens, self.shape = True, two_screens, shape
        self._restage()

    def stop(self) -> None:
        self.running = self.two_screens = self.pen = False
        self._awake.set()
        self._set_blank(False)
        self.erase()
        self._restage()

    def set_in_window(self, in_window: bool) -> None:
        self.in_window = in_window
        self._restage()

    def toggle_blank(self) -> None:
        self._set_blank(not self.blank)
        self._refresh()

    def toggle_side(self) -> None:
        self.side = not self.side
        self._refresh()

    def toggle_pen(self) -> None:
        self.pen = not self.pen
        self._refresh()

    def draw_to(self, point: Point, new_stroke: bool) -> None:
        if new_stroke or not self.ink:
            self.ink.append([point])
        self.ink[-1].append(point)
        self.inked.emit()

    def erase(self) -> None:
        if self.ink:
            self.ink = []
            self.inked.emit()

    def _play_quickly(self, steps: range) -> None:
        if self.lesson_run.staged and not self.preferences.settings.reduced_motion:
            self._fast_forward.start(steps)

    def _set_blank(self, blank: bool) -> None:
        self.blank = blank
        for session in self.workspace.sessions.values():
            session.hold(blank)

    def _restage(self) -> None:
        self._subject = None
        self._fast_forward.stop()
        self.lesson_run.set_staged(self.running or self.in_window)
        self._refresh()

    def _refresh(self) -> None:
        run = self.lesson_run
        for session in self.workspace.sessions.values():
            if self.running:
                session.code.take_names_out()
            session.set_audience(
                waits_for_next=self.running or not run.demonstrating,
                withheld=run.withheld,
                watches=run.staged,
            )
        board = self.workspace.board
        if run.staged and (case := self.workspace.open_lesson.current) is not None:
            self.preferences.remember_place(
                self.workspace.lesson_file.name, 0 if run.ended else case
            )
        if run.staged:
            side = side_for(run.entry, board)
            if (subject := (run.place, board.subject, side)) != self._subject:
                self._subject, self.side = subject, side
            moment = (
                run.place,
                run.phase,
                board.case,
                board.display.view,
                board.step,
                board.page.asking,
            )
            if moment != self._moment:
                self._moment = moment
                self._fast_forward.stop()
                self.erase()
        self.changed.emit()


class FastForward(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._steps: list[int] = []
        self._timer = QTimer(self, interval=QUICK_MS)
        self._timer.timeout.connect(self._go_on)

    @property
    def running(self) -> bool:
        return bool(self._steps)

    def start(self, steps: range) -> None:
        self._steps = sample_steps(steps)
        self._timer.start()
        self.changed.emit()

    def stop(self) -> None:
        self._steps = []
        self._timer.stop()

    def passing(self, board: AnyBoard) -> AnyBoard:
        return board.at(self._steps[0]).with_display(printed=True) if self._steps else board

    def _go_on(self) -> None:
        del self._steps[:1]
        if not self._steps:
            self.stop()
        self.changed.emit()


def _keep_awake() -> Event:
    """The display stays awake until the event is set."""
    done = Event()
    # On a thread, because a desktop that is slow to answer must not hold up the class.
    Thread(target=_hold, args=(done,), daemon=True).start()
    return done


def _hold(done: Event) -> None:
    import wakepy  # noqa: PLC0415 - It is slow to load, and only presenting needs it.

    with wakepy.keep.presenting(on_fail="pass"):
        done.wait()

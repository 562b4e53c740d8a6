"""Where the class is in the open lesson: the phase of its case, and any detour from it."""

from PySide6.QtCore import QObject, Signal

from puzzles_gui.activities.actions import RUN
from puzzles_gui.activities.activity import HasCode
from puzzles_gui.activities.board import AnyBoard, is_practice
from puzzles_gui.activities.display import Disclosed
from puzzles_gui.app.lesson.open_lesson import OpenLesson
from puzzles_gui.app.workspace import Workspace
from puzzles_gui.formatting import tr_format
from puzzles_gui.lessons.lesson import Entry
from puzzles_gui.render.screens.phases import Phase, as_shown_in, phases_of


class LessonRun(QObject):
    changed = Signal()
    skipped = Signal(object)
    """Carries the steps that Next has just passed over, as a range."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._lesson = workspace, workspace.open_lesson
        self._turner = CaseTurner(self._lesson)
        self.staged = False
        """Whether questions and answers have their screens. In the editor they do not."""
        self.what_if = False
        """Whether the setup's fields are open, which holds the place until they close."""
        self._phase = Phase.DEMONSTRATION
        self._left: AnyBoard | None = None
        """The case as it stood before the detour."""
        self._visit: object = None
        workspace.changed.connect(self._follow)
        self._follow()

    @property
    def on_detour(self) -> bool:
        return self._lesson.entry is not None and (self.what_if or not self._lesson.entry_on_show)

    @property
    def entry(self) -> Entry | None:
        """The case that the class is on, unless it is on a detour."""
        return None if self.on_detour else self._lesson.entry

    @property
    def board(self) -> AnyBoard | None:
        """None on a slide."""
        return None if self.entry and not self.entry.board else self._workspace.board

    @property
    def phase(self) -> Phase:
        phases = self._phases()
        return self._phase if self._phase in phases else Phase.DEMONSTRATION

    @property
    def demonstrating(self) -> bool:
        return self.board is not None and self.phase is Phase.DEMONSTRATION

    @property
    def place(self) -> str:
        index, entries = self._lesson.current, self._lesson.lesson.entries
        return (
            ""
            if index is None
            else tr_format("{case} of {cases}", case=index + 1, cases=len(entries))
        )

    def set_staged(self, staged: bool) -> None:
        if staged != self.staged:
            self.staged, self.what_if = staged, False
            self._turner.forget_rounds()
            self._begin_case()
            self.changed.emit()

    @property
    def waits_for_people(self) -> bool:
        """Whether a vote, an answer or a move comes next. In a lesson, playing again does not."""
        board = self.board
        if board is None or not self.demonstrating:
            return bool(board and self.phase is Phase.QUESTION and board.page.given.votes)
        if self._code_comes_first:
            return False
        if self.staged and self.entry:
            skipping = self.entry.staging.skips_to_end(board) and not board.page.asking
            return board.page.pace.waits_for_people and not skipping and board.forward() is not None
        return board.page.pace.waits_for_people

    def can_go_forward(self) -> bool:
        if self._code_comes_first or (self.demonstrating and self._workspace.board.forward()):
            return True
        if self.on_detour:
            return self.staged
        last_case = self._lesson.current in (None, len(self._lesson.lesson.entries) - 1)
        return not last_case or self.phase is not self._phases()[-1]

    @property
    def withheld(self) -> Disclosed:
        """What the case's question keeps back, even on a detour."""
        entry = self._lesson.entry
        if not (self.staged and entry and entry.board):
            return Disclosed.NOTHING
        phase = self._phase if self.on_detour else self.phase
        return as_shown_in(entry, self._workspace.board, phase).audience.withheld

    @property
    def _code_comes_first(self) -> bool:
        """Whether Next is to run the code, or has done so and must wait for its steps."""
        activity = self._workspace.board.activity
        if not (self.staged and self.demonstrating and isinstance(activity, HasCode)):
            return False
        return activity.document.awaits_run or activity.document.running or activity.awaits_trace

    @property
    def ended(self) -> bool:
        return self.staged and self.entry is not None and not self.can_go_forward()

    def forward(self) -> None:
        if not (self.demonstrating and self._step_forward()) and not self._turn_phase(+1):
            self.turn_case(+1)

    def back(self) -> None:
        stayed = (self.demonstrating and self._step_back()) or self._turn_phase(-1)
        if not stayed and self._lesson.current:
            self._turner.turn_back()
            self._show(self._phases()[-1])

    def _step_forward(self) -> bool:
        session = self._workspace.session
        if self._code_comes_first:
            if session.code.document.awaits_run:
                session.perform(RUN)
            return True
        if not (self.entry and self.entry.staging.skips_to_end(session.board)):
            return session.forward()
        passed_over = range(session.board.step + 1, session.board.last_step)
        session.seek(session.board.last_step)
        self.skipped.emit(passed_over)
        return True

    def _step_back(self) -> bool:
        session, steps = self._workspace.session, self.entry.staging.steps if self.entry else None
        board = session.board
        if steps is not None and steps < board.step == board.last_step:
            session.seek(steps)
            return True
        # The case's own question stands in for the one that Ask first would come back to.
        at_question = Phase.QUESTION in self._phases() and not (board.step or board.page.asking)
        return not at_question and session.back()

    def restart(self) -> None:
        if self.board:
            self._workspace.session.restart()
        self._show(self._phases()[0])

    def demonstrate(self) -> bool:
        """Go straight to the demonstration. False on a slide, which has none."""
        self._show(Phase.DEMONSTRATION)
        return self.demonstrating

    def turn_case(self, offset: int) -> None:
        if self._lesson.current is not None:
            self._turner.turn_to(self._lesson.current + offset)

    def begin_what_if(self) -> None:
        if self.board is None:
            self._select_nearest_puzzle()
        self.what_if = True
        self.changed.emit()

    def back_to_lesson(self) -> None:
        """Return to the exact step at which the detour began."""
        if self.on_detour and self._left:
            self._workspace.session.pause()
            self._lesson.go_to(self._lesson.current, [self._left], arriving=False)
        elif self.on_detour and self._lesson.current is not None and not self._lesson.entry_on_show:
            self._lesson.choose(self._lesson.current)
        self.what_if = False
        self.changed.emit()

    def _select_nearest_puzzle(self) -> None:
        """A slide has no puzzle of its own for a detour to start from."""
        entries, index = self._lesson.lesson.entries, self._lesson.current or 0
        nearest_first = (*reversed(entries[:index]), *entries[index:])
        if board := next((entry.board for entry in nearest_first if entry.board), None):
            self._workspace.select(board.puzzle_id)

    def _phases(self) -> list[Phase]:
        entry = self.entry
        return phases_of(entry, self.board) if entry and self.staged else [Phase.DEMONSTRATION]

    def _turn_phase(self, offset: int) -> bool:
        """False if the case has no more in that direction. A detour ends in the lesson."""
        if self.on_detour:
            if self.staged:
                self.back_to_lesson()
            return True
        phases = self._phases()
        index = phases.index(self.phase) + offset
        if turned := 0 <= index < len(phases):
            self._show(phases[index])
        return turned

    def _show(self, phase: Phase) -> None:
        if self.on_detour:
            return
        was_asking, self._phase = self.phase is Phase.QUESTION, phase
        board = self.board if was_asking and phase is not Phase.QUESTION else None
        if board and (once_asked := board.page.given.once_asked):
            self._workspace.open(board.after(once_asked))
        self.changed.emit()

    def _begin_case(self) -> None:
        board, entry = self._workspace.board, self._lesson.entry
        under_way = entry and entry.board and (board.step or board.page.asking)
        self._phase = Phase.DEMONSTRATION if under_way else Phase.QUESTION

    def _follow(self) -> None:
        if self._lesson.turning:
            return  # The screen must never pair one case's words with another's picture.
        board, before = self._workspace.board, self._left
        if self._visit != (visit := (self._lesson.visits, self._lesson.current)):
            self._visit, self._left, self.what_if = visit, None, False
            self._begin_case()
        elif before and self.entry and self.entry.board and not self.demonstrating:
            if board.audience.vote != before.audience.vote and board.audience.vote:
                self._left = board
                self._show(Phase.DEMONSTRATION)
            elif board.step != before.step:  # Undo, or a control on the laptop, has moved it.
                self._phase = Phase.DEMONSTRATION
        if self.entry and self.entry.board:
            self._left = self._workspace.board
        self.changed.emit()


class CaseTurner:
    def __init__(self, open_lesson: OpenLesson) -> None:
        self._open = open_lesson
        self._as_left: dict[int, tuple[AnyBoard, AnyBoard]] = {}
        """By a case's place: what the lesson held there, and how the class left it."""

    def turn_to(self, index: int) -> None:
        """A round keeps its answers, and any other case starts afresh."""
        if 0 <= index < len(self._open.lesson.entries):
            left = self._leave_for(index)
            self._open.go_to(index, [left] if left and is_practice(left) else self._fresh(index))

    def turn_back(self) -> None:
        """Return to the previous case as the class left it, with the same random pick."""
        if self._open.current:
            left = self._leave_for(index := self._open.current - 1)
            self._open.go_to(
                index, [left or each.at(each.last_step) for each in self._fresh(index)]
            )

    def forget_rounds(self) -> None:
        """So that one class does not get another's answers."""
        self._as_left = {i: pair for i, pair in self._as_left.items() if not is_practice(pair[0])}

    def _fresh(self, index: int) -> list[AnyBoard]:
        return self._open.screen.with_chance_drawn(self._open.lesson.entries[index])

    def _leave_for(self, index: int) -> AnyBoard | None:
        """Notes how the current case stands, and gives how that one was left."""
        entry, current = self._open.entry_on_show, self._open.current
        if entry and entry.board and current is not None:
            self._as_left[current] = entry.board, self._open.on_show
        stored, left = self._as_left.get(index, (None, None))
        return left if stored is self._open.lesson.entries[index].board else None

"""Owns one tab: its activities, which of them is on show, and the learner's code."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from puzzles_gui.activities.actions import Action, open_problem_action
from puzzles_gui.activities.board import AnyBoard, Board, document_of, is_practice, with_document
from puzzles_gui.activities.code_document import CodeDocument, starter_document
from puzzles_gui.activities.display import Audience
from puzzles_gui.activities.puzzle import Puzzle
from puzzles_gui.app.open_code import OpenCode
from puzzles_gui.app.preferences import Preferences
from puzzles_gui.app.undo import Edit, History
from puzzles_gui.checker.source import find_other_problem
from puzzles_gui.lessons.recovery import StoredCode, TabWork
from puzzles_gui.parsing import InputError
from puzzles_gui.puzzles.registry import problems
from puzzles_gui.translation import tr

_AUTO_PLAY_MS = 1700
_PAUSE_MS = 900
_SHORTEST_PAUSE_MS = 300


def _for_undo(board: AnyBoard) -> AnyBoard:
    """With no page, report or trace. Each can take megabytes, and is worked out again."""
    document = document_of(board)
    return replace(with_document(board, document.unchecked()) if document else board)


class Session(QObject):
    changed = Signal()
    refused = Signal(str)

    def __init__(self, puzzle: Puzzle, preferences: Preferences, history: History) -> None:
        super().__init__()
        self.puzzle, self._history = puzzle, history
        self._board: AnyBoard | None = None
        self._first_audience = Audience(ask_first=preferences.settings.ask_first)
        self.code = OpenCode(puzzle, history, self)
        self._boards: dict[tuple[str, str], AnyBoard] = {}
        """How each activity was last seen, by its id and its problem's, with the latest last."""
        self._timers = Timers(self, preferences, self._auto_step, self.forward)
        self.code.changed.connect(self._show_again)

    @property
    def has_begun(self) -> bool:
        """Until its board is asked for, none of the puzzle is loaded."""
        return self._board is not None

    @property
    def board(self) -> AnyBoard:
        return self._board or self._remember(
            replace(self.puzzle.first, audience=self._first_audience)
        )

    @property
    def playing(self) -> bool:
        return self._timers.playing

    @property
    def work(self) -> TabWork:
        others = (
            each for each in self._latest_first() if is_practice(each) != is_practice(self.board)
        )
        # A student's code would come back with nothing to say that it has names in it.
        code = {
            id: StoredCode(each.own) if each.document.is_students and each.own else each
            for id, each in self.code.stored.items()
        }
        shown = code.get(self.board.problem_id)
        board = with_document(self.board, shown.document) if shown else self.board
        return TabWork(board, next(others, None), code)

    def restore(self, work: TabWork) -> None:
        for board in filter(None, (work.behind, work.board)):
            self.open(board)
        self.code.restore(work.code)

    def apply(self, action: Action) -> None:
        """Raises InputError, and changes nothing, if the action is refused."""
        if action.code:
            self.code.select(self.code.problem_id)
            self.code.replace_with(
                starter_document(action.code(self.code.document.language)), action.label
            )
        if action.runs_code:
            self.code.run_or_stop(action.trusts_code)
        board = self.board
        if action.opens:
            board = self.puzzle.start_activity(action.opens, self._latest_first(), action.problem)
        board = self._for_this_class(board).after(action).with_chance_drawn()
        self._timers.play(action.plays and not board.audience.waits_for_next)
        self._go(board, action.label, action.answers)

    def perform(self, action: Action) -> None:
        """Like `apply`, for a click: a refusal is signalled."""
        try:
            self.apply(action)
        except InputError as error:
            self.refused.emit(str(error))

    def move_to_its_problem(self, pasted: str, kept: str) -> bool:
        """Takes a whole solution to another of this tab's problems, unless it joins other work."""
        document = self.code.document
        if document.of_lesson or (kept.strip() and (document.edited or document.file)):
            return False
        other = find_other_problem(pasted, self.puzzle.problem(self.code.problem_id), problems())
        if not (other and other.id in self.puzzle.problems):
            return False
        self.apply(open_problem_action(other.id))
        self.code.replace_with(CodeDocument(pasted, None), tr("Paste"))
        return True

    def open(self, board: AnyBoard, label: str = "") -> None:
        """Show `board`. Only with a `label` is that an edit of this tab."""
        self._timers.play(False)
        if label:
            self._record(label, board)
        self.code.switch_to_case(board)
        self.update(self._for_this_class(board))

    def update(self, board: AnyBoard) -> None:
        """Show a change that is no edit, and leave Auto-play as it is."""
        if board.problem_id:
            self.code.select(board.problem_id)
        board = self._remember(with_document(board, self.code.document))
        self._timers.think(board.page.pace.computer_is_thinking)
        self.changed.emit()

    def set_audience(self, **audience: Any) -> None:
        if not self.has_begun:
            self._first_audience = self._first_audience._replace(**audience)
        elif (board := self.board.with_audience(**audience)) is not self.board:
            self.update(board)

    def forward(self) -> bool:
        """False if there was nowhere to go."""
        return self._step(self.board.forward())

    def back(self) -> bool:
        return self._step(self.board.back())

    def seek(self, step: int) -> None:
        self._step(self.board.at(step))

    def restart(self) -> None:
        self._timers.play(False)
        self._go(self.board.restarted(), tr("Restart"))

    def play(self) -> None:
        """Start Auto-play from the first step, which stays up for its usual time."""
        self._step(self.board.at(0), playing=True)

    def pause(self) -> None:
        if self.playing:
            self._step(None)

    def hold(self, held: bool) -> None:
        """While held, nothing moves by itself."""
        if held != self._timers.held:
            self._timers.held = held
            if self.has_begun:
                self._step(None)

    def toggle_auto_play(self) -> None:
        if self.playing:
            self.pause()
        elif self.board.forward() is None:
            self._step(self.board.rewound(), playing=True)
        else:
            self._auto_step()

    def _remember(self, board: AnyBoard) -> AnyBoard:
        self._board = board = board.with_display(view=board.page.stage.view)
        self._boards.pop(key := (board.case.activity_id, board.problem_id), None)
        self._boards[key] = board
        return board

    def _auto_step(self) -> None:
        board = self.board.forward()
        self._step(board, bool(board and not board.page.pace.holds_auto_play and board.forward()))

    def _step(self, board: AnyBoard | None, playing: bool = False) -> bool:
        self._timers.play(playing)
        self._go(board or self.board, tr("Next"))
        return board is not None

    def _go(self, board: AnyBoard, label: str, is_edit: bool = False) -> None:
        if self.board.page.pace.computer_to_move and board.step == self.board.step + 1:
            # The computer's move joins the edit that prompted it, so Undo takes back both.
            latest = self._history.latest_of(self.puzzle.id)
            if latest and isinstance(latest.after, Board) and latest.after.case is self.board.case:
                latest.after = _for_undo(board)
        elif is_edit or board.case is not self.board.case:
            self._record(label, board)
        self.update(board)

    def _record(self, label: str, board: AnyBoard) -> None:
        before, after = _for_undo(self.board), _for_undo(board)
        self._history.record(Edit(self.puzzle.id, label, before, after, self._take_back))

    def _take_back(self, earlier: AnyBoard) -> None:
        """The choice of views stays, unless this is a return to another activity."""
        self._timers.play(False)
        board = self.board.with_activity(self.board.activity.restored(earlier.activity))
        if (board.case.activity_id, board.problem_id) != (
            self.board.case.activity_id,
            self.board.problem_id,
        ):
            board = replace(board, display=earlier.display)
        self.update(board)

    def _for_this_class(self, board: AnyBoard) -> AnyBoard:
        return board.with_audience(**self.board.audience._asdict() | {"vote": board.audience.vote})

    def _latest_first(self) -> list[AnyBoard]:
        return list(reversed(self._boards.values())) or [self.board]

    def _show_again(self) -> None:
        self.update(self.board)


class Timers(QObject):
    def __init__(
        self,
        parent: QObject,
        preferences: Preferences,
        auto_step: Callable[[], object],
        computer_move: Callable[[], object],
    ) -> None:
        super().__init__(parent)
        self.held = False
        """While it is, the computer does not move."""
        self._preferences, self._speed = preferences, preferences.settings.speed
        self._auto_play = QTimer(self)
        self._auto_play.timeout.connect(auto_step)
        # No move is chosen until the pause is over, so a stale one cannot exist.
        self._computer_pause = QTimer(self, singleShot=True)
        self._computer_pause.timeout.connect(computer_move)
        preferences.changed.connect(self._follow_speed)

    @property
    def playing(self) -> bool:
        return self._auto_play.isActive()

    def play(self, playing: bool) -> None:
        if playing:
            self._auto_play.start(round(_AUTO_PLAY_MS / self._speed))
        else:
            self._auto_play.stop()

    def think(self, thinking: bool) -> None:
        self._computer_pause.stop()
        if thinking and not (self.playing or self.held):
            self._computer_pause.start(max(_SHORTEST_PAUSE_MS, round(_PAUSE_MS / self._speed)))

    def _follow_speed(self) -> None:
        speed = self._preferences.settings.speed
        if self.playing:
            self._auto_play.start(round(self._auto_play.remainingTime() * self._speed / speed))
        self._speed = speed

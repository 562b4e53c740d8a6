"""Where the class is in the open lesson: the phase of its case, and any detour from it."""

from PySide6.QtCore import QObject, Signal

from puzzles_gui.app.workspace import PUZZLES, Workspace
from puzzles_gui.demos.scene import Scene
from puzzles_gui.formatting import say
from puzzles_gui.lessons.lesson import Entry
from puzzles_gui.render.screens.phases import Phase, phases_of


class LessonRun(QObject):
    changed = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._lesson = workspace, workspace.open_lesson
        self.staged = False
        """Whether questions and answers have their screens. In the editor they do not."""
        self.what_if = False
        """Whether the setup's fields are open, which holds the place until they close."""
        self._phase = Phase.DEMONSTRATION
        self._left: Scene | None = None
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
    def scene(self) -> Scene | None:
        """None on a slide."""
        return None if self.entry and not self.entry.scene else self._workspace.scene

    @property
    def phase(self) -> Phase:
        phases = self._phases()
        return self._phase if self._phase in phases else Phase.DEMONSTRATION

    @property
    def demonstrating(self) -> bool:
        return self.scene is not None and self.phase is Phase.DEMONSTRATION

    @property
    def place(self) -> str:
        index, entries = self._lesson.current, self._lesson.lesson.entries
        return "" if index is None else say("{case} of {cases}", case=index + 1, cases=len(entries))

    def set_staged(self, staged: bool) -> None:
        if staged != self.staged:
            self.staged, self.what_if = staged, False
            self._lesson.forget_rounds()
            self._begin_case()
            self.changed.emit()

    @property
    def waits_for_people(self) -> bool:
        """Whether a vote, an answer or a move comes next. In a lesson, playing again does not."""
        scene = self.scene
        if scene is None or not self.demonstrating:
            return bool(scene and self.phase is Phase.QUESTION and scene.votes())
        if self.staged and self.entry:
            skipping = self.entry.staging.skips_to_end(scene) and not scene.asking
            return scene.waits_for_people and not skipping and scene.advanced() is not None
        return scene.waits_for_people

    def can_go_forward(self) -> bool:
        if self.demonstrating and self._workspace.scene.advanced():
            return True
        if self.on_detour:
            return self.staged
        last_case = self._lesson.current in (None, len(self._lesson.lesson.entries) - 1)
        return not last_case or self.phase is not self._phases()[-1]

    @property
    def question_to_come(self) -> bool:
        """Whether the case, even behind a detour, has a closing question yet to be answered."""
        entry = self._lesson.entry
        closes = entry and entry.question and entry.staging.ask_at_end
        return bool(self.staged and closes and self._phase is not Phase.ANSWER)

    @property
    def ended(self) -> bool:
        return self.staged and self.entry is not None and not self.can_go_forward()

    def forward(self) -> None:
        if not (self.demonstrating and self._step_forward()) and not self._turn_phase(+1):
            self.turn_case(+1)

    def back(self) -> None:
        stayed = (self.demonstrating and self._step_back()) or self._turn_phase(-1)
        if not stayed and self._lesson.current:
            self._lesson.turn_back()
            self._show(self._phases()[-1])

    def _step_forward(self) -> bool:
        session = self._workspace.session
        if not (self.entry and self.entry.staging.skips_to_end(session.scene)):
            return session.forward()
        session.seek(session.scene.last_step)
        return True

    def _step_back(self) -> bool:
        session, steps = self._workspace.session, self.entry.staging.steps if self.entry else None
        scene = session.scene
        if steps is not None and steps < scene.step == scene.last_step:
            session.seek(steps)
            return True
        # The case's own question stands in for the one that Ask first would come back to.
        at_question = Phase.QUESTION in self._phases() and not (scene.step or scene.asking)
        return not at_question and session.back()

    def restart(self) -> None:
        if self.scene:
            self._workspace.session.restart()
        self._show(self._phases()[0])

    def demonstrate(self) -> bool:
        """Go straight to the demonstration. False on a slide, which has none."""
        self._show(Phase.DEMONSTRATION)
        return self.demonstrating

    def turn_case(self, offset: int) -> None:
        if self._lesson.current is not None:
            self._lesson.turn_to(self._lesson.current + offset)

    def begin_what_if(self) -> None:
        if self.scene is None:
            self._select_nearest_puzzle()
        self.what_if = True
        self.changed.emit()

    def back_to_lesson(self) -> None:
        """Return to the exact step at which the detour began."""
        if self.on_detour and self._left:
            self._workspace.session.pause()
            self._lesson.return_to(self._left)
        elif self.on_detour and self._lesson.current is not None and not self._lesson.entry_on_show:
            self._lesson.choose(self._lesson.current)
        self.what_if = False
        self.changed.emit()

    def _select_nearest_puzzle(self) -> None:
        """A slide has no puzzle of its own for a detour to start from."""
        entries, index = self._lesson.lesson.entries, self._lesson.current or 0
        nearest_first = (*reversed(entries[:index]), *entries[index:])
        if scene := next((entry.scene for entry in nearest_first if entry.scene), None):
            self._workspace.select(PUZZLES.index(scene.puzzle))

    def _phases(self) -> list[Phase]:
        entry = self.entry
        return phases_of(entry, self.scene) if entry and self.staged else [Phase.DEMONSTRATION]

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
        if was_asking and phase is not Phase.QUESTION and self.scene:
            self._workspace.open(self.scene.past_opening_question())
        self.changed.emit()

    def _begin_case(self) -> None:
        scene, entry = self._workspace.scene, self._lesson.entry
        under_way = entry and entry.scene and (scene.step or scene.asking)
        self._phase = Phase.DEMONSTRATION if under_way else Phase.QUESTION

    def _follow(self) -> None:
        if self._lesson.turning:
            return  # The screen must never pair one case's words with another's picture.
        scene, before = self._workspace.scene, self._left
        if self._visit != (visit := (self._lesson.visits, self._lesson.current)):
            self._visit, self._left, self.what_if = visit, None, False
            self._begin_case()
        elif before and self.entry and self.entry.scene and not self.demonstrating:
            if scene.vote != before.vote and scene.vote:
                self._left = scene
                self._show(Phase.DEMONSTRATION)
            elif scene.step != before.step:  # Undo, or a control on the laptop, has moved it.
                self._phase = Phase.DEMONSTRATION
        if self.entry and self.entry.scene:
            self._left = self._workspace.scene
        self.changed.emit()

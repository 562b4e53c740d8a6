"""A tab while it is in Practice: the level and the round above, and the question on the stage."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout

from puzzles_gui.practice import words
from puzzles_gui.practice.scene import ROUND_FIELD, PracticeScene
from puzzles_gui.practice.views.buttons import ANSWERS, LEADING
from puzzles_gui.ui.tabs.tab import Tab
from puzzles_gui.ui.widgets.controls import ARROWS, Button, plain_label
from puzzles_gui.ui.widgets.drawn.readout import Readout
from puzzles_gui.ui.widgets.drawn.spots import SpotButton
from puzzles_gui.ui.widgets.fields.field import Field
from puzzles_gui.ui.widgets.layouts import STRETCH, row


class PracticeTab(Tab[PracticeScene]):
    stage_name = "Practice question"
    side_name = "Code"

    def add_controls(self) -> tuple[QLayout, list[Button]]:
        self._round = self.watch(Field(ROUND_FIELD.label, self.reader(ROUND_FIELD)))
        self._shown_case: object = None
        self._asked: object = None
        self._question = Readout("question", self.stage, "task")
        self._feedback = Readout("feedback", self.stage, "feedback")
        self.side_card.addLayout(row(STRETCH, self.copy))
        self.stage_header.removeWidget(self.stage_views)
        new_round = Button("New round", self.editor("New round", PracticeScene.with_new_round))
        label = plain_label(ROUND_FIELD.label, self._round)
        return row(self.stage_views, label, self._round, new_round, STRETCH, gap=10), []

    def show_controls(self, scene: PracticeScene) -> None:
        if scene.case is not self._shown_case:
            self._shown_case = scene.case
            self._round.show_value(str(scene.case.number))
        if (asked := scene.attempt and scene.attempt.question) is not self._asked:
            self._asked = asked
            self.prompt.field.revert()
        self._feedback.show_text(words.feedback_text(scene))
        self._question.show_text(words.question_text(scene))

    def take_key(self, event: QKeyEvent) -> bool:
        """An arrow or Enter brings the keyboard to the answers, where it would otherwise step."""
        reaching = event.key() in (*ARROWS, Qt.Key.Key_Return, Qt.Key.Key_Enter)
        spots = self.stage.spots
        return reaching and (spots.focus_group(LEADING) or spots.focus_group(ANSWERS))

    def refresh(self) -> None:
        focused = self.window().focusWidget()
        by_keyboard = isinstance(focused, SpotButton) or focused is self.prompt.field
        by_keyboard |= focused is self._round and self.session.scene.case is not self._shown_case
        answering = (spot := self.stage.spots.focused) and spot.group == ANSWERS
        super().refresh()
        if not by_keyboard:
            return
        if self.prompt.field.isVisible():
            self.prompt.field.setFocus()
        elif not self.stage.spots.focus_group(LEADING) and not answering:
            self.stage.spots.focus_group(ANSWERS)

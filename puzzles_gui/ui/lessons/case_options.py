"""Under the editor's screens: which case this is, Set up, and how it is put to the class."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QSizePolicy, QWidget

from puzzles_gui.activities.activity import Chance
from puzzles_gui.activities.board import chance_of, chance_option_of, is_practice, mystery_of
from puzzles_gui.app.lesson.edits import LessonEdits
from puzzles_gui.formatting import format_message
from puzzles_gui.lessons.lesson import Entry
from puzzles_gui.puzzles.registry import title_of
from puzzles_gui.translation import tr, tr_as
from puzzles_gui.ui.lessons.text_boxes import CountBox
from puzzles_gui.ui.widgets.controls import Button, Card, Toggle, plain_label
from puzzles_gui.ui.widgets.layouts import STRETCH, column, row, widget_with
from puzzles_gui.ui.widgets.parts import Dropdown, wrapped_label

_ASK_AT = {False: tr("Question first"), True: tr("Question last")}
_ASK_FIRST = {None: tr("Ask first: as set"), True: tr("Ask first: on"), False: tr("Ask first: off")}
_SIDE = {None: tr("Side panel: auto"), True: tr("Side panel: on"), False: tr("Side panel: off")}
_EXPLAIN = {None: tr("Rule: at the answer"), True: tr("Rule: shown"), False: tr("Rule: kept back")}


class CaseOptions(Card):
    def __init__(self, edits: LessonEdits, set_up: Callable[[], None]) -> None:
        self._about = plain_label()
        self._about.setObjectName("case")
        self._about.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._ask_at = Dropdown(tr("Question comes"), _ASK_AT, partial(edits.stage, "ask_at_end"))
        self._ask_first = Dropdown(
            tr("Ask first here"), _ASK_FIRST, partial(edits.stage, "ask_first")
        )
        self._side = Dropdown(tr("Side panel"), _SIDE, partial(edits.stage, "side"))
        self._explain = Dropdown(tr("General results"), _EXPLAIN, partial(edits.stage, "explain"))
        self._steps = CountBox(
            tr("Steps to show"), tr("All"), partial(edits.stage, "steps"), takes_zero=True
        )
        self._steps.setObjectName("mark")
        self._chance = Toggle("", edits.leave_to_chance)
        self._mystery = Toggle(tr("Mystery"), edits.set_mystery)
        tips: dict[QWidget, str] = {
            self._ask_at: tr("The question comes before the demonstration, or over its last step."),
            self._ask_first: tr("“As set” follows the Ask first button."),
            self._side: tr("“Auto” shows it when the case makes its point there."),
            self._explain: tr("When general results show, such as the rule or the most guesses."),
            self._steps: tr("After this many steps, Next plays the rest quickly."),
            self._mystery: tr("The bug's name and line stay hidden until the last step."),
        }
        for control, tip in tips.items():
            control.setToolTip(tip)
        self._counting = widget_with(
            row(plain_label(tr_as("how many", "Steps"), self._steps), self._steps)
        )
        self._no_failure = wrapped_label()
        head = row((self._about, 1), self._mystery, Button(tr("Set up"), set_up))
        first = row(self._ask_at, self._explain, self._counting, STRETCH)
        second = row(self._ask_first, self._side, self._chance, STRETCH)
        super().__init__(column(head, first, second, self._no_failure, gap=4, margins=(10, 6)))

    def show_entry(self, entry: Entry | None) -> None:
        self.setVisible(bool(entry and entry.board))
        if not (entry and (board := entry.board)):
            return
        staging = entry.staging
        self._about.setText(
            format_message("{puzzle}  ·  {case}", puzzle=title_of(board), case=board.description)
        )
        self._ask_at.show_choice(staging.ask_at_end)
        self._ask_at.setEnabled(bool(entry.question))
        self._ask_first.show_choice(staging.ask_first)
        self._side.show_choice(staging.side)
        self._explain.show_choice(staging.explain)
        self._steps.show_count(staging.steps)
        for control in self._ask_first, self._side, self._explain, self._counting:
            control.setVisible(not is_practice(board))
        option, mystery = chance_option_of(board), mystery_of(board)
        self._chance.setVisible(option is not None)
        if option:
            self._chance.rename(option.label)
            self._chance.keep_room_for(f"✓ {option.label}")
            self._chance.setToolTip(option.tip)
            self._chance.show_state(chance_of(board) is Chance.OPEN)
        self._mystery.setVisible(mystery is not None)
        self._mystery.show_state(bool(mystery and mystery.is_on))
        self._no_failure.setText(mystery.warning if mystery else "")
        self._no_failure.setVisible(bool(self._no_failure.text()))

"""The Guess the Number tab's own controls."""

from functools import partial

from PySide6.QtWidgets import QLayout, QMenu

from puzzles_gui.demos.guess.model.case import GuessCase
from puzzles_gui.demos.guess.model.typed import N_FIELD, PICK_FIELD
from puzzles_gui.demos.guess.modes.examples import EXAMPLES
from puzzles_gui.demos.guess.modes.watch import with_bug
from puzzles_gui.demos.guess.scene import GuessScene
from puzzles_gui.demos.guess.text.phrases import BUG_NAMES
from puzzles_gui.formatting import number
from puzzles_gui.parsing.labels import may_hold_pick
from puzzles_gui.solver.bugs import Bug
from puzzles_gui.ui.tabs.tab import Tab
from puzzles_gui.ui.widgets.choices import Switches
from puzzles_gui.ui.widgets.controls import Button, MenuButton, keep_room, plain_label
from puzzles_gui.ui.widgets.fields.number_field import NumberField
from puzzles_gui.ui.widgets.layouts import STRETCH, holding, row
from puzzles_gui.ui.widgets.menus import add_action

_MASK = "•••"


class GuessTab(Tab[GuessScene]):
    stage_name = "Search"
    side_name = "Code"

    def add_controls(self) -> tuple[QLayout, list[Button]]:
        self._n = self.watch(NumberField(N_FIELD.label, self.reader(N_FIELD)))
        self._n.refused.connect(self._hide_refused_pick)
        self._pick = self.watch(NumberField(PICK_FIELD.label, self.reader(PICK_FIELD), secret=True))
        self._shown_pick = ""
        self._shown_case: GuessCase | None = None
        self._show = Button("Show", self._toggle_pick)
        self._show.keep_room_for("Show")
        shuffle = Button("Random", self.editor("Random pick", GuessScene.with_random_pick))
        pick_label = plain_label("Hidden pick", self._pick)
        self._pick_controls = pick_label, self._pick, self._show, shuffle
        for control in self._pick_controls:
            keep_room(control)
        self._switches = Switches(self.session.perform)
        self.stage_header.insertWidget(1, self._switches)
        bugs = MenuButton("Add a bug", self._fill_bugs)
        self._code_controls = holding(row(self.side_views, STRETCH, bugs, gap=2))
        self.side_card.insertWidget(0, self._code_controls)
        self._about_code = plain_label("")
        self.side_card.addLayout(row(self._about_code, STRETCH, self.copy))
        fields = row(plain_label("n", self._n), (self._n, 1), pick_label, (self._pick, 1))
        examples = MenuButton("Examples", partial(self.fill_menu, EXAMPLES))
        return fields, [self._show, shuffle, examples]

    def show_controls(self, scene: GuessScene) -> None:
        case, visible = scene.case, scene.shown.pick
        new_case, self._shown_case = case is not self._shown_case, case
        if new_case:
            self._n.show_value(number(case.n))
        text = number(visible) if visible else _MASK
        if new_case or text != self._shown_pick:
            self._shown_pick = text
            self._pick.show_value(text, stands_for=None if visible else str)
        for control in self._pick_controls:
            control.setVisible(case.mode.uses_pick)
        self._show.rename("Hide" if scene.revealed else "Show")
        self._show.setEnabled(scene.revealed or not visible)
        self._switches.show_choices(case.mode.switches())
        self._code_controls.setVisible(scene.listing() is not None)
        self._about_code.setText("One line is wrong." if scene.hides_bug else "LeetCode 374")

    def _fill_bugs(self, menu: QMenu) -> None:
        scene = self.session.scene
        if scene.hides_bug:
            add_action(menu, "A mystery bug", lambda: None, True).setEnabled(False)
        for bug in (*Bug, None):
            change = partial(self.editor("Change the bug", with_bug), bug)
            chosen = bug is scene.shown.bug and not scene.hides_bug
            add_action(menu, BUG_NAMES[bug] if bug else "No bug", change, chosen)

    def _hide_refused_pick(self, reason: str) -> None:
        if reason and may_hold_pick(self._n.text()):
            self._n.revert()

    def _toggle_pick(self) -> None:
        self.editor("Show", GuessScene.revealing)(not self.session.scene.revealed)

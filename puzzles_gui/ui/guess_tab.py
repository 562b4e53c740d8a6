"""The Guess the Number tab's own controls."""

from functools import partial

from puzzles_gui.demos.guess.examples import EXAMPLES
from puzzles_gui.demos.guess.scene import GuessScene
from puzzles_gui.demos.words import number
from puzzles_gui.drawing.shapes import action
from puzzles_gui.parsing import parse_number
from puzzles_gui.parsing.numbers import parse_labelled
from puzzles_gui.ui.controls import STRETCH, Button, MenuButton, plain_label, row
from puzzles_gui.ui.tab import Tab

_MASK = "•••"


class GuessTab(Tab[GuessScene]):
    stage_name = "Search"
    side_name = "Code"

    def add_controls(self) -> None:
        self._n = self.field("n", partial(self._read, "n"))
        self._n.refused.connect(self._hide_refused_pick)
        self._pick = self.field("Hidden pick", partial(self._read, "pick"), secret=True)
        self._pick.setPlaceholderText("type a pick")
        self._show = Button("Show", self._toggle_pick)
        self._shown_pick = ""
        self.case_controls.addLayout(
            row(
                plain_label("n", self._n),
                (self._n, 2),
                plain_label("Hidden pick", self._pick),
                (self._pick, 2),
                self._show,
                Button("Random", partial(self.edit, "Random pick", GuessScene.with_random_pick)),
                MenuButton("Examples", partial(self.fill_menu, EXAMPLES)),
                STRETCH,
            )
        )

    def show_controls(self, scene: GuessScene, new_case: bool) -> None:
        if new_case:
            self._n.show_value(number(scene.case.n))
        visible = scene.visible_pick
        text = number(visible) if visible else _MASK if scene.case.pick else ""
        if new_case or text != self._shown_pick:
            self._shown_pick = text
            self._pick.show_value(text, stands_for=None if visible else str)
        self._show.rename("Hide" if scene.revealed else "Show")
        if scene.case.pick is None:
            self.show_problem(f"Type a new pick from 1 to {number(scene.case.n)}, or press Random.")

    def _read(self, name: str, text: str) -> None:
        values = parse_labelled(text) or {name: parse_number(text, secret=name == "pick")}
        label = "Change n" if "n" in values else "Change the pick"
        self.session.apply(
            action(label, GuessScene.with_numbers, values.get("n"), values.get("pick"))
        )

    def _hide_refused_pick(self) -> None:
        if "pick" in self._n.text().lower():
            self._n.revert()

    def _toggle_pick(self) -> None:
        self.edit("Show", GuessScene.revealing, not self.session.scene.revealed)

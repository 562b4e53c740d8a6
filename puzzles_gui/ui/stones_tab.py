"""The Stone Game IX tab's own controls."""

from functools import partial
from itertools import islice

from puzzles_gui.demos.stones.examples import EXAMPLES, random_pile
from puzzles_gui.demos.stones.pile import Pile
from puzzles_gui.demos.stones.scene import StonesScene
from puzzles_gui.demos.words import counted
from puzzles_gui.drawing.shapes import action
from puzzles_gui.parsing import parse_stones
from puzzles_gui.ui.controls import STRETCH, Button, MenuButton, plain_label, row
from puzzles_gui.ui.tab import Tab
from puzzles_gui.ui.verdict_card import VerdictCard

_MOST_LISTED = 500


class StonesTab(Tab[StonesScene]):
    stage_name = "Stone pile"
    side_name = "Side view"

    def add_controls(self) -> None:
        self._stones = self.field("Stones", self._read)
        self._stones.setPlaceholderText("5, 1, 2 or [1]*50 + [2]*3")
        self._verdict = VerdictCard()
        self.case_controls.addLayout(
            row(
                plain_label("Stones", self._stones),
                (self._stones, 3),
                Button("Random", partial(self.perform, action("Random pile", random_pile))),
                Button("Clear", partial(self.editor("Clear", StonesScene.with_stones), [])),
                MenuButton("Examples", partial(self.fill_menu, EXAMPLES)),
                STRETCH,
            )
        )
        self.side_column.insertWidget(0, self._verdict)

    def show_controls(self, scene: StonesScene, new_case: bool) -> None:
        if new_case:
            self._show_pile(scene.pile)
        if self.side_shown and self.side_column.indexOf(self._verdict) < 0:
            self.side_column.insertWidget(0, self._verdict)
        elif not self.side_shown and self.stage_header.indexOf(self._verdict) < 0:
            self.stage_header.insertWidget(self.stage_header.count() - 1, self._verdict, 3)
        self._verdict.show_verdict(scene.verdict(), self.preferences.theme, not self.side_shown)

    def _show_pile(self, pile: Pile) -> None:
        if len(pile) <= _MOST_LISTED:
            self._stones.show_value(pile.text())
        else:
            first = ", ".join(str(stone.value) for stone in islice(pile, 8))
            self._stones.show_value(f"{counted(len(pile), 'stone')}: {first}, …", pile.text)

    def _read(self, text: str) -> None:
        self.session.apply(action("Type stones", StonesScene.with_stones, parse_stones(text)))

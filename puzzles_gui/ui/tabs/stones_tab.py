"""The Stone Game IX tab's own controls."""

from functools import partial
from itertools import islice

from puzzles_gui.demos.stones.model.pile import Pile
from puzzles_gui.demos.stones.modes.examples import ANY_RANDOM_PILE, EXAMPLES, RANDOM_PILES
from puzzles_gui.demos.stones.scene import StonesScene
from puzzles_gui.drawing.actions import action
from puzzles_gui.formatting import say
from puzzles_gui.parsing.stones import parse_repeats
from puzzles_gui.ui.tabs.tab import Tab
from puzzles_gui.ui.widgets.choices import Segments, Switches
from puzzles_gui.ui.widgets.controls import Button, MenuButton, plain_label
from puzzles_gui.ui.widgets.layouts import STRETCH, column, holding, row
from puzzles_gui.ui.widgets.verdict_card import VerdictCard

_MOST_LISTED = 500


class StonesTab(Tab[StonesScene]):
    stage_name = "Stone pile"
    side_name = "Side view"

    def add_controls(self) -> None:
        self._stones = self.field("Stones", self._read)
        self._stones.setPlaceholderText("5, 1, 2 or [1]*50 + [2]*3")
        self._shown_pile: Pile | None = None
        kinds = MenuButton("By winner…", partial(self.fill_menu, RANDOM_PILES))
        kinds.setToolTip("A random pile with the result that you choose")
        self._build_controls = holding(
            row(
                row(Button("Random", partial(self.session.perform, ANY_RANDOM_PILE)), kinds, gap=1),
                Button("Clear", partial(self.editor("Clear", StonesScene.with_stones), [])),
                MenuButton("Examples", partial(self.fill_menu, EXAMPLES)),
            )
        )
        self._opponents = Segments(self.session.perform)
        self._switches = Switches(self.session.perform)
        self._play_controls = holding(
            row(plain_label("Computer plays"), self._opponents, self._switches)
        )
        self._languages = Segments(self.session.perform)
        self._verdict = VerdictCard()

        self.case_controls.addLayout(row(plain_label("Stones", self._stones), (self._stones, 1)))
        self.mode_controls.insertLayout(0, row(self._build_controls, self._play_controls))
        self.side_header.addLayout(
            column(row(self.side_views, STRETCH), row(self._languages, STRETCH), gap=2)
        )
        self.side_column.insertWidget(0, self._verdict)

    def show_controls(self, scene: StonesScene) -> None:
        if scene.pile is not self._shown_pile:
            self._show_pile(scene.pile)
        mode, shown = scene.case.mode, scene.shown
        self._build_controls.setVisible(not shown.played_by_people)
        self._play_controls.setVisible(shown.played_by_people)
        self._opponents.show_choices(mode.opponents())
        self._switches.show_choices(mode.switches(shown))
        self._languages.show_choices(scene.languages() if scene.shows_code else ())
        if self.side_shown and self.side_column.indexOf(self._verdict) < 0:
            self.side_column.insertWidget(0, self._verdict)
        elif not self.side_shown and self.stage_header.indexOf(self._verdict) < 0:
            self.stage_header.insertWidget(1, self._verdict, 4)
        self._verdict.show_verdict(
            scene.verdict(), self.preferences.theme, self.zoom, not self.side_shown
        )

    def _show_pile(self, pile: Pile) -> None:
        self._shown_pile = pile
        if len(pile) <= _MOST_LISTED:
            self._stones.show_value(pile.text())
        else:
            first = ", ".join(str(stone.value) for stone in islice(pile, 8))
            summary = say("{count} stones: {first}, …", count=len(pile), first=first)
            self._stones.show_value(summary, pile.text)

    def _read(self, text: str) -> None:
        pile = Pile.repeating(parse_repeats(text))
        self.session.apply(action("Type stones", StonesScene.with_pile, pile))

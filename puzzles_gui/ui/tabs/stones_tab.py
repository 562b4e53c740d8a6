"""The Stone Game IX tab's own controls."""

from functools import partial
from itertools import islice

from puzzles_gui.demos.stones.model.case import Computer, Mode
from puzzles_gui.demos.stones.model.pile import Pile
from puzzles_gui.demos.stones.model.state import SideView, View
from puzzles_gui.demos.stones.modes.examples import ANY_RANDOM_PILE, EXAMPLES, RANDOM_PILES
from puzzles_gui.demos.stones.scene import StonesScene
from puzzles_gui.drawing.listing import Language
from puzzles_gui.drawing.shapes import action
from puzzles_gui.formatting import counted
from puzzles_gui.parsing.stones import parse_repeats
from puzzles_gui.ui.tabs.tab import Tab
from puzzles_gui.ui.widgets.controls import Button, MenuButton, Segments, Toggle, plain_label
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
        self._computer = Segments(Computer, self.editor("Change sides", StonesScene.with_computer))
        self._hints = Toggle("Hints", self.editor("Hints", StonesScene.with_hints))
        self._group = Toggle("Group by remainder", self.editor("Group", StonesScene.grouping))
        self._play_controls = holding(
            row(plain_label("Computer plays"), self._computer, self._hints, self._group)
        )
        self._modes = Segments(Mode, self.editor("Change mode", StonesScene.with_mode))
        self._views = Segments(View, self.editor("View", StonesScene.with_view))
        self._side_views = Segments(SideView, self.editor("View", StonesScene.with_side_view))
        self._languages = Segments(Language, self.editor("Language", StonesScene.with_language))
        self._verdict = VerdictCard()

        self.case_controls.addLayout(row(plain_label("Stones", self._stones), (self._stones, 1)))
        self.mode_controls.insertLayout(
            0, row(self._build_controls, self._play_controls, self._modes, gap=14)
        )
        self.stage_header.insertWidget(0, self._views)
        self.side_header.addLayout(
            column(row(self._side_views, STRETCH), row(self._languages, STRETCH), gap=2)
        )
        self.side_column.insertWidget(0, self._verdict)

    def show_controls(self, scene: StonesScene) -> None:
        if scene.pile is not self._shown_pile:
            self._show_pile(scene.pile)
        self._build_controls.setVisible(not scene.playing)
        self._play_controls.setVisible(scene.playing)
        self._computer.show_choice(scene.case.computer)
        self._hints.show_state(scene.hints)
        self._group.show_state(scene.in_heaps)
        self._group.setEnabled(not scene.must_group)
        self._modes.show_choice(scene.case.mode)
        waiting = (View.WHY, View.GAME_TREE) if scene.secret else ()
        self._views.show_choice(
            scene.view, waiting, "Names the winner, so it waits for Hints or the end"
        )
        self._side_views.show_choice(scene.side_view)
        self._languages.show_choice(scene.language)
        self._languages.setVisible(scene.side_view is SideView.CODE and not scene.secret)
        if self.side_shown and self.side_column.indexOf(self._verdict) < 0:
            self.side_column.insertWidget(0, self._verdict)
        elif not self.side_shown and self.stage_header.indexOf(self._verdict) < 0:
            self.stage_header.insertWidget(1, self._verdict, 4)
        self._verdict.show_verdict(scene.verdict(), self.preferences.theme, not self.side_shown)

    def _show_pile(self, pile: Pile) -> None:
        self._shown_pile = pile
        if len(pile) <= _MOST_LISTED:
            self._stones.show_value(pile.text())
        else:
            first = ", ".join(str(stone.value) for stone in islice(pile, 8))
            self._stones.show_value(f"{counted(len(pile), 'stone')}: {first}, …", pile.text)

    def _read(self, text: str) -> None:
        pile = Pile.repeating(parse_repeats(text))
        self.session.apply(action("Type stones", StonesScene.with_pile, pile))

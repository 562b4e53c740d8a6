"""The Stone Game IX tab's own controls."""

from functools import partial
from itertools import islice

from PySide6.QtWidgets import QLayout, QMenu

from puzzles_gui.demos.stones.model.pile import Pile
from puzzles_gui.demos.stones.model.typed import STONES_FIELD
from puzzles_gui.demos.stones.modes.examples import new_pile_choices
from puzzles_gui.demos.stones.scene import StonesScene
from puzzles_gui.demos.verdict_card import CARD_HEIGHT, STRIP_HEIGHT
from puzzles_gui.formatting import say
from puzzles_gui.ui.tabs.tab import Tab
from puzzles_gui.ui.widgets.choices import Segments, Switches
from puzzles_gui.ui.widgets.controls import Button, MenuButton, plain_label
from puzzles_gui.ui.widgets.drawn.verdict_card import VerdictCard
from puzzles_gui.ui.widgets.fields.field import Field
from puzzles_gui.ui.widgets.layouts import STRETCH, holding, move_into, row
from puzzles_gui.ui.widgets.style import zoom_of

_MOST_LISTED = 500
_WIDE_HEADER = 1100
_OPPONENT = "Computer plays {player}"


class StonesTab(Tab[StonesScene]):
    stage_name = "Stone pile"
    side_name = "Side view"

    def add_controls(self) -> tuple[QLayout, list[Button]]:
        self._stones = self.watch(Field(STONES_FIELD.label, self.reader(STONES_FIELD)))
        self._stones.setPlaceholderText("5, 1, 2 or [1]*50 + [2]*3")
        self._shown_pile: Pile | None = None
        self._opponent = MenuButton("Computer plays", self._fill_opponents, arrow=True)
        self._opponent.keep_room_for(say(_OPPONENT, player="Nobody ▾"))
        self._switches = Switches(self.session.perform, before=[self._opponent])
        self._play_controls = holding(row(STRETCH, self._switches))
        self._play_controls.setObjectName("mode")
        self.stage_header.addWidget(self._play_controls)
        self._languages = Segments(self.session.perform)
        self.side_card.insertLayout(0, row(self.side_views, STRETCH))
        self.side_card.addLayout(row(self._languages, STRETCH, self.copy))
        self._verdict = VerdictCard()
        self.side_column.insertWidget(0, self._verdict)
        new_pile = MenuButton("New pile", self._fill_new_piles, arrow=True)
        clear = Button("Clear", partial(self.editor("Clear", StonesScene.with_stones), []))
        return row(plain_label("Stones", self._stones), (self._stones, 1)), [new_pile, clear]

    def header_has_room(self, scene: StonesScene) -> bool:
        return not scene.case.mode.played_by_people

    def show_controls(self, scene: StonesScene) -> None:
        if scene.pile is not self._shown_pile:
            self._show_pile(scene.pile)
        opponent = next((choice for choice in scene.case.mode.opponents() if choice.on), None)
        playing = opponent is not None and not scene.wide
        if opponent:
            self._opponent.rename(say(_OPPONENT, player=opponent.text))
        self._play_controls.setVisible(playing)
        self._switches.show_choices(scene.case.mode.switches(scene.shown))
        self._languages.show_choices(
            scene.languages() if scene.listing() and not scene.in_code_mode else ()
        )
        self._place_verdict(scene, playing)

    def _place_verdict(self, scene: StonesScene, playing: bool) -> None:
        """Above the side view, or else in the stage's header, or under it if that is full."""
        zoom, on_stage = zoom_of(self), not (self.side_shown or scene.wide)
        full = playing and self.width() < _WIDE_HEADER * zoom
        place = (
            self.side_column if not on_stage else self.stage_column if full else self.stage_header
        )
        move_into(place, int(on_stage), self._verdict, 4 * (place is self.stage_header))
        self.headline.setVisible(not playing and self.bring_side.isHidden())
        height = STRIP_HEIGHT if on_stage else CARD_HEIGHT
        self._verdict.setVisible(not scene.in_code_mode)
        self._verdict.show_verdict(scene.verdict(), self.preferences.theme, zoom, height)

    def _fill_opponents(self, menu: QMenu) -> None:
        self.fill_menu(self.session.scene.case.mode.opponents(), menu)

    def _fill_new_piles(self, menu: QMenu) -> None:
        piles = new_pile_choices(self.session.scene)
        self.fill_menu([piles.random], menu)
        if piles.by_winner:
            self.fill_menu(piles.by_winner, menu.addMenu("By winner"))
        menu.addSeparator()
        self.fill_menu(piles.examples, menu)

    def _show_pile(self, pile: Pile) -> None:
        self._shown_pile = pile
        if len(pile) <= _MOST_LISTED:
            self._stones.show_value(pile.text())
        else:
            first = ", ".join(str(stone.value) for stone in islice(pile, 8))
            summary = say("{count} stones: {first}, …", count=len(pile), first=first)
            self._stones.show_value(summary, pile.text)

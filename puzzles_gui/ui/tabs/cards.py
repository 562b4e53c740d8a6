"""The two cards of a tab: the stage and the side view, each with its controls."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent

from puzzles_gui.activities.page import Side, Stage
from puzzles_gui.app.preferences import Preferences
from puzzles_gui.app.session import Session
from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.theme import Role, Theme
from puzzles_gui.translation import tr
from puzzles_gui.ui.widgets.choices import ChoiceMenu, Segments, Switches
from puzzles_gui.ui.widgets.controls import Button, Card, FitLabel, plain_label
from puzzles_gui.ui.widgets.drawn.canvas import Canvas
from puzzles_gui.ui.widgets.layouts import STRETCH, column, move_into, row, widget_with


class StageCard(Card):
    def __init__(self, session: Session, preferences: Preferences, toggle_side: Callable[[], None]):
        self.canvas = Canvas(session.board.page.stage.name, preferences)
        self.canvas.activated.connect(session.perform)
        self.bring_side = Button(tr("Side panel"), toggle_side)
        self._views, self._switches = Segments(session.perform), Switches(session.perform)
        self._headline = FitLabel(Font(19, bold=True))
        self._headline.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._opponent = ChoiceMenu(session.perform)
        self._game_switches = Switches(session.perform, before=[self._opponent])
        self._game = widget_with(row(STRETCH, self._game_switches))
        self._game.setObjectName("mode")
        parts = self._views, self._switches, (self._headline, 1), self.bring_side, self._game
        self.header, self.answers = row(*parts, gap=8), row(STRETCH, STRETCH)
        self.header.insertStretch(self.header.indexOf(self._game))
        self.column = column(self.header, (self.canvas, 1), self.answers, gap=4, margins=(12, 7))
        super().__init__(self.column)

    def show_header(self, stage: Stage, headline: tuple[str, Role] | None, theme: Theme) -> None:
        self._views.show_choices(stage.views)
        self._switches.show_choices(stage.switches)
        self._game.setVisible(stage.game_controls is not None)
        if stage.game_controls:
            self._opponent.show_item(stage.game_controls[0])
            self._game_switches.show_choices(stage.game_controls[1])
            self._place_game_controls()
        self._headline.setVisible(headline is not None)
        if headline:
            self._headline.show_text(headline[0], theme.color(headline[1]))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_game_controls()

    def _place_game_controls(self) -> None:
        """Beside the views, or under them where the language's words are too long for that."""
        needed = sum(part.sizeHint().width() for part in (self._views, self._game))
        if needed + self.header.spacing() + 2 * self.column.contentsMargins().left() < self.width():
            move_into(self.header, -1, self._game)
        else:
            move_into(self.column, 1, self._game)


class SideCard(Card):
    def __init__(self, session: Session, preferences: Preferences, copy: Callable[[], None]):
        self.canvas = Canvas(session.board.page.side.name, preferences)
        self.canvas.activated.connect(session.perform)
        self._views, self._languages = Segments(session.perform), Segments(session.perform)
        self._menu, self._note = ChoiceMenu(session.perform), plain_label()
        self._copy = Button(tr("Copy"), copy)
        self._copy.setToolTip(tr("Copy the code"))
        self._head = widget_with(row(self._views, STRETCH, self._menu, gap=2))
        foot = row(self._note, self._languages, STRETCH, self._copy)
        super().__init__(column(self._head, (self.canvas, 1), foot, gap=4, margins=(8, 7)))

    def show_side(self, side: Side, theme: Theme) -> None:
        self._head.setVisible(bool(side.views))
        self._views.show_choices(side.views)
        self._menu.show_item(side.menu)
        self._languages.show_choices(side.languages)
        self._note.setText(side.note)
        self._note.setVisible(bool(side.note))
        self._copy.setVisible(side.listing is not None)
        self.canvas.show_view(side.draw, side.size, theme)

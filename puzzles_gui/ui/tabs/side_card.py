"""The side view, with its choices above it and its note and Copy below."""

from collections.abc import Callable

from puzzles_gui.activities.page import Side
from puzzles_gui.app.preferences import Preferences
from puzzles_gui.app.session import Session
from puzzles_gui.drawing.theme import Theme
from puzzles_gui.translation import tr
from puzzles_gui.ui.widgets.choices import ChoiceMenu, Segments
from puzzles_gui.ui.widgets.controls import Button, Card, plain_label
from puzzles_gui.ui.widgets.drawn.canvas import Canvas
from puzzles_gui.ui.widgets.layouts import STRETCH, column, row, widget_with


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

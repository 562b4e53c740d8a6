"""An activity's fields and buttons. In a small window the buttons fold into a menu."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu, QWidget

from puzzles_gui.activities.page import Setup
from puzzles_gui.activities.prompts import Menu, SetupField
from puzzles_gui.app.session import Session
from puzzles_gui.parsing.labels import may_hold_pick
from puzzles_gui.translation import tr
from puzzles_gui.ui.widgets.choices import ChoiceButton, ChoiceMenu, Segments
from puzzles_gui.ui.widgets.controls import MenuButton, keep_room, plain_label
from puzzles_gui.ui.widgets.fields.field import Field, NumberField
from puzzles_gui.ui.widgets.groups import Group
from puzzles_gui.ui.widgets.layouts import STRETCH, Item, row, widget_with
from puzzles_gui.ui.widgets.menus import add_action, fill_menu

_LEAST_FIELD = 12
"""In characters."""


class SetupRow(QWidget):
    def __init__(self, session: Session, toggle_side: Callable[[], None]) -> None:
        """It has the controls of the page on show, and serves any page with the same ones."""
        super().__init__()
        self._session, self._toggle_side = session, toggle_side
        self._is_compact = False
        self._shown, setup = Setup(), session.board.page.setup
        self.fields = [self._field(each) for each in setup.fields]
        self._labels = [plain_label(field.accessibleName(), field) for field in self.fields]
        self._levels = Segments(session.perform) if setup.levels else None
        self._buttons = [
            ChoiceMenu(session.perform)
            if isinstance(each, Menu)
            else ChoiceButton(each, session.perform)
            for each in setup.buttons
        ]
        self._more = MenuButton(tr("More"), self._fill_more, arrow=True)
        self._problems = ChoiceMenu(session.perform)
        parts: list[Item] = [self._problems]
        for label, field in zip(self._labels, self.fields, strict=True):
            share = 3 if field is self.fields[0] and not isinstance(field, NumberField) else 1
            parts += label, (field, 0 if setup.levels else share)
            keep_room(label)
        # Beside levels there is room for the buttons at any size.
        self._foldable = [] if setup.levels else self._buttons
        fields = (
            row(self._levels, *parts, *self._buttons, STRETCH, gap=10)
            if self._levels
            else row(*parts)
        )
        self._unfolded = widget_with(row(*self._foldable))
        buttons = Group([*self._foldable, self._more], row(self._unfolded, self._more))
        self.setLayout(row((fields, 1), buttons, gap=8))

    def show_setup(self, setup: Setup, compact: bool) -> None:
        before = {each.label: each for each in self._shown.fields}
        self._shown = setup
        for each, label, field in zip(setup.fields, self._labels, self.fields, strict=True):
            old = before.get(each.label)
            if not old or each.of is not old.of or each.text != old.text:
                field.show_value(each.text, each.stands_for)
            label.setVisible(not each.hidden)
            field.setVisible(not each.hidden)
        for item, button in zip(setup.buttons, self._buttons, strict=True):
            button.show_item(item)  # type: ignore[arg-type]  # Each was made for its item.
        self._problems.show_item(setup.problems)
        self._problems.setAccessibleName(tr("Problem"))
        self._problems.setAccessibleDescription(setup.problems.text if setup.problems else "")
        if self._levels:
            self._levels.show_choices(setup.levels)
        self._is_compact = compact
        self._fold()

    def minimumSizeHint(self) -> QSize:
        return QSize(1, super().minimumSizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fold()

    def _fold(self) -> None:
        """The buttons go under More before the fields get too narrow, and then the problems."""
        gap = self.fontMetrics().height() // 2

        def width_of(*parts: QWidget) -> int:
            return sum(each.sizeHint().width() + gap for each in parts)

        problems = width_of(self._problems) * bool(self._shown.problems)
        fields = _LEAST_FIELD * self.fontMetrics().averageCharWidth() * len(self.fields)
        room = self.width() - fields - width_of(*self._labels)
        is_folded = self._is_compact or room < problems + width_of(*self._foldable)
        self._unfolded.setVisible(not is_folded)
        self._more.setVisible(is_folded and bool(self._foldable))
        self._problems.setVisible(0 < problems < room - width_of(self._more) * is_folded)

    def _field(self, setup: SetupField) -> Field:
        def read(text: str) -> None:
            self._session.apply(setup.read(text))

        field = (NumberField if setup.is_number else Field)(setup.label, read, setup.secret)
        field.setPlaceholderText(setup.placeholder)
        keep_room(field)
        if setup.is_number and not setup.secret:
            field.refused.connect(partial(_hide_refused_pick, field))
        return field

    def _fill_more(self, menu: QMenu) -> None:
        items = [each for each in self._shown.buttons if isinstance(each, Menu) or not each.hidden]
        if (problems := self._shown.problems) and self._problems.isHidden():
            items.insert(0, problems._replace(text=tr("Problem")))
        fill_menu(menu, [*items, None], self._session.perform)
        add_action(menu, tr("Side panel\tF9"), self._toggle_side)


def _hide_refused_pick(field: Field, reason: str) -> None:
    if reason and may_hold_pick(field.text()):
        field.revert()

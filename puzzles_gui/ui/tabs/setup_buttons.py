"""The buttons beside the setup's fields, which fold into a menu in a small window."""

from collections.abc import Callable

from PySide6.QtWidgets import QMenu

from puzzles_gui.ui.widgets.controls import Button, MenuButton
from puzzles_gui.ui.widgets.groups import Group
from puzzles_gui.ui.widgets.layouts import holding, row
from puzzles_gui.ui.widgets.menus import add_action, refill_on_opening


class SetupButtons(Group):
    def __init__(self, buttons: list[Button], toggle_side: Callable[[], None]) -> None:
        self._foldable, self._toggle_side = buttons, toggle_side
        self._unfolded = holding(row(*buttons))
        self._more = MenuButton("More", self._fill, arrow=True)
        super().__init__([*buttons, self._more], row(self._unfolded, self._more))

    def fold(self, folded: bool) -> None:
        self._unfolded.setVisible(not folded)
        self._more.setVisible(folded and bool(self._foldable))

    def _fill(self, menu: QMenu) -> None:
        for button in self._foldable:
            if isinstance(button, MenuButton):
                refill_on_opening(menu.addMenu(button.accessibleName()), button.fill)
            elif not button.isHidden():
                add_action(menu, button.text(), button.click).setEnabled(button.isEnabled())
        menu.addSeparator()
        add_action(menu, "Side panel\tF9", self._toggle_side)

"""Rows of buttons that show a page's choices, whatever they are."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QSizePolicy

from puzzles_gui.activities.actions import Action
from puzzles_gui.activities.prompts import Choice, Menu
from puzzles_gui.ui.widgets.controls import Button, MenuButton, keep_room
from puzzles_gui.ui.widgets.groups import Group
from puzzles_gui.ui.widgets.layouts import row
from puzzles_gui.ui.widgets.menus import fill_menu

_MOST_CHOICES = 5


class _ChoiceRow(Group):
    def __init__(
        self, perform: Callable[[Action], object], gap: int, before: Sequence[Button] = ()
    ) -> None:
        self._perform = perform
        self._choices: Sequence[Choice] = ()
        # Made once, so that they keep their place in the tab order.
        self._buttons = [Button("", partial(self._choose, i)) for i in range(_MOST_CHOICES)]
        for button in self._buttons:
            button.setCheckable(True)
        super().__init__([*before, *self._buttons], row(*before, *self._buttons, gap=gap))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def show_choices(self, choices: Sequence[Choice]) -> None:
        self._choices = choices
        self.setVisible(bool(choices))
        for index, button in enumerate(self._buttons):
            button.setVisible(index < len(choices))
        for button, choice in zip(self._buttons, choices, strict=False):
            button.setAccessibleName(choice.text)
            button.setText(self._text(choice))
            if (widest := self._text(choice._replace(on=True))) != choice.text:
                button.keep_room_for(widest)
            button.setChecked(choice.on)
            button.setEnabled(not choice.unavailable)
            button.setToolTip(choice.unavailable)

    def _text(self, choice: Choice) -> str:
        return choice.text

    def _choose(self, index: int) -> None:
        self._perform(self._choices[index].action)


class Segments(_ChoiceRow):
    """One choice among a few."""

    def __init__(self, perform: Callable[[Action], object]) -> None:
        super().__init__(perform, gap=0)


class Switches(_ChoiceRow):
    """Buttons that stay down, with a tick so that colour is not the only cue."""

    def __init__(self, perform: Callable[[Action], object], before: Sequence[Button] = ()) -> None:
        """The buttons `before` them share their Tab stop."""
        super().__init__(perform, 5, before)

    def _text(self, choice: Choice) -> str:
        return f"✓ {choice.text}" if choice.on else choice.text


class ChoiceButton(Button):
    def __init__(self, choice: Choice, perform: Callable[[Action], object]) -> None:
        super().__init__(choice.text, lambda: perform(self._choice.action))
        self._choice = choice
        self.keep_room_for(choice.widest)
        keep_room(self)

    def show_item(self, choice: Choice) -> None:
        self._choice = choice
        self.rename(choice.text)
        self.setText("✓ " * choice.on + self.text())
        self.setEnabled(not choice.unavailable)
        self.setVisible(not choice.hidden)


class ChoiceMenu(MenuButton):
    def __init__(self, perform: Callable[[Action], object]) -> None:
        super().__init__("", lambda menu: fill_menu(menu, self._items, perform))
        self._items: Sequence[Choice | Menu | None] = ()

    def show_item(self, menu: Menu | None) -> None:
        self.setVisible(menu is not None)
        if menu:
            self._items, self._arrow = menu.items, menu.arrow
            self.rename(menu.text)
            self.keep_room_for(menu.widest)

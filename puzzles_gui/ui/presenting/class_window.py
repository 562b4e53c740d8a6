"""What the class sees while presenting: the slide and, with only one screen, a few controls."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QMenu, QWidget

from puzzles_gui.drawing.actions import Action
from puzzles_gui.drawing.theme import Role, Theme
from puzzles_gui.render.paint import qt_color
from puzzles_gui.ui.widgets import style
from puzzles_gui.ui.widgets.canvas import Canvas
from puzzles_gui.ui.widgets.controls import (
    Button,
    MenuButton,
    Toggle,
    problem_label,
    set_style_flag,
)
from puzzles_gui.ui.widgets.layouts import STRETCH, column, holding, row
from puzzles_gui.ui.widgets.menus import add_action
from puzzles_gui.ui.widgets.prompt_bar import PromptBar

if TYPE_CHECKING:
    from puzzles_gui.ui.presenting.presenter import Presenter

_MOST_SWITCHES = 2


class ClassWindow(QWidget):
    closed = Signal()

    def __init__(self, presenter: "Presenter") -> None:
        super().__init__()
        self._presenter, self._workspace = presenter, presenter.workspace
        self.canvas = Canvas("Slide", presenter.preferences)
        self.canvas.activated.connect(self._perform)
        self._problem = problem_label()
        self.prompt = PromptBar(self._apply, self.canvas.setFocus)
        for source in (self.prompt.field.refused, *(s.refused for s in self._workspace.sessions)):
            source.connect(self._show_problem)
        self._switches = [Toggle("", partial(self._switch, i)) for i in range(_MOST_SWITCHES)]
        playback = presenter.playback
        self._next = Button("Next", playback.forward)
        buttons = row(
            Button("Restart", playback.restart),
            Button("Back", playback.back),
            self._next,
            self.prompt,
            STRETCH,
            *self._switches,
            MenuButton("Options", self._fill_options),
            Button("Leave", presenter.stop),
        )
        self._controls = holding(column(self._problem, buttons, margins=(20, 5)))
        self.setLayout(column((self.canvas, 1), self._controls, gap=0))
        self.setWindowTitle("Puzzles: presenting")
        self.setMinimumSize(320, 240)
        self.canvas.setFocus()

    @property
    def _theme(self) -> Theme:
        """The projector theme, unless another was chosen by name."""
        preferences = self._presenter.preferences
        return Theme.PROJECTOR if preferences.settings.theme == "system" else preferences.theme

    def refresh(self) -> None:
        presenter, scene = self._presenter, self._workspace.scene
        text_size = presenter.preferences.settings.text_size
        slide = self._workspace.slide(presenter.side)._replace(text_size=text_size)
        style.restyle(self, self._theme, 0.9 * style.zoom_for(self.width(), self.height()))
        self.canvas.setVisible(not presenter.blank)
        self._controls.setVisible(not presenter.blank and not presenter.two_screens)
        self.canvas.setAccessibleDescription(scene.caption())
        self.canvas.show_view(slide.frame, slide.least_size, self._theme)
        self._show_problem("")
        self.prompt.show_prompt(scene.prompt())
        set_style_flag(self._next, "primary", presenter.playback.can_go_forward())
        switches = scene.switches()
        for index, toggle in enumerate(self._switches):
            toggle.setVisible(index < len(switches))
        for toggle, choice in zip(self._switches, switches, strict=False):
            toggle.rename(choice.text)
            toggle.show_state(choice.on)
        if self._controls.isHidden():
            self.setFocus()  # Qt would otherwise hand it to a spot, and the class would see a ring.
        elif self.focusWidget() is self and scene.prompt().field:
            self.prompt.field.setFocus()
        self.update()

    def _apply(self, action: Action) -> None:
        self._workspace.session.apply(action)

    def _perform(self, action: Action) -> None:
        self._workspace.session.perform(action)

    def _switch(self, index: int, _on: bool) -> None:
        self._perform(self._workspace.scene.switches()[index].action)

    def _show_problem(self, message: str) -> None:
        self._problem.setText(message)
        self._problem.setVisible(bool(message))

    def _fill_options(self, menu: QMenu) -> None:
        add_action(
            menu,
            "Auto-play",
            self._presenter.playback.toggle_auto_play,
            self._workspace.session.playing,
        )
        self._presenter.fill_options(menu)
        menu.addSeparator()
        for choice in self._workspace.scene.views():
            add_action(menu, choice.text, partial(self._perform, choice.action), choice.on)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._presenter.press(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        blank = self._presenter.blank
        with QPainter(self) as painter:
            painter.fillRect(
                event.rect(), Qt.GlobalColor.black if blank else qt_color(self._theme, Role.CARD)
            )

"""What the class sees while presenting: the slide and, with only one screen, a few controls."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QMenu, QWidget

from puzzles_gui.app.playback import Playback
from puzzles_gui.app.presentation import Presentation
from puzzles_gui.drawing.actions import Action
from puzzles_gui.drawing.theme import Role
from puzzles_gui.render.paint import qt_color
from puzzles_gui.ui.presenting.options import fill_options
from puzzles_gui.ui.widgets import style
from puzzles_gui.ui.widgets.canvas import Canvas
from puzzles_gui.ui.widgets.choices import Switches
from puzzles_gui.ui.widgets.controls import (
    Button,
    MenuButton,
    announce,
    problem_label,
    set_style_flag,
)
from puzzles_gui.ui.widgets.layouts import STRETCH, column, holding, row
from puzzles_gui.ui.widgets.menus import add_action
from puzzles_gui.ui.widgets.prompt_bar import PromptBar


class ClassWindow(QWidget):
    closed = Signal()

    def __init__(self, presentation: Presentation, playback: Playback) -> None:
        super().__init__()
        self._presentation, self._workspace = presentation, presentation.workspace
        self._playback = playback
        self.canvas = Canvas("Slide", presentation.preferences)
        self.canvas.activated.connect(self._perform)
        self._problem = problem_label()
        self.prompt = PromptBar(self._apply)
        for source in (self.prompt.field.refused, *(s.refused for s in self._workspace.sessions)):
            source.connect(self._show_problem)
        self._switches = Switches(self._perform)
        self._next = Button("Next", playback.forward, repeats=True)
        buttons = row(
            Button("Restart", playback.restart),
            Button("Back", playback.back, repeats=True),
            self._next,
            self.prompt,
            STRETCH,
            self._switches,
            MenuButton("Options", self._fill_options),
            Button("Leave", self.closed.emit),
        )
        self._controls = holding(column(self._problem, buttons, margins=(20, 5)))
        self.setLayout(column((self.canvas, 1), self._controls, gap=0))
        self.setWindowTitle("Puzzles: presenting")
        self.setMinimumSize(320, 240)
        self.canvas.setFocus()
        presentation.changed.connect(self._refresh)

    def _refresh(self) -> None:
        presentation, scene = self._presentation, self._workspace.scene
        if not presentation.running:
            return
        slide, theme = presentation.slide(), presentation.theme
        style.restyle(self, theme, 0.9 * style.zoom_for(self.width(), self.height()))
        self.canvas.setVisible(not presentation.blank)
        self._controls.setVisible(not presentation.blank and not presentation.two_screens)
        if (caption := slide.caption) != self.canvas.accessibleDescription():
            self.canvas.setAccessibleDescription(caption)
            self._announce(caption)
        self.canvas.show_view(slide.frame, slide.least_size, theme)
        self._show_problem("")
        self.prompt.show_prompt(scene.prompt(), large=scene.takes_answers)
        set_style_flag(self._next, "primary", self._playback.next_leads())
        self._switches.show_choices(scene.switches())
        if self._controls.isHidden():
            self.setFocus()  # Qt would otherwise hand it to a spot, and the class would see a ring.
        elif self.focusWidget() is self and scene.prompt().field:
            self.prompt.field.setFocus()
        self.update()

    def _apply(self, action: Action) -> None:
        self._workspace.session.apply(action)

    def _perform(self, action: Action) -> None:
        self._workspace.session.perform(action)

    def _show_problem(self, message: str) -> None:
        self._problem.setText(message)
        self._problem.setVisible(bool(message))
        self._announce(message)

    def _announce(self, text: str) -> None:
        if not self._presentation.two_screens:  # Otherwise the laptop's window says it.
            announce(self.canvas, text)

    def _fill_options(self, menu: QMenu) -> None:
        playing = self._workspace.session.playing
        add_action(menu, "Auto-play", self._playback.toggle_auto_play, playing)
        fill_options(self._presentation, menu)
        menu.addSeparator()
        for choice in self._workspace.scene.views():
            add_action(menu, choice.text, partial(self._perform, choice.action), choice.on)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(self.prompt.take_digit(event))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._presentation.blank:
            self._presentation.toggle_blank()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refresh()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        presentation = self._presentation
        card = qt_color(presentation.theme, Role.CARD)
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), Qt.GlobalColor.black if presentation.blank else card)

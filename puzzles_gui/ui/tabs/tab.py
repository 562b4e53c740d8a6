"""What both tabs share: a setup row, a stage, a side panel, the caption and the transport."""

from abc import abstractmethod
from collections.abc import Callable, Iterable
from functools import partial
from typing import Concatenate, Generic, ParamSpec

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QMenu, QWidget

from puzzles_gui.app.playback import Playback
from puzzles_gui.app.preferences import Preferences
from puzzles_gui.app.session import SceneT, Session
from puzzles_gui.demos.prompts import Choice
from puzzles_gui.demos.scene import STAGE_SIZE
from puzzles_gui.drawing.actions import action
from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.theme import Role
from puzzles_gui.ui.tabs.transport import Transport
from puzzles_gui.ui.widgets.canvas import Canvas
from puzzles_gui.ui.widgets.choices import Segments
from puzzles_gui.ui.widgets.controls import Card, FitLabel, announce, problem_label
from puzzles_gui.ui.widgets.field import Field
from puzzles_gui.ui.widgets.layouts import chain_focus, column, holding, row
from puzzles_gui.ui.widgets.menus import add_action
from puzzles_gui.ui.widgets.prompt_bar import PromptBar
from puzzles_gui.ui.widgets.style import zoom_for

_P = ParamSpec("_P")

_NARROWEST_WITH_SIDE = 860
"""At zoom 1. Beside the Lessons panel in a small window, the stage needs all of the room."""


class Tab(QWidget, Generic[SceneT]):
    """A subclass fills the empty layouts with its controls, and keeps them up to date."""

    stage_name: str
    side_name: str

    def __init__(self, session: Session[SceneT], preferences: Preferences, playback: Playback):
        super().__init__()
        self.session = session
        self.preferences = preferences
        self._fields: list[Field] = []
        self._shown = session.scene

        self.stage = Canvas(self.stage_name, preferences)
        self.side = Canvas(self.side_name, preferences)
        self.caption = FitLabel(Font(21), lines=2, name="caption")
        self.transport = Transport(preferences, playback)
        self.prompt = PromptBar(session.apply, self.transport.next.setFocus)
        self._headline = FitLabel(Font(18, bold=True))
        self._headline.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._problem = problem_label()

        self._modes, self._views = Segments(session.perform), Segments(session.perform)
        self.side_views = Segments(session.perform)

        self.case_controls, self.mode_controls = row(), row(self._modes, gap=14)
        self.stage_header, self.side_header = row(self._views, (self._headline, 1), gap=10), row()
        self.side_column = column(
            (Card(column(self.side_header, (self.side, 1), gap=4, margins=(8, 7))), 1), gap=8
        )
        self._side_panel = holding(self.side_column)
        self._setup = row((self.case_controls, 1), self.mode_controls, gap=8)
        self._setup.setAlignment(self.mode_controls, Qt.AlignmentFlag.AlignLeft)
        self._top = column(self._setup)
        self._bottom = column(
            row((self.caption, 1), self.prompt), self.transport, gap=4, margins=(14, 7)
        )
        stage = Card(column(self.stage_header, (self.stage, 1), gap=4, margins=(12, 7)))
        body = row((stage, 69), (self._side_panel, 31), gap=8)
        self.setLayout(column(self._top, (body, 1), Card(self._bottom), gap=8, margins=(10, 8)))

        self.stage.activated.connect(self.session.perform)
        self.side.activated.connect(self.session.perform)
        self._watch(self.prompt.field)
        self.add_controls()
        chain_focus(self)
        session.refused.connect(self.show_problem)
        session.changed.connect(self.refresh)
        preferences.changed.connect(self.refresh)

    @property
    def zoom(self) -> float:
        return zoom_for(self.window().width(), self.window().height())

    @property
    def side_shown(self) -> bool:
        roomy = self.width() >= _NARROWEST_WITH_SIDE * self.zoom
        return self.preferences.settings.side_panel and (roomy or self.needs_side())

    def needs_side(self) -> bool:
        return False

    @abstractmethod
    def add_controls(self) -> None: ...

    @abstractmethod
    def show_controls(self, scene: SceneT) -> None: ...

    def field(self, name: str, read: Callable[[str], object], secret: bool = False) -> Field:
        return self._watch(Field(name, read, secret))

    def commit(self) -> bool:
        return all(field.commit() for field in self._fields if field is not self.prompt.field)

    def editor(
        self, label: str, change: Callable[Concatenate[SceneT, _P], SceneT]
    ) -> Callable[_P, None]:
        """A function that makes `change` to the scene, for a control to call."""
        return lambda *args, **kwargs: self.session.perform(action(label, change, *args, **kwargs))

    def fill_menu(self, choices: Iterable[Choice], menu: QMenu) -> None:
        for choice in choices:
            add_action(menu, choice.text, partial(self.session.perform, choice.action))

    def show_problem(self, message: str, field: Field | None = None) -> None:
        if message:
            beside = self._bottom if field is self.prompt.field else self._top
            beside.insertWidget(1, self._problem)
            announce(self._problem, message)
        self._problem.setText(message)
        self._problem.setVisible(bool(message))

    def refresh(self) -> None:
        scene, theme = self.session.scene, self.preferences.theme
        if scene is not self._shown:
            self._forget_refusals(new_case=scene.case is not self._shown.case)
            self._shown = scene
        self._side_panel.setVisible(self.side_shown)
        self._modes.show_choices(scene.modes())
        self._views.show_choices(scene.stage_views())
        self.side_views.show_choices(scene.side_views())
        self.show_controls(scene)
        headline, color = scene.headline()
        self._headline.show_text(headline, theme.color(color))
        caption = scene.caption()
        if caption != self.caption.text():
            announce(self.caption, caption)
        self.caption.show_text(caption, theme.color(Role.INK))
        self.prompt.show_prompt(scene.prompt())
        self.transport.show_session(self.session)
        self.stage.show_view(scene.stage, STAGE_SIZE, theme)
        self.side.show_view(scene.side, scene.side_size, theme)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self._wrap_setup()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.side_shown == self._side_panel.isHidden():
            self.refresh()
        self.show_controls(self.session.scene)
        self._wrap_setup()

    def _forget_refusals(self, new_case: bool) -> None:
        """Refused text and its message outlast a step, since clicking Next may be what sent it."""
        refused = [field for field in self._fields if field.property("refused")]
        stale = [field for field in refused if new_case or field is self.prompt.field]
        for field in stale:
            if not field.isModified():
                field.revert()
        if stale == refused:
            self.show_problem("")

    def _watch(self, field: Field) -> Field:
        field.refused.connect(partial(self.show_problem, field=field))
        self._fields.append(field)
        return field

    def _wrap_setup(self) -> None:
        needed = self.case_controls.minimumSize().width() + self.mode_controls.minimumSize().width()
        fits = needed + 4 * self._setup.spacing() <= self.width()
        directions = QBoxLayout.Direction
        self._setup.setDirection(directions.LeftToRight if fits else directions.TopToBottom)

"""The controls that go under the class's screen, wherever that is shown."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from puzzles_gui.activities.actions import Action
from puzzles_gui.activities.prompts import Prompt, SetupField
from puzzles_gui.app.presenting.playback import Playback
from puzzles_gui.app.presenting.presentation import Presentation
from puzzles_gui.app.workspace import Workspace
from puzzles_gui.translation import tr
from puzzles_gui.ui.widgets.choices import Switches
from puzzles_gui.ui.widgets.controls import (
    Button,
    Toggle,
    announce,
    plain_label,
    problem_label,
    set_style_flag,
)
from puzzles_gui.ui.widgets.fields.field import Field, NumberField
from puzzles_gui.ui.widgets.fields.prompt_bar import PromptBar
from puzzles_gui.ui.widgets.groups import Group
from puzzles_gui.ui.widgets.layouts import STRETCH, chain_focus, column, move_into, row, widget_with
from puzzles_gui.ui.widgets.style import rescale, zoom_of


class WhatIfFields(QWidget):
    """They show what the tab's own would, so a pick that is hidden stays masked."""

    def __init__(self, workspace: Workspace, refused: Callable[[str], None]) -> None:
        super().__init__()
        self._workspace = workspace
        self._parts: dict[str, tuple[QWidget, Field]] = {}
        self._refused, self._row = refused, row(gap=14)
        self.setLayout(self._row)

    def _add(self, setup: SetupField) -> None:
        field = NumberField(setup.label, partial(self._read, setup.label), setup.secret)
        field.refused.connect(self._refused)
        part = widget_with(row(plain_label(setup.label, field), (field, 1)))
        self._parts[setup.label] = part, field
        self._row.addWidget(part, 1)
        rescale(self, zoom_of(self))
        chain_focus(self.window())

    def refresh(self, is_open: bool) -> None:
        opening, wanted = is_open and self.isHidden(), self._wanted()
        for setup in wanted.values():
            if is_open and setup.label not in self._parts:
                self._add(setup)
        self.setVisible(is_open)
        for label, (part, field) in self._parts.items():
            part.setVisible(label in wanted)
            is_busy = field.isModified() or field.property("refused")
            if label in wanted and (opening or not is_busy):
                field.show_value(wanted[label].text, wanted[label].stands_for)
        if opening and wanted:
            first = self._parts[next(iter(wanted))][1]
            first.setFocus()
            first.selectAll()

    def commit(self) -> bool:
        return all(field.commit() for _, field in self._parts.values() if field.isVisible())

    def _wanted(self) -> dict[str, SetupField]:
        fields = self._workspace.board.page.setup.fields
        return {setup.label: setup for setup in fields if not setup.hidden}

    def _read(self, label: str, text: str) -> None:
        if text.strip() and (setup := self._wanted().get(label)):
            self._workspace.session.apply(setup.read(text))


class Tools(QWidget):
    def __init__(
        self,
        presentation: Presentation,
        playback: Playback,
        for_a_class: bool,
        extras: Sequence[Button] = (),
    ) -> None:
        """Someone who follows a lesson alone needs no pen, and no blank screen."""
        super().__init__()
        self._presentation, self._playback = presentation, playback
        self._workspace, self._run = presentation.workspace, presentation.lesson_run
        self._problem = problem_label()
        self.prompt = PromptBar(self._apply)
        self._fields = WhatIfFields(self._workspace, self._show_problem)
        self._fields.hide()
        for refused in (
            self.prompt.field.refused,
            *(s.refused for s in self._workspace.sessions.values()),
        ):
            refused.connect(self._show_problem)
        self._switches = Switches(self._perform)
        self._pen = Toggle(tr("Pen"), lambda _: presentation.toggle_pen())
        self._blank = Toggle(tr("Blank"), lambda _: presentation.toggle_blank())
        self._what_if = Toggle(tr("What if…"), self._switch_what_if)
        self._return = Button(tr("Back to the lesson"), self._run.back_to_lesson)
        self._next = Button(tr("Next"), playback.forward, repeats=True)
        self._next.keep_room_for(tr("Next") * 3)
        self._erase, self._restart = (
            Button(tr("Erase"), presentation.erase),
            Button(tr("Restart"), playback.restart),
        )
        self._has_options, self._for_a_class = bool(extras), for_a_class
        marking = [self._pen, self._erase, self._blank]
        tools = [*(marking if for_a_class else ()), self._what_if, *extras]
        self._leap = Button("", self._take_leap)
        steps = [
            self._leap,
            self._restart,
            Button(tr("Back"), playback.back, repeats=True),
            self._next,
        ]
        self._own_row, self._shared_row = (
            row(STRETCH, STRETCH, gap=14),
            row(self._switches, self.prompt),
        )
        self._people = widget_with(self._own_row)
        self._detour = widget_with(row((widget_with(row(self._fields)), 1), self._return, gap=14))
        buttons = row(
            Group(tools, row(*tools)), STRETCH, self._shared_row, Group(steps, row(*steps))
        )
        self.setLayout(column(self._problem, self._people, self._detour, buttons, gap=4))

    def refresh(self) -> None:
        presentation, run, page = self._presentation, self._run, self._workspace.board.page
        prompt = page.prompt if run.demonstrating else Prompt()
        # Beside code the bar is kept short, and the rest is under Options.
        is_short = self._has_options and run.board is not None and page.code is not None
        switches = page.switches if run.demonstrating and not is_short else []
        self._restart.setVisible(not is_short)
        self._what_if.setVisible(run.what_if or not is_short)
        self._erase.setVisible(self._for_a_class and (presentation.pen or not is_short))
        answers = run.demonstrating and page.pace.takes_answers
        self._show_problem("")
        # Whether they have a row depends on the mode alone, so that the picture keeps its size.
        own_row = answers or len(switches) > 1
        place = self._own_row if own_row else self._shared_row
        for part in (self.prompt, self._switches):
            move_into(place, int(own_row), part)
        self._people.setVisible(own_row)
        if not run.waits_for_people:
            prompt = prompt._replace(optional=True)
        self._switches.show_choices(switches)
        self.prompt.show_prompt(prompt, large=answers)
        self._detour.setVisible(run.what_if or run.on_detour)
        self._fields.refresh(run.what_if)
        self._return.setVisible(run.on_detour)
        self._leap.setVisible(run.demonstrating and page.place.leap is not None and not is_short)
        self._leap.rename(page.place.leap.text if page.place.leap else "")
        self._pen.show_state(presentation.pen)
        self._blank.show_state(presentation.blank)
        self._what_if.show_state(run.what_if)
        set_style_flag(self._next, "primary", self._playback.next_leads())

    def commit(self) -> bool:
        return self._fields.commit()

    def _take_leap(self) -> None:
        if leap := self._workspace.board.page.place.leap:
            self._perform(leap.action)

    def _switch_what_if(self, on: bool) -> None:
        (self._run.begin_what_if if on else self._run.back_to_lesson)()

    def _apply(self, action: Action) -> None:
        self._workspace.session.apply(action)

    def _perform(self, action: Action) -> None:
        self._workspace.session.perform(action)

    def _show_problem(self, message: str) -> None:
        self._problem.setText(message)
        self._problem.setVisible(bool(message))
        if self.isVisible():
            announce(self._problem, message)

"""Lays a page out: the stage, the side panel, the caption and the transport."""

from collections.abc import Hashable
from contextlib import nullcontext
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from puzzles_gui.activities.board import AnyBoard
from puzzles_gui.activities.page import Page, Stage
from puzzles_gui.activities.prompts import Verdict
from puzzles_gui.activities.views.verdict_card import CARD_HEIGHT, STRIP_HEIGHT
from puzzles_gui.app.preferences import Preferences
from puzzles_gui.app.presenting.playback import Playback
from puzzles_gui.app.session import Session
from puzzles_gui.drawing.theme import Role
from puzzles_gui.ui.tabs.answer_keys import AnswerKeys
from puzzles_gui.ui.tabs.cards import SideCard, StageCard
from puzzles_gui.ui.tabs.setup_row import SetupRow
from puzzles_gui.ui.tabs.transport import Transport
from puzzles_gui.ui.widgets.controls import Card, announce, problem_label
from puzzles_gui.ui.widgets.drawn.caption import CaptionLabel
from puzzles_gui.ui.widgets.drawn.verdict_card import VerdictCard
from puzzles_gui.ui.widgets.fields.field import Field
from puzzles_gui.ui.widgets.fields.prompt_bar import PromptBar
from puzzles_gui.ui.widgets.layouts import chain_focus, column, move_into, row, widget_with
from puzzles_gui.ui.widgets.style import is_compact, rescale, zoom_of

if TYPE_CHECKING:
    from puzzles_gui.ui.code.panel import CodePanel

_STAGE_SHARE, _SIDE_SHARE, _CODE_SHARE = 69, 31, 52
_NARROWEST_WITH_SIDE = 860
"""At zoom 1. In less, the stage needs all of the room."""
_WIDE_HEADER = 1100


def form_of(board: AnyBoard) -> Hashable:
    """Activities with the same form share a tab, so that their fields stay put."""
    setup = board.page.setup
    return board.puzzle_id, len(setup.buttons), *(field.label for field in setup.fields)


class Tab(QWidget):
    solution_wanted = Signal()
    """Someone has asked to open a file of code."""
    saving_wanted = Signal()

    def __init__(self, session: Session, preferences: Preferences, playback: Playback) -> None:
        super().__init__()
        self.session, self._preferences = session, preferences
        self._shown = session.board
        self._side_asked_for: bool | None = None
        """Where there is little room, this holds in place of the setting."""

        self.setup = SetupRow(session, self.toggle_side)
        """It goes in the window's top row."""
        self.transport = Transport(session, preferences, playback)
        self.prompt = PromptBar(session.apply)
        self._stage = StageCard(session, preferences, self.toggle_side)
        self._side = SideCard(session, preferences, self.copy_code)
        self._caption, self._verdict, self._problem = CaptionLabel(), VerdictCard(), problem_label()
        self._code: CodePanel | None = None
        page = session.board.page
        self._keys = (
            AnswerKeys(self._stage.canvas, self.prompt.field, page) if page.readouts else None
        )

        self._side_column = column(self._verdict, (self._side, 1), gap=8)
        self._side_panel = widget_with(self._side_column)
        self._side_panel.setObjectName("side")
        self._scrubber = row((self.transport.scrubber, 1), self.prompt, gap=12)
        words = column((self._caption, 1), self._scrubber, gap=0)
        self._bottom = Card(row((words, 1), self.transport, gap=14, margins=(12, 4)))
        self._bottom.setObjectName("footer")
        self._body = row((self._stage, _STAGE_SHARE), (self._side_panel, _SIDE_SHARE), gap=8)
        self.setLayout(column((self._body, 1), self._bottom, gap=8))
        self._stage.column.insertWidget(1, self._problem)

        for field in self._fields:
            field.refused.connect(partial(self._show_problem, field=field))
        session.refused.connect(self._show_problem)
        session.changed.connect(self.refresh)
        preferences.changed.connect(self.refresh)

    def toggle_side(self) -> None:
        if self._cramped:
            self._side_asked_for = not self._side_wanted
            self.refresh()
        else:
            self._preferences.set("side_panel", not self._side_wanted)

    def take_key(self, event: QKeyEvent) -> bool:
        """Acts on a key that no control wanted, before it can step."""
        return bool(self._keys and self._keys.take_key(event))

    def copy_code(self) -> None:
        if listing := self.session.board.page.side.listing:
            QGuiApplication.clipboard().setText("".join(f"{line.code}\n" for line in listing))

    def commit(self) -> bool:
        return all(field.commit() for field in self.setup.fields)

    def refresh(self) -> None:
        board = self.session.board
        if form_of(board) != form_of(self._shown):
            return
        is_new_case = board.case is not self._shown.case
        if board is not self._shown:
            self._forget_refusals(is_new_case)
            self._shown = board
        side_shown = self._side_wanted and not board.page.stage.wide
        page = board.with_display(side_in_sight=side_shown).page
        was_typed = is_new_case and self.window().focusWidget() in self.setup.fields
        with self._keys.showing(page, was_typed) if self._keys else nullcontext():
            self._show_page(page, side_shown)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    @property
    def _fields(self) -> list[Field]:
        return [self.prompt.field, *self.setup.fields]

    @property
    def _narrow(self) -> bool:
        return self.width() < _NARROWEST_WITH_SIDE * zoom_of(self)

    @property
    def _cramped(self) -> bool:
        return is_compact(self) or self._narrow

    @property
    def _side_wanted(self) -> bool:
        setting, page = self._preferences.settings.side_panel, self.session.board.page
        if page.code is not None or not self._cramped:
            return setting or page.code is not None
        needed = setting and page.side.leads and (not self._narrow or page.side.listing is not None)
        return needed if self._side_asked_for is None else self._side_asked_for

    def _show_page(self, page: Page, side_shown: bool) -> None:
        stage, theme = page.stage, self._preferences.theme
        self._side_panel.setVisible(side_shown)
        self._bottom.setVisible(not stage.stands_alone)
        self._show_code(page)
        self.setup.show_setup(page.setup, compact=is_compact(self))
        # It can be crowded out in a window too large to have it under More.
        crowded_out = self._narrow and not (is_compact(self) or self._side_wanted or stage.wide)
        self._stage.bring_side.setVisible(crowded_out and not stage.game_controls)
        verdict = page.verdict if page.code is None else None
        is_full = stage.stands_alone or stage.game_controls or (verdict and crowded_out)
        headline = ("", Role.INK) if page.code is not None else page.headline
        self._stage.show_header(stage, None if is_full else headline, theme)
        self._show_verdict(verdict, stage, side_shown)
        text = "" if stage.stands_alone else page.caption.text
        self._caption.show_caption(text, page.caption.tone, theme)
        self._show_prompt(page)
        self.transport.show_session()
        self._stage.canvas.show_view(stage.draw, stage.size, theme)
        self._side.show_side(page.side, theme)

    def _show_verdict(self, verdict: Verdict | None, stage: Stage, side_shown: bool) -> None:
        """Above the side view, or else in the stage's header, or under it if that is full."""
        self._verdict.setVisible(verdict is not None)
        if not verdict:
            return
        zoom, on_stage = zoom_of(self), not (side_shown or stage.wide)
        full = stage.game_controls and self.width() < _WIDE_HEADER * zoom
        if not on_stage:
            move_into(self._side_column, 0, self._verdict)
        elif full:
            move_into(self._stage.column, 1, self._verdict)
        else:
            move_into(self._stage.header, 2, self._verdict, stretch=4)
        height = STRIP_HEIGHT if on_stage else CARD_HEIGHT
        self._verdict.show_verdict(verdict, self._preferences.theme, zoom, height)

    def _show_code(self, page: Page) -> None:
        coding = page.code is not None
        if coding and not self._code:
            # The first screen does without the editor, its lexer and the checker.
            from puzzles_gui.ui.code.panel import CodePanel  # noqa: PLC0415

            self._code = CodePanel(
                self.session, self._preferences, self.solution_wanted.emit, self.saving_wanted.emit
            )
            self._side_column.addWidget(self._code, 1)
            self._stage.column.insertWidget(1, self._code.verdict)
            rescale(self, zoom_of(self))
            chain_focus(self.window())
        if self._code:
            self._side.setVisible(not coding)
            self._body.setStretch(1, _CODE_SHARE if coding else _SIDE_SHARE)
            self._code.show_page(page)

    def _show_prompt(self, page: Page) -> None:
        """Answers go beside the picture, in a strip that stays between questions."""
        answers = page.pace.takes_answers
        place = self._stage.answers if answers or self._narrow else self._scrubber
        if page.code is not None:
            move_into(self._stage.header, -1, self.prompt)
        else:
            move_into(place, 1, self.prompt)
        self.prompt.show_prompt(page.prompt, large=answers)

    def _show_problem(self, message: str, field: Field | None = None) -> None:
        if message:
            # On the stage, where it moves no button but the stage's own.
            self._stage.column.insertWidget(-1 if field is self.prompt.field else 1, self._problem)
            announce(self._problem, message)
        self._problem.setText(message)
        self._problem.setVisible(bool(message))

    def _forget_refusals(self, is_new_case: bool) -> None:
        """Refused text and its message outlast a step, since clicking Next may be what sent it."""
        refused = [field for field in self._fields if field.property("refused")]
        stale = [field for field in refused if is_new_case or field is self.prompt.field]
        for field in stale:
            if not field.isModified():
                field.revert()
        if stale == refused:
            self._show_problem("")

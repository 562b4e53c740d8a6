"""A demonstration: the title, the stage, the side view and the caption in one frame."""

from dataclasses import dataclass, replace
from functools import cached_property

from puzzles_gui.activities.board import AnyBoard
from puzzles_gui.activities.page import SIDE_WIDTH, STAGE_SIZE, Page
from puzzles_gui.activities.views.cards import card
from puzzles_gui.activities.views.verdict_card import CARD_HEIGHT, verdict_card
from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Frame, Pointer
from puzzles_gui.drawing.text import Align, label, paragraph
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import format_message, join_sentences
from puzzles_gui.puzzles.registry import title_of
from puzzles_gui.render.printable import for_print
from puzzles_gui.translation import tr

_MARGIN = 20
_GAP = 10
_HEADER = 40
_CAPTION = 84
_CODE_WIDTH, _OWN_CODE_WIDTH = 440, 540
_BESIDE_CODE = 580
_SKIPPING = tr("Press Next to play the rest.")


@dataclass(frozen=True)
class Slide:
    board: AnyBoard
    title: str = ""
    side: bool = True
    text_size: float = 1.0
    note: str = ""
    """What an export has left out."""
    place: str = ""
    forecasts: bool = True
    """Whether the header names a winner before the game is over."""
    shows_verdict: bool = True
    skips_to_end: bool = False
    """Whether Next plays all the rest, whatever the activity would say that it does."""

    @cached_property
    def page(self) -> Page:
        return self.board.with_display(side_in_sight=self.side).page

    @property
    def heading(self) -> str:
        return self.title or title_of(self.board)

    @property
    def side_width(self) -> float:
        if self.page.stage.wide or not (self.side or self.page.code):
            return 0
        if self.page.code:
            return _OWN_CODE_WIDTH
        return _CODE_WIDTH if self.page.side.listing else SIDE_WIDTH

    @property
    def least_size(self) -> tuple[float, float]:
        if self.page.stage.stands_alone:
            width, height = self.page.stage.size
            return width + 2 * _MARGIN, height + _MARGIN
        width = STAGE_SIZE[0] + max(self.side_width + 2 * _GAP, 120)
        if self.page.code and self.side_width:
            width = self.side_width + _BESIDE_CODE
        height = STAGE_SIZE[1] + _HEADER + _CAPTION + 1.5 * _GAP
        return width + 2 * _MARGIN, height + _MARGIN

    @property
    def spoken(self) -> str:
        return self.caption

    @property
    def caption(self) -> str:
        if self.skips_to_end and not self.page.asking:
            return join_sentences(
                self.with_display(for_print(self.board)).page.caption.text, _SKIPPING
            )
        return self.page.caption.text

    def with_display(self, board: AnyBoard) -> "Slide":
        return replace(self, board=board)

    def frame(self, area: Rect, pointer: Pointer | None = None) -> Frame:
        if self.page.stage.stands_alone:
            return self.page.stage.draw(area.inset(_MARGIN, _MARGIN / 2), pointer)
        # Larger words take their room from the margins, so that the picture keeps its size.
        spared = 12 * (self.text_size - 1)
        header, rest = area.inset(_MARGIN, _MARGIN / 2 - spared).cut_top(
            _HEADER, _GAP / 2 - spared / 2
        )
        caption, body = rest.cut_bottom(_CAPTION + 3.5 * spared, _GAP - spared)
        return self._header(header) + self._caption(caption) + self.body(body, pointer)

    def body(self, area: Rect, pointer: Pointer | None = None) -> Frame:
        if not self.side_width:
            return self.page.stage.draw(area, pointer)
        if self.page.code:  # A learner's code is what the class is there to read.
            width = min(area.w * 0.52, area.w - _BESIDE_CODE)
            code, stage = area.cut_left(width, 2 * _GAP)
            return self.page.side.draw(code, None) + self.page.stage.draw(stage, pointer)
        side, stage = area.cut_right(max(self.side_width, area.w * 0.31), 2 * _GAP)
        return self.side_panel(side) + self.page.stage.draw(stage, pointer)

    def side_panel(self, area: Rect) -> Frame:
        frame: Frame = []
        if self.shows_verdict and (verdict := self.page.verdict):
            top, area = area.cut_top(CARD_HEIGHT, _GAP)
            frame = verdict_card(verdict, top)
        return frame + self.page.side.draw(area, None)

    @property
    def headline(self) -> tuple[str, Role]:
        verdict = self.page.verdict
        is_beside = self.side_width and self.shows_verdict and not self.page.code
        stated_elsewhere = is_beside or self.page.stage.wide
        if (
            verdict
            and verdict.one_line
            and (self.forecasts or verdict.final or self.page.code)
            and not stated_elsewhere
        ):
            return verdict.one_line, verdict.color
        return self.page.headline

    def _header(self, area: Rect) -> Frame:
        headline, color = self.headline
        status, title = area.cut_right(area.w * 0.42, _GAP)
        above, below = status.cut_top(status.h * 0.56)
        progress = self.page.place.text
        if self.place:
            template = tr("{progress}  ·  Case {place}") if progress else tr("Case {place}")
            progress = format_message(template, progress=progress, place=self.place)
        return [
            *paragraph("title", self.heading, title, self._font(28, bold=True)),
            label("headline", headline, above, self._font(21, bold=True), color, Align.RIGHT),
            label(
                "progress", self.note or progress, below, self._font(16), Role.MUTED, Align.RIGHT
            ),
        ]

    def _caption(self, area: Rect) -> Frame:
        lead, rest, tone = self.page.caption
        frame, room = card("caption", tone, area)
        if not self.page.asking:
            return [*frame, *paragraph("caption.text", self.caption, room, self._font(26))]
        above, below = room.cut_top(room.h * 0.56)
        return [
            *frame,
            *paragraph("caption.lead", lead, above, self._font(27, bold=True)),
            *paragraph("caption.rest", rest, below, self._font(19), Role.MUTED),
        ]

    def _font(self, size: int, bold: bool = False) -> Font:
        return Font(round(size * self.text_size), bold)

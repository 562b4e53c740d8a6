"""A demonstration: the title, the stage, the side view and the caption in one frame."""

from typing import NamedTuple

from puzzles_gui.demos.cards import card
from puzzles_gui.demos.scene import SIDE_WIDTH, STAGE_SIZE, Scene
from puzzles_gui.demos.verdict_card import CARD_HEIGHT, verdict_card
from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Frame, Pointer
from puzzles_gui.drawing.text import Align, label, paragraph
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import say

_MARGIN = 20
_GAP = 10
_HEADER = 40
_CAPTION = 84
_CODE_WIDTH = 440
_SKIPPING = "Press Next to skip to the end."


class Slide(NamedTuple):
    scene: Scene
    title: str = ""
    side: bool = True
    text_size: float = 1.0
    note: str = ""
    place: str = ""
    forecasts: bool = True
    """Whether the header names a winner before the game is over."""
    shows_verdict: bool = True
    skips_to_end: bool = False
    """Whether Next goes to the last step, whatever the scene would say that it does."""

    @property
    def heading(self) -> str:
        return self.title or self.scene.puzzle

    @property
    def side_width(self) -> float:
        if not self.side or self.scene.wide:
            return 0
        return _CODE_WIDTH if self.scene.listing() else SIDE_WIDTH

    @property
    def least_size(self) -> tuple[float, float]:
        if self.scene.stands_alone:
            width, height = self.scene.stage_size
            return width + 2 * _MARGIN, height + _MARGIN
        width = STAGE_SIZE[0] + max(self.side_width + 2 * _GAP, 120)
        height = STAGE_SIZE[1] + (_HEADER + _CAPTION) * self.text_size + 1.5 * _GAP
        return width + 2 * _MARGIN, height + _MARGIN

    @property
    def spoken(self) -> str:
        return self.caption

    @property
    def caption(self) -> str:
        scene = self.scene.with_side_in_sight(self.side)
        if self.skips_to_end and not scene.question:
            return f"{scene.for_print().caption()} {_SKIPPING}"
        return scene.caption()

    def showing(self, scene: Scene) -> "Slide":
        return self._replace(scene=scene)

    def frame(self, area: Rect, pointer: Pointer | None = None) -> Frame:
        if self.scene.stands_alone:
            return self.scene.stage(area.inset(_MARGIN, _MARGIN / 2), pointer)
        header, rest = area.inset(_MARGIN, _MARGIN / 2).cut_top(_HEADER * self.text_size, _GAP / 2)
        caption, body = rest.cut_bottom(_CAPTION * self.text_size, _GAP)
        return self._header(header) + self._caption(caption) + self.body(body, pointer)

    def body(self, area: Rect, pointer: Pointer | None = None) -> Frame:
        if not self.side_width:
            return self.scene.with_side_in_sight(False).stage(area, pointer)
        side, stage = area.cut_right(max(self.side_width, area.w * 0.31), 2 * _GAP)
        return self.side_panel(side) + self.scene.stage(stage, pointer)

    def side_panel(self, area: Rect) -> Frame:
        frame: Frame = []
        if self.shows_verdict and (verdict := self.scene.verdict()):
            top, area = area.cut_top(CARD_HEIGHT, _GAP)
            frame = verdict_card(verdict, top)
        return frame + self.scene.side(area)

    @property
    def headline(self) -> tuple[str, Role]:
        verdict = self.scene.verdict()
        stated_elsewhere = (self.side_width and self.shows_verdict) or self.scene.wide
        if (
            verdict
            and verdict.one_line
            and (self.forecasts or verdict.final)
            and not stated_elsewhere
        ):
            return verdict.one_line, verdict.color
        return self.scene.headline()

    def _header(self, area: Rect) -> Frame:
        headline, color = self.headline
        status, title = area.cut_right(area.w * 0.42, _GAP)
        above, below = status.cut_top(status.h * 0.56)
        progress = self.scene.progress()
        if self.place:
            progress = say("{progress}  ·  Case {place}", progress=progress, place=self.place)
        progress, tone = (self.note, Role.BAD) if self.note else (progress, Role.MUTED)
        return [
            *paragraph("title", self.heading, title, self._font(28, bold=True)),
            label("headline", headline, above, self._font(21, bold=True), color, Align.RIGHT),
            label("progress", progress, below, self._font(16), tone, Align.RIGHT),
        ]

    def _caption(self, area: Rect) -> Frame:
        scene = self.scene
        frame, room = card("caption", scene.tone, area)
        if not scene.question:
            return [*frame, *paragraph("caption.text", self.caption, room, self._font(26))]
        lead, rest = scene.question.text, scene.question.how
        above, below = room.cut_top(room.h * 0.56)
        return [
            *frame,
            *paragraph("caption.lead", lead, above, self._font(27, bold=True)),
            *paragraph("caption.rest", rest, below, self._font(19), Role.MUTED),
        ]

    def _font(self, size: int, bold: bool = False) -> Font:
        return Font(round(size * self.text_size), bold)

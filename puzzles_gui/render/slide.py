"""Composes a title, the stage, the side view and the caption into one frame."""

from typing import NamedTuple

from puzzles_gui.demos.scene import SIDE_WIDTH, STAGE_SIZE, Scene, Verdict
from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame, Pointer
from puzzles_gui.drawing.text import Align, label, paragraph
from puzzles_gui.drawing.theme import Role

_MARGIN = 20
_GAP = 10
_HEADER = 40
_CAPTION = 84


class Slide(NamedTuple):
    scene: Scene
    title: str = ""
    side: bool = True

    @property
    def least_size(self) -> tuple[float, float]:
        width = STAGE_SIZE[0] + (SIDE_WIDTH + 2 * _GAP if self.side else 160)
        return width + 2 * _MARGIN, STAGE_SIZE[1] + _HEADER + _CAPTION + 2 * _GAP + _MARGIN

    def frame(self, area: Rect, pointer: Pointer | None = None) -> Frame:
        scene, verdict = self.scene, self.scene.verdict()
        header, rest = area.inset(_MARGIN, _MARGIN / 2).cut_top(_HEADER, _GAP / 2)
        caption, stage = rest.cut_bottom(_CAPTION, _GAP)
        frame = self._header(header, None if self.side else verdict)
        if self.side:
            side, stage = stage.cut_right(max(SIDE_WIDTH, stage.w * 0.31), 2 * _GAP)
            if verdict:
                card, side = side.cut_top(100, _GAP)
                frame += _verdict_card(verdict, card)
            frame += scene.side(side)
        return [
            *frame,
            Box("caption", caption, Role.WINDOW, radius=10),
            *paragraph("caption.text", scene.caption(), caption.inset(16, 6), Font(25)),
            *scene.stage(stage, pointer),
        ]

    def _header(self, area: Rect, verdict: Verdict | None) -> Frame:
        headline, color = self.scene.headline()
        if verdict:
            headline, color = verdict.one_line, verdict.color
        status, title = area.cut_right(area.w * 0.5, _GAP)
        progress, state = status.cut_right(status.w * 0.38, _GAP)
        return [
            *paragraph("title", self.title or self.scene.puzzle, title, Font(27, bold=True)),
            label("headline", headline, state, Font(20, bold=True), color, Align.RIGHT),
            label("progress", self.scene.progress(), progress, Font(17), Role.MUTED, Align.RIGHT),
        ]


def _verdict_card(verdict: Verdict, area: Rect) -> Frame:
    fill, title_ink, detail_ink = verdict.colors
    title, detail = area.inset(14, 7).cut_top(42)
    return [
        Box("verdict", area, fill, radius=10),
        label("verdict.title", verdict.title, title, Font(34, bold=True), title_ink, Align.LEFT),
        *paragraph("verdict.detail", verdict.detail, detail, Font(16), detail_ink),
    ]

"""The rules: in full for the side panel, and in one line for when that is out of sight."""

from collections.abc import Callable

from puzzles_gui.activities.page import is_narrow
from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame, Pointer
from puzzles_gui.drawing.text import Align, label, notice, paragraph
from puzzles_gui.drawing.theme import Role
from puzzles_gui.puzzles.stones.model.shown import ShownGame
from puzzles_gui.puzzles.stones.text.phrases import NOTHING_TO_EXPLAIN, RULES_IN_A_LINE
from puzzles_gui.translation import tr

_NUMBERED = (
    tr("Alice goes first. Each turn adds one stone to a running sum."),
    tr("Whoever makes the sum divisible by 3 loses."),
    tr("If the stones run out first, Bob wins."),
)
_BADGE = 32


def rules_view(_shown: ShownGame, area: Rect, _pointer: Pointer | None) -> Frame:
    source, body = area.inset(6, 2).cut_bottom(20, gap=4)
    frame: Frame = [label("rule.source", "LeetCode 2029", source, Font(14), Role.MUTED, Align.LEFT)]
    rows = body.cut_top(min(body.h, 330))[0].rows(len(_NUMBERED), gap=4)
    font = Font(int(min(body.w / 17, 24)))
    for number, (rule, row) in enumerate(zip(_NUMBERED, rows, strict=True), 1):
        id, (seat, words) = f"rule{number}", row.cut_left(_BADGE, gap=10)
        badge = Rect.around(seat.cx, seat.cy, _BADGE, _BADGE)
        frame += [
            Box(id, badge, Role.ACCENT_SOFT, radius=_BADGE / 2),
            label(f"{id}.number", str(number), badge, Font(17, bold=True), Role.ACCENT),
            *paragraph(f"{id}.text", rule, words, font),
        ]
    return frame


def rules_line(shown: ShownGame, area: Rect) -> tuple[Frame, Rect]:
    """The line, if it is needed, and the room that is left under it."""
    if shown.rules_in_sight:
        return [], area
    line, rest = area.cut_top(44 if is_narrow(area) else 20, gap=4)
    if is_narrow(area):
        return [*paragraph("rules", RULES_IN_A_LINE, line, Font(15))], rest
    return [label("rules", RULES_IN_A_LINE, line, Font(17), align=Align.LEFT)], rest


def under_the_rules(
    view: Callable[[ShownGame, Rect], Frame],
) -> Callable[[ShownGame, Rect, Pointer | None], Frame]:
    """Keeps the rules in sight above a view that explains the pile."""

    def draw(shown: ShownGame, area: Rect, _pointer: Pointer | None) -> Frame:
        if not shown.pile:
            return notice(NOTHING_TO_EXPLAIN, area)
        rules, body = rules_line(shown, area)
        return rules + view(shown, body)

    return draw

"""The end of a round: the score, and what to look at again."""

from puzzles_gui.activities.practice import words
from puzzles_gui.activities.practice.progress import RoundProgress, action
from puzzles_gui.activities.practice.views.buttons import BUTTON_HEIGHT, button_row
from puzzles_gui.activities.practice.views.marks import marks_key, marks_view
from puzzles_gui.activities.prompts import Choice
from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame
from puzzles_gui.drawing.text import Align, label, paragraph
from puzzles_gui.drawing.theme import Role
from puzzles_gui.translation import tr

_CARD = 62


def score_view(learner: RoundProgress, area: Rect, printed: bool, for_a_class: bool) -> Frame:
    title, rest = area.cut_top(54, gap=2)
    marks, rest = rest.cut_top(48)
    key, rest = rest.cut_top(22, gap=4)
    buttons, rest = rest.cut_bottom(BUTTON_HEIGHT + 16, gap=4)
    heading, rest = rest.cut_top(30, gap=4)
    frame: Frame = [
        label("task", words.score(learner), title, Font(34, bold=True)),
        *marks_view(learner, Rect.around(marks.cx, marks.cy, 520, marks.h), not printed),
        label("marks.key", "" if printed else marks_key(learner), key, Font(17), Role.MUTED),
        label("again", words.advice_heading(learner), heading, Font(20), Role.MUTED),
    ]
    for index, (name, text) in enumerate(words.advice(learner)):
        box, rest = rest.cut_top(_CARD, gap=8)
        head, body = box.inset(16, 4).cut_left(150, gap=10)
        frame += [
            Box(f"advice{index}", box, Role.WINDOW, radius=10),
            label(f"advice{index}.name", name, head, Font(22, True), Role.ACCENT, Align.LEFT),
            *paragraph(f"advice{index}.text", text, body, Font(20)),
        ]
    another = Choice(
        tr("Another round"),
        action(tr("New round"), RoundProgress.with_new_round),
        on=not for_a_class,
    )
    return frame if printed else frame + button_row([another], buttons.inset(10, 8))

"""How many? The numbers that are given, and then the halvings that prove the answer."""

from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame
from puzzles_gui.drawing.text import label
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import format_message, format_number, tr_format
from puzzles_gui.puzzles.guess.practice.how_many import HowMany
from puzzles_gui.translation import tr

_MOST_COLUMNS = 10


def halvings_view(question: HowMany, area: Rect) -> Frame:
    return (_proof if question.finished else _given)(question, area)


def _given(question: HowMany, area: Rect) -> Frame:
    n, guesses = ("?", question.guesses) if question.asks_for_n else (question.n, "?")
    cards = Rect.around(area.cx, area.cy, min(area.w, 700), min(area.h, 150)).columns(2, gap=20)
    texts = (
        (tr("Numbers"), tr_format("1 to {n}", n=n)),
        (tr("Guesses at worst"), format_message("{count}", count=guesses)),
    )
    frame: Frame = []
    for index, ((name, value), card) in enumerate(zip(texts, cards, strict=True)):
        asked = question.asks_for_n == (index == 0)
        fill, edge = (Role.ACCENT_SOFT, Role.ACCENT) if asked else (Role.WINDOW, None)
        head, body = card.inset(14, 14).cut_top(28)
        frame += [
            Box(f"given{index}", card, fill, edge, radius=12, line=2 if asked else 1),
            label(f"given{index}.name", name, head, Font(21), edge or Role.MUTED),
            label(f"given{index}.value", value, body, Font(54, bold=True), edge or Role.INK),
        ]
    return frame


def _proof(question: HowMany, area: Rect) -> Frame:
    """A bar for each guess, as tall as the numbers that can be left before it."""
    sizes: list[tuple[int, int] | None] = [*enumerate(question.sizes, 1)]
    if len(sizes) > _MOST_COLUMNS:
        sizes[4 : 5 - _MOST_COLUMNS] = [None]
    title, rest = area.cut_top(24, gap=2)
    room = Rect.around(rest.cx, rest.cy, min(rest.w, 130 * len(sizes)), rest.h)
    frame: Frame = [
        label(
            "proof",
            tr("The most numbers that can be left before each guess"),
            title,
            Font(18),
            Role.MUTED,
        )
    ]
    for index, (each, cell) in enumerate(zip(sizes, room.columns(len(sizes), gap=8), strict=True)):
        foot, above = cell.cut_bottom(24, gap=2)
        if not each:
            frame.append(label("proof.fold", "…", foot, Font(22), Role.MUTED))
            continue
        guess, size = each
        bar, above = above.cut_bottom(max(2, (above.h - 30) * size / question.n))
        frame += [
            Box(f"proof{index}", bar, Role.ACCENT, radius=1),
            label(
                f"proof{index}.size", format_number(size), above.cut_bottom(30)[0], Font(24, True)
            ),
            label(
                f"proof{index}.guess",
                tr_format("guess {guess}", guess=guess),
                foot,
                Font(18),
                Role.MUTED,
            ),
        ]
    return frame

"""The listing beside the cards, with the lines that just ran and its variables."""

from puzzles_gui.activities.listings import Listing, load_listing
from puzzles_gui.activities.page import Side
from puzzles_gui.activities.views.listing import listing_view
from puzzles_gui.activities.views.table import language_choices
from puzzles_gui.checker.languages.table import CodeLanguage
from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame
from puzzles_gui.drawing.text import label
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import format_number
from puzzles_gui.puzzles.guess.in_a_list.case import ItemList
from puzzles_gui.puzzles.guess.in_a_list.state import ListState
from puzzles_gui.solver import Reply
from puzzles_gui.translation import tr

_LINES = {
    Reply.CORRECT: ("mid", "same", "found"),
    Reply.TOO_HIGH: ("mid", "before", "high"),
    Reply.TOO_LOW: ("mid", "after", "low"),
}


def list_listing(items: ItemList, language: CodeLanguage, name: str = "list") -> Listing:
    lines = load_listing(name, language, "words" * items.has_words, items.number_type)
    return tuple(line._replace(changed=False) for line in lines)


def code_side(state: ListState, language: CodeLanguage) -> Side:
    name = "first" if state.case.finds_first else "list"
    listing, (low, high) = list_listing(state.case.items, language, name), state.bounds
    is_running = not state.case.looks
    values = {"low": low, "mid": state.made[-1].mid if state.made else None, "high": high}
    lit = _lit_lines(state) if is_running else ()

    def draw(area: Rect, _pointer: object) -> Frame:
        foot, code = area.cut_bottom(56, gap=6)
        frame = listing_view(listing, lit, code)
        for (name, value), cell in zip(values.items(), foot.columns(3, gap=5), strict=True):
            head, body = cell.inset(4, 4).cut_top(17)
            text = format_number(value) if is_running and value is not None else "–"
            frame += [
                Box(f"variable.{name}", cell, Role.GUESS_SOFT if name in lit else Role.WINDOW),
                label(f"variable.{name}.name", name, head, Font(14, mono=True), Role.MUTED),
                label(f"variable.{name}.value", text, body, Font(22, bold=True)),
            ]
        return frame

    told = [
        f"{name} = {format_number(value)}" for name, value in values.items() if value is not None
    ]
    return Side(
        tr("Code"),
        draw,
        views=language_choices(language),
        listing=listing,
        lit=lit,
        values=told if is_running else (),
        note=tr("Here, case and accents are ignored.") if state.case.items.has_words else "",
    )


def _lit_lines(state: ListState) -> tuple[str, ...]:
    if state.at_result:
        return ("found",) if state.case.is_found else ("loop", "fail")
    return _LINES[state.made[-1].reply] if state.made else ("start",)

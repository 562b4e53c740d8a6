"""The screen for each phase of a lesson's case."""

from dataclasses import replace

from puzzles_gui.activities.board import AnyBoard
from puzzles_gui.lessons.lesson import Entry
from puzzles_gui.render.printable import for_print
from puzzles_gui.render.screens.phases import Phase, as_shown_in
from puzzles_gui.render.screens.question import QuestionScreen, ReviewScreen
from puzzles_gui.render.screens.screen import Screen
from puzzles_gui.render.screens.slide import Slide
from puzzles_gui.render.screens.text import TextScreen


def text_screen(entry: Entry, phase: Phase = Phase.DEMONSTRATION) -> TextScreen:
    answer = entry.answer if phase is Phase.ANSWER else ""
    return TextScreen(entry.title, entry.text, entry.code, entry.question, answer)


def screen_of(
    entry: Entry,
    board: AnyBoard | None,
    phase: Phase,
    side: bool,
    place: str = "",
    text_size: float = 1.0,
) -> Screen:
    if board is None:
        return text_screen(entry, phase)._replace(place=place, text_size=text_size)
    board = as_shown_in(entry, board, phase)
    if phase is Phase.QUESTION:
        return QuestionScreen(entry.question, board.page.given, side, place, text_size)
    slide = Slide(board, entry.title, side, text_size, place=place, forecasts=not entry.question)
    if phase is Phase.DEMONSTRATION:
        steps_left = board.last_step - board.step
        is_offered = steps_left > 1 and not board.display.printed
        return replace(slide, skips_to_end=is_offered and entry.staging.skips_to_end(board))
    slide = slide.with_display(for_print(board))
    if phase is Phase.CLOSING_QUESTION:
        return ReviewScreen(replace(slide, shows_verdict=False), entry.question)
    answer = entry.answer or (slide.caption if board.is_mystery else "")
    return ReviewScreen(slide, entry.question, answer, board.page.given.vote_feedback)

"""A case's screens as HTML, with the words and the code as text and the pictures as SVG."""

from collections.abc import Iterator
from enum import StrEnum, auto
from html import escape
from typing import NamedTuple

from puzzles_gui.activities.board import AnyBoard
from puzzles_gui.activities.page import STAGE_SIZE
from puzzles_gui.activities.practice.activity import Practice
from puzzles_gui.activities.prompts import Choice
from puzzles_gui.activities.your_code.views import own_listing
from puzzles_gui.formatting import join_sentences
from puzzles_gui.lessons.lesson import Entry
from puzzles_gui.render.running_order import (
    as_exported,
    demonstration_of,
    exported_phases,
    given_listing,
    given_of,
)
from puzzles_gui.render.screens.phases import Phase, side_for
from puzzles_gui.render.screens.slide import Slide
from puzzles_gui.render.web.figures import figure
from puzzles_gui.render.web.markup import button, code_listing, element
from puzzles_gui.render.web.practice import game_section, question_section, score_section
from puzzles_gui.translation import tr

_HEIGHT = 400
_GIVEN_HEIGHT = 180


class Purpose(StrEnum):
    SLIDE = auto()
    QUESTION = auto()
    """Nothing gets past it but its own buttons."""
    STEP = auto()
    GAME = auto()
    ANSWER = auto()
    PRACTICE = auto()
    SCORE = auto()


class WebSection(NamedTuple):
    purpose: Purpose
    html: str


def sections_of(entry: Entry, most_steps: int) -> Iterator[WebSection]:
    entry = as_exported(entry)
    if not entry.board:
        return _slide(entry)
    if isinstance(entry.board.activity, Practice):
        return _round(entry, entry.board.activity)
    return _puzzle(entry, entry.board, most_steps)


def _slide(entry: Entry) -> Iterator[WebSection]:
    code = code_listing(own_listing(entry.code)) if entry.code else ""
    html = element("h2", "title", entry.title) + element("p", "text", entry.text) + code
    html += _asked(entry)
    yield WebSection(Purpose.QUESTION if entry.answer else Purpose.SLIDE, html)
    if entry.answer:
        yield WebSection(Purpose.ANSWER, f'<div class="again">{html}</div>{_answer(entry.answer)}')


def _round(entry: Entry, practice: Practice) -> Iterator[WebSection]:
    if entry.question:
        yield WebSection(Purpose.SLIDE, element("h2", "title", entry.title) + _asked(entry))
    for place in range(len(practice.round.questions)):
        yield WebSection(Purpose.PRACTICE, question_section(practice, place))
    yield WebSection(Purpose.SCORE, score_section(practice))
    if entry.answer:
        yield WebSection(Purpose.ANSWER, _asked(entry) + _answer(entry.answer))


def _puzzle(entry: Entry, board: AnyBoard, most_steps: int) -> Iterator[WebSection]:
    phases = exported_phases(entry)
    run, side, remark, solved = demonstration_of(entry, board, most_steps)
    # The class saw no verdict while a question was open, unless the lesson put it in the side view.
    held_back = Phase.CLOSING_QUESTION in phases or (entry.question and not side_for(entry, board))
    last = Slide(
        run.boards[-1], entry.title, side, forecasts=not entry.question, shows_verdict=not held_back
    )
    game = game_section(board)
    if Phase.QUESTION in phases or (remark and not (entry.question or game)):
        html = _given(entry, board, tr("Play it") if game else tr("Watch it play out"))
        yield WebSection(Purpose.QUESTION if entry.question else Purpose.SLIDE, html)
    if game:
        yield WebSection(Purpose.GAME, game)
        remark = tr("This is how the computer would play it.")
    for step in run.boards:
        html = _step(last.with_display(step), join_sentences(remark, run.note))
        yield WebSection(Purpose.STEP, html)
    if Phase.CLOSING_QUESTION in phases:
        html = element("h2", "", tr("Question")) + _asked(entry) + _pictures(last, lit=False)
        yield WebSection(Purpose.QUESTION if Phase.ANSWER in phases else Purpose.SLIDE, html)
    if Phase.ANSWER in phases:
        slide = Slide(solved, side=side)
        html = (
            element("h2", "", tr("Answer")) + _asked(entry) + _answer(entry.answer or slide.caption)
        )
        yield WebSection(Purpose.ANSWER, html + _pictures(slide))


def _given(entry: Entry, board: AnyBoard, onward: str) -> str:
    """It has no title, which often tells the ending."""
    given, listing = given_of(entry, board), given_listing(entry, board)
    picture = code_listing(listing) or figure(given.draw, STAGE_SIZE[0], _GIVEN_HEIGHT)
    votes = "".join(_vote(board, choice, color) for choice, color in given.votes)
    watch = button("watch", escape(onward)) if entry.question else ""
    return (
        element("h2", "", tr("Question") if entry.question else board.description)
        + element("p", "card question opening", entry.question)
        + f'<div class="pictures">{picture}</div>{element("p", "rules", given.rules)}'
        + f'<div class="offers">{votes or watch}</div><p class="card feedback" hidden></p>'
    )


def _vote(board: AnyBoard, choice: Choice, color: str) -> str:
    feedback = board.after(choice.action).page.given.vote_feedback
    assert feedback
    return button(f"word c-{color}", escape(choice.text), says=feedback[0], tone=feedback[1].name)


def _step(slide: Slide, note: str) -> str:
    headline, color = slide.headline
    status = f'<b class="c-{color}">{escape(headline)}</b> {escape(slide.page.place.text)}'
    return (
        f'<header>{element("h2", "", slide.heading)}<p class="status">{status}</p></header>'
        + element("p", "note", note)
        + element("p", "card caption", slide.caption)
        + _pictures(slide)
    )


def _asked(entry: Entry) -> str:
    return element("p", "card question", entry.question)


def _answer(text: str) -> str:
    return element("p", "card answer", text)


def _pictures(slide: Slide, lit: bool = True) -> str:
    """A line that is lit would point to one answer or another."""
    stage, side = slide.page.stage, slide.page.side
    width = slide.least_size[0] if stage.wide else STAGE_SIZE[0]
    html = figure(lambda area: stage.draw(area, None), width, _HEIGHT)
    if slide.side_width and side.listing:
        verdict = slide.page.verdict if slide.shows_verdict else None
        words = element("p", "card", f"{verdict.title}\n{verdict.detail}" if verdict else "")
        code = code_listing(side.listing, side.lit if lit else (), slide.page.code is not None)
        html += f"<aside>{words}{code}{element('p', 'values', '   '.join(side.values))}</aside>"
    elif slide.side_width:
        html += figure(slide.side_panel, slide.side_width, _HEIGHT)
    return f'<div class="pictures">{html}</div>'

"""A round for the web page. Each answer is graded here, so its script knows no puzzle's rules."""

from functools import partial
from html import escape
from itertools import groupby

from puzzles_gui.activities.board import AnyBoard
from puzzles_gui.activities.page import STAGE_SIZE
from puzzles_gui.activities.practice import words
from puzzles_gui.activities.practice.activity import Practice
from puzzles_gui.activities.practice.attempt import Attempt
from puzzles_gui.activities.practice.drills import Drills
from puzzles_gui.activities.practice.question import Look, Offer, Question
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Frame, Poly
from puzzles_gui.formatting import as_sentence, format_message, join_sentences
from puzzles_gui.loading import load
from puzzles_gui.puzzles.registry import PUZZLES
from puzzles_gui.render.web.figures import figure
from puzzles_gui.render.web.markup import button, code_line, element, json_block
from puzzles_gui.translation import tr

TYPED = "{answer}"
"""Where a hint has the number that was typed."""
_PICTURE_HEIGHT = 220


class _AnyNumber(int):
    """Stands for all the answers up to the next turning point."""

    def __format__(self, _spec: str) -> str:
        return TYPED


def question_section(practice: Practice, place: int) -> str:
    question = practice.round.questions[place]
    name = format_message("{place}  ·  {kind}", place=words.progress(place), kind=question.name)
    return _in_parts(name, question, practice.drills)


def game_section(board: AnyBoard) -> str:
    """Empty unless the case is a game that the page can hold."""
    maker = PUZZLES[board.puzzle_id].game_maker
    game: Question | None = load(maker)(board) if maker else None
    return _in_parts(board.description, game, None) if game else ""


def _in_parts(name: str, question: Question, drills: Drills | None) -> str:
    parts = _Parts(drills, question).all
    return (
        element("p", "status", name)
        + f'<div class="part">{parts[0]["html"]}</div><p class="card feedback" hidden></p>'
        + json_block(parts)
    )


def score_section(practice: Practice) -> str:
    advice = (
        f'<li data-place="{place}"><b>{escape(each.name)}</b><br>{escape(each.tip)}</li>'
        for place, each in enumerate(practice.round.questions)
    )
    afresh = button("afresh", escape(tr("Start this round again")))
    return (
        element("p", "status", words.description(practice.case))
        + f'<h2 class="title score"></h2><ul class="advice">{"".join(advice)}</ul>'
        + f'<div class="offers">{afresh}</div>'
    )


def hints_of(question: Question) -> list[tuple[int, str]]:
    """Each holds for a wrong answer from its number up to the next one's."""
    near = {point + by for point in question.hint_boundaries() for by in (-1, 0, 1, 2)}
    wrong = sorted(each for each in near | {0} if each >= 0 and each != question.solution())
    hints = ((each, question.grade(_AnyNumber(each)).text) for each in wrong)
    return [next(alike) for _, alike in groupby(hints, key=lambda hint: hint[1])]


class _Parts:
    """Every state that a question can reach. An answer gives the place of the next."""

    def __init__(self, drills: Drills | None, question: Question) -> None:
        """Without `drills` it has no pictures."""
        self._drills = drills
        self.all: list[dict[str, object]] = []
        self._places: dict[object, int] = {}
        self._add(question)

    def _add(self, question: Question) -> int:
        key = question.task, question.facts, question.answers[:1], len(question.answers)
        if key not in self._places:
            self._places[key] = len(self.all)
            part: dict[str, object] = {"html": self._html(question)}
            self.all.append(part)
            if not question.finished:
                offered = (each.answer for each in question.offers() if each.answer is not None)
                answers = {question.solution(), *offered}
                part["answers"] = {each: self._graded(question, each) for each in sorted(answers)}
                part |= {
                    "solution": question.solution(),
                    "told": _solution_in_words(question),
                    "hints": question.typed and hints_of(question),
                }
        return self._places[key]

    def _graded(self, question: Question, answer: int) -> list[object]:
        following, tone, text = question.grade(answer)
        if following.finished and not following.typed:
            # What was clicked stays in sight, and the task says how a game ended.
            ending = "" if following.task == question.task else following.task
            return [tone.name, join_sentences(ending, text), -1]
        return [tone.name, text, None if following is question else self._add(following)]

    def _html(self, question: Question) -> str:
        html = element("h2", "task", question.task) + element("p", "rules", question.rules)
        if self._drills and (question.typed or question.pictures > 1):
            draw = partial(_first_picture, self._drills, question)
            picture = figure(draw, STAGE_SIZE[0], _PICTURE_HEIGHT)
            html += f'<div class="pictures">{picture}</div>'
        for look, offers in groupby(question.offers(), key=lambda offer: offer.look):
            html += f'<div class="offers of-{look}">{"".join(map(_offer, offers))}</div>'
        if question.typed and not question.finished:
            name, check = escape(tr("Your answer")), escape(tr("Check"))
            field = f'<input inputmode="numeric" autocomplete="off" aria-label="{name}">'
            html += f'<form class="offers">{field}<button class="leads">{check}</button></form>'
        return html


def _first_picture(drills: Drills, question: Question, area: Rect) -> Frame:
    """Any second one is code, which the page has as buttons."""
    apart = area.moved(2 * area.w, 0)
    frame = drills.picture(Attempt(question), [area, apart][: question.pictures])
    return [each for each in frame if isinstance(each, Poly) or each.rect.x < apart.x]


def _solution_in_words(question: Question) -> str:
    """A move has no reason of its own that would name it."""
    solution = question.solution()
    moves = (each for each in question.offers() if each.look is Look.STONE)
    return next((as_sentence(each.name) for each in moves if each.answer == solution), "")


def _offer(offer: Offer) -> str:
    inside = code_line(offer.text) if offer.look is Look.LINE else escape(offer.text)
    if offer.answer is None:
        return f'<span class="{offer.look}">{inside}</span>'
    return button(offer.look, inside, offer.name, answer=offer.answer)

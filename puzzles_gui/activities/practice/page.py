"""A round's page: its question, or the demonstration that Show me is playing."""

from dataclasses import replace

from puzzles_gui.activities.actions import Action
from puzzles_gui.activities.display import Audience, Display
from puzzles_gui.activities.page import STAGE_SIZE, Given, Pace, Page, Place, Setup, Side, Stage
from puzzles_gui.activities.practice import words
from puzzles_gui.activities.practice.case import LEVELS
from puzzles_gui.activities.practice.drills import ShowMe
from puzzles_gui.activities.practice.progress import RoundProgress, action
from puzzles_gui.activities.practice.rounds import QUESTIONS
from puzzles_gui.activities.practice.views.buttons import answer
from puzzles_gui.activities.practice.views.screen import SCREEN_SIZE, practice_view
from puzzles_gui.activities.prompts import Caption, Choice, Prompt, SetupField
from puzzles_gui.drawing.tween import visible
from puzzles_gui.formatting import tr_format
from puzzles_gui.parsing import InputError, parse_number
from puzzles_gui.translation import tr

_STAGE_NAME = tr("Practice question")


def practice_page(progress: RoundProgress, display: Display, audience: Audience) -> Page:
    question = progress.attempt.question if progress.attempt else None
    is_typed = bool(question and question.typed)
    readouts = {"task": words.question_text(progress), "feedback": words.feedback_text(progress)}
    levels = [
        Choice(
            tr_format("Level {level}", level=level),
            action(tr("Change the level"), RoundProgress.with_level, level),
            level == progress.case.level,
        )
        for level in LEVELS
    ]
    stage = Stage(
        _STAGE_NAME,
        lambda area, _: practice_view(progress, area, display.printed, audience.waits_for_next),
        display.view,
        size=SCREEN_SIZE,
        wide=True,
        stands_alone=True,
    )
    is_told = progress.attempt and progress.attempt.asked is not question
    is_open = is_typed and question and not (question.finished or is_told)
    page = Page(
        stage=stage,
        side=Side(tr("Code")),
        caption=Caption(" ".join(readouts.values()).strip()),
        place=Place(progress.place, QUESTIONS, QUESTIONS, words.progress(progress.place)),
        setup=Setup(
            [SetupField(tr("Round"), _parse_round, str(progress.case.number), progress.case)],
            [Choice(tr("New round"), action(tr("New round"), RoundProgress.with_new_round))],
            levels,
        ),
        given=Given(words.description(progress.case)),
        pace=Pace(takes_answers=is_typed, waits_for_people=True, holds_auto_play=True),
        prompt=Prompt(tr("Your answer"), _parse_answer, about=question) if is_open else Prompt(),
        readouts=readouts,
    )
    return (
        _demonstration_page(page, progress, progress.showing, display) if progress.showing else page
    )


def _demonstration_page(
    page: Page, progress: RoundProgress, showing: ShowMe, display: Display
) -> Page:
    listing = showing.board.page.side.listing
    shown = showing.board.with_display(side_in_sight=display.side_in_sight and bool(listing)).page
    at_end = shown.place.step == shown.place.last_step
    back = action(tr("Back"), RoundProgress.at_question, progress.place)
    return replace(
        page,
        # A demonstration's own spots would act on an activity of its kind.
        stage=page.stage._replace(
            draw=lambda area, _: [*visible(shown.stage.draw(area, None))],
            size=STAGE_SIZE,
            wide=not listing,
            stands_alone=False,
        ),
        side=page.side._replace(
            draw=lambda area, _: [*visible(shown.side.draw(area, None))],
            size=shown.side.size,
            listing=listing,
            leads=bool(listing),
        ),
        caption=Caption(showing.moral if showing.moral and at_end else shown.caption.text),
        place=shown.place._replace(span=shown.place.last_step),
        pace=Pace(waits_for_people=at_end, holds_auto_play=at_end),
        prompt=Prompt(choices=(Choice(tr("Back to the question"), back),), optional=not at_end),
        headline=shown.headline,
    )


def _parse_round(text: str) -> Action:
    return action(tr("Change the round"), RoundProgress.with_round, parse_number(text))


def _parse_answer(text: str) -> Action:
    try:
        return answer(parse_number(text))
    except InputError:
        raise InputError(words.NOT_A_NUMBER) from None

"""A replay's page, with the code, its steps, its verdict, the hint and the map of cases added."""

from bisect import bisect_right
from dataclasses import replace
from functools import partial

from puzzles_gui.activities.actions import RUN, Action
from puzzles_gui.activities.code_document import CodeDocument
from puzzles_gui.activities.display import CASES, Audience, Display
from puzzles_gui.activities.page import CodeMarks, Given, Pace, Page, Place, Side, Stage
from puzzles_gui.activities.prompts import Choice, Prompt
from puzzles_gui.activities.views.table import show_view_action
from puzzles_gui.activities.your_code import hints
from puzzles_gui.activities.your_code.captions import (
    caption_before_a_show,
    code_verdict,
    step_caption,
    turn_caption,
    waiting_caption,
)
from puzzles_gui.activities.your_code.cursor import Cursor
from puzzles_gui.activities.your_code.debug_state import DebugState, action, is_only_watched
from puzzles_gui.activities.your_code.stops import Stops
from puzzles_gui.activities.your_code.views import own_code_view, own_listing
from puzzles_gui.checker.languages.table import PYTHON
from puzzles_gui.checker.results import Input, Result
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Frame, Pointer
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import tr_format
from puzzles_gui.translation import tr, tr_as

_LEAST_PICTURE = 170


def run_choice(document: CodeDocument) -> Choice:
    return Choice(tr("Stop") if document.running else tr("Run"), RUN, on=document.running)


def code_page(page: Page, work: DebugState, display: Display, audience: Audience) -> Page:
    document, cursor = work.document, work.cursor_in(display)
    shows_map = display.view == CASES and (
        work.wants_map if audience.watches else display.printed or not work.step
    )
    marks, prompt = _marks(work, cursor, shows_map), _prompt(work, shows_map, audience)
    if cursor:
        page = replace(page, caption=step_caption(cursor, document), place=_place(work, cursor))
    elif display.view in work.replay.own_views:
        page = replace(page, caption=waiting_caption(document), place=Place(0, 0, 0, ""))
    side = Side(
        page.side.name,
        lambda area, _: own_code_view(document.code, marks, area),
        page.side.size,
        listing=own_listing(document.code, marks.faulty),
        lit=[str(marks.lit)],
        values=[f"{name} = {value}" for call in marks.calls[:1] for name, value in call.variables],
        leads=True,
    )
    case = work.replay.inputs()[0]
    task = tr_format(
        "For {case} it should return {right}.",
        case=case.text(),
        right=document.language.write_answer(case.expected),
    )
    page = replace(
        page,
        stage=_stage(page.stage, work, display, shows_map),
        side=side,
        given=Given(task, page.given.draw, partial(own_code_view, document.code, CodeMarks())),
        pace=Pace(waits_for_people=prompt.leads or document.awaits_run),
        prompt=prompt,
        headline=(case.text() if work.cursor and not shows_map else "", Role.INK),
        verdict=code_verdict(document, work.replay.problem),
        switches=[run_choice(document)],
        code=marks,
    )
    is_a_show = is_only_watched(display, audience) and not shows_map
    return _as_a_show(page, work, work.stops_for(display, audience)) if is_a_show else page


def _as_a_show(page: Page, work: DebugState, stops: Stops | None) -> Page:
    """For people who only watch: a whole turn at each step, and the verdict at the end."""
    if not (cursor := work.cursor):
        stage = page.stage._replace(draw=lambda area, _: page.given.draw(area))
        caption = caption_before_a_show(work.document, work.replay.problem)
        return replace(page, stage=stage, caption=caption, place=Place(0, 0, 0, ""), verdict=None)
    if not stops:
        return page
    step, last = bisect_right(stops.places, cursor.place) - 1, len(stops.places) - 1
    since = None if cursor.place in stops.after_a_fold else stops.places[max(0, step - 1)]
    return replace(
        page,
        caption=turn_caption(cursor, work.document, since),
        place=Place(step, last, last, tr_format("Step {step}", step=step)),
        verdict=page.verdict if cursor.is_at_end else None,
    )


def _stage(stage: Stage, work: DebugState, display: Display, shows_map: bool) -> Stage:
    """A step leaves Cases for the picture, and Back to the start returns to it."""
    replay, view = work.replay, display.view
    on_show = replay.view if view == CASES and not shows_map else view
    mapping = action(tr("View"), DebugState.with_map).with_display(view=CASES)
    views = [Choice(tr_as("tests of code", "Cases"), mapping, shows_map)]
    views += (
        Choice(text, show_view_action(id), id == on_show) for id, text in replay.own_views.items()
    )
    is_own = view == CASES or view in replay.own_views
    views += (
        each._replace(on=each.action.shows.get("view") == on_show if is_own else each.on)
        for each in stage.views
    )
    stage = stage._replace(views=views, view=view if is_own else stage.view)
    if shows_map:
        watch = partial(_watch, work)
        return stage._replace(draw=lambda area, _: replay.cases_view(area, watch, display.printed))
    if on_show == replay.view and work.cursor:
        return stage._replace(draw=partial(_step_view, work, work.cursor, display.printed))
    return stage


def _step_view(
    work: DebugState, cursor: Cursor, printed: bool, area: Rect, _pointer: Pointer | None
) -> Frame:
    if not (work.hint and (report := work.document.report)):
        return work.replay.step_view(cursor, area)
    diagnosis = hints.diagnose_run(work.replay.problem, report, cursor.trace)
    card, more = (
        hints.HintCard(work.hint, work.document, diagnosis),
        None if printed else _hint(work).action,
    )
    room, rest = area.cut_bottom(min(area.h, card.height_for(area.w)), gap=6)
    picture = work.replay.step_view(cursor, rest) if rest.h >= _LEAST_PICTURE else []
    return picture + card.draw(more, room)


def _place(work: DebugState, cursor: Cursor) -> Place:
    text = tr_format("Step {step} of {last}", step=cursor.place, last=cursor.last)
    leap = work.replay.leap(cursor, lambda step: action(tr("Next"), DebugState.at_step, step))
    return Place(cursor.place, cursor.last, cursor.last, text, leap)


def _prompt(work: DebugState, shows_map: bool, audience: Audience) -> Prompt:
    document, report = work.document, work.document.report
    if not report or document.awaits_run:
        return Prompt()
    if report.needs_trust:
        return Prompt(choices=(Choice(tr("Run it anyway"), RUN._replace(trusts_code=True)),))
    if report.result is Result.NOT_CHECKED and document.language is not PYTHON:
        start = Action(tr("Start from"), code=lambda _: work.replay.starters[0].read(PYTHON))
        return Prompt(choices=(Choice(tr("Start from Python"), start),))
    if not report.failure:
        return Prompt()
    if audience.watches:
        return Prompt(choices=(_hint(work),), optional=True)
    shown, given = work.trace and work.trace.attempt.input, report.longer or report.failure.input
    watch = Choice(tr("Watch it"), _watch(work, given))
    if report.longer and shown == given and not shows_map and not work.hint:
        watch = Choice(tr("Smallest case"), _watch(work, report.failure.input))
    return Prompt(choices=(watch, _hint(work)), optional=not shows_map)


def _hint(work: DebugState) -> Choice:
    is_looking = work.hint == hints.WHERE and not work.document.fix
    stage = work.hint + 1 if hints.has_more(work.hint, work.document) else work.hint * is_looking
    hinting = action(tr("Hint"), DebugState.with_hint, stage).with_display(view=work.replay.view)
    return Choice(tr("Hint") if stage else tr("Hide the hint"), hinting)


def _watch(work: DebugState, given: Input) -> Action:
    watch = action(tr("Watch a case"), DebugState.with_input, given)
    return watch.with_display(view=work.replay.view)._replace(plays_code=True)


def _marks(work: DebugState, cursor: Cursor | None, is_summary: bool) -> CodeMarks:
    document, report = work.document, work.document.report
    ran = work.trace or report
    marks = CodeMarks(printed=ran.printed if ran else "")
    if not report or document.out_of_date:
        return marks
    failure = report.failure if is_summary else cursor and cursor.is_at_end and cursor.trace.attempt
    raised = failure.line if failure and failure.result is Result.ERROR else report.line
    faulty = hints.faulty_lines(work.hint, document) or ((raised,) if raised else ())
    marks = marks._replace(faulty=faulty)
    if is_summary or not (cursor and cursor.calls):
        return marks
    is_past = cursor.place >= len(cursor.trace.steps)
    return marks._replace(
        lit=(is_past and cursor.trace.attempt.line) or cursor.calls[0].line,
        calls=cursor.calls,
        depth=cursor.so_far[-1].depth,
        changed=tuple(name for name, _ in cursor.changed),
        returned=cursor.so_far[-1].returned,
        test=cursor.next_test(document),
    )


def run_to_line_action(line: int, view: str) -> Action:
    return action(tr("Next"), DebugState.at_line, line).with_display(view=view)

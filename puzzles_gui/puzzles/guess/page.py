"""A search's page: its views, its caption and its controls."""

from functools import partial

from puzzles_gui.activities.display import Disclosed, Display
from puzzles_gui.activities.page import Given, Pace, Page, Place, Side, Stage
from puzzles_gui.activities.prompts import Choice
from puzzles_gui.activities.views.table import (
    View,
    language_choices,
    show_view_action,
    view_choices,
)
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import format_message, format_number, tr_format
from puzzles_gui.puzzles.guess.controls import bug_menu, reveal_action, search_setup
from puzzles_gui.puzzles.guess.model.search import RANGE, Search
from puzzles_gui.puzzles.guess.model.shown import ShownSearch
from puzzles_gui.puzzles.guess.text.captions import headline
from puzzles_gui.puzzles.guess.text.cost import cost_caption
from puzzles_gui.puzzles.guess.text.question import next_question
from puzzles_gui.puzzles.guess.views.cost import cost_view
from puzzles_gui.puzzles.guess.views.given import given_search
from puzzles_gui.puzzles.guess.views.range import range_view
from puzzles_gui.puzzles.guess.views.side_panel import code_view
from puzzles_gui.puzzles.guess.views.tree import tree_caption, tree_view
from puzzles_gui.solver.runs import Ending
from puzzles_gui.translation import tr

COST = "cost"

VIEWS: dict[str, View[ShownSearch]] = {
    RANGE: View(tr("Range"), range_view),
    "tree": View(tr("Tree"), tree_view, Disclosed.RULE | Disclosed.MOVES, tree_caption),
    COST: View(tr("Cost"), cost_view, Disclosed.RULE | Disclosed.VERDICT, cost_caption),
}


def is_charting(display: Display, disclosed: Disclosed) -> bool:
    """Whether Cost is on show. It is one step, and the search stands still behind it."""
    return display.view == COST and VIEWS[COST].needs in disclosed


def search_page(search: Search, shown: ShownSearch, disclosed: Disclosed, display: Display) -> Page:
    mode, charting = search.case.mode, is_charting(display, disclosed)
    chosen = display.view if display.view in VIEWS else RANGE
    on_show = chosen if VIEWS[chosen].needs in disclosed else RANGE
    view, hides_bug = VIEWS[on_show], bool(mode.bug and not shown.bug)
    question = next_question(search) if shown.asking else None
    prompt = question.prompt if question else mode.prompt(shown)
    views = view_choices(
        VIEWS,
        on_show,
        show_view_action,
        lambda each: "" if each.needs in disclosed else mode.why_views_wait,
    )
    can_show = (shown.has_pick and not shown.pick) or search.revealed
    given = tr("One number from 1 to {n} is hidden. Each guess is too low, too high or correct.")
    return Page(
        stage=Stage(tr("Search"), partial(view.draw, shown), chosen, views, mode.switches()),
        side=Side(
            tr("Code"),
            lambda area, _: code_view(shown, area),
            views=language_choices(display.language) if shown.listing else (),
            listing=shown.listing,
            lit=shown.run.now.lines if shown.code_run is shown.run else (),
            values=[
                f"{name} = {format_number(value)}"
                for name, value in shown.run.now.variables.items()
                if value is not None
            ],
            leads=not shown.textbook,
            menu=bug_menu(shown.bug, hides_bug),
            note=tr("One line is wrong.") if hides_bug else "LeetCode 374",
        ),
        caption=search.exchange.caption(
            view.caption(shown) or mode.caption(shown), question, display.printed
        ),
        place=Place(0, 0, 0, tr("All picks at once")) if charting else _place(search, shown),
        setup=search_setup(search, shown.pick),
        given=Given(
            format_message(given, n=shown.n),
            partial(given_search, shown, with_code=False),
            partial(given_search, shown, with_code=True),
        ),
        pace=Pace(True, shown.ask_first or mode.takes_answers, prompt.leads, shown.asking),
        prompt=prompt,
        headline=(tr_format("Picks from 1 to {n}", n=shown.n), Role.INK)
        if charting and shown.run.ending is Ending.OPEN
        else headline(shown),
        switches=[Choice(tr("Show"), reveal_action(not search.revealed), search.revealed)]
        if can_show
        else [],
    )


def _place(search: Search, shown: ShownSearch) -> Place:
    most, last = search.case.mode.most_guesses(shown.n), search.run.last_step
    most = most if shown.explains else None
    template = tr("Guess {made} of at most {most}") if most else tr("Guess {made}")
    text = format_message(template, made=len(shown.guesses) + shown.asking, most=most)
    span = max(2 * most, last) if most else min(search.furthest + 1, last)
    return Place(search.moment, last, span, text)

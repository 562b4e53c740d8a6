"""The steps of a search in a list, and its page."""

from dataclasses import replace
from functools import partial
from typing import Self

from puzzles_gui.activities.activity import Activity, HasAnswer, Printable
from puzzles_gui.activities.display import Audience, Disclosed, Display
from puzzles_gui.activities.exercise import Exercise
from puzzles_gui.activities.page import Given, Pace, Page, Place, Stage
from puzzles_gui.activities.prompts import Exchange, Prompt
from puzzles_gui.activities.views.listing import listing_view
from puzzles_gui.activities.views.table import View, show_view_action, view_choices
from puzzles_gui.formatting import format_message, join_sentences, tr_format, tr_format_count
from puzzles_gui.parsing import parse_number
from puzzles_gui.puzzles.guess.in_a_list.cards import given_cards, list_view
from puzzles_gui.puzzles.guess.in_a_list.case import LIST
from puzzles_gui.puzzles.guess.in_a_list.charts import (
    COST_CAPTION,
    TREE_CAPTION,
    list_costs,
    list_tree,
)
from puzzles_gui.puzzles.guess.in_a_list.code import code_side
from puzzles_gui.puzzles.guess.in_a_list.controls import list_setup, list_switches
from puzzles_gui.puzzles.guess.in_a_list.state import ListState, look_action
from puzzles_gui.puzzles.guess.in_a_list.words import (
    caption_of,
    describe_boundary,
    headline_of,
    list_exercise,
    next_question,
    shorten,
)
from puzzles_gui.solver import worst_case_guesses
from puzzles_gui.translation import plural, tr

_COST = "cost"
LIST_VIEWS: dict[str, View[tuple[ListState, Display]]] = {
    LIST: View(tr("List"), lambda it, area, _: list_view(it[0], area, it[1].printed)),
    "tree": View(
        tr("Tree"),
        lambda it, area, _: list_tree(it[0], area),
        Disclosed.MOVES,
        lambda it: None if it[0].step else TREE_CAPTION,
    ),
    _COST: View(
        tr("Cost"),
        lambda it, area, _: list_costs(it[0], area),
        Disclosed.MOVES,
        lambda _: COST_CAPTION,
    ),
}


class ListActivity(ListState, Activity, Printable, HasAnswer):
    def present(self, display: Display, audience: Audience) -> Page:
        chosen = display.view if display.view in LIST_VIEWS else LIST
        on_show, waiting = self._view_on_show(display, audience), self._why_views_wait(audience)
        view, shown = LIST_VIEWS[on_show], (self, display)
        views = view_choices(
            LIST_VIEWS, on_show, show_view_action, lambda each: waiting * bool(each.needs)
        )
        question = next_question(self) if self.exchange.asking else None
        explains, side = (
            Disclosed.GENERAL not in audience.withheld,
            code_side(self, display.language),
        )
        caption = view.caption(shown) or caption_of(self, explains)
        is_open = self.takes_a_look and self.step == len(self.case.looks) > 0
        prompt = Prompt(tr("Index"), lambda text: look_action(parse_number(text)), optional=True)
        return Page(
            stage=Stage(tr("Cards"), partial(view.draw, shown), chosen, views),
            side=side,
            caption=self.exchange.caption(caption, question, display.printed),
            place=Place(0, 0, 0, tr("All targets at once")) if on_show == _COST else self._place(),
            setup=list_setup(self),
            given=Given(
                self._rules(),
                partial(given_cards, self),
                partial(listing_view, side.listing or (), ()),
            ),
            pace=Pace(
                True,
                audience.ask_first or is_open,
                bool(question) or is_open,
                bool(question) or is_open,
            ),
            prompt=question.prompt if question else prompt if is_open else Prompt(),
            headline=headline_of(self),
            switches=list_switches(self),
        )

    def description(self, audience: Audience) -> str:
        forms = plural("Find {target} among {count} item", "Find {target} among {count} items")
        if self.case.finds_first:
            forms = plural(
                "First position of {target} among {count} item",
                "First position of {target} among {count} items",
            )
        return tr_format_count(*forms, len(self.case.items), target=shorten(self.target))

    def at(self, step: int, display: Display, audience: Audience) -> Self:
        return self.at_step(self.step if self._view_on_show(display, audience) == _COST else step)

    def forward(self, display: Display, audience: Audience) -> Self | None:
        if self._view_on_show(display, audience) == _COST:
            return None
        if audience.ask_first and not self.exchange.asking and next_question(self):
            return replace(self, exchange=Exchange(asking=True))
        if self.step < self.case.last_step:
            return self.at_step(self.step + 1)
        return None if self.case.is_over else self.with_look(self._best_look())

    def back(self, display: Display, audience: Audience) -> Self | None:
        return self.at_step(self.step) if self.exchange.asking else super().back(display, audience)

    def rewound(self) -> Self:
        return self.at_step(0).with_revealed(False)

    def restarted(self, display: Display) -> Self:
        return self.with_case(
            replace(self.case, looks=()) if self.case.looks else self.case
        ).rewound()

    def played_out(self, display: Display) -> tuple[Activity, Display]:
        return self, display

    def summary(self, display: Display) -> Self:
        return self.at_step(self.case.last_step)

    def exercises(self) -> list[Exercise]:
        return [list_exercise(self)]

    def teachers_answer(self, display: Display, audience: Audience) -> str:
        places, coming = self.case.places, next_question(self)
        template = tr("{target} is at index {index}.") if places else tr("{target} is not there.")
        where = format_message(template, target=self.target, index=next(iter(places), None))
        where = describe_boundary(self) if self.case.finds_first else where
        return join_sentences(where, coming.answer) if coming else where

    def _rules(self) -> str:
        template = (
            tr("The cards are in order and face down. The target is {target}.")
            if self.case.items.is_sorted
            else tr("The cards are shuffled and face down. The target is {target}.")
        )
        return format_message(template, target=shorten(self.target))

    def _place(self) -> Place:
        """The slider is as long as the longest search, so that it gives no ending away."""
        last, most = self.case.last_step, worst_case_guesses(len(self.case.items) or 1)
        text = tr_format("Look {made}", made=len(self.made) + self.exchange.asking)
        return Place(self.step, last, last if self.at_result else max(last, most + 1), text)

    def _why_views_wait(self, audience: Audience) -> str:
        if self.case.finds_first:
            return tr("It shows the search for any position.")
        if not self.case.items or self.case.looks:
            return tr("It shows the code's own search. Press Restart for that.")
        is_open = audience.ask_first and not self.at_result
        return tr("It would give the answers away, so it waits for the end.") if is_open else ""

    def _view_on_show(self, display: Display, audience: Audience) -> str:
        is_ready = display.view in LIST_VIEWS and not self._why_views_wait(audience)
        return display.view if is_ready else LIST

    def _best_look(self) -> int:
        if self.case.items.is_sorted:
            return self.next_look
        return min(set(range(len(self.case.items))) - set(self.case.looks))

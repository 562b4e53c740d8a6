"""A stone game as an activity: how it steps, and what goes on paper."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, Self

from puzzles_gui.activities.activity import Activity, HasAnswer, Printable
from puzzles_gui.activities.board import Board, inner_activity
from puzzles_gui.activities.display import Audience, Disclosed, Display
from puzzles_gui.activities.exercise import Exercise
from puzzles_gui.activities.page import Page
from puzzles_gui.activities.prompts import Exchange
from puzzles_gui.formatting import as_sentence, join_sentences, tr_format
from puzzles_gui.puzzles.stones.disclosure import is_predicting, shown_game
from puzzles_gui.puzzles.stones.model.match import PILE, RULES, WHY, Match, StonesCase
from puzzles_gui.puzzles.stones.model.pile import Pile
from puzzles_gui.puzzles.stones.model.shown import ShownGame
from puzzles_gui.puzzles.stones.modes.build import Build
from puzzles_gui.puzzles.stones.modes.play import Exhibition
from puzzles_gui.puzzles.stones.modes.question import next_question
from puzzles_gui.puzzles.stones.page import VIEWS, PageMaker
from puzzles_gui.puzzles.stones.text.exercise import exercise
from puzzles_gui.puzzles.stones.text.phrases import stone_count
from puzzles_gui.puzzles.stones.text.verdict import stone_names, verdict

_MOST_DESCRIBED = 12


class MatchActivity(Match, Activity, Printable, HasAnswer):
    def shown(self, display: Display, audience: Audience) -> ShownGame:
        return shown_game(self, self._allowed(display), audience)

    def present(self, display: Display, audience: Audience) -> Page:
        return PageMaker(
            self, self.shown(display, audience), self._allowed(display), audience
        ).page()

    def description(self, audience: Audience) -> str:
        few = 0 < len(self.pile) <= _MOST_DESCRIBED
        return self.case.mode.description(self.pile.text() if few else stone_count(len(self.pile)))

    def at(self, step: int, display: Display, audience: Audience) -> Self:
        if self._allowed(display).view != WHY:
            return self.at_move(step)
        return replace(
            self.without_question(), why_step=step, verdict_told=self.verdict_told or step > 0
        )

    def forward(self, display: Display, audience: Audience) -> Self | None:
        if (display := self._allowed(display)).view == WHY:
            return super().forward(display, audience)
        if not (question := is_predicting(display, audience) and next_question(self)):
            return self.after_next_move()
        if self.exchange.asking:
            return self.answered(question.explanation)
        return self.with_exchange(Exchange(asking=True))

    def back(self, display: Display, audience: Audience) -> Self | None:
        if self.exchange.asking:
            return self.at_move(self.moves_made)
        has_told = self.verdict_told and self.rewound().verdict_untold and not self.moves_made
        if has_told and is_predicting(self._allowed(display), audience):
            return self.rewound()
        return super().back(display, audience)

    def restarted(self, display: Display) -> Self:
        is_explaining = self._allowed(display).view == WHY
        return (
            replace(self.without_question(), why_step=0) if is_explaining else self.played_again()
        )

    def restored(self, earlier: Activity) -> Activity:
        if type(earlier) is not type(self):
            return earlier
        match = self.with_case(earlier.case).at_move(earlier.moves_made)
        return replace(match, why_step=earlier.why_step)

    def played_out(self, display: Display) -> tuple[Activity, Display]:
        if self.case.mode.played_by_people and not self.case.has_moves:
            return self.with_mode(Exhibition()), display._replace(view=PILE)
        return self, display

    def summary(self, display: Display) -> Self:
        to_end = self.case.mode.starts_plain or self._allowed(display).view == WHY
        last_step = self.present(display, Audience()).place.last_step
        return self.at(last_step if to_end else 0, display, Audience())

    def exercises(self) -> list[Exercise]:
        return [exercise(self.pile, not self.case.mode.starts_plain)]

    def teachers_answer(self, display: Display, audience: Audience) -> str:
        told = verdict(self.with_hints(True).shown(display, Audience()))
        said = [as_sentence(told.one_line or told.title)]
        if self.position:
            best = stone_names(self.so_far, self.position.best_moves())
            said.append(tr_format("The best move is {stones}.", stones=best))
        if coming := is_predicting(self._allowed(display), audience) and next_question(self):
            said.append(coming.answer)
        return join_sentences(*said)

    def _allowed(self, display: Display) -> Display:
        """Every view but the pile names the winner."""
        is_open = display.view in VIEWS and Disclosed.VERDICT in self.known
        return display._replace(
            view=display.view if is_open else PILE, side_view=display.side_view or RULES
        )


def latest_match(activities: Sequence[Activity]) -> Match:
    return next(each for each in map(inner_activity, activities) if isinstance(each, Match))


def pile_board(stones: Sequence[int]) -> Board[MatchActivity]:
    return Board(
        "stones", MatchActivity(StonesCase(Pile.of(stones), Build())), Display(PILE, RULES)
    )


def make_board(options: Mapping[str, Any]) -> Board[MatchActivity]:
    return pile_board(options.get("stones", [1, 4, 2, 5]))

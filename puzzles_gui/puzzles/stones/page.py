"""A stone game's page: its views, its caption and its controls."""

from functools import partial
from itertools import islice

from puzzles_gui.activities.actions import Action
from puzzles_gui.activities.display import Audience, Disclosed, Display
from puzzles_gui.activities.listings import load_listing
from puzzles_gui.activities.page import SIDE_WIDTH, Given, Pace, Page, Place, Setup, Side, Stage
from puzzles_gui.activities.prompts import Caption, Choice, Exchange, Menu, Prompt, SetupField
from puzzles_gui.activities.views.table import (
    View,
    language_choices,
    show_view_action,
    view_choices,
)
from puzzles_gui.drawing.text import notice
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import format_message, join_sentences, tr_format
from puzzles_gui.parsing.stones import parse_repeats
from puzzles_gui.puzzles.stones.disclosure import disclosed_by, is_predicting, shown_game
from puzzles_gui.puzzles.stones.model.match import OUTCOME_MAP, PILE, RULES, WHY, Match, action
from puzzles_gui.puzzles.stones.model.mode import GameMode
from puzzles_gui.puzzles.stones.model.pile import Pile
from puzzles_gui.puzzles.stones.model.shown import ShownGame
from puzzles_gui.puzzles.stones.modes.examples import new_pile_menu
from puzzles_gui.puzzles.stones.modes.question import next_question, vote_feedback, votes
from puzzles_gui.puzzles.stones.text.argument import argument
from puzzles_gui.puzzles.stones.text.moves import EMPTY_PILE, move_caption
from puzzles_gui.puzzles.stones.text.phrases import NAMES, RULES_IN_A_LINE, stone_count
from puzzles_gui.puzzles.stones.text.verdict import PLAYER_COLORS, verdict
from puzzles_gui.puzzles.stones.views.code import code_view, deciding_lines
from puzzles_gui.puzzles.stones.views.dial import dial_view
from puzzles_gui.puzzles.stones.views.given import given_pile
from puzzles_gui.puzzles.stones.views.outcome_map import outcome_map_view
from puzzles_gui.puzzles.stones.views.pile.building import other_stone_prompt
from puzzles_gui.puzzles.stones.views.pile.view import pile_view
from puzzles_gui.puzzles.stones.views.rules import rules_view, under_the_rules
from puzzles_gui.puzzles.stones.views.tree.view import game_tree_caption, game_tree_view
from puzzles_gui.puzzles.stones.views.why import why_view
from puzzles_gui.solver import Player
from puzzles_gui.translation import tr

CODE = "code"

VIEWS: dict[str, View[ShownGame]] = {
    PILE: View(tr("Pile"), pile_view),
    WHY: View(tr("Why"), why_view, Disclosed.RULE, argument, wide=True),
    "game tree": View(
        tr("Game tree"), under_the_rules(game_tree_view), Disclosed.RULE, game_tree_caption
    ),
}
SIDE_VIEWS: dict[str, View[ShownGame]] = {
    RULES: View(tr("Rules"), rules_view),
    OUTCOME_MAP: View(tr("Outcome map"), outcome_map_view, Disclosed.RULE),
    "sum dial": View(tr("Sum dial"), dial_view, Disclosed.MOVES),
    CODE: View(tr("Code"), code_view, Disclosed.RULE | Disclosed.GENERAL),
}
_MOST_LISTED = 500
_OPPONENT = tr("Computer plays {player}")


class PageMaker:
    """Works out the parts of one page."""

    def __init__(self, match: Match, shown: ShownGame, display: Display, audience: Audience):
        self._match, self._shown, self._display, self._audience = match, shown, display, audience
        self._mode, self._explaining = match.case.mode, display.view == WHY
        self._predicting = is_predicting(display, audience)
        self._disclosed = disclosed_by(match, display, audience)
        self._verdict_awaited = self._predicting and match.verdict_untold

    def page(self) -> Page:
        match, shown, display = self._match, self._shown, self._display
        question = next_question(match) if shown.asking else None
        prompt = question.prompt if question else self._prompt()
        pace = self._pace(prompt)
        about_whole_pile = self._explaining and not shown.played_by_people
        return Page(
            stage=self._stage(),
            side=self._side(),
            caption=match.exchange.caption(self._caption(), question, display.printed),
            place=self._place(),
            setup=_pile_setup(match),
            given=self._given(),
            pace=pace,
            prompt=prompt,
            headline=self._headline(pace.computer_is_thinking),
            verdict=verdict(
                shown_game(match.rewound(), display, self._audience) if about_whole_pile else shown
            ),
            switches=self._mode.switches(shown),
        )

    def _stage(self) -> Stage:
        id, opponents = self._display.view, _opponent_menu(self._mode)
        views = view_choices(VIEWS, id, self._viewing, self._why_waiting)
        view = VIEWS[id]
        controls = (
            (opponents, self._mode.switches(self._shown)) if opponents and not view.wide else None
        )
        draw = partial(view.draw, self._shown)
        return Stage(tr("Stone pile"), draw, id, views, game_controls=controls, wide=view.wide)

    def _viewing(self, id: str) -> Action:
        is_new = id != self._display.view
        return (
            action(tr("View"), Match.without_question).with_display(view=id)
            if is_new
            else show_view_action(id)
        )

    def _side(self) -> Side:
        id, language = self._display.side_view, self._display.language
        waiting = self._why_waiting(SIDE_VIEWS[id])
        listing = load_listing("stones", language) if id == CODE and not waiting else None
        return Side(
            draw=(lambda area, _: notice(waiting, area))
            if waiting
            else partial(SIDE_VIEWS[id].draw, self._shown),
            size=(SIDE_WIDTH, 240),
            views=view_choices(
                SIDE_VIEWS, id, lambda id: Action(tr("View")).with_display(side_view=id)
            ),
            listing=listing,
            lit=deciding_lines(self._match.pile.counts),
            values=[f"c = {list(self._match.pile.counts)}"],
            leads=id not in (RULES, OUTCOME_MAP),
            languages=language_choices(language) if listing else (),
        )

    def _why_waiting(self, view: View[ShownGame]) -> str:
        missing = view.needs & ~self._disclosed
        if not missing:
            return ""
        if Disclosed.GENERAL in missing:
            return tr("This view holds the rule, so it waits for the answer.")
        if Disclosed.MOVES in missing:
            return tr("This view would give moves away, so it waits while Ask first is on.")
        if self._verdict_awaited:
            return tr("This view names the winner, so it waits for your prediction.")
        return tr("This view names the winner, so it waits for Hints or the end.")

    def _caption(self) -> Caption:
        shown, view = self._shown, self._display.view
        if view != PILE and not shown.pile:
            return EMPTY_PILE
        if caption := VIEWS[view].caption(shown):
            return caption
        if not shown.last_move:
            return self._mode.opening_caption(shown)
        caption = move_caption(shown, shown.last_move)
        remark = self._mode.closing_remark(shown)
        return caption._replace(statement=join_sentences(caption.statement, remark))

    def _prompt(self) -> Prompt:
        if self._match.typing_stone:
            return other_stone_prompt()
        return self._mode.prompt(self._shown) if self._display.view == PILE else Prompt()

    def _place(self) -> Place:
        match = self._match
        step, last = match.moves_made, match.case.game.length
        if self._explaining:
            step, last = self._shown.why_step, len(self._shown.argument) - 1 if match.pile else 0
            template = tr("Step {step} of {last}")
        elif self._mode.played_by_people or self._verdict_awaited:
            template = tr("Move {step}")
        else:
            template = tr("Move {step} of {last}")
        span = 1 if self._verdict_awaited else last
        return Place(step, last, span, format_message(template, step=step, last=last))

    def _pace(self, prompt: Prompt) -> Pace:
        exchange, to_move = (
            self._match.exchange,
            self._match.computer_to_move and not self._explaining,
        )
        # It waits for Next while there is a question or feedback to read.
        is_held = exchange.asking or exchange.feedback or self._audience.waits_for_next
        return Pace(
            can_ask_first=True,
            takes_answers=self._predicting,
            waits_for_people=prompt.leads or (self._display.view == PILE and self._shown.can_take),
            holds_auto_play=exchange.asking,
            computer_to_move=to_move,
            computer_is_thinking=to_move and not is_held,
        )

    def _headline(self, is_thinking: bool) -> tuple[str, Role]:
        shown = self._shown
        if self._explaining or not (shown.pile and (shown.moves_made or shown.played_by_people)):
            return stone_count(len(shown.pile)), Role.INK
        if not shown.turn:
            return tr("Game over"), Role.INK
        template = tr("{player} is thinking") if is_thinking else tr("{player} to move")
        return format_message(template, player=NAMES[shown.turn]), PLAYER_COLORS[shown.turn]

    def _given(self) -> Given:
        match, vote, tells = self._match, self._audience.vote, self._verdict_awaited
        choices = votes() if self._audience.ask_first and match.pile else []
        is_fresh_game = self._shown.can_take and not (match.case.has_moves or choices)

        def go_on(asked: Match) -> Match:
            asked = asked.answered("") if tells else asked
            chosen = tr_format("You chose {vote}.", vote=NAMES[Player[vote]]) if vote else ""
            return asked.with_exchange(Exchange(feedback=chosen)) if chosen else asked

        return Given(
            RULES_IN_A_LINE,
            partial(given_pile, self._shown, takes_a_move=is_fresh_game),
            votes=choices,
            vote_feedback=vote_feedback(match.pile.counts, Player[vote]) if vote else None,
            once_asked=action(tr("Next"), go_on),
        )


def _pile_setup(match: Match) -> Setup:
    pile = match.pile
    field = SetupField(
        tr("Stones"), _parse_pile, "", pile, placeholder=tr("5, 1, 2 or [1]*50 + [2]*3")
    )
    if len(pile) <= _MOST_LISTED:
        field = field._replace(text=pile.text())
    else:
        first = ", ".join(str(stone.value) for stone in islice(pile, 8))
        summary = tr_format("{count} stones: {first}, …", count=len(pile), first=first)
        field = field._replace(text=summary, stands_for=pile.text)
    clear = Choice(tr("Clear"), action(tr("Clear"), Match.with_stones, []))
    return Setup([field], [new_pile_menu(match.case.mode.played_by_people), clear])


def _opponent_menu(mode: GameMode) -> Menu | None:
    if not (choices := mode.opponents()):
        return None
    text = format_message(_OPPONENT, player=next(choice.text for choice in choices if choice.on))
    return Menu(
        text, choices, arrow=True, widest=format_message(_OPPONENT, player=tr("Nobody")) + " ▾"
    )


def _parse_pile(text: str) -> Action:
    return action(tr("Type stones"), Match.with_pile, Pile.repeating(parse_repeats(text)))

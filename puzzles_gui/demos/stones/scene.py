"""Joins a stone game's state to its views and captions."""

from typing import Self

from puzzles_gui.demos.parts import Choice, Exercise, Prompt, Question, Verdict, options
from puzzles_gui.demos.scene import SIDE_WIDTH, Scene
from puzzles_gui.demos.stones.model.case import Mode, StonesCase
from puzzles_gui.demos.stones.model.pile import Pile
from puzzles_gui.demos.stones.model.state import SideView, StonesState, View
from puzzles_gui.demos.stones.text import captions
from puzzles_gui.demos.stones.text.exercise import exercise
from puzzles_gui.demos.stones.text.question import next_question
from puzzles_gui.demos.stones.text.verdict import stone_names, verdict
from puzzles_gui.demos.stones.views.building import other_stone_prompt
from puzzles_gui.demos.stones.views.code import code_view
from puzzles_gui.demos.stones.views.dial import dial_view
from puzzles_gui.demos.stones.views.figures import PLAYER_COLORS
from puzzles_gui.demos.stones.views.game_tree import game_tree_view
from puzzles_gui.demos.stones.views.outcome_map import outcome_map
from puzzles_gui.demos.stones.views.pile_view import pile_view, rules_line
from puzzles_gui.demos.stones.views.why import why_view
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Frame, Pointer, action
from puzzles_gui.drawing.text import notice
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import counted, number


class StonesScene(StonesState, Scene):
    puzzle = "Stone Game IX"

    @property
    def side_size(self) -> tuple[float, float]:
        return SIDE_WIDTH, 200 if self.side_view is SideView.CODE else 240

    @property
    def subject(self) -> object:
        return self.pile.signature

    @property
    def leans_on_side(self) -> bool:
        return self.side_view is not SideView.OUTCOME_MAP

    def stage(self, area: Rect, pointer: Pointer | None = None) -> Frame:
        if self.view is View.PILE:
            return pile_view(self, area, pointer)
        if not self.pile:
            return notice("There is nothing to explain until the pile has a stone.", area)
        rules, body = area.cut_top(22, gap=2)
        view = why_view if self.view is View.WHY else game_tree_view
        return rules_line(self, rules) + view(self, body)

    def side(self, area: Rect, pointer: Pointer | None = None) -> Frame:
        if self.predicting and self.side_view is SideView.SUM_DIAL:
            return notice(
                "The dial would give moves away, so it waits while Ask first is on.", area
            )
        if self.verdict_awaited:
            return notice("This view names the winner, so it waits for your prediction.", area)
        if self.side_view is SideView.SUM_DIAL:
            return dial_view(self, area)
        if self.secret:
            return notice("This view names the winner, so it waits for Hints or the end.", area)
        if self.side_view is SideView.CODE:
            return code_view(self, area)
        return outcome_map(self.pile.counts, self.pile.counts[0], area)

    def step_caption(self) -> str:
        return captions.caption(self)

    def step_prompt(self) -> Prompt:
        if self.typing_stone:
            return other_stone_prompt()
        if self.winner and self.view is View.PILE:
            text = "Play again" if self.playing else "Change the pile"
            return Prompt(choices=(Choice(text, action(text, StonesState.restarted)),))
        return Prompt()

    def next_question(self) -> Question | None:
        return next_question(self)

    def progress(self) -> str:
        if self.view is View.WHY:
            return f"Step {self.step} of {self.last_step}"
        made = f"Move {number(self.step)}"
        return (
            made if self.playing or self.verdict_awaited else f"{made} of {number(self.last_step)}"
        )

    def headline(self) -> tuple[str, Role]:
        if self.building or self.view is View.WHY or not self.pile:
            return counted(len(self.pile), "stone"), Role.INK
        if not self.position:
            return "Game over", Role.INK
        turn = self.position.turn
        doing = "is thinking" if self.computer_is_thinking else "to move"
        return f"{turn.value} {doing}", PLAYER_COLORS[turn]

    def verdict(self) -> Verdict:
        about_whole_pile = self.view is View.WHY and not self.playing
        return verdict(self.rewound() if about_whole_pile else self)

    def played_out(self) -> Self:
        return self if self.case.moves or not self.playing else self.with_mode(Mode.BUILD)

    def description(self) -> str:
        stones = self.pile.text() if 0 < len(self.pile) <= 12 else counted(len(self.pile), "stone")
        return f"{'Play' if self.playing else 'Pile'}: {stones}"

    def solution(self) -> str:
        forecast = verdict(self.with_ask_first(False).with_hints(True))
        best = self.position and stone_names(self, self.position.best_moves(), self.moves_made)
        return f"{forecast.one_line}." + (f" The best move is {best}." if best else "")

    def views(self) -> list[Choice]:
        stage = [View.PILE] if self.secret else list(View)
        return options(stage, self.view, StonesScene.with_view) + options(
            SideView, self.side_view, StonesScene.with_side_view
        )

    def switches(self) -> list[Choice]:
        hints = action("Hints", StonesScene.with_hints, not self.hints)
        group = action("Group", StonesScene.grouping, not self.grouped)
        switches = [
            Choice("Hints", hints, self.hints),
            Choice("Group by remainder", group, self.grouped),
        ]
        return switches[: 1 if self.must_group else 2] if self.playing else []

    def exercise(self) -> Exercise:
        return exercise(self.pile)

    def summary(self) -> Self:
        return self.at(self.last_step if self.playing or self.view is View.WHY else 0)


FIRST_PILE = StonesScene(case=StonesCase(Pile.of([3, 6, 1, 4, 7, 2, 5, 8, 11, 14])))

"""How Your code draws the problem, and how a lesson holds its case."""

from puzzles_gui.activities.board import Board
from puzzles_gui.activities.lesson_keys.table import KeyTable, own_key
from puzzles_gui.activities.page import Setup
from puzzles_gui.activities.your_code.plain_replay import CodeCase, PlainReplay
from puzzles_gui.activities.your_code.starters import Starter
from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.text import label
from tests.toy.largest.problem import LARGEST, Numbers


class LargestReplay(PlainReplay):
    problem, first_input = LARGEST, Numbers((4, 9, 2))
    starters = (Starter("Nothing yet", lambda language: f"{language.comment} Write largest.\n"),)

    def setup(self):
        return Setup()

    def draw_input(self, area):
        return [label("items", self.case.subject.text(), area, Font(40))]

    def step_view(self, cursor, area):
        return [label("best", dict(cursor.calls[0].variables).get("best", "?"), area, Font(96))]

    def cases_view(self, area, watch, printed):
        return self.draw_input(area)

    @staticmethod
    def smallest_cases(report, area):
        return []

    @classmethod
    def keys(cls):
        items = own_key(
            "items",
            lambda replay, value: replay.with_input(Numbers(tuple(value))),
            lambda replay: list(replay.case.subject.items),
        )
        return KeyTable(Board("stones", cls(CodeCase(Numbers((0,))))), [items])

"""The two list problems in Your code: their fields, their code to start from and their keys."""

from collections.abc import Callable, Mapping, Sequence
from decimal import Decimal
from functools import partial
from types import MappingProxyType
from typing import ClassVar, Self

from puzzles_gui.activities.actions import Action, ActionsOn
from puzzles_gui.activities.board import Board
from puzzles_gui.activities.lesson_keys.table import KeyTable, own_key
from puzzles_gui.activities.lesson_keys.values import parse_text
from puzzles_gui.activities.page import Setup
from puzzles_gui.activities.prompts import Choice, Menu, SetupField
from puzzles_gui.activities.your_code.cursor import Cursor
from puzzles_gui.activities.your_code.plain_replay import STEPS, CodeCase, PlainReplay
from puzzles_gui.activities.your_code.starters import Starter, starter_reader, write_stub
from puzzles_gui.checker.languages.table import CodeLanguage
from puzzles_gui.checker.mistakes import Mistake
from puzzles_gui.checker.problem import Problem
from puzzles_gui.checker.results import Input, Report
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Frame
from puzzles_gui.formatting import tr_format
from puzzles_gui.parsing import InputError
from puzzles_gui.parsing.items import Item, parse_items, parse_target
from puzzles_gui.puzzles.guess.list_search.cases_view import cases_view, smallest_lists
from puzzles_gui.puzzles.guess.list_search.inputs import MAPPED_ITEMS, FirstInput, ListInput
from puzzles_gui.puzzles.guess.list_search.problem import FIRST_PROBLEM, LIST_PROBLEM
from puzzles_gui.puzzles.guess.list_search.steps_view import input_view, steps_view
from puzzles_gui.translation import tr

_MOST_LISTED = 200
_EXAMPLES = {
    tr("Seven numbers"): (MAPPED_ITEMS[:7], 30),
    tr("A target that is absent"): (MAPPED_ITEMS[:7], 9),
    tr("A target past the end"): (MAPPED_ITEMS[:7], 50),
    tr("Duplicates"): ((1, 4, 4, 4, 4, 7, 9), 4),
    tr("The empty list"): ((), 3),
    tr("A thousand numbers"): (tuple(range(3, 3001, 3)), 2103),
}


def _starters(
    problem: Problem, remark: str, slips: Mapping[Mistake, tuple[str, str]], other: Mistake
) -> list[Starter]:
    """Each slip is one change to the working solution, in any language."""
    working = starter_reader(problem.id, "working")

    def with_slip(old: str, new: str, language: CodeLanguage) -> str:
        return working(language).replace(old, new, 1)

    return [
        Starter(tr("An empty solution"), partial(write_stub, problem.signature, remark)),
        Starter(tr("The working solution"), working),
        *(
            Starter(name.label.capitalize(), partial(with_slip, *slip))
            for name, slip in slips.items()
        ),
        Starter(other.label.capitalize(), starter_reader(problem.id, other.name.lower())),
    ]


class ListReplay(PlainReplay):
    problem = LIST_PROBLEM
    first_input: ClassVar[ListInput] = ListInput(MAPPED_ITEMS[:7], 30)
    own_views = MappingProxyType({STEPS: tr("List")})
    starters = _starters(
        LIST_PROBLEM,
        "Return an index of the target, or -1.",
        {
            Mistake.STOPS_EARLY: ("low <= high", "low < high"),
            Mistake.NEVER_ADVANCES: ("mid + 1", "mid"),
            Mistake.READS_PAST_THE_END: (" - 1", ""),
        },
        Mistake.TRIES_EVERY_ITEM,
    )

    @property
    def given(self) -> ListInput:
        assert isinstance(self.case.subject, ListInput)
        return self.case.subject

    def with_values(self, items: Sequence[int] | None = None, target: int | None = None) -> Self:
        items = self.given.items if items is None else tuple(sorted(items))
        kind = type(self.first_input)
        return self.with_input(kind(items, self.given.target if target is None else target))

    def with_typed_items(self, text: str) -> Self:
        items, target = parse_items(text)
        typed = self.with_values([*map(_whole_number, items)])
        return typed.with_typed_target(target) if target else typed

    def with_typed_target(self, text: str) -> Self:
        return self.with_values(target=_whole_number(parse_target(text, among_words=False)))

    def setup(self) -> Setup:
        items, target = self.given.items, str(self.given.target)
        field = SetupField(tr("Items"), _type_items, _listed(items[:_MOST_LISTED]), self.case)
        if len(items) > _MOST_LISTED:
            summary = tr_format(
                "{count} items: {first}, …", count=len(items), first=_listed(items[:8])
            )
            field = field._replace(text=summary, stands_for=partial(_listed, items))
        examples = [
            Choice(title, _change(tr("Load an example"), ListReplay.with_values, given, aim))
            for title, (given, aim) in _EXAMPLES.items()
        ]
        fields = [field, SetupField(tr("Target"), _type_target, target, self.case, is_number=True)]
        return Setup(fields, [Menu(tr("Examples"), examples)])

    def draw_input(self, area: Rect) -> Frame:
        return input_view(self.given, area)

    def step_view(self, cursor: Cursor, area: Rect) -> Frame:
        return steps_view(cursor, area)

    def cases_view(self, area: Rect, watch: Callable[[Input], Action], printed: bool) -> Frame:
        report = self.code and self.code.document.report
        return cases_view(report.mapped if report else {}, self.given, area, watch, printed)

    @staticmethod
    def smallest_cases(report: Report, area: Rect) -> Frame:
        return smallest_lists(report.mapped, area)

    @classmethod
    def keys(cls) -> KeyTable["ListReplay"]:
        keys = [
            own_key("items", _read_items, lambda it: list(it.given.items)),
            own_key("target", _read_target, lambda it: it.given.target),
        ]
        return KeyTable(Board("guess", cls(CodeCase(cls.first_input))), keys)


class FirstReplay(ListReplay):
    problem = FIRST_PROBLEM
    first_input = FirstInput((1, 4, 4, 4, 4, 7, 9), 4)
    starters = _starters(
        FIRST_PROBLEM,
        "Return the first index whose item is >= target.",
        {Mistake.NEVER_ADVANCES: ("mid + 1", "mid")},
        Mistake.NOT_THE_FIRST,
    )


_change = ActionsOn(ListReplay)


def _type_items(text: str) -> Action:
    return _change(tr("Type items"), ListReplay.with_typed_items, text)


def _type_target(text: str) -> Action:
    return _change(tr("Change the target"), ListReplay.with_typed_target, text)


def _read_items(replay: ListReplay, value: object) -> ListReplay:
    if isinstance(value, list) and all(type(each) is int for each in value):
        return replay.with_values([_whole_number(Decimal(each)) for each in value])
    listed = ", ".join(map(parse_text, value)) if isinstance(value, list) else parse_text(value)
    return replay.with_typed_items(listed)


def _read_target(replay: ListReplay, value: object) -> ListReplay:
    return replay.with_typed_target(parse_text(value))


def _whole_number(item: Item) -> int:
    if isinstance(item, str) or item != int(item) or abs(item) > 10**9:
        raise InputError(tr("Code is given only whole numbers, from −10^9 to 10^9."))
    return int(item)


def _listed(items: Sequence[int]) -> str:
    return ", ".join(map(str, items))

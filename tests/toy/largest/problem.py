"""A whole problem: return the largest item of a list."""

from dataclasses import dataclass
from itertools import product

from puzzles_gui.checker.mistakes import Diagnosis
from puzzles_gui.checker.problem import Problem, Statement
from puzzles_gui.checker.results import Input
from puzzles_gui.checker.signature import Parameter, Signature, Type, size_parameter


@dataclass(frozen=True)
class Numbers(Input):
    items: tuple[int, ...]

    small = True

    @property
    def arguments(self):
        return self.items, self.size

    @property
    def expected(self):
        return max(self.items)

    @property
    def size(self):
        return len(self.items)

    def text(self, briefly=True):
        return f"items = {list(self.items)}"


LARGEST = Problem(
    "largest",
    "The largest item",
    Signature(
        "largest",
        "^largest",
        (Parameter("items", Type.LIST), size_parameter("size")),
        Type.NUMBER,
        "The function {name} must take a list.",
        combinations=((0,), (0, 1)),
    ),
    f"{__package__}.replay:LargestReplay",
    patterns=(),
    inputs=lambda: [Numbers(each) for n in (1, 2, 3) for each in product((1, -2, 3), repeat=n)],
    praise=lambda report: f"All {report.tried} cases.",
    diagnose=lambda _: Diagnosis(None),
    statement=Statement("Return the largest item.", (Numbers((4, 9, 2)),)),
)

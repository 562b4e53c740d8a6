"""What the states of both demos have in common: a case, a step, and Ask first."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from dataclasses import dataclass, field, replace
from typing import Any, Generic, Protocol, Self, TypeVar

from puzzles_gui.checker.results import Trace
from puzzles_gui.demos.disclosure import Disclosed
from puzzles_gui.demos.listings import Language
from puzzles_gui.demos.own_code.solution import CASES, YOUR_CODE, Solution
from puzzles_gui.demos.prompts import Tone


class Case(Hashable, Protocol):
    @property
    def mode_id(self) -> str: ...

    @property
    def has_moves(self) -> bool:
        """Whether people have played in it."""


class CaseWithMode:
    mode: Any
    """Either puzzle's kind of mode."""

    @property
    def mode_id(self) -> str:
        return str(self.mode.id)

    @property
    def has_moves(self) -> bool:
        return bool(self.mode != self.mode.restarted())


CaseT = TypeVar("CaseT", bound=Case, covariant=True)


@dataclass(frozen=True, kw_only=True)
class State(ABC, Generic[CaseT]):
    """A case, and a moment in it. Undo keeps track of the case, and not of the moment."""

    case: CaseT
    view: str
    language: Language = Language.PYTHON
    ask_first: bool = False
    asking: bool = False
    """The next step is being held back behind a question."""
    feedback: str = ""
    """On the answer that led to this step."""
    feedback_tone: Tone = Tone.PLAIN
    printed: bool = False
    """Bound for a picture or for paper, where there is nothing to press."""
    side_in_sight: bool = True
    withheld: Disclosed = Disclosed.NOTHING
    """Kept back for a lesson's closing question, although the step would disclose it."""
    solution: Solution = field(default_factory=Solution)
    """It stays through changes of case and of mode."""
    aside: "State[Case] | None" = field(default=None, compare=False, repr=False)
    """The tab's other work: the case behind Practice, or a round that has been left."""
    computer_waits: bool = False
    vote: str = ""
    """The id of what the class chose at a lesson's question."""
    scroll: int = 0
    """How far back the wheel has moved through a run that does not fit."""

    @property
    @abstractmethod
    def step(self) -> int: ...

    @property
    @abstractmethod
    def last_step(self) -> int: ...

    @property
    @abstractmethod
    def disclosed(self) -> Disclosed: ...

    @abstractmethod
    def _stepped(self, step: int) -> Self: ...

    @property
    def traced_case(self) -> Hashable:
        """Tells this case from others, for a trace of a learner's code."""
        return self.case

    @property
    def in_code_mode(self) -> bool:
        return self.case.mode_id == YOUR_CODE

    @property
    def trace(self) -> Trace | None:
        return self.solution.trace_of(self.traced_case) if self.in_code_mode else None

    @property
    def asks(self) -> bool:
        """Whether Ask first is at work. A learner's own code is there to be watched."""
        return self.ask_first and not self.in_code_mode

    def with_solution(self, solution: Solution) -> Self:
        state = replace(self, solution=solution)
        return state if state.trace is self.trace else state.rewound()

    def with_aside(self, aside: "State[Case] | None") -> Self:
        return replace(self, aside=aside and replace(aside, aside=None))

    def taking_over(self, left: "State[Case]") -> Self:
        """In place of a scene of the other kind, which is set aside. The editor's code stays."""
        return replace(self, solution=left.solution, ask_first=left.ask_first).with_aside(left)

    def playing_when_traced(self, plays: bool) -> Self:
        return replace(self, solution=replace(self.solution, plays_when_traced=plays))

    @property
    def span(self) -> int:
        """The length of the slider, which must not give away the ending."""
        return self.last_step

    @property
    def computer_to_move(self) -> bool:
        """Whether the next step is the computer's move."""
        return False

    @property
    def computer_is_thinking(self) -> bool:
        """It waits for Next while there is a question or feedback to read."""
        return self.computer_to_move and not (self.asking or self.feedback or self.computer_waits)

    def at(self, step: int) -> Self:
        return replace(self, asking=False, feedback="", scroll=0)._stepped(
            max(0, min(step, self.last_step))
        )

    def forward(self) -> Self | None:
        """The next step, or None at the end."""
        return self.at(self.step + 1) if self.step < self.last_step else None

    def back(self) -> Self | None:
        if self.asking:
            return self.at(self.step)
        return self.at(self.step - 1) if self.step else None

    def rewound(self) -> Self:
        """The first step, with everything hidden that starts hidden."""
        return self.at(0)

    @abstractmethod
    def restarted(self) -> Self:
        """What Restart leads to: it also forgets the moves that people made."""

    def restored(self, earlier: Self) -> Self:
        """Go back to an earlier scene's case, keeping the present choice of views."""
        return replace(self, case=earlier.case).rewound().at(earlier.step)

    def with_view(self, view: str) -> Self:
        return self if view == CASES and not self.in_code_mode else replace(self, view=view)

    def scrolled_to(self, scroll: int) -> Self:
        return replace(self, scroll=scroll)

    def with_side_in_sight(self, in_sight: bool) -> Self:
        return self if in_sight == self.side_in_sight else replace(self, side_in_sight=in_sight)

    def withholding(self, withheld: Disclosed) -> Self:
        return replace(self, withheld=withheld)

    def with_computer_waiting(self, waits: bool) -> Self:
        return self if waits == self.computer_waits else replace(self, computer_waits=waits)

    def voting(self, vote: str) -> Self:
        return replace(self, vote=vote)

    def with_language(self, language: Language) -> Self:
        return replace(self, language=language)

    def with_ask_first(self, ask_first: bool) -> Self:
        if ask_first == self.ask_first:
            return self
        return replace(self, ask_first=ask_first).at(self.step)

    def answered(self, feedback: str, tone: Tone = Tone.PLAIN) -> Self:
        """Show what the question held back."""
        return replace(self.forward() or self, asking=False).with_feedback(feedback, tone)

    def with_feedback(self, feedback: str, tone: Tone = Tone.PLAIN) -> Self:
        return replace(self, feedback=feedback, feedback_tone=tone)

    @property
    def tone(self) -> Tone:
        if self.asking:
            return Tone.QUESTION
        return self.feedback_tone if self.feedback else Tone.PLAIN

    def for_print(self) -> Self:
        return replace(self, printed=True)

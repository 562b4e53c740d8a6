"""All that an activity has to show at one moment. The window and every export draw this alone."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from puzzles_gui.activities.actions import Action
from puzzles_gui.activities.listings import Listing
from puzzles_gui.activities.prompts import Caption, Choice, Menu, Prompt, SetupField, Tone, Verdict
from puzzles_gui.checker.conditions import ShownTest
from puzzles_gui.checker.results import Call
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Frame, Pointer
from puzzles_gui.drawing.theme import Role
from puzzles_gui.translation import tr

# Views lay out in at least this much room. Whatever shows them scales it to fit.
STAGE_SIZE = (640, 360)
SIDE_WIDTH = 300
_NARROW = 520

Draw = Callable[[Rect, Pointer | None], Frame]


def is_narrow(area: Rect) -> bool:
    """Only a phone gives a stage less than its size, and then with more height."""
    return area.w < _NARROW


class Stage(NamedTuple):
    name: str
    """For a screen reader."""
    draw: Draw
    view: str = ""
    """The view to keep. It differs from the display's if that one has closed for good."""
    views: Sequence[Choice] = ()
    switches: Sequence[Choice] = ()
    """These go beside the views."""
    game_controls: tuple[Menu, Sequence[Choice]] | None = None
    """These take the headline's place."""
    size: tuple[float, float] = STAGE_SIZE
    wide: bool = False
    """Whether it takes the room of the side panel and the verdict."""
    stands_alone: bool = False
    """Whether it says all that there is to say, with no title or caption around it."""


class Side(NamedTuple):
    name: str = tr("Side view")
    draw: Draw = lambda _area, _pointer: []
    size: tuple[float, float] = (SIDE_WIDTH, STAGE_SIZE[1])
    views: Sequence[Choice] = ()
    listing: Listing | None = None
    """The code in it, if there is any."""
    lit: Collection[str] = ()
    values: Sequence[str] = ()
    """These two tell a page that writes the listing as text which lines ran, and with what."""
    leads: bool = False
    """Whether the case makes its point here."""
    menu: Menu | None = None
    note: str = ""
    languages: Sequence[Choice] = ()


class Setup(NamedTuple):
    """The controls in the window's top row. An activity has the same ones at every step."""

    fields: Sequence[SetupField] = ()
    buttons: Sequence[Choice | Menu] = ()
    levels: Sequence[Choice] = ()
    problems: Menu | None = None


class Place(NamedTuple):
    step: int
    last_step: int
    span: int
    """The length of the slider, which must not give away the ending."""
    text: str
    leap: Choice | None = None
    """A longer step than Next's."""


class Given(NamedTuple):
    """A case at a lesson's question: what is needed to think about it, with nothing worked out."""

    rules: str = ""
    draw: Callable[[Rect], Frame] = lambda _area: []
    draw_code: Callable[[Rect], Frame] | None = None
    votes: Sequence[tuple[Choice, Role]] = ()
    vote_feedback: tuple[str, Tone] | None = None
    once_asked: Action | None = None
    """So that Ask first does not ask what the lesson has just asked."""


class Pace(NamedTuple):
    """Who is to act."""

    can_ask_first: bool = False
    takes_answers: bool = False
    """Whether people answer questions, now or at another step."""
    waits_for_people: bool = False
    holds_auto_play: bool = False
    computer_to_move: bool = False
    computer_is_thinking: bool = False


class CodeMarks(NamedTuple):
    """What a learner's code shows at one step."""

    lit: int | None = None
    faulty: tuple[int, ...] = ()
    calls: tuple[Call, ...] = ()
    """Innermost first."""
    depth: int = 0
    changed: tuple[str, ...] = ()
    returned: str | None = None
    printed: str = ""
    test: ShownTest | None = None


@dataclass(frozen=True, kw_only=True)
class Page:
    stage: Stage
    caption: Caption
    place: Place
    side: Side = field(default_factory=Side)
    setup: Setup = field(default_factory=Setup)
    given: Given = field(default_factory=Given)
    pace: Pace = field(default_factory=Pace)
    prompt: Prompt = field(default_factory=Prompt)
    headline: tuple[str, Role] = ("", Role.INK)
    verdict: Verdict | None = None
    switches: Sequence[Choice] = ()
    """Those that must be within the presenter's reach."""
    code: CodeMarks | None = None
    """If there are marks, the window has an editor in the side panel's place."""
    readouts: Mapping[str, str] = field(default_factory=dict)
    """By the ids of their shapes, the words that only the stage has, for a screen reader."""

    @property
    def asking(self) -> bool:
        return self.caption.tone is Tone.QUESTION

"""What a click does, as a value."""

from collections.abc import Callable, Mapping
from typing import Concatenate, Generic, NamedTuple, ParamSpec, TypeVar

from puzzles_gui.activities.ids import YOUR_CODE
from puzzles_gui.checker.languages.table import CodeLanguage
from puzzles_gui.translation import tr

_P = ParamSpec("_P")
_Target = TypeVar("_Target")


class Action(NamedTuple):
    label: str
    """Names it in the Undo menu."""
    change: Callable[[object], object] = lambda activity: activity
    """A pure function from one activity to the next."""
    opens: str = ""
    """The id of an activity that comes on show first."""
    problem: str = ""
    """With `opens`, the id of the problem to open it on."""
    shows: Mapping[str, object] = {}
    """The fields of the display that change with it."""
    vote: str = ""
    answers: bool = False
    """Whether it answers a question. Undo then takes it back, although the case is the same."""
    plays: bool = False
    """Whether Auto-play then starts."""
    plays_code: bool = False
    """Whether it starts once a learner's code has been followed on the new case."""
    runs_code: bool = False
    """Whether it starts a check of that code, or stops the one that is running."""
    trusts_code: bool = False
    code: Callable[[CodeLanguage], str] | None = None
    """Gives ready-made code to put in the editor first, for the language that is there now."""

    def with_display(self, **display: object) -> "Action":
        return self._replace(shows={**self.shows, **display})


RUN = Action(tr("Run"), runs_code=True)


def open_problem_action(problem_id: str) -> Action:
    return Action(tr("Change the problem"), opens=YOUR_CODE, problem=problem_id)


class ActionsOn(Generic[_Target]):
    """Makes actions for one kind of activity. They leave any other as it is."""

    def __init__(self, kind: type[_Target]) -> None:
        self._kind = kind

    def __call__(
        self,
        label: str,
        change: Callable[Concatenate[_Target, _P], _Target],
        *args: _P.args,
        **kwargs: _P.kwargs,
    ) -> Action:
        return Action(
            label, lambda it: change(it, *args, **kwargs) if isinstance(it, self._kind) else it
        )

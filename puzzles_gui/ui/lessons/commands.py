"""What the lesson editor asks of its window."""

from collections.abc import Callable
from typing import NamedTuple


class EditorCommands(NamedTuple):
    leave: Callable[[], object]
    export: Callable[[], object]
    save: Callable[[], object]
    present: Callable[[], object]
    commit: Callable[[], bool]
    """Takes in whatever is half typed in the setup's fields."""


Try = Callable[[Callable[[], None]], bool]
"""Makes a change, or says why it cannot be made."""

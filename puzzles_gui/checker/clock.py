"""A clock for a learner's program that a busy computer does not make run faster."""

import time
from collections.abc import Callable

_SPELL_SECONDS = 0.5
_LEAST_SHARE = 0.025
"""With less of a processor than this, a program is taken to be asleep and not to be waiting."""


class OwnClock:
    """Counts the time in which a program works or sleeps, and not its wait for a processor."""

    def __init__(self, used: Callable[[], float]) -> None:
        """`used` gives the program's processor time so far."""
        self._used, self._used_before, self._read_at = used, used(), time.monotonic()
        self._counted = 0.0

    def seconds(self) -> float:
        """It moves in steps, and needs to be read often."""
        if (passed := time.monotonic() - self._read_at) > _SPELL_SECONDS:
            used = self._used()
            worked = used - self._used_before
            self._counted += min(worked, passed) if worked > _LEAST_SHARE * passed else passed
            self._used_before, self._read_at = used, self._read_at + passed
        return self._counted

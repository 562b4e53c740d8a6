"""Calls the solution, on one case at a time."""

import sys
from collections.abc import Callable
from types import FrameType
from typing import Any, NoReturn

from puzzles_gui.checker.languages.python.errors import (
    describe_not_whole,
    explain_error,
    own_frames,
)
from puzzles_gui.checker.languages.python.submission import Submission
from puzzles_gui.checker.protocol import (
    FALSE,
    LARGEST_ANSWER,
    MOST_GUESSES,
    MOST_REPEATS,
    NOT_A_NUMBER,
    NOTHING,
    TRUE,
    Cause,
    Halt,
    JobCase,
    is_among,
    most_guesses,
)
from puzzles_gui.checker.signature import Type
from puzzles_gui.translation import mark_for_translation, tr

Watcher = Callable[[FrameType, str, Any], Any]

_FURTHEST_GUESS = 10**40
_RESERVE = [bytes(2**24)]
"""Memory to give back when it runs out, so that there is enough to say so."""
_ODD_CALL = mark_for_translation(
    "guess takes one value, which is the number to try, as in guess(mid)."
)
_ODD_GUESS = mark_for_translation("The code guessed {value}, which is not a whole number.")
_ODD_ANSWER = mark_for_translation("The code returned {value}, which is not a whole number.")


class Halted(BaseException):
    """Ends the call. The cause is noted first, so catching this changes nothing."""


class CaseRun:
    def __init__(self, submission: Submission, case: JobCase) -> None:
        self._submission, self._case = submission, case
        self.halt: Halt | None = None
        self.returned: object = None
        self.answer = NOTHING
        self.guesses: dict[int, None] = {}
        self.latest_guess: int | None = None
        self.calls = self._repeats = self._guesses_left = 0

    @property
    def failed(self) -> bool:
        return self.halt is not None or not is_among(self.answer, self._case.accepted)

    def run(self, watcher: Watcher | None) -> None:
        self._guesses_left = most_guesses(self._case.oracle[0])
        given = map(self._case.arguments.__getitem__, self._submission.form)
        arguments = [list(each) if isinstance(each, tuple) else each for each in given]
        try:
            function = self._submission.function()
            sys.settrace(watcher)
            try:
                self.returned = function(*arguments)
            finally:
                sys.settrace(None)
            self.answer = self._encode_answer()
        except BaseException as error:
            self.halt = self.halt or halt_in(self._submission, error)

    def reply(self, values: tuple[Any, ...], named: dict[str, Any]) -> int:
        """To a call of `guess`."""
        if self.halt:
            raise Halted
        if named or len(values) != 1:
            if values or named.keys() != {"num"}:
                self.stop(Cause.EXPLAINED, tr(_ODD_CALL))
            values = (named["num"],)
        num, (n, pick) = values[0], self._case.oracle
        if type(num) is not int or abs(num) > _FURTHEST_GUESS:
            num = self._whole(num, tr(_ODD_GUESS))
        if num in self.guesses:
            self._repeats += 1
            if self._repeats > MOST_REPEATS:
                self.stop(Cause.REPEATS)
        else:
            self._note_new(num, n)
        self.latest_guess, self.calls = num, self.calls + 1
        return 1 if pick > num else -1 if pick < num else 0

    def stop(self, cause: Cause, detail: str = "") -> NoReturn:
        self.halt = self.halt or Halt(cause, line_in(sys._getframe()), detail)
        raise Halted

    def _encode_answer(self) -> int:
        value = self.returned
        if self._submission.signature.result is Type.TRUTH:
            return int(bool(value))
        if type(value) in (int, float):
            return max(-LARGEST_ANSWER, min(self._whole(value, tr(_ODD_ANSWER)), LARGEST_ANSWER))
        if isinstance(value, bool):
            return TRUE if value else FALSE
        return NOTHING if value is None else NOT_A_NUMBER

    def _note_new(self, num: int, n: int) -> None:
        if 1 <= num <= n:
            if not self._guesses_left:
                self.stop(Cause.TOO_MANY)
            self._guesses_left -= 1
            self.guesses[num] = None
        elif len(self.guesses) < MOST_GUESSES:
            self.guesses[num] = None
        self._repeats = 0

    def _whole(self, value: object, if_not: str) -> int:
        if not (isinstance(value, int) or (isinstance(value, float) and value.is_integer())):
            self.stop(Cause.TYPE, describe_not_whole(if_not, value, self._submission.tree))
        return max(-_FURTHEST_GUESS, min(int(value), _FURTHEST_GUESS))


def halt_in(submission: Submission, error: BaseException) -> Halt:
    if isinstance(error, MemoryError):
        _RESERVE.clear()
    return explain_error(submission.top_level.cause_of(error), submission.tree)


def line_in(frame: FrameType | None) -> int | None:
    return next((own.f_lineno for own in own_frames(frame)), None)

"""Calls the solution, on one case at a time."""

import sys
from collections.abc import Iterable
from types import FrameType

from puzzles_gui.checker.child.explaining import fault_of, innermost, not_whole, own_frames
from puzzles_gui.checker.child.solution import Solution
from puzzles_gui.checker.light_typing import TYPE_CHECKING, Any, NoReturn
from puzzles_gui.checker.protocol import MOST_PRINTED, Case, Fault
from puzzles_gui.checker.verdicts import Result
from puzzles_gui.formatting import say

if TYPE_CHECKING:
    from puzzles_gui.checker.child.tracer import Tracer

_RECURSION_LIMIT = 1000
_MOST_REPEATS = 5000
"""This many calls in a row with no new guess are an endless loop."""
_FURTHEST_GUESS = 10**40
_RESERVE = [bytes(2**24)]
"""Memory to give back when it runs out, so that there is enough to say so."""
_STUCK = "The code keeps repeating guesses that it has already made, so it never ends."
_TOO_MANY = "The code made more than {most} different guesses, where {best} are always enough."
_ODD_GUESS = "The code guessed {value}, which is not a whole number."
_ODD_ANSWER = "The code returned {value}, which is not a whole number."


class _Halt(BaseException):
    """Ends the call. The fault is noted first, so catching this changes nothing."""


class _Printed:
    text = ""
    encoding = "utf-8"

    def flush(self) -> None:
        pass

    def close(self) -> None:
        pass

    def writelines(self, lines: Iterable[str]) -> None:
        self.write("".join(lines))

    def __getattr__(self, name: str) -> object:
        """The rest of a stream, such as `buffer`, leads nowhere."""
        return getattr(sys.__stdout__, name)

    def write(self, text: str) -> int:
        if len(self.text) < MOST_PRINTED:
            self.text += text[: MOST_PRINTED - len(self.text)]
        return len(text)


class Trial:
    def __init__(self, solution: Solution, is_search: bool, tracer: "Tracer | None") -> None:
        self._solution, self._is_search = solution, is_search
        self._real_guess = self._guess if is_search else None
        self.tracer = tracer

    def set_up(self, case: Case) -> None:
        self.case = case
        self.fault: Fault | None = None
        self.answer: tuple[object] | None = None
        """In a tuple, because the code may return None."""
        self.guesses: dict[int, None] = {}
        self.printed = _Printed()
        self.out_of_memory = False
        self._repeats = 0
        if self._is_search:
            n, self._pick = case.values
            self._most = 4 * n.bit_length() + 10

    def run(self) -> None:
        sys.stdout = sys.stderr = self.printed
        values = self.case.values
        try:
            function = self._solution.load(self._real_guess)
            if self.guesses:  # The top level guessed, so what it made holds for this pick alone.
                self._solution.never_reuse()
            argument = values[0] if self._is_search else list(values)
            if self.tracer:
                sys.settrace(self.tracer.on_call)
            try:
                answer = function(argument)
            finally:
                if self.tracer:
                    sys.settrace(None)
                sys.setrecursionlimit(_RECURSION_LIMIT)
            self.fault = self.fault or self._judge(answer)
        except BaseException as error:
            if isinstance(error, MemoryError):
                self.out_of_memory = True
                _RESERVE.clear()
            self.fault = self.fault or fault_of(error, self.case.small, self._solution.tree)
            if self.tracer and (place := innermost(error)):
                self.tracer.stopped_in(place.tb_frame)

    def _judge(self, answer: Any) -> Fault | None:
        self.answer = (answer,)
        if not self._is_search:
            right = bool(answer) == self.case.expected
        elif type(answer) is float and not answer.is_integer():
            return Fault(Result.ERROR, not_whole(_ODD_ANSWER, answer, self._solution.tree))
        else:
            right = type(answer) in (int, float) and answer == self.case.expected
        return None if right else Fault(Result.WRONG_ANSWER, "")

    def _guess(self, num: Any, _pick: object = None) -> int:
        """The pick is for code that handed it to its own stand-in, under another name."""
        if self.fault:
            raise _Halt
        if type(num) is not int or abs(num) > _FURTHEST_GUESS:
            num = self._whole(num)
        pick, guesses = self._pick, self.guesses
        reply = 1 if pick > num else -1 if pick < num else 0
        if num in guesses:
            self._repeats += 1
            if self._repeats > _MOST_REPEATS:
                self._halt(Result.NEVER_ENDS, _STUCK)
        else:
            if len(guesses) == self._most:
                best = self.case.values[0].bit_length()
                self._halt(Result.TOO_SLOW, say(_TOO_MANY, most=self._most, best=best))
            guesses[num] = None
            self._repeats = 0
        if self.tracer:
            self.tracer.on_guess(num, reply, sys._getframe())
        return reply

    def _whole(self, value: object) -> int:
        if not (isinstance(value, int) or (isinstance(value, float) and value.is_integer())):
            self._halt(Result.ERROR, not_whole(_ODD_GUESS, value, self._solution.tree))
        return max(-_FURTHEST_GUESS, min(int(value), _FURTHEST_GUESS))

    def _halt(self, result: Result, problem: str) -> NoReturn:
        self.fault = Fault(result, problem, line_in(sys._getframe()))
        raise _Halt


def line_in(frame: FrameType | None) -> int | None:
    return next((own.f_lineno for own in own_frames(frame)), None)

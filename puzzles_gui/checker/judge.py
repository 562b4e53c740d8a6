"""Judges a runner's events. The learner's code ran in there, so nothing is taken on trust."""

import json
from collections.abc import Callable, Collection, Sequence
from typing import Any

from puzzles_gui.checker.faults import fault_of
from puzzles_gui.checker.process import Output
from puzzles_gui.checker.protocol import Cause, EntryFunction, Halt, Kind, is_among
from puzzles_gui.checker.results import Call, CaseResult, Fault, Input, Result, Step
from puzzles_gui.translation import tr

BEFORE_ANY_CASE = -1
_MOST_CALLS = 100


class Judge:
    def __init__(self, inputs: Sequence[Input], write_answer: Callable[[int], str]) -> None:
        self._inputs, self._write_answer = inputs, write_answer
        self._started = self._done = self._garbled = False
        self._bytes_judged = 0
        self.entry: EntryFunction | None = None
        self.begun: list[int] = []
        """The indexes of the inputs that were run."""
        self.refusal: Fault | None = None
        """Why the code could not be started."""
        self.attempts: dict[int, CaseResult] = {}
        """By the input's index, like `printed`."""
        self.printed: dict[int, str] = {}
        self.steps: list[Step] = []
        self.steps_taken = 0
        self.reached: list[int] = []
        """For each changed copy, how many cases it got right before its first failure."""

    @property
    def last(self) -> int:
        return self.begun[-1] if self.begun else BEFORE_ANY_CASE

    def listen(self, written: bytes | bytearray) -> None:
        """Judges the whole lines that are new, while the runner goes on."""
        start, self._bytes_judged = self._bytes_judged, written.rfind(b"\n") + 1
        if self._garbled:
            return
        try:
            for line in written[start : self._bytes_judged].splitlines():
                if not line.isdigit():
                    self._take(*json.loads(line.decode(errors="replace")))
                elif self.last < (index := int(line)) < len(self._inputs):
                    self.begun.append(index)
        except (ValueError, TypeError, LookupError, RecursionError):
            self._garbled = True  # Counts as a crash.

    def conclude(self, output: Output) -> None:
        self.listen(output.data)
        if output.passed_limit and not self.refusal:
            self._halt(Halt(output.passed_limit), [])
        elif not (self._started or self.refusal):
            self.refusal = Fault(Result.NOT_CHECKED, tr("The checker could not be started."))
        elif not (self.refusal or self._done):
            self._halt(Halt(_cause_of_silence(output)), [])

    def require(self, indexes: Collection[int]) -> None:
        """If none of these has failed, the first with no answer does, whatever the runner says."""
        tried = (self.attempts[index] for index in indexes if index in self.attempts)
        missing = next((index for index in indexes if index not in self.attempts), None)
        if missing is not None and not self.refusal and all(each.passed for each in tried):
            self.begun.append(missing)
            self._halt(Halt(Cause.ENDS_EARLY), [])

    def _take(self, kind: str, *data: Any) -> None:
        match Kind(kind), data:
            case Kind.RETURNED, (str(text), int(answer), guesses, int(calls)) if self.begun:
                objection = self._input.find_objection(answer, guesses)
                is_right = is_among(answer, self._input.accepted) and not objection
                fault = Fault(Result.PASSED if is_right else Result.WRONG_ANSWER, objection)
                self._add(fault, guesses, returned=text, answer=answer, calls=calls)
            case Kind.HALTED, (cause, int() | None as line, str(detail), guesses, int(calls)):
                self._halt(Halt(Cause(cause), line or None, detail), guesses, calls)
            case Kind.STARTED, ():
                self._started = True
            case Kind.ENTRY, (str(name), [_, *_] as forms) if not self.entry:
                self.entry = EntryFunction(name, [tuple(map(int, form)) for form in forms])
            case Kind.PRINTED, (str(text),):
                self.printed[self.last] = self.printed.get(self.last, "") + text
            case Kind.REFUSED, (result, str(problem), int() | None as line):
                self.refusal = Fault(Result(result), problem, line)
            case Kind.STEP, (
                [_, *_] as calls,
                int(depth),
                int(asked),
                int() | None as guess,
                str() | None as returned,
            ):
                stack = self._with_outer_calls(tuple(map(_call, calls)), depth)
                self.steps.append(Step(stack, depth, asked, guess, returned))
            case Kind.COUNTED, (int(steps),):
                self.steps_taken = steps
            case Kind.REACHED, (int(cases),):
                self.reached.append(cases)
            case Kind.DONE, () if self.last in self.attempts:
                self._done = True
            case _:
                raise ValueError(kind)

    def _with_outer_calls(self, inner: tuple[Call, ...], depth: int) -> tuple[Call, ...]:
        if not self.steps or (start := self.steps[-1].depth - depth + len(inner)) < 0:
            return inner
        return (*inner, *self.steps[-1].calls[start:])[:_MOST_CALLS]

    @property
    def _input(self) -> Input:
        return self._inputs[self.last]

    def _halt(self, halt: Halt, guesses: Any, calls: int | None = None) -> None:
        if self.begun:
            self._add(fault_of(halt, self._input), guesses, cause=halt.cause, calls=calls)
        else:
            self.refusal = fault_of(halt, None)

    def _add(self, fault: Fault, guesses: Any, **more: Any) -> None:
        self.attempts[self.last] = CaseResult(
            self._input,
            fault.result,
            self._write_answer(self._input.expected),
            line=fault.line,
            problem=fault.problem,
            guesses=tuple(map(int, guesses)),
            **more,
        )


def _cause_of_silence(output: Output) -> Cause:
    """A case that began late did not have the time to show that it never ends."""
    if any(line.isdigit() for line in output.late.splitlines()):
        return Cause.TIME_IN_ALL
    return Cause.TIME if output.timed_out else Cause.CRASH


def _call(call: Any) -> Call:
    name, line, variables = call
    readable = tuple((str(name), str(value)) for name, value in variables if value)
    return Call(str(name), int(line), readable)

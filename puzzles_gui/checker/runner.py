"""Runs a solution on some inputs, in whichever language it is."""

from collections.abc import Sequence
from contextlib import suppress
from threading import Event

from puzzles_gui.checker.judge import Judge
from puzzles_gui.checker.languages.program import Runnable, prepare, prepare_together
from puzzles_gui.checker.languages.table import Solution
from puzzles_gui.checker.probe import probe_confinement
from puzzles_gui.checker.problem import case_of
from puzzles_gui.checker.protocol import BuildOrder, Job
from puzzles_gui.checker.results import Fault, Input, Refusal, Result
from puzzles_gui.checker.signature import Signature
from puzzles_gui.checker.source import check_code_size
from puzzles_gui.formatting import tr_format
from puzzles_gui.parsing import InputError

MOST_TIMEOUTS = 2
_PLAIN_JOB = Job(())


def _order(solution: Solution, signature: Signature, if_unnamed: str = "") -> BuildOrder:
    confined = probe_confinement(solution.language).works
    return BuildOrder((solution.code,), signature, if_unnamed, confined=confined)


def build_ahead(tasks: Sequence[tuple[Solution, Signature]], stop: Event | None) -> list[Runnable]:
    """While these are held, the solutions' runs need no compiler. Any that fail say why then."""
    programs = []
    for language in {solution.language for solution, _ in tasks}:
        orders = [_order(*task) for task in tasks if task[0].language is language]
        with suppress(Refusal, OSError):  # Each is then built alone, and says what is wrong.
            programs += prepare_together(language, orders, stop)
    return programs


class Runner:
    """Each run is a new process, in which nothing is left from an earlier one."""

    def __init__(
        self,
        solution: Solution,
        signature: Signature,
        stop: Event | None,
        if_unnamed: str = "",
        form: int = 0,
    ) -> None:
        self.solution, self._stop = solution, stop
        self._order = _order(solution, signature, if_unnamed)
        self.form = form
        self.timeouts = 0
        """Of changed copies. One that sleeps cannot be stopped by counting its steps."""

    def run(self, inputs: Sequence[Input], job: Job = _PLAIN_JOB) -> Judge:
        """A job with no cases gets those of the inputs."""
        code, language = self.solution
        answers = Judge(inputs, language.write_answer)
        job = job._replace(cases=job.cases or [*map(case_of, inputs)], form=self.form)
        try:
            check_code_size(code)
            prepare(language, self._order, self._stop).run(job, answers, self._stop)
        except Refusal as refusal:
            answers.refusal = refusal.fault
        except InputError as error:
            answers.refusal = Fault(Result.NOT_A_SOLUTION, str(error))
        except OSError as error:
            problem = tr_format(
                "The checker could not be started: {reason}.", reason=error.strerror
            )
            answers.refusal = Fault(Result.NOT_CHECKED, problem)
        return answers

    def screen_copies(
        self, copies: Sequence[str], inputs: Sequence[Input], forms: Sequence[int]
    ) -> dict[str, int]:
        """For each copy that compiles, the most inputs that it gets right before one fails."""
        language, reached = self.solution.language, dict[str, int]()
        try:
            program = prepare(language, self._order._replace(codes=tuple(copies)), self._stop)
        except (Refusal, OSError):
            return {}
        cases = [*map(case_of, inputs)]
        for form in forms:
            left = list(program.copies)
            while left and self.timeouts < MOST_TIMEOUTS:
                answers = Judge(inputs, language.write_answer)
                program.run(Job(cases, copies=left, form=form), answers, self._stop)
                for copy, count in zip(left, answers.reached, strict=False):
                    reached[copies[copy]] = max(count, reached.get(copies[copy], 0))
                self.timeouts += bool(
                    answers.refusal and answers.refusal.result is Result.NEVER_ENDS
                )
                del left[: len(answers.reached) + 1]  # The next one ended the process.
        return reached

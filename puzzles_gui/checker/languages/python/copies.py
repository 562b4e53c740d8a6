"""Tries a changed copy of the code, to see how far it gets."""

import sys
from collections.abc import Sequence
from contextlib import suppress

from puzzles_gui.checker.languages.python.case_run import CaseRun
from puzzles_gui.checker.languages.python.depth import Depth
from puzzles_gui.checker.languages.python.printed import Printed
from puzzles_gui.checker.languages.python.submission import Submission
from puzzles_gui.checker.languages.python.top_level import SetAside
from puzzles_gui.checker.languages.python.tracer import make_step_limiter
from puzzles_gui.checker.protocol import BuildOrder, JobCase, most_steps


def try_copy(code: str, order: BuildOrder, cases: Sequence[JobCase], depth: Depth) -> int:
    """How many cases it gets right before its first failure."""

    def guess(*values: object, **named: object) -> int:
        if not trial:
            raise SetAside
        return trial.reply(values, named)

    trial: CaseRun | None = None
    right, sys.stdout = 0, Printed()
    with suppress(BaseException):
        submission = Submission(code, order)
        submission.start(guess if order.signature.guesses else None)
        for case in cases:
            trial = CaseRun(submission, case)
            depth.fit(len(case.values))
            trial.run(
                order.signature.guesses, make_step_limiter(most_steps(len(case.values)), trial.stop)
            )
            if trial.failed:
                break
            right += 1
    return right

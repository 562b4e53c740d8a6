"""What is said of a learner's own answer for a pile, beside a perfect game on it."""

from dataclasses import dataclass

from puzzles_gui.activities.ids import YOUR_CODE
from puzzles_gui.activities.prompts import Caption, Prompt
from puzzles_gui.activities.your_code.captions import (
    compare_with_verdict,
    describe_earlier_calls,
    describe_failure,
    waiting_caption,
)
from puzzles_gui.checker.results import CaseResult, Result
from puzzles_gui.formatting import format_message, join_sentences, tr_format
from puzzles_gui.puzzles.stones.model.shown import ShownGame
from puzzles_gui.puzzles.stones.modes.build import Build
from puzzles_gui.puzzles.stones.text.phrases import NAMES
from puzzles_gui.solver import Player
from puzzles_gui.translation import tr


@dataclass(frozen=True)
class OwnAnswer(Build):
    id = YOUR_CODE

    def opening_caption(self, shown: ShownGame) -> Caption:
        assert shown.code
        document, trace = shown.code
        if not (trace and shown.forecast):
            return waiting_caption(document) if shown.pile else super().opening_caption(shown)
        earlier, remark = (
            describe_earlier_calls(trace),
            compare_with_verdict(document, trace.attempt),
        )
        result = join_sentences(earlier, _result(trace.attempt, shown.forecast.winner), remark)
        return Caption(result, tr("Press Next to watch a perfect game."))

    def closing_remark(self, shown: ShownGame) -> str:
        trace = shown.code and shown.code.trace
        if not (trace and shown.over and trace.attempt.result is Result.WRONG_ANSWER):
            return ""
        template = tr("The winner is {winner}, and the code said {loser}.")
        return format_message(
            template, winner=NAMES[shown.over.winner], loser=NAMES[shown.over.winner.other]
        )

    def prompt(self, shown: ShownGame) -> Prompt:
        return Prompt()

    def description(self, stones: str) -> str:
        return tr_format("Your code: {stones}", stones=stones)


def _result(attempt: CaseResult, winner: Player) -> str:
    if attempt.returned == repr(None):
        template = tr("The code returns None, which counts as False. {winner} wins this pile.")
    elif attempt.passed:
        template = tr("The code returns {returned}, which is right: {winner} wins this pile.")
    elif attempt.result is Result.WRONG_ANSWER:
        template = tr("The code returns {returned}, but {winner} wins this pile.")
    else:
        return describe_failure(attempt)
    return format_message(template, returned=attempt.returned, winner=NAMES[winner])

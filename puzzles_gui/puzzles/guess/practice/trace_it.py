"""Trace it: give each mid, and then the new low or high."""

from dataclasses import dataclass
from typing import NamedTuple, Self

from puzzles_gui.activities.exercise import Exercise, WrittenQuestion
from puzzles_gui.activities.practice.dice import Dice
from puzzles_gui.activities.practice.question import Graded, Question
from puzzles_gui.formatting import format_message, format_number, join_sentences, tr_format
from puzzles_gui.puzzles.guess.text import phrases
from puzzles_gui.solver import Reply, SearchStep, search_steps
from puzzles_gui.solver.search import middle
from puzzles_gui.translation import tr

# For each tier: the least n, the largest n, and the number of guesses.
_SIZES = ((7, 15, 2), (12, 30, 3), (25, 60, 3), (60, 200, 4), (500, 3000, 4))
_NAMES_THE_END = 2
"""Up to this tier the question says which end moves."""
_RULE = tr("mid is (low + high) / 2, rounded down. Then low or high moves just past it.")
_MOVES = {
    Reply.TOO_LOW: tr("{mid} is too low. What is the new low?"),
    Reply.TOO_HIGH: tr("{mid} is too high. What is the new high?"),
}
_SOMETHING_MOVES = {
    Reply.TOO_LOW: tr("{mid} is too low. One end moves: to which number?"),
    Reply.TOO_HIGH: tr("{mid} is too high. One end moves: to which number?"),
}
_MOVED = {
    Reply.TOO_LOW: tr("The pick is above {mid}, so low becomes {end}."),
    Reply.TOO_HIGH: tr("The pick is below {mid}, so high becomes {end}."),
}
_WRONG_WAY = {
    Reply.TOO_LOW: tr("Too low means that the pick is above {mid}. Which end has to move, then?"),
    Reply.TOO_HIGH: tr("Too high means that the pick is below {mid}. Which end has to move, then?"),
}


class TraceRow(NamedTuple):
    """One guess, as far as it has been worked out."""

    low: int | None
    high: int | None
    mid: int | None = None
    reply: Reply | None = None


@dataclass(frozen=True, kw_only=True)
class TraceIt(Question):
    n: int
    pick: int

    name = tr("Trace it")
    how = tr("Type the number, and press Enter.")
    advice = tr("In Watch, turn on Ask first, and follow low and high.")
    tip = tr("After a miss, low or high moves just past the guess. The middle is rounded down.")
    typed = True

    @classmethod
    def generate(cls, dice: Dice, tier: int) -> Self:
        least, most, guesses = _SIZES[tier]
        low, high = 1, (n := dice.between(least, most))
        # The longest traces always move both ends.
        for rises in dice.shuffled([True, False, dice.toss_coin()])[: guesses - 1]:
            mid = middle(low, high)
            low, high = (mid + 1, high) if rises else (low, mid - 1)
        return cls(tier=tier, n=n, pick=middle(low, high))

    @property
    def _steps(self) -> tuple[SearchStep, ...]:
        return search_steps(self.n, self.pick)

    @property
    def _step(self) -> SearchStep:
        return self._steps[len(self.answers) // 2]

    @property
    def asks_for_mid(self) -> bool:
        return len(self.answers) % 2 == 0

    @property
    def finished(self) -> bool:
        return len(self.answers) == 2 * len(self._steps) - 1

    @property
    def rows(self) -> list[TraceRow]:
        done = self._steps[: (len(self.answers) + 1) // 2]
        rows = [TraceRow(step.low, step.high, step.mid, step.reply) for step in done]
        step = self._step
        if self.finished:
            return rows
        if self.asks_for_mid:
            return [*rows, TraceRow(step.low, step.high)]
        if self.tier > _NAMES_THE_END:
            return [*rows, TraceRow(None, None)]
        rises = step.reply is Reply.TOO_LOW
        return [*rows, TraceRow(None, step.high) if rises else TraceRow(step.low, None)]

    @property
    def task(self) -> str:
        step = self._step
        if self.finished:
            return tr_format("The search has found {pick}.", pick=self.pick)
        if self.asks_for_mid:
            return tr_format(
                "low is {low} and high is {high}. What is mid?", low=step.low, high=step.high
            )
        asked = _SOMETHING_MOVES if self.tier > _NAMES_THE_END else _MOVES
        return format_message(asked[step.reply], mid=step.mid)

    @property
    def rules(self) -> str:
        return join_sentences(tr_format("Binary search on 1 to {n}.", n=self.n), _RULE)

    @property
    def gist(self) -> object:
        return self.name, self.n

    def solution(self) -> int:
        step = self._step
        if self.asks_for_mid:
            return step.mid
        return step.next_low if step.reply is Reply.TOO_LOW else step.next_high

    def hint_boundaries(self) -> list[int]:
        step = self._step
        halves = (step.high - step.low) // 2, step.high // 2
        return [step.low, step.high, step.mid, *halves, middle(step.next_low, step.next_high)]

    def grade(self, answer: int) -> Graded:
        step = self._step
        if answer != self.solution():
            return self.wrong((_mid_hint if self.asks_for_mid else _end_hint)(step, answer))
        if not self.asks_for_mid:
            return self.right(answer, format_message(_MOVED[step.reply], mid=step.mid, end=answer))
        template = (
            tr("({low} + {high}) / 2 rounds down to {mid}.")
            if (step.low + step.high) % 2
            else tr("({low} + {high}) / 2 is {mid}.")
        )
        return self.right(
            answer, format_message(template, low=step.low, high=step.high, mid=step.mid)
        )

    @property
    def key(self) -> str:
        template = tr("{low} to {high}: mid {mid}")
        return "; ".join(
            format_message(template, low=s.low, high=s.high, mid=s.mid) for s in self._steps
        )

    def exercise(self) -> Exercise:
        rows = [
            [
                str(ordinal),
                *map(format_number, (s.low, s.high, s.mid)),
                phrases.REPLY_NAMES[s.reply],
            ]
            for ordinal, s in enumerate(self._steps, 1)
        ]
        return Exercise(
            "\n".join((self.rules, tr("Fill in the table to fit the replies."))),
            [WrittenQuestion("", self.key, lines=0)],
            columns=[tr("Guess"), "low", "high", "mid", tr("Reply")],
            to_fill=[[ordinal, "", "", "", reply] for ordinal, *_, reply in rows],
            name=self.name,
        )


def _mid_hint(step: SearchStep, answer: int) -> str:
    low, high = step.low, step.high
    if answer == middle(low, high + 1):
        template = tr("{low} to {high} has two middles, and this search rounds down.")
    elif low > 1 and answer in ((high - low) // 2, (high - low + 1) // 2):
        template = tr(
            "{answer} is half the width of the range. The range starts at {low}, not at 0."
        )
    elif low > 1 and answer == high // 2:
        template = tr("{answer} is half of high alone. Add low to high before you halve.")
    elif not low <= answer <= high:
        template = tr("{answer} is outside the range. mid always lies between low and high.")
    else:
        template = tr(
            "{answer} is in the range, but off its middle. Add low and high, and halve that."
        )
    return format_message(template, answer=answer, low=low, high=high)


def _end_hint(step: SearchStep, answer: int) -> str:
    if answer == step.mid:
        template = tr("{mid} has just been tried, so it is out as well. Move one past it.")
    elif (answer > step.mid) != (step.reply is Reply.TOO_LOW):
        template = _WRONG_WAY[step.reply]
    elif answer == middle(step.next_low, step.next_high):
        template = tr(
            "{answer} is a step ahead. First move one end of the range, and then find mid."
        )
    else:
        template = tr("That throws away numbers that could be the pick. Move only just past {mid}.")
    return format_message(template, answer=answer, mid=step.mid)
